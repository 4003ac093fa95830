package files

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/rules"
)

// foundryActor is a dnd5e actor, whose fields are read with its effects applied.
type foundryActor struct {
	*sheetBuilder
	system  gjson.Result
	flags   gjson.Result
	race    gjson.Result // the fields of its race item
	classes []gjson.Result
	changes map[string][]effectChange // by field
	// references holds the values of the references to classes that a formula can make, such as @classes.bard.levels.
	references map[string]int
	// proficiencyBonus is the bonus after effects.
	proficiencyBonus float64
	// featEditions holds the edition that each feat says it is from, by the letters of its name and its identifier.
	featEditions map[string]string
	// noisyArmour is set if armour that is worn gives disadvantage on Stealth.
	noisyArmour bool
}

var foundrySkills = map[rules.Skill]string{
	rules.Nature: "nat", rules.Survival: "sur", rules.Perception: "prc", rules.Stealth: "ste", rules.Athletics: "ath",
	rules.Acrobatics: "acr", rules.AnimalHandling: "ani", rules.Arcana: "arc", rules.Deception: "dec",
	rules.History: "his", rules.Insight: "ins", rules.Intimidation: "itm", rules.Investigation: "inv",
	rules.Medicine: "med", rules.Performance: "prf", rules.Persuasion: "per", rules.Religion: "rel",
	rules.SleightOfHand: "slt",
}

// itemFields returns an item's fields, which are under system from Foundry 10 on, and under data before.
func itemFields(item gjson.Result) gjson.Result {
	if system := item.Get("system"); system.Exists() {
		return system
	}
	return item.Get("data")
}

func (b *sheetBuilder) readFoundry(root, system gjson.Result) error {
	if kind := keyword(root.Get("type")); kind != "character" && kind != "" {
		return fmt.Errorf("That Foundry actor is of the type %s. Only a player character can join.", excerpt(kind))
	}
	b.setName(root.Get("name").String())
	a := foundryActor{sheetBuilder: b, system: system, flags: root.Get("flags")}
	items, err := jsonList(root.Get("items"))
	if err != nil {
		return err
	}
	if err := a.readItems(items); err != nil {
		return err
	}
	a.readClassReferences(items)
	if err := a.readEffects(root, items); err != nil {
		return err
	}
	a.proficiencyBonus = float64(rules.Proficiency(a.Level))
	a.proficiencyBonus = a.applyEffects("attributes.prof", a.proficiencyBonus)
	for _, ability := range rules.Values[rules.Ability]() {
		field := "abilities." + ability.String() + ".value"
		if _, ok := jsonNumber(system.Get(field)); !ok {
			return missingScore(ability)
		}
		b.Scores[ability] = int(a.number(field))
	}
	for _, ability := range rules.Values[rules.Ability]() {
		a.readSave(ability)
	}
	for skill := range rules.StrSave {
		a.readSkill(skill)
	}
	a.readInitiative()
	a.readFeatures(items)
	a.readAdvantages()
	a.readResistances()
	b.setMaxHP(a.maxHP())
	b.setHeight(system.Get("details.height").String())
	a.readSpeeds()
	b.Darkvision = a.actorOrRaceValue("senses.ranges.darkvision") > 0 || a.actorOrRaceValue("senses.darkvision") > 0
	return nil
}

func (a *foundryActor) readItems(items []gjson.Result) error {
	var classes []classLevels
	var explorer []string
	a.featEditions = make(map[string]string)
	for _, item := range items {
		name, fields := item.Get("name").String(), itemFields(item)
		switch kind := keyword(item.Get("type")); {
		case kind == "class":
			a.classes = append(a.classes, fields)
			classes = append(classes, classLevels{name, jsonInt(fields.Get("levels")), foundryHitDie(fields)})
		case kind == "race":
			a.race = fields
		case explorerFeature.MatchString(name):
			explorer = append(explorer, name)
		case kind == "feat":
			edition := fields.Get("source.rules").String()
			a.featEditions[rules.Letters(name)] = edition
			a.featEditions[rules.Letters(fields.Get("identifier").String())] = edition
		case kind == "equipment" && fields.Get("equipped").Bool():
			a.noisyArmour = a.noisyArmour || fields.Get("stealth").Bool() ||
				fields.Get(`properties.#(=="stealthDisadvantage")`).Exists()
		}
	}
	a.setFavouredTerrains(explorer)
	return a.setClasses(classes)
}

func foundryHitDie(class gjson.Result) int {
	die := cmp.Or(class.Get("hd.denomination").String(), class.Get("hitDice").String())
	sides, _ := strconv.Atoi(strings.TrimLeft(die, "dD"))
	return sides
}

// readSave works out a save. The totals that old files store can be stale.
func (a *foundryActor) readSave(ability rules.Ability) {
	field := "abilities." + ability.String()
	times := a.number(field + ".proficient")
	if a.flag("diamondSoul") {
		times = max(times, 1)
	}
	a.setSkill(ability.Save(), times,
		a.Modifier(ability)+a.proficiency(times)+a.bonus(field+".bonuses.save", "bonuses.abilities.save"))
}

func (a *foundryActor) readSkill(skill rules.Skill) {
	field := "skills." + foundrySkills[skill]
	ability, times := a.abilityFor(field, skill), a.number(field+".value")
	a.setSkill(skill, times, a.checkBonus(ability)+cmp.Or(a.proficiency(times), a.untrainedBonus(ability))+
		a.bonus(field+".bonuses.check", "bonuses.abilities.skill"))
}

func (a *foundryActor) readInitiative() {
	const field, alertBonus = "attributes.init", 5
	ability := a.abilityFor(field, rules.Initiative)
	total, times := a.checkBonus(ability)+a.bonus(field+".bonus", field+".value"), 0.0
	switch alert := a.flag("initiativeAlert"); {
	case alert && a.featIsFrom2024("alert"):
		total, times = total+a.proficiency(1), 1
	case alert:
		total += alertBonus + a.untrainedBonus(ability)
	case !a.uses2024():
		total += a.untrainedBonus(ability)
	}
	a.setSkill(rules.Initiative, times, total)
}

func (a *foundryActor) uses2024() bool { return slices.ContainsFunc(a.classes, isFrom2024) }

// featIsFrom2024 tells apart two feats that share a name and a flag. One that gives no edition has the classes'.
func (a *foundryActor) featIsFrom2024(feat string) bool {
	edition := a.featEditions[feat]
	// Foundry marks a feat that is made by hand as 2024, whatever its rules.
	fromOldClass := slices.ContainsFunc(a.classes, func(class gjson.Result) bool {
		return class.Get("source.rules").String() == "2014"
	})
	if edition == "2024" && fromOldClass && !a.uses2024() {
		a.note("Alert or Remarkable Athlete is marked as 2024 on a 2014 class, and follows the 2024 rules.")
	}
	return edition == "2024" || edition == "" && a.uses2024()
}

// proficiency is a multiple of the actor's proficiency bonus, rounded down.
func (a *foundryActor) proficiency(times float64) int {
	return int(math.Floor(times * a.proficiencyBonus))
}

// abilityFor is the ability that a field names, or else the skill's usual one.
func (a *foundryActor) abilityFor(field string, skill rules.Skill) rules.Ability {
	if ability, ok := rules.AbilityNamed(a.system.Get(field + ".ability").String()); ok {
		return ability
	}
	return skill.Ability()
}

func (a *foundryActor) checkBonus(ability rules.Ability) int {
	return a.Modifier(ability) + a.bonus("abilities."+ability.String()+".bonuses.check", "bonuses.abilities.check")
}

// untrainedBonus is the share of the proficiency bonus that a check without proficiency gets.
func (a *foundryActor) untrainedBonus(ability rules.Ability) int {
	switch {
	case a.flag("remarkableAthlete") && ability <= rules.Con && !a.featIsFrom2024("remarkableathlete"):
		return (a.proficiency(1) + 1) / 2
	case a.flag("jackOfAllTrades"):
		return a.proficiency(0.5)
	}
	return 0
}

// maxHP is the stored maximum or, where that is null, the sum of what each level gave.
func (a *foundryActor) maxHP() int {
	const field = "attributes.hp.max"
	if _, ok := jsonNumber(a.system.Get(field)); ok {
		return int(a.number(field))
	}
	hp, con, recorded := 0, a.Modifier(rules.Con), 0
	for _, class := range a.classes {
		die, gains := foundryHitDie(class), gjson.Result{}
		for step := range jsonMembers(class.Get("advancement")) {
			if step.Get("type").String() == "HitPoints" {
				gains = step.Get("value")
			}
		}
		for level := range jsonInt(class.Get("levels")) {
			gain := gains.Get(strconv.Itoa(level + 1))
			rolled := cmp.Or(map[string]int{"max": die, "avg": die/2 + 1}[gain.String()], jsonInt(gain))
			if rolled > 0 {
				recorded++
			}
			hp += max(1, cmp.Or(rolled, die/2+1)+con)
		}
	}
	if recorded == 0 {
		return 0
	}
	if recorded < a.Level {
		a.note("Hit points are recorded for only %d of %d levels. The rest are taken as the average.",
			recorded, a.Level)
	}
	hp += a.Level*a.bonus("attributes.hp.bonuses.level") + a.bonus("attributes.hp.bonuses.overall")
	return int(a.applyEffects(field, float64(hp)))
}

func (a *foundryActor) readSpeeds() {
	units := cmp.Or(a.system.Get("attributes.movement.units").String(), a.race.Get("movement.units").String())
	feet := func(kind string) int {
		speed := a.actorOrRaceValue("movement." + kind)
		if speed > 0 {
			speed = max(0, speed+a.number("attributes.movement.bonus"))
		}
		if units == "m" {
			speed *= feetPerMetre
		}
		return int(math.Round(speed))
	}
	if walk := feet("walk"); walk != 0 {
		a.Speed = walk
	} else {
		a.noteNoSpeed()
	}
	a.ClimbSpeed, a.SwimSpeed = feet("climb"), feet("swim")
}

// actorOrRaceValue returns an attribute after effects. If the actor has no value for it, the race's is used.
func (a *foundryActor) actorOrRaceValue(attribute string) float64 {
	field := "attributes." + attribute
	value := a.system.Get(field)
	if value.String() == "" {
		value = a.race.Get(attribute)
	}
	return a.applyEffects(field, a.formula(field, value.String()))
}
