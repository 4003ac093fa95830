package view

import (
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/setting"
)

// checks says how some encounter checks are made: "2 checks, each a d20 that meets something at or under 5".
func (a audience) checks(n int) string {
	target := "the danger"
	if chance := a.ruleset.Chance; chance.Sides > 0 && a.seesDCs() {
		target = strconv.Itoa(chance.Target)
	} else if chance.Sides > 0 {
		target = "a number that the GM has set"
	}
	return fmt.Sprintf("up to %s. A check is a d%d, and meets something at or under %s",
		phrase.Count(n, "check"), a.ruleset.EncounterDie(), target)
}

func encounterRules(a audience, p *page) {
	if n := a.ruleset.DayChecks; n > 0 {
		p.linef("Each march has %s: monsters, a place, a sign or a traveller. "+
			"The most dangerous leg of the day's way counts, and danger 0 is safe.", a.checks(n))
	} else {
		p.line("At this table a march meets only what the GM has set.")
	}
	if a.ruleset.StealthSurprise {
		stealthRules(a, p)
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

func stealthRules(a audience, p *page) {
	p.line("Unless the ground is open and clear, monsters roll Stealth, and surprise everyone whose passive " +
		"Perception is lower.")
	if a.ruleset.Edition == rules.Edition2024 {
		p.add(" The party sneaks at any pace but Rest, and surprises the monsters if all its Stealth checks " +
			"beat their passive Perception. The surprised have disadvantage on initiative.")
	} else {
		p.add(" A Slow party sneaks, and surprises the monsters if all its Stealth checks " +
			"beat their passive Perception.")
	}
	atRest := rules.TravelDay{Ruleset: a.ruleset, Party: &rules.Party{}}
	a.figures(p, "Passive Perception", func(c *rules.Character) string {
		score, _ := atRest.PassivePerception(c, new(rules.Leg))
		return strconv.Itoa(score)
	})
}

func nightRules(a audience, p *page) {
	if a.ruleset.NightChecks == 0 {
		p.line("At this table nothing comes in the night. The GM can change that: ").
			hint(action.SetHouse("checks", strconv.Itoa(a.ruleset.DayChecks)+"+1"))
		return
	}
	p.linef("Outside a town, each night has %s.", a.checks(a.ruleset.NightChecks))
	p.line("You keep the watch in turn, by the light of the fire unless torches are out. " +
		"Only the watch can notice monsters: if they are surprised so is everyone, and otherwise nobody is.")
}
