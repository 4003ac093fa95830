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
)

// sheetDetails lists the options that a sheet takes.
func sheetDetails() string {
	plain, bonuses, lists, flags, gms := phrase.List{"name"}, phrase.List{}, phrase.List{}, phrase.List{}, phrase.List{}
	for _, field := range journey.Fields {
		switch {
		case field.GMOnly:
			gms.Add(field.Name)
		case field.Kind == journey.BonusKind:
			bonuses.Add(field.Name)
		case field.Kind == journey.ListKind:
			lists.Add(field.Name + "=" + strings.Join(field.Options[:2], ","))
		case field.Kind == journey.FlagKind:
			flags.Add(field.Name)
		default:
			plain.Add(field.Name)
		}
	}
	return fmt.Sprintf("Sheet options: %s; final bonuses for %s; lists such as %s; and the flags %s. "+
		"Only a GM sets %s.",
		plain.Commas(), bonuses.Commas(), strings.Join(lists, " "), phrase.And(flags), phrase.And(gms))
}

// fieldEdits takes all the sheet options, in the order in which they are to be applied.
func (c *call) fieldEdits() []journey.FieldEdit {
	var edits []journey.FieldEdit
	for _, field := range journey.Fields {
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
	case field.Kind == journey.ListKind:
		edit.Names = a.chooseNames(text, field.Noun, field.Options)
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
