package files

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

const otherSheetAdvice = "Send the form-fillable PDF that it was typed into, D&D Beyond's PDF export or a Foundry " +
	"actor, or type the figures, as in /join Wren level=5 wis=14 survival=+5."

// pdfCharacter is a character on a PDF form. The totals that the form states are taken as they stand.
type pdfCharacter struct {
	*sheetBuilder
	form *sheetForm
}

func (b *sheetBuilder) readPDF(data []byte) error {
	fields, err := readPDFFields(data)
	if err != nil {
		return err
	}
	if len(fields) == 0 {
		return fmt.Errorf("That PDF has no form fields: it is a scan, or was flattened or printed to PDF. %s",
			otherSheetAdvice)
	}
	form, err := newSheetForm(fields)
	if err != nil {
		return err
	}
	c := pdfCharacter{b, form}
	if err := c.readScores(); err != nil {
		return err
	}
	b.setName(form.text(characterNameFields...))
	if err := c.readClasses(); err != nil {
		return err
	}
	c.readSkills()
	hp, _ := c.number("hit point maximum", form.text("hpmax", "maxhp", "hitpointmaximum", "maxhitpoints"))
	b.setMaxHP(hp)
	b.setHeight(form.text("height"))
	c.readSpeeds()
	c.readFeatures()
	return nil
}

var (
	minusSigns = strings.NewReplacer("−", "-", "–", "-", "—", "-")
	// typedNumber is a whole number or a sum, and then any remark that does not go on with the arithmetic.
	typedNumber = regexp.MustCompile(`(?s)^([+-]? *\d{1,6}(?: *[+-] *\d{1,6})*)(?:\.0+)?` +
		`(?:$|\s*([(\[*/].*)|\s+([^\d\s+-].*)|(\pL{2}.*))$`)
	typedTerm = regexp.MustCompile(`[+-]?\d+`)
)

// parseTyped reads a number as a player types it, and returns the remark that follows it.
func parseTyped(typed string) (n int, remark string, ok bool) {
	m := typedNumber.FindStringSubmatch(minusSigns.Replace(typed))
	if m == nil || len(m[1]) > maxNameLength {
		return 0, "", false
	}
	for _, term := range typedTerm.FindAllString(strings.ReplaceAll(m[1], " ", ""), -1) {
		value, _ := strconv.Atoi(term) // The pattern allows only a few digits.
		n += value
	}
	return n, m[2] + m[3] + m[4], true
}

// number reads a field's number, and adds a note if the field holds anything else.
func (c *pdfCharacter) number(what, typed string) (int, bool) {
	n, remark, ok := parseTyped(typed)
	if !ok && typed != "" {
		c.note("Left out %s for %s, which is not a number.", excerpt(typed), what)
	} else if remark != "" {
		c.note("Read %s for %s as %d.", excerpt(typed), what, n)
	}
	return n, ok
}

// scoreAndModifier returns what was typed for an ability. Many players put the modifier in the large box and the
// score in the small one, so the score is whichever has no sign and is higher.
func (c *pdfCharacter) scoreAndModifier(a rules.Ability) (score, modifier string) {
	rank := func(typed string) int {
		n, _, ok := parseTyped(typed)
		if !ok || strings.HasPrefix(typed, "+") {
			return 0
		}
		return n
	}
	score, modifier = c.form.text(scoreFields(a)...), c.form.text(modifierFields(a)...)
	if rank(modifier) > max(0, rank(score)) {
		return modifier, score
	}
	return score, modifier
}

func (c *pdfCharacter) readScores() error {
	const highestModifier = 5
	if err := c.checkFilledIn(); err != nil {
		return err
	}
	for _, a := range rules.Values[rules.Ability]() {
		typed, typedModifier := c.scoreAndModifier(a)
		score, ok := c.number(a.Phrase(), typed)
		modifier, _, hasModifier := parseTyped(typedModifier)
		agrees := hasModifier && modifier == rules.Modifier(score)
		switch {
		case typed == "":
			return fmt.Errorf("That sheet has no %s score. Fill it in, save the PDF and send it again.", a.Phrase())
		case !ok || !agrees && (strings.HasPrefix(typed, "+") || score <= highestModifier && !hasModifier):
			return fmt.Errorf("That sheet has %s for %s, which does not look like a score. "+
				"Fill in both the score and its modifier, and send it again.", excerpt(typed), a.Phrase())
		case hasModifier && !agrees:
			c.note("The sheet gives %s %d with a modifier of %+d. The score is kept.", a.Phrase(), score, modifier)
		}
		c.Scores[a] = score
	}
	return nil
}

// checkFilledIn refuses a form of some other kind, and one that is blank.
func (c *pdfCharacter) checkFilledIn() error {
	var names []string
	for _, a := range rules.Values[rules.Ability]() {
		names = slices.Concat(names, scoreFields(a), modifierFields(a))
	}
	switch field := c.form.field(names...); {
	case field == nil:
		return errors.New("That PDF is a form, but none of its fields is named for an ability score. " +
			"Send the official 2014 or 2024 character sheet, D&D Beyond's PDF export or a Foundry actor.")
	case field.text == "":
		return errors.New("That sheet's ability scores are blank. " +
			"Type them into the form's own fields, not as comments, then save the PDF and send it again.")
	}
	return nil
}

// readSkills takes each bonus from its field or, where that is blank, from the score and the mark of proficiency.
func (c *pdfCharacter) readSkills() {
	anyMarked := slices.ContainsFunc(rules.Values[rules.Skill](), func(skill rules.Skill) bool {
		times, _ := c.form.training(skill)
		return times > 0
	})
	var unknown, low rules.Set[rules.Skill]
	for _, skill := range rules.Values[rules.Skill]() {
		names, _ := skillFields(skill)
		times, hasMark := c.form.training(skill)
		hasMark = hasMark && anyMarked
		modifier := c.Modifier(skill.Ability())
		expected := modifier + c.proficiency(times)
		total, stated := c.number(skill.Phrase(), c.form.text(names...))
		switch {
		case !stated:
			total = expected
			if !hasMark && skill != rules.Initiative {
				unknown = unknown.With(skill)
			}
		case total < expected:
			low = low.With(skill)
		case skill.IsSkill() && total == modifier+c.proficiency(2) && (times == 1 || !hasMark):
			times = 2
		case skill != rules.Initiative && total == modifier+c.proficiency(1) && !hasMark:
			times = 1
		}
		c.setSkill(skill, times, total)
	}
	if unknown != 0 {
		c.note("Found no bonus for %s, so each is its ability's modifier.", listSkills(unknown))
	}
	if low != 0 {
		c.note("The sheet's bonus for %s is lower than its scores and proficiency give. It is kept as typed.",
			listSkills(low))
	}
}

var (
	// D&D Beyond writes “30 ft. (Walking)”, while a player's brackets hold another speed: “30 (swim 20)”.
	bracketedMovement = regexp.MustCompile(`\(([a-z]+)\)`)
	speedSeparator    = regexp.MustCompile(`[;/()\n]|,\s`)
	typedSpeed        = regexp.MustCompile(`^(\D*)(\d{1,4}(?:[.,]\d)?) *(m\b|met)?(\D*)$`)
	movementWord      = regexp.MustCompile(`walk|climb|swim|fly|burrow`)
)

func (c *pdfCharacter) readSpeeds() {
	const step = 5
	typed, _ := oneLine(strings.ReplaceAll(c.form.text("speed", "walkingspeed"), "\n", ";"), maxPDFFieldName)
	speeds, understood := make(map[string]int), true
	for _, part := range speedSeparator.Split(bracketedMovement.ReplaceAllString(strings.ToLower(typed), " $1"), -1) {
		m := typedSpeed.FindStringSubmatch(part)
		if m == nil {
			understood = understood && rules.Letters(part) == ""
			continue
		}
		feet, _ := strconv.ParseFloat(strings.ReplaceAll(m[2], ",", "."), 64)
		if m[3] != "" {
			feet *= feetPerMetre
		}
		kind, speed := cmp.Or(movementWord.FindString(part), "walk"), int(math.Round(feet))
		if speeds[kind] != 0 || speed%step != 0 {
			understood = false
			continue
		}
		speeds[kind] = speed
	}
	c.Speed, c.ClimbSpeed, c.SwimSpeed = cmp.Or(speeds["walk"], c.Speed), speeds["climb"], speeds["swim"]
	if !understood {
		c.note("Read the speed %s as a walking speed of %d feet.", excerpt(typed), c.Speed)
	} else if speeds["walk"] == 0 {
		c.noteNoSpeed()
	}
}
