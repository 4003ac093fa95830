package campaign

import (
	"cmp"

	"github.com/daymarch/daymarch/core/journey"
)

//revive:disable:exported The methods are those of Question.

// RouteQuestion asks which of the routes on offer the party takes.
type RouteQuestion struct{}

func (RouteQuestion) Name() string { return "route" }

func (RouteQuestion) Choices(c *Campaign, forGM bool) []Choice {
	var choices []Choice
	for _, route := range c.Game.World.RoutesThatAre(journey.Offered) {
		choices = append(choices, Choice{route.Name, route.Outline(c.Game.Ruleset, forGM)})
	}
	return choices
}

func (RouteQuestion) Wording(leading string) Wording {
	return Wording{
		Heading: "And which way?", Note: "The odds above are for " + leading + ".",
		NotAsked: "No routes are on the ballot.", Decided: "The party has chosen its way: " + leading + ".",
	}
}

func (RouteQuestion) decide(t *Turn, _ *journey.Record, winner string) error {
	return t.record(journey.Edit{Change: &journey.ChooseRoute{Name: winner}})
}

// Route is the route that the coming march would take.
func (b Ballot) Route() *journey.Route {
	w := &b.c.Game.World
	return w.RouteNamed(cmp.Or(b.Leading(RouteQuestion{}), w.On))
}
