package journey

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// CheckRuling refuses a ruling that does not suit its roll. The roll is nil if it is yet to be made.
func CheckRuling(ruling rules.Ruling, roll *rules.Roll, ruleset *rules.Ruleset) error {
	kind := ruling.Label.Kind
	switch {
	case roll != nil && len(roll.Faces) == 0 && ruling.Verdict == rules.AsRolled:
		return refusal.New("That check was settled without a roll, so it has no die to change. " +
			"Rule it a success or a failure.")
	case ruling.Verdict != rules.AsRolled && !kind.HasVerdict():
		return refusal.New("That roll neither succeeds nor fails. Give a number, or reroll.")
	}
	low, high := faceRange(kind, roll, ruleset)
	if face := ruling.Face; face != nil && (*face < low || *face > high) {
		return refusal.New("Those dice show %d to %d, so they cannot show %d.", low, high, *face)
	}
	return nil
}

func faceRange(kind rules.RollKind, roll *rules.Roll, ruleset *rules.Ruleset) (low, high int) {
	if roll != nil {
		if expr, err := dice.Parse(roll.Dice); err == nil {
			return expr.Min(), expr.Max()
		}
	}
	switch {
	case kind.IsCheck():
		return 1, 20
	case kind.Info().MeetsSomething:
		return 1, ruleset.EncounterDie()
	case kind.Info().AnyDice:
		return 0, 1_000_000
	}
	return 1, cmp.Or(kind.Info().Sides, 6)
}

// WithRuling adds a ruling to some others, on top of any earlier one on the same roll.
func WithRuling(rulings []rules.Ruling, next rules.Ruling) []rules.Ruling {
	for i, earlier := range rulings {
		if earlier.Label == next.Label {
			rulings[i] = earlier.Then(next)
			return rulings
		}
	}
	return append(rulings, next)
}

// Rule adds a ruling on one of the record's rolls. It takes effect when the day is played again.
func (r *Record) Rule(in Inputs, ruling rules.Ruling) {
	r.Rulings = WithRuling(r.Rulings, ruling)
	label := ruling.Label
	if label.Kind != rules.TableRoll || label.Nth > 0 {
		return
	}
	if drawn := r.drawn(label.Night); r.roller(in, nil).Sum(label, (*drawn).Dice) != r.Day.Roll(label).Total {
		// Another row is drawn. Rulings on the dice in the old row's text do not apply to it.
		*drawn = nil
		r.Rulings = slices.DeleteFunc(r.Rulings, func(old rules.Ruling) bool {
			return old.Label.Kind == rules.TableRoll && old.Label.Nth > 0 && old.Label.Night == label.Night
		})
	}
}
