package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/rules"
)

//revive:disable:exported The methods are those of campaign.Listener.

// verdict says what a ruling does to its roll: "is a success".
func verdict(ruling rules.Ruling) string {
	switch {
	case ruling.Face != nil:
		return "shows " + strconv.Itoa(*ruling.Face)
	case ruling.Verdict == rules.AsRolled:
		return "is rolled again"
	case !ruling.Label.Kind.Info().MeetsSomething:
		return "is a " + ruling.Verdict.String()
	case ruling.Verdict == rules.Success:
		return "brings an encounter"
	}
	return "brings nothing"
}

func (r *Renderer) RuledNext(ruling rules.Ruling) {
	p := r.to(r.replyAddress(r.turn.Origin.Secret))
	p.linef("Ruled: the next %s roll %s.", Label(r.turn.ForGM, r.game.LastPosted(), ruling.Label), verdict(ruling))
}

func (r *Renderer) Ruled(ruling rules.Ruling, replay campaign.Replay, held bool) {
	label, day := ruling.Label, replay.Now
	secret := IsSecretRoll(replay.Was, label) || IsSecretRoll(day, label)
	a := r.audienceFor(secret)
	r.tell(secret, func(p *page) {
		p.linef("The GM rules that day %d's %s roll %s", day.Number, Label(a.c, day, label), verdict(ruling))
		if roll := day.Roll(label); roll != nil && ruling.Rerolls > 0 {
			p.add(": " + a.working(roll))
		}
		p.add(". " + a.difference(replay.Was, day))
	})
	r.correctReport(replay, secret)
	if day.Posted && !slices.Equal(replay.Was.Ground.Visits, day.Ground.Visits) {
		r.tellOfSites(day)
	}
	if open := r.game.OpenScene(); open != nil &&
		(label.Kind.Info().OfScene || open.Site != nil && !slices.Equal(replay.Was.Ground.Hexes, day.Ground.Hexes) ||
			open.Monsters != "" &&
				(label.Kind.Info().MeetsSomething || label.Kind == rules.TableRoll)) {
		r.privately().line("The ballot keeps its scene. If that no longer fits: ").hint(action.NoScene)
	}
	if label.AtMarch() && !day.Posted && (held || r.table.encounter(day) != nil) {
		r.tellOfEncounter(day, held)
	}
	r.showHoldAfterCamp()
}

func (r *Renderer) Replayed(replay campaign.Replay) {
	r.announceLine("%s", r.table.difference(replay.Was, replay.Now))
	r.correctReport(replay, false)
}

// correctReport edits a day's report, unless the board carries it or the table would
// see no change. It also names the edits that were skipped.
func (r *Renderer) correctReport(replay campaign.Replay, secret bool) {
	was, now := replay.Was, replay.Now
	if was != nil && now != nil && now.Posted && now.Number == was.Number && now.Number != r.c.Board.Report {
		var before, after page
		r.table.report(was).write(&before)
		r.table.report(now).write(&after)
		if contentHash(before.message()) != contentHash(after.message()) {
			r.bareReport(now, true)
		}
	}
	for _, skipped := range replay.Skipped {
		change := skipped.Edit.Change
		p := r.to(r.replyAddress(secret || skipped.Edit.Secret || IsSecretChange(&r.game.World, change)))
		p.linef("Skipped, since it no longer applies: %s. %s",
			change.Describe(r.gm.narrator()), skipped.Why.Sentence(r.c.NameOf))
	}
}

func (r *Renderer) Undone(undone campaign.Undone) {
	origin := undone.Entry.Origin
	// A step that the table never heard of is as secret as a secret command.
	secret := origin.Secret || r.turn.Before.Phase == campaign.Review || r.game.Phase() == campaign.Review
	if !secret {
		tellUndone(r.toTable(), undone, !origin.Private)
	}
	if secret || origin.Private || r.turn.Origin.Private {
		tellUndone(r.privately(), undone, true)
	}
	if day := undone.Posted; day != nil && day.Number > r.game.DaysPosted() {
		r.named(reportName(day.Number), true).linef("Day %d was taken back by the GM.", day.Number)
	}
	r.correctReport(campaign.Replay{Was: undone.Posted, Now: r.game.LastPosted(), Skipped: undone.Skipped}, secret)
	if phase := r.game.Phase(); phase == campaign.Encounter || phase == campaign.Stopped {
		r.showHold()
	}
}

// tellUndone says what was taken back. It repeats a command's words only if quote is set.
func tellUndone(p *page, undone campaign.Undone, quote bool) {
	switch entry := undone.Entry; {
	case entry.Kind == campaign.MarchEntry:
		p.linef("The GM took back day %d's march.", undone.Day)
	case entry.Kind == campaign.CampEntry:
		p.linef("The GM took back day %d's camp.", undone.Day)
	case entry.Kind == campaign.PostEntry:
		p.linef("The GM took back the posting of day %d.", undone.Day)
	case quote && entry.Origin.Line != "" && !strings.Contains(entry.Origin.Line, "#"): // only buttons have numbers
		p.line("The GM took back ").styled(chat.Command, entry.Origin.Line).add(".")
	default:
		p.line("The GM took back a change.")
	}
	if undone.Entry.Revealed {
		p.add(" Land that has been shown stays seen.")
	}
}

func (r *Renderer) Interrupted(event campaign.Interruption) {
	night, a := "Last night", r.audienceFor(r.turn.Hidden)
	if event.Tonight {
		night = "Tonight"
	}
	r.tell(r.turn.Hidden, func(p *page) {
		switch {
		case event.Restart && a.ruleset.Edition == rules.Edition2024:
			p.linef("%s's long rest is broken and resumed. It takes an hour longer, and still counts.", night)
		case event.Restart:
			p.linef("%s's long rest is broken and started over, so it still counts.", night)
		default:
			p.linef("%s's long rest is broken, and gives nothing.", night)
		}
		if event.ShortRest {
			p.line("The time before the break counts as a short rest: ").hint(action.ShortRest(1))
			for c := range a.party.InPlay {
				p.sentences(a.narrator().SlotsReminder(c))
			}
		}
	})
}
