package rules

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
)

// Enum is a small set of named values that are numbered from zero. String
// returns "" past the last.
type Enum interface {
	~uint8
	String() string
}

// Values lists every value of an enumeration.
func Values[E Enum]() []E {
	var all []E
	for e := E(0); e.String() != ""; e++ {
		all = append(all, e)
	}
	return all
}

// EnumName returns the name at e's place, or "" if there is none.
func EnumName[E ~uint8](e E, names ...string) string {
	if int(e) >= len(names) {
		return ""
	}
	return names[e]
}

// Set holds any of an enumeration's values.
type Set[E Enum] uint64

// SetOf returns the set of the given values.
func SetOf[E Enum](values ...E) Set[E] {
	var s Set[E]
	for _, e := range values {
		s = s.With(e)
	}
	return s
}

// Has reports whether e is in the set.
func (s Set[E]) Has(e E) bool { return s&(1<<e) != 0 }

// With returns the set with e in it.
func (s Set[E]) With(e E) Set[E] { return s | 1<<e }

// All yields the set's values in order.
func (s Set[E]) All(yield func(E) bool) {
	for s != 0 && yield(E(bits.TrailingZeros64(uint64(s)))) {
		s &= s - 1
	}
}

// List returns the set's values in order.
func (s Set[E]) List() []E { return slices.Collect(s.All) }

// Names spells some values.
func Names[E fmt.Stringer](values []E) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return names
}

// AppendName writes a value's name, which is how an enumeration is stored.
func AppendName[E Enum](b []byte, e E) ([]byte, error) { return append(b, e.String()...), nil }

// ReadName sets e to the value with a name.
func ReadName[E Enum](e *E, text []byte) error {
	for value := E(0); ; value++ {
		switch value.String() {
		case "":
			return fmt.Errorf("%.40q is not a known %T", text, value)
		case string(text):
			*e = value
			return nil
		}
	}
}

// AppendText stores a set as its values' names, parted by commas.
func (s Set[E]) AppendText(b []byte) ([]byte, error) {
	for i, e := range s.List() {
		if i > 0 {
			b = append(b, ',')
		}
		b = append(b, e.String()...)
	}
	return b, nil
}

// UnmarshalText reads what AppendText wrote.
func (s *Set[E]) UnmarshalText(text []byte) error {
	*s = 0
	for name := range bytes.FieldsFuncSeq(text, isComma) {
		var e E
		if err := ReadName(&e, name); err != nil {
			return err
		}
		*s = s.With(e)
	}
	return nil
}

func isComma(r rune) bool { return r == ',' }

// SetNamed returns the set of the values that have one of some names.
func SetNamed[E Enum](names []string) Set[E] {
	return SetOf(slices.DeleteFunc(Values[E](), func(e E) bool { return !slices.Contains(names, e.String()) })...)
}
