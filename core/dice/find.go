package dice

import (
	"regexp"
	"strings"
)

// Match is dice notation found at text[Start:End].
type Match struct {
	Start, End int
	Expr       Expr
}

const (
	prosePool = `\d*d(?:\d+|%)(?:[kd][hl]\d*)?`
	proseSign = `[ \x{a0}]?[-+−–×x*][ \x{a0}]?`
	proseStep = proseSign + `(?:` + prosePool + `|\d{1,3}(?:,\d{3})+|\d+)`
	proseSum  = prosePool + `(?:` + proseStep + `){0,9}`
)

var (
	diceInProse = regexp.MustCompile(`(?i)\(` + proseSum + `\) ?[×x*] ?\d+(?:,\d{3})*|\b(?:\d+\+)?` + proseSum)
	lastStep    = regexp.MustCompile(`(?i)` + proseStep + `$`)
	// A match must not end inside a word or a decimal, unless the word is a coin or a measure, as in "2d6gp".
	continuesWord = regexp.MustCompile(`^(?i:[a-z0-9]|\.\d)`)
	unitSuffix    = regexp.MustCompile(`^(?i:[cesgp]p|ft|lbs?)\b`)
	decimalPoint  = regexp.MustCompile(`\d\.$`)
)

// Find returns the dice inside prose, such as "2d4+1 wolves" or "1d4 × 10
// gold", in order. A number alone is not dice.
func Find(text string) []Match {
	var found []Match
	for _, at := range diceInProse.FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]
		if decimalPoint.MatchString(text[max(0, start-2):start]) {
			continue
		}
		// Drop steps from the end until what is left is dice.
		for {
			written, after := text[start:end], text[end:min(len(text), end+4)]
			e, err := Parse(strings.ReplaceAll(written, ",", ""))
			step := lastStep.FindStringIndex(written)
			// In "1d4 - 30 feet away" the dash is punctuation, because a count cannot be negative.
			isPunctuation := step != nil && e.Min() < 0 && text[start+step[0]] == ' '
			endsCleanly := !continuesWord.MatchString(after) || unitSuffix.MatchString(after)
			if err == nil && e.Count() > 0 && !isPunctuation && endsCleanly {
				found = append(found, Match{Start: start, End: end, Expr: e})
				break
			}
			if step == nil {
				break
			}
			end = start + step[0]
		}
	}
	return found
}
