package view

import (
	"cmp"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// describeEncounter tells what one of a day's encounters is, and all that the first round of a fight needs.
func (a audience) describeEncounter(p *page, day *journey.Day, met *rules.Encounter) {
	p.heading(dayName(day.Number) + ": " + encounterTitle(met)).line(phrase.Title(phrase.Sentence(met.Text)))
	if !met.Monsters {
		return
	}
	p.sentences(howFar(met), whoSawWhom(met))
	if len(met.MetFirst) > 0 {
		p.linef("Met first: %s.", a.namesOrEveryone(met.MetFirst))
	}
	switch surprised := a.namesOrEveryone(met.Surprised); {
	case surprised == "":
	case day.Ruleset.Edition == rules.Edition2024:
		p.linef("Surprised, with disadvantage on initiative: %s.", surprised)
	default:
		p.linef("Surprised, and unable to move, act or react in the first round: %s.", surprised)
	}
}

// timeOfDay says when something was met, or is empty if that is not known.
func timeOfDay(met *rules.Encounter) string {
	return rules.EnumName(met.Time, "", "at dawn", "in the morning", "towards noon", "after noon",
		"in the afternoon", "towards evening", "in the night")
}

func encounterTitle(met *rules.Encounter) string {
	switch {
	case met.FromBehind:
		return "caught from behind"
	case met.Monsters:
		return phrase.Join(" ", "an encounter", timeOfDay(met))
	}
	return cmp.Or(timeOfDay(met), "on the way")
}

func howFar(met *rules.Encounter) string {
	if met.Feet == 0 {
		return ""
	}
	return "They are " + phrase.Feet(met.Feet) + " off."
}

func whoSawWhom(met *rules.Encounter) string {
	switch {
	case met.Decides() == rules.TheParty:
		return "The party has not been seen, and decides what happens: an ambush, a word, or slipping by."
	case met.Decides() == rules.TheMonsters:
		return "They take the party by surprise, and decide what happens."
	case met.Unnoticed:
		return "Neither side has noticed the other."
	case len(met.Surprised) > 0:
		return "Some of the party saw them coming."
	}
	return "Each side has seen the other."
}

// Initiative posts the order of a fight.
func Initiative(order []rules.Roll) Answer {
	return func(r *Renderer) {
		r.announce(func(p *page) {
			p.heading("Initiative")
			for _, roll := range order {
				who := "The monsters"
				if roll.Who != rules.Monsters {
					who = r.c.NameOf(roll.Who)
				}
				p.linef("%d: %s", roll.Total, phrase.Bracketed(who, modeFrom(rules.Disadvantage, roll.Against)))
			}
		})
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
		met, next := day.Encounter, "day"
		if a.game.NightHeld() {
			met, next = day.Night(), "journey"
		}
		if !a.game.NightHeld() && day.Scene.Holds() {
			p.heading(dayName(day.Number) + ": " + day.Scene.Name).line(a.sceneOutcome(day))
		}
		if !met.IsFight() {
			p.line("Play it out, then say how the day goes on.")
			break
		}
		a.describeEncounter(p, day, met)
		p.linef("Their %s.", phrase.Senses(met.Senses))
		p.row(action.Initiative.Button("Roll initiative"))
		if holdIsSecret(a.game) {
			p.line("The table has been told only that it waits for you.")
			buttons = append(buttons, action.ResolveAndTell.Button("Go on, and tell the table"))
		} else {
			p.line("The table has been told.")
		}
		p.addf(" Play it out, then say how the %s goes on.", next)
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
	siteTexts(p, day)
	var told phrase.List
	inPeril := report.those(func(o *rules.Outcome) bool { return o.Collapsed || o.Down })
	told.AddIf(inPeril != "", "In peril: "+inPeril+".")
	told.Add("The table has not been told of this camp. Change what you like, and I will work it out again.")
	p.gap().sentences(told...)
	if due := a.c.Due(); due != 0 {
		p.add(" It posts itself ").span(a.time(due)).add(".")
	}
}

func (a audience) stop(p *page, day *journey.Day) {
	report := a.report(day)
	p.heading(dayName(day.Number)+": the party has stopped").sentences(report.destination(), report.obstacles())
	siteTexts(p, day)
	if route := a.world.Route(); route != nil && day.Camp.Halt != nil {
		for _, stop := range route.Stops {
			if stop.Kind == rules.Site && stop.At == day.Camp.To && stop != *day.Camp.Halt {
				p.line("Your stop is here too: " + phrase.Sentence(stop.Text))
			}
		}
	}
	p.line("Play it out, then say how the journey goes on.")
}
