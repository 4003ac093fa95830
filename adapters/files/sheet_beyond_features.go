package files

import (
	"github.com/tidwall/gjson"
)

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
