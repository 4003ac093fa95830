package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

// Phase is what a campaign is waiting for.
type Phase uint8

// The phases.
const (
	Idle Phase = iota
	Voting
	Encounter
	Marching
	Review
	Stopped
	Arrived
)

func (p Phase) String() string {
	return rules.EnumName(p, "idle", "ballot", "encounter", "marching", "review", "stopped", "arrived")
}

// Holds reports whether the clock is waiting for the GM.
func (p Phase) Holds() bool { return p == Encounter || p == Review || p == Stopped }

// Phase is worked out from the state, and never stored, so that it is always right.
func (g *Game) Phase() Phase {
	switch {
	case g.UnderWay() && g.Today.Held, g.NightHeld():
		return Encounter
	case g.UnderWay() && g.Today.Day.Camp != nil:
		return Review
	case g.UnderWay():
		return Marching
	case !g.World.HasSetOff():
		return Idle
	case g.World.Halted:
		return Stopped
	case !g.World.Travelling():
		return Arrived
	}
	return Voting
}

// NightHeld reports whether the clock waits for monsters that came to the last camp.
func (g *Game) NightHeld() bool { return g.Today != nil && g.Today.NightHeld }

// UnderWay reports whether a day has been begun and its camp not yet posted.
func (g *Game) UnderWay() bool { return g.Today != nil && !g.Today.Day.Posted }

// DayNumber is the latest day begun, or 0 before the first march.
func (g *Game) DayNumber() int {
	if g.Today == nil {
		return 0
	}
	return g.Today.Day.Number
}

// DaysPosted is how many days the journal holds.
func (g *Game) DaysPosted() int {
	if g.UnderWay() {
		return g.DayNumber() - 1
	}
	return g.DayNumber()
}

// LastPosted is the latest day whose camp the table has been told of, or nil.
func (g *Game) LastPosted() *journey.Day {
	switch {
	case g.Today != nil && g.Today.Day.Posted:
		return g.Today.Day
	case g.Yesterday.Get() != nil:
		return g.Yesterday.Get().Day
	}
	return nil
}

// Records lists the days that can still be played again, the latest first.
func (g *Game) Records() []*journey.Record {
	records := []*journey.Record{g.Today, g.Yesterday.Get()}
	return slices.DeleteFunc(records, func(r *journey.Record) bool { return r == nil })
}
