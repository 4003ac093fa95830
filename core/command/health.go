package command

import (
	"fmt"
	"slices"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// points rolls an expression for hit points, and shows the working if there were dice.
func (c *call) points(expr dice.Expr) (total int, working string) {
	if expr.IsZero() {
		return 0, ""
	}
	result := c.turn.FreeRoller().Throw(expr)
	if len(result.Faces) > 0 {
		working = phrase.Clip(expr.String()+": "+expr.Show(result), 200)
	}
	return max(0, result.Total), working
}

// whoAndDice takes a character's name followed by an expression, either of which may have spaces.
func (c *call) whoAndDice() (rules.ID, dice.Expr) {
	a := &c.args
	for n := 1; n < len(a.words); n++ {
		rest := args{words: slices.Clone(a.words[n:])}
		if expr, err := dice.Parse(rest.text()); err == nil {
			who := c.character(a.take(0, n))
			a.text()
			return who.ID, expr
		}
	}
	who := c.character(a.first())
	if len(a.words) == 0 {
		a.fail("That needs a number or some dice.")
	}
	return who.ID, a.dice(a.text())
}

func fall(c *call) error {
	liquid := c.args.yes("liquid")
	feet := c.args.feet()
	who := c.character(c.args.text())
	points, working := c.points(rules.FallDice(feet))
	if liquid && points > 0 {
		c.require(who.Edition == rules.Edition2024, "count a fall into liquid like any other")
		skill := rules.Athletics
		if who.Bonus(rules.Acrobatics) > who.Bonus(skill) {
			skill = rules.Acrobatics
		}
		roll, outcome := c.check(who, skill, rules.SplashDC), "does not halve it"
		if roll.Success {
			points, outcome = points/2, "halves it"
		}
		working += fmt.Sprintf("; %s %d against %d %s", skill.Phrase(), roll.Total, roll.DC, outcome)
	}
	return c.apply(&journey.Damage{Who: who.ID, Points: points, Working: working, Feet: feet})
}

func damage(c *call) error {
	critical := c.args.yes("crit")
	who, expr := c.whoAndDice()
	points, working := c.points(expr)
	return c.apply(&journey.Damage{Who: who, Points: points, Working: working, Critical: critical})
}

func heal(c *call) error {
	who, expr := c.whoAndDice()
	points, working := c.points(expr)
	return c.apply(&journey.Heal{Who: who, Points: points, Working: working})
}

func raise(c *call) error { return c.apply(&journey.Raise{Who: c.character(c.args.text()).ID}) }

func breath(c *call) error {
	rounds, air := c.args.number("rounds", 0, 10_000, 0), c.args.yes("air")
	return c.apply(&journey.Suffocate{Who: c.character(c.args.text()).ID, Rounds: rounds, Air: air})
}
