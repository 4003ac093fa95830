package files

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/rules"
)

// modifierKind is a D&D Beyond modifier's type and subtype: a "bonus" to "stealth".
type modifierKind struct{ verb, subject string }

type beyondModifier struct {
	value int
	// stat is the id of an ability whose modifier is added, or 0.
	stat int
	// addsProficiency is set for a bonus that is the proficiency bonus, as from the 2024 Alert.
	addsProficiency bool
	// levels is the multiplier for a modifier that applies once per level.
	levels int
	// A modifier that is rolled, or that has a restriction, gets a note.
	rolled      bool
	restriction string
}

// classFeature describes a feature of one of the character's classes.
type classFeature struct {
	name string
	// gained is set if the character has reached the feature's level.
	gained bool
	// levels is the character's levels in the feature's class.
	levels int
	// isMulticlassStart is set for a first-level feature of any class but the starting one. It grants no saves.
	isMulticlassStart bool
	// explorer is set for Natural Explorer.
	explorer bool
}

type armourWeight int

const (
	unarmoured armourWeight = iota
	armoured
	heavilyArmoured
)

// readClasses sets the level, and returns the classes' features by id.
func (c *beyondCharacter) readClasses() (map[int]classFeature, error) {
	list, err := jsonList(c.root.Get("classes"))
	if err != nil {
		return nil, err
	}
	var classes []classLevels
	features := make(map[int]classFeature)
	for _, class := range list {
		levels, addedLater := jsonInt(class.Get("level")), len(list) > 1 && !class.Get("isStartingClass").Bool()
		name, hitDie := class.Get("definition.name").String(), jsonInt(class.Get("definition.hitDice"))
		classes = append(classes, classLevels{name, levels, hitDie})
		for _, path := range []string{"classFeatures", "definition.classFeatures", "subclassDefinition.classFeatures"} {
			for feature := range jsonMembers(class.Get(path)) {
				if definition := feature.Get("definition"); definition.Exists() {
					feature = definition
				}
				if len(features) == maxSheetList {
					return nil, errSheetListTooLong
				}
				name, required := feature.Get("name").String(), jsonInt(feature.Get("requiredLevel"))
				features[jsonInt(feature.Get("id"))] = classFeature{
					name: name, gained: required <= levels, levels: levels,
					isMulticlassStart: addedLater && required <= 1, explorer: explorerFeature.MatchString(name),
				}
			}
		}
	}
	return features, c.setClasses(classes)
}

// readInventory finds the items in use and the armour worn.
func (c *beyondCharacter) readInventory() error {
	const heavyArmour = 3
	inventory, err := jsonList(c.root.Get("inventory"))
	c.inUse = make(map[int]bool)
	for _, item := range inventory {
		if !item.Get("equipped").Bool() {
			continue
		}
		definition := item.Get("definition")
		if item.Get("isAttuned").Bool() || !definition.Get("canAttune").Bool() {
			c.inUse[jsonInt(definition.Get("id"))] = !definition.Get("isConsumable").Bool()
			c.addItem(definition.Get("name").String())
		}
		if kind := jsonInt(definition.Get("armorTypeId")); kind == heavyArmour {
			c.armour = heavilyArmoured
		} else if kind > 0 {
			c.armour = max(c.armour, armoured)
		}
	}
	return err
}

// readModifiers collects the modifiers that apply.
func (c *beyondCharacter) readModifiers(features map[int]classFeature) error {
	if err := c.readInventory(); err != nil {
		return err
	}
	c.modifiers = make(map[modifierKind][]beyondModifier)
	sources := c.root.Get("modifiers")
	if !sources.IsObject() {
		return errors.New("That D&D Beyond character has no modifiers, so its totals cannot be worked out. " +
			"Save its whole JSON again.")
	}
	for _, source := range []string{"race", "class", "background", "feat", "item", "condition"} {
		list, err := jsonList(sources.Get(source))
		if err != nil {
			return err
		}
		for _, m := range list {
			kind := modifierKind{keyword(m.Get("type")), keyword(m.Get("subType"))}
			component := jsonInt(m.Get("componentId"))
			var feature classFeature
			if source == "class" {
				feature = features[component]
			}
			grantsSave := kind.verb == "proficiency" && strings.HasSuffix(kind.subject, "saving-throws")
			isFastMovement := source == "class" && kind == modifierKind{"bonus", "speed"}
			switch {
			case source == "item" && !c.inUse[component]:
			case grantsSave && feature.isMulticlassStart:
			case isFastMovement && c.armour == heavilyArmoured:
			default:
				c.modifiers[kind] = append(c.modifiers[kind], readModifier(m, cmp.Or(feature.levels, c.Level)))
			}
		}
	}
	return nil
}

func readModifier(m gjson.Result, levels int) beyondModifier {
	value := cmp.Or(jsonInt(m.Get("value")), jsonInt(m.Get("fixedValue")))
	return beyondModifier{
		value: value, stat: jsonInt(m.Get("statId")), levels: levels,
		addsProficiency: m.Get("bonusTypes.#(==1)").Exists(),
		rolled:          value == 0 && m.Get("dice").IsObject(),
		restriction:     strings.TrimSpace(m.Get("restriction").String()),
	}
}

func (c *beyondCharacter) has(verb string, subjects ...string) bool {
	return slices.ContainsFunc(subjects, func(subject string) bool {
		return len(c.modifiers[modifierKind{verb, subject}]) > 0
	})
}

// always reports whether one of the subjects has a modifier with no condition.
func (c *beyondCharacter) always(verb string, subjects ...string) bool {
	return slices.ContainsFunc(subjects, func(subject string) bool {
		return slices.ContainsFunc(c.modifiers[modifierKind{verb, subject}],
			func(m beyondModifier) bool { return m.restriction == "" })
	})
}

// addsProficiency reports whether a subject has a bonus that is the proficiency bonus.
func (c *beyondCharacter) addsProficiency(subject string) bool {
	return slices.ContainsFunc(c.modifiers[modifierKind{"bonus", subject}],
		func(m beyondModifier) bool { return m.addsProficiency })
}

func (c *beyondCharacter) highest(verb, subject string) (most int) {
	for _, m := range c.modifiers[modifierKind{verb, subject}] {
		most = max(most, m.value)
	}
	return most
}

// bonus adds up the bonuses to some subjects.
func (c *beyondCharacter) bonus(subjects ...string) (sum int) {
	for _, subject := range subjects {
		for _, m := range c.modifiers[modifierKind{"bonus", subject}] {
			sum += m.value
			if m.addsProficiency {
				sum += c.proficiency(1)
			}
			if 1 <= m.stat && m.stat <= len(abilityNames) { // as in a paladin's aura
				sum += max(1, c.Modifier(rules.Ability(m.stat-1)))
			}
			switch {
			case m.rolled:
				c.note("Left out a bonus to %s that is rolled each time.", subject)
			case m.restriction != "" && subject != "speed":
				c.note("Counted a bonus to %s that has a condition: %s.", subject, excerpt(m.restriction))
			}
		}
	}
	return sum
}
