// Package journey is the world that a party travels through, each change to it, and the record of a day.
//
// A day's [Record] holds the rulings on it and the edits made around it, so that it can be played again
// from the world that it began with. The package knows nothing of people, votes or the time of day.
package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// The limits of a world.
const (
	MaxCharacters = 50
	MaxRoutes     = 20
	MaxLegs       = 500
	MaxLength     = 100_000 * rules.Unit
	MaxStops      = 100
	MaxPursuers   = 20
	MaxBonuses    = 200
	MaxStores     = 1_000_000 * rules.One
)

// World is everything that a day is played from and changes.
type World struct {
	Party  rules.Party `json:"party"`
	Routes []Route     `json:"routes,omitempty"`
	// Exploring is set while the party has no route.
	Exploring *Exploration `json:"exploring,omitzero"`
	// On names the route being travelled, and At is the place on it. An exploring party's At is all that it has
	// covered.
	On string         `json:"on,omitzero"`
	At rules.Distance `json:"at,omitzero"`
	// Choosing is set while the party votes among the routes on offer.
	Choosing bool `json:"choosing,omitzero"`
	// Journey counts the times that the party has set out afresh.
	Journey int `json:"journey,omitzero"`
	// Behind is the way walked on this journey before the party turned aside on to its present route.
	Behind Course `json:"behind,omitzero"`
	// Halted is set while the party waits at a stop for the GM.
	Halted bool `json:"halted,omitzero"`

	Quarry   *rules.Quarry   `json:"quarry,omitzero"`
	Pursuers []rules.Pursuer `json:"pursuers,omitempty"`
	// NextEncounter is what the GM has chosen for the next march to meet.
	NextEncounter *rules.Encounter `json:"next_encounter,omitzero"`
	Weather       WeatherPlan      `json:"weather,omitzero"`
	// Forfeit loses the next day, and RestBroken the next camp's long rest.
	Forfeit    bool `json:"forfeit,omitzero"`
	RestBroken bool `json:"rest_broken,omitzero"`

	// Home is the last town of the map that the party was in.
	Home *hexmap.Coord `json:"home,omitzero"`
	// Rumours are shared by clones, so they are never changed in place.
	Rumours []hexmap.Rumour `json:"rumours,omitempty"`

	// Remembered and FollowUps are what scenes have left behind. Clones share them, so they are never changed in place.
	Remembered []string   `json:"remembered,omitempty"`
	FollowUps  []FollowUp `json:"follow_ups,omitempty"`
	// SightsSeen are checksums of the latest sights, oldest first. Clones share them too.
	SightsSeen []uint32 `json:"sights_seen,omitempty"`
}

// WeatherPlan is the weather that the GM has asked for.
type WeatherPlan struct {
	// Fixed lasts for Days more camps.
	Fixed rules.Weather `json:"fixed,omitzero"`
	Days  int           `json:"days,omitzero"`
	// Random gives each day that has no fixed weather one that suits its terrain.
	Random bool `json:"random,omitzero"`
}

// Clone returns a copy that can be changed without touching w.
func (w *World) Clone() World {
	clone := *w
	clone.Party, clone.Routes, clone.Pursuers = w.Party.Clone(), slices.Clone(w.Routes), slices.Clone(w.Pursuers)
	if w.Exploring != nil {
		clone.Exploring = new(*w.Exploring)
	}
	return clone
}

// HasSetOff reports whether the party is on a route or exploring, or has arrived.
func (w *World) HasSetOff() bool { return w.Exploring != nil || w.Route() != nil }

// Travelling reports whether the party has set off and not arrived.
func (w *World) Travelling() bool { return w.Exploring != nil || w.Remaining() > 0 }

// Route is the route being travelled, or nil if there is none.
func (w *World) Route() *Route { return w.RouteNamed(w.On) }

// RouteNamed returns the route of a name, or nil.
func (w *World) RouteNamed(name string) *Route {
	for i := range w.Routes {
		if names.Same(w.Routes[i].Name, name) {
			return &w.Routes[i]
		}
	}
	return nil
}

// RoutesThatAre returns the routes of one status, in the order in which they were added.
func (w *World) RoutesThatAre(status RouteStatus) []*Route {
	var routes []*Route
	for i := range w.Routes {
		if w.Routes[i].Status == status {
			routes = append(routes, &w.Routes[i])
		}
	}
	return routes
}

// Remaining is the distance left on the route.
func (w *World) Remaining() rules.Distance {
	if route := w.Route(); route != nil {
		return route.Legs.Length() - w.At
	}
	return 0
}

// HasCaughtUp reports whether some pursuers have closed their gap.
func (w *World) HasCaughtUp(pursuer rules.ID) bool {
	return slices.ContainsFunc(w.Pursuers, func(p rules.Pursuer) bool { return p.ID == pursuer && p.CaughtUp() })
}

// TravelDay sets up a day on a course from where the party is. Of the day it uses the number, orders and rules.
func (w *World) TravelDay(course *Course, day *Day, seed *dice.Seed) rules.TravelDay {
	travel := w.travelDay(day, seed, course.Legs.Ahead(w.At).Terrain)
	travel.Legs, travel.Stops, travel.At = course.Legs, course.Stops, w.At
	return travel
}

// travelDay sets up all of a day but its ground. Random weather suits the terrain that is given.
func (w *World) travelDay(day *Day, seed *dice.Seed, under rules.Terrain) rules.TravelDay {
	weather := w.Weather.Fixed
	if weather == rules.NoWeather && w.Weather.Random {
		weather = rules.RandomWeather(seed, day.Number, under)
	}
	return rules.TravelDay{
		Ruleset: day.Ruleset, Resting: day.Resting, Party: &w.Party, Orders: day.Orders, Weather: weather,
		Quarry: w.Quarry, Pursuers: w.Pursuers, Forfeit: w.Forfeit, RestBroken: w.RestBroken,
	}
}

// endNight uses up what lasted for one camp.
func (w *World) endNight() {
	w.Forfeit, w.RestBroken = false, false
	if w.Weather.Days == 1 {
		w.Weather.Fixed = rules.NoWeather
	}
	w.Weather.Days = max(rules.Always, w.Weather.Days-1)
}
