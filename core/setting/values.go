package setting

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/phrase"
)

// Row describes one setting. Its value is one of its options or, if it has a unit, an amount of that.
type Row struct {
	Key     string
	Options []Option
	Unit    Unit
	// Meaning says what an amount does. In it {n} is the amount, and {s} a plural's ending.
	Meaning string
	// Default is the value in a new campaign.
	Default int64

	index int
}

// Option is a value that has a word of its own.
type Option struct {
	Word    string
	Value   int64
	Meaning string
	// Button labels the button that switches to this option from another. Without it there is no button.
	Button string
}

// Unit is what a setting's amount counts.
type Unit uint8

// The units.
const (
	NoUnit Unit = iota
	Days
	Span
)

var rows []*Row

// Rows lists every setting.
func Rows() []*Row { return rows }

// Setting is a row whose value has a type.
type Setting[T ~int64 | ~int | ~uint8] struct{ *Row }

// In returns the setting's value.
func (s Setting[T]) In(v *Values) T { return T(v[s.index]) }

// Flag is a row with two options.
type Flag struct{ *Row }

// In reports whether the second option is chosen.
func (f Flag) In(v *Values) bool { return v[f.index] != 0 }

// Set turns the flag to its other option.
func (f Flag) Set(v *Values) { v[f.index] = 1 }

func add[T ~int64 | ~int | ~uint8](row Row) Setting[T] {
	row.index = len(rows)
	rows = append(rows, &row)
	return Setting[T]{&row}
}

func flag(key string, usual, other Option) Flag {
	other.Value = 1
	return Flag{add[int](Row{Key: key, Options: []Option{usual, other}}).Row}
}

// Values are one campaign's settings, by row. The array has room for more rows than there are.
type Values [32]int64

// Defaults returns the settings of a new campaign.
func Defaults() Values {
	var v Values
	for _, row := range rows {
		v[row.index] = row.Default
	}
	return v
}

// Set changes the row's value.
func (r *Row) Set(v *Values, value int64) { v[r.index] = value }

// Option returns the option that is chosen, or nil if the value is an amount.
func (r *Row) Option(v *Values) *Option {
	for i := range r.Options {
		if r.Options[i].Value == v[r.index] {
			return &r.Options[i]
		}
	}
	return nil
}

// Word is the value as it is typed.
func (r *Row) Word(v *Values) string {
	if option := r.Option(v); option != nil {
		return option.Word
	}
	if r.Unit == Span {
		return calendar.FormatSpan(time.Duration(v[r.index]))
	}
	return strconv.FormatInt(v[r.index], 10)
}

// Explain says what the value does.
func (r *Row) Explain(v *Values) string {
	if option := r.Option(v); option != nil {
		return option.Meaning
	}
	plural := "s"
	if v[r.index] == 1 {
		plural = ""
	}
	return strings.NewReplacer("{n}", phrase.Thousands(int(v[r.index])), "{s}", plural).Replace(r.Meaning)
}

// Usage lists what the setting takes: "review=off|on|TIME".
func (r *Row) Usage() string {
	var words phrase.List
	for _, option := range r.Options {
		words.Add(option.Word)
	}
	words.AddIf(r.Unit == Days, "DAYS")
	words.AddIf(r.Unit == Span, "TIME")
	return r.Key + "=" + strings.Join(words, "|")
}

// AppendText stores the values that are not zero, as in "idle=3 joining=closed". A span is in seconds.
func (v Values) AppendText(b []byte) ([]byte, error) {
	var pairs []string
	for _, row := range rows {
		switch value := v[row.index]; {
		case value == 0:
		case row.Option(&v) != nil:
			pairs = append(pairs, row.Key+"="+row.Word(&v))
		default:
			pairs = append(pairs, row.Key+"="+strconv.FormatInt(value/row.storedUnit(), 10))
		}
	}
	return append(b, strings.Join(pairs, " ")...), nil
}

func (r *Row) storedUnit() int64 {
	if r.Unit == Span {
		return int64(time.Second)
	}
	return 1
}

// UnmarshalText reads what AppendText wrote.
func (v *Values) UnmarshalText(text []byte) error {
	for pair := range strings.FieldsSeq(string(text)) {
		key, word, _ := strings.Cut(pair, "=")
		i := slices.IndexFunc(rows, func(row *Row) bool { return row.Key == key })
		if i < 0 || !rows[i].read(v, word) {
			return fmt.Errorf("%.40q is not a setting", pair)
		}
	}
	return nil
}

func (r *Row) read(v *Values, word string) bool {
	for _, option := range r.Options {
		if option.Word == word {
			r.Set(v, option.Value)
			return true
		}
	}
	amount, err := strconv.ParseUint(word, 10, 30)
	r.Set(v, int64(amount)*r.storedUnit())
	return err == nil && r.Unit != NoUnit
}
