package journey

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// FieldKind says how a field's value is typed and shown.
type FieldKind uint8

// The kinds of field.
const (
	NumberKind FieldKind = iota
	// BonusKind is a number that is shown with its sign.
	BonusKind
	// DieKind is a die's number of sides.
	DieKind
	// HeightKind is a number of inches, which is typed in feet.
	HeightKind
	// DaysKind is a [rules.Amount] of days.
	DaysKind
	FlagKind
	// ChoiceKind is one of the field's options, and ListKind any of them.
	ChoiceKind
	ListKind
)

// Value is what a field holds. The field's kind says which part is used.
type Value struct {
	Number int      `json:"number,omitzero"`
	Yes    bool     `json:"yes,omitzero"`
	Names  []string `json:"names,omitempty"`
}

// Field is one thing that can be set on a character.
type Field struct {
	Name string
	Kind FieldKind
	// Options are the names that a choice or a list may hold, and Noun is what one of them is called.
	Options []string
	Noun    string
	GMOnly  bool
	// Bounds gives the least and the greatest number. An adjustment past them is refused, unless it StopsAtBounds.
	Bounds        func(*rules.Character) (low, high int)
	StopsAtBounds bool
	Get           func(*rules.Character) Value
	// Derive has the field follow from the scores again. It is nil if the field cannot.
	Derive func(*rules.Character)

	set func(*rules.Character, Value)
	// include puts names into a list, or takes them out. It is nil for any other kind of field.
	include func(c *rules.Character, names []string, in bool)
	// note is the sentence that a sheet shows if the field is set, and notePlace puts such sentences in order.
	note      string
	notePlace int
}

// FieldNamed returns the field of a name, or nil.
func FieldNamed(name string) *Field {
	if i := slices.IndexFunc(Fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return Fields[i]
	}
	return nil
}

// AppendText stores a field as its name.
func (f *Field) AppendText(b []byte) ([]byte, error) { return append(b, f.Name...), nil }

// UnmarshalText reads what AppendText wrote.
func (f *Field) UnmarshalText(text []byte) error {
	field := FieldNamed(string(text))
	if field == nil {
		return fmt.Errorf("%.40q is not a field of a sheet", text)
	}
	*f = *field
	return nil
}

// Format words one of the field's values.
func (f *Field) Format(v Value) string {
	switch f.Kind {
	case BonusKind:
		return phrase.Signed(v.Number)
	case DieKind:
		return "d" + strconv.Itoa(v.Number)
	case HeightKind:
		return phrase.Height(v.Number)
	case DaysKind:
		return phrase.Count(rules.Amount(v.Number).Float(), "day")
	case FlagKind:
		return phrase.YesNo(v.Yes)
	case ChoiceKind, ListKind:
		return cmp.Or(strings.ReplaceAll(phrase.And(v.Names), "_", " "), "none")
	default:
		return strconv.Itoa(v.Number)
	}
}

// SheetNotes returns a sentence for each flag and list that is set on a character.
func SheetNotes(c *rules.Character) phrase.List {
	var notes phrase.List
	byPlace := func(a, b *Field) int { return cmp.Compare(a.notePlace, b.notePlace) }
	for _, field := range slices.SortedFunc(slices.Values(Fields), byPlace) {
		if v := field.Get(c); v.Yes || len(v.Names) > 0 || v.Number != 0 {
			notes.Add(strings.Replace(field.note, "{list}", field.Format(v), 1))
		}
	}
	notes.AddIf(c.Advantage != 0, "Advantage on "+phrase.All(c.Advantage)+".")
	return notes
}

func (f *Field) as(kind FieldKind) *Field {
	f.Kind = kind
	return f
}

func (f *Field) noted(place int, note string) *Field {
	f.notePlace, f.note = place, note
	return f
}

func gmOnly(f *Field) *Field {
	f.GMOnly = true
	return f
}

func between(low, high int) func(*character) (int, int) {
	return func(*character) (int, int) { return low, high }
}

func forEach[E rules.Enum](field func(E) *Field) []*Field {
	var fields []*Field
	for _, e := range rules.Values[E]() {
		fields = append(fields, field(e))
	}
	return fields
}

func number(name string, low, high int, of func(*character) *int) *Field {
	return &Field{
		Name: name, Bounds: between(low, high),
		Get: func(c *character) Value { return Value{Number: *of(c)} },
		set: func(c *character, v Value) { *of(c) = v.Number },
	}
}

func flag(name string, of func(*character) *bool) *Field {
	return &Field{
		Name: name, Kind: FlagKind, Bounds: between(0, 0),
		Get: func(c *character) Value { return Value{Yes: *of(c)} },
		set: func(c *character, v Value) { *of(c) = v.Yes },
	}
}

func choice[E rules.Enum](name string, of func(*character) *E) *Field {
	return &Field{
		Name: name, Kind: ChoiceKind, Noun: name, Options: rules.Names(rules.Values[E]()), Bounds: between(0, 0),
		Get: func(c *character) Value { return Value{Names: []string{(*of(c)).String()}} },
		set: func(c *character, v Value) { *of(c) = cmp.Or(rules.SetNamed[E](v.Names).List()...) },
	}
}

// list makes a field that holds any of some options or, if none are given, any of an enumeration.
func list[E rules.Enum](name, noun string, of func(*character) *rules.Set[E], options ...E) *Field {
	if len(options) == 0 {
		options = rules.Values[E]()
	}
	return &Field{
		Name: name, Kind: ListKind, Noun: noun, Options: rules.Names(options), Bounds: between(0, 0),
		Get:     func(c *character) Value { return Value{Names: rules.Names(of(c).List())} },
		set:     func(c *character, v Value) { *of(c) = rules.SetNamed[E](v.Names) },
		include: func(c *character, names []string, in bool) { include(of(c), rules.SetNamed[E](names), in) },
	}
}

func include[E rules.Enum](set *rules.Set[E], values rules.Set[E], in bool) {
	*set &^= values
	if in {
		*set |= values
	}
}
