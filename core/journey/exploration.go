package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// The limits of exploring.
const (
	// MaxTrail is how many of the latest steps are remembered, and also the most hexes that one day covers.
	MaxTrail   = 200
	MaxRumours = 100
)

// Exploration is where a party with no route is, and where it is going.
type Exploration struct {
	// Hex is the last that the party has fully entered, and Step the distance across one.
	Hex  hexmap.Coord   `json:"hex"`
	Step rules.Distance `json:"step"`
	// Progress is how far the party has gone into the hex that is Next.
	Progress rules.Distance `json:"progress,omitzero"`
	Next     hexmap.Coord   `json:"next,omitzero"`
	Heading  Heading        `json:"heading,omitzero"`
	// Ended is set if there is no heading because the last was reached or blocked.
	Ended bool `json:"ended,omitzero"`
	// Pace stands until a vote changes it.
	Pace rules.Pace `json:"pace"`
	// Trail has the direction of each of the latest steps, oldest first. It is replaced, never changed.
	Trail []byte `json:"trail,omitempty"`
}

// StepOn is the distance across a hex of a map.
func StepOn(land *atlas.Atlas, ruleset *rules.Ruleset) rules.Distance {
	if ruleset.InMiles {
		return land.Scale
	}
	return rules.Unit
}

// Hex returns the party's hex, if it is on the map.
func (w *World) Hex() (hexmap.Coord, bool) {
	if w.Exploring != nil {
		return w.Exploring.Hex, true
	}
	if route := w.Route(); route != nil && len(route.Path) > 0 {
		return route.Path[route.HexAt(w.At)], true
	}
	return hexmap.Coord{}, false
}

// Behind returns the path of the latest steps, up to a number of them. It ends with the party's hex.
func (e *Exploration) Behind(steps int) []hexmap.Coord {
	path := []hexmap.Coord{e.Hex}
	for _, direction := range slices.Backward(latest(e.Trail, steps)) {
		path = append(path, path[len(path)-1].Next(hexmap.Direction(direction).Turned(3)))
	}
	slices.Reverse(path)
	return path
}

// progressInto is how far the party has gone along a path that begins with its hex.
func (e *Exploration) progressInto(path []hexmap.Coord) rules.Distance {
	if len(path) > 1 && path[1] == e.Next {
		return e.Progress
	}
	return 0
}

// follow moves the party along a path that begins with its hex.
func (e *Exploration) follow(path []hexmap.Coord) {
	e.Trail = slices.Clip(e.Trail)
	for _, at := range path[1:] {
		e.Trail, e.Hex = append(e.Trail, byte(e.Hex.DirectionOf(at))), at
	}
	e.Trail = latest(e.Trail, MaxTrail)
}

// PathOf returns the hexes that the party means to walk on a heading, beginning with its own.
// It is nil if there is no heading, or if that has been reached or is known to be blocked.
func (e *Exploration) PathOf(h Heading, land *atlas.Atlas, ruleset *rules.Ruleset, steps int) []hexmap.Coord {
	if direction, along := h.Direction(); along {
		if _, passable := land.KnownStep(e.Hex, direction); passable {
			return e.Hex.Line(direction, steps)
		}
	}
	if place, toPlace := h.Place(); toPlace && place != e.Hex {
		return firstSteps(land.KnownPath(e.Hex, place, ruleset), steps)
	}
	return nil
}

// stepsIn is how many hexes it takes to hold a distance, with one to spare.
func (e *Exploration) stepsIn(d rules.Distance) int { return int(min(d/e.Step+2, MaxTrail)) }
