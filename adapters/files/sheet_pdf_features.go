package files

import (
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// These match the letters of fields' names.
var (
	featureFields = regexp.MustCompile(`^(?:(?:additional|class|racial|species)?(?:feat(?:ure)?s?|traits)` +
		`(?:and)?(?:traits)?|(?:additional)?senses|vision|defenses|savemodifiers)\d*$`)
	spellFields     = regexp.MustCompile(`^(?:spells|spellname)(\d*)$`)
	attunedFields   = regexp.MustCompile(`^(?:attuned(?:name)?|attune?ment)\d*$`)
	equipmentFields = regexp.MustCompile(`^(?:equipment|treasure|eqname)\d*$`)
)

// These match what is typed in them, in lower case.
var (
	entrySeparator = regexp.MustCompile(`[,;:\n]`)
	entryRemark    = regexp.MustCompile(`[•(\[.–—=]| - `)
	darkvisionWord = regexp.MustCompile(`dark ?vision`)
	// darkvisionEntry is the sense as an entry of its own, and not within another feature's description.
	darkvisionEntry   = regexp.MustCompile(`^(?:superior |\d+ ?\S* )?dark ?vision\b`)
	darkvisionSpecies = regexp.MustCompile(`elf\b|drow|dwarf|gnome|orc\b|tiefling|aasimar|goblin|kobold|tabaxi`)
	resistanceWord    = regexp.MustCompile(`resist|immun`)
	climateDamage     = regexp.MustCompile(`\b(?:cold|fire)\b`)
	conditionWord     = regexp.MustCompile(`\b(?:while|when|until|if|ignores?|choose|or|vulnerab\w+)\b|\*$`)
	advantageWord     = regexp.MustCompile(`\badv(?:antage)?\b`)
)

// maxListLine is the length past which a line is taken as a description, and not as a list of names.
const maxListLine = 80

// listEntries splits a text into what may be names, without their bullets and the remarks after them.
func listEntries(text string) []string {
	var entries []string
	for _, entry := range entrySeparator.Split(strings.ToLower(text), -1) {
		entry = entryRemark.Split(strings.TrimLeft(entry, " \t*•·-–—>|"), 2)[0]
		if entry != "" {
			entries = append(entries, strings.TrimSpace(entry))
		}
	}
	return entries
}

// featureLines returns the lines of the fields that list features, in lower case. Of D&D Beyond's list, whose
// descriptions name features that the character lacks, it returns only each feature's title with its choices.
func (c *pdfCharacter) featureLines() []string {
	var lines []string
	fromBeyond := strings.HasPrefix(c.form.text("featurestraits1"), "===")
	for _, field := range c.form.filled(featureFields) {
		onlyTitles := fromBeyond && strings.HasPrefix(rules.Letters(field.name), "featurestraits")
		for line := range strings.Lines(strings.ToLower(field.text)) {
			line = strings.TrimSpace(line)
			switch {
			case onlyTitles && strings.HasPrefix(line, "|") && len(lines) > 0:
				if last := &lines[len(lines)-1]; len(*last) < maxListLine {
					*last += " " + line
				}
			case !onlyTitles || strings.HasPrefix(line, "* "):
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func (c *pdfCharacter) readFeatures() {
	lines, species := c.featureLines(), strings.ToLower(c.form.text("race", "species", "racedd"))
	passive, _, hasPassive := parseTyped(c.form.text("passive", "passive1", "passiveperception", "passivewis", "pwp"))
	passiveBonus := passive - 10 - c.Bonus(rules.Perception)
	halfling := strings.Contains(species, "halfling")
	var explorer []string
	for _, line := range lines {
		// Only the 2014 Observant adds to passive Perception.
		from2024 := (c.form.is2024 || strings.Contains(line, "2024")) && passiveBonus <= 0
		for i, entry := range listEntries(line) {
			if i == 0 || len(line) <= maxListLine || !strings.ContainsAny(line, ":.") {
				c.addTrait(trait{name: entry, ofSpecies: halfling, from2024: from2024})
			}
			c.Darkvision = c.Darkvision || darkvisionEntry.MatchString(entry)
			if explorerFeature.MatchString(entry) {
				explorer = append(explorer, entry)
				if len(line) <= maxListLine {
					explorer = append(explorer, line)
				}
			}
		}
		c.readResistance(line)
	}
	c.addTrait(trait{name: c.form.text("background")})
	c.setFavouredTerrains(explorer)
	c.readSpells()
	c.readItems()
	c.noteAdvantage(lines)
	mayHaveDarkvision := darkvisionSpecies.MatchString(species) ||
		slices.ContainsFunc(lines, darkvisionWord.MatchString)
	if mayHaveDarkvision && !c.Darkvision {
		c.note("The sheet does not list darkvision. If the character has it, use /sheet darkvision.")
	}
	if hasPassive && passiveBonus != c.PassiveBonus() && !c.Advantage.Has(rules.Perception) {
		c.note("The sheet gives passive Perception as %d, but its Perception and features make it %d.",
			passive, passive-passiveBonus+c.PassiveBonus())
	}
}

func (c *pdfCharacter) readResistance(line string) {
	if !resistanceWord.MatchString(line) {
		return
	}
	for _, damage := range climateDamage.FindAllString(line, maxListLine) {
		if climate := resistedClimates[damage]; len(line) <= maxListLine && !conditionWord.MatchString(line) {
			c.Protected = c.Protected.With(climate)
		} else {
			c.note("The sheet mentions resistance to %s. If it always applies, use protected+=%s.", damage, climate)
		}
	}
}

// noteAdvantage names the skills that a line gives advantage. Whether that has a condition cannot be told from prose.
func (c *pdfCharacter) noteAdvantage(lines []string) {
	var mentioned rules.Set[rules.Skill]
	for _, line := range lines {
		if !advantageWord.MatchString(line) {
			continue
		}
		for _, skill := range rules.Values[rules.Skill]() {
			if !c.Advantage.Has(skill) && strings.Contains(line, strings.ToLower(skill.Phrase())) {
				mentioned = mentioned.With(skill)
			}
		}
		if strings.Contains(line, "death sav") {
			c.noteDeathSaves()
		}
	}
	if mentioned != 0 {
		c.note("The sheet mentions advantage on %s. If it always applies, use advantage+=%s.",
			listSkills(mentioned), strings.Join(rules.Names(mentioned.List()), ","))
	}
}

// readSpells counts a spell unless the form has a mark for preparing it, which the character needs and has not made.
func (c *pdfCharacter) readSpells() {
	for _, field := range c.form.filled(spellFields) {
		for _, name := range slices.Compact(listEntries(field.text)) {
			feature, ok := featureNamed(name)
			if !ok || c.Features.Has(feature) {
				continue
			}
			prepared := true
			row := spellFields.FindStringSubmatch(rules.Letters(field.name))[1]
			if mark := c.form.field("spellprepared"+row, "prepared"+row); mark != nil {
				prepared = strings.EqualFold(mark.text, "P")
			} else if box := c.form.boxBefore(field); box != nil {
				prepared = box.ticked
			}
			// The spells that warn a camp are rituals, and the one that guides is a cantrip.
			needsNoPreparing := feature.Info().Guides || feature.Info().Warns && c.levelsIn["wizard"] > 0
			c.addSpell(prepared || needsNoPreparing || !c.preparesSpells(), name)
		}
	}
}

// readItems counts the attuned items. A list of equipment does not say what is in use, so its items are only named.
func (c *pdfCharacter) readItems() {
	for _, field := range c.form.filled(attunedFields) {
		c.addItem(listEntries(field.text)...)
	}
	for _, field := range c.form.filled(equipmentFields) {
		for _, name := range listEntries(field.text) {
			with := sheetBuilder{Sheet: c.Sheet}
			with.addItem(name)
			if with.Sheet != c.Sheet {
				c.note("Left out the item %s, since the sheet does not say that it is in use.", excerpt(name))
			}
		}
	}
}
