package atlas

import (
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// This file answers only from what the party knows.

// KnownStep gives the ground of a step as the party expects it, and reports whether it expects to get through.
func (a *Atlas) KnownStep(from hexmap.Coord, d hexmap.Direction) (rules.Terrain, bool) {
	to := from.Next(d)
	here, next := a.region(from).ground(from).AsKnown(), a.region(to).ground(to).AsKnown()
	if !next.Known.Has(Seen) {
		here.Roads = 0
	}
	return next.TerrainFrom(here.Roads, d), next.Passable()
}

type pathKey struct {
	from, to hexmap.Coord
	ruleset  *rules.Ruleset
}

// KnownPath returns the fastest way between two hexes by what the party knows, or nil if it knows that there is none.
// The path begins with from. Of equal ways it prefers the safer, and then a road. Callers must not change it.
func (a *Atlas) KnownPath(from, to hexmap.Coord, ruleset *rules.Ruleset) []hexmap.Coord {
	key := pathKey{from, to, ruleset}
	if path, found := a.paths[key]; found {
		return path
	}
	costs := hexmap.NewCosts(ruleset, func(leg rules.Leg) float64 {
		return ruleset.TimeOn(&leg) + 1e-6*float64(leg.Danger) + 1e-8*float64(leg.NavDC)
	})
	// Unknown land has no end, so the search needs one. The limit lets it go round anything on the largest map.
	search := hexmap.Search{Step: a.KnownStep, Costs: costs, Estimate: costs[rules.Plains], Limit: 2 * hexmap.MaxHexes}
	var path []hexmap.Coord
	if goal := a.Known(to); goal.Passable() {
		path = search.Path(from, to)
	}
	a.paths = with(a.paths, key, path)
	return path
}

// Anywhere is a distance that takes in any map.
const Anywhere = 4 * hexmap.MaxCoord

type placesKey struct {
	at    hexmap.Coord
	steps int
}

// KnownPlaces lists the hexes within so many steps of one that the party knows by a name, in no order.
// Callers must not change the list.
func (a *Atlas) KnownPlaces(at hexmap.Coord, steps int) []Hex {
	key := placesKey{at, steps}
	places, found := a.places[key]
	if found {
		return places
	}
	var ids []RegionID
	if steps < Anywhere {
		a.region(at) // this fetches the usual few around it in one go
		ids = a.regionsNear(at, steps)
	} else {
		ids = a.Index().Regions
	}
	a.load(ids)
	for _, id := range ids {
		region := a.region(coordOf(id, 0))
		for i, known := range region.Known {
			if place := coordOf(id, i); known != 0 && at.Steps(place) <= steps && region.mayHaveName(place) {
				if hex := region.hex(place).AsKnown(); hex.Passable() && hex.Name() != "" {
					places = append(places, hex)
				}
			}
		}
	}
	a.places = with(a.places, key, places)
	return places
}
