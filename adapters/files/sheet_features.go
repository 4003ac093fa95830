package files

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// resistedClimates gives the climate that resistance to a kind of damage protects from.
var resistedClimates = map[string]rules.Climate{"cold": rules.Cold, "fire": rules.Hot}

// Files do not reliably hold these items' effects, so the items are known by the letters of their names.
var (
	warmItems      = []string{"ringofwarmth", "bootsofthewinterlands"}
	advantageItems = map[string]rules.Skill{
		"sentinelshield": rules.Perception, "eyesoftheeagle": rules.Perception, "rodofalertness": rules.Perception,
		"bootsofelvenkind": rules.Stealth, "cloakofelvenkind": rules.Stealth,
	}
)

// featureNamed finds a feature by the first of some names that is known. A remark in brackets is left out.
func featureNamed(names ...string) (rules.Feature, bool) {
	for _, name := range names {
		before, _, _ := strings.Cut(name, "(")
		for _, form := range []string{name, before} {
			if feature, ok := rules.FeatureNamed(form); ok {
				return feature, true
			}
		}
	}
	return 0, false
}

// addSpell adds a spell's feature if the character can cast it today, and otherwise remembers it for a note.
func (b *sheetBuilder) addSpell(castable bool, names ...string) {
	switch feature, ok := featureNamed(names...); {
	case !ok || !feature.Info().Spell:
	case castable:
		b.Features = b.Features.With(feature)
	default:
		b.unprepared = b.unprepared.With(feature)
	}
}

// trait is a class feature, a species trait, a background's feature or a feat.
type trait struct {
	identifier, name string
	// ofSpecies tells the halfling's Lucky from the feat, and from2024 tells the two Observant feats apart.
	ofSpecies, from2024 bool
}

func (b *sheetBuilder) addTrait(t trait) {
	const timelessMonk = 15 // A druid's Timeless Body does nothing for hunger.
	feature, ok := featureNamed(t.identifier, t.name)
	switch info := feature.Info(); {
	case !ok || info.Spell:
	case info.RerollsOnes && !t.ofSpecies:
	case info.Passive > 0 && t.from2024:
	case strings.Contains(rules.Letters(t.identifier+t.name), "timelessbody") && b.levelsIn["monk"] < timelessMonk:
	default:
		b.Features = b.Features.With(feature)
	}
}

// addItem adds what an item in use gives.
func (b *sheetBuilder) addItem(names ...string) {
	if feature, ok := featureNamed(names...); ok && feature.Info().Sustains {
		b.Features = b.Features.With(feature)
	}
	for _, name := range names {
		if skill, ok := advantageItems[rules.Letters(name)]; ok {
			b.Advantage = b.Advantage.With(skill)
		}
		if slices.Contains(warmItems, rules.Letters(name)) {
			b.Protected = b.Protected.With(rules.Cold)
		}
	}
}

func (b *sheetBuilder) noteUnprepared() {
	if names := strings.Join(rules.Names((b.unprepared &^ b.Features).List()), ","); names != "" {
		b.note("Left out spells that are not prepared. To count them, use has+=%s.", names)
	}
}

// listSkills names the first few of some skills.
func listSkills(skills rules.Set[rules.Skill]) string {
	const listed = 6
	var names []string
	for skill := range skills.All {
		names = append(names, skill.Phrase())
	}
	return joinFirst(names, listed)
}

func (b *sheetBuilder) noteDisadvantage() {
	if b.disadvantage != 0 {
		b.note("Left out disadvantage on %s, which a sheet does not keep.", listSkills(b.disadvantage))
	}
}

func (b *sheetBuilder) noteDeathSaves() {
	b.note("Left out advantage on death saves, which a sheet does not keep.")
}

// setPassiveBonus keeps a bonus to passive Perception if it is the size of Observant's, and names any other.
func (b *sheetBuilder) setPassiveBonus(bonus int) {
	if observant, _ := rules.FeatureNamed("observant"); bonus == observant.Info().Passive {
		b.Features = b.Features.With(observant)
	} else if bonus != 0 && bonus != b.PassiveBonus() {
		b.note("The file adds %+d to passive Perception, and the sheet adds %+d.", bonus, b.PassiveBonus())
	}
}

// preparesSpells reports whether any of the character's classes chooses its spells anew each day.
func (b *sheetBuilder) preparesSpells() bool {
	return slices.ContainsFunc([]string{"artificer", "cleric", "druid", "paladin", "wizard"},
		func(class string) bool { return b.levelsIn[class] > 0 })
}
