package view

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
)

const (
	tablesOnAPage = 16
	// longestTableLabel fits two buttons in a row.
	longestTableLabel = 32
)

func tableSize(table *bestiary.Table) string {
	return table.Dice.String() + ", " + phrase.Measure(float64(len(table.Entries)), "entry", "entries")
}

// TablesOffered lists a page of the tables in a GM's file, with a button for each and one for all.
func TablesOffered(waiting *campaign.WaitingTables, page int) Answer {
	return func(r *Renderer) {
		found, serial := waiting.Tables, r.c.TableOffer.Serial
		pages := (len(found) + tablesOnAPage - 1) / tablesOnAPage
		page := min(max(page, 1), pages)
		p := r.privately().linef("That has %d tables. Nothing is imported yet.", len(found))
		var buttons []action.Button
		for i := (page - 1) * tablesOnAPage; i < min(page*tablesOnAPage, len(found)); i++ {
			f := found[i]
			if f.Table == nil {
				p.linef("%d. %s cannot be read. %s", i+1, f.Heading, f.Problem)
				continue
			}
			p.linef("%d. %s (%s) → %s", i+1, f.Heading, tableSize(f.Table), f.Table.Name)
			if slices.Contains(r.c.Tables, f.Table.Name) {
				p.add(", in place of yours")
			}
			label := phrase.Clip(f.Heading, longestTableLabel)
			if label != f.Heading {
				label = phrase.Clip(phrase.Thousands(i+1)+". "+f.Heading, longestTableLabel)
			}
			buttons = append(buttons, action.PickTable(serial, i+1).Button(label))
		}
		if waiting.Name == "" {
			p.gap().line("Tap one, or import them all. Each gets the name after its arrow.")
		} else {
			p.gap().linef("Tap one to import it as %s, or import them all, each with the name after its arrow.",
				waiting.Name)
		}
		p.add(" A table named for a terrain is rolled wherever the party crosses that terrain.")
		last := []action.Button{action.PickAllTables(serial).Button("Import all")}
		if pages > 1 {
			p.linef("Page %d of %d.", page, pages)
			last = append(last, action.TableOfferPage(serial, page%pages+1).Button("Next page"))
		}
		p.rows(2, buttons...).row(last...)
	}
}

// TablesRead says what became of each of a file's tables, once all have been imported.
func TablesRead(found []bestiary.Imported) Answer {
	return func(r *Renderer) {
		p, unmatched := r.privately(), 0
		var buttons []action.Button
		for _, f := range found {
			if f.Table == nil {
				p.linef("%s is left out. %s", f.Heading, f.Problem)
				continue
			}
			p.linef("%s is now the table %s: %s.", f.Heading, f.Table.Name, tableSize(f.Table))
			writeNotes(p, f.Notes)
			_, count := f.Table.WithUnmatchedAsSights()
			unmatched += count
			if count > 0 && len(buttons) < tablesOnAPage {
				buttons = append(buttons, action.MakeSights(f.Table.Name).Button(
					phrase.Clip("Sights in "+f.Table.Name, longestTableLabel)))
			}
		}
		if unmatched > 0 {
			p.gap().linef("I know no creature in %s. Those count as monsters, and can ambush the party. "+
				"Tap a table to make sights of its own.",
				phrase.Measure(float64(unmatched), "entry", "entries")).rows(2, buttons...)
		}
		p.gap().line("To see one: ").hint(action.TableExample)
	}
}
