package files

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/rules"
)

// sheetForm finds a PDF's fields by the letters of their names, since forms differ in case, spaces and punctuation.
type sheetForm struct {
	fields       []pdfField
	texts, boxes map[string]*pdfField
	is2024       bool
}

// The fields of the official 2024 sheet have only numbers, as in Text16 and Check Box37.
var (
	texts2024 = map[int]string{
		1: "name", 6: "background", 7: "class", 8: "species", 11: "level", 16: "hp max", 17: "hd total",
		19: "prof bonus", 26: "initiative", 27: "speed", 29: "passive", 54: "class features 1", 55: "class features 2",
		57: "species traits", 58: "feats", 99: "equipment", 101: "attuned 1", 102: "attuned 2", 103: "attuned 3",
		64: "str", 66: "dex", 67: "con", 63: "int", 65: "wis", 68: "cha",
		21: "str mod", 22: "dex mod", 24: "con mod", 20: "int mod", 23: "wis mod", 25: "cha mod",
	}
	skills2024 = map[rules.Skill]struct{ text, box int }{
		rules.StrSave: {91, 37}, rules.Athletics: {92, 38}, rules.ConSave: {86, 32},
		rules.DexSave: {87, 33}, rules.Acrobatics: {88, 34}, rules.SleightOfHand: {89, 35}, rules.Stealth: {90, 36},
		rules.IntSave: {69, 4}, rules.Arcana: {70, 16}, rules.History: {71, 17}, rules.Investigation: {72, 19},
		rules.Nature: {73, 20}, rules.Religion: {74, 18},
		rules.WisSave: {75, 21}, rules.AnimalHandling: {76, 22}, rules.Insight: {77, 23}, rules.Medicine: {78, 25},
		rules.Perception: {79, 31}, rules.Survival: {80, 24},
		rules.ChaSave: {81, 26}, rules.Deception: {82, 27}, rules.Intimidation: {83, 28}, rules.Performance: {84, 30},
		rules.Persuasion: {85, 29},
	}
)

// nameFields2024 gives the fields of the official 2024 sheet the names that other forms use.
func nameFields2024(fields []pdfField) {
	const spellNames = "Text106."
	for _, name := range []string{"Text1", "Text64", "Text92", spellNames + "0"} {
		if !slices.ContainsFunc(fields, func(f pdfField) bool { return f.name == name }) {
			return
		}
	}
	names := make(map[string]string)
	for number, name := range texts2024 {
		names["Text"+strconv.Itoa(number)] = name
	}
	for skill, numbers := range skills2024 {
		names["Text"+strconv.Itoa(numbers.text)] = skill.String()
		names["Check Box"+strconv.Itoa(numbers.box)] = skill.String() + " prof"
	}
	for i, field := range fields {
		if row, ok := strings.CutPrefix(field.name, spellNames); ok {
			fields[i].name = "spell name " + row
		} else if name, ok := names[field.name]; ok {
			fields[i].name = name
		}
	}
}

// Programs that join PDFs put the number of the document before or after each field's name.
var documentNumber = regexp.MustCompile(`^(?:\d+\.)+|\+\d+$`)

func newSheetForm(fields []pdfField) (*sheetForm, error) {
	for i := range fields {
		fields[i].name = documentNumber.ReplaceAllString(fields[i].name, "")
	}
	nameFields2024(fields)
	f := &sheetForm{fields: fields, texts: make(map[string]*pdfField), boxes: make(map[string]*pdfField)}
	identifying := slices.Concat(characterNameFields, scoreFields(rules.Str), scoreFields(rules.Dex))
	for i := range fields {
		field, key, byKey := &fields[i], rules.Letters(fields[i].name), f.texts
		if field.isBox {
			byKey = f.boxes
		}
		switch first := byKey[key]; {
		case first == nil, first.text == "" && field.text != "":
			byKey[key] = field
		case field.text != "" && field.text != first.text && field.name == first.name &&
			slices.Contains(identifying, key):
			return nil, errors.New("That PDF holds more than one character. Send each one's sheet by itself.")
		}
	}
	f.is2024 = f.texts["speciestraits"] != nil
	return f, nil
}

// field returns the first text field with one of some names that is filled in, or else the first that is there.
func (f *sheetForm) field(names ...string) *pdfField {
	var blank *pdfField
	for _, name := range names {
		field := f.texts[name]
		if field != nil && strings.Trim(field.text, "-–—") != "" {
			return field
		}
		if blank == nil && field != nil {
			blank = &pdfField{page: field.page, rect: field.rect}
		}
	}
	return blank
}

func (f *sheetForm) text(names ...string) string {
	if field := f.field(names...); field != nil {
		return field.text
	}
	return ""
}

// filled returns every text field that is filled in and whose name matches.
func (f *sheetForm) filled(name *regexp.Regexp) []*pdfField {
	var found []*pdfField
	for i, field := range f.fields {
		if field.text != "" && name.MatchString(rules.Letters(field.name)) {
			found = append(found, &f.fields[i])
		}
	}
	return found
}

// boxBefore returns the tick box just to the left of a field, or nil. That is where forms put the mark of a
// proficiency or a prepared spell, mostly under a name that says nothing.
func (f *sheetForm) boxBefore(field *pdfField) *pdfField {
	const maxGap = 15 // in points
	var nearest *pdfField
	for i := range f.fields {
		box := &f.fields[i]
		centre := box.rect.Center()
		if box.isBox && box.page == field.page && field.rect.LL.Y < centre.Y && centre.Y < field.rect.UR.Y &&
			centre.X < field.rect.LL.X && field.rect.LL.X-box.rect.UR.X < maxGap &&
			(nearest == nil || box.rect.LL.X > nearest.rect.LL.X) {
			nearest = box
		}
	}
	return nearest
}

var characterNameFields = []string{"charactername", "charname", "pcname", "name"}

// withEach puts each of some words in the place of * in each of some patterns.
func withEach(words []string, patterns ...string) []string {
	var names []string
	for _, pattern := range patterns {
		for _, word := range words {
			names = append(names, strings.ReplaceAll(pattern, "*", word))
		}
	}
	return names
}

func abilityWords(a rules.Ability) []string { return []string{a.String(), abilityNames[a]} }

func scoreFields(a rules.Ability) []string { return withEach(abilityWords(a), "*score", "*") }

func modifierFields(a rules.Ability) []string {
	return withEach(abilityWords(a), "*mod", "*modifier", "*bonus")
}

var otherSkillWords = map[rules.Skill][]string{
	rules.AnimalHandling: {"animal", "anhan"}, rules.SleightOfHand: {"sleight"}, rules.Intimidation: {"intimidate"},
	rules.Initiative: {"init"},
}

// skillFields returns the names that forms give to a skill's bonus, and to its mark of proficiency.
func skillFields(skill rules.Skill) (bonus, mark []string) {
	if skill.IsSave() {
		words := abilityWords(skill.Ability())
		return withEach(words, "st*", "*save", "*savingthrow", "*stmod"),
			withEach(words, "*prof", "*saveprof", "*stprof", "st*")
	}
	words := append([]string{rules.Letters(skill.String())}, otherSkillWords[skill]...)
	return withEach(words, "*", "sk*"), withEach(words, "*prof")
}

// training reads a skill's mark as a multiple of the proficiency bonus, and reports whether the form has such a mark.
func (f *sheetForm) training(skill rules.Skill) (times float64, found bool) {
	bonusNames, markNames := skillFields(skill)
	var box *pdfField
	if field := f.field(bonusNames...); field != nil && skill != rules.Initiative {
		box = f.boxBefore(field)
	}
	for _, name := range markNames {
		if f.boxes[name] != nil {
			box = f.boxes[name]
		}
	}
	if box != nil && box.ticked {
		return 1, true
	}
	// D&D Beyond types its marks: a dot or P for proficiency, E for expertise and H for half.
	markNames = slices.DeleteFunc(markNames, func(name string) bool { return slices.Contains(bonusNames, name) })
	mark := f.field(markNames...)
	if mark == nil || mark.text == "" {
		return 0, box != nil || mark != nil
	}
	if times, ok := map[string]float64{"E": 2, "H": 0.5, "O": 0, "0": 0}[strings.ToUpper(mark.text)]; ok {
		return times, true
	}
	return 1, true
}
