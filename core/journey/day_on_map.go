package journey

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// PlannedPath is the way to a place, as the party knew it when it set out.
type PlannedPath struct {
	Heading Heading        `json:"heading"`
	Path    []hexmap.Coord `json:"path"`
}

// dayGround is the ground of one step of a record's day: a route, or open country.
type dayGround struct {
	record *Record
	world  *World
	land   *atlas.Atlas
	travel rules.TravelDay
	// open is nil on a route.
	open *openGround
	// planned is the path that an exploring party meant to walk, even on a Rest day.
	planned []hexmap.Coord
}

func (r *Record) groundIn(w *World, in Inputs) *dayGround {
	g := &dayGround{record: r, world: w, land: in.Land}
	if e := w.Exploring; e != nil {
		g.open = &openGround{world: w, ruleset: r.Day.Ruleset, heading: e.Heading, look: g.look, madeMap: in.Land.Made}
		g.planned = g.plannedPath(w.stepsToday(r.Day.Ruleset, r.Ordered))
		g.travel = g.open.day(r.Day, in.Seed, r.Ordered, g.planned)
	} else {
		g.travel = w.TravelDay(&w.Route().Course, r.Day, in.Seed)
		g.travel.Orders = r.Ordered
	}
	return g
}

// look gives a hex as it truly is. A posted day that is played again meets the sites that it met, whatever has been
// keyed since.
func (g *dayGround) look(at hexmap.Coord) atlas.Hex {
	hex := g.land.Hex(at)
	if day := g.record.Day; day.Posted && slices.Contains(day.Ground.Hexes, at) {
		hex.Site = g.record.Sites[at]
	}
	return hex
}

// plannedPath returns some steps of the way that the party's heading leads. The way to a place depends on
// what the party knows, which grows, so the record keeps it from the first time that it is worked out.
func (g *dayGround) plannedPath(steps int) []hexmap.Coord {
	r, e := g.record, g.world.Exploring
	if direction, along := e.Heading.Direction(); along {
		return e.Hex.Line(direction, steps)
	}
	i := slices.IndexFunc(r.Planned, func(p PlannedPath) bool { return p.Heading == e.Heading && p.Path[0] == e.Hex })
	if i < 0 {
		// A ruling on the scene or a change to the party can still lengthen the day.
		path := e.PathOf(e.Heading, g.land, r.Day.Ruleset, min(4*steps, MaxTrail))
		if path == nil {
			return nil
		}
		i, r.Planned = len(r.Planned), append(slices.Clip(r.Planned), PlannedPath{e.Heading, path})
	}
	return firstSteps(r.Planned[i].Path, steps)
}

func firstSteps(path []hexmap.Coord, steps int) []hexmap.Coord { return path[:min(len(path), steps+1)] }

// readyCamp adds what the map's key has in the way, and in the camp's own hex.
func (g *dayGround) readyCamp() {
	at, onMap := g.world.Hex()
	if !onMap {
		return
	}
	d := &g.travel
	d.OnMap = true
	if here := g.look(at); here.Hides() {
		d.Hidden = &stopsIn(&atlas.Hex{Site: here.Site}, d.At, false, false)[0]
	}
	if g.open != nil {
		return
	}
	route := g.world.Route()
	first, last := route.HexAt(d.At), route.HexAt(min(d.At+d.Farthest(), route.Legs.Length()))
	d.Stops = slices.Clone(d.Stops)
	for i := first; i <= last; i++ {
		hex := g.look(route.Path[i])
		if !g.land.Made {
			hex.Settlement = hexmap.Wild // the route has had those towns as its own stops since it was found
		}
		for _, stop := range stopsIn(&hex, route.PlaceOf(i), g.land.Made, false) {
			if i > first || stop.DC == 0 && stop.Kind == rules.Town {
				d.Stops = append(d.Stops, stop)
			}
		}
	}
	sortStops(d.Stops)
}

// sortStops puts stops in the order in which they are reached. At one place, those that hold the clock come first.
func sortStops(stops []rules.Stop) {
	rank := func(s rules.Stop) int {
		if s.Unattended {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(stops, func(a, b rules.Stop) int { return cmp.Or(cmp.Compare(a.At, b.At), rank(a)-rank(b)) })
}

// endCamp moves the party to where a camp was made, and returns where the day was spent.
func (g *dayGround) endCamp(camp *rules.Camp) Ground {
	w, legs := g.world, g.travel.Legs
	ground := Ground{
		Length: legs.Length(), Journey: w.Journey,
		Start: legs.Ahead(camp.From).Terrain, Camp: legs.Behind(camp.To).Terrain, Next: legs.Ahead(camp.To).Terrain,
	}
	if g.open != nil {
		ground.Hexes = g.open.hexesTo(camp.To)
		ground.Trek = g.endTrek(camp, ground.Hexes)
	} else {
		route := w.Route()
		w.At, ground.Route, ground.Offset = camp.To, route.Name, w.Behind.Legs.Length()
		if len(route.Path) > 0 {
			ground.Hexes = route.Path[route.HexAt(camp.From) : route.HexAt(camp.To)+1]
		}
	}
	w.Halted = camp.Holds()
	if len(ground.Hexes) > 0 {
		g.discover(&ground, camp)
	}
	return ground
}

// Trek is how a day of exploring went.
type Trek struct {
	Heading Heading `json:"heading,omitzero"`
	// Goal is what the party called the heading's place, if it had a name for it.
	Goal string `json:"goal,omitzero"`
	// Short is how far the party still is from the Next hex, if it is part of the way there.
	Short rules.Distance `json:"short,omitzero"`
	Next  hexmap.Coord   `json:"next,omitzero"`
	// Barrier is what the party came up against.
	Barrier Barrier `json:"barrier,omitzero"`
	// Watered is set if the party filled its skins at the camp.
	Watered bool `json:"watered,omitzero"`
}

// endTrek moves an exploring party through the hexes that it has entered.
func (g *dayGround) endTrek(camp *rules.Camp, entered []hexmap.Coord) *Trek {
	w, e, open := g.world, g.world.Exploring, g.open
	trek := &Trek{Heading: e.Heading}
	place, toPlace := e.Heading.Place()
	if toPlace {
		trek.Goal = w.NameOf(g.land, place)
	}
	if _, water := w.dailyNeed(g.travel.Ruleset); g.travel.Legs.Behind(camp.To).Water &&
		w.Party.Water < campWater*water {
		w.Party.Water, trek.Watered = campWater*water, true
	}
	if g.travel.Orders.Pace == rules.Rest {
		if g.planned != nil {
			e.Progress = e.progressInto(g.planned)
		}
		return trek
	}
	w.At += camp.To - camp.From
	e.follow(entered)
	e.Progress, e.Next = (camp.To-open.origin)%e.Step, hexmap.Coord{}
	if e.Progress > 0 {
		e.Next = open.path[len(entered)]
		trek.Short, trek.Next = e.Step-e.Progress, e.Next
	}
	if len(entered) == len(open.path) && !camp.Lost && (!toPlace || g.hadTimeToSpare(camp)) {
		trek.Barrier = open.barrier
	}
	if toPlace && e.Hex == place || trek.Barrier != NoBarrier && !camp.Drifted {
		e.Heading, e.Ended = Heading{}, true
	}
	return trek
}

// hadTimeToSpare reports whether the march would have gone on, had there been more ground. A party on its way to a
// place that merely camps beside water has not been stopped by it, and will go round.
func (g *dayGround) hadTimeToSpare(camp *rules.Camp) bool {
	d := g.travel
	d.At, d.Legs = camp.From, append(slices.Clip(d.Legs), d.Ruleset.NewLeg(rules.Unit, rules.Plains))
	return camp.Halt == nil && d.Plan().To > camp.To
}
