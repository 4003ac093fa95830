package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// World is everything that a day is played from and changes.
type World struct {
	Party  rules.Party `json:"party"`
	Routes []Route     `json:"routes,omitempty"`
	// On names the route being travelled, and At is the place on it.
	On string         `json:"on,omitempty"`
	At rules.Distance `json:"at,omitempty"`
	// Choosing is set while the party votes among the routes on offer.
	Choosing bool `json:"choosing,omitempty"`
	// Journey counts fresh starts. Behind is the way walked since the last,
	// before turning aside on to this route.
	Journey int   `json:"journey,omitempty"`
	Behind  Track `json:"behind"`
	// Halted is set while the party waits at a stop for the GM.
	Halted bool `json:"halted,omitempty"`

	Quarry   *rules.Quarry   `json:"quarry,omitempty"`
	Pursuers []rules.Pursuer `json:"pursuers,omitempty"`
	// Planted is the next march's encounter.
	Planted *rules.Encounter `json:"planted,omitempty"`
	Sky     Sky              `json:"sky"`
	// Forfeit and RestBroken bear on the next camp.
	Forfeit    bool `json:"forfeit,omitempty"`
	RestBroken bool `json:"rest_broken,omitempty"`
}

// Track is some ground and, if it lies on the GM's map, the hexes that it passes.
type Track struct {
	Legs  rules.Legs     `json:"legs,omitempty"`
	Path  []hexmap.Coord `json:"path,omitempty"`
	Stops []rules.Stop   `json:"stops,omitempty"`
}

// HexAt is how many steps along the path a place is.
func (t *Track) HexAt(at rules.Distance) int {
	steps := float64(len(t.Path)-1) * at.Float() / t.Legs.Length().Float()
	return min(max(int(steps+1e-9), 0), len(t.Path)-1)
}

// RouteStatus is where a route is with the party.
type RouteStatus uint8

// The statuses.
const (
	// Prepared routes are known only to the GM.
	Prepared RouteStatus = iota
	Offered
	// Passed routes were on an earlier ballot, or have been travelled.
	Passed
)

func (s RouteStatus) String() string { return rules.Name(s, "prepared", "offered", "passed") }

// Route is a way that the party may take. Its slices are replaced, never changed.
type Route struct {
	Name string `json:"name"`
	Track
	Status RouteStatus `json:"status,omitempty"`
}

// Sky is the GM's word on the weather.
type Sky struct {
	// Weather lasts for Days more camps. Without it, Random may supply some.
	Weather rules.Weather `json:"weather,omitempty"`
	Days    int           `json:"days,omitempty"`
	Random  bool          `json:"random,omitempty"`
}

// Clone returns a copy that can be changed without touching w.
func (w *World) Clone() World {
	clone := *w
	clone.Party, clone.Routes, clone.Pursuers = w.Party.Clone(), slices.Clone(w.Routes), slices.Clone(w.Pursuers)
	return clone
}

// Route is the route being travelled, or nil before the first start.
func (w *World) Route() *Route { return w.Named(w.On) }

// Named returns the route of a name, or nil.
func (w *World) Named(name string) *Route {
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

// waiting returns what the next march meets in place of the die, if anything:
// the GM's own encounter, or else pursuers who have caught up.
func (w *World) waiting() *rules.Encounter {
	if pursuer := w.pursuerToMeet(); pursuer != nil {
		return new(pursuer.Encounter())
	}
	return w.Planted
}

// pursuerToMeet returns the pursuers whom the next march meets, or nil.
func (w *World) pursuerToMeet() *rules.Pursuer {
	for i := range w.Pursuers {
		if w.Planted == nil && w.Pursuers[i].CaughtUp() {
			return &w.Pursuers[i]
		}
	}
	return nil
}

// nightPasses uses up what lasted for one camp.
func (w *World) nightPasses() {
	w.Forfeit, w.RestBroken = false, false
	if w.Sky.Days == 1 {
		w.Sky.Weather = rules.NoWeather
	}
	w.Sky.Days = max(rules.Always, w.Sky.Days-1)
}

// DayOn sets up a day of travel in a world, on one of its routes.
func (c *Campaign) DayOn(w *World, route *Route, number int, orders rules.Orders) rules.Day {
	weather := w.Sky.Weather
	if weather == rules.NoWeather && w.Sky.Random {
		weather = rules.RandomWeather(&c.Seed, number, route.Legs.Ahead(w.At).Terrain)
	}
	return rules.Day{
		Ruleset: c.Ruleset, Resting: c.Settings.Resting, Party: &w.Party,
		Legs: route.Legs, Stops: route.Stops, At: w.At, Orders: orders, Weather: weather,
		Quarry: w.Quarry, Pursuers: w.Pursuers, Forfeit: w.Forfeit, RestBroken: w.RestBroken,
	}
}

func (w *World) hasCaughtUp(pursuer rules.ID) bool {
	return slices.ContainsFunc(w.Pursuers, func(p rules.Pursuer) bool { return p.ID == pursuer && p.CaughtUp() })
}
