package view

import (
	"strconv"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/rules"
)

// clockEvent tells of an event of the clock's, and reports whether it was one.
func (t *teller) clockEvent(event campaign.Event) bool {
	r := t.forTable()
	switch e := event.(type) {
	case campaign.Started:
		t.started()
	case campaign.Rescheduled:
		r.hours(t.reply())
	case campaign.Paused:
		// Silence is told under the report that it follows, and a lost chat can be told nothing.
		if t.Pause.Why == campaign.ChatGone {
			t.toGMs(func(p *page) {
				p.line("I can no longer post in the campaign's chat, so I have paused it. Let me back in, then ").command("gm resume")
			})
		} else if t.Pause.Why != campaign.Silence {
			t.announce(func(p *page) { p.line(r.pause()) })
			if t.Pause.Why == campaign.Worn {
				t.table().row(button{label: "Rest", line: "vote rest", guard: command.ThisBallot(t.Campaign)})
			}
		}
	case campaign.Resumed:
		if !campaign.Happened[campaign.Voted](t.Turn) {
			t.announce(func(p *page) {
				p.line("The clock is running again.")
				if t.Phase().Holds() {
					r.phaseLine(p)
				}
			})
		}
	case campaign.Delayed:
		t.table().linef("I was out of reach at the march hour, so day %d's ballot stays open until %s.", t.DayNumber()+1, r.time(t.Clock.MarchAt))
	case campaign.Reminder:
		t.remind(e)
	case campaign.Nudge:
		t.toGMs(func(p *page) {
			p.line("The journey is still waiting for you." + when(e.Last, " This is my last reminder."))
			t.forGM().hold(p.gap())
		})
	default:
		return false
	}
	return true
}

func (t *teller) remind(e campaign.Reminder) {
	p := t.table().linef("Day %d's ballot closes %s. Yet to vote:", t.DayNumber()+1, t.forTable().time(t.Clock.MarchAt))
	for i, id := range e.Silent {
		p.add(either(i > 0, ", ", " ")).mention(t.Person(id).Name, t.Person(id).Account)
	}
}

// started says where the party is going, and lists what the GM has yet to set.
func (t *teller) started() {
	r := t.forAnswer(t.Unseen)
	party := &r.World.Party
	t.tell(t.Unseen, func(p *page) {
		if route := r.World.Route(); r.World.Choosing {
			p.line("The party is ready to set off, and has a route to choose.")
		} else {
			p.line("The party sets off. " + route.Name + ": " + r.outline(route) + ".")
		}
	})
	p := t.reply()
	if t.DayNumber() == 0 && t.Schedule.Zone == calendar.Default().Zone {
		p.line("The hours are in UTC. To use your own: ").command("gm schedule tz=berlin")
	}
	if !t.Person(t.By).Opened {
		p.line("GM, if you have not yet, ").styled(chat.PrivateLink, "open a private chat").add(" with me, so that I can send you secrets.")
	}
	if party.Food == 0 {
		p.line("The party carries no food, and foraging often fails.").row(r.rations())
	}
}

// rations offers stores for as long as the rest of the route is likely to take, up to a month.
func (r reader) rations() button {
	route, party := r.LeadingRoute(), &r.World.Party
	var effort rules.Distance
	climate := rules.Mild
	for _, leg := range route.Legs {
		effort, climate = effort+leg.Length*r.Ruleset.Slowdown(leg.Going), max(climate, leg.Climate)
	}
	// Twice the days of walking, since as many may be lost.
	ahead := 1 - r.World.At.Float()/route.Legs.Length().Float()
	days := min(30, 1+int(2*ahead*effort.Float()/r.Ruleset.DayAt(rules.Normal).Float()))
	food := days * party.Size()
	water := when(!r.hexes() && party.Water == 0, " water="+strconv.Itoa(food*int(rules.WaterNeed(climate)/rules.One)))
	return button{label: "Give rations for " + counted(days, "day"), line: "gm supplies food=" + strconv.Itoa(food) + water, guard: command.ThisBallot(r.Campaign)}
}

// hours gives the schedule, and the next three times that it will play a march.
func (r reader) hours(p *page) {
	s := r.Schedule
	days := when(s.Days != calendar.EveryDay, ", "+s.Days.String())
	switch {
	case s.Cron != "":
		p.line("March and camp together, by cron " + s.Cron)
	case r.BothStepsAtOnce():
		p.line("March and camp together at " + s.March.String() + days)
	default:
		p.line("March at " + s.March.String() + " and camp at " + s.Camp.String() + days)
	}
	p.add(", " + s.Zone + " time.")
	if r.Phase() == campaign.Marching && r.Due() != 0 {
		p.line("Today's camp: " + r.time(r.Due()) + ".")
	}
	p.line("The next marches:")
	at := r.NextMarch()
	for range 3 {
		p.line(r.time(at))
		at = campaign.At(s.NextMarch(at.Time()))
	}
}
