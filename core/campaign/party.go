package campaign

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// Enlist adds a character to the party.
type Enlist struct {
	Character rules.Character `json:"character"`
}

func (e *Enlist) apply(w *World) *Refusal {
	if len(w.Party.Members) >= MaxCharacters {
		return Refuse("A campaign holds at most %d characters.", MaxCharacters)
	}
	at, present := slices.BinarySearchFunc(w.Party.Members, e.Character.ID, func(c rules.Character, id rules.ID) int {
		return cmp.Compare(c.ID, id)
	})
	if !present {
		w.Party.Members = slices.Insert(w.Party.Members, at, e.Character)
	}
	return nil
}

// Dismiss takes a character out of the party for good.
type Dismiss struct {
	Who rules.ID `json:"who"`
}

func (d *Dismiss) apply(w *World) *Refusal {
	w.Party.Members = slices.DeleteFunc(w.Party.Members, func(c rules.Character) bool { return c.ID == d.Who })
	w.Party.Boons = slices.DeleteFunc(w.Party.Boons, func(b rules.Boon) bool { return b.Who == d.Who })
	return nil
}

// Bench has a character sit out, or come back.
type Bench struct {
	Who  rules.ID `json:"who"`
	Back bool     `json:"back,omitempty"`
}

func (b *Bench) apply(w *World) *Refusal {
	c := w.Party.Member(b.Who)
	if c == nil {
		return gone(b.Who)
	}
	c.Benched = !b.Back
	return nil
}

// SetHabits changes some of the party's standing orders.
type SetHabits struct {
	// Which are the habits named, and To those of them that now hold.
	Which rules.Set[rules.Habit] `json:"which"`
	To    rules.Set[rules.Habit] `json:"to,omitempty"`
}

func (s *SetHabits) apply(w *World) *Refusal {
	w.Party.Habits = w.Party.Habits&^s.Which | s.To&s.Which
	return nil
}

// Delivery sets or adjusts one of the stores.
type Delivery struct {
	Op     Op           `json:"op,omitempty"`
	Amount rules.Amount `json:"amount"`
}

func (d *Delivery) to(store rules.Amount, what string) (rules.Amount, *Refusal) {
	if d == nil {
		return store, nil
	}
	total := d.Amount
	if d.Op == Adjust {
		total += store
	}
	switch {
	case total < 0:
		return 0, Refuse("The party has only %v of %s, and the stores cannot go below nothing.", store.Float(), what).Try("gm supplies " + what + "=0")
	case total > MaxStores:
		return 0, Refuse("The stores hold at most %d of %s.", MaxStores/rules.One, what)
	}
	return total, nil
}

// Supply changes the stores.
type Supply struct {
	Food  *Delivery `json:"food,omitempty"`
	Water *Delivery `json:"water,omitempty"`
}

func (s *Supply) apply(w *World) *Refusal {
	food, refusal := s.Food.to(w.Party.Food, "food")
	if refusal != nil {
		return refusal
	}
	water, refusal := s.Water.to(w.Party.Water, "water")
	if refusal == nil {
		w.Party.Food, w.Party.Water = food, water
	}
	return refusal
}

// SetTravel changes how the party gets about.
type SetTravel struct {
	Travel rules.Travel `json:"travel"`
}

func (s *SetTravel) apply(w *World) *Refusal {
	w.Party.Travel = s.Travel
	return nil
}

// Grant gives a boon, in place of one of the same sort.
type Grant struct {
	Boon rules.Boon `json:"boon"`
}

func (g *Grant) apply(w *World) *Refusal {
	if len(w.Party.Boons) >= MaxBoons {
		return Refuse("At most %d bonuses can be in force at once.", MaxBoons)
	}
	b := g.Boon
	w.Party.Boons = append(slices.DeleteFunc(w.Party.Boons, func(old rules.Boon) bool {
		return old.Who == b.Who && old.Fed == b.Fed && old.Roll == b.Roll &&
			(old.Mode == rules.Plain) == (b.Mode == rules.Plain) && old.Dice.IsZero() == b.Dice.IsZero()
	}), b)
	return nil
}

// Revoke ends someone's boons on one kind of roll or any, or their being fed. For the party, it ends everyone's.
type Revoke struct {
	Who     rules.ID       `json:"who,omitempty"`
	Fed     bool           `json:"fed,omitempty"`
	Roll    rules.RollKind `json:"roll,omitempty"`
	AnyRoll bool           `json:"any_roll,omitempty"`
}

func (r *Revoke) apply(w *World) *Refusal {
	meant := func(b rules.Boon) bool {
		return (r.Who == rules.Everyone || b.Who == r.Who) && b.Fed == r.Fed && (r.AnyRoll || b.Roll == r.Roll)
	}
	if !slices.ContainsFunc(w.Party.Boons, meant) {
		return Refuse("Nothing of that kind is in force for them.").Try("party")
	}
	w.Party.Boons = slices.DeleteFunc(w.Party.Boons, meant)
	return nil
}
