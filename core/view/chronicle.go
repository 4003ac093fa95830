package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// Chronicle has the whole journey, as the table knows it, made into a page to keep.
func Chronicle(t Travels) Answer {
	return func(r *Renderer) { r.addJob(r.sender.Input.Origin(), Job{Chronicle: r.table.chronicle(t)}) }
}

func (a audience) chronicle(t Travels) *picture.Chronicle {
	days := phrase.Count(len(t.Days), "day")
	chronicle := &picture.Chronicle{Title: a.c.Name, Subtitle: days + " on the road", ShowWater: a.ruleset.SharedStores}
	if all := a.game.DaysPosted(); len(t.Days) < all {
		chronicle.Subtitle = "The latest " + days + " of " + phrase.Thousands(all)
	}
	if a.world.Route() != nil {
		chronicle.Map = a.mapOf(t)
	}
	column := map[rules.ID]int{}
	for _, day := range t.Days {
		for _, outcome := range day.Camp.Outcomes {
			if _, seen := column[outcome.Who]; !seen {
				column[outcome.Who] = len(chronicle.Party)
				chronicle.Party = append(chronicle.Party, a.c.NameOf(outcome.Who))
			}
		}
	}
	for _, day := range t.Days {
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
