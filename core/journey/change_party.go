package journey

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// Enlist adds a character to the party.
type Enlist struct {
	Character rules.Character `json:"character"`
}

var enlistKind = register[Enlist]("enlist")

func (*Enlist) kind() changeKind { return enlistKind }

func (e *Enlist) Apply(w *World) error {
	if len(w.Party.Members) >= MaxCharacters {
		return refusal.New("A campaign holds at most %d characters.", MaxCharacters)
	}
	at, present := slices.BinarySearchFunc(w.Party.Members, e.Character.ID, func(c rules.Character, id rules.ID) int {
		return cmp.Compare(c.ID, id)
	})
	if !present {
		w.Party.Members = slices.Insert(w.Party.Members, at, e.Character)
	}
	return nil
}

func (e *Enlist) Describe(n Narrator) string { return "added " + n.NameOf(e.Character.ID) }

// Dismiss takes a character out of the party.
type Dismiss struct {
	Who rules.ID `json:"who"`
}

var dismissKind = register[Dismiss]("dismiss")

func (*Dismiss) kind() changeKind { return dismissKind }

func (d *Dismiss) Apply(w *World) error {
	w.Party.Members = slices.DeleteFunc(w.Party.Members, func(c rules.Character) bool { return c.ID == d.Who })
	w.Party.Bonuses = slices.DeleteFunc(w.Party.Bonuses, func(b rules.Bonus) bool { return b.Who == d.Who })
	return nil
}

func (d *Dismiss) Describe(n Narrator) string { return "took " + n.NameOf(d.Who) + " out of the party" }

// Bench has a character sit out, or come back.
type Bench struct {
	Who  rules.ID `json:"who"`
	Back bool     `json:"back,omitzero"`
}

var benchKind = register[Bench]("bench")

func (*Bench) kind() changeKind { return benchKind }

func (b *Bench) Apply(w *World) error {
	c, err := w.member(b.Who)
	if err == nil {
		c.Benched = !b.Back
	}
	return err
}

func (b *Bench) Describe(n Narrator) string {
	if b.Back {
		return "brought back " + n.NameOf(b.Who)
	}
	return "benched " + n.NameOf(b.Who)
}

// SetStandingOrders changes some of the party's standing orders.
type SetStandingOrders struct {
	// Which are the orders named, and To those of them that now hold.
	Which rules.Set[rules.StandingOrder] `json:"which"`
	To    rules.Set[rules.StandingOrder] `json:"to,omitzero"`
}

var setStandingOrdersKind = register[SetStandingOrders]("set-standing-orders")

func (*SetStandingOrders) kind() changeKind { return setStandingOrdersKind }

func (s *SetStandingOrders) Apply(w *World) error {
	w.Party.StandingOrders = w.Party.StandingOrders&^s.Which | s.To&s.Which
	return nil
}

func (*SetStandingOrders) Describe(Narrator) string { return "changed the standing orders" }

func (*SetStandingOrders) Result(n Narrator) string {
	return "They are now: " + phrase.StandingOrders(n.Ruleset, n.World.Party.StandingOrders) + "."
}

// SetTravel changes how the party gets about.
type SetTravel struct {
	Travel rules.Travel `json:"travel"`
}

var setTravelKind = register[SetTravel]("set-travel")

func (*SetTravel) kind() changeKind { return setTravelKind }

func (s *SetTravel) Apply(w *World) error {
	w.Party.Travel = s.Travel
	return nil
}

func (s *SetTravel) Describe(Narrator) string {
	return "set how the party travels: " + phrase.Travel(s.Travel)
}
