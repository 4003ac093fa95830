package files

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// readAdvantages finds the rolls that always have advantage or disadvantage.
func (a *foundryActor) readAdvantages() {
	const athleteFeat = "remarkableathlete"
	athlete := (a.featEditions[athleteFeat] != "" || a.flag("remarkableAthlete")) && a.featIsFrom2024(athleteFeat)
	for _, skill := range rules.Values[rules.Skill]() {
		fields, midiRolls := a.rollFields(skill)
		advantage, disadvantage := a.rollModes(fields)
		switch skill {
		case rules.Initiative:
			advantage = advantage || athlete || a.flag("initiativeAdv")
		case rules.Athletics:
			advantage = advantage || athlete
		case rules.Stealth:
			disadvantage = disadvantage || a.noisyArmour
		}
		if advantage || a.midiGrants("advantage", midiRolls) {
			a.Advantage = a.Advantage.With(skill)
		}
		if disadvantage || a.midiGrants("disadvantage", midiRolls) {
			a.disadvantage = a.disadvantage.With(skill)
		}
	}
	advantage, _ := a.rollModes([]string{"attributes.death"})
	if advantage || a.midiGrants("advantage", []string{"deathSave"}) {
		a.noteDeathSaves()
	}
}

// rollFields returns the fields whose roll modes bear on a skill, and the Midi-QOL module's names for the same rolls.
func (a *foundryActor) rollFields(skill rules.Skill) (fields, midiRolls []string) {
	kind, ability := "check", skill.Ability()
	switch {
	case skill.IsSave():
		kind = "save"
	case skill == rules.Initiative:
		fields = []string{"attributes.init"}
		ability = a.abilityFor(fields[0], skill)
	default:
		fields = []string{"skills." + foundrySkills[skill]}
		midiRolls = []string{"skill." + foundrySkills[skill], "skill.all"}
		ability = a.abilityFor(fields[0], skill)
	}
	for _, roll := range []string{kind + "." + ability.String(), kind + ".all"} {
		midiRolls = append(midiRolls, roll, "ability."+roll)
	}
	return append(fields, "abilities."+ability.String()+"."+kind), append(midiRolls, "ability.all", "all")
}

// rollModes reports whether any of some fields has advantage, and whether any has disadvantage.
func (a *foundryActor) rollModes(fields []string) (advantage, disadvantage bool) {
	for _, field := range fields {
		mode := a.number(field + ".roll.mode")
		advantage, disadvantage = advantage || mode > 0, disadvantage || mode < 0
	}
	return advantage, disadvantage
}

// midiGrants reports whether an effect for the Midi-QOL module always gives one of some rolls a mode.
func (a *foundryActor) midiGrants(mode string, rolls []string) (always bool) {
	for _, roll := range rolls {
		for _, change := range a.changes["flags.midi-qol."+mode+"."+roll] {
			if slices.Contains([]string{"1", "true"}, change.value) {
				always = true
			} else if !slices.Contains([]string{"0", "false", ""}, change.value) {
				a.note("Left out %s that has a condition: %s.", mode, excerpt(change.value))
			}
		}
	}
	return always
}
