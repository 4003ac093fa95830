package files

import (
	"cmp"
	"fmt"
	"math"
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
}

var foundrySkills = map[rules.Skill]string{
	rules.Nature: "nat", rules.Survival: "sur", rules.Perception: "prc", rules.Stealth: "ste", rules.Athletics: "ath",
}

// itemFields returns an item's fields, which are under system from Foundry 10 on, and under data before.
func itemFields(item gjson.Result) gjson.Result {
	if system := item.Get("system"); system.Exists() {
		return system
	}
	return item.Get("data")
}

func (b *sheetBuilder) readFoundry(root, system gjson.Result) error {
	if kind := root.Get("type").String(); kind != "character" && kind != "" {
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
	if err := a.readEffects(root, items); err != nil {
		return err
	}
	for _, ability := range rules.Values[rules.Ability]() {
		field := "abilities." + ability.String() + ".value"
		if _, ok := jsonNumber(system.Get(field)); !ok {
			return missingScore(ability)
		}
		b.Scores[ability] = int(a.number(field))
	}
	for _, skill := range rules.TravelSkills {
		b.State(skill, a.total(skill))
	}
	b.setMaxHP(a.maxHP())
	b.setHeight(system.Get("details.height").String())
	a.readSpeeds()
	b.Darkvision = a.actorOrRaceValue("senses.ranges.darkvision") > 0 || a.actorOrRaceValue("senses.darkvision") > 0
	return nil
}

func (a *foundryActor) readItems(items []gjson.Result) error {
	var classes []classLevels
	var explorer []string
	for _, item := range items {
		name := item.Get("name").String()
		switch kind := item.Get("type").String(); {
		case kind == "class":
			fields := itemFields(item)
			a.classes = append(a.classes, fields)
			classes = append(classes, classLevels{name, jsonInt(fields.Get("levels")), foundryHitDie(fields)})
		case kind == "race":
			a.race = itemFields(item)
		case explorerFeature.MatchString(name):
			explorer = append(explorer, name)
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

// total is a skill's final bonus. The totals that old files store can be stale.
func (a *foundryActor) total(skill rules.Skill) int {
	if skill == rules.ConSave {
		return a.Modifier(rules.Con) + a.proficiency(a.number("abilities.con.proficient")) +
			a.bonus("abilities.con.bonuses.save", "bonuses.abilities.save")
	}
	field, ability := "skills."+foundrySkills[skill], skill.Ability()
	named := a.system.Get(field + ".ability").String()
	for _, other := range rules.Values[rules.Ability]() {
		if other.String() == named {
			ability = other
		}
	}
	trained := a.proficiency(a.number(field + ".value"))
	switch {
	case trained > 0:
	case a.flag("remarkableAthlete") && ability <= rules.Con:
		trained = (a.proficiency(1) + 1) / 2
	case a.flag("jackOfAllTrades"):
		trained = a.proficiency(0.5)
	}
	return a.Modifier(ability) + trained + a.bonus(field+".bonuses.check",
		"abilities."+ability.String()+".bonuses.check", "bonuses.abilities.check", "bonuses.abilities.skill")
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
		if units == "m" {
			speed *= 5 / 1.5 // The game counts 1.5 metres as 5 feet.
		}
		return int(math.Round(speed))
	}
	if walk := feet("walk"); walk != 0 {
		a.Speed = walk
	} else {
		a.note("The file gives no walking speed, so it is taken as %d feet.", a.Speed)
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
