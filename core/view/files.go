package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

const orPaste = ", or paste it on the lines under the command."

// TableWanted asks a GM for a table's file.
func TableWanted(r *Renderer) {
	r.privately().line("There is no such table yet. Send me its file now" + orPaste)
}

// MapWanted asks a GM for a map's file.
func MapWanted(r *Renderer) {
	r.privately().line("There is no map yet. Send me a Worldographer or Text Mapper file, or a hex key, now" +
		orPaste).
		row(action.NewMap.Button("Make one"))
}

// ExportWanted asks for the file of a campaign to import.
func ExportWanted(r *Renderer) {
	r.reply().line("Send me the export's file ").privateLink("in private").add(", and I will bring it into this chat.")
}

func writeNotes(p *page, notes []string) {
	for _, note := range notes {
		p.line("Note: " + phrase.Sentence(note))
	}
}

// Tables lists the wandering tables.
func Tables(r *Renderer) {
	r.privately().linef("Tables: %s.", strings.Join(r.c.TableNames(), ", ")).line("To see one: ").
		hint(action.TableExample)
}

// Table shows a wandering table.
func Table(table *bestiary.Table) Answer {
	return func(r *Renderer) { writeTable(r.privately(), table, nil, 100) }
}

// TableRead shows enough of a table that came from a file to check it.
func TableRead(table *bestiary.Table, notes []string) Answer {
	return func(r *Renderer) {
		writeTable(r.privately(), table, notes, 20)
		if slices.Contains(rules.Names(rules.Values[rules.Terrain]()), table.Name) {
			r.privately().gap().linef("A leg of that terrain uses it, and so does any with table=%s.", table.Name)
		} else {
			r.privately().gap().linef("It is not named for a terrain, so only a leg with table=%s uses it.",
				action.Word(table.Name))
		}
		offerSights(r.privately(), table)
	}
}

// offerSights lists the entries that name no known creature, with a button that makes them sights.
func offerSights(p *page, table *bestiary.Table) {
	const most, longestEntry = 10, 40
	unmatched := slices.DeleteFunc(slices.Clone(table.Entries), func(e bestiary.Entry) bool { return !e.Unmatched() })
	if len(unmatched) == 0 {
		return
	}
	p.gap().line("These name no creature that I know. They count as monsters, and can ambush the party:")
	for _, e := range unmatched[:min(len(unmatched), most)] {
		p.linef("%s: %s", entryRolls(e), phrase.Clip(e.Text, longestEntry))
	}
	if len(unmatched) > most {
		p.linef("And %d more.", len(unmatched)-most)
	}
	p.line("To change only some, mark those (sight) and send the table again.").
		row(action.MakeSights(table.Name).Button("Make them all sights"))
}

// SightsMade says how many of a table's entries have become sights.
func SightsMade(table string, count int) Answer {
	return func(r *Renderer) {
		if count == 1 {
			r.privately().linef("One entry of %s is now a sight.", table)
		} else {
			r.privately().linef("%d entries of %s are now sights.", count, table)
		}
	}
}

func entryRolls(e bestiary.Entry) string {
	if e.High > e.Low {
		return strconv.Itoa(e.Low) + "–" + strconv.Itoa(e.High)
	}
	return strconv.Itoa(e.Low)
}

func writeTable(p *page, table *bestiary.Table, notes []string, most int) {
	const longestEntry = 120
	entries := table.Entries
	p.heading(table.Name).addf(": %s.", tableSize(table))
	writeNotes(p, notes)
	for _, e := range entries[:min(len(entries), most)] {
		kind := "no monsters"
		if e.Monsters {
			kind = phrase.Senses(e.Senses)
		} else if e.Scene != "" {
			kind = "leads to the scene " + e.Scene
		}
		p.linef("%s: %s (%s)", entryRolls(e), phrase.Clip(e.Text, longestEntry), kind)
	}
	if len(entries) > most {
		p.linef("And %d more.", len(entries)-most)
	}
}

// SheetRead shows a sheet that came from a file.
func SheetRead(who rules.ID, notes []string) Answer {
	return func(r *Renderer) {
		r.asker().sheet(r.reply().gap(), who)
		writeNotes(r.reply(), notes)
	}
}

// Imported announces a campaign that came from an export, and offers its characters.
func Imported(r *Renderer) {
	p := r.toTable().heading(r.c.Name).addf(" is back after %s, with %s as GM. The clock is paused.",
		phrase.Count(r.game.DaysPosted(), "day"), r.actor().Name)
	var vacant []action.Button
	for _, c := range r.table.party.Members {
		if seat := r.c.Seat(c.ID); seat.Vacant() {
			vacant = append(vacant, action.JoinAs(c.ID).Button(seat.Name))
		}
	}
	if len(vacant) > 0 {
		p.line("Players, tap your own character.").rows(3, vacant...)
	}
	p.row(resumeButton)
	if r.game.Phase().Holds() {
		r.gm.hold(r.privately())
	}
}

// Exported sends a GM their campaign's file, and says what had to be left out of it.
func Exported(file chat.File, omitted []string) Answer {
	return func(r *Renderer) {
		p := &r.alone(r.senderAddress()).page
		p.file = &file
		if len(omitted) == 0 {
			p.line("The whole campaign, secrets and all.")
		} else {
			p.line("As much of the campaign as fits, secrets and all.")
		}
		p.add(" To bring it back in any chat without one: ").hint(action.Import)
		for _, omission := range omitted {
			r.privately().line(omission)
		}
	}
}

// Ending sends the last export, whose delivery is reported back so that the campaign can then be deleted.
func Ending(file chat.File) Answer {
	return func(r *Renderer) {
		Exported(file, nil)(r)
		r.drafts[len(r.drafts)-1].page.receipt = r.c.ID
		if r.turn.Origin.Private {
			r.newDraft(r.senderAddress()).post.SecretOf = "" // the campaign is gone by the time that this is sent
		}
		r.reply().line("The clock is paused. I will delete the campaign once your export has been delivered ").
			privateLink("in private").add(".")
	}
}
