package campaign

import (
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// Listener is told what a turn did, one event at a time, and decides for itself who may hear of each.
// It is called after the turn has ended, so it sees the campaign as the whole turn left it.
type Listener interface {
	// Decided gives, in a sentence, the winner of a question on the ballot.
	Decided(sentence string)
	// Marched is a day's first step. If held is set, its encounter waits for the GM.
	Marched(day *journey.Day, held bool)
	// Reviewing is a camp that has been rolled, or rolled again, and waits for the GM.
	Reviewing(day *journey.Day)
	// Posted is a camp that the table may now be told of.
	Posted(day *journey.Day)
	// Resolved is the end of a hold: the day's encounter or, after the camp, the night's or a stop.
	Resolved(afterCamp bool, how journey.Resolution)
	// Voted is a vote that was cast. A standing one holds for later days too.
	Voted(vote Vote, standing bool)
	VoteWithdrawn()

	// Ruled is a ruling on a roll that had been made. If held is set, the day's encounter waits for the GM.
	Ruled(ruling rules.Ruling, replay Replay, held bool)
	// RuledNext is a ruling on a roll that is yet to be made.
	RuledNext(ruling rules.Ruling)
	// Replayed is a posted day that was played again, for something other than a ruling.
	Replayed(replay Replay)
	Undone(Undone)
	Interrupted(Interruption)
	// Changed is a change to the world. If tomorrow is set, travel takes account of it only from the next day.
	Changed(change journey.Change, tomorrow bool)
	// PaceOverridden is the GM setting the coming march's pace, or handing it back to the vote.
	PaceOverridden()
	WayOverridden()
	Configured(was setting.Values)
	HouseChanged(was *rules.House)

	// Started is the party setting off, turning aside or turning back. If moved is set, its route begins in
	// another hex.
	Started(moved bool)
	BeganExploring(Outset)
	Rescheduled()
	Paused()
	Resumed()
	// Delayed is a march that was put off after an outage.
	Delayed()
	RemindVoters(silent []PersonID)
	// RemindGMs calls on some GMs, for whom the clock is waiting.
	RemindGMs(gms []PersonID, last bool)

	Joined(Joined)
	Renamed(who rules.ID, was string)
	// Given is a character handed to a player by a GM.
	Given(who rules.ID)
	WentAway(who PersonID)
	CameBack(who PersonID)
	// Departed is a player leaving the chat.
	Departed(benched []rules.ID)
	Forgotten(wasLastGM bool)
	Kicked(name string)
	Unkicked(name string, restored []rules.ID)
	// GMChanged is somebody becoming a GM, or ceasing to be one.
	GMChanged(who PersonID)
	// Claimed is a claim to the campaign that was made, repeated too early, or granted.
	Claimed(repeated bool)
	// GMUnreachable is a GM for whom secrets are waiting. The remedy, if any, is their platform's advice.
	GMUnreachable(who PersonID, remedy string)
}

// Replay is a day before and after it was played again.
type Replay struct {
	Was, Now *journey.Day
	Skipped  []journey.Skipped
}

// Undone is an entry of the history that was taken back.
type Undone struct {
	Entry UndoEntry
	// Day is the latest day begun, and Posted the latest day posted, before the undo.
	Day     int
	Posted  *journey.Day
	Skipped []journey.Skipped
}

// Interruption is a long rest that was broken.
type Interruption struct {
	// Restart is set if the rest was begun again, and ShortRest if the time before the break counts as one.
	Restart, ShortRest bool
	// Tonight is set if the rest is yet to come. Otherwise it was last night's.
	Tonight bool
}

// Joined is a character entering the party.
type Joined struct {
	Who rules.ID
	// Again is set for a character who had been in it before, and Tomorrow if they travel only from the next day.
	Again, Tomorrow bool
	// Replaces is the name of the placeholder whose place the character takes.
	Replaces string
}
