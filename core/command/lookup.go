package command

import (
	"slices"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
)

// firstWord cuts a word, in lower case, off the front of some text.
func firstWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	return strings.ToLower(strings.TrimPrefix(phrase.Clip(text[:end], 40), "/")), text[end:]
}

// Named returns the command with a name, or nil.
func Named(name string) *Command {
	if i := slices.IndexFunc(All(), func(c *Command) bool { return c.Name == name }); i >= 0 {
		return All()[i]
	}
	return nil
}

// otherCommands are words that people try, and the lines that they want.
var otherCommands = map[string]string{
	"slow": "vote slow", "normal": "vote normal", "fast": "vote fast", "r": "roll 1d20",
	"gm continue": "gm resolve", "gm town": "gm stop at=5 town Alder",
	"gm site": "help gm key",
	"gm kill": "help gm set", "gm food": "gm supplies food=20", "gm rations": "gm supplies food=20",
}

// lookUp finds the command that some text begins with, and returns what follows its name.
// Only a GM is told of a GM's command that they may have meant.
func lookUp(text string, gm bool) (*Command, string, error) {
	name, rest := firstWord(text)
	if sub, after := firstWord(rest); name == "gm" && sub != "" {
		name, rest = "gm "+sub, after
	}
	if sub, after := firstWord(rest); !strings.HasPrefix(strings.TrimLeft(rest, " "), "\n") &&
		Named(name+" "+sub) != nil {
		name, rest = name+" "+sub, after
	}
	if name == "gm rumor" {
		name = "gm rumour"
	}
	if name == "gm help" {
		return Named("help"), "gm" + rest, nil
	}
	if command := Named(name); command != nil {
		return command, rest, nil
	}
	refused := refusal.New("I don't know the command %s.", phrase.Quote(plain(name)))
	refused.Unknown = true
	if line := otherCommands[name]; line != "" && (gm || !strings.HasPrefix(name, "gm ")) {
		return nil, "", refused.Try(action.Line(line))
	}
	if meant := meantCommand(name, gm); meant != nil {
		refused.Reason += " Did you mean " + meant.Name + "?"
		refused.Secret = meant.isSecretLine() && strings.TrimSpace(rest) != ""
		needsMore := meant.Usage != "" && !strings.HasSuffix(strings.Fields(meant.Usage)[0], "]")
		if meant.isSecretLine() || strings.TrimSpace(rest) == "" && needsMore || len(rest) > maxSuggestion {
			return nil, "", refused.Try(action.Line(meant.Example))
		}
		return nil, "", refused.Try(action.Line(oneLine(meant.Name + " " + rest)))
	}
	return nil, "", refused.Try(action.Help)
}

// meantCommand guesses at a misspelt command, or one that has gained or lost its "gm".
func meantCommand(name string, gm bool) *Command {
	word, wasGM := strings.CutPrefix(name, "gm ")
	var asTyped, others []string
	for _, command := range All() {
		switch last, isGMs := strings.CutPrefix(command.Name, "gm "); {
		case command.Access == GM && !gm:
		case isGMs == wasGM:
			asTyped = append(asTyped, last)
		default:
			others = append(others, last)
		}
	}
	prefix, otherPrefix := "", "gm "
	if wasGM {
		prefix, otherPrefix = otherPrefix, prefix
	}
	if meant := nearest(word, asTyped); meant != "" && !slices.Contains(others, word) {
		return Named(prefix + meant)
	}
	return Named(otherPrefix + nearest(word, others))
}

// isSecretLine reports whether the words after a misspelling of the command must be taken for a secret.
func (c *Command) isSecretLine() bool { return c.Secrecy != NotSecret }
