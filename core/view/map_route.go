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

// layout is the journey laid on some land: the GM's map if the route was found
// on it, and otherwise a map that is made up to suit its legs.
type layout struct {
	// land is nil on the GM's map.
	land *hexmap.Map
	path []hexmap.Coord
	// step is what one hex of a made-up map stands for. It is zero on the GM's map.
	step rules.Distance
	// stepsTo says how far along the path a place on the current route is.
	stepsTo func(at rules.Distance) int
}

// onTheMap lays out a route that was found on the GM's map.
func (a audience) onTheMap(route *journey.Route) layout {
	behind := a.world.Behind
	stepsTo := func(at rules.Distance) int { return len(behind.Path) + route.HexAt(at) }
	return layout{path: slices.Concat(behind.Path, route.Path), stepsTo: stepsTo}
}

// onMadeUpLand lays out a route that was typed as legs.
func (a audience) onMadeUpLand(route *journey.Route) layout {
	behind := a.world.Behind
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

// routeMap draws a route and its marks, on no land yet.
func (a audience) routeMap(l layout, route *journey.Route, days []*journey.Day) *picture.Map {
	here := l.stepsTo(a.world.At)
	var subtitle phrase.List
	subtitle.Add(a.today())
	subtitle.Add(phrase.Number(a.world.At.Float()) + " of " + a.distance(route.Legs.Length()))
	subtitle.AddIf(a.gm, "GM's map")
	return &picture.Map{
		Title: route.Name, Subtitle: strings.Join(subtitle, " · "),
		Walked: l.path[:here+1], Ahead: l.path[here:], Marks: a.marks(l, route, days),
	}
}

// madeUpMap draws a route that was typed as legs. What the party knows of that land is worked out from its days.
func (a audience) madeUpMap(route *journey.Route, days []*journey.Day) *picture.Map {
	l := a.onMadeUpLand(route)
	m := a.routeMap(l, route, days)
	m.Land = l.land
	switch {
	case a.ruleset.InMiles:
		m.Scale = "1 hex = " + a.distance(l.step)
	case l.step != rules.Unit:
		m.Scale = "Each tile is " + a.distance(l.step)
	}
	if a.gm {
		return m
	}
	m.Known = map[hexmap.Coord]bool{}
	see := func(centre hexmap.Coord, steps int) {
		for at := range centre.Around(steps) {
			if _, exists := l.land.Hex(at); exists {
				m.Known[at] = true
			}
		}
	}
	for _, at := range m.Walked {
		see(at, 0)
	}
	for _, day := range days {
		for i, at := range a.hexesOf(l, day) {
			see(at, day.SightFrom(i))
		}
	}
	return m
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
