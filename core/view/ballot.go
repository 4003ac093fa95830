package view

import (
	"math"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

// writeBallot asks the coming march's questions. Only a live ballot, which is
// edited as votes come in, has counts on its buttons.
func (a audience) writeBallot(p *page, live bool) {
	if len(a.party.Members) == 0 {
		p.line("The clock starts once somebody has joined.").row(joinButton)
		return
	}
	if a.party.Size() == 0 {
		p.line("Nobody is left in play, so the clock has stopped.").row(joinButton)
		return
	}
	for _, q := range campaign.Questions {
		switch q := q.(type) {
		case campaign.SceneQuestion:
			a.askScene(p)
		case campaign.PaceQuestion:
			a.askPace(p, live)
		case campaign.WayQuestion:
			a.askWay(p)
		case campaign.ListQuestion:
			a.ask(p, q)
		}
	}
}

// ask lists a question's choices, with who has voted for each.
func (a audience) ask(p *page, q campaign.ListQuestion) {
	choices := q.Choices(a.c, a.gm)
	if len(choices) == 0 {
		return
	}
	wording := q.Wording(a.ballot().Leading(q))
	p.gap().heading(wording.Heading)
	if wording.Note != "" {
		p.add(" " + wording.Note)
	}
	var buttons []action.Button
	for _, choice := range choices {
		p.line(phrase.Join(": ", choice.Name, choice.Detail))
		if voters := a.ballot().VotersFor(q, choice.Name); len(voters) > 0 {
			p.add(". Voted: " + a.voterNames(voters))
		}
		buttons = append(buttons, action.VoteFor(q.Name(), choice.Name).Button(choice.Name))
	}
	p.rows(2, a.c.Guard(action.BallotGuard).Over(buttons...)...)
}

// askPace asks a party on a route how fast it goes. An exploring party's pace is part of [audience.askWay].
func (a audience) askPace(p *page, live bool) {
	if a.world.Exploring == nil {
		a.ballotHeading(p, "how fast?")
		a.conditions(p)
		a.paceChoices(p, live)
	}
}

// ballotHeading asks the day's question, and says until when.
func (a audience) ballotHeading(p *page, question string) {
	if day := dayName(a.game.DayNumber() + 1); a.party.Stuck() {
		p.heading(day + ": the party must rest.")
	} else {
		p.heading(day + ": " + question)
	}
	if a.game.Paused() {
		a.pause(p.line(""))
	} else {
		p.add(" Closes ").span(a.time(a.c.Clock.MarchAt)).add(".")
	}
}

// paceChoices gives each pace's odds, the votes so far, and a button for each.
func (a audience) paceChoices(p *page, live bool) {
	tally := a.ballot().Tally()
	a.paceOdds(p, a.ballot().Paces(), tally)
	a.paceVoters(p, "Voted: ", tally)
	a.paceNotes(p, tally)
	if !live {
		tally = campaign.Tally{}
	}
	a.paceButtons(p, tally)
}

// paceNotes says why the pace is not the one that was voted for, if it is not.
func (a audience) paceNotes(p *page, tally campaign.Tally) {
	switch {
	case a.game.PaceOverride != nil:
		p.linef("The GM has decided: %s.", phrase.Orders(tally.Orders))
	case tally.Capped:
		p.line("More than 8 hours needs more than half of the party's players.")
	}
}

// paceButtons offers each pace, with its count of votes if it has any.
func (a audience) paceButtons(p *page, tally campaign.Tally) {
	var buttons []action.Button
	for _, pace := range a.ballot().Paces() {
		label := phrase.Pace(pace)
		if count := tally.Count(pace); count > 0 {
			label += " " + strconv.Itoa(count)
		}
		buttons = append(buttons, action.Vote(rules.OrdersAt(pace)).Button(label))
	}
	p.row(a.c.Guard(action.BallotGuard).Over(buttons...)...)
}

// conditions tells of what bears on the day whatever the pace.
func (a audience) conditions(p *page) {
	var told phrase.List
	if weather := a.ballot().Day(rules.OrdersAt(rules.Rest)).Weather; weather != rules.NoWeather {
		told.Add("Weather: " + phrase.Weather(a.ruleset, weather) + ".")
	}
	switch {
	case a.party.Stuck():
		stuck := a.namesOfThose((*rules.Character).Stuck)
		told.Add("Too exhausted to move: " + stuck + ".")
	case a.party.Slowed():
		told.Add("Exhaustion halves the distance.")
	default:
		told.Add(a.whyCapped())
	}
	told.AddIf(a.world.Forfeit, "This day is already lost, so the party will cover no ground.")
	if hours := a.party.HoursGained; hours != 0 {
		told.Add("The distances count " + hoursOf(scene.Fixed(hours)) + ".")
	}
	starving := a.namesOfThose(func(c *rules.Character) bool {
		return a.party.Food < rules.One && a.ruleset.Starves(c, c.Hunger+rules.One) && !a.party.Fed(c) &&
			!a.ruleset.FeaturesFeed(a.party, c)
	})
	if starving != "" {
		told.Add("There is no food left, and another hungry day will exhaust " + starving + ".")
	}
	p.sentences(told...)
}

// whyCapped says what keeps the coming march from a faster pace, if anything does.
func (a audience) whyCapped() string {
	switch top := a.ballot().TopPace(); {
	case top == rules.Fast:
		return ""
	case a.party.HeldToSlow():
		return a.namesOfThose((*rules.Character).Slowed) + " can manage only a Slow pace."
	default:
		return "The ground ahead allows " + phrase.Pace(top) + " at most."
	}
}

// chances is one kind of odds at each pace.
type chances struct {
	first  float64
	others phrase.List
	seen   bool
}

func (c *chances) add(pace rules.Pace, chance float64) {
	if !c.seen {
		c.first, c.seen = chance, true
	} else if math.Abs(chance-c.first) >= 0.005 {
		c.others.Add(phrase.Pace(pace) + " " + phrase.Percent(chance))
	}
}

func (c *chances) any() bool { return c.first > 0 || len(c.others) > 0 }

// String gives the first pace's chance, and then those of any that differ.
func (c *chances) String() string {
	return phrase.Bracketed(phrase.Percent(c.first), c.others.Commas())
}

// paceOdds gives each pace a line with its exact odds, for the hours and gallops that it would be walked with.
func (a audience) paceOdds(p *page, paces []rules.Pace, tally campaign.Tally) {
	var byDay, byNight chances
	for _, pace := range paces {
		orders := rules.OrdersAt(pace)
		if pace == tally.Orders.Pace {
			orders = tally.Orders
		}
		odds := a.odds(orders)
		byDay.add(pace, odds.Encounter)
		byNight.add(pace, odds.Night)
		if pace != rules.Rest {
			p.line(phrase.Pace(pace) + ": " + a.paceTerms(orders, odds, a.game.OpenScene() == nil).Commas())
		}
	}
	a.encounterChances(p, &byDay, &byNight)
}

// odds are those of the coming march under some orders, or under the nearest that an exploring party can follow.
func (a audience) odds(orders rules.Orders) forecast.Odds {
	day := a.ballot().Day(orders)
	if day.Exploring {
		day.Orders = day.Feasible(day.Orders)
		day.Legs = untilKnownSite(&day)
	}
	return forecast.Day(day)
}

func (a audience) encounterChances(p *page, byDay, byNight *chances) {
	switch {
	case !a.seesDCs():
	case byNight.any():
		p.linef("Encounter chance: %s by day, %s by night", byDay, byNight)
	case byDay.any():
		p.line("Encounter chance: " + byDay.String())
	}
}

// paceTerms lists what some orders gain, risk and cost. Without inFull, it leaves out what is the same every day.
func (a audience) paceTerms(o rules.Orders, odds forecast.Odds, inFull bool) phrase.List {
	terms := append(make(phrase.List, 0, 6), a.distance(odds.Distance))
	if o.Hours != rules.FullDay {
		terms[0] += " in " + phrase.Count(o.Hours, "hour")
	}
	if o.Gallop > 0 {
		terms.Add(phrase.Count(o.Gallop, "gallop"))
	}
	if a.seesDCs() && a.ruleset.Drift && !a.world.Forfeit {
		terms.AddIf(odds.Lost > 0, phrase.Percent(odds.Lost)+" to drift")
	} else if a.seesDCs() && (!a.ruleset.NoNav || odds.Lost > 0) {
		terms.Add(phrase.Percent(odds.Lost) + " to get lost")
	}
	if inFull {
		terms = append(terms, a.usualTerms(o.Pace)...)
	}
	if o.Pace == rules.Fast && a.ruleset.FastSave {
		terms.Add("Con save" + a.dc(a.party.FastDC()))
	}
	terms.AddIf(o.Hours > rules.FullDay, "a Con save each hour past 8")
	return terms
}

// usualTerms are those of a pace that are the same every day.
func (a audience) usualTerms(pace rules.Pace) (terms phrase.List) {
	terms.AddIf(pace == rules.Normal && !a.ruleset.SharedStores, "foraging harder")
	terms.AddIf(pace == rules.Fast && !a.ruleset.SharedStores, "no foraging")
	revised := a.ruleset.Edition == rules.Edition2024
	terms.AddIf(pace == rules.Slow && revised, "more watchful")
	terms.AddIf(pace == rules.Fast && a.ruleset.StealthSurprise, "less watchful")
	sneaks := a.ruleset.MaySneak(pace) && !a.party.StandingOrders.Has(rules.NoSneaking)
	terms.AddIf(pace == rules.Slow && sneaks && !revised, "can sneak")
	terms.AddIf(pace == rules.Slow && revised, "better foraging")
	terms.AddIf(pace == rules.Fast && revised, "foraging harder")
	return terms
}

// voterNames names the characters in whose names some people vote.
func (a audience) voterNames(voters []campaign.PersonID) string {
	characters := make([]rules.ID, len(voters))
	for i, id := range voters {
		characters[i] = a.c.VotingCharacter(id).ID
	}
	return a.names(characters)
}

// paceVoters adds a line that says who has voted for which way and pace, and for what in the scene, if anyone has.
func (a audience) paceVoters(p *page, lead string, tally campaign.Tally) {
	groups := a.wayVoters()
	for _, pace := range a.ballot().Paces() {
		var today, always []campaign.PersonID
		for _, v := range tally.Votes {
			switch standing := a.c.Person(v.By).Standing; {
			case v.Orders.Pace != pace:
			case standing != nil && standing.AtMost(pace) == *v.Orders:
				always = append(always, v.By)
			default:
				today = append(today, v.By)
			}
		}
		if len(today) > 0 {
			groups.Add(a.voterNames(today) + " (" + phrase.Pace(pace) + ")")
		}
		if len(always) > 0 {
			groups.Add(a.voterNames(always) + " (" + phrase.Pace(pace) + ", always)")
		}
	}
	groups = append(groups, a.sceneVoters()...)
	if len(groups) > 0 {
		p.line(lead + strings.Join(groups, "; "))
	}
}

// Paces offers every pace, with its odds.
func Paces(r *Renderer) {
	a, p := r.asker(), r.reply()
	p.heading(dayName(a.game.DayNumber()+1) + ": how fast?")
	if e := a.world.Exploring; e != nil {
		p.addf(" A pace stands until a vote changes it, and it is now %s. Rest is for one day.", phrase.Pace(e.Pace))
	}
	switch {
	case a.game.Phase() != campaign.Voting:
	case a.world.Exploring != nil && a.ballot().Way().IsZero():
		p.line("The party will rest until it has a way to go, and the odds depend on that way.")
	default:
		a.paceOdds(p, a.ballot().Paces(), a.ballot().Tally())
	}
	a.paceButtons(p, campaign.Tally{})
}

var paceButton = action.Paces.Button("Pace")
