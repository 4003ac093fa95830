package journey

import (
	"fmt"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// living returns a character who is still with the party, and alive.
func (w *World) living(who rules.ID) (*rules.Character, error) {
	c, err := w.member(who)
	if err == nil && c.Dead {
		return nil, refusal.About(who, "{name} is dead.")
	}
	return c, err
}

// healable returns a living character who has air.
func (w *World) healable(who rules.ID) (*rules.Character, error) {
	c, err := w.living(who)
	if err == nil && c.Suffocating() {
		return nil, cannotBreathe(who)
	}
	return c, err
}

func cannotBreathe(who rules.ID) error {
	return refusal.About(who, "{name} cannot be healed until they can breathe.").Try(action.Party)
}

// Damage hurts a character.
type Damage struct {
	Who      rules.ID `json:"who"`
	Points   int      `json:"points"`
	Critical bool     `json:"critical,omitzero"`
	// Working shows the dice, and Feet is the height if it was a fall.
	Working string `json:"working,omitzero"`
	Feet    int    `json:"feet,omitzero"`
}

var damageKind = register[Damage]("damage")

func (*Damage) kind() changeKind { return damageKind }

func (d *Damage) Apply(w *World) error {
	c, err := w.living(d.Who)
	if err == nil {
		c.Hurt(d.Points, d.Critical)
	}
	return err
}

func (d *Damage) Describe(n Narrator) string {
	damage := "damage"
	switch {
	case d.Critical:
		damage = "critical damage"
	case d.Feet > 0:
		damage = "damage from a fall of " + phrase.Feet(d.Feet)
	}
	return phrase.Bracketed(fmt.Sprintf("dealt %s %d %s", n.NameOf(d.Who), d.Points, damage), d.Working)
}

func (d *Damage) Result(n Narrator) string { return n.health(d.Who) }

// Heal restores hit points.
type Heal struct {
	Who     rules.ID `json:"who"`
	Points  int      `json:"points"`
	Working string   `json:"working,omitzero"`
}

var healKind = register[Heal]("heal")

func (*Heal) kind() changeKind { return healKind }

func (h *Heal) Apply(w *World) error {
	c, err := w.healable(h.Who)
	if err == nil {
		c.Heal(h.Points)
	}
	return err
}

func (h *Heal) Describe(n Narrator) string {
	return phrase.Bracketed(fmt.Sprintf("healed %s by %d", n.NameOf(h.Who), h.Points), h.Working)
}

func (h *Heal) Result(n Narrator) string { return n.health(h.Who) }

// Raise brings a character back from the dead.
type Raise struct {
	Who rules.ID `json:"who"`
}

var raiseKind = register[Raise]("raise")

func (*Raise) kind() changeKind { return raiseKind }

func (r *Raise) Apply(w *World) error {
	c, err := w.member(r.Who)
	if err != nil {
		return err
	}
	if !c.Dead {
		return refusal.About(r.Who, "{name} is not dead.")
	}
	c.Raise()
	return nil
}

func (r *Raise) Describe(n Narrator) string { return "raised " + n.NameOf(r.Who) + " from the dead" }

func (r *Raise) Result(n Narrator) string { return n.health(r.Who) }

// Suffocate passes rounds without air and then, perhaps, gives some.
type Suffocate struct {
	Who    rules.ID `json:"who"`
	Rounds int      `json:"rounds,omitzero"`
	Air    bool     `json:"air,omitzero"`
}

var suffocateKind = register[Suffocate]("suffocate")

func (*Suffocate) kind() changeKind { return suffocateKind }

func (s *Suffocate) Apply(w *World) error {
	c, err := w.living(s.Who)
	if err != nil {
		return err
	}
	c.GoWithoutAir(s.Rounds)
	if s.Air {
		c.Breathe()
	}
	return nil
}

func (s *Suffocate) Describe(n Narrator) string {
	switch {
	case s.Rounds > 0:
		return "counted " + phrase.Count(s.Rounds, "round") + " without air for " + n.NameOf(s.Who)
	case s.Air:
		return "gave air to " + n.NameOf(s.Who)
	}
	return "is counting breath for " + n.NameOf(s.Who)
}

func (s *Suffocate) Result(n Narrator) string {
	name, c := n.NameOf(s.Who), n.World.Party.Member(s.Who)
	switch held := c.BreathRounds() - c.Airless; {
	case c.Dead || c.Suffocating():
		return n.health(s.Who)
	case s.Air:
		return "They can breathe again. " + n.health(s.Who)
	case c.Edition == rules.Edition2024 && held > 0:
		return fmt.Sprintf("%s has breath for %s (%d seconds). Each round after that is a level of exhaustion.",
			name, phrase.Count(held, "round"), 6*held)
	case c.Edition == rules.Edition2024:
		return fmt.Sprintf("%s is out of breath, at exhaustion %d. Each further round is another level.",
			name, c.Exhaustion)
	case held > 0:
		return fmt.Sprintf("%s has breath for %s (%d seconds), and then lasts %s more.",
			name, phrase.Count(held, "round"), 6*held, phrase.Count(c.ChokingRounds(), "round"))
	}
	return fmt.Sprintf("%s is out of breath, and drops to 0 hit points in %s.", name,
		phrase.Count(c.AirLeft(), "round"))
}
