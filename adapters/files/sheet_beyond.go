package files

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/rules"
)

// beyondCharacter is a D&D Beyond character. Its totals come from modifiers and from the player's manual edits.
type beyondCharacter struct {
	*sheetBuilder
	root      gjson.Result
	modifiers map[modifierKind][]beyondModifier
	edits     map[manualEdit]int
	armour    armourWeight
	// inUse holds the IDs of the items that are equipped and, if they need it, attuned.
	inUse map[int]bool
}

// manualEdit names a value in characterValues, by its kind and its skill or ability.
type manualEdit struct{ kind, of int }

// editKinds holds D&D Beyond's type IDs for the manual edits to a skill, or to a save.
type editKinds struct{ override, magic, misc, proficiency int }

var (
	skillEdits = editKinds{23, 24, 25, 26}
	saveEdits  = editKinds{38, 39, 40, 41}
	// editedProficiency is the multiple of the bonus that each choice stands for.
	editedProficiency = map[int]float64{1: 0, 2: 0.5, 3: 1, 4: 2}
	beyondSkillIDs    = map[rules.Skill]int{
		rules.Athletics: 2, rules.Stealth: 5, rules.Nature: 9, rules.Perception: 14, rules.Survival: 15,
		rules.Acrobatics: 3, rules.SleightOfHand: 4, rules.Arcana: 6, rules.History: 7, rules.Investigation: 8,
		rules.Religion: 10, rules.AnimalHandling: 11, rules.Insight: 12, rules.Medicine: 13, rules.Deception: 16,
		rules.Intimidation: 17, rules.Performance: 18, rules.Persuasion: 19,
	}
)

const (
	abilityEdit      = 27 // the type ID of an edit that makes a skill use another ability
	darkvisionSense  = 2
	walkingMovement  = 1
	climbingMovement = 3
	swimmingMovement = 5
)

func beyondID(a rules.Ability) int { return int(a) + 1 }

func (b *sheetBuilder) readBeyond(root gjson.Result) error {
	b.setName(root.Get("name").String())
	c := beyondCharacter{sheetBuilder: b, root: root, edits: make(map[manualEdit]int)}
	features, err := c.readClasses()
	if err != nil {
		return err
	}
	if err := c.readModifiers(features); err != nil {
		return err
	}
	edits, err := jsonList(root.Get("characterValues"))
	if err != nil {
		return err
	}
	for _, edit := range edits {
		if value, ok := jsonNumber(edit.Get("value")); ok {
			c.edits[manualEdit{jsonInt(edit.Get("typeId")), jsonInt(edit.Get("valueId"))}] = int(value)
		}
	}
	if err := c.readScores(); err != nil {
		return err
	}
	for _, skill := range rules.Values[rules.Skill]() {
		c.readSkill(skill)
	}
	for _, feature := range features {
		if feature.gained {
			c.addTrait(trait{name: feature.name})
		}
	}
	c.readFeatures()
	c.readSpells()
	c.readResistances()
	b.setMaxHP(c.maxHP())
	b.setHeight(root.Get("height").String())
	c.readSpeeds()
	c.readFavouredTerrains(features)
	b.Darkvision = c.has("set-base", "darkvision") || c.has("sense", "darkvision") ||
		c.numberByID("customSenses", "senseId", darkvisionSense, "distance") > 0
	return nil
}

// numberByID finds the member of a list whose idKey is id, and returns its number at key. It returns 0 if there is
// none.
func (c *beyondCharacter) numberByID(list, idKey string, id int, key string) int {
	left := 100 // A real list has only one member for each ability, sense or speed.
	for member := range jsonMembers(c.root.Get(list)) {
		left--
		if left < 0 {
			break
		}
		if jsonInt(member.Get(idKey)) == id {
			return jsonInt(member.Get(key))
		}
	}
	return 0
}

func (c *beyondCharacter) readScores() error {
	const usualMax = 20
	for _, a := range rules.Values[rules.Ability]() {
		stat := func(list string) int { return c.numberByID(list, "id", beyondID(a), "value") }
		base, override, subject := stat("stats"), stat("overrideStats"), abilityNames[a]+"-score"
		if base == 0 && override == 0 {
			return missingScore(a)
		}
		score := max(base+stat("bonusStats")+c.bonus(subject), c.highest("set", subject))
		c.Scores[a] = cmp.Or(override, score)
		if override == 0 && score > max(usualMax, c.highest("set", subject)) {
			c.note("The %s score adds up to %d. D&D Beyond may hold it at %d: check it.",
				abilityNames[a], score, usualMax)
		}
	}
	return nil
}

// readSkill works out a skill, a save or initiative.
func (c *beyondCharacter) readSkill(skill rules.Skill) {
	id, ability, kinds := beyondSkillIDs[skill], skill.Ability(), skillEdits
	other := c.edits[manualEdit{abilityEdit, id}]
	if skill.IsSkill() && 1 <= other && other <= len(abilityNames) {
		ability = rules.Ability(other - 1)
	}
	subjects := []string{
		strings.ReplaceAll(skill.String(), "_", "-"), abilityNames[ability] + "-ability-checks", "ability-checks",
	}
	trainedIn := subjects
	switch {
	case skill.IsSave():
		subjects = []string{abilityNames[ability] + "-saving-throws", "saving-throws"}
		id, kinds, trainedIn = beyondID(ability), saveEdits, subjects
	case skill == rules.Initiative:
		trainedIn = subjects[:2] // Where Jack of All Trades covers initiative, it has a modifier for it.
	}
	times, trained := c.training(trainedIn)
	if edited, ok := editedProficiency[c.edits[manualEdit{kinds.proficiency, id}]]; ok {
		times, trained = edited, c.proficiency(edited)
	}
	if skill == rules.Initiative && times < 1 && c.addsProficiency(subjects[0]) {
		times, trained = 1, 0 // The 2024 Alert's bonus is proficiency, and half proficiency does not add to that.
	}
	total, overridden := c.edits[manualEdit{kinds.override, id}]
	if !overridden {
		total = c.Modifier(ability) + trained + c.bonus(subjects...) +
			c.edits[manualEdit{kinds.magic, id}] + c.edits[manualEdit{kinds.misc, id}]
	}
	c.setSkill(skill, times, total)
	c.readAdvantage(skill, subjects)
}

// readAdvantage reads the advantage and disadvantage on some subjects, of which the first is the skill itself.
func (c *beyondCharacter) readAdvantage(skill rules.Skill, subjects []string) {
	if c.always("advantage", subjects...) {
		c.Advantage = c.Advantage.With(skill)
	} else if !skill.IsSave() && !c.Advantage.Has(skill) && c.has("advantage", subjects[0]) {
		c.note("Left out advantage on %s, which has a condition.", skill.Phrase())
	}
	if c.always("disadvantage", subjects...) {
		c.disadvantage = c.disadvantage.With(skill)
	}
}

// training is the largest multiple of the proficiency bonus that any modifier gives to the subjects, and its worth.
func (c *beyondCharacter) training(subjects []string) (times float64, bonus int) {
	switch {
	case c.has("expertise", subjects...):
		times = 2
	case c.has("proficiency", subjects...):
		times = 1
	case c.has("half-proficiency-round-up", subjects...):
		return 0.5, (c.proficiency(1) + 1) / 2
	case c.has("half-proficiency", subjects...):
		times = 0.5
	}
	return times, c.proficiency(times)
}

func (c *beyondCharacter) maxHP() int {
	if override := jsonInt(c.root.Get("overrideHitPoints")); override > 0 {
		return override
	}
	base := jsonInt(c.root.Get("baseHitPoints"))
	if base == 0 {
		return 0
	}
	hp := base + jsonInt(c.root.Get("bonusHitPoints")) + c.Level*c.Modifier(rules.Con)
	for _, m := range c.modifiers[modifierKind{"bonus", "hit-points-per-level"}] {
		hp += m.value * m.levels
	}
	return max(1, hp)
}

func (c *beyondCharacter) readSpeeds() {
	speeds := c.root.Get("race.weightSpeeds.normal")
	custom := func(movement int) int { return c.numberByID("customSpeeds", "movementId", movement, "distance") }
	if walk := max(jsonInt(speeds.Get("walk")), c.highest("set", "innate-speed-walking")); walk > 0 {
		c.Speed = walk
	} else if custom(walkingMovement) == 0 {
		c.noteNoSpeed()
	}
	if c.armour == unarmoured {
		c.Speed += c.bonus("unarmored-movement")
	}
	c.Speed = cmp.Or(custom(walkingMovement), c.Speed+c.bonus("speed", "speed-walking"))
	other := func(key, subject string, movement int) int {
		speed := jsonInt(speeds.Get(key))
		for _, m := range c.modifiers[modifierKind{"set", subject}] {
			speed = max(speed, cmp.Or(m.value, c.Speed)) // with no figure, it equals the walking speed
		}
		return cmp.Or(custom(movement), speed)
	}
	c.ClimbSpeed = other("climb", "innate-speed-climbing", climbingMovement)
	c.SwimSpeed = other("swim", "innate-speed-swimming", swimmingMovement)
}

// readFavouredTerrains finds the options that were chosen for Natural Explorer.
func (c *beyondCharacter) readFavouredTerrains(features map[int]classFeature) {
	var names []string
	for _, feature := range features {
		if feature.explorer {
			names = []string{"Natural Explorer"}
		}
	}
	for option := range jsonMembers(c.root.Get("options.class")) {
		if features[jsonInt(option.Get("componentId"))].explorer && len(names) < rules.MaxLevel {
			names = append(names, option.Get("definition.name").String())
		}
	}
	c.setFavouredTerrains(names)
}
