package campaign

import (
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/setting"
)

// clockSlack is how far two hosts' clocks may differ before one of them counts as wrong.
const clockSlack = time.Hour

// BothStepsAtOnce reports whether the clock camps as soon as it has marched.
func (g *Game) BothStepsAtOnce() bool {
	return g.Schedule.Cron != "" || g.Schedule.March == g.Schedule.Camp
}

// reviewTime is how long a camp waits in review before it posts itself, or 0 if it never does.
func (g *Game) reviewTime() time.Duration { return max(0, setting.Review.In(&g.Settings)) }

func (t *Turn) restartReviewTime() { t.Campaign.Clock.PostAt = t.Now.Add(t.game.reviewTime()) }

// reschedule sets the clock's times to suit the state that a turn has left.
func (t *Turn) reschedule() {
	clock, g := &t.Campaign.Clock, t.game
	clock.Latest = t.Now
	switch {
	case g.Phase() != Voting || !g.running():
		clock.MarchAt, clock.RemindVotersAt = 0, 0
	case clock.MarchAt == 0:
		clock.BallotOpenedAt, clock.OnTime = t.Now, false
		t.scheduleMarch()
	}
	if t.Campaign.Revisions.Prompt != t.before.prompt {
		clock.RemindGMsAt, clock.GMReminders = 0, 0
	}
	switch {
	case !g.Phase().Holds() || g.Phase() != t.before.Phase:
		clock.BusyGMs = nil
	case t.ByGM() && !slices.Contains(clock.BusyGMs, t.Actor):
		clock.BusyGMs = append(clock.BusyGMs, t.Actor)
	}
	switch {
	case !g.Phase().Holds() || g.Paused() || clock.GMReminders >= maxGMReminders:
		clock.RemindGMsAt = 0
	case clock.RemindGMsAt == 0:
		clock.RemindGMsAt = t.Now.Add(aDay)
	}
}

// marchAfter is the first march hour after an instant that would not give two marches on one date.
func (c *Campaign) marchAfter(after Instant) Instant {
	schedule := &c.Game.Schedule
	at := schedule.NextMarch(after.Time())
	if schedule.Cron == "" && c.Clock.LastMarch != 0 && schedule.SameDate(at, c.Clock.LastMarch.Time()) {
		at = schedule.NextMarch(at)
	}
	return At(at)
}

// NextMarch is when the march is due or, if none is, the next hour at which one could be.
func (c *Campaign) NextMarch(now Instant) Instant {
	switch {
	case c.Clock.MarchAt != 0:
		return c.Clock.MarchAt
	case c.Game.UnderWay():
		return c.marchAfter(max(now, c.Clock.CampAt))
	}
	return c.marchAfter(now)
}

// withNotice returns the instant after which a step may be played, so that players who
// were told of it at from have had as long as the notice setting gives them.
func (t *Turn) withNotice(from Instant) Instant {
	return max(t.Now, from.Add(setting.Notice.In(&t.game.Settings))-1)
}

func (t *Turn) scheduleMarch() {
	clock, after := &t.Campaign.Clock, t.Now
	if !clock.OnTime {
		after = t.withNotice(clock.BallotOpenedAt)
	}
	clock.MarchAt = t.Campaign.marchAfter(after)
	t.scheduleReminder()
}

func (t *Turn) scheduleReminder() {
	clock, ahead := &t.Campaign.Clock, setting.Remind.In(&t.game.Settings)
	clock.RemindVotersAt = 0
	if at := clock.MarchAt.Add(-ahead); ahead > 0 && at > t.Now {
		clock.RemindVotersAt = at
	}
}

// rescheduleAfterUndo gives the table its notice before an undone step is played again.
func (t *Turn) rescheduleAfterUndo(undone EntryKind) {
	clock := &t.Campaign.Clock
	clock.MarchAt = 0
	t.restartReviewTime()
	if undone == CampEntry || t.game.Phase() == Marching && clock.CampAt <= t.Now {
		clock.CampAt = At(t.game.Schedule.NextCamp(t.withNotice(t.Now).Time()))
	}
}

// SetInTheFuture reports whether the campaign's times were set by a host whose clock was ahead of now.
func (c *Campaign) SetInTheFuture(now Instant) bool {
	return max(c.Clock.Latest, c.Clock.BallotOpenedAt, c.Clock.LastMarch) > now.Add(clockSlack)
}

// resetFutureTimes sets the campaign's times again if a host whose clock was ahead set them.
func (c *Campaign) resetFutureTimes(now Instant) {
	if !c.SetInTheFuture(now) {
		return
	}
	c.Clock = Clock{
		CampAt: At(c.Game.Schedule.NextCamp(now.Time())), PostAt: now.Add(c.Game.reviewTime()),
		LastMarch: min(c.Clock.LastMarch, now), GMReminders: c.Clock.GMReminders, ActiveDay: c.Clock.ActiveDay,
	}
	for i := range c.People {
		c.People[i].Seen = min(c.People[i].Seen, now)
	}
	if c.Claim != nil {
		c.Claim.At = min(c.Claim.At, now)
	}
}

// SetSchedule changes the hours. It never brings a step due in the past.
func (t *Turn) SetSchedule(schedule calendar.Schedule) error {
	if err := schedule.Validate(); err != nil {
		return refusal.New("%v", err)
	}
	t.checkpointCommand(ChangeEntry)
	clock := &t.Campaign.Clock
	t.game.Schedule = schedule
	if clock.MarchAt != 0 {
		t.scheduleMarch()
	}
	if t.game.UnderWay() && (clock.CampAt > t.Now || t.game.Phase() == Marching) {
		clock.CampAt = At(schedule.NextCamp(t.Now.Time()))
	}
	t.emit(Listener.Rescheduled)
	return nil
}

// Configure changes the settings, and any times that follow from them.
func (t *Turn) Configure(settings setting.Values) {
	t.checkpointCommand(ChangeEntry)
	clock, was, reviewTime := &t.Campaign.Clock, t.game.Settings, t.game.reviewTime()
	t.game.Settings = settings
	if setting.Notice.In(&settings) != setting.Notice.In(&was) && clock.MarchAt != 0 && !clock.OnTime {
		t.scheduleMarch()
	}
	if setting.Remind.In(&settings) != setting.Remind.In(&was) {
		t.scheduleReminder()
	}
	if t.game.reviewTime() != reviewTime {
		t.restartReviewTime()
	}
	t.emit(func(l Listener) { l.Configured(was) })
}
