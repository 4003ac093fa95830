package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
)

// args are what follows a command's name. Reading an argument uses it up. The
// first mistake is kept for done to return, so a command can read all that it
// needs and check once.
type args struct {
	words   []word
	options []option
	// asked are the options and flags that the command has looked for.
	asked []string
	err   *refusal.Error
	// notKept are the options that were accepted and have no use.
	notKept []string
	// understood is set once all the arguments have been read without a mistake.
	understood bool
}

type word struct {
	text string
	// quoted words are never flags.
	quoted bool
}

type option struct {
	key, value string
	// sign is +1 for += and -1 for -=.
	sign int
}

// maxArgs is far more than any command takes, and keeps reading them cheap.
const maxArgs = 400

const quotedText = `"[^"\n]*"|'(?:[^'\n]|'\S)*?'`

// The parts of an argument. People put spaces round an equals sign, and after the commas of a list.
const (
	optionKey   = `([A-Za-z][A-Za-z_-]*?) *([+-]?)= *`
	optionValue = `(` + quotedText + `|(?:[A-Za-z][^\s,]*, +)*[^\s=]*)`
	quotedWord  = `(` + quotedText + `)`
	bareWord    = `(\S+)`
	argumentEnd = `(?:[,;]?\s+|[,;]?$)`
)

var argument = regexp.MustCompile(
	`(?:` + optionKey + optionValue + `|` + quotedWord + `|` + bareWord + `)` + argumentEnd)

// runOn matches an option that follows another with no space, as in level=3,con=14.
var runOn = regexp.MustCompile(`[,;]([A-Za-z][A-Za-z_-]*\+?=)`)

// otherKeys are what people also call some options.
var otherKeys = map[string]string{
	"strength": "str", "dexterity": "dex", "constitution": "con", "intelligence": "int", "wisdom": "wis",
	"charisma": "cha", "favors": "favours", "dice_left": "dice-left", "max_hp": "maxhp", "con_save": "consave",
	"rations": "food", "timezone": "tz", "init": "initiative",
}

func parseArgs(text string) args {
	var a args
	matches := argument.FindAllStringSubmatch(runOn.ReplaceAllString(text, " $1"), maxArgs+1)
	if len(matches) > maxArgs {
		a.fail("That is more than %d words, which no command takes.", maxArgs)
		return a
	}
	for _, m := range matches {
		switch key, sign, value, inQuotes, bare := m[1], m[2], m[3], m[4], m[5]; {
		case key != "":
			key = cmp.Or(otherKeys[strings.ToLower(key)], strings.ToLower(key))
			value = strings.TrimRight(unquote(value), ",; ")
			a.options = append(a.options, option{key, value, map[string]int{"+": 1, "-": -1}[sign]})
		case inQuotes != "":
			a.words = append(a.words, word{oneLine(unquote(inQuotes)), true})
		default:
			a.words = append(a.words, word{text: bare})
		}
	}
	return a
}

func unquote(text string) string {
	if n := len(text); n >= 2 && text[0] == text[n-1] && (text[0] == '"' || text[0] == '\'') {
		return text[1 : n-1]
	}
	return text
}

func (a *args) fail(format string, values ...any) { a.refuse(refusal.New(format, values...)) }

func (a *args) refuse(refused *refusal.Error) {
	if a.err == nil {
		a.err = refused
	}
}

func (a *args) empty() bool { return len(a.words)+len(a.options) == 0 }

// adjustment takes an option that may be set with =, += or -=.
func (a *args) adjustment(key string) (option, bool) {
	a.asked = append(a.asked, key)
	named := func(o option) bool { return o.key == key }
	i := slices.IndexFunc(a.options, named)
	if i < 0 {
		return option{}, false
	}
	o := a.options[i]
	if slices.ContainsFunc(a.options, func(other option) bool { return named(other) && other != o }) {
		a.fail("You gave %s twice, with different values.", key)
	}
	a.options = slices.DeleteFunc(a.options, named)
	if o.value == "" {
		a.fail("%s= needs a value.", key)
	}
	return o, true
}

// option takes the value of key=value.
func (a *args) option(key string) (string, bool) {
	o, given := a.adjustment(key)
	if o.sign != 0 {
		a.fail("%s can only be set, with =.", key)
	}
	return o.value, given
}

// keyword takes a bare word wherever it stands, and reports whether it was there.
func (a *args) keyword(text string) bool {
	a.asked = append(a.asked, text)
	before := len(a.words)
	a.words = slices.DeleteFunc(a.words, func(w word) bool {
		return !w.quoted && strings.EqualFold(strings.TrimRight(w.text, ",;"), text)
	})
	return len(a.words) < before
}

// flag takes a bare flag, which means yes, or flag=yes or flag=no.
func (a *args) flag(key string) (yes, given bool) {
	bare := a.keyword(key)
	value, given := a.option(key)
	if !given {
		return bare, bare
	}
	if !isNo(value) && !slices.Contains([]string{"yes", "y", "true", "on", "1"}, strings.ToLower(value)) {
		a.fail("%s is yes or no, not %s.", key, phrase.Quote(value))
	}
	return !isNo(value), true
}

func (a *args) yes(key string) bool {
	yes, _ := a.flag(key)
	return yes
}

func isNo(value string) bool {
	return slices.Contains([]string{"no", "n", "false", "off", "none", "0"}, strings.ToLower(value))
}

// first takes the first word, or "" if there is none.
func (a *args) first() string { return a.take(0, min(1, len(a.words))) }

// last takes the last word, or "" if there is none.
func (a *args) last() string { return a.take(max(0, len(a.words)-1), len(a.words)) }

// firstIs takes the first word if it is one of some, unquoted, and lastIs the last.
func (a *args) firstIs(texts ...string) bool { return a.takeIf(0, texts) }
func (a *args) lastIs(texts ...string) bool  { return a.takeIf(len(a.words)-1, texts) }

func (a *args) takeIf(i int, texts []string) bool {
	if len(a.words) == 0 || a.words[i].quoted || !slices.Contains(texts, names.Fold(a.words[i].text)) {
		return false
	}
	a.take(i, i+1)
	return true
}

// text takes all the words that are left.
func (a *args) text() string { return a.take(0, len(a.words)) }

func (a *args) take(from, to int) string {
	texts := make([]string, 0, to-from)
	for _, w := range a.words[from:to] {
		texts = append(texts, w.text)
	}
	a.words = slices.Delete(a.words, from, to)
	return strings.Join(texts, " ")
}

// name takes the words that are left as a new name. After its first word, one
// that is or nearly is an option's name is a slip, and no part of it.
func (a *args) name() string {
	for _, w := range a.words[min(1, len(a.words)):] {
		meant := nearest(w.text, a.asked)
		if !w.quoted && (strings.EqualFold(meant, w.text) || len(meant) > 6 && w.text == strings.ToLower(w.text)) {
			a.fail("Is %s part of the name? Then put the name in quotes. An option is written %s=…, with no space.",
				phrase.Quote(w.text), meant)
		}
	}
	if n := len(a.words); n > 0 && !a.words[n-1].quoted {
		a.words[n-1].text = strings.TrimSuffix(a.words[n-1].text, ",")
	}
	return a.limited(strings.TrimSpace(a.text()), "A name", campaign.MaxNameLength)
}

// prose takes the words that are left as free text, with any quotation marks inside it.
func (a *args) prose() string {
	for i, w := range a.words {
		if w.quoted && len(a.words) > 1 {
			a.words[i].text = `"` + w.text + `"`
		}
	}
	return a.limited(a.text(), "The text", campaign.MaxTextLength)
}

// indexOf returns the place of the first word of which something is true, or -1.
func (a *args) indexOf(is func(string) bool) int {
	return slices.IndexFunc(a.words, func(w word) bool { return is(w.text) })
}

func (a *args) limited(text, what string, most int) string {
	if phrase.Clip(text, most) != text {
		a.fail("%s is at most %d letters long.", what, most)
	}
	return text
}

// spacedOption looks among the words that are left for an option that lacks its
// equals sign, as in "review on" or "10 hours".
func (a *args) spacedOption() *refusal.Error {
	for i, w := range a.words {
		other := i + 1
		if other == len(a.words) {
			other = i - 1
		}
		if key := names.Fold(w.text); !w.quoted && other >= 0 && slices.Contains(a.asked, key) {
			refused := refusal.New("An option takes an equals sign, as in %s=%s.", key,
				phrase.Clip(a.words[other].text, 40))
			refused.Typo = a.words[min(i, other)].text + " " + a.words[max(i, other)].text
			refused.Meant = key + "=" + a.words[other].text
			return refused
		}
	}
	return nil
}

// done returns the first mistake, counting as one any argument that was not read.
func (a *args) done() error {
	var stray string
	switch spaced := a.spacedOption(); {
	case len(a.options) > 0:
		stray = a.options[0].key
	case spaced != nil:
		return spaced
	case a.err != nil:
		return a.err
	case len(a.words) > 0:
		stray = a.words[0].text
	default:
		a.understood = true
		return nil
	}
	refused := refusal.New("I don't know what to do with %s here.", phrase.Quote(stray))
	switch meant := nearest(stray, a.asked); {
	case strings.EqualFold(meant, stray):
		refused.Reason += " It needs a value: " + meant + "=…"
	case meant != "":
		refused = didYouMean(refused, stray, meant)
	case a.err != nil:
		return a.err
	}
	return refused
}
