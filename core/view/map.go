package view

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// labelledCamps is how many of the latest days' camps bear their number.
const labelledCamps = 8

// Travels is what a picture of the journey is made from, besides the campaign.
type Travels struct {
	// Land is the GM's map, or nil.
	Land *hexmap.Map
	Days []*journey.Day
}

// Map has the journey drawn as its sender knows it.
func Map(t Travels) Answer {
	return func(r *Renderer) { r.addJob(r.sender.Input.Origin(), Job{Map: r.asker().mapOf(t)}) }
}

// GMMap has the whole map drawn for a GM, in private.
func GMMap(t Travels, rescaled bool) Answer {
	return func(r *Renderer) {
		if rescaled {
			r.privately().linef("The map's scale is now %s. Routes that you find from now on use it.", mapScale(t.Land))
			r.scaleHasNoEffect(t.Land)
		}
		r.addJob(r.senderAddress(), Job{Map: r.gm.mapOf(t)})
	}
}

func mapScale(land *hexmap.Map) string { return "1 hex = " + phrase.Count(land.Scale.Float(), "mile") }

// layout is the journey laid on some land: the GM's map if the route was found
// on it, and otherwise a map that is made up to suit its legs.
type layout struct {
	land *hexmap.Map
	path []hexmap.Coord
	// step is what one hex of a made-up map stands for. It is zero on the GM's map.
	step rules.Distance
	// stepsTo says how far along the path a place on the current route is.
	stepsTo func(at rules.Distance) int
}

func (a audience) layOut(land *hexmap.Map, route *journey.Route) layout {
	behind := a.world.Behind
	if land != nil && len(route.Path) > 0 {
		stepsTo := func(at rules.Distance) int { return len(behind.Path) + route.HexAt(at) }
		return layout{land: land, path: slices.Concat(behind.Path, route.Path), stepsTo: stepsTo}
	}
	var l layout
	legs := slices.Concat(behind.Legs, route.Legs)
	l.land, l.path, l.step = hexmap.Wind(legs, uint64(crc32.ChecksumIEEE([]byte(a.c.Name)))+uint64(a.world.Journey))
	l.stepsTo = func(at rules.Distance) int {
		at += behind.Legs.Length()
		if at >= legs.Length() {
			return len(l.path) - 1
		}
		return min(int(max(0, at)/l.step), len(l.path)-1)
	}
	return l
}

// hexesOf returns the hexes that a day passed. On a made-up map, a day of an earlier journey passed none.
func (a audience) hexesOf(l layout, day *journey.Day) []hexmap.Coord {
	switch {
	case l.step == 0:
		return day.Ground.Hexes
	case day.Ground.Journey != a.world.Journey:
		return nil
	}
	shift := day.Ground.Offset - a.world.Behind.Legs.Length()
	return l.path[l.stepsTo(day.Camp.From+shift) : l.stepsTo(day.Camp.To+shift)+1]
}

// mapOf describes the map that an audience sees. Players see only what the party has walked or mapped.
func (a audience) mapOf(t Travels) *picture.Map {
	if a.world.Route() == nil {
		return &picture.Map{Title: a.c.Name, Land: t.Land, Scale: mapScale(t.Land)}
	}
	route := a.ballot().Route()
	l := a.layOut(t.Land, route)
	here := l.stepsTo(a.world.At)
	var subtitle phrase.List
	subtitle.Add(a.today())
	subtitle.Add(phrase.Number(a.world.At.Float()) + " of " + a.distance(route.Legs.Length()))
	subtitle.AddIf(a.gm, "GM's map")
	m := &picture.Map{
		Title: route.Name, Subtitle: strings.Join(subtitle, " · "),
		Land: l.land, Walked: l.path[:here+1], Ahead: l.path[here:], Marks: a.marks(l, route, t.Days),
	}
	switch {
	case l.step == 0:
		m.Scale = mapScale(l.land)
	case a.ruleset.InMiles:
		m.Scale = "1 hex = " + a.distance(l.step)
	case l.step != rules.Unit:
		m.Scale = "Each tile is " + a.distance(l.step)
	}
	if !a.gm {
		m.Known = a.knownHexes(l, m.Walked, t.Days)
	}
	return m
}

func (a audience) knownHexes(l layout, walked []hexmap.Coord, days []*journey.Day) map[hexmap.Coord]bool {
	known := map[hexmap.Coord]bool{}
	for _, at := range walked {
		known[at] = true
	}
	for _, day := range days {
		hexes := a.hexesOf(l, day)
		if radius := day.Scene.Reveal(); radius > 0 && len(hexes) > 0 {
			revealAround(known, hexes[0], radius)
		}
		for _, at := range hexes {
			known[at] = true
			if day.Camp.Mapped {
				for _, beside := range at.Neighbours() {
					known[beside] = true
				}
			}
		}
	}
	return known
}

func revealAround(known map[hexmap.Coord]bool, centre hexmap.Coord, radius int) {
	reached, edge := map[hexmap.Coord]bool{centre: true}, []hexmap.Coord{centre}
	for range radius {
		var next []hexmap.Coord
		for _, at := range edge {
			for _, beside := range at.Neighbours() {
				if !reached[beside] {
					reached[beside], known[beside], next = true, true, append(next, beside)
				}
			}
		}
		edge = next
	}
}

func (a audience) marks(l layout, route *journey.Route, days []*journey.Day) []picture.Mark {
	at := func(place rules.Distance) hexmap.Coord { return l.path[l.stepsTo(place)] }
	party := at(a.world.At)
	marks := []picture.Mark{{Kind: picture.Start, At: l.path[0]},
		{Kind: picture.Destination, At: l.path[len(l.path)-1]}}
	for _, day := range days {
		hexes, moved := a.hexesOf(l, day), day.Ground.Journey == a.world.Journey && day.Camp.To > day.Camp.From
		if !moved || len(hexes) == 0 || hexes[len(hexes)-1] == party {
			continue
		}
		camp := picture.Mark{Kind: picture.Camp, At: hexes[len(hexes)-1]}
		if day.Number > a.game.DaysPosted()-labelledCamps {
			camp.Label = dayName(day.Number)
		}
		marks = append(marks, camp)
	}
	for _, stop := range route.Stops {
		switch {
		case !a.seesStop(&stop):
		case stop.Kind == rules.Town:
			marks = append(marks, picture.Mark{Kind: picture.Town, At: at(stop.At), Label: stop.Text})
		case stop.Kind == rules.Site:
			marks = append(marks, picture.Mark{Kind: picture.Stop, At: at(stop.At), Label: stop.Text})
		default:
			marks = append(marks, picture.Mark{Kind: picture.Obstacle, At: at(stop.At), Label: stop.Kind.String()})
		}
	}
	for _, p := range a.knownPursuers(a.world.Pursuers) {
		marks = append(marks, picture.Mark{Kind: picture.Pursuer, At: at(a.world.At - p.Gap), Label: p.Name})
	}
	return append(marks, picture.Mark{Kind: picture.Party, At: party})
}
