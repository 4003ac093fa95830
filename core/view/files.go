package view

import (
	"strconv"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// fileAnswer shows an answer that deals in files, and reports whether it was one.
func (t *teller) fileAnswer(answer command.Answer) bool {
	switch a := answer.(type) {
	case command.Table:
		table(t.privately(), a)
	case command.SheetRead:
		p := t.reply()
		t.forSender().sheet(p.gap(), t.World.Party.Member(a.Who))
		notes(p, a.Notes)
	case command.LandRead:
		t.landRead(a)
	case command.Map:
		t.showMap(a)
	case command.Chronicle:
		chronicle := t.forTable().chronicle(a.Map)
		t.addJob(t.call.Input.Origin(), Job{Chronicle: &chronicle})
	case command.Export:
		t.export(a)
	default:
		return false
	}
	return true
}

func withFile(caption string, file chat.File) chat.Message {
	p := page{file: &file}
	return p.line(caption).message()
}

func notes(p *page, notes []string) {
	for _, note := range notes {
		p.line("Note: " + stopped(note))
	}
}

func table(p *page, a command.Table) {
	// A table that was just read is shown only far enough to check it.
	most := 100
	if a.Read {
		most = 20
	}
	entries := a.Table.Entries
	p.heading(a.Table.Name).addf(": %s, %s.", a.Table.Dice, measured(float64(len(entries)), "entry", "entries"))
	notes(p, a.Notes)
	for _, e := range entries[:min(len(entries), most)] {
		p.line(entry(e))
	}
	p.sentences(when(len(entries) > most, "And "+strconv.Itoa(len(entries)-most)+" more."))
	if a.Read {
		p.gap().line("A leg of that terrain uses it, and so does any with table=" + command.Word(a.Table.Name) + ".")
	}
}

func entry(e bestiary.Entry) string {
	const most = 120
	return strconv.Itoa(e.Low) + when(e.High > e.Low, "–"+strconv.Itoa(e.High)) + ": " + command.Clip(e.Text, most) + " (" + either(e.Monsters, senses(e.Senses), "no monsters") + ")"
}

func mapScale(land *hexmap.Map) string {
	return "1 hex = " + measured(land.Scale.Float(), "mile", "miles")
}

func (t *teller) landRead(a command.LandRead) {
	towns := 0
	var dry []hexmap.Coord
	for _, hex := range a.Land.Hexes {
		if hex.Settlement == hexmap.Town {
			towns++
		}
		if !hex.Water {
			dry = append(dry, hex.At)
		}
	}
	scale := mapScale(a.Land)
	p := t.privately().linef("I read %s, %d of them water, with %s. %s.", measured(float64(a.Land.Len()), "hex", "hexes"), a.Land.Len()-len(dry), counted(towns, "town"), scale)
	notes(p, a.Notes)
	if len(dry) > 1 {
		p.line("To find a way across it: ").command("gm route Highpass: " + dry[0].String() + " to " + dry[len(dry)-1].String())
	}
	t.addJob(t.senderAddress(), Job{Map: &picture.Map{Title: t.Name, Scale: scale, Land: a.Land}})
}

func (t *teller) showMap(a command.Map) {
	to, r := t.call.Input.Origin(), t.forTable()
	if a.GMs {
		to, r = t.senderAddress(), t.forGM()
	}
	if a.Rescaled {
		t.privately().line("The map's scale is now " + mapScale(a.Land) + ". Routes that you find from now on use it.")
	}
	chart := r.chart(a)
	t.addJob(to, Job{Map: &chart})
}

func (t *teller) export(a command.Export) {
	d := t.alone(t.senderAddress())
	d.file = &chat.File{Name: "daymarch-export.json" + when(campaign.IsPacked(a.Data), ".gz"), Data: a.Data}
	if len(a.Omitted) == 0 {
		d.line("The whole campaign, secrets and all.")
	} else {
		d.line("As much of the campaign as fits, secrets and all.")
	}
	d.add(" To bring it back in any chat without one: ").command("gm import")
	for _, omission := range a.Omitted {
		t.privately().line(omission)
	}
	if a.Final {
		d.receipt = t.ID
		if t.Private {
			// This follows the export, so the campaign is gone by the time that it is sent.
			t.start(t.senderAddress()).noSecret = true
		}
		t.reply().line("The clock is paused. I will delete the campaign once your export has been delivered ").styled(chat.PrivateLink, "in private").add(".")
	}
}
