package command

import (
	"cmp"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func order(c *call) error {
	if c.args.empty() {
		return c.show(view.StandingOrders)
	}
	change, ruleset := &journey.SetStandingOrders{}, c.game.Ruleset
	for _, order := range rules.Values[rules.StandingOrder]() {
		holds, given := c.args.standingOrder(order)
		if given {
			change.Which = change.Which.With(order)
		}
		if given && holds {
			change.To = change.To.With(order)
		}
	}
	if change.To.Has(rules.HalfFood) || change.To.Has(rules.HalfWater) {
		c.require(ruleset.SharedStores, "have no half rations: whoever finds no food eats a whole one")
	}
	if change.Which.Has(rules.NoSneaking) {
		c.require(ruleset.StealthSurprise, "have no sneaking: a Slow pace already helps against surprise")
	}
	return c.applyTomorrow(change)
}

func (a *args) standingOrder(order rules.StandingOrder) (holds, given bool) {
	key := rules.EnumName(order, "food", "water", "sneak", "night", "torches")
	if order == rules.HalfFood || order == rules.HalfWater {
		text, given := a.option(key)
		return given && a.pick(text, "setting of "+key, []string{"full", "half"}) == 1, given
	}
	yes, given := a.flag(key)
	return yes == (order == rules.ByNight), given
}

func travel(c *call) error {
	a, t := &c.args, c.world.Party.Travel
	if a.empty() {
		return offering("How does the party travel?", "gm travel", rules.Names(rules.Values[rules.Conveyance]()))
	}
	if aid, given := a.flag("aid"); given {
		t.Aid = aid
	}
	if by := chooseAny[rules.Conveyance](a, cmp.Or(a.first(), t.By.String()), "way to travel"); by != t.By {
		t.By, t.Ignores = by, 0
	}
	if text, given := a.option("ignores"); given {
		t.Ignores = rules.SetNamed[rules.Terrain](a.chooseNames(text, "terrain",
			rules.Names(rules.Values[rules.Terrain]())))
	}
	if t.By == rules.Foot && t.Ignores != 0 {
		a.refuse(refusal.New("Only mounts and vehicles ignore terrain. On foot, a character can favour it.").
			Try(action.Line("gm set Kael favours=forest")))
	}
	return c.apply(&journey.SetTravel{Travel: t})
}
