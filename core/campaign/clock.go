package campaign

import (
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

const (
	// grace is how late a step may be and still count as on time.
	grace = 15 * time.Minute
	// maxDelay is the most by which a late march is put off, to let people vote.
	maxDelay = time.Hour
	// maxGMReminders is how often a GM is reminded of one hold.
	maxGMReminders = 3
)

// Clock is when things fall due. Of MarchAt, CampAt and PostAt, only the one for the current phase counts.
type Clock struct {
	MarchAt        Instant `json:"march_at,omitzero"`
	CampAt         Instant `json:"camp_at,omitzero"`
	PostAt         Instant `json:"post_at,omitzero"`
	BallotOpenedAt Instant `json:"opened,omitzero"`
	// OnTime is set if the ballot was opened by a camp at its usual hour. The march is then at the next
	// march hour, however soon that is. Otherwise it waits for at least the notice setting.
	OnTime bool `json:"on_time,omitzero"`
	// LastMarch is when the clock last played a march, and Latest is the time of the latest turn.
	LastMarch Instant `json:"last_march,omitzero"`
	Latest    Instant `json:"latest,omitzero"`

	RemindVotersAt Instant `json:"remind_voters_at,omitzero"`
	RemindGMsAt    Instant `json:"remind_gms_at,omitzero"`
	GMReminders    int     `json:"gm_reminders,omitzero"`
	// BusyGMs have given a command during the hold, since its last reminder.
	BusyGMs []PersonID `json:"busy_gms,omitempty"`
	// ActiveDay is the latest day in which somebody typed or tapped.
	ActiveDay int `json:"active_day,omitzero"`
}

// Due is when the next step will be played, or zero if none will.
func (c *Campaign) Due() Instant {
	g := &c.Game
	switch phase := g.Phase(); {
	case g.Paused():
	case phase == Voting:
		return c.Clock.MarchAt
	case phase == Marching:
		return c.Clock.CampAt
	case phase == Review && g.reviewTime() > 0 && !g.holdsForPeril(g.Today.Day):
		return c.Clock.PostAt
	}
	return 0
}

// WakeAt is when the campaign next needs [Turn.Tick], or zero for never.
func (c *Campaign) WakeAt() Instant {
	return earliest(c.Due(), c.Game.Pause.Until, c.Clock.RemindVotersAt, c.Clock.RemindGMsAt, c.boardChangesAt())
}

// earliest returns the first of some instants that is not zero, or zero if all are.
func earliest(instants ...Instant) (first Instant) {
	for _, at := range instants {
		if at != 0 && (first == 0 || at < first) {
			first = at
		}
	}
	return first
}

func (t *Turn) reached(at Instant) bool { return at != 0 && at <= t.Now }

// Tick does whatever has fallen due. However long it has been, that is one step,
// or two where the schedule plays both at once.
func (t *Turn) Tick() error {
	clock, due, phase := &t.Campaign.Clock, t.Campaign.Due(), t.game.Phase()
	switch {
	case t.reached(t.game.Pause.Until):
		return t.resume()
	case t.reached(due) && phase == Voting:
		return t.marchOnSchedule(due)
	case t.reached(due) && phase == Marching && t.Now <= due.Add(grace):
		return t.campOnTime()
	case t.reached(due) && phase == Marching:
		return t.camp()
	case t.reached(due):
		return t.Post()
	case t.reached(clock.RemindVotersAt):
		clock.RemindVotersAt = 0
		if silent := t.ballot().yetToVote(); len(silent) > 0 && t.game.PaceOverride == nil {
			t.emit(func(l Listener) { l.RemindVoters(silent) })
		}
	case t.reached(clock.RemindGMsAt):
		t.remindGMs()
	}
	return nil
}

// remindGMs reminds those who have given no command since the last reminder. If there are none, it does not count.
func (t *Turn) remindGMs() {
	clock := &t.Campaign.Clock
	quiet := slices.DeleteFunc(t.Campaign.GMs(), func(gm PersonID) bool { return slices.Contains(clock.BusyGMs, gm) })
	if len(quiet) > 0 || len(clock.BusyGMs) == 0 {
		clock.GMReminders++
	}
	clock.RemindGMsAt, clock.BusyGMs = 0, nil
	last := clock.GMReminders == maxGMReminders
	t.emit(func(l Listener) { l.RemindGMs(quiet, last) })
}

func (t *Turn) marchOnSchedule(due Instant) error {
	clock, g := &t.Campaign.Clock, t.game
	if t.Now > due.Add(grace) {
		due = t.Now.Add(min(maxDelay, setting.Notice.In(&g.Settings)))
		if due > t.Now {
			clock.MarchAt, clock.RemindVotersAt = due, 0
			t.emit(Listener.Delayed)
			return nil
		}
	}
	if t.ballot().Tally().Silent && g.World.Party.WorstExhaustion() >= rules.HamperedSaves {
		t.pause(Pause{Why: Exhaustion})
		return nil
	}
	clock.LastMarch, clock.CampAt = due, due
	if !g.BothStepsAtOnce() {
		clock.CampAt = At(g.Schedule.NextCamp((due - 1).Time()))
	}
	if err := t.march(); err != nil || g.Phase() != Marching || !t.reached(clock.CampAt) {
		return err
	}
	return t.campOnTime()
}

// campOnTime plays the camp at its hour, so that the next march is at the next march hour.
func (t *Turn) campOnTime() error {
	if err := t.camp(); err != nil || t.game.UnderWay() {
		return err
	}
	t.Campaign.Clock.BallotOpenedAt, t.Campaign.Clock.OnTime = t.Now, true
	t.scheduleMarch()
	return nil
}
