package command

import (
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func houseDetails() string {
	var examples phrase.List
	for _, rule := range rules.HouseRules {
		examples.Add(rule.Key + "=" + rule.Example)
	}
	return "House rules, by example: " + strings.Join(examples, " ") + "."
}

// spacedList matches a space that people type inside a list of numbers, as in "speed=6, 12, 18" or "checks=2 + 1".
var spacedList = regexp.MustCompile(` *([,+/]) *(\d)`)

func house(c *call) error {
	c.args = parseArgs(spacedList.ReplaceAllString(c.request.rest, "$1$2"))
	if c.args.empty() {
		return c.show(view.HouseRules)
	}
	changed := c.game.Ruleset.House
	if c.args.keyword("reset") {
		changed = c.game.Ruleset.Base().House
	}
	for _, rule := range rules.HouseRules {
		if text, given := c.args.option(rule.Key); given {
			c.setHouseRule(&changed, rule, strings.TrimPrefix(names.Fold(text), "+"))
		}
	}
	return c.do(func() error {
		c.turn.SetHouse(changed)
		return nil
	})
}

func (c *call) setHouseRule(house *rules.House, rule rules.HouseRule, value string) {
	switch ruleset := c.game.Ruleset; {
	case rule.NeedsStores && !ruleset.SharedStores:
		c.args.refuse(refusal.New("The %s rules have no use for %s=: they count no water, and foragers store nothing.",
			ruleset, rule.Key).Try(action.House))
	case !rule.Set(house, value):
		c.args.refuse(refusal.New("%s takes %s, not %s.", rule.Key, rule.Takes, phrase.Quote(value)).
			Try(action.SetHouse(rule.Key, rule.Example)))
	}
}
