package rules

import "github.com/daymarch/daymarch/core/dice"

var guidance = &Bonus{Dice: dice.MustParse("1d4")}

// PrepareSceneCheck adds to a character's own check all that the party brings to a scene. The pace brings nothing.
// Anyone's guidance helps with a check, but not with a save.
func (p *Party) PrepareSceneCheck(r *Ruleset, c *Character, check *Check, save bool) {
	check.Inspired = c.Inspired
	p.applyBonuses(c, check)
	for helper := range p.InPlay {
		if !save && r.acting(helper)&guiders != 0 {
			check.Extra = append(check.Extra, guidance)
			return
		}
	}
}

// CheckBy rolls a check whose label need not say who makes it. It also reports whether inspiration was spent.
func (r *Roller) CheckBy(c *Check, by ID) (success, spent bool) {
	result := r.check(c, by)
	return result.success, result.inspired
}

// GroupSucceeds reports whether enough of a group have succeeded, which is half.
func GroupSucceeds(successes, size int) bool { return 2*successes >= size }

// GroupChance is the exact probability that a group succeeds, when each makes one of some checks.
func GroupChance(checks []Check) (chance float64) {
	exactly := make([]float64, len(checks)+1)
	exactly[0] = 1
	for i := range checks {
		p := checks[i].Chance()
		for n := i + 1; n > 0; n-- {
			exactly[n] = exactly[n]*(1-p) + exactly[n-1]*p
		}
		exactly[0] *= 1 - p
	}
	for n, p := range exactly {
		if GroupSucceeds(n, len(checks)) {
			chance += p
		}
	}
	return min(chance, 1)
}
