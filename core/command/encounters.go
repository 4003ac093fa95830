package command

import (
	"cmp"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

func setEncounter(c *call) error {
	a := &c.args
	senses := rules.Senses{Perception: a.bonus("perception", 0), Stealth: a.bonus("stealth", 0),
		Initiative: a.bonus("initiative", 0), Darkvision: a.yes("darkvision")}
	if n := len(a.words); senses.Darkvision && n > 0 && names.Same(a.words[n-1].text, "with") {
		a.words = append(a.words, word{text: "darkvision"}) // it was both the flag and the end of the sentence
	}
	text := a.prose()
	if text == "" {
		a.fail("That needs to say what the party meets.")
	}
	if names.Same(text, "off") {
		return c.apply(&journey.SetEncounter{})
	}
	return c.applyLarge(&journey.SetEncounter{Encounter: &rules.Encounter{Text: text, Monsters: true, Senses: senses}})
}

// initiative rolls for the latest fight. Its dice are the day's, so asking again gives the same order.
func initiative(c *call) error {
	today := c.game.Today
	if today == nil {
		return noDaysYet()
	}
	met := today.Day.Encounter
	if night := today.Day.Night(); today.Day.Posted && night.IsFight() {
		met = night
	}
	if !met.IsFight() {
		return refusal.New("The party has met no monsters today.").Try(action.Status).AsSecret()
	}
	roller := &rules.Roller{Source: &c.campaign.Seed, Day: uint32(today.Day.Number)}
	return c.tell(view.Initiative(rules.RollInitiative(roller, &c.world.Party, met, today.Day.Ruleset)))
}

func pursuer(c *call) error {
	a := &c.args
	if a.empty() {
		return c.show(view.Secrets)
	}
	off := a.lastIs("off")
	p, known := c.pursuerNamed(a.name(), off)
	if p.Name == "" {
		a.fail("That needs the pursuers' name.")
	}
	if gap, given := a.option("gap"); given {
		p.Gap = a.distance(gap, "gap")
	} else if !known && !off {
		a.fail("That needs gap=N: how far behind they are.")
	}
	p.Survival, p.DC = a.bonus("survival", p.Survival), a.number("dc", minDC, maxDC, p.DC)
	if text, given := a.option("pace"); given {
		p.Pace = choose(a, text, "pace", rules.Slow, rules.Normal, rules.Fast)
	}
	return c.apply(&journey.SetPursuer{Pursuer: p, Off: off})
}

// pursuerNamed returns the pursuers of a name, or new ones. To call some off, any part of their name will do.
func (c *call) pursuerNamed(name string, off bool) (p rules.Pursuer, known bool) {
	var all []string
	for _, old := range c.world.Pursuers {
		all = append(all, old.Name)
	}
	switch found := matching(name, all); {
	case len(found) == 1 && (off || names.Same(name, all[found[0]])):
		return c.world.Pursuers[found[0]], true
	case name == "" && off && len(all) == 1:
		return c.world.Pursuers[0], true
	}
	return rules.Pursuer{Name: name, Pace: rules.Normal, DC: rules.PursuitDC}, false
}

func quarry(c *call) error {
	a := &c.args
	if a.lastIs("off") {
		a.text()
		return c.apply(&journey.SetQuarry{})
	}
	q := &rules.Quarry{DC: a.number("dc", minDC, maxDC, 0), Follow: a.yes("follow"), Name: a.name()}
	if q.Name == "" || q.DC == 0 {
		a.fail("That needs the quarry's name, and the DC to track it.")
	}
	return c.apply(&journey.SetQuarry{Quarry: q})
}

func resolve(c *call) error {
	tell := c.args.yes("tell")
	text := cmp.Or(strings.ReplaceAll(c.args.text(), " ", "-"), journey.Continue.String())
	how := chooseAny[journey.Resolution](&c.args, text, "way to resolve it")
	return c.do(func() error { return c.turn.Resolve(how, tell) })
}
