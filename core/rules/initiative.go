package rules

import (
	"cmp"
	"slices"
)

// RollInitiative returns the rolls of everyone in play and of an encounter's monsters, the highest first.
// In a tie, characters go first.
func RollInitiative(r *Roller, party *Party, met *Encounter, ruleset *Ruleset) []Roll {
	first := len(r.Rolls)
	roll := func(check Check, surprised bool) {
		if surprised && ruleset.Edition == Edition2024 {
			check.hinder(Surprise)
		}
		r.Check(&check)
	}
	night := met.Time == AtNight
	for c := range party.InPlay {
		label := Label{Kind: InitiativeRoll, Who: c.ID, Night: night}
		roll(c.Check(label, Initiative, 0), slices.Contains(met.Surprised, c.ID))
	}
	label := Label{Kind: InitiativeRoll, Who: Monsters, Night: night}
	roll(Check{Label: label, Bonus: met.Senses.Initiative}, met.MonstersSurprised)
	order := r.Rolls[first:]
	slices.SortStableFunc(order, func(a, b Roll) int { return cmp.Compare(b.Total, a.Total) })
	return order
}
