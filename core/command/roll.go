package command

import (
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/view"
)

const (
	rollDetails = "Dice are written like 2d6+3, 4d6k3, 2d6ro<3 or 1d20min10. From your sheet you can roll a skill, " +
		"an ability, a save (dex save), initiative or death, with more added: stealth+1d4. " +
		"Other words, and all that follows #, are a label. A GM puts the character's name first."
	maxRollLength  = 500
	maxLabelLength = 200
	deathSaveDC    = 10
)

// check rolls a character's check outside any day.
func (c *call) check(who *rules.Character, skill rules.Skill, dc int) *rules.Roll {
	return c.rollCheck(who.Check(rules.Label{Kind: rules.FreeRoll}, skill, dc), rules.Plain)
}

func (c *call) rollCheck(check rules.Check, mode rules.Mode) *rules.Roll {
	check.AddMode(mode, rules.Chosen)
	roller := c.turn.FreeRoller()
	roller.Check(&check)
	return &roller.Rolls[0]
}

// rollLine is what was typed after /roll.
type rollLine struct {
	name string
	// check is nil for plain dice. Otherwise the dice, if any, are added to it.
	check *sheetCheck
	dice  dice.Expr
	mode  rules.Mode
	label string
}

func roll(c *call) error {
	line, err := c.readRoll(c.freeText())
	if err != nil {
		return err
	}
	c.args.limited(line.label, "A label", maxLabelLength)
	free := view.FreeRoll{Dice: line.dice, Label: line.label}
	who := blankCharacter()
	if line.name != "" || line.check != nil {
		who = c.active(line.name)
	}
	return c.do(func() error {
		if line.check != nil {
			free.CheckName, free.Check = line.check.name, c.rollCheck(line.check.of(who), line.mode)
		}
		if !line.dice.IsZero() {
			free.Result = c.turn.FreeRoller().Throw(line.dice)
		}
		free.Who = who.ID
		c.answer = view.Rolled(free)
		return nil
	})
}

func (c *call) readRoll(text string) (line rollLine, err error) {
	if phrase.Clip(text, maxRollLength) != text {
		return line, refusal.New("A roll is at most %d letters long.", maxRollLength)
	}
	line.name, text = c.cutRoller(text)
	text, comment, _ := strings.Cut(text, "#")
	line.mode, text = cutMode(text)
	line.check, text = cutCheck(text)
	switch {
	case line.check == nil && text == "":
		return line, refusal.New("What shall I roll? Give dice, or a skill from your sheet.").
			Try(c.example()).Offer("d20", action.Line("roll d20"))
	case line.check == nil && !strings.ContainsAny(text, "0123456789%"):
		return line, c.unknownRoll(text)
	case line.check == nil:
		line.dice, text, err = cutDice(text, line.mode)
	case addition.MatchString(text):
		line.dice, text, err = cutDice(text, rules.Plain)
	}
	text = strings.Trim(strings.TrimPrefix(text, "- "), " ,:;")
	if line.name == "" && line.check != nil && c.turn.ByGM() && c.campaign.Called(unquote(text)) != nil {
		line.name, text = unquote(text), ""
	}
	line.label = phrase.Join(" ", text, strings.TrimSpace(comment))
	return line, err
}

// cutRoller takes a character's name from the front of a roll. Part of a name will do, unless it is a roll itself.
func (c *call) cutRoller(text string) (name, rest string) {
	words := strings.Fields(text)
	for n := len(words) - 1; n > 0; n-- {
		name, rest = unquote(strings.TrimRight(strings.Join(words[:n], " "), ",:")), strings.Join(words[n:], " ")
		_, isRef := c.ref(name)
		isWhole := slices.ContainsFunc(c.characterNames(), func(other string) bool { return names.Same(name, other) })
		isPart := len(matching(name, c.characterNames())) > 0 && !beginsRoll(text)
		if isRef || (isWhole || isPart) && beginsRoll(rest) {
			return name, rest
		}
	}
	return "", text
}

var (
	startOfDice = regexp.MustCompile(`(?i)^[(\[+-]*(?:\d|d[\d%])`)
	// addition matches what is added to a check. A dash before a word is punctuation.
	addition = regexp.MustCompile(`(?i)^(?:\+|- ?[(\d]|- ?d[\d%]|\d*d\d)`)
)

func beginsRoll(text string) bool {
	_, text = cutMode(text)
	check, _ := cutCheck(text)
	return check != nil || startOfDice.MatchString(text)
}

// unknownRoll refuses words that name nothing to roll.
func (c *call) unknownRoll(text string) error {
	refused := refusal.New("%s is neither dice nor a skill, a save or an ability.", phrase.Quote(text))
	skills := rules.Names(rules.Values[rules.Skill]())
	words := strings.Fields(text)
	for i, word := range words {
		if i > 0 && beginsRoll(word) {
			name := strings.Join(words[:i], " ")
			if _, unknown := pick(name, "character", c.characterNames()); unknown != nil {
				return unknown
			}
		}
		if len(word) >= minAbbreviation && len(matching(word, skills)) > 1 {
			_, ambiguous := pick(word, "skill", skills)
			return ambiguous
		}
		if meant := nearest(word, skills); meant != "" {
			return didYouMean(refused, word, meant)
		}
	}
	return refused
}

// cutMode takes out the words for advantage and disadvantage, which cancel. It leaves "take advantage of" alone.
func cutMode(text string) (rules.Mode, string) {
	var asked rules.Circumstances
	var kept []string
	previous := ""
	for word := range strings.FieldsSeq(text) {
		bare := strings.Trim(names.Fold(word), "(),.;")
		inProse := slices.Contains([]string{"take", "taking", "the", "an", "my", "our", "their", "no"}, previous)
		mode := rules.Plain
		switch {
		case bare == "adv" || bare == "advantage" && !inProse:
			mode = rules.Advantage
		case bare == "dis" || bare == "disadv" || bare == "disadvantage" && !inProse:
			mode = rules.Disadvantage
		default:
			kept = append(kept, word)
		}
		if mode != rules.Plain && (previous == "with" || previous == "at") {
			kept = kept[:len(kept)-1]
		}
		asked.AddMode(mode, rules.Chosen)
		previous = bare
	}
	return asked.Mode(), strings.Join(kept, " ")
}

// cutDice takes as many words from the front of some text as are dice.
func cutDice(text string, mode rules.Mode) (expr dice.Expr, rest string, err error) {
	words := strings.Fields(text)
	for n := len(words); n > 0; n-- {
		notation := strings.TrimRight(strings.Join(words[:n], " "), ",:;")
		expr, err = dice.Parse(notation)
		if err != nil {
			continue
		}
		if n < len(words) && continuesDice(notation, words[n]) {
			_, err = dice.Parse(text)
			break
		}
		if mode != rules.Plain {
			expr, err = dice.Parse(notation + " " + mode.String())
		}
		rest = strings.Join(words[n:], " ")
		break
	}
	if err != nil {
		return expr, "", refusalFrom(err)
	}
	return expr, rest, nil
}

// continuesDice reports whether the word after some dice is a faulty part of them, and so must not become a label.
func continuesDice(notation, word string) bool {
	_, alone := dice.Parse(word)
	_, joined := dice.Parse(notation + word)
	return alone == nil || joined == nil || strings.ContainsAny(word[:1], "+*/") || addition.MatchString(word)
}
