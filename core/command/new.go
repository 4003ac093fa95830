package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func newCampaign(c *call) error {
	a := &c.args
	var ruleset *rules.Ruleset
	if text, given := a.option("rules"); given {
		ruleset = choose(a, text, "ruleset", rules.Rulesets...)
	}
	zone, name := a.zone(c.game.Schedule.Zone), a.name()
	if name == "" && c.request.tapped() {
		name = "Journey of " + c.turn.Now.Time().Format("2 January")
	} else if name == "" {
		a.refuse(offerRulesets())
	}
	c.turn.SetFounder(c.sender())
	c.turn.Found(name, ruleset, zone)
	return c.tell(view.Founded)
}

func offerRulesets() *refusal.Error {
	lines := []string{"Which rules shall the party travel by?"}
	for _, ruleset := range rules.Rulesets {
		lines = append(lines, ruleset.Label+" suits "+ruleset.Suits+".")
	}
	refused := refusal.New("%s\nOr give the campaign a name and a time zone as well.", strings.Join(lines, "\n"))
	for _, ruleset := range rules.Rulesets {
		refused = refused.Offer(ruleset.Label, action.Line("new rules="+ruleset.Name))
	}
	return refused.Try(action.NewExample(rules.Rulesets[0]))
}
