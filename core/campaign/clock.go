package campaign

import (
	"time"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/rules"
)

// Instant is a moment to the second, counted from 1970. Zero is never.
type Instant int64

// At returns the instant of a time, or zero for the zero time.
func At(t time.Time) Instant {
	if t.IsZero() {
		return 0
	}
	return Instant(t.Unix())
}

// Time returns the instant in UTC, or the zero time for never.
func (i Instant) Time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(int64(i), 0).UTC()
}

// Add returns a later instant.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d/time.Second) }

const (
	aDay = 24 * time.Hour
	// grace is how late a step may be and still count as on time.
	grace = 15 * time.Minute
	// putOff is the most by which a late march is delayed, to let people vote.
	putOff    = time.Hour
	maxNudges = 3
)

// Clock is when things fall due. Only the time that suits the phase counts.
type Clock struct {
	MarchAt Instant `json:"march_at,omitempty"`
	CampAt  Instant `json:"camp_at,omitempty"`
	PostAt  Instant `json:"post_at,omitempty"`
	// Opened is when the wait for the march began. Prompt is set when a camp on
	// time began it, so that no notice is owed.
	Opened Instant `json:"opened,omitempty"`
	Prompt bool    `json:"prompt,omitempty"`
	// LastMarch is when the clock last played a march.
	LastMarch Instant `json:"last_march,omitempty"`
	// RemindAt is when voters are mentioned, and NudgeAt when a waiting GM is.
	RemindAt Instant `json:"remind_at,omitempty"`
	NudgeAt  Instant `json:"nudge_at,omitempty"`
	Nudges   int     `json:"nudges,omitempty"`
	// Latest is the time of the latest turn.
	Latest Instant `json:"latest,omitempty"`
	// ActiveDay is the latest day in which somebody typed or tapped.
	ActiveDay int `json:"active_day,omitempty"`
}

// PauseReason is why the clock is paused.
type PauseReason uint8

// The reasons.
const (
	Running PauseReason = iota
	ByGM
	// Silence and Worn are the pauses that a vote ends.
	Silence
	Worn
	ChatGone
	Imported
)

func (r PauseReason) String() string {
	return rules.Name(r, "running", "gm", "silence", "worn", "chat gone", "imported")
}

// EndsWithAVote reports whether any player can set the clock going again.
func (r PauseReason) EndsWithAVote() bool { return r == Silence || r == Worn }

// Pause is a stopped clock, and when it will start by itself, if ever.
type Pause struct {
	Why   PauseReason `json:"why,omitempty"`
	Until Instant     `json:"until,omitempty"`
}

// Paused reports whether the clock is paused.
func (g *Game) Paused() bool { return g.Pause.Why != Running }

func (g *Game) running() bool { return !g.Paused() && g.World.Party.Size() > 0 }

// Due is when the next step will be played, or zero if none will.
func (c *Campaign) Due() Instant {
	switch phase := c.Phase(); {
	case c.Paused():
	case phase == Ballot:
		return c.Clock.MarchAt
	case phase == Marching:
		return c.Clock.CampAt
	case phase == Review && c.Settings.Review && c.Settings.ReviewFor > 0 && !c.holdsForPeril(c.Today.Day):
		return c.Clock.PostAt
	}
	return 0
}

// WakeAt is when the campaign next needs [Turn.Tick], or zero for never.
func (c *Campaign) WakeAt() Instant {
	var first Instant
	for _, at := range [...]Instant{c.Due(), c.Pause.Until, c.Clock.RemindAt, c.Clock.NudgeAt} {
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
	due := t.Due()
	switch {
	case t.reached(t.Pause.Until):
		t.resume()
	case t.reached(due) && t.Phase() == Ballot:
		return t.marchOnSchedule(due)
	case t.reached(due) && t.Phase() == Marching:
		t.camp(t.Now <= due.Add(grace))
	case t.reached(due):
		return t.Post()
	case t.reached(t.Clock.RemindAt):
		t.Clock.RemindAt = 0
		if silent := t.YetToVote(); len(silent) > 0 && t.Decree == nil {
			t.emit(Reminder{Silent: silent})
		}
	case t.reached(t.Clock.NudgeAt):
		t.Clock.Nudges++
		t.Clock.NudgeAt = 0
		t.emit(Nudge{Last: t.Clock.Nudges == maxNudges})
	}
	return nil
}

func (t *Turn) marchOnSchedule(due Instant) error {
	if t.Now > due.Add(grace) {
		due = t.Now.Add(min(putOff, t.Settings.Notice))
		if due > t.Now {
			t.Clock.MarchAt, t.Clock.RemindAt = due, 0
			t.emit(Delayed{})
			return nil
		}
	}
	if t.Tally().Silent && t.World.Party.WorstExhaustion() >= rules.HamperedSaves {
		t.pause(Pause{Why: Worn})
		return nil
	}
	t.Clock.LastMarch, t.Clock.CampAt = due, due
	if !t.BothStepsAtOnce() {
		t.Clock.CampAt = At(t.Schedule.NextCamp((due - 1).Time()))
	}
	if err := t.march(); err != nil {
		return err
	}
	if t.Phase() == Marching && t.reached(t.Clock.CampAt) {
		t.camp(onTime)
	}
	return nil
}

// BothStepsAtOnce reports whether the clock camps as soon as it has marched.
func (g *Game) BothStepsAtOnce() bool {
	return g.Schedule.Cron != "" || g.Schedule.March == g.Schedule.Camp
}

// wind sets the clock's times to suit the state that a turn has left.
func (t *Turn) wind() {
	clock := &t.Clock
	switch {
	case t.Phase() != Ballot || !t.running():
		clock.MarchAt, clock.RemindAt = 0, 0
	case clock.MarchAt == 0:
		clock.Opened, clock.Prompt = t.Now, false
		t.setMarch()
	}
	if t.Stamps.Scene != t.Was.Scene {
		clock.NudgeAt, clock.Nudges = 0, 0
	}
	switch {
	case !t.Phase().Holds() || t.Paused() || clock.Nudges >= maxNudges:
		clock.NudgeAt = 0
	case clock.NudgeAt == 0:
		clock.NudgeAt = t.Now.Add(aDay)
	}
}

// marchAfter is the first march hour after an instant that is not the second on one day.
func (c *Campaign) marchAfter(after Instant) Instant {
	at := c.Schedule.NextMarch(after.Time())
	if c.Schedule.Cron == "" && c.Clock.LastMarch != 0 && c.Schedule.SameDate(at, c.Clock.LastMarch.Time()) {
		at = c.Schedule.NextMarch(at)
	}
	return At(at)
}

// NextMarch is when the march is due or, if none is, the next hour at which one could be.
func (t *Turn) NextMarch() Instant {
	if t.Clock.MarchAt != 0 {
		return t.Clock.MarchAt
	}
	if t.UnderWay() {
		return t.marchAfter(max(t.Now, t.Clock.CampAt))
	}
	return t.marchAfter(t.Now)
}

// setMarch picks the first march hour that is still to come and gives the notice that is owed.
func (t *Turn) setMarch() {
	after := t.Now
	if !t.Clock.Prompt {
		after = max(after, t.Clock.Opened.Add(t.Settings.Notice)-1)
	}
	t.Clock.MarchAt = t.marchAfter(after)
	t.setReminder()
}

func (t *Turn) setReminder() {
	t.Clock.RemindAt = 0
	if at := t.Clock.MarchAt.Add(-t.Settings.Remind); t.Settings.Remind > 0 && at > t.Now {
		t.Clock.RemindAt = at
	}
}

// clockSlack is how far two hosts' clocks may differ before one of them counts as wrong.
const clockSlack = time.Hour

// SetInTheFuture reports whether the campaign's times were set by a host whose clock was ahead of now.
func (c *Campaign) SetInTheFuture(now Instant) bool {
	return max(c.Clock.Latest, c.Clock.Opened, c.Clock.LastMarch) > now.Add(clockSlack)
}

// followClockBack sets the campaign's times again if they were set in the future, as if that had been now.
func (c *Campaign) followClockBack(now Instant) {
	if !c.SetInTheFuture(now) {
		return
	}
	c.Clock = Clock{
		CampAt: At(c.Schedule.NextCamp(now.Time())), PostAt: now.Add(c.Settings.ReviewFor),
		LastMarch: min(c.Clock.LastMarch, now), Nudges: c.Clock.Nudges, ActiveDay: c.Clock.ActiveDay,
	}
	for i := range c.People {
		c.People[i].Seen = min(c.People[i].Seen, now)
	}
	if c.Claim != nil {
		c.Claim.At = min(c.Claim.At, now)
	}
}

// rewind gives the table its notice after an undo.
func (t *Turn) rewind(undone MarkKind) {
	t.Clock.MarchAt, t.Clock.PostAt = 0, t.Now.Add(t.Settings.ReviewFor)
	if undone == CampMark || t.Phase() == Marching && t.Clock.CampAt <= t.Now {
		t.Clock.CampAt = At(t.Schedule.NextCamp(max(t.Now, t.Now.Add(t.Settings.Notice)-1).Time()))
	}
}

// Reschedule changes the hours. It never brings a step due in the past.
func (t *Turn) Reschedule(schedule calendar.Schedule) error {
	if err := schedule.Validate(); err != nil {
		return Refuse("%v", err)
	}
	t.markChange()
	t.Schedule = schedule
	if t.Clock.MarchAt != 0 {
		t.setMarch()
	}
	if t.UnderWay() && (t.Clock.CampAt > t.Now || t.Phase() == Marching) {
		t.Clock.CampAt = At(schedule.NextCamp(t.Now.Time()))
	}
	t.emit(Rescheduled{})
	return nil
}

// Configure changes the settings.
func (t *Turn) Configure(settings Settings) {
	t.markChange()
	was := t.Settings
	t.Settings = settings
	if t.Clock.MarchAt != 0 && settings.Notice != was.Notice && !t.Clock.Prompt {
		t.setMarch()
	}
	if settings.Remind != was.Remind {
		t.setReminder()
	}
	if settings.ReviewFor != was.ReviewFor {
		t.Clock.PostAt = t.Now.Add(settings.ReviewFor)
	}
	t.emit(Configured{Was: was})
}
