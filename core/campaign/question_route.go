package campaign

import (
	"cmp"

	"github.com/daymarch/daymarch/core/journey"
)

//revive:disable:exported The methods are those of ListQuestion.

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
		NotAsked: "No routes are on the ballot.",
	}
}

func (q RouteQuestion) decide(t *Turn, _ *journey.Record) error {
	w, winner := &t.game.World, t.ballot().Leading(q)
	if winner == "" {
		return nil
	}
	told := winner
	if route := w.RouteNamed(winner); w.IsAwayFrom(route) {
		told += ", which begins at " + route.Path[0].String()
	}
	t.emit(func(l Listener) { l.Decided("The party has chosen its way: " + told + ".") })
	return t.record(journey.Edit{Change: &journey.ChooseRoute{Name: winner}})
}

// Route is the route that the coming march would take, or nil.
func (b Ballot) Route() *journey.Route {
	w := &b.c.Game.World
	return w.RouteNamed(cmp.Or(b.Leading(RouteQuestion{}), w.On))
}
