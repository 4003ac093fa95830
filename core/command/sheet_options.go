package command

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

// sheetDetails lists the options that a sheet takes.
func sheetDetails() string {
	plain, lists, flags, gms := phrase.List{"name"}, phrase.List{}, phrase.List{}, phrase.List{}
	for _, field := range journey.Fields {
		switch {
		case field.GMOnly:
			gms.Add(field.Name)
		case field.Kind == journey.BonusKind:
		case field.Kind == journey.ListKind:
			lists.Add(field.Name + "=" + field.Options[0])
		case field.Kind == journey.FlagKind:
			flags.Add(field.Name)
		default:
			plain.Add(field.Name)
		}
	}
	return fmt.Sprintf("Sheet options: %s; a final bonus for any skill, save or initiative, as in wissave=+5; "+
		"the lists %s, which take commas, += and -=; and the flags %s. Only a GM sets %s.",
		plain.Commas(), strings.Join(lists, " "), phrase.And(flags), phrase.And(gms))
}

// fieldEdits takes all the sheet options, in the order in which they are to be applied.
// It must be called before any other argument is read.
func (c *call) fieldEdits() []journey.FieldEdit {
	c.parseSheetArgs()
	c.args.takeUnkept()
	var edits []journey.FieldEdit
	for _, field := range journey.Fields {
		if field.Kind == journey.ListKind {
			edits = append(edits, c.args.listEdits(field)...)
			continue
		}
		edit, given := c.args.fieldEdit(field)
		if !given {
			continue
		}
		if field.GMOnly && !c.turn.ByGM() {
			c.args.fail("Only a GM can set %s.", field.Name)
		}
		edits = append(edits, edit)
	}
	return edits
}

// takeUnkept takes the options that a journey has no use for. A passive score is one only beside its skill's bonus.
func (a *args) takeUnkept() {
	hasPerception := slices.ContainsFunc(a.options, func(o option) bool { return o.key == rules.Perception.String() })
	a.options = slices.DeleteFunc(a.options, func(o option) bool {
		if o.key == "passive" && !hasPerception {
			a.fail("I don't know what to do with “passive” here. Passive Perception follows from the bonus: " +
				"perception=+3 makes it 13.")
		}
		unkept := o.key == "passive" || slices.Contains(unkeptKeys, rules.Letters(o.key))
		if name := phrase.Clip(o.key, 20); unkept && !slices.Contains(a.notKept, name) {
			a.notKept = append(a.notKept, name)
		}
		return unkept
	})
}

// noteUnkept adds to the answer the options that takeUnkept took.
func (c *call) noteUnkept() {
	if len(c.args.notKept) > 0 {
		c.answer = view.NotKept(c.answer, c.args.notKept)
	}
}

// listEdits takes a list's =, += and -=, in that order.
func (a *args) listEdits(field *journey.Field) (edits []journey.FieldEdit) {
	a.asked = append(a.asked, field.Name)
	for _, form := range []struct {
		sign int
		op   journey.Op
	}{{0, journey.Assign}, {1, journey.Add}, {-1, journey.Remove}} {
		var values []string
		a.options = slices.DeleteFunc(a.options, func(o option) bool {
			taken := o.key == field.Name && o.sign == form.sign
			if taken {
				values = append(values, o.value)
			}
			return taken
		})
		if slices.Contains(values, "") {
			a.fail("%s= needs a value.", field.Name)
		}
		if len(values) > 0 {
			value := journey.Value{Names: a.listNames(strings.Join(values, ","), field)}
			edits = append(edits, journey.FieldEdit{Field: field, Op: form.op, Value: value})
		}
	}
	return edits
}

// listNames reads a list's names by any usual spelling, or "none". It returns them in the options' order.
func (a *args) listNames(text string, field *journey.Field) []string {
	if isNo(text) {
		return nil
	}
	var chosen []string
	for item := range strings.SplitSeq(text, ",") {
		for item = strings.Trim(item, " ;"); item != ""; {
			name := leadingName(item, func(name string) bool { return listOption(name, field) != "" })
			word, _, _ := strings.Cut(item, " ")
			if len(name) < len(word) {
				name = word
			}
			chosen = append(chosen, a.listName(name, field))
			item = strings.Trim(item[len(name):], " ;")
		}
	}
	return slices.DeleteFunc(slices.Clone(field.Options), func(o string) bool { return !slices.Contains(chosen, o) })
}

func (a *args) listName(name string, field *journey.Field) string {
	if option := listOption(name, field); option != "" {
		return option
	}
	if field.Noun == "feature" && len(matching(name, field.Options)) == 0 && nearest(name, field.Options) == "" {
		a.fail("I know no feature called %s. Those that change a journey are %s.", phrase.Quote(name),
			phrase.List(field.Options).Commas())
	}
	return field.Options[a.chooseName(name, field.Noun, field.Options)]
}

// listOption returns the option of a list that a name spells, or "". An ability and its save stand for each other.
func listOption(name string, field *journey.Field) string {
	var meant []string
	if skill, ok := rules.SkillNamed(name); ok && skill.IsSave() {
		meant = []string{skill.String(), skill.Ability().String()}
	} else if ok {
		meant = []string{skill.String()}
	} else if ability, ok := rules.AbilityNamed(name); ok {
		meant = []string{ability.String(), ability.Save().String()}
	} else if feature, ok := rules.FeatureNamed(name); ok {
		meant = []string{feature.String()}
	}
	if i := slices.IndexFunc(meant, func(m string) bool { return slices.Contains(field.Options, m) }); i >= 0 {
		return meant[i]
	}
	return ""
}

func (a *args) fieldEdit(field *journey.Field) (edit journey.FieldEdit, given bool) {
	edit.Field = field
	switch field.Kind {
	case journey.FlagKind:
		edit.Yes, given = a.flag(field.Name)
		return edit, given
	case journey.NumberKind, journey.BonusKind, journey.DaysKind:
		return a.numberEdit(field)
	}
	switch text, given := a.option(field.Name); {
	case !given:
		return edit, false
	case field.Kind == journey.DieKind:
		edit.Number = a.hitDie(text)
	case field.Kind == journey.HeightKind:
		edit.Number = a.inches(text)
	default:
		edit.Names = []string{field.Options[a.chooseName(text, field.Noun, field.Options)]}
	}
	return edit, true
}

// numberEdit takes a field that can be set, adjusted or, for some, derived from the scores again.
func (a *args) numberEdit(field *journey.Field) (journey.FieldEdit, bool) {
	edit := journey.FieldEdit{Field: field}
	o, given := a.adjustment(field.Name)
	switch {
	case !given:
	case field.Derive != nil && slices.Contains([]string{"auto", "no", "none"}, names.Fold(o.value)):
		edit.Op = journey.Derive
	case field.Kind == journey.DaysKind:
		edit.Number = int(a.parts(o.value, field.Name, int64(rules.One), 1000*int64(rules.One)))
	default:
		edit.Number = a.whole(o.value, field.Name, -1_000_000, 1_000_000) // the field checks its own bounds
	}
	if o.sign != 0 {
		edit.Op, edit.Number = journey.Adjust, o.sign*edit.Number
	}
	return edit, given
}

func (a *args) hitDie(text string) int {
	sides, _ := strconv.Atoi(strings.TrimPrefix(strings.Replace(names.Fold(text), "1d", "d", 1), "d"))
	if !slices.Contains([]int{4, 6, 8, 10, 12, 20}, sides) {
		a.fail("A hit die is d6, d8, d10 or d12, not %s.", phrase.Quote(text))
	}
	return sides
}

var feetAndInches = regexp.MustCompile(`^(\d{1,3})'(\d{1,2})?"?$`)

// inches reads a height in feet, such as 5.5 or 5'6, to the nearest inch.
func (a *args) inches(text string) int {
	if m := feetAndInches.FindStringSubmatch(text); m != nil {
		feet, _ := strconv.Atoi(m[1])
		inches, _ := strconv.Atoi(m[2])
		return 12*feet + inches
	}
	thousandths := a.parts(text, "height", 1000, 100_000)
	if thousandths < 500 {
		a.fail("A height is in feet, and at least half of one.")
	}
	return int(12*thousandths+500) / 1000
}

// unquotedName matches the words after the first in name=Kael the Bold.
var unquotedName = regexp.MustCompile(`(?i)\bname *= *[^\s"']\S*((?: +[^\s=]+)*)(?: |$)`)

// newName takes the option name, or returns "". Without quotes, the name runs to the next option.
func (c *call) newName() string {
	a := &c.args
	name, given := a.option("name")
	if m := unquotedName.FindStringSubmatch(c.request.rest); given && m != nil {
		for _, part := range strings.Fields(m[1]) {
			if i := a.indexOf(func(text string) bool { return text == part }); i >= 0 {
				name += " " + a.take(i, i+1)
			}
		}
	}
	return a.limited(oneLine(name), "A name", campaign.MaxNameLength)
}
