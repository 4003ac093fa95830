package files

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/rules"
)

// maxSheetList is the most items, effects or modifiers that a sheet may have.
const maxSheetList = 20_000

var errSheetListTooLong = errors.New("That character has more than 20,000 items, effects or modifiers, " +
	"which is too many to read.")

const sheetAdvice = "Send a filled-in PDF character sheet, a Foundry dnd5e actor (right-click it, then Export Data) " +
	"or a D&D Beyond character's JSON."

// ReadSheet reads a PDF form, a Foundry dnd5e actor or a D&D Beyond character.
func ReadSheet(data []byte) (name string, sheet rules.Sheet, notes []string, err error) {
	b := sheetBuilder{Sheet: rules.NewSheet(), levelsIn: make(map[string]int)}
	if hasPDFHeader(data) && len(data) <= chat.MaxUpload {
		err = b.readPDF(data)
	} else {
		err = b.readJSON(data)
	}
	if err == nil {
		b.noteUnprepared()
		b.noteDisadvantage()
		err = b.validate()
	}
	if err != nil {
		return "", sheet, nil, err
	}
	return b.name, b.Sheet, b.notes, nil
}

// readJSON reads either kind of JSON. Neither stores reliable totals, so they are computed here.
func (b *sheetBuilder) readJSON(data []byte) error {
	content, err := decodeUpload(data, sheetAdvice)
	if err != nil {
		return err
	}
	if !isJSON(content) {
		return fmt.Errorf("That is not JSON or a PDF, and links are not opened. %s", sheetAdvice)
	}
	root, err := jsonObject(content)
	if err != nil {
		return err
	}
	// Macros and modules that export an actor wrap it in an object of their own.
	wrappers := []string{"actor", "data", "character", "@this"}
	for _, fields := range []string{"system", "data"} {
		if actor := findWithKey(fields+".abilities", root, wrappers...); actor.Exists() {
			return b.readFoundry(actor, actor.Get(fields))
		}
	}
	if character := findWithKey("stats", root, wrappers...); character.Exists() {
		return b.readBeyond(character)
	}
	if root.Get("success").Type == gjson.False {
		return errors.New("That is D&D Beyond's refusal, not a character. " +
			"Make the character public, and save its JSON again.")
	}
	return fmt.Errorf("That JSON has no character in it. %s", sheetAdvice)
}

// sheetBuilder holds a sheet while it is being read, with the code that all formats share.
type sheetBuilder struct {
	rules.Sheet
	name  string
	notes []string
	// levelsIn gives the levels in each class, by its name in lower case.
	levelsIn   map[string]int
	unprepared rules.Set[rules.Feature]
	// disadvantage holds the rolls that always have it. A sheet cannot keep that, so it goes in a note.
	disadvantage rules.Set[rules.Skill]
}

// classLevels is a character's levels in one class.
type classLevels struct {
	name           string
	levels, hitDie int
}

func (b *sheetBuilder) note(sentence string, args ...any) {
	const maxNotes = 12
	note := fmt.Sprintf(sentence, args...)
	if len(b.notes) == maxNotes {
		note = "More was left out than can be listed: check the sheet."
	}
	if len(b.notes) <= maxNotes && !slices.Contains(b.notes, note) {
		b.notes = append(b.notes, note)
	}
}

func (b *sheetBuilder) setName(name string) {
	var cut bool
	b.name, cut = oneLine(name, maxNameLength)
	if cut {
		b.note("The name is cut to %d letters.", maxNameLength)
	} else if b.name == "" {
		b.note("The file gives no name.")
	}
}

// setClasses sets the level, and the hit die that the character has most of.
func (b *sheetBuilder) setClasses(classes []classLevels) error {
	b.Level = 0
	levelsByDie := make(map[int]int)
	for _, class := range classes {
		if class.levels < 1 {
			return fmt.Errorf("The class %s has no level. Give it one or remove it, and export the character again.",
				excerpt(class.name))
		}
		if class.levels > rules.MaxLevel {
			return fmt.Errorf("The class %s has %d levels, and the limit is %d.",
				excerpt(class.name), class.levels, rules.MaxLevel)
		}
		b.Level += class.levels
		b.levelsIn[strings.ToLower(class.name)] += class.levels
		if !slices.Contains([]int{4, 6, 8, 10, 12}, class.hitDie) {
			b.note("The class %s has no usual hit die, so it is taken as a d8.", excerpt(class.name))
			class.hitDie = 8
		}
		levelsByDie[class.hitDie] += class.levels
		if levelsByDie[class.hitDie] > levelsByDie[b.HitDie] {
			b.HitDie = class.hitDie
		}
		// Only a warlock regains spell slots on a short rest.
		b.Slots = b.Slots || strings.EqualFold(class.name, "warlock")
	}
	switch {
	case b.Level == 0:
		return errors.New("That character has no class levels yet. Give it a class, and export it again.")
	case b.Level > rules.MaxLevel:
		return fmt.Errorf("That character is level %d, and the limit is %d.", b.Level, rules.MaxLevel)
	case len(levelsByDie) > 1:
		b.note("A sheet has one kind of hit die, so all %d count as d%d.", b.Level, b.HitDie)
	}
	return nil
}

func (b *sheetBuilder) setMaxHP(hp int) {
	b.StatedMaxHP = hp
	if hp < 1 {
		b.StatedMaxHP = b.FullHP()
		b.note("The file gives no hit point maximum, so it is taken as the average, %d.", b.StatedMaxHP)
	}
}

// feetPerMetre is as the game counts it: 1.5 metres are 5 feet.
const feetPerMetre = 5 / 1.5

func (b *sheetBuilder) noteNoSpeed() {
	b.note("The file gives no walking speed, so it is taken as %d feet.", b.Speed)
}

// proficiency is a multiple of the proficiency bonus, rounded down.
func (b *sheetBuilder) proficiency(times float64) int {
	return int(math.Floor(times * float64(rules.Proficiency(b.Level))))
}

// setSkill records a multiple of the proficiency bonus. It states the total only if that and the scores give another.
func (b *sheetBuilder) setSkill(skill rules.Skill, times float64, total int) {
	switch {
	case times >= 2:
		b.Expertise = b.Expertise.With(skill)
	case times >= 1:
		b.Proficient = b.Proficient.With(skill)
	}
	if b.Bonus(skill) != total {
		b.State(skill, total)
	}
}

// validate checks the totals against a sheet's limits.
func (b *sheetBuilder) validate() error {
	const maxSpeed = 1000
	for _, a := range rules.Values[rules.Ability]() {
		if score := b.Scores[a]; score < 1 || score > rules.MaxScore {
			return fmt.Errorf("That character's %s comes to %d, and a score runs from 1 to %d.",
				abilityNames[a], score, rules.MaxScore)
		}
	}
	for _, skill := range rules.Values[rules.Skill]() {
		if bonus := b.Bonus(skill); bonus < -rules.MaxBonus || bonus > rules.MaxBonus {
			return fmt.Errorf("That character's %s bonus comes to %+d, and the limit is ±%d.",
				skill, bonus, rules.MaxBonus)
		}
	}
	switch {
	case b.StatedMaxHP > rules.MaxHP:
		return fmt.Errorf("That character has %d hit points, and the limit is %d.", b.StatedMaxHP, rules.MaxHP)
	case min(b.Speed, b.ClimbSpeed, b.SwimSpeed) < 0 || max(b.Speed, b.ClimbSpeed, b.SwimSpeed) > maxSpeed:
		return fmt.Errorf("That character has a speed outside 0 to %d feet.", maxSpeed)
	}
	return nil
}

var abilityNames = [...]string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}

func missingScore(a rules.Ability) error {
	return fmt.Errorf("That character has no %s score. Fill it in, and export it again.", abilityNames[a])
}

var (
	inFeet = regexp.MustCompile(`^([1-9])(\.\d+)? ?(?:['’′]|ft\.?|feet|foot)[ ,]*` +
		`(?:(\d\d?(?:\.\d+)?) ?(?:["”″]|''|’’|in\.?|inches)?)?$`)
	inMetres = regexp.MustCompile(`^(\d{2,3}) ?cm$|^([0-2])[.,](\d\d) ?m$`)
)

// setHeight reads what a player has typed, such as 5'7" or 170 cm.
func (b *sheetBuilder) setHeight(typed string) {
	typed, _ = oneLine(strings.ToLower(typed), maxNameLength)
	parse := func(digits string) float64 {
		n, _ := strconv.ParseFloat(digits, 64) // 0 for a part left out
		return n
	}
	if m := inFeet.FindStringSubmatch(typed); m != nil {
		b.Height = int(math.Round(12*parse(m[1]+m[2]) + parse(m[3])))
	} else if m := inMetres.FindStringSubmatch(typed); m != nil && parse(m[1]+m[2]+m[3]) >= 30 {
		b.Height = int(math.Round(parse(m[1]+m[2]+m[3]) / 2.54))
	} else if typed != "" {
		b.note("The height %s could not be read, so it is taken as 6 feet.", excerpt(typed))
	}
}

var (
	explorerFeature  = regexp.MustCompile(`(?i)^(?:natural explorer|favou?red terrain)`)
	favouredTerrains = map[string]rules.Terrain{
		"arctic": rules.Arctic, "coast": rules.Coast, "desert": rules.Desert, "forest": rules.Forest,
		"grassland": rules.Plains, "mountain": rules.Mountains, "swamp": rules.Swamp, "underdark": rules.Underground,
	}
)

// setFavouredTerrains finds a ranger's terrains in the names of Natural Explorer and its options. The feature's
// description is not used, because it lists every terrain.
func (b *sheetBuilder) setFavouredTerrains(names []string) {
	for _, name := range names {
		for word, terrain := range favouredTerrains {
			if strings.Contains(strings.ToLower(name), word) {
				b.Favours = b.Favours.With(terrain)
			}
		}
	}
	if len(names) > 0 && b.Favours == 0 {
		b.note("The file does not say which terrain Natural Explorer favours. Set it with favours=forest, for example.")
	}
}
