package command

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

func fed(c *call) error {
	if c.args.lastIs("off") {
		return c.apply(&journey.EndBonus{Who: c.target(c.args.text()), Fed: true})
	}
	days := c.args.days()
	return c.apply(&journey.AddBonus{Bonus: rules.Bonus{Who: c.target(c.args.text()), Days: days, Fed: true}})
}

func bonus(c *call) error {
	a := &c.args
	if a.lastIs("off") {
		return endBonus(c)
	}
	days := a.days()
	if len(a.words) < 3 {
		return refusal.New("That needs a name or party, a kind of roll, and the bonus.")
	}
	b := a.bonusEffect(names.Fold(a.last()))
	b.Days, b.Roll = days, c.bonusRoll(a.last())
	b.Who = c.target(a.text())
	if b.Mode != rules.Plain && !b.Roll.IsCheck() {
		a.fail("Only a d20 can have advantage or disadvantage.")
	}
	if b.Roll == rules.SurpriseRoll && !b.Dice.IsZero() {
		c.require(!c.game.Ruleset.StealthSurprise, "use passive Perception against surprise, which takes no dice")
	}
	return c.apply(&journey.AddBonus{Bonus: b})
}

// endBonus ends someone's bonuses on one kind of roll or, if none is named, on every kind.
func endBonus(c *call) error {
	a, end := &c.args, &journey.EndBonus{AnyRoll: true}
	kinds := rules.Names(rules.Values[rules.RollKind]())
	if i := a.indexOf(func(text string) bool { return slices.Contains(kinds, names.Fold(text)) }); i > 0 {
		end.Roll, end.AnyRoll = c.bonusRoll(a.words[i].text), false
		a.words = a.words[:i]
	}
	end.Who = c.target(a.text())
	return c.apply(end)
}

// bonusRoll reads the kind of roll that a bonus is for. Every ruleset takes one on surprise:
// where there is no such roll, it goes to passive Perception.
func (c *call) bonusRoll(text string) rules.RollKind {
	if names.Same(text, rules.SurpriseRoll.String()) {
		return rules.SurpriseRoll
	}
	kind := c.rollKind(text)
	if !kind.TakesBonus() {
		c.args.fail("A bonus goes on a roll that a character makes, which %s is not.", kind)
	}
	return kind
}

// bonusEffect reads a number, some dice, advantage or disadvantage.
func (a *args) bonusEffect(text string) (b rules.Bonus) {
	if !strings.ContainsAny(text, "0123456789") {
		return rules.Bonus{Mode: choose(a, text, "bonus", rules.Advantage, rules.Disadvantage)}
	}
	if !b.SetEffect(text) {
		a.fail("A bonus is a whole number from -%[1]d to %[1]d, or up to %[2]d plain dice that come to at most %[1]d.",
			rules.MaxBonus, rules.MaxBonusDice)
	}
	return b
}
