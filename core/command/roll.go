package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// check rolls a character's check outside any day.
func (c *call) check(who *rules.Character, skill rules.Skill, dc int, mode rules.Mode) *rules.Roll {
	check := who.Check(rules.Label{Kind: rules.FreeRoll}, skill, dc)
	check.AddMode(mode, rules.Chosen)
	roller := c.turn.FreeRoller()
	roller.Check(&check)
	return &roller.Rolls[0]
}

func roll(c *call) error {
	a, text := &c.args, oneLine(c.request.rest)
	expr, err := dice.Parse(text)
	if err == nil {
		c.answer = view.Rolled(expr, c.turn.FreeRoller().Throw(expr))
		return nil
	}
	if text == "" {
		return refusal.New("What shall I roll? Give dice, or a skill from your sheet.").
			Try(c.example()).Offer("d20", action.Line("roll d20"))
	}
	mode := a.mode()
	a.lastIs("save", "check")
	name, skills := a.last(), rules.Names(rules.Values[rules.Skill]())
	switch isSkill := len(matching(name, skills)) > 0 || nearest(name, skills) != ""; {
	case len(name) < 3 || !isSkill && strings.ContainsAny(text, "0123456789"):
		return refusalFrom(err)
	case !isSkill:
		return refusal.New("%s is neither dice nor one of the skills on a sheet: %s.", phrase.Quote(text),
			phrase.Or(skills))
	}
	skill := chooseAny[rules.Skill](a, name, "skill")
	who := c.active(a.text())
	return c.show(view.Checked(who.ID, skill, c.check(who, skill, 0, mode)))
}

// mode takes the words for advantage and disadvantage, which cancel.
func (a *args) mode() rules.Mode {
	switch adv, dis := a.keyword("adv") || a.keyword("advantage"), a.keyword("dis") || a.keyword("disadvantage"); {
	case adv == dis:
		return rules.Plain
	case adv:
		return rules.Advantage
	}
	return rules.Disadvantage
}
