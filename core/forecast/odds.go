// Package forecast says how travel is likely to go, by the same rules code that
// plays it: exactly for one day, and by sampling for a whole journey.
//
// It sees only what the players can: it drops pursuers and every stop but towns,
// and never has a campaign's own dice.
package forecast

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// Odds are the exact chances of one day under one set of orders.
type Odds struct {
	// Distance is covered if the day is not lost and no save fails.
	Distance  rules.Distance
	Lost      float64
	Encounter float64
}

// Day works out a day's odds.
func Day(day rules.TravelDay) Odds {
	day = withoutSecrets(day)
	plan := day.Plan()
	odds := Odds{Distance: plan.To - day.At}
	if town := day.NextHalt(day.At); town != nil {
		odds.Distance = min(odds.Distance, town.At-day.At)
	}
	if !day.RestsInTown() {
		odds.Encounter = float64(plan.MostDangerous.Danger) / 6
	}
	if day.Forfeit && day.Marches() {
		odds.Lost = 1
	} else if check, guide := day.Wayfinding(plan); guide != nil {
		odds.Lost = 1 - check.Chance()
	}
	return odds
}

func withoutSecrets(day rules.TravelDay) rules.TravelDay {
	day.Pursuers = nil
	day.Stops = slices.DeleteFunc(slices.Clone(day.Stops), func(s rules.Stop) bool { return s.Kind != rules.Town })
	return day
}
