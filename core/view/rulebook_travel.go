package view

import (
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

func paceRules(a audience, p *page) {
	for pace := rules.Slow; pace <= rules.Fast; pace++ {
		p.linef("%s: %s.", phrase.Pace(pace), a.paceEffects(pace).Commas())
	}
	var told phrase.List
	told.AddIf(a.ruleset.FastSave && a.seesDCs(), fmt.Sprintf("The next Fast day's save is DC %d.", a.party.FastDC()))
	told.Add(roughGoing(a.ruleset))
	told.AddIf(a.ruleset.CapsPace(), "Each terrain has a top pace. So does a party on foot in which "+
		"exhaustion has halved someone's speed: Slow.")
	p.sentences(told...)
	p.line("A Rest day covers no ground and needs no navigation, but something may still be met.")
}

// paceEffects lists how far a pace goes, and all that it helps and hinders.
func (a audience) paceEffects(pace rules.Pace) phrase.List {
	r := a.ruleset
	terms := phrase.List{a.distance(r.DayAt[pace]) + " a day", a.distance(r.HourAt[pace]) + " an hour"}
	if r.InMiles && r.DayAt == rules.Miles.DayAt {
		terms.Add(strconv.Itoa(100+100*int(pace)) + " feet a minute")
	}
	terms.Add(navPaceEffect(r, pace))
	switch {
	case r.Edition == rules.Edition2024:
		terms.Add(rules.EnumName(pace, "", "advantage on Perception and Survival", "disadvantage on Stealth",
			"disadvantage on Perception, Survival and Stealth"))
	case r.StealthSurprise:
		terms.Add(rules.EnumName(pace, "", "and the party may sneak", "", "and -5 to passive Perception"))
	default:
		terms.Add(rules.EnumName(pace, "", "advantage against surprise", "", "disadvantage against surprise"))
	}
	if !r.SharedStores {
		terms.Add(rules.EnumName(pace, "", "", "disadvantage on foraging", "no foraging"))
	}
	terms.AddIf(r.FastSave && pace == rules.Fast,
		"and a Con save against exhaustion that is harder for each Fast day in a row")
	return terms
}

func navPaceEffect(r *rules.Ruleset, pace rules.Pace) string {
	switch {
	case r.NoNav:
	case r.NavPace == rules.NavPaceAdvantage:
		return rules.EnumName(pace, "", "advantage on navigation", "", "disadvantage on navigation")
	case r.NavPace == rules.NavPaceFive:
		return rules.EnumName(pace, "", "+5 to navigation", "", "-5 to navigation")
	}
	return ""
}

func roughGoing(r *rules.Ruleset) string {
	difficult, extreme := r.Slowdown[rules.DifficultGoing], r.Slowdown[rules.ExtremeGoing]
	if difficult == 1 && extreme == 1 {
		return "Rough going costs no distance."
	}
	return fmt.Sprintf("Difficult going divides the distance by %d, and extreme going by %d.", difficult, extreme)
}

func terrainRules(a audience, p *page) {
	r := a.ruleset
	for _, terrain := range rules.Values[rules.Terrain]() {
		leg := r.NewLeg(rules.Unit, terrain)
		var terms phrase.List
		terms.AddIf(leg.Top != rules.Rest, phrase.Pace(leg.Top)+" at most")
		terms.AddIf(leg.Top == rules.Rest || r.Slowdown[leg.Going] > 1, leg.Going.String()+" going")
		terms.AddIf(leg.Climate != rules.Mild, leg.Climate.String())
		terms.AddIf(leg.Light == rules.Dark, "dark")
		nav := strconv.Itoa(leg.NavDC)
		if leg.NavDC == rules.NoNav || r.NoNav {
			nav = "off"
		}
		terms.AddIf(a.seesDCs(), fmt.Sprintf("danger %d, nav %s, forage %d", leg.Danger, nav, leg.ForageDC))
		p.line(phrase.Title(terrain.String()) + ": " + terms.Commas())
	}
	switch {
	case r.Edition == rules.Edition2024:
		p.linef("A cold camp takes a%s Con save against exhaustion, unless you are protected from it. "+
			"So does a hot one, if you had less than a full day's water.", a.dc(rules.ExposureDC2024))
	case r.ExposureSave:
		p.linef("A cold or hot camp takes a%s Con save against exhaustion, unless you are protected from it.",
			a.dc(rules.ExposureDC))
	case r.SharedStores:
		p.line("A hot camp doubles the water needed.")
	}
}

func navigationRules(a audience, p *page) {
	r := a.ruleset
	if r.NoNav {
		p.line("At this table nobody navigates, and nobody gets lost. " +
			"Ground that someone favours counts as normal going.")
		return
	}
	p.linef("The guide makes one %s check a day, against the hardest leg of the planned march.", r.NavSkill.Phrase())
	if slow := navPaceEffect(r, rules.Slow); slow != "" {
		p.addf(" Slow gives %s, and Fast %s.", slow, navPaceEffect(r, rules.Fast))
	}
	if r.Drift {
		p.line("On a failure the party drifts: every hour covers half its distance, at the pace's full cost.")
	} else {
		p.line("A failure loses the day: no distance, at the pace's full cost.")
	}
	p.add(" Ground that someone favours needs no check and counts as normal going. " +
		"Nor does a road need one, or any ground with a navigation aid.")
	if guide := a.guide(); guide != nil {
		p.linef("Your guide is %s, at %s.", a.c.NameOf(guide.ID), phrase.Signed(guide.Bonus(r.NavSkill)))
	}
}

func forcedMarchRules(a audience, p *page) {
	p.line("A day can be up to 16 hours. After each hour past 8, everyone makes a Con save " +
		"or gains a level of exhaustion. Riders save too.")
	if a.seesDCs() {
		p.addf(" The ninth hour is DC %d, and each after it is 1 harder.", rules.ForcedMarchDC(9))
	}
	p.line("It needs more than half of the players, or the GM: ")
	p.hint(action.Vote(rules.Orders{Pace: rules.Normal, Hours: 10}))
	a.skillBonuses(p, rules.ConSave)
}

func mountRules(a audience, p *page) {
	p.line("Mounts and vehicles carry the exhausted at full speed. A vehicle moves at Normal pace only.")
	p.linef("On a Fast day, riders can gallop in up to 6 bursts of an hour, each covering %s of normal going, "+
		"with a quarter hour's rest between: ", a.distance(2*a.ruleset.HourAt[rules.Fast]))
	p.hint(action.Vote(rules.Orders{Pace: rules.Fast, Hours: rules.FullDay, Gallop: 2}))
	p.linef("The party travels %s.", phrase.Travel(a.party.Travel))
}

func jobRules(a audience, p *page) {
	p.line("Navigate: the best of those with this job guides, or else the best of all.")
	p.line("Map: the party's map also shows the land on either side.")
	p.line("Track: a Survival check each day, when the GM has set a quarry.")
	if a.ruleset.SharedStores {
		p.line("Forage: only those with this job add to the stores.")
	} else {
		p.line("Forage: everyone forages anyway, whatever their job.")
	}
	p.line("An encounter meets the foremost rank, and pursuers the hindmost.")
	a.figures(p, "Now", func(c *rules.Character) string { return fmt.Sprintf("(%s, %s)", c.Job, c.Rank) })
}

func visionRules(a audience, p *page) {
	hampered := "Perception and Survival"
	if a.ruleset.Edition == rules.Edition2024 {
		hampered = "Perception"
	}
	p.linef("Dim light, mist and light foliage give disadvantage on %s. "+
		"In darkness, fog or dense foliage, Perception, Survival and navigation fail without a roll.", hampered)
	p.line("Torches make it bright, for both sides. Darkvision sees dim as bright, and dark as dim. " +
		"Neither helps against fog or foliage.")
	p.linef("Standing orders: %s.", phrase.StandingOrders(a.ruleset, a.party.StandingOrders))
	a.figures(p, "Darkvision", func(c *rules.Character) string { return phrase.YesNo(c.Darkvision) })
}

func weatherRules(a audience, p *page) {
	for _, weather := range rules.Values[rules.Weather]() {
		if effect := phrase.WeatherEffect(a.ruleset, weather); effect != "" {
			p.linef("%s: %s.", phrase.Title(weather.String()), effect)
		}
	}
	if a.world.Weather.Random {
		p.line("Here it is random, and known when the ballot opens.")
	} else {
		p.line("There is none unless the GM sets it.")
	}
}

func pursuitRules(_ audience, p *page) {
	p.line("If something pursues the party, it rolls Survival at each camp: with advantage after a Fast day, and " +
		"disadvantage after a Slow one. A success takes it a day's march nearer. Only the GM knows, " +
		"until it catches up.")
	p.line("A march ends at a town, where everyone is fed and sheltered, or at a place that the GM has marked. " +
		"A climb, swim or jump on the way takes an Athletics check.")
}

func votingRules(a audience, p *page) {
	p.line("Each player has one vote, which can be changed until the march. " +
		"The most votes win, a tie goes to the slower, and no votes means Normal.")
	p.line("A vote can stand for every day, until you are away or silent for a week: ").hint(action.StandingExample)
	var told phrase.List
	idle := setting.IdleDays.In(&a.game.Settings)
	told.AddIf(idle > 0, "The clock pauses after "+phrase.Count(idle, "day")+" with no word from anyone.")
	told.Add("It never marches an unheard party in which someone has exhaustion 3.")
	p.sentences(told...)
}

func exploringRules(a audience, p *page) {
	p.line("With no route, the ballot asks the way: a direction, or a place that you know. " +
		"A heading holds until it is changed, reached or blocked, and so does the pace. With no heading, you rest.")
	p.line("To head for any place that you know, or any hex that you have seen: ").hint(action.Go("0905"))
	p.line("Progress into a hex is lost if you turn away from it. " +
		"A camp sees one hex out, or two from hills or mountains, and a mapper sees around every hex walked.")
	if a.ruleset.Drift {
		p.line("If the guide fails, the day's march goes one hex side to the left or the right.")
	}
	p.line("A site ends the march when you first enter it. A hidden one is noticed by passive Perception, " +
		"with 5 added at Slow and 5 taken away at Fast, or by the search that each Rest day makes.")
}
