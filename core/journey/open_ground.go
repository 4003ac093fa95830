package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// openGround lays out the hexes ahead of an exploring party as legs and stops, so that the day is played as on a route.
type openGround struct {
	world   *World
	ruleset *rules.Ruleset
	heading Heading
	// look gives a hex as it truly is, or as the party knows it.
	look func(hexmap.Coord) atlas.Hex
	// madeMap is set if the towns and the rivers are the bot's own.
	madeMap bool

	// path is the hexes that were last laid out. It begins with the party's, which it leaves at the distance origin.
	path   []hexmap.Coord
	origin rules.Distance
	// barrier is what cut the path short, if anything did.
	barrier Barrier
}

// Barrier is what a party cannot walk past.
type Barrier uint8

// The barriers.
const (
	NoBarrier Barrier = iota
	Water
	Edge
)

func (b Barrier) String() string { return rules.EnumName(b, "none", "water", "edge") }

// BarrierIn says what keeps a party out of a hex.
func BarrierIn(hex *atlas.Hex) Barrier {
	switch {
	case !hex.OnMap:
		return Edge
	case hex.Water:
		return Water
	}
	return NoBarrier
}

// day sets up a day that sets out along a path. With no path, the party rests.
func (g *openGround) day(day *Day, seed *dice.Seed, orders rules.Orders, path []hexmap.Coord) rules.TravelDay {
	e := g.world.Exploring
	travel := g.world.travelDay(day, seed, g.look(e.Hex).Terrain)
	travel.Exploring, travel.Orders = true, orders
	if len(path) < 2 || orders.Pace == rules.Rest {
		travel.Orders, path = rules.OrdersAt(rules.Rest), []hexmap.Coord{e.Hex}
	}
	g.lay(&travel, path)
	travel.At += e.progressInto(path)
	travel.Astray = func(d *rules.TravelDay, right bool) {
		turn := -1
		if right {
			turn = 1
		}
		g.lay(d, e.Hex.Line(e.Hex.DirectionOf(path[1]).Turned(turn), e.stepsIn(d.Farthest())))
	}
	return travel
}

// lay puts the day at the start of a path, with the way that the party came behind it.
func (g *openGround) lay(d *rules.TravelDay, path []hexmap.Coord) {
	step := g.world.Exploring.Step
	d.Legs, d.Stops = g.legsBehind(), nil
	g.path, g.origin, g.barrier = path, d.Legs.Length(), NoBarrier
	d.At = g.origin
	here := g.look(path[0])
	if here.IsTown() {
		d.Stops = append(d.Stops, rules.Stop{At: g.origin, Kind: rules.Town, Text: here.Name()})
	}
	for i := 1; i < len(path); i++ {
		next := g.look(path[i])
		g.barrier = BarrierIn(&next)
		if g.barrier != NoBarrier {
			g.path = path[:i]
			return
		}
		d.Legs = d.Legs.Then(g.leg(&here, &next))
		place, toPlace := g.heading.Place()
		passing := toPlace && place != next.At
		d.Stops = append(d.Stops, stopsIn(&next, g.origin+rules.Distance(i)*step, g.madeMap, passing)...)
		here = next
	}
}

// leg is one step between two hexes. A road is a road once both ends of it can be seen.
func (g *openGround) leg(from, to *atlas.Hex) rules.Leg {
	terrain := to.Terrain
	if direction := from.At.DirectionOf(to.At); to.Roads.Has(int(direction.Turned(3))) {
		terrain = to.TerrainFrom(from.Roads, direction)
	}
	return g.legIn(to, terrain)
}

// hasFreshWater is true, on a made map, of a river, of hills and swamp, and of one in three of any other hex
// but desert.
// Without such water, a party with no GM to help it would die of thirst in about one month in three.
func hasFreshWater(hex *atlas.Hex) bool {
	return hex.Rivers != 0 || hex.Terrain == rules.Hills || hex.Terrain == rules.Swamp ||
		hex.Terrain != rules.Desert && hex.At.Noise(0)%3 == 0
}

// legIn is a hex's worth of some terrain.
func (g *openGround) legIn(hex *atlas.Hex, terrain rules.Terrain) rules.Leg {
	leg := g.ruleset.NewLeg(g.world.Exploring.Step, terrain)
	leg.Water = g.madeMap && hasFreshWater(hex)
	return leg
}

// legsBehind is the last step walked, which is the ground of the camp, and as many more as any pursuers are behind.
func (g *openGround) legsBehind() rules.Legs {
	e, steps := g.world.Exploring, 1
	for _, p := range g.world.Pursuers {
		steps = max(steps, e.stepsIn(p.Gap))
	}
	behind, legs := e.Behind(steps), make(rules.Legs, 0, 4)
	from := g.look(behind[0])
	if len(behind) == 1 {
		return append(legs, g.legIn(&from, from.Terrain))
	}
	for _, at := range behind[1:] {
		to := g.look(at)
		legs, from = legs.Then(g.leg(&from, &to)), to
	}
	return legs
}

// hexesTo returns the hexes that have been fully entered at a place, beginning with the one that the day began in.
func (g *openGround) hexesTo(at rules.Distance) []hexmap.Coord {
	return slices.Clip(g.path[:1+(at-g.origin)/g.world.Exploring.Step])
}

// stopsIn returns what would end a march that enters a hex at a place. One that holds the clock comes first.
func stopsIn(hex *atlas.Hex, at rules.Distance, madeMap, passing bool) (stops []rules.Stop) {
	site := &hex.Site
	if hex.HasSite() && !hex.Known.Has(atlas.Entered) && (!site.Town || hex.Hides()) {
		stop := rules.Stop{At: at, DC: site.HiddenDC, Keyed: true, Unattended: site.Scene != ""}
		if site.Town {
			stop.Kind, stop.Text = rules.Town, site.Name
		}
		stops = append(stops, stop)
	}
	if hex.IsTown() {
		unattended := madeMap && !site.Town || site.Town && site.Scene != ""
		stops = append(stops,
			rules.Stop{At: at, Kind: rules.Town, Text: hex.Name(), Unattended: unattended, Passes: passing})
	}
	sortStops(stops)
	return stops
}

// ExpectedDay sets up the coming day of an exploring party on a heading, by what the party knows.
// The ground goes on for all the way to a place if toEnd is set, and otherwise only as far as the day could.
func (w *World) ExpectedDay(land *atlas.Atlas, day *Day, seed *dice.Seed, h Heading, toEnd bool) rules.TravelDay {
	steps := w.stepsToday(day.Ruleset, day.Orders)
	if toEnd {
		steps = hexmap.MaxHexes
	}
	g := openGround{world: w, ruleset: day.Ruleset, heading: h, look: land.Known, madeMap: land.Made}
	return g.day(day, seed, day.Orders, w.Exploring.PathOf(h, land, day.Ruleset, steps))
}

// stepsToday is an upper bound on the hexes that the party could cover in a day under some orders.
func (w *World) stepsToday(ruleset *rules.Ruleset, orders rules.Orders) int {
	day := rules.TravelDay{Ruleset: ruleset, Party: &w.Party, Orders: orders}
	return w.Exploring.stepsIn(day.Farthest())
}
