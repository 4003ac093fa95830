package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// The names of the fields that commands of their own set.
const (
	HitPoints = "hp"
	JobField  = "job"
	RankField = "rank"
)

const maxSpeed = 1000

type character = rules.Character

// Fields are all that can be set on a character. Parsing, help, storage and the telling of an edit follow from
// these rows. A command's edits are made in this order, so that each field can rely on those before it.
var Fields = slices.Concat(
	[]*Field{number("level", 1, rules.MaxLevel, func(c *character) *int { return &c.Level })},
	forEach(scoreField),
	forEach(bonusField),
	[]*Field{
		number("hitdie", 4, 20, func(c *character) *int { return &c.HitDie }).as(DieKind),
		{
			Name: "maxhp", Bounds: between(1, rules.MaxHP),
			Get:    func(c *character) Value { return Value{Number: c.FullHP()} },
			set:    func(c *character, v Value) { c.StatedMaxHP = v.Number },
			Derive: func(c *character) { c.StatedMaxHP = 0 },
		},
		number("speed", 0, maxSpeed, func(c *character) *int { return &c.Speed }),
		number("climb", 0, maxSpeed, func(c *character) *int { return &c.ClimbSpeed }),
		number("swim", 0, maxSpeed, func(c *character) *int { return &c.SwimSpeed }),
		number("height", 1, 12_000, func(c *character) *int { return &c.Height }).as(HeightKind),
		proficientField(),
		savesField(),
		list("expertise", "skill", func(c *character) *rules.Set[rules.Skill] { return &c.Expertise }),
		list("advantage", "skill", func(c *character) *rules.Set[rules.Skill] { return &c.Advantage }),
		list("has", "feature", func(c *character) *rules.Set[rules.Feature] { return &c.Features }).
			noted(5, "Has {list}."),
		list("protected", "climate", func(c *character) *rules.Set[rules.Climate] { return &c.Protected },
			rules.Cold, rules.Hot).noted(3, "Protected from {list} weather."),
		list("favours", "terrain", func(c *character) *rules.Set[rules.Terrain] { return &c.Favours }).
			noted(2, "At home in {list}."),
		flag("darkvision", func(c *character) *bool { return &c.Darkvision }).noted(1, "Darkvision."),
		flag("slots", func(c *character) *bool { return &c.Slots }).noted(4, "Recovers spell slots on a short rest."),
		gmOnly(flag("inspiration", func(c *character) *bool { return &c.Inspired })).noted(6, "Has inspiration."),
		choice(JobField, func(c *character) *rules.Job { return &c.Job }),
		choice(RankField, func(c *character) *rules.Rank { return &c.Rank }),
		{
			Name: "dead", Kind: FlagKind, GMOnly: true, Bounds: between(0, 0),
			Get: func(c *character) Value { return Value{Yes: c.Dead} },
			set: setDead,
		},
		{
			Name: "exhaustion", GMOnly: true, StopsAtBounds: true, Bounds: between(0, rules.Death),
			Get: func(c *character) Value { return Value{Number: c.Exhaustion} },
			set: func(c *character, v Value) { c.Exhaust(v.Number - c.Exhaustion) },
		},
		{
			Name: "hunger", Kind: DaysKind, GMOnly: true, StopsAtBounds: true, Bounds: between(0, 1000*int(rules.One)),
			Get: func(c *character) Value { return Value{Number: int(c.Hunger)} },
			set: func(c *character, v Value) { c.Hunger = rules.Amount(v.Number) },
		},
		{
			Name: "dice-left", GMOnly: true, StopsAtBounds: true,
			Bounds: func(c *character) (int, int) { return 0, c.Level },
			Get:    func(c *character) Value { return Value{Number: c.DiceLeft()} },
			set:    func(c *character, v Value) { c.DiceSpent = c.Level - v.Number },
		},
		{
			Name: HitPoints, StopsAtBounds: true,
			Bounds: func(c *character) (int, int) { return 0, c.MaxHP() },
			Get:    func(c *character) Value { return Value{Number: c.HP} },
			set:    func(c *character, v Value) { c.HP = v.Number },
		},
	},
)

func scoreField(ability rules.Ability) *Field {
	return number(ability.String(), 1, rules.MaxScore, func(c *character) *int { return &c.Scores[ability] })
}

func bonusField(skill rules.Skill) *Field {
	return &Field{
		Name: skill.String(), Kind: BonusKind, Bounds: between(-rules.MaxBonus, rules.MaxBonus),
		Get:    func(c *character) Value { return Value{Number: c.Bonus(skill)} },
		set:    func(c *character, v Value) { c.State(skill, v.Number) },
		Derive: func(c *character) { c.Derive(skill) },
	}
}

// savesOf returns the saves of the abilities that have some names.
func savesOf(abilities []string) (saves rules.Set[rules.Skill]) {
	for ability := range rules.SetNamed[rules.Ability](abilities).All {
		saves = saves.With(ability.Save())
	}
	return saves
}

var (
	abilityNames = rules.Names(rules.Values[rules.Ability]())
	allSaves     = savesOf(abilityNames)
)

// proficientField holds skills and saves. A list of skills alone leaves the saves as they are.
func proficientField() *Field {
	field := list("proficient", "skill", func(c *character) *rules.Set[rules.Skill] { return &c.Proficient })
	field.set = func(c *character, v Value) {
		named := rules.SetNamed[rules.Skill](v.Names)
		if named != 0 && named&allSaves == 0 {
			named |= c.Proficient & allSaves
		}
		c.Proficient = named
	}
	return field
}

// savesField holds the abilities in whose saves a character is proficient.
func savesField() *Field {
	return &Field{
		Name: "saves", Kind: ListKind, Noun: "ability", Options: abilityNames, Bounds: between(0, 0),
		Get: func(c *character) (v Value) {
			for save := range (c.Proficient & allSaves).All {
				v.Names = append(v.Names, save.Ability().String())
			}
			return v
		},
		set:     func(c *character, v Value) { c.Proficient = c.Proficient&^allSaves | savesOf(v.Names) },
		include: func(c *character, names []string, in bool) { include(&c.Proficient, savesOf(names), in) },
	}
}

func setDead(c *character, dead Value) {
	switch {
	case dead.Yes:
		c.Die()
	case c.Dead:
		c.Dead, c.Exhaustion = false, min(c.Exhaustion, rules.Death-1)
		c.HP = min(1, c.MaxHP())
	}
}
