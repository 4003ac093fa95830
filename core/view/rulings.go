package view

import (
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/rules"
)

// verdict says what a ruling does to its roll: "is a success".
func verdict(ruling rules.Ruling) string {
	switch {
	case ruling.Face != nil:
		return "shows " + strconv.Itoa(*ruling.Face)
	case ruling.Verdict == rules.AsRolled:
		return "is rolled again"
	case ruling.Label.Kind == rules.EncounterRoll:
		return either(ruling.Verdict == rules.Success, "brings an encounter", "brings nothing")
	}
	return "is a " + ruling.Verdict.String()
}

func (t *teller) foretold(e campaign.Foretold) {
	t.answerOr(t.Secret).linef("Ruled: the next %s roll %s.", Label(t.Campaign, t.LastPosted(), e.Ruling.Label), verdict(e.Ruling))
}

func (t *teller) ruled(e campaign.Ruled) {
	label := e.Ruling.Label
	secret := !e.Was.Known(label) || !e.Now.Known(label)
	r := t.forAnswer(secret)
	t.tell(secret, func(p *page) {
		p.linef("The GM rules that day %d's %s roll %s", e.Now.Number, Label(t.Campaign, e.Now, label), verdict(e.Ruling))
		if roll := e.Now.Roll(label); roll != nil && e.Ruling.Rerolls > 0 {
			p.add(": " + r.working(roll))
		}
		p.add(". " + r.difference(e.Was, e.Now))
	})
	t.corrected(e.Was, e.Now, e.Skipped, secret)
	if label.Kind.AtMarch() && !e.Now.Posted && (e.Held || e.Now.Encounter != nil && !e.Now.Hidden) {
		t.met(e.Now, e.Held)
	}
	if t.Phase() == campaign.Stopped {
		t.toGMs(func(p *page) { t.forGM().hold(p) })
	}
}

func (t *teller) reworked(e campaign.Reworked) {
	t.announce(func(p *page) { p.line(t.forTable().difference(e.Was, e.Now)) })
	t.corrected(e.Was, e.Now, e.Skipped, false)
}

// corrected edits a day's report, unless the board carries it or the table would
// see no change, and names the edits that were skipped.
func (t *teller) corrected(was, now *campaign.Day, skipped []campaign.Skipped, secret bool) {
	if now != nil && now.Posted && now.Number != t.Board.Report {
		var before, after page
		t.forTable().reportOf(now).write(&after)
		if was != nil && was.Number == now.Number {
			t.forTable().reportOf(was).write(&before)
			if fingerprint(before.message()) != fingerprint(after.message()) {
				t.bareReport(now, true)
			}
		}
	}
	for _, s := range skipped {
		t.answerOr(secret || secretChange(&t.World, s.Change)).line("Skipped, since it no longer applies: " + t.forGM().deed(s.Change) + ". " + s.Why.Reason)
	}
}

// difference says how a day has changed, in one line.
func (r reader) difference(was, now *campaign.Day) string {
	var told []string
	switch before, after := r.encounter(was), r.encounter(now); {
	case before != nil && after == nil:
		told = append(told, "There is no encounter after all.")
	case after != nil && (before == nil || before.Text != after.Text):
		told = append(told, "The party meets: "+stopped(after.Text))
	case after != nil && (before.Decides() != after.Decides() || !slices.Equal(before.Surprised, after.Surprised)):
		told = append(told, "That changes who is surprised.")
	}
	if was.Camp != nil && now.Camp != nil && (now.Posted || r.gm) {
		told = append(told, r.campDifference(was, now)...)
	}
	if text := joined(" ", told...); text != "" {
		return text
	}
	return "Nothing else changes."
}

func (r reader) campDifference(was, now *campaign.Day) []string {
	a, b, report := was.Camp, now.Camp, r.reportOf(now)
	told := []string{
		when(a.To != b.To, "The party is at "+number(b.To.Float())+" of "+number(now.Ground.Length.Float())+", not "+number(a.To.Float())+"."),
		when(a.Arrived != b.Arrived, either(b.Arrived, "It has arrived.", "It has not arrived after all.")),
	}
	for _, fate := range b.Fates {
		i := slices.IndexFunc(a.Fates, func(f rules.Fate) bool { return f.Who == fate.Who })
		if i < 0 {
			continue
		}
		switch name, old := r.NameOf(fate.Who), a.Fates[i]; {
		case old.Died() != fate.Died():
			told = append(told, name+either(fate.Died(), " dies.", " lives."))
		case old.Exhaustion != fate.Exhaustion:
			told = append(told, name+" is at exhaustion "+strconv.Itoa(fate.Exhaustion)+", not "+strconv.Itoa(old.Exhaustion)+".")
		case old.Hunger != fate.Hunger:
			told = append(told, name+either(fate.Hunger < old.Hunger, " eats after all.", " goes hungry."))
		case old.Fell != fate.Fell:
			told = append(told, name+" takes "+strconv.Itoa(fate.Fell)+" damage, not "+strconv.Itoa(old.Fell)+".")
		}
	}
	return append(told,
		when(a.Rested != b.Rested, either(b.Rested, "The night restores hit points and hit dice.", "The night restores no hit points or hit dice.")),
		when(a.Food != b.Food || a.Water != b.Water, "The camp leaves "+r.stores(b.Food, b.Water)+"."),
		when(report.pursuit() != r.reportOf(was).pursuit(), report.pursuit()))
}

func (t *teller) undone(e campaign.Undone) {
	day := "day " + strconv.Itoa(e.Day)
	what := [...]string{campaign.MarchMark: day + "'s march", campaign.CampMark: day + "'s camp", campaign.PostMark: "the posting of " + day}[e.Mark.Kind]
	// A step that the table never heard of is as secret as a secret command.
	secret := e.Mark.Secret || t.Was.Phase == campaign.Review || t.Phase() == campaign.Review
	say := func(p *page, quote bool) {
		if p.line("The GM took back " + what); quote && e.Mark.Line != "" {
			p.command(e.Mark.Line).add(".")
		} else {
			p.add(when(what == "", "a change") + ".")
		}
	}
	if !secret {
		say(t.table(), !e.Mark.Private)
	}
	if secret || e.Mark.Private || t.Private {
		say(t.privately(), true)
	}
	if e.Posted != nil && e.Posted.Number > t.DaysPosted() {
		t.named(reportName(e.Posted.Number), true).linef("Day %d was taken back by the GM.", e.Posted.Number)
	}
	t.corrected(e.Posted, t.LastPosted(), e.Skipped, secret)
	if t.Phase() == campaign.Encounter || t.Phase() == campaign.Stopped {
		t.toGMs(func(p *page) { t.forGM().hold(p.gap()) })
	}
}

func (t *teller) interrupted(e campaign.Interrupted) {
	night := either(e.Tonight, "Tonight's", "Last night's")
	t.tell(t.Unseen, func(p *page) {
		p.line(night + either(e.Restart, " long rest is broken and started over, so it still counts.", " long rest is broken, and gives nothing."))
		if e.ShortRest {
			p.line("The time before the break counts as a short rest: ").command("rest dice=1")
			for c := range t.World.Party.InPlay {
				p.sentences(when(c.Slots, slotsReminder(t.NameOf(c.ID))))
			}
		}
	})
}

func slotsReminder(name string) string { return name + " recovers spell slots on a short rest." }
