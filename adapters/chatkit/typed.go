package chatkit

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/chat"
)

// withoutFormatting removes code fences, and the characters that a bot or a client adds to text unseen.
var withoutFormatting = strings.NewReplacer("\u00a0", " ", "\u00ad", "", "\u200b", "", "```", "").Replace

// TrimCommand drops a line's slash, and the code style that it keeps if it was copied from the bot.
func TrimCommand(raw string) string {
	line := strings.TrimSpace(withoutFormatting(raw))
	if strings.Count(line, "`") == 2 && line[0] == '`' {
		line = strings.TrimSpace(strings.ReplaceAll(line, "`", ""))
	}
	return strings.TrimPrefix(line, "/")
}

// MentionWord is the one word that stands for a person in [chat.Input.Text].
func MentionWord(p chat.Person) string {
	word := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
			return r
		}
		return -1
	}, p.Name)
	return "@" + cmp.Or(word, string(p.ID))
}

// PadWord pads a word that would otherwise run into its neighbours.
func PadWord(before, word, after string) string {
	if before != "" && before == strings.TrimRightFunc(before, unicode.IsSpace) {
		word = " " + word
	}
	if after != "" && after == strings.TrimLeftFunc(after, unicode.IsSpace) {
		word += " "
	}
	return word
}
