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
	Distance rules.Distance
	// Lost is the chance of losing the day or, where the rules have it so, of drifting.
	Lost float64
	// Encounter is the chance of meeting something by day, and Night by night.
	Encounter, Night float64
}

// Day works out a day's odds.
func Day(day rules.TravelDay) Odds {
	day = withoutSecrets(day)
	plan := day.Plan()
	end := stoppingAtTowns(&day, plan.To)
	odds := Odds{Distance: end - day.At}
	if !day.RestsInTown() {
		odds.Encounter = day.Ruleset.EncounterOdds(plan.MostDangerous, day.Ruleset.DayChecks)
	}
	drifts := false
	if day.Forfeit && day.Marches() {
		odds.Lost = 1
	} else if check, guide := day.Wayfinding(plan); guide != nil {
		odds.Lost, drifts = 1-check.Chance(), day.Ruleset.Drift
	}
	if day.Ruleset.NightChecks > 0 {
		kept, lost := nightAt(&day, plan, end), nightAt(&day, plan, day.At)
		if drifts {
			lost = (nightAdrift(day, plan, false) + nightAdrift(day, plan, true)) / 2
		}
		odds.Night = kept + odds.Lost*(lost-kept)
	}
	return odds
}

// nightAdrift is the chance that something comes to the camp of a party that has drifted left or right.
func nightAdrift(day rules.TravelDay, plan rules.Plan, right bool) float64 {
	if day.Astray != nil {
		day.Astray(&day, right)
		day = withoutSecrets(day)
	}
	return nightAt(&day, plan, stoppingAtTowns(&day, day.DriftsTo()))
}

// stoppingAtTowns returns where a march towards a place ends.
func stoppingAtTowns(day *rules.TravelDay, to rules.Distance) rules.Distance {
	if town := day.NextHalt(day.At); town != nil {
		return min(to, town.At)
	}
	return to
}

// nightAt is the chance that something comes to a camp at a place.
func nightAt(day *rules.TravelDay, plan rules.Plan, at rules.Distance) float64 {
	if day.TownAt(at) != nil {
		return 0
	}
	return day.Ruleset.EncounterOdds(day.NightLeg(plan, at), day.Ruleset.NightChecks)
}

func withoutSecrets(day rules.TravelDay) rules.TravelDay {
	day.Pursuers = nil
	day.Stops = slices.DeleteFunc(slices.Clone(day.Stops), func(s rules.Stop) bool { return s.Kind != rules.Town })
	return day
}
