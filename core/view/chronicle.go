package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// Chronicle has the whole journey, as the table knows it, made into a page to keep.
func Chronicle(days []*journey.Day) Answer {
	return func(r *Renderer) { r.addJob(r.sender.Input.Origin(), Job{Chronicle: r.table.chronicle(days)}) }
}

func (a audience) chronicle(days []*journey.Day) *picture.Chronicle {
	count := phrase.Count(len(days), "day")
	chronicle := &picture.Chronicle{Title: a.c.Name, Subtitle: count + " on the road",
		ShowWater: a.ruleset.SharedStores}
	if all := a.game.DaysPosted(); len(days) < all {
		chronicle.Subtitle = "The latest " + count + " of " + phrase.Thousands(all)
	}
	if a.world.HasSetOff() {
		chronicle.Map = a.mapOf(days)
	}
	column := map[rules.ID]int{}
	for _, day := range days {
		for _, outcome := range day.Camp.Outcomes {
			if _, seen := column[outcome.Who]; !seen {
				column[outcome.Who] = len(chronicle.Party)
				chronicle.Party = append(chronicle.Party, a.c.NameOf(outcome.Who))
			}
		}
	}
	for _, day := range days {
		report := a.report(day)
		entry := picture.ChronicleDay{
			Number: day.Number, Heading: report.subtitle(), Lines: report.lines(),
			Food: day.Camp.Food.Float(), Water: day.Camp.Water.Float(),
			Exhaustion: slices.Repeat([]int{-1}, len(chronicle.Party)),
		}
		for _, outcome := range day.Camp.Outcomes {
			entry.Exhaustion[column[outcome.Who]] = outcome.Exhaustion
		}
		chronicle.Days = append(chronicle.Days, entry)
	}
	return chronicle
}
