package command

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// whole reads a whole number within bounds. What names it in a refusal.
func (a *args) whole(text, what string, low, high int) int {
	n, err := strconv.Atoi(strings.TrimRight(text, ".!"))
	switch {
	case text == "":
		a.fail("That needs a number for %s.", what)
	case err != nil:
		a.fail("%s must be a whole number, not %s.", phrase.Title(what), phrase.Quote(text))
	case n < low || n > high:
		a.fail("%s must be a whole number from %d to %d, not %s.", phrase.Title(what), low, high, phrase.Quote(text))
	}
	return min(max(n, low), high)
}

// number takes an option that is a whole number, or else returns the usual value.
func (a *args) number(key string, low, high, usual int) int {
	if text, given := a.option(key); given {
		return a.whole(text, key, low, high)
	}
	return usual
}

func (a *args) bonus(key string, usual int) int {
	return a.number(key, -rules.MaxBonus, rules.MaxBonus, usual)
}

// The bounds of a DC that the GM gives.
const (
	minDC = 1
	maxDC = 30
)

// quantity is 3, 2.5, 2,5 or 1/2. A comma before three digits could be either
// kind of separator, so it does not match.
var quantity = regexp.MustCompile(`^[+-]?(\d{1,12}([.]\d{1,6}|,\d{1,2}|/[1-9]\d{0,3})?|[.]\d{1,6})$`)

// parts reads a quantity as a whole number of parts of a unit, between none and most.
func (a *args) parts(text, what string, unit, most int64) int64 {
	if !quantity.MatchString(text) {
		a.fail("%s must be a number such as 3 or 2.5, not %s.", phrase.Title(what), phrase.Quote(text))
		return 0
	}
	// The halves of a fraction are read apart, since together a leading zero would mean octal.
	above, below, _ := strings.Cut(strings.Replace(text, ",", ".", 1), "/")
	value, _ := new(big.Rat).SetString(above)
	divisor, _ := new(big.Rat).SetString(cmp.Or(below, "1"))
	value.Quo(value, divisor)
	value.Mul(value, big.NewRat(unit, 1))
	switch {
	case value.Sign() < 0 || value.Cmp(big.NewRat(most, 1)) > 0:
		a.fail("%s must be from 0 to %s, not %s.", phrase.Title(what), phrase.Thousands(int(most/unit)),
			phrase.Quote(text))
	case !value.IsInt():
		a.fail("%s is too fine a fraction for %s. Use at most three decimals.", phrase.Quote(text), what)
	default:
		return value.Num().Int64()
	}
	return 0
}

func (a *args) distance(text, what string) rules.Distance {
	return rules.Distance(a.parts(text, what, int64(rules.Unit), int64(journey.MaxLength)))
}

func (a *args) amount(text, what string) rules.Amount {
	return rules.Amount(a.parts(text, what, int64(rules.One), int64(journey.MaxStores)))
}

// days takes how many camps something lasts: one, unless it says otherwise.
func (a *args) days() int {
	text, given := a.option("days")
	switch {
	case strings.EqualFold(text, "always") || a.lastIs("always"):
		return rules.Always
	case given:
		return a.whole(text, "days", 1, 1000)
	}
	return 1
}

// span reads a length of time, or "off" for none.
func (a *args) span(text string) time.Duration {
	if isNo(text) {
		return 0
	}
	span := parsed(a, calendar.ParseSpan, text)
	if span > 366*24*time.Hour {
		a.fail("%s is longer than a year.", phrase.Quote(text))
	}
	return span
}

func (a *args) dice(text string) dice.Expr { return parsed(a, dice.Parse, text) }

// parsed reads text with a parser whose errors are fit for people.
func parsed[T any](a *args, parse func(string) (T, error), text string) T {
	value, err := parse(text)
	if err != nil {
		a.refuse(refusalFrom(err))
	}
	return value
}

// refusalFrom makes a refusal of an error whose text is fit for people.
func refusalFrom(err error) *refusal.Error {
	return refusal.New("%s", phrase.Sentence(phrase.Title(err.Error())))
}

// otherNames are what people also call some values.
var otherNames = map[string]string{
	"woods": "forest", "grassland": "plains", "marsh": "swamp", "caves": "underground", "tundra": "arctic",
	"navigation": "nav", "navigate": "nav", "foraging": "forage", "tracking": "track", "horses": "mounted",
}

// chooseName reads one of some names, which may be shortened, and returns its place.
func (a *args) chooseName(text, what string, options []string) int {
	folded := names.Fold(text)
	if same := cmp.Or(otherNames[folded], strings.TrimSuffix(folded, "s")); slices.Contains(options, same) {
		text = same
	}
	return a.pick(text, what, options)
}

// pick returns the place of the one name that some text means, or 0 after a mistake.
func (a *args) pick(text, what string, options []string) int {
	i, refused := pick(text, what, options)
	if refused != nil {
		a.refuse(refused)
	}
	return i
}

// chooseNames reads names parted by commas, or "none". It returns them in the options' order.
func (a *args) chooseNames(text, what string, options []string) []string {
	if isNo(text) {
		return nil
	}
	var places []int
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", ;", r) }) {
		places = append(places, a.chooseName(name, what, options))
	}
	slices.Sort(places)
	var chosen []string
	for _, i := range slices.Compact(places) {
		chosen = append(chosen, options[i])
	}
	return chosen
}

// choose reads the name of one of some values.
func choose[E fmt.Stringer](a *args, text, what string, values ...E) E {
	return values[a.chooseName(text, what, rules.Names(values))]
}

// chooseAny reads the name of any value of an enumeration.
func chooseAny[E rules.Enum](a *args, text, what string) E {
	return choose(a, text, what, rules.Values[E]()...)
}

// choice takes an option that is one of an enumeration, and leaves the value alone without it.
func choice[E rules.Enum](a *args, key string, value *E) {
	if text, given := a.option(key); given {
		*value = chooseAny[E](a, text, "kind of "+key)
	}
}

// offering returns a refusal with a button for each of some words, which completes a line.
func offering(question, line string, words []string) *refusal.Error {
	refused := refusal.New("%s", question)
	for _, word := range words {
		refused = refused.Offer(phrase.Title(word), action.Line(line+" "+word))
	}
	return refused
}
