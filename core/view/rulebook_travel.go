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
	if a.ruleset.InMiles {
		milesPaceRules(a, p)
	} else {
		hexPaceRules(a, p)
	}
	p.line("A Rest day covers no ground and needs no navigation, but something may still be met.")
}

func hexPaceRules(a audience, p *page) {
	day := a.ruleset.DayAt
	p.linef("Slow: %s in 8 hours, with advantage on navigation and against surprise.", a.distance(day[rules.Slow]))
	p.linef("Normal: %s, with disadvantage on foraging.", a.distance(day[rules.Normal]))
	p.linef("Fast: %s, with disadvantage on navigation and against surprise, no foraging, "+
		"and a Con save against exhaustion that is harder for each Fast day in a row.", a.distance(day[rules.Fast]))
	var told phrase.List
	told.AddIf(a.seesDCs(), fmt.Sprintf("The next Fast day's save is DC %d.", a.party.FastDC()))
	told.Add("Difficult going halves the distance, and extreme going quarters it.")
	p.sentences(told...)
}

func milesPaceRules(a audience, p *page) {
	for pace := rules.Slow; pace <= rules.Fast; pace++ {
		terms := phrase.List{a.distance(a.ruleset.DayAt[pace]) + " a day",
			a.distance(a.ruleset.HourAt[pace]) + " an hour"}
		terms.Add(strconv.Itoa(100+100*int(pace)) + " feet a minute")
		terms.AddIf(pace == rules.Slow, "and the party may sneak")
		terms.AddIf(pace == rules.Fast, "and -5 to passive Perception")
		p.linef("%s: %s.", phrase.Pace(pace), terms.Commas())
	}
	p.line("Difficult or extreme going halves the distance.")
}

func terrainRules(a audience, p *page) {
	for _, terrain := range rules.Values[rules.Terrain]() {
		leg := rules.NewLeg(rules.Unit, terrain)
		terms := phrase.List{leg.Going.String() + " going"}
		terms.AddIf(leg.Climate != rules.Mild, leg.Climate.String())
		terms.AddIf(leg.Light == rules.Dark, "dark")
		terms.AddIf(a.seesDCs(), fmt.Sprintf("danger %d, nav %d, forage %d", leg.Danger, leg.NavDC, leg.ForageDC))
		p.line(phrase.Title(terrain.String()) + ": " + terms.Commas())
	}
	if a.ruleset.ExposureSave {
		p.linef("A cold or hot camp takes a%s Con save against exhaustion, unless you are protected from it.",
			a.dc(rules.ExposureDC))
	}
	if a.ruleset.SharedStores {
		p.line("A hot camp doubles the water needed.")
	}
}

func navigationRules(a audience, p *page) {
	skill := a.ruleset.NavSkill
	p.linef("The guide makes one %s check a day, against the hardest leg of the planned march", phrase.Skill(skill))
	if a.ruleset.PaceAffectsNav {
		p.add(", with advantage at Slow and disadvantage at Fast")
	}
	p.add(".").line("A failure loses the day: no distance, at the pace's full cost. Ground that someone favours " +
		"needs no check and counts as normal going. With a navigation aid, no ground needs a check.")
	if guide := a.guide(); guide != nil {
		p.linef("Your guide is %s, at %s.", a.c.NameOf(guide.ID), phrase.Signed(guide.Bonus(skill)))
	}
}

func encounterRules(a audience, p *page) {
	p.line("Each march rolls a d6. At or under the highest danger on the day's way, " +
		"something is met: monsters, a place, a sign or a traveller.")
	if a.ruleset.StealthSurprise {
		p.line("Unless the ground is open and clear, monsters roll Stealth, and surprise everyone whose passive " +
			"Perception is lower. A Slow party sneaks, and surprises the monsters if all its Stealth checks " +
			"beat their passive Perception.")
		a.figures(p, "Passive Perception", func(c *rules.Character) string {
			check := c.Check(rules.Label{}, rules.Perception, 0)
			return strconv.Itoa(check.Passive())
		})
	} else {
		p.linef("With monsters, each side makes one%s Perception check. The party's is made by the best in the rank "+
			"that is met, with advantage at Slow and disadvantage at Fast. "+
			"If only one side succeeds, it decides what happens.", a.dc(rules.SurpriseDC))
		a.skillBonuses(p, rules.Perception)
	}
	if setting.AutoEncounters.In(&a.game.Settings) {
		p.line("Here, the table is told and the day goes on.")
	} else {
		p.line("Here, monsters hold the clock until the GM resolves them.")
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
	p.line("Dim light, mist and light foliage give disadvantage on Perception and Survival. " +
		"In darkness, fog or dense foliage, those checks and navigation fail without a roll.")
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
