package command

import (
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// minAbbreviation is the fewest letters that can stand for a skill in a roll.
const minAbbreviation = 3

// sheetCheck is a d20 roll that takes its bonus from a sheet.
type sheetCheck struct {
	name string
	of   func(*rules.Character) rules.Check
}

var firstLetters = regexp.MustCompile(`^\pL+\b`)

// cutCheck takes the name of a check from the front of some text. It returns nil if there is none.
func cutCheck(text string) (*sheetCheck, string) {
	if name := leadingName(text, func(name string) bool { return checkNamed(name) != nil }); name != "" {
		return checkNamed(name), strings.TrimSpace(text[len(name):])
	}
	start, skills := firstLetters.FindString(text), rules.Names(rules.Values[rules.Skill]())
	if found := matching(start, skills); len(found) == 1 && len(start) >= minAbbreviation {
		return checkNamed(skills[found[0]]), strings.TrimSpace(text[len(start):])
	}
	return nil, text
}

func checkNamed(name string) *sheetCheck {
	label := rules.Label{Kind: rules.FreeRoll}
	name = strings.TrimSuffix(rules.Letters(name), "check")
	if skill, ok := rules.SkillNamed(name); ok {
		return &sheetCheck{skill.Phrase(), func(c *rules.Character) rules.Check { return c.Check(label, skill, 0) }}
	}
	if ability, ok := rules.AbilityNamed(name); ok {
		return &sheetCheck{ability.Phrase(), func(c *rules.Character) rules.Check {
			return c.BareCheck(label, c.Modifier(ability), false)
		}}
	}
	if slices.Contains([]string{"death", "deathsave", "deathsavingthrow"}, name) {
		return &sheetCheck{"a death save", func(c *rules.Character) rules.Check {
			check := c.BareCheck(label, 0, true)
			check.DC = deathSaveDC
			return check
		}}
	}
	return nil
}
