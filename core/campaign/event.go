package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// Event is something that a turn did. It says nothing of who may know it.
type Event interface{ event() }

// Happened reports whether a turn has an event of some kind.
func Happened[E Event](t *Turn) bool {
	return slices.ContainsFunc(t.Events, func(e Event) bool {
		_, is := e.(E)
		return is
	})
}

// The events of a day.
type (
	// Marched is a ballot closed and a march played.
	Marched struct {
		Day               *Day
		Held, RouteChosen bool
	}
	// Reviewing is a camp that is rolled, or rolled again, and waits for the GM.
	Reviewing struct{ Day *Day }
	// Posted is a camp that the table may now be told of.
	Posted struct{ Day *Day }
	// Resolved is the end of an encounter or a stop.
	Resolved struct {
		Was Phase
		How Resolution
	}
	// Voted is a vote on the pace or the route. With neither, it was withdrawn.
	Voted struct {
		Orders   *rules.Orders
		Route    string
		Standing bool
	}
)

// The events of the GM's word.
type (
	// Ruled is a ruling, with the day before and after it.
	Ruled struct {
		Ruling   rules.Ruling
		Was, Now *Day
		Held     bool
		Skipped  []Skipped
	}
	// Reworked is a posted day worked out again, for something other than a roll.
	Reworked struct {
		Was, Now *Day
		Skipped  []Skipped
	}
	// Foretold is a ruling on a roll that is yet to be made.
	Foretold struct{ Ruling rules.Ruling }
	// Undone is a mark taken back. Day and Posted are as they were before.
	Undone struct {
		Mark    Mark
		Day     int
		Posted  *Day
		Skipped []Skipped
	}
	// Interrupted is a long rest broken, or started over.
	Interrupted struct{ Restart, ShortRest, Tonight bool }
	// Changed is a change to the world, which may count only from Tomorrow.
	Changed struct {
		Change   Change
		Tomorrow bool
	}
	// Decreed is the coming march's pace set by the GM, or handed back.
	Decreed struct{}
	// Configured is a change of settings.
	Configured struct{ Was Settings }
)

// The events of the clock.
type (
	// Started is the party setting off, turning aside or turning back.
	Started struct{}
	// Rescheduled is a change of hours.
	Rescheduled struct{}
	// Paused is the clock stopping.
	Paused struct{}
	// Resumed is the clock starting again.
	Resumed struct{}
	// Delayed is a march put off after an outage.
	Delayed struct{}
	// Reminder calls on those who have not voted.
	Reminder struct{ Silent []PersonID }
	// Nudge calls on GMs for whom the clock is waiting.
	Nudge struct{ Last bool }
)

// The events of people coming and going.
type (
	// Joined is a character entering the party, or entering it Again.
	Joined struct {
		Who             rules.ID
		Again, Tomorrow bool
		// Replaces is the name of the placeholder whose place the character takes.
		Replaces string
	}
	// Renamed is a character's change of name.
	Renamed struct {
		Who rules.ID
		Was string
	}
	// Given is a character handed to a player by a GM.
	Given struct{ Who rules.ID }
	// Unkicked is somebody being let back in.
	Unkicked struct {
		Name     string
		Restored []rules.ID
	}
	// WentAway is somebody no longer being counted.
	WentAway struct{ Who PersonID }
	// CameBack is somebody being counted again.
	CameBack struct{ Who PersonID }
	// Departed is somebody leaving the chat.
	Departed struct{ Benched []rules.ID }
	// Forgotten is somebody's name and account being removed.
	Forgotten struct{ LastGM bool }
	// Kicked is somebody being barred.
	Kicked struct{ Name string }
	// GMChanged is somebody becoming a GM, or ceasing to be one.
	GMChanged struct{ Who PersonID }
	// Claimed is a claim lodged, Renewed too early, or granted.
	Claimed struct{ Renewed bool }
	// GMUnreachable is a GM for whom secrets are waiting.
	GMUnreachable struct{ Who PersonID }
)

func (Marched) event()       {}
func (Reviewing) event()     {}
func (Posted) event()        {}
func (Resolved) event()      {}
func (Voted) event()         {}
func (Ruled) event()         {}
func (Reworked) event()      {}
func (Foretold) event()      {}
func (Undone) event()        {}
func (Interrupted) event()   {}
func (Changed) event()       {}
func (Decreed) event()       {}
func (Configured) event()    {}
func (Started) event()       {}
func (Rescheduled) event()   {}
func (Paused) event()        {}
func (Resumed) event()       {}
func (Delayed) event()       {}
func (Reminder) event()      {}
func (Nudge) event()         {}
func (Renamed) event()       {}
func (Given) event()         {}
func (Unkicked) event()      {}
func (Joined) event()        {}
func (WentAway) event()      {}
func (CameBack) event()      {}
func (Departed) event()      {}
func (Forgotten) event()     {}
func (Kicked) event()        {}
func (GMChanged) event()     {}
func (Claimed) event()       {}
func (GMUnreachable) event() {}
