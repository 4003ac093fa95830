package scene

import (
	"fmt"

	"github.com/daymarch/daymarch/core/rules"
)

// Skill is what a scene's check tests: one of a sheet's skills or saves, or a bare ability.
type Skill struct {
	skill   rules.Skill
	ability rules.Ability
	bare    bool
}

// Phrase is its name within a sentence.
func (s Skill) Phrase() string {
	if s.bare {
		return s.ability.Phrase()
	}
	return s.skill.Phrase()
}

// IsSave reports whether it is a saving throw.
func (s Skill) IsSave() bool { return !s.bare && s.skill.IsSave() }

// Bonus is a character's bonus in it.
func (s Skill) Bonus(c *rules.Character) int {
	if s.bare {
		return c.Modifier(s.ability)
	}
	return c.Bonus(s.skill)
}

// Check is a character's own check in it.
func (s Skill) Check(c *rules.Character, label rules.Label, dc int) rules.Check {
	if !s.bare {
		return c.Check(label, s.skill, dc)
	}
	check := c.BareCheck(label, s.Bonus(c), false)
	check.DC = dc
	return check
}

// AppendText stores it by name.
func (s Skill) AppendText(b []byte) ([]byte, error) {
	if s.bare {
		return rules.AppendName(b, s.ability)
	}
	return rules.AppendName(b, s.skill)
}

// UnmarshalText reads a name in any case, with hyphens, spaces or underscores between its words.
func (s *Skill) UnmarshalText(text []byte) error {
	skill, isSkill := rules.SkillNamed(string(text))
	ability, isAbility := rules.AbilityNamed(string(text))
	switch {
	case isAbility:
		*s = Skill{ability: ability, bare: true}
	case isSkill:
		*s = Skill{skill: skill}
	default:
		return fmt.Errorf("%.40q is not a skill, a save or an ability", text)
	}
	return nil
}
