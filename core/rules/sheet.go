package rules

import (
	"bytes"
	"errors"
	"math"
	"strconv"
)

// The bounds of a sheet's figures.
const (
	MaxLevel = 20
	MaxScore = 30
	MaxBonus = 30
	MaxHP    = 9999
)

// Sheet is what a character brings to a journey.
type Sheet struct {
	Level  int    `json:"level"`
	Scores [6]int `json:"scores"` // by Ability
	HitDie int    `json:"hit_die"`
	// StatedMaxHP is 0 where the maximum follows from level, hit die and Constitution.
	StatedMaxHP int           `json:"max_hp,omitzero"`
	Stated      StatedBonuses `json:"stated,omitzero"`
	Proficient  Set[Skill]    `json:"proficient,omitzero"`
	Expertise   Set[Skill]    `json:"expertise,omitzero"`
	// Advantage holds the skills in which the character always has advantage.
	Advantage Set[Skill]   `json:"advantage,omitzero"`
	Features  Set[Feature] `json:"features,omitzero"`
	// Speeds are feet a round, and Height is inches.
	Speed      int          `json:"speed"`
	ClimbSpeed int          `json:"climb,omitzero"`
	SwimSpeed  int          `json:"swim,omitzero"`
	Height     int          `json:"height"`
	Protected  Set[Climate] `json:"protected,omitzero"`
	Favours    Set[Terrain] `json:"favours,omitzero"`
	Darkvision bool         `json:"darkvision,omitzero"`
	// Slots marks someone who recovers spell slots on a short rest.
	Slots bool `json:"slots,omitzero"`
}

// NewSheet returns an unremarkable first-level sheet.
func NewSheet() Sheet {
	return Sheet{Level: 1, Scores: [6]int{10, 10, 10, 10, 10, 10}, HitDie: 8, Speed: 30, Height: 72}
}

// Modifier is half of how far a score is above 10, rounded down.
func Modifier(score int) int { return (score - 10) >> 1 }

// Proficiency is the proficiency bonus at a level.
func Proficiency(level int) int { return (level + 7) / 4 }

// Modifier is the modifier of one of the sheet's scores.
func (s *Sheet) Modifier(a Ability) int { return Modifier(s.Scores[a]) }

// Bonus is the sheet's final bonus in a skill.
func (s *Sheet) Bonus(skill Skill) int {
	if s.Stated.Skills.Has(skill) {
		return int(s.Stated.Bonuses[skill])
	}
	bonus := s.Modifier(skill.Ability())
	switch {
	case s.Expertise.Has(skill):
		bonus += 2 * Proficiency(s.Level)
	case s.Proficient.Has(skill):
		bonus += Proficiency(s.Level)
	}
	return bonus
}

// PassiveBonus is what the sheet's features add to passive Perception.
func (s *Sheet) PassiveBonus() (bonus int) {
	for feature := range s.Features.All {
		bonus += feature.Info().Passive
	}
	return bonus
}

// State fixes a skill's final bonus, whatever the scores are.
func (s *Sheet) State(skill Skill, bonus int) {
	s.Stated.Skills = s.Stated.Skills.With(skill)
	s.Stated.Bonuses[skill] = int16(min(max(bonus, math.MinInt16), math.MaxInt16))
}

// Derive has a skill's bonus follow from the scores again.
func (s *Sheet) Derive(skill Skill) {
	s.Stated.Skills &^= SetOf(skill)
	s.Stated.Bonuses[skill] = 0
}

// StatedBonuses are the final bonuses that a sheet gives outright.
type StatedBonuses struct {
	Skills  Set[Skill]
	Bonuses [Initiative + 1]int16
}

// AppendText stores the bonuses as in "nature=3,stealth=-1".
func (s StatedBonuses) AppendText(b []byte) ([]byte, error) {
	for i, skill := range s.Skills.List() {
		if i > 0 {
			b = append(b, ',')
		}
		b = strconv.AppendInt(append(append(b, skill.String()...), '='), int64(s.Bonuses[skill]), 10)
	}
	return b, nil
}

// UnmarshalText reads what AppendText wrote.
func (s *StatedBonuses) UnmarshalText(text []byte) error {
	for pair := range bytes.FieldsFuncSeq(text, isComma) {
		name, digits, _ := bytes.Cut(pair, []byte("="))
		var skill Skill
		bonus, err := strconv.ParseInt(string(digits), 10, 16)
		if err := errors.Join(err, ReadName(&skill, name)); err != nil {
			return err
		}
		s.Skills, s.Bonuses[skill] = s.Skills.With(skill), int16(bonus)
	}
	return nil
}

// FullHP is the hit point maximum before exhaustion.
func (s *Sheet) FullHP() int {
	if s.StatedMaxHP > 0 {
		return s.StatedMaxHP
	}
	con := s.Modifier(Con)
	return max(1, s.HitDie+con) + (s.Level-1)*max(1, s.HitDie/2+1+con)
}

// Senses are the figures by which monsters notice, go unnoticed and act first.
type Senses struct {
	Perception int  `json:"perception,omitzero"`
	Stealth    int  `json:"stealth,omitzero"`
	Initiative int  `json:"initiative,omitzero"`
	Darkvision bool `json:"darkvision,omitzero"`
}
