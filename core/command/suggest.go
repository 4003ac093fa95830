package command

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
)

// Suggest lists ways to go on with a line that is being typed, as [chat.Reply.Suggestions] describes them.
// The turn must not be committed. What only a GM may know is offered only to a GM.
func Suggest(turn *campaign.Turn, in chat.Input) []string {
	_, rest := firstWord(in.Text)
	typed := strings.TrimLeft(rest, " ")
	if utf8.RuneCountInString(typed) > chat.MaxSuggestionLength || strings.Contains(typed, "\n") {
		return nil
	}
	turn.Actor = turn.Campaign.Find(string(in.From.ID))
	game := &turn.Campaign.Game
	c := &call{turn: turn, campaign: turn.Campaign, game: game, world: &game.World}

	var found []string
	if IsGMLine(in.Text) {
		found = gmSuggestions(typed)
	}
	// A client sends the first suggestion on Enter, so once the command is named, that is the line as it stands.
	command, arguments, err := lookUp(in.Text, true)
	if len(found) == 0 || err == nil && command.Name != "gm" {
		found = slices.Insert(found, 0, strings.TrimSpace(typed))
	}
	if err == nil && strings.HasPrefix(arguments, " ") && (command.Access != GM || turn.ByGM()) {
		arguments = strings.TrimLeft(arguments, " ")
		for _, completed := range completions(arguments, c.wordsFor(command)) {
			found = append(found, strings.TrimSuffix(typed, arguments)+completed)
		}
	}
	return bestSuggestions(found)
}

// bestSuggestions keeps the first few lines that differ, and are neither empty nor too long.
func bestSuggestions(found []string) (kept []string) {
	for _, line := range found {
		fits := line != "" && utf8.RuneCountInString(line) <= chat.MaxSuggestionLength
		if fits && len(kept) < chat.MaxSuggestions && !slices.Contains(kept, line) {
			kept = append(kept, line)
		}
	}
	return kept
}

// gmSuggestions lists, with their usage, the GM's commands that begin with what follows "gm". Daily ones come first.
func gmSuggestions(typed string) []string {
	var daily, others phrase.List
	for _, command := range All() {
		name, isGMs := strings.CutPrefix(command.Name, "gm ")
		matches := isGMs && strings.HasPrefix(name, names.Fold(typed))
		daily.AddIf(matches && command.Daily, command.suggestion())
		others.AddIf(matches && !command.Daily, command.suggestion())
	}
	return append(daily, others...)
}

// suggestion is a GM's command with its usage, as it follows "gm".
func (c *Command) suggestion() string {
	return phrase.Clip(phrase.Join(" ", strings.TrimPrefix(c.Name, "gm "), c.Usage), chat.MaxSuggestionLength-1)
}

// isSuggestedUsage reports whether what follows the command's name is only the usage that was suggested with it.
func (c *Command) isSuggestedUsage(rest string) bool {
	return IsGMLine(c.Name) && strings.TrimPrefix(c.Name, "gm ")+rest == c.suggestion()
}

// completions finishes some text with each word that its end begins. A word may be a name with spaces in it.
// The longest end that begins any word is the one taken.
func completions(text string, words []string) (lines []string) {
	for start := 0; start <= len(text) && lines == nil; start++ {
		if start > 0 && !strings.ContainsRune(" =", rune(text[start-1])) {
			continue
		}
		begun := names.Fold(text[start:])
		for _, word := range words {
			if folded := names.Fold(word); strings.HasPrefix(folded, begun) && folded != begun {
				lines = append(lines, text[:start]+word)
			}
		}
	}
	return lines
}

// usageWord matches one part of a usage that is typed as it stands: an option's name, alternatives, or a word
// in brackets.
var usageWord = regexp.MustCompile(`\[?([a-z]+=)\S*|\[([a-z-]+)]|(\S+\|[^\s,]+)`)

// wordsFor lists the names that a command takes, and then the fixed words of its usage.
func (c *call) wordsFor(command *Command) (words []string) {
	for _, source := range suggestedNames[command.Name] {
		words = append(words, source(c)...)
	}
	for _, match := range usageWord.FindAllStringSubmatch(command.Usage, -1) {
		for word := range strings.SplitSeq(strings.Trim(match[1]+match[2]+match[3], "[]"), "|") {
			if word == strings.ToLower(word) && word != "" {
				words = append(words, word)
			}
		}
	}
	return words
}
