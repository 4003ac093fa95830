package rules

// Ability is one of the six scores.
type Ability uint8

// The abilities.
const (
	Str Ability = iota
	Dex
	Con
	Int
	Wis
	Cha
)

func (a Ability) String() string { return EnumName(a, "str", "dex", "con", "int", "wis", "cha") }

// Phrase is the ability's full name.
func (a Ability) Phrase() string {
	return EnumName(a, "Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}

// Skill is something for which a sheet has a bonus: one of the 18 skills, a save, or initiative.
type Skill uint8

// The skills, with those that travel calls on first. Then come the saves, and initiative.
const (
	Nature Skill = iota
	Survival
	Perception
	Stealth
	Athletics
	Acrobatics
	AnimalHandling
	Arcana
	Deception
	History
	Insight
	Intimidation
	Investigation
	Medicine
	Performance
	Persuasion
	Religion
	SleightOfHand
	StrSave
	DexSave
	ConSave
	IntSave
	WisSave
	ChaSave
	Initiative
)

var skills = [...]struct {
	name, phrase string
	ability      Ability
}{
	Nature:         {"nature", "Nature", Int},
	Survival:       {"survival", "Survival", Wis},
	Perception:     {"perception", "Perception", Wis},
	Stealth:        {"stealth", "Stealth", Dex},
	Athletics:      {"athletics", "Athletics", Str},
	Acrobatics:     {"acrobatics", "Acrobatics", Dex},
	AnimalHandling: {"animal_handling", "Animal Handling", Wis},
	Arcana:         {"arcana", "Arcana", Int},
	Deception:      {"deception", "Deception", Cha},
	History:        {"history", "History", Int},
	Insight:        {"insight", "Insight", Wis},
	Intimidation:   {"intimidation", "Intimidation", Cha},
	Investigation:  {"investigation", "Investigation", Int},
	Medicine:       {"medicine", "Medicine", Wis},
	Performance:    {"performance", "Performance", Cha},
	Persuasion:     {"persuasion", "Persuasion", Cha},
	Religion:       {"religion", "Religion", Int},
	SleightOfHand:  {"sleight_of_hand", "Sleight of Hand", Dex},
	StrSave:        {"strsave", "Str save", Str},
	DexSave:        {"dexsave", "Dex save", Dex},
	ConSave:        {"consave", "Con save", Con},
	IntSave:        {"intsave", "Int save", Int},
	WisSave:        {"wissave", "Wis save", Wis},
	ChaSave:        {"chasave", "Cha save", Cha},
	Initiative:     {"initiative", "Initiative", Dex},
}

func (s Skill) String() string {
	if s > Initiative {
		return ""
	}
	return skills[s].name
}

// Phrase is the skill's name within a sentence.
func (s Skill) Phrase() string { return skills[s].phrase }

// Ability is the score that the skill rests on.
func (s Skill) Ability() Ability { return skills[s].ability }

// IsSave reports whether this is one of the six saves.
func (s Skill) IsSave() bool { return StrSave <= s && s <= ChaSave }

// IsSkill reports whether this is one of the 18 skills.
func (s Skill) IsSkill() bool { return s < StrSave }

// Save is the ability's saving throw.
func (a Ability) Save() Skill { return StrSave + Skill(a) }
