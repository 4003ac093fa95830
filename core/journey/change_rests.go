package journey

import (
	"fmt"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// ShortRest spends hit dice that have been rolled.
type ShortRest struct {
	Who   rules.ID `json:"who"`
	Faces []int    `json:"faces,omitempty"`
}

var shortRestKind = register[ShortRest]("short-rest")

func (*ShortRest) kind() changeKind { return shortRestKind }

func (s *ShortRest) Apply(w *World) error {
	c, err := w.healable(s.Who)
	if err != nil {
		return err
	}
	if c.Edition == rules.Edition2024 && c.HP == 0 {
		return refusal.About(c.ID, "{name} needs at least 1 hit point to take a short rest.").Try(action.Party)
	}
	if len(s.Faces) > c.DiceLeft() {
		return refusal.About(c.ID, "{name} cannot spend that many hit dice: %d left, %d asked for.",
			c.DiceLeft(), len(s.Faces)).Try(action.ShortRest(0))
	}
	c.SpendHitDice(s.Faces)
	return nil
}

func hitDice(n int) string { return phrase.Measure(float64(n), "hit die", "hit dice") }

func (s *ShortRest) Describe(n Narrator) string {
	if len(s.Faces) == 0 {
		return fmt.Sprintf("had %s take a short rest", n.NameOf(s.Who))
	}
	return fmt.Sprintf("had %s take a short rest, spending %s %s",
		n.NameOf(s.Who), hitDice(len(s.Faces)), phrase.Faces(s.Faces))
}

func (s *ShortRest) Result(n Narrator) string {
	c := n.World.Party.Member(s.Who)
	return phrase.Join(" ", n.health(s.Who), hitDice(c.DiceLeft())+" left.", n.SlotsReminder(c))
}

// SlotsReminder says that a character recovers spell slots on a short rest, if they do.
func (n Narrator) SlotsReminder(c *rules.Character) string {
	if !c.Slots {
		return ""
	}
	return n.NameOf(c.ID) + " recovers spell slots on a short rest."
}

// LogDowntime notes hours of rest spent on something.
type LogDowntime struct {
	Who   rules.ID     `json:"who"`
	Hours rules.Amount `json:"hours"`
	Text  string       `json:"text"`
}

var logDowntimeKind = register[LogDowntime]("log-downtime")

func (*LogDowntime) kind() changeKind { return logDowntimeKind }

func (l *LogDowntime) Apply(w *World) error {
	c, err := w.living(l.Who)
	if err != nil {
		return err
	}
	left := min(rules.ShortRestDowntime, rules.ShortRestDowntime+rules.LongRestDowntime-c.Downtime)
	if l.Hours > left {
		return refusal.About(c.ID, "{name} cannot log that long. "+
			"A short rest gives up to 7 hours and the night's rest 1 more, which leaves %v for now.", left.Float())
	}
	c.Downtime += l.Hours
	return nil
}

func (l *LogDowntime) Describe(n Narrator) string {
	return fmt.Sprintf("logged %s of downtime for %s: %s", phrase.Count(l.Hours.Float(), "hour"), n.NameOf(l.Who),
		l.Text)
}

// BreakRest breaks the coming long rest, or has it started over.
type BreakRest struct {
	Broken bool `json:"broken,omitzero"`
}

var breakRestKind = register[BreakRest]("break-rest")

func (*BreakRest) kind() changeKind { return breakRestKind }

func (b *BreakRest) Apply(w *World) error {
	w.RestBroken = b.Broken
	return nil
}

func (*BreakRest) Describe(Narrator) string { return "broke the long rest" }
