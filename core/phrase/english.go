// Package phrase words numbers, lists and the game's own things in English.
package phrase

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Title puts the first letter in upper case.
func Title(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Clip shortens text to a number of letters.
func Clip(text string, most int) string {
	if len(text) <= most || utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text[:min(len(text), most*utf8.UTFMax)])[:most-1]) + "…"
}

// Quote repeats somebody's own word, shortened and in quotation marks.
func Quote(text string) string { return "“" + Clip(text, 40) + "”" }

// Sentence ends text with a full stop, unless it already ends a sentence.
func Sentence(text string) string {
	if strings.ContainsAny(text[max(0, len(text)-1):], ".!?") {
		return text
	}
	return text + "."
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// List gathers the items of a list, or the sentences of a paragraph.
type List []string

// Add appends an item, unless it is empty.
func (l *List) Add(item string) { l.AddIf(item != "", item) }

// AddIf appends an item if it applies.
func (l *List) AddIf(applies bool, item string) {
	if applies {
		*l = append(*l, item)
	}
}

// Commas joins the items as "a, b, c".
func (l List) Commas() string { return strings.Join(l, ", ") }

// Paragraph joins items that are sentences.
func (l List) Paragraph() string { return strings.Join(l, " ") }

// And joins items as "a, b and c". Of many it gives the first few, and counts the others.
func And(items []string) string {
	const most = 10
	switch n := len(items); {
	case n > most+1:
		return strings.Join(items[:most], ", ") + " and " + strconv.Itoa(n-most) + " others"
	case n > 1:
		return strings.Join(items[:n-1], ", ") + " and " + items[n-1]
	}
	return strings.Join(items, "")
}

// Or joins items as "a, b or c". Of many it gives the first few.
func Or(items []string) string {
	const most = 16
	switch n := len(items); {
	case n > most:
		return strings.Join(items[:most], ", ") + " or another"
	case n > 1:
		return strings.Join(items[:n-1], ", ") + " or " + items[n-1]
	}
	return strings.Join(items, "")
}

// YesNo is "yes" or "no".
func YesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// Thousands writes a number with commas.
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return Thousands(n/1000) + "," + strconv.Itoa(1000 + n%1000)[1:]
}

// Number writes quarters as fractions, and rounds anything finer to one decimal.
// It uses more decimals where rounding would give a whole number, so that nearly there never reads as there.
func Number(x float64) string {
	whole, part := math.Modf(x)
	if quarters := part * 4; quarters == math.Trunc(quarters) && x >= 0 {
		fraction := [...]string{"", "¼", "½", "¾"}[int(quarters)]
		if whole == 0 && part > 0 {
			return fraction
		}
		return Thousands(int(whole)) + fraction
	}
	rounded := math.Round(x*10) / 10
	if rounded == math.Trunc(rounded) {
		rounded = math.Round(x*1000) / 1000
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Measure is a number of some unit, in the singular up to one.
func Measure(x float64, one, many string) string {
	if 0 < x && x <= 1 {
		return Number(x) + " " + one
	}
	return Number(x) + " " + many
}

// Count is a number of something whose plural ends in s.
func Count[N int | float64](n N, noun string) string { return Measure(float64(n), noun, noun+"s") }

// Feet is a length in feet.
func Feet[N int | float64](n N) string { return Measure(float64(n), "foot", "feet") }

// Signed writes a number with its sign, even if that is +.
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// Percent writes a chance. It never rounds a possibility to 0%, nor a risk to 100%.
func Percent(chance float64) string {
	switch {
	case 0 < chance && chance < 0.005:
		return "under 1%"
	case 0.995 <= chance && chance < 1:
		return "over 99%"
	}
	return strconv.Itoa(int(math.Round(100*chance+1e-9))) + "%"
}

// Bracketed returns text followed by a note in brackets, if there is a note.
func Bracketed(text, note string) string {
	if note == "" {
		return text
	}
	return text + " (" + note + ")"
}
