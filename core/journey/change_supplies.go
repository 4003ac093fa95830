package journey

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// StoreEdit sets or adjusts one of the stores.
type StoreEdit struct {
	Op     Op           `json:"op,omitzero"`
	Amount rules.Amount `json:"amount"`
}

// applyTo returns what a store holds after the edit. A nil edit leaves it as it is.
func (e *StoreEdit) applyTo(held rules.Amount, store action.Store) (rules.Amount, error) {
	if e == nil {
		return held, nil
	}
	total := e.Amount
	if e.Op == Adjust {
		total += held
	}
	switch {
	case total < 0:
		return 0, refusal.New("The party has only %v of %s, and the stores cannot go below nothing.", held.Float(),
			store).
			Try(action.EmptyStore(store))
	case total > MaxStores:
		return 0, refusal.New("The stores hold at most %d of %s.", MaxStores/rules.One, store)
	}
	return total, nil
}

// SetStores changes the party's food or water.
type SetStores struct {
	Food  *StoreEdit `json:"food,omitzero"`
	Water *StoreEdit `json:"water,omitzero"`
}

var setStoresKind = register[SetStores]("set-stores")

func (*SetStores) kind() changeKind { return setStoresKind }

func (s *SetStores) Apply(w *World) error {
	food, foodErr := s.Food.applyTo(w.Party.Food, action.Food)
	water, waterErr := s.Water.applyTo(w.Party.Water, action.Water)
	if err := cmp.Or(foodErr, waterErr); err != nil {
		return err
	}
	w.Party.Food, w.Party.Water = food, water
	return nil
}

func (*SetStores) Describe(Narrator) string { return "changed the stores" }

func (*SetStores) Result(n Narrator) string {
	return "The party has " + phrase.Stores(n.Ruleset, n.World.Party.Food, n.World.Party.Water) + "."
}

// AddBonus gives a bonus, in place of one of the same sort.
type AddBonus struct {
	Bonus rules.Bonus `json:"bonus"`
}

var addBonusKind = register[AddBonus]("add-bonus")

func (*AddBonus) kind() changeKind { return addBonusKind }

func (a *AddBonus) Apply(w *World) error {
	if len(w.Party.Bonuses) >= MaxBonuses {
		return refusal.New("At most %d bonuses can be in force at once.", MaxBonuses)
	}
	b := a.Bonus
	others := slices.DeleteFunc(w.Party.Bonuses, func(old rules.Bonus) bool {
		return old.Who == b.Who && old.Fed == b.Fed && old.Roll == b.Roll &&
			(old.Mode == rules.Plain) == (b.Mode == rules.Plain) && old.Dice.IsZero() == b.Dice.IsZero()
	})
	w.Party.Bonuses = slices.Concat(others, []rules.Bonus{b})
	return nil
}

func (a *AddBonus) Describe(n Narrator) string {
	return "gave " + n.Target(a.Bonus.Who) + " " + phrase.Bonus(a.Bonus)
}

// EndBonus ends someone's bonuses on one kind of roll or on any, or their being fed.
// For the party, it ends everyone's.
type EndBonus struct {
	Who     rules.ID       `json:"who,omitzero"`
	Fed     bool           `json:"fed,omitzero"`
	Roll    rules.RollKind `json:"roll,omitzero"`
	AnyRoll bool           `json:"any_roll,omitzero"`
}

var endBonusKind = register[EndBonus]("end-bonus")

func (*EndBonus) kind() changeKind { return endBonusKind }

func (e *EndBonus) Apply(w *World) error {
	meant := func(b rules.Bonus) bool {
		return (e.Who == rules.Everyone || b.Who == e.Who) && b.Fed == e.Fed && (e.AnyRoll || b.Roll == e.Roll)
	}
	if !slices.ContainsFunc(w.Party.Bonuses, meant) {
		return refusal.New("Nothing of that kind is in force for them.").Try(action.Party)
	}
	w.Party.Bonuses = slices.DeleteFunc(w.Party.Bonuses, meant)
	return nil
}

func (e *EndBonus) Describe(n Narrator) string {
	switch {
	case e.Fed:
		return "ended the food and water provided for " + n.Target(e.Who)
	case e.AnyRoll:
		return "ended every bonus for " + n.Target(e.Who)
	}
	return "ended the bonus on " + e.Roll.String() + " rolls for " + n.Target(e.Who)
}
