package command

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
)

// plain undoes what phones do to punctuation, and drops what cannot be seen but
// would rearrange the text around it.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("“”„‟«»", r):
			return '"'
		case strings.ContainsRune("‘’‚‛", r):
			return '\''
		case strings.ContainsRune("‐‑‒–—−", r):
			return '-'
		case r == '\n':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff' ||
			r == utf8.RuneError:
			return -1
		}
		return r
	}, norm.NFC.String(text))
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain(text)), " ") }

// matching returns the places of the names that some text could mean: the one
// that it spells, or else those that it begins, or else those with a word that it begins.
func matching(text string, options []string) []int {
	if i := slices.Index(options, text); i >= 0 && text != "" && !slices.Contains(options[i+1:], text) {
		return []int{i}
	}
	text = names.Fold(text)
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == text },
		func(name string) bool { return strings.HasPrefix(name, text) },
		func(name string) bool { return strings.Contains(name, " "+text) },
	} {
		var found []int
		for i, name := range options {
			if text != "" && matches(names.Fold(name)) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// nearest returns the name that some text is a likely typo of, or "".
// A short word may have one letter wrong, or two swapped; a long one, two wrong.
func nearest(text string, options []string) string {
	text = names.Fold(phrase.Clip(text, 2*campaign.MaxNameLength))
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	best, least := "", 3
	for _, name := range options {
		distance := levenshtein.ComputeDistance(text, names.Fold(name))
		near := distance < min(2, len(text)-1) || distance == 0 || len(text) > 5 ||
			slices.Equal(letters(text), letters(names.Fold(name)))
		if near && distance < least {
			best, least = name, distance
		}
	}
	return best
}

// pick returns the place of the one name that some text means. What is the kind of thing named.
func pick(text, what string, options []string) (int, *refusal.Error) {
	found := matching(text, options)
	if len(found) == 0 {
		found = matching(strings.TrimRight(text, ".!,"), options)
	}
	if len(found) == 1 {
		return found[0], nil
	}
	if len(found) > 1 {
		var could []string
		for _, i := range found {
			could = append(could, options[i])
		}
		return 0, refusal.New("%s could be %s. Type more of it.", phrase.Quote(text), phrase.Or(could))
	}
	refused := refusal.New("I know no %s called %s.", what, phrase.Quote(text))
	if text == "" {
		refused = refusal.New("That needs a %s.", what)
	}
	if meant := nearest(text, options); meant != "" {
		refused = didYouMean(refused, text, meant)
	} else if len(options) > 0 {
		refused.Reason += " Choose " + phrase.Or(options) + "."
	}
	return 0, refused
}

func didYouMean(refused *refusal.Error, typo, meant string) *refusal.Error {
	refused.Reason += " Did you mean " + meant + "?"
	refused.Typo, refused.Meant = typo, action.Word(meant)
	return refused
}

// corrected is a line with its first use of a word put right, or "" if it has none.
func corrected(line, typo, meant string) string {
	word := regexp.MustCompile(`(?i)(^|[\s=:;,])` + regexp.QuoteMeta(typo) + `($|[\s=:;,+-])`)
	at := word.FindStringSubmatchIndex(line)
	if at == nil || typo == "" {
		return ""
	}
	return line[:at[3]] + meant + line[at[4]:]
}
