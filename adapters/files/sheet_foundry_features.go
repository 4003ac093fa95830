package files

import (
	"strings"

	"github.com/tidwall/gjson"
)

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
