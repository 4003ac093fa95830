package campaign

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// PauseReason is why the clock is paused.
type PauseReason uint8

// The reasons.
const (
	Running PauseReason = iota
	PausedByGM
	// Silence means that nobody has typed or tapped for as many days as the idle setting allows.
	Silence
	// Exhaustion means that a march fell due with no votes while someone was badly exhausted.
	Exhaustion
	ChatGone
	Imported
)

func (r PauseReason) String() string {
	return rules.EnumName(r, "running", "gm", "silence", "exhaustion", "chat-gone", "imported")
}

// endsWithAVote reports whether any player can set the clock going again.
func (r PauseReason) endsWithAVote() bool { return r == Silence || r == Exhaustion }

// Pause is a stopped clock, and when it will start by itself, if ever.
type Pause struct {
	Why   PauseReason `json:"why,omitzero"`
	Until Instant     `json:"until,omitzero"`
}

// Paused reports whether the clock is paused.
func (g *Game) Paused() bool { return g.Pause.Why != Running }

func (g *Game) running() bool { return !g.Paused() && g.World.Party.Size() > 0 }

// PauseUntil pauses the clock for a GM. If until is zero, it stays paused until a GM resumes it.
func (t *Turn) PauseUntil(until Instant) error {
	if until != 0 && until <= t.Now {
		return refusal.New("That time has already passed.").Try(action.PauseExample)
	}
	t.checkpointCommand(ClockEntry)
	t.pause(Pause{Why: PausedByGM, Until: until})
	return nil
}

// Resume sets a paused clock going.
func (t *Turn) Resume() error {
	if !t.game.Paused() {
		return refusal.New("The clock is not paused.").Try(action.Status)
	}
	t.checkpointCommand(ClockEntry)
	return t.resume()
}

// LoseChat pauses a campaign whose chat can no longer be reached. It keeps a pause that only a GM can end.
// A party that has not set off has no clock to pause.
func (t *Turn) LoseChat() {
	if g := t.game; t.Campaign.Founded() && g.Phase() != Idle &&
		(!g.Paused() || g.Pause.Until != 0 || g.Pause.Why.endsWithAVote()) {
		t.pause(Pause{Why: ChatGone})
	}
}

func (t *Turn) pause(pause Pause) {
	t.game.Pause = pause
	t.emit(Listener.Paused)
}

func (t *Turn) resume() error {
	was := t.game.Pause.Why
	t.game.Pause, t.Campaign.Clock.ActiveDay = Pause{}, t.game.DayNumber()
	if !was.endsWithAVote() {
		t.repostBallot()
	}
	t.emit(Listener.Resumed)
	return t.campIfOverdue()
}

// endExhaustionPause resumes a clock that was waiting for someone to decide whether an exhausted party marches.
func (t *Turn) endExhaustionPause() error {
	if t.game.Pause.Why == Exhaustion {
		return t.resume()
	}
	return nil
}

func (t *Turn) pauseIfIdle() {
	g, limit := t.game, setting.IdleDays.In(&t.game.Settings)
	if limit > 0 && g.DayNumber()-t.Campaign.Clock.ActiveDay >= limit && g.Phase() == Voting && g.running() {
		t.pause(Pause{Why: Silence})
	}
}
