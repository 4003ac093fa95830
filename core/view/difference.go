package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// difference says in one line how a day has changed.
func (a audience) difference(was, now *journey.Day) string {
	var told phrase.List
	switch outcome := a.sceneOutcome(now); {
	case outcome == a.sceneOutcome(was):
	case now.Posted || was.SceneTold || a.gm:
		told.Add(outcome)
	default:
		told.Add("The report will tell how the scene went.")
	}
	told.Add(encounterDifference(a.encounter(was), a.encounter(now)))
	if was.Camp != nil && now.Camp != nil && (now.Posted || a.gm) {
		told = append(told, a.campDifference(was, now)...)
		told.Add(encounterDifference(a.night(was), a.night(now)))
	}
	return cmp.Or(told.Paragraph(), "Nothing else changes.")
}

func encounterDifference(before, after *rules.Encounter) string {
	switch {
	case before == nil && after == nil:
	case after == nil && before.Time == rules.AtNight:
		return "The night is quiet after all."
	case after == nil:
		return "There is no encounter after all."
	case (before == nil || before.Text != after.Text) && after.Time == rules.AtNight:
		return "In the night: " + phrase.Sentence(after.Text)
	case before == nil || before.Text != after.Text:
		return "The party meets: " + phrase.Sentence(after.Text)
	case before.Decides() != after.Decides() || !slices.Equal(before.Surprised, after.Surprised):
		return "That changes who is surprised."
	case before.Feet != after.Feet && before.Feet > 0:
		return howFar(after)
	}
	return ""
}

func (a audience) campDifference(was, now *journey.Day) (told phrase.List) {
	before, after := was.Camp, now.Camp
	told.Add(a.placeDifference(was, now))
	if !slices.Equal(was.Ground.Visits, now.Ground.Visits) {
		told.Add(a.report(now).visits())
	}
	told.AddIf(after.Arrived && !before.Arrived, "It has arrived.")
	told.AddIf(before.Arrived && !after.Arrived, "It has not arrived after all.")
	for _, outcome := range after.Outcomes {
		for _, old := range before.Outcomes {
			if old.Who == outcome.Who {
				told.Add(outcomeDifference(a.c.NameOf(old.Who), old, outcome))
			}
		}
	}
	told.AddIf(after.Rested && !before.Rested, "The night restores hit points and hit dice.")
	told.AddIf(before.Rested && !after.Rested, "The night restores no hit points or hit dice.")
	told.AddIf(before.Food != after.Food || before.Water != after.Water,
		"The camp leaves "+phrase.Stores(now.Ruleset, after.Food, after.Water)+".")
	if pursuit := a.report(now).pursuit(); pursuit != a.report(was).pursuit() {
		told.Add(pursuit)
	}
	return told
}

// placeDifference says where a day now ends, if that has changed.
func (a audience) placeDifference(was, now *journey.Day) string {
	before, after := a.report(was), a.report(now)
	switch {
	case now.Ground.Trek == nil && was.Camp.To != now.Camp.To:
		return "The party is at " + after.where() + ", not " + phrase.Number(was.Camp.To.Float()) + "."
	case now.Ground.Trek == nil || was.Ground.Trek == nil:
	case before.where() != after.where() && !a.isWhereItCamped(now):
		return dayName(now.Number) + " ended at " + after.where() + ", not " + before.where() + "."
	case before.where() != after.where():
		return "The party is at " + after.where() + ", not " + before.where() + "."
	case *was.Ground.Trek != *now.Ground.Trek:
		return after.progress()
	}
	return ""
}

// outcomeDifference gives the most important way in which a day has changed for one character, if it has.
func outcomeDifference(name string, was, now rules.Outcome) string {
	switch {
	case now.Died() && !was.Died():
		return name + " dies."
	case was.Died() && !now.Died():
		return name + " lives."
	case now.Exhaustion != was.Exhaustion:
		return fmt.Sprintf("%s is at exhaustion %d, not %d.", name, now.Exhaustion, was.Exhaustion)
	case now.Hunger < was.Hunger:
		return name + " eats after all."
	case now.Hunger > was.Hunger:
		return name + " goes hungry."
	case now.Fell != was.Fell:
		return fmt.Sprintf("%s takes %d damage, not %d.", name, now.Fell, was.Fell)
	}
	return ""
}
