package command

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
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
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff' || r == utf8.RuneError:
			return -1
		}
		return r
	}, norm.NFC.String(text))
}

func oneLine(text string) string { return strings.Join(strings.Fields(plain(text)), " ") }

// Clip shortens text to a number of letters.
func Clip(text string, most int) string {
	if len(text) <= most || utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text[:min(len(text), most*utf8.UTFMax)])[:most-1]) + "…"
}

// quoted is somebody's own word, as a refusal repeats it.
func quoted(text string) string { return "“" + Clip(text, 40) + "”" }

// Word spells a name as a command needs it: in quotes, if it is not one plain word.
func Word(name string) string {
	switch {
	case !strings.ContainsAny(name, " =:;"):
		return name
	case strings.Contains(name, `"`):
		return "'" + name + "'"
	}
	return `"` + name + `"`
}

func fold(text string) string { return names.Fold(text) }

// matching returns the places of the names that some text could mean: the one
// that it spells, or else those that it begins, or else those with a word that it begins.
func matching(text string, names []string) []int {
	if i := slices.Index(names, text); i >= 0 && text != "" && !slices.Contains(names[i+1:], text) {
		return []int{i}
	}
	text = fold(text)
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == text },
		func(name string) bool { return strings.HasPrefix(name, text) },
		func(name string) bool { return strings.Contains(name, " "+text) },
	} {
		var found []int
		for i, name := range names {
			if text != "" && matches(fold(name)) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// nearest returns the name that some text is a slip of the finger from, or "".
// A short word may have one letter wrong, or two swapped; a long one, two wrong.
func nearest(text string, names []string) string {
	text = fold(Clip(text, 2*campaign.MaxNameLength))
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	best, least := "", 3
	for _, name := range names {
		distance := levenshtein.ComputeDistance(text, fold(name))
		near := distance < min(2, len(text)-1) || distance == 0 || len(text) > 5 || slices.Equal(letters(text), letters(fold(name)))
		if near && distance < least {
			best, least = name, distance
		}
	}
	return best
}

// pick returns the place of the one name that some text means. What is the kind of thing named.
func pick(text, what string, names []string) (int, *campaign.Refusal) {
	found := matching(text, names)
	if len(found) == 0 {
		found = matching(strings.TrimRight(text, ".!,"), names)
	}
	if len(found) == 1 {
		return found[0], nil
	}
	if len(found) > 1 {
		var could []string
		for _, i := range found {
			could = append(could, names[i])
		}
		return 0, campaign.Refuse("%s could be %s. Type more of it.", quoted(text), orList(could))
	}
	refusal := campaign.Refuse("I know no %s called %s.", what, quoted(text))
	if text == "" {
		refusal = campaign.Refuse("That needs a %s.", what)
	}
	if meant := nearest(text, names); meant != "" {
		refusal = didYouMean(refusal, text, meant)
	} else if len(names) > 0 {
		refusal.Reason += " Choose " + orList(names) + "."
	}
	return 0, refusal
}

func didYouMean(refusal *campaign.Refusal, typo, meant string) *campaign.Refusal {
	refusal.Reason += " Did you mean " + meant + "?"
	refusal.Typo, refusal.Meant = typo, Word(meant)
	return refusal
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

func orList(names []string) string {
	const most = 16
	switch {
	case len(names) == 1:
		return names[0]
	case len(names) > most:
		return strings.Join(names[:most], ", ") + " or another"
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

func namesOf[E rules.Enum](values []E) []string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return names
}

// Title puts a word's first letter in upper case.
func Title(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
