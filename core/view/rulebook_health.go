package view

import (
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

func foodRules(a audience, p *page) {
	if a.ruleset.SharedStores {
		storesRules(a, p)
	} else {
		p.line("At camp everyone makes a Survival check to find food and water: plain at Slow or Rest, " +
			"with disadvantage at Normal, and not at all at Fast. Whoever fails eats a ration, if there is one.")
		p.line("You can go 3 + your Con modifier days without food. " +
			"The day that you reach that limit, and each hungry day after, brings a level of exhaustion.")
	}
	a.figures(p, "Limits in days", func(c *rules.Character) string { return phrase.Number(c.HungerLimit().Float()) })
	p.linef("The party has %s.", a.stores())
}

func storesRules(a audience, p *page) {
	r := a.ruleset
	p.line("Each forager, unless they navigated, makes a Survival check to add 1d6 + Wis pounds of food, " +
		"and as many gallons of water, to the stores.")
	if r.CarryFood > 0 {
		p.addf(" They stop at %s of food and %s of water for the party, or four times that with mounts or a vehicle.",
			phrase.Count(r.CarryFood, "day"), phrase.Count(r.CarryWater, "day"))
	}
	water := phrase.Count(r.DailyWater.Float(), "gallon")
	if r.Edition == rules.Edition2024 {
		p.linef("You need 1 pound of food and %s of water a day. Half or more costs nothing. Less water brings a "+
			"level of exhaustion, and so does the fifth day in a row with no food, and each after it.", water)
		p.line("No rest removes such a level until you have had a full day's food or water.")
		return
	}
	p.line("You need 1 pound of food a day; a half ration is half a day without. " +
		"Each day beyond 3 + your Con modifier brings a level of exhaustion.")
	p.linef("You need %s of water, or %s in heat. Half takes a%s Con save, "+
		"and less brings a level outright: two, if you already have one.",
		water, phrase.Number(r.WaterNeed(rules.Hot).Float()), a.dc(rules.ThirstDC))
}

func exhaustionRules(a audience, p *page) {
	if a.ruleset.Edition == rules.Edition2024 {
		p.line("Each level is -2 on every d20 roll and 5 feet less speed, and the sixth is death.")
		p.line("On foot, anyone at half their speed holds the party to Slow, and anyone at 0 to Rest.")
		p.line("A long rest removes a level, unless hunger or thirst has locked it. So does being raised.")
	} else {
		p.line("The levels add up.")
		p.line("1: disadvantage on checks").line("2: half speed, for the whole party on foot")
		p.line("3: disadvantage on attacks and saves").line("4: half hit point maximum")
		p.line("5: no speed, so a party on foot can only rest").line("6: death")
		p.line("A long rest with full food and water removes a level, and so does being raised.")
	}
	a.figures(p, "Now", func(c *rules.Character) string {
		if c.Exhaustion == 0 {
			return ""
		}
		if locked := c.Locked.Total(); locked > 0 {
			return fmt.Sprintf("%d (%d locked)", c.Exhaustion, locked)
		}
		return strconv.Itoa(c.Exhaustion)
	})
}

func restRules(a audience, p *page) {
	if a.ruleset.Edition == rules.Edition2024 {
		p.line("A short rest is an hour or more, and needs 1 hit point. Each hit die spent heals its roll + your " +
			"Con modifier, and at least 1. Up to 7 hours of it can be downtime.")
		p.line("A long rest is 8 hours, 1 of which can be downtime. It removes a level of exhaustion that is not " +
			"locked, and restores all hit points and hit dice. If it is broken it can be resumed, for an hour more.")
	} else {
		p.line("A short rest is an hour or more. Each hit die spent heals its roll + your Con modifier. " +
			"Up to 7 hours of it can be downtime.")
		p.line("A long rest is 8 hours, 1 of which can be downtime. It removes a level of exhaustion if you had full " +
			"food and water, and restores all hit points and half your hit dice, rounded up. " +
			"An hour of hard work breaks it.")
	}
	p.linef("Here: %s.", setting.Resting.Explain(&a.game.Settings))
	a.figures(p, "Hit dice left", func(c *rules.Character) string { return strconv.Itoa(c.DiceLeft()) })
}

func movementRules(a audience, p *page) {
	p.line("Climbing, swimming and crawling cost 2 feet a foot, or 3 in difficult terrain. " +
		"A climbing or swimming speed saves one of those.")
	p.linef("With a run, a long jump is your Strength in feet, and a high jump 3 + its modifier; from standing, half. "+
		"Clearing a low obstacle takes a%s Athletics check, and landing in difficult terrain one in %s.",
		a.dc(rules.JumpDC), (&rules.Character{Edition: a.ruleset.Edition}).LandingSkill().Phrase())
	a.figures(p, "Long and high jumps", func(c *rules.Character) string {
		return phrase.Number(c.LongJump(false)) + "/" + phrase.Number(c.HighJump(false))
	})
}

func hazardRules(a audience, p *page) {
	p.line("A fall deals 1d6 for each full 10 feet, up to 20d6.")
	if a.ruleset.Edition == rules.Edition2024 {
		p.addf(" Into liquid, a%s Athletics or Acrobatics check halves it.", a.dc(rules.SplashDC))
		p.line("Breath lasts 1 + your Con modifier minutes, and at least 30 seconds. " +
			"Each round after that is a level of exhaustion, which air removes.")
	} else {
		p.line("Breath lasts 1 + your Con modifier minutes, and at least 30 seconds. You then last " +
			"1 + your Con modifier rounds, and drop to 0 hit points. " +
			"Each further round is a failed death save, damage is two, and three kill.")
	}
	a.figures(p, "Breath in minutes", func(c *rules.Character) string {
		return phrase.Number(float64(c.BreathRounds()) / rules.RoundsInMinute)
	})
}

func featureRules(a audience, p *page) {
	for _, feature := range rules.Values[rules.Feature]() {
		info := feature.Info()
		p.heading(info.Name).add(" " + info.Summary)
		owners := a.namesOfThose(func(c *rules.Character) bool { return c.Features.Has(feature) })
		switch {
		case info.Spell && !a.ruleset.Magic:
			p.add(" (no magic at this table)")
		case owners != "":
			p.add(" (" + owners + ")")
		}
	}
	p.line("To add one to your sheet: ").hint(action.FeatureExample)
}
