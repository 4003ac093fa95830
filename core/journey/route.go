package journey

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// Course is ground to walk, with its stops. Its slices are replaced, never changed.
type Course struct {
	Legs  rules.Legs   `json:"legs,omitzero"`
	Stops []rules.Stop `json:"stops,omitempty"`
	// Path is the hexes that it passes, if it lies on the GM's map.
	Path []hexmap.Coord `json:"path,omitempty"`
}

// HexAt is how many steps along the path a place is.
func (c *Course) HexAt(at rules.Distance) int {
	steps := float64(len(c.Path)-1) * at.Float() / c.Legs.Length().Float()
	return min(max(int(steps+1e-9), 0), len(c.Path)-1)
}

// PlaceOf is the distance along the course at which it has entered the hex that is so many steps along its path.
func (c *Course) PlaceOf(steps int) rules.Distance {
	return c.Legs.Length() / rules.Distance(len(c.Path)-1) * rules.Distance(steps)
}

// Outline gives the course's length and its kinds of ground. Ground on the GM's map is named only for a GM.
func (c *Course) Outline(ruleset *rules.Ruleset, forGM bool) string {
	if len(c.Path) > 0 && !forGM {
		return phrase.Distance(ruleset, c.Legs.Length())
	}
	return phrase.Terrains(ruleset, c.Legs)
}

// withoutFirstLeg returns the rest of a course, which no longer has a place on the map.
func (c *Course) withoutFirstLeg() Course {
	rest := Course{Legs: c.Legs[1:]}
	for _, stop := range c.Stops {
		stop.At -= c.Legs[0].Length
		if stop.At >= 0 {
			rest.Stops = append(rest.Stops, stop)
		}
	}
	return rest
}

// RouteStatus is what the party knows of a route.
type RouteStatus uint8

// The statuses.
const (
	// Prepared routes are known only to the GM.
	Prepared RouteStatus = iota
	Offered
	// Passed routes were on an earlier ballot, or have been travelled.
	Passed
)

func (s RouteStatus) String() string { return rules.EnumName(s, "prepared", "offered", "passed") }

// Route is a named course that the party may take.
type Route struct {
	Name string `json:"name"`
	Course
	Status RouteStatus `json:"status,omitzero"`
}

// LastTown is the last town that the party has seen on this journey, up to a hex. It is nil if
// there is none.
func (w *World) LastTown(land *atlas.Atlas, upTo hexmap.Coord) *hexmap.Coord {
	for _, at := range slices.Backward(append(slices.Clip(w.walked().Path), upTo)) {
		if hex := land.Hex(at); hex.IsTown() && (at == upTo || hex.Known.Has(atlas.Seen)) {
			return &at
		}
	}
	return nil
}

// walked is the whole way since the journey began, with its towns and obstacles.
// If that is more than a route can hold, its beginning is left out.
func (w *World) walked() Course {
	route, behind := w.Route(), w.Behind
	if route == nil || w.At == 0 {
		return behind
	}
	walked := Course{Legs: slices.Concat(behind.Legs, route.Legs.Until(w.At)), Stops: behind.Stops}
	if len(route.Path) > 0 && (len(behind.Legs) == 0 || len(behind.Path) > 0) {
		walked.Path = slices.Compact(slices.Concat(behind.Path, route.Path[:route.HexAt(w.At)+1]))
	}
	for _, stop := range route.Stops {
		if stop.At <= w.At && stop.Kind != rules.Site {
			stop.At += behind.Legs.Length()
			walked.Stops = withStop(walked.Stops, stop)
		}
	}
	walked.Stops = latest(walked.Stops, MaxStops)
	for len(walked.Legs) > MaxLegs || walked.Legs.Length() > MaxLength {
		walked = walked.withoutFirstLeg()
	}
	return walked
}

// withStop returns the stops with one more, in order. A place holds one obstacle
// and one stop of each other kind, with the town first.
func withStop(stops []rules.Stop, stop rules.Stop) []rules.Stop {
	stops = slices.DeleteFunc(slices.Clone(stops), func(s rules.Stop) bool {
		return s.At == stop.At && (s.Kind == stop.Kind || !s.Kind.Halts() && !stop.Kind.Halts())
	})
	stops = append(stops, stop)
	slices.SortFunc(stops, func(a, b rules.Stop) int {
		return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(b.Kind, a.Kind))
	})
	return stops
}
