package view

import (
	"math"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// lackingStores names what a party has none of, as in "food or water". It is empty if it lacks neither.
func lackingStores(ruleset *rules.Ruleset, party *rules.Party) string {
	switch food, water := ruleset.Lacks(party); {
	case food && water:
		return "food or water"
	case food:
		return "food"
	case water:
		return "water"
	}
	return ""
}

// restock gives a party some days of whatever it lacks.
func restock(ruleset *rules.Ruleset, party *rules.Party, days int, climate rules.Climate) action.Action {
	var food, water int
	lacksFood, lacksWater := ruleset.Lacks(party)
	if lacksFood {
		food = days * party.Size()
	}
	if lacksWater {
		water = int(math.Ceil(float64(days*party.Size()) * ruleset.WaterNeed(climate).Float()))
	}
	return action.AddStores(food, water)
}

// offerRations warns of a party that has nothing to eat or to drink.
func (a audience) offerRations(p *page) {
	if lacking := lackingStores(a.ruleset, a.party); lacking != "" {
		p.linef("The party carries no %s, and foraging often fails.", lacking).row(a.rationsButton())
	}
}

// warnOfEmptyStores tells the GMs when a day has used up the food or the water.
func (r *Renderer) warnOfEmptyStores(day *journey.Day) {
	lacksFood, lacksWater := r.gm.ruleset.Lacks(r.gm.party)
	var told phrase.List
	told.AddIf(lacksFood && slices.ContainsFunc(day.Camp.Outcomes,
		func(o rules.Outcome) bool { return o.Food == rules.FullPortion }), "The party has eaten the last of its food.")
	told.AddIf(lacksWater && slices.ContainsFunc(day.Camp.Outcomes,
		func(o rules.Outcome) bool { return o.Water == rules.FullPortion }),
		"The party has drunk the last of its water.")
	if len(told) > 0 && r.game.Phase() == campaign.Voting {
		r.toGMs(func(p *page) { p.sentences(told...).row(r.gm.rationsButton()) })
	}
}

// rationsButton offers stores for the way ahead.
func (a audience) rationsButton() action.Button {
	days, climate := a.daysToStock()
	return action.Button{
		Label: "Give rations for " + phrase.Count(days, "day"), Action: restock(a.ruleset, a.party, days, climate),
		Guard: campaign.StoresGuard(a.ruleset.Lacks(a.party)),
	}
}

// daysToStock is the days of stores for the rest of the route, up to a month's, and its hottest climate.
// It allows for twice the days of walking, since as many may be lost. An exploring party is offered ten.
func (a audience) daysToStock() (days int, climate rules.Climate) {
	if a.world.Exploring != nil {
		return 10, rules.Mild
	}
	route := a.ballot().Route()
	var effort rules.Distance
	for _, leg := range route.Legs {
		effort, climate = effort+leg.Length*a.ruleset.Slowdown[leg.Going], max(climate, leg.Climate)
	}
	ahead := 1 - a.world.At.Float()/route.Legs.Length().Float()
	return min(30, 1+int(2*ahead*effort.Float()/a.ruleset.DayAt[rules.Normal].Float())), climate
}
