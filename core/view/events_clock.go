package view

import (
	"fmt"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

//revive:disable:exported The methods are those of campaign.Listener.

// Started says where the party is going.
func (r *Renderer) Started(moved bool) {
	a := r.audienceFor(r.turn.Hidden)
	r.tell(r.turn.Hidden, func(p *page) {
		if route := a.world.Route(); a.world.Choosing {
			p.line("The party is ready to set off, and has a route to choose.")
		} else {
			p.linef("The party sets off. %s: %s.", route.Name, route.Outline(a.ruleset, a.gm))
		}
		if at, _ := a.world.Hex(); moved {
			p.addf(" That begins elsewhere, so the party has been moved to %s.", a.place(at))
		}
	})
	r.setUpHints()
}

// BeganExploring says where the party is, what it has heard, and all that was set up for it.
func (r *Renderer) BeganExploring(outset campaign.Outset) {
	a := r.audienceFor(r.turn.Hidden)
	r.tell(r.turn.Hidden, func(p *page) {
		if outset.SetUp {
			p.sentences(setUpFor(outset, a.ruleset)...).gap()
		}
		p.linef("The party sets out from %s, with no route but its own.", a.place(a.world.Exploring.Hex))
		if outset.GaveUpMarch {
			p.add(" Today's march is given up, and the party rests there.")
		}
		for _, rumour := range outset.Rumours {
			p.linef("To the %s, at %s: %s", a.world.Exploring.Hex.Bearing(rumour.At), rumour.At, rumour.Text)
		}
	})
	r.mapIsDue = !r.turn.Hidden
	r.setUpHints()
}

func setUpFor(outset campaign.Outset, ruleset *rules.Ruleset) phrase.List {
	var told phrase.List
	told.AddIf(outset.MadeMap, "There was no map, so I have made one.")
	told.AddIf(outset.ChoseRules, "The rules are now "+ruleset.Name+": about a hex a day, with water to carry.")
	return append(told, "Monsters will not wait for the GM (encounters=auto).")
}

// setUpHints lists what the GM has yet to set.
func (r *Renderer) setUpHints() {
	a, p := r.audienceFor(r.turn.Hidden), r.reply()
	if r.game.DayNumber() == 0 && r.game.Schedule.Zone == calendar.Default().Zone {
		p.line("The hours are in UTC. To use your own: ").hint(action.ZoneExample)
	}
	if !r.actor().HasPrivateChat {
		p.line("GM, if you have not yet, ").privateLink("open a private chat")
		p.add(" with me, so that I can send you secrets.")
	}
	a.offerRations(p)
	if r.game.DayNumber() == 0 && setting.Scenes.In(&r.game.Settings) > 0 {
		p.line("Some ballots will also hold a short scene, which plays itself.").
			row(action.Configure(setting.Scenes.Key, "off").Button("No scenes"))
	}
}

func (r *Renderer) Rescheduled() { Schedule(r) }

func (r *Renderer) Paused() {
	switch r.game.Pause.Why {
	case campaign.Silence:
		// The board says so, under the report that the pause follows.
	case campaign.ChatGone:
		r.toGMs(func(p *page) {
			p.line("I can no longer post in the campaign's chat, so I have paused it. Let me back in, then ")
			p.hint(action.Resume)
		})
	case campaign.Exhaustion:
		rest := action.Vote(rules.OrdersAt(rules.Rest)).Button("Rest")
		r.table.pause(r.toTable().line("")).row(r.c.Guard(action.BallotGuard).Over(rest)...)
	default:
		r.announce(func(p *page) { r.table.pause(p.line("")) })
	}
}

func (r *Renderer) Resumed() {
	if r.turn.Voted {
		return // the board shows it
	}
	r.announce(func(p *page) {
		p.line("The clock is running again.")
		if r.game.Phase().Holds() {
			r.table.phaseLine(p)
		}
	})
}

func (r *Renderer) Delayed() {
	r.toTable().linef("I was out of reach at the march hour, so day %d's ballot stays open until ",
		r.game.DayNumber()+1).span(r.table.time(r.c.Clock.MarchAt)).add(".")
}

func (r *Renderer) RemindVoters(silent []campaign.PersonID) {
	p := r.toTable()
	p.linef("Day %d's ballot closes ", r.game.DayNumber()+1).span(r.table.time(r.c.Clock.MarchAt))
	p.add(". Yet to vote: ")
	for i, id := range silent {
		if i > 0 {
			p.add(", ")
		}
		p.mention(r.c.Person(id))
	}
}

func (r *Renderer) RemindGMs(gms []campaign.PersonID, last bool) {
	for _, gm := range gms {
		p := r.toGM(gm).line("The journey is still waiting for you.")
		if last {
			p.add(" This is my last reminder.")
		}
		r.gm.hold(p.gap())
	}
}

// Schedule gives the hours, and the next three times that they will play a march.
func Schedule(r *Renderer) {
	p, s := r.reply(), r.game.Schedule
	var parts phrase.List
	switch {
	case s.Cron != "":
		parts.Add("March and camp together, by cron " + s.Cron)
	case r.game.BothStepsAtOnce():
		parts.Add(fmt.Sprintf("March and camp together at %s", s.March))
	default:
		parts.Add(fmt.Sprintf("March at %s and camp at %s", s.March, s.Camp))
	}
	parts.AddIf(s.Cron == "" && s.Days != calendar.EveryDay, s.Days.String())
	p.linef("%s, %s time.", parts.Commas(), s.Zone)
	if due := r.c.Due(); due != 0 && r.game.Phase() == campaign.Marching {
		p.line("Today's camp: ").span(r.table.time(due)).add(".")
	}
	p.line("The next marches:")
	at := r.c.NextMarch(r.turn.Now)
	for range 3 {
		p.line("").span(r.table.time(at))
		at = campaign.At(s.NextMarch(at.Time()))
	}
}
