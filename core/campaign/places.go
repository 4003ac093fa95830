package campaign

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

// The distances, in hexes, out to which known places are looked for. Each is tried only if the one before has too few.
var (
	near       = []int{3, 12}
	everywhere = []int{3, 12, atlas.Anywhere}
)

const (
	// placesOffered is how many known places a ballot has room for.
	placesOffered = 2
	// lowStores is the days of food or water below which a ballot offers a town.
	lowStores = 3
)

// Places lists the known places that the ballot offers: the one that the party is heading for, the nearest that it has
// yet to visit and, if the stores are low or there is room, the last town.
func (b Ballot) Places() []journey.Heading {
	w := &b.c.Game.World
	var places []journey.Heading
	heading := b.Heading()
	if _, toPlace := heading.Place(); toPlace {
		places = append(places, heading)
	}
	add := func(h journey.Heading) {
		if len(places) < placesOffered && !slices.Contains(places, h) && b.isOpen(h) {
			places = append(places, h)
		}
	}
	if town := b.TownForStores(); !town.IsZero() {
		add(town)
	}
	for _, h := range b.unvisited(placesOffered, near) {
		add(h)
	}
	if w.Home != nil {
		add(journey.Towards(*w.Home))
	}
	return places
}

// TownForStores is where the party could restock, if its stores are low: the nearest of the towns that it knows of
// close by and the last that it was in. Otherwise it is no heading.
func (b Ballot) TownForStores() journey.Heading {
	w := &b.c.Game.World
	if !w.StoresLastUnder(lowStores, b.c.Game.Ruleset) {
		return journey.Heading{}
	}
	var towns []hexmap.Coord
	reach := near[len(near)-1]
	if w.Home != nil {
		towns, reach = append(towns, *w.Home), min(reach, w.Exploring.Hex.Steps(*w.Home))
	}
	for _, hex := range b.c.land.KnownPlaces(w.Exploring.Hex, reach) {
		if hex.IsTown() {
			towns = append(towns, hex.At)
		}
	}
	if nearest := b.nearestOpen(towns, 1); len(nearest) > 0 {
		return nearest[0]
	}
	return journey.Heading{}
}

// unvisited returns up to n of the nearest known places that the party has yet to visit, and knows no bar to.
// It looks out to each distance in turn, until it is sure of the nearest.
func (b Ballot) unvisited(n int, distances []int) (nearest []journey.Heading) {
	w, land := &b.c.Game.World, b.c.land
	here := w.Exploring.Hex
	for _, steps := range distances {
		if len(nearest) > 0 {
			first, _ := nearest[0].Place()
			steps = min(steps, here.Steps(first))
		}
		var places []hexmap.Coord
		for _, hex := range land.KnownPlaces(here, steps) {
			if !hex.Visited() {
				places = append(places, hex.At)
			}
		}
		for _, rumour := range w.Rumours {
			if !land.Hex(rumour.At).Known.Has(atlas.Walked) {
				places = append(places, rumour.At)
			}
		}
		nearest = b.nearestOpen(places, n)
		if len(nearest) > 0 {
			if first, _ := nearest[0].Place(); here.Steps(first) <= steps {
				break
			}
		}
	}
	return nearest
}

// nearestOpen returns headings for up to n of some hexes, the nearest first.
func (b Ballot) nearestOpen(places []hexmap.Coord, n int) (nearest []journey.Heading) {
	here := b.c.Game.World.Exploring.Hex
	slices.SortFunc(places, func(x, y hexmap.Coord) int { return cmp.Or(here.Steps(x)-here.Steps(y), x.Compare(y)) })
	for _, at := range slices.Compact(places) {
		if h := journey.Towards(at); len(nearest) < n && b.isOpen(h) {
			nearest = append(nearest, h)
		}
	}
	return nearest
}

// DaysTo is how many days the party expects to take to reach a place, at a pace, if nothing goes wrong.
// It is 0 if the party cannot move.
func (b Ballot) DaysTo(h journey.Heading, pace rules.Pace) int {
	day := b.DayTowards(h, rules.OrdersAt(pace), true)
	return day.DaysToEnd()
}
