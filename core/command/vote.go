package command

import (
	"slices"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// orders takes a pace with its hours and gallop bursts.
func (c *Call) orders() rules.Orders {
	o := rules.Orders{Hours: c.number("hours", 1, rules.MaxHours, rules.FullDay), Gallop: c.number("gallop", 0, rules.MaxGallop, 0)}
	if len(c.words) == 0 {
		c.refuse(offering("At what pace?", c.Request.Name, c.World.Party.Paces()...))
	}
	o.Pace = choose[rules.Pace](&c.args, c.first(), "pace")
	return o
}

func vote(c *Call) error {
	if c.firstIs("route") {
		return voteRoute(c)
	}
	if c.keyword("clear") {
		return simple((*campaign.Turn).ClearVote)(c)
	}
	standing := c.yes("always")
	orders := c.orders()
	if err := c.done(); err != nil {
		return err
	}
	return c.Vote(orders, standing)
}

func voteRoute(c *Call) error {
	if !c.World.Choosing {
		return campaign.Refuse("No routes are on the ballot.").Try("status")
	}
	text, offered := c.text(), c.World.RoutesThatAre(campaign.Offered)
	if c.Request.tapped {
		if i, ok := c.ref(text); ok && 0 <= i && i < len(c.NumberedRoutes) {
			text = RouteRef(c.NumberedRoutes[i])
		}
		i := slices.IndexFunc(offered, func(r *campaign.Route) bool { return RouteRef(r.Name) == text })
		if i < 0 {
			return campaign.Refuse("That route is no longer on the ballot. Nothing changed.").Try("status")
		}
		return c.VoteRoute(offered[i])
	}
	route := c.route(text, offered)
	if c.err != nil {
		return c.err.Try("vote route " + Word(c.World.Route().Name))
	}
	if err := c.done(); err != nil {
		return err
	}
	return c.VoteRoute(route)
}

func pace(c *Call) error {
	if c.keyword("off") || c.keyword("clear") {
		return simple(func(t *campaign.Turn) error { return t.SetPace(nil) })(c)
	}
	orders := c.orders()
	if err := c.done(); err != nil {
		return err
	}
	return c.SetPace(&orders)
}

func order(c *Call) error {
	if c.empty() {
		return c.answer(Orders)
	}
	change := &campaign.SetHabits{}
	for _, habit := range rules.Values[rules.Habit]() {
		holds, given := c.habit(habit)
		if given {
			change.Which = change.Which.With(habit)
		}
		if given && holds {
			change.To = change.To.With(habit)
		}
	}
	if change.To.Has(rules.HalfFood) || change.To.Has(rules.HalfWater) {
		c.onlyIn(rules.Miles, "have no half rations: whoever finds no food eats a whole one")
	}
	if change.Which.Has(rules.NoSneaking) {
		c.onlyIn(rules.Miles, "have no sneaking: a Slow pace already helps against surprise")
	}
	return c.request(change)
}

func (c *Call) habit(habit rules.Habit) (holds, given bool) {
	if habit == rules.HalfFood || habit == rules.HalfWater {
		given = c.either(habit.String(), "full", "half", &holds)
		return holds, given
	}
	yes, given := c.flag(habit.String())
	return yes == (habit == rules.ByNight), given
}
