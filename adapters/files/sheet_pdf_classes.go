package files

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

var (
	classHitDice = map[string]int{
		"barbarian": 12, "fighter": 10, "paladin": 10, "ranger": 10, "blood hunter": 10, "artificer": 8, "bard": 8,
		"cleric": 8, "druid": 8, "monk": 8, "rogue": 8, "warlock": 8, "sorcerer": 6, "wizard": 6,
	}
	classWord = regexp.MustCompile(`(` + strings.Join(slices.Sorted(maps.Keys(classHitDice)), "|") + `)(?:\PL|$)`)
	// notALevel matches the numbers that name an edition.
	notALevel      = regexp.MustCompile(`\b5(?:\.5)?e\b|\d{3,}`)
	classLevel     = regexp.MustCompile(`\d+`)
	classSeparator = regexp.MustCompile(`[/,;&+|]| and `)
	typedHitDice   = regexp.MustCompile(`(\d{0,2}) ?d ?(\d{1,2})\b`)
)

func sumOf(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

// parseClasses finds the known classes and the levels in a text such as “Fighter 3 / Wizard 2” or “5th-level Ranger”.
// A total that stands before or after the levels is dropped. There are no levels if they cannot be told apart.
func parseClasses(typed string) (names []string, levels []int) {
	typed = notALevel.ReplaceAllString(strings.ToLower(typed), "")
	for _, m := range classWord.FindAllStringSubmatch(typed, -1) {
		if !slices.Contains(names, m[1]) {
			names = append(names, m[1])
		}
	}
	for _, digits := range classLevel.FindAllString(typed, -1) {
		level, _ := strconv.Atoi(digits) // It has at most two digits.
		levels = append(levels, level)
	}
	last, parts := len(levels)-1, len(classSeparator.Split(typed, -1))
	mayHaveTotal := len(levels) > max(1, len(names)) && (len(levels) > 2 || parts == 1)
	switch {
	case mayHaveTotal && levels[0] == sumOf(levels[1:]):
		return names, levels[1:]
	case mayHaveTotal && levels[last] == sumOf(levels[:last]):
		return names, levels[:last]
	case len(levels) <= 1, len(levels) == len(names), len(levels) == parts:
		return names, levels
	}
	return names, nil
}

// hitDice returns how many hit dice the form gives, and the size of the first.
func (c *pdfCharacter) hitDice() (count, sides int) {
	for _, name := range []string{"hdtotal", "hitdicetotal", "maxhd", "total", "hitdice", "hd"} {
		for _, m := range typedHitDice.FindAllStringSubmatch(strings.ToLower(c.form.text(name)), rules.MaxLevel) {
			n, _ := strconv.Atoi(m[1]) // 0 for a bare “d10”
			size, _ := strconv.Atoi(m[2])
			count, sides = count+n, cmp.Or(sides, size)
		}
		if sides > 0 {
			break
		}
	}
	return count, sides
}

func (c *pdfCharacter) readClasses() error {
	typed, _ := oneLine(c.form.text("classlevel", "classandlevel", "classandlevels", "class", "mainclass"),
		maxPDFFieldName)
	names, levels := parseClasses(typed)
	dice, sides := c.hitDice()
	stated, _ := c.number("the level", c.form.text("level", "characterlevel", "totallevel", "totallevels"))
	level := cmp.Or(stated, sumOf(levels), dice)
	switch {
	case level < 1:
		return fmt.Errorf("That sheet's level cannot be told from its class, %s. "+
			"Write it as in “Ranger 5” or “Fighter 3 / Wizard 2”, and send it again.", excerpt(typed))
	case stated == 0 && sumOf(levels) == 0:
		c.note("The class %s gives no clear level, so it is taken from the hit dice as %d.", excerpt(typed), level)
	case len(levels) > 0 && level != sumOf(levels):
		c.note("The class %s does not add up to the sheet's level, %d. The level is kept.", excerpt(typed), level)
	}
	classes := []classLevels{{typed, level, sides}}
	if len(names) == len(levels) && sumOf(levels) == level {
		classes = nil
		for i, name := range names {
			classes = append(classes, classLevels{name, levels[i], classHitDice[name]})
		}
	} else if len(names) > 0 {
		classes[0] = classLevels{names[0], level, classHitDice[names[0]]}
		if len(names) > 1 || len(levels) > 1 {
			c.note("The levels of %s are not clear, so every hit die is a d%d.", excerpt(typed), classes[0].hitDie)
		}
	}
	if err := c.setClasses(classes); err != nil {
		return err
	}
	for _, name := range names {
		c.levelsIn[name] = max(1, c.levelsIn[name])
	}
	c.Slots = c.levelsIn["warlock"] > 0
	if bonus, _, ok := parseTyped(c.form.text("profbonus", "proficiencybonus")); ok && bonus != c.proficiency(1) {
		c.note("The sheet's proficiency bonus, %+d, is not that of level %d: check the level.", bonus, c.Level)
	}
	return nil
}
