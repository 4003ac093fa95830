package files

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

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

// readFeatures finds features among the actor's items and special traits.
func (a *foundryActor) readFeatures(items []gjson.Result) {
	race := a.system.Get("details.race").String()
	// An item that casts a spell keeps a copy of it on the actor, even if it is a scroll or is not in use.
	castsNoSpell := make(map[string]bool)
	for _, item := range items {
		if keyword(item.Get("type")) == "race" {
			race = item.Get("name").String()
		}
		castsNoSpell[item.Get("_id").String()] = keyword(item.Get("type")) == "consumable" || isUnusedItem(item)
	}
	for _, item := range items {
		fields := itemFields(item)
		identifier, name := fields.Get("identifier").String(), item.Get("name").String()
		switch keyword(item.Get("type")) {
		case "spell":
			activity := strings.TrimPrefix(item.Get("flags.dnd5e.cachedFor").String(), ".Item.")
			caster, _, cached := strings.Cut(activity, ".")
			a.addSpell(a.canCast(fields) && (!cached || !castsNoSpell[caster]), identifier, name)
		case "feat", "background":
			origin := fields.Get("type.value").String()
			halfling := strings.Contains(strings.ToLower(race+fields.Get("requirements").String()), "halfling")
			a.addTrait(trait{identifier, name, origin == "race" || origin == "" && halfling, isFrom2024(fields)})
		default:
			if !isUnusedItem(item) {
				a.addItem(identifier, name)
			}
		}
	}
	for flag, name := range map[string]string{
		"halflingLucky": "luck", "reliableTalent": "reliable", "observantFeat": "observant",
	} {
		if a.flag(flag) {
			a.addTrait(trait{name: name, ofSpecies: true})
		}
	}
	a.setPassiveBonus(a.bonus("skills.prc.bonuses.passive"))
}

func isFrom2024(fields gjson.Result) bool { return fields.Get("source.rules").String() == "2024" }

// canCast reports whether a spell is prepared, or needs no preparing.
func (a *foundryActor) canCast(spell gjson.Result) bool {
	method := spell.Get("method").String() + spell.Get("preparation.mode").String()
	ritual := spell.Get("components.ritual").Bool() || spell.Get(`properties.#(=="ritual")`).Exists()
	return !a.preparesSpells() || method != "spell" && method != "prepared" || jsonInt(spell.Get("level")) == 0 ||
		spell.Get("prepared").Bool() || spell.Get("preparation.prepared").Bool() || ritual && a.levelsIn["wizard"] > 0
}

func (a *foundryActor) readResistances() {
	for _, field := range []string{"traits.dr.value", "traits.di.value"} {
		var kinds []string
		for kind := range jsonMembers(a.system.Get(field)) {
			kinds = append(kinds, kind.String())
		}
		for _, change := range a.changes[field] {
			kinds = append(kinds, change.value)
		}
		for _, kind := range kinds {
			if climate, ok := resistedClimates[kind]; ok {
				a.Protected = a.Protected.With(climate)
			}
		}
	}
}

// readFeatures finds features among the character's traits, feats and background.
func (c *beyondCharacter) readFeatures() {
	for member := range jsonMembers(c.root.Get("race.racialTraits")) {
		c.addTrait(trait{name: member.Get("definition.name").String(), ofSpecies: true})
	}
	// The 2024 Observant has modifiers, and none of them is to passive Perception.
	from2024 := c.root.Get("modifiers.feat.0").Exists() && !c.has("bonus", "passive-perception")
	for feat := range jsonMembers(c.root.Get("feats")) {
		c.addTrait(trait{name: feat.Get("definition.name").String(), from2024: from2024})
	}
	background := "background.definition.featureName"
	if c.root.Get("background.hasCustomBackground").Bool() {
		background = "background.customBackground.featuresBackground.featureName"
	}
	c.addTrait(trait{name: c.root.Get(background).String()})
	c.setPassiveBonus(c.bonus("passive-perception"))
	if c.has("advantage", "death-saving-throws") {
		c.noteDeathSaves()
	}
}

func (c *beyondCharacter) readSpells() {
	classes := make(map[int]gjson.Result)
	for class := range jsonMembers(c.root.Get("classes")) {
		classes[jsonInt(class.Get("id"))] = class.Get("definition")
	}
	for list := range jsonMembers(c.root.Get("classSpells")) {
		class := classes[jsonInt(list.Get("characterClassId"))]
		prepares, isWizard := jsonInt(class.Get("spellPrepareType")) > 0, class.Get("name").String() == "Wizard"
		for spell := range jsonMembers(list.Get("spells")) {
			definition := spell.Get("definition")
			c.addSpell(!prepares || spell.Get("prepared").Bool() || spell.Get("alwaysPrepared").Bool() ||
				jsonInt(definition.Get("level")) == 0 || isWizard && definition.Get("ritual").Bool(),
				definition.Get("name").String())
		}
	}
	for _, source := range []string{"class", "race", "feat", "background", "item"} {
		for spell := range jsonMembers(c.root.Get("spells." + source)) {
			if source != "item" || c.inUse[jsonInt(spell.Get("componentId"))] {
				c.addSpell(true, spell.Get("definition.name").String())
			}
		}
	}
}

func (c *beyondCharacter) readResistances() {
	for damage, climate := range resistedClimates {
		if c.always("resistance", damage) || c.always("immunity", damage) {
			c.Protected = c.Protected.With(climate)
		}
	}
	if c.root.Get("customDefenseAdjustments.0").Exists() {
		c.note("Left out defences that were added by hand. For resistance to cold or fire, use protected+=cold or hot.")
	}
}
