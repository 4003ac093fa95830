package view

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// describeEncounter tells what a day's march met, and who has the upper hand.
func (a audience) describeEncounter(p *page, day *journey.Day) {
	met, title := day.Encounter, "on the way"
	if met.FromBehind {
		title = "caught from behind"
	} else if met.Monsters {
		title = "an encounter"
	}
	p.heading(dayName(day.Number) + ": " + title).line(phrase.Title(phrase.Sentence(met.Text)))
	switch {
	case !met.Monsters:
		return
	case met.Decides() == rules.TheParty:
		p.line("The party has not been seen, and decides what happens: an ambush, a word, or slipping by.")
	case met.Decides() == rules.TheMonsters:
		p.line("They take the party by surprise, and decide what happens.")
	case met.Unnoticed:
		p.line("Neither side has noticed the other.")
	default:
		p.line("Each side has seen the other.")
	}
	if len(met.MetFirst) > 0 {
		p.linef("Met first: %s.", a.namesOrEveryone(met.MetFirst))
	}
	if len(met.Surprised) > 0 {
		p.linef("Surprised, and unable to move, act or react in the first round: %s.", a.namesOrEveryone(met.Surprised))
	}
}

func (a audience) namesOrEveryone(ids []rules.ID) string {
	if len(ids) > 4 && len(ids) == a.party.Size() {
		return "everyone"
	}
	return a.names(ids)
}

// hold shows a GM what the clock is waiting on, with the buttons that end the wait.
func (a audience) hold(p *page) {
	buttons := []action.Button{
		action.ResolveContinue.Button("Continue"),
		action.ResolveLoseDay.Button("Lose the day"),
		action.ResolveNoRest.Button("No long rest"),
	}
	switch day := a.game.Today.Day; a.game.Phase() {
	case campaign.Encounter:
		a.describeEncounter(p, day)
		p.linef("Their %s.", phrase.Senses(day.Encounter.Senses))
		if day.Hidden {
			p.line("The table has been told only that it waits for you.")
			buttons = append(buttons, action.ResolveAndTell.Button("Go on, and tell the table"))
		} else {
			p.line("The table has been told.")
		}
		p.add(" Play it out, then say how the day goes on.")
	case campaign.Review:
		a.review(p, day)
		buttons = []action.Button{action.Post.Button("Post"), action.FeedAll.Button("Feed everyone")}
	default:
		a.stop(p, a.game.LastPosted())
	}
	p.rows(3, a.c.Guard(action.PromptGuard).Over(buttons...)...).row(overruleButton)
}

func (a audience) review(p *page, day *journey.Day) {
	report := a.report(day)
	report.write(p)
	var told phrase.List
	inPeril := report.those(func(o *rules.Outcome) bool { return o.Collapsed || o.Down })
	told.AddIf(inPeril != "", "In peril: "+inPeril+".")
	told.Add("The table has not been told. Change what you like, and I will work the camp out again.")
	told.AddIf(a.c.Due() != 0, "It posts itself "+a.time(a.c.Due())+".")
	p.gap().sentences(told...)
}

func (a audience) stop(p *page, day *journey.Day) {
	report := a.report(day)
	p.heading(dayName(day.Number)+": the party has stopped").sentences(report.destination(), report.obstacles())
	for _, stop := range a.world.Route().Stops {
		if day.Camp.InTown && stop.Kind == rules.Site && stop.At == day.Camp.To {
			p.line("Your stop is here too: " + phrase.Sentence(stop.Text))
		}
	}
	p.line("Play it out, then say how the journey goes on.")
}
