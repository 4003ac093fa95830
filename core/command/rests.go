package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

func shortRest(c *call) error {
	if c.args.empty() {
		return refusal.New("Do you mean to vote for a Rest day, or to take a short rest now?").Try(action.ShortRest(1)).
			Offer("Vote Rest", action.Vote(rules.OrdersAt(rules.Rest))).Offer("Short rest", action.ShortRest(0))
	}
	faces := make([]int, c.args.number("dice", 0, 1000, 0))
	who := c.active(c.args.text())
	for i := range faces {
		faces[i] = c.turn.FreeRoller().Die(who.HitDie)
	}
	return c.apply(&journey.ShortRest{Who: who.ID, Faces: faces})
}

func downtime(c *call) error {
	const needs = "That needs the hours spent, and what they were spent on."
	a := &c.args
	at := a.indexOf(func(text string) bool { return quantity.MatchString(strings.TrimSuffix(text, "h")) })
	if at < 0 {
		return refusal.New(needs)
	}
	log := &journey.LogDowntime{Who: c.active(a.take(0, at)).ID}
	log.Hours = a.amount(strings.TrimSuffix(a.first(), "h"), "hours")
	log.Text = a.prose()
	if log.Text == "" || log.Hours == 0 {
		a.fail(needs)
	}
	return c.apply(log)
}

func interrupt(c *call) error {
	var after rules.Amount
	if text, given := c.args.option("after"); given {
		hours := strings.TrimSuffix(names.Fold(text), "h")
		after = rules.Amount(c.args.parts(hours, "after", int64(rules.One), int64(rules.FullDay*rules.One)))
	}
	restart := c.args.yes("restart")
	return c.do(func() error { return c.turn.Interrupt(restart, after) })
}
