package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

// otherSheetKeys are what people also call a sheet's options, by their letters.
var otherSheetKeys = map[string]string{
	"prof": "proficient", "proficiency": "proficient", "proficiencies": "proficient", "skills": "proficient",
	"savingthrows": "saves", "adv": "advantage", "features": "has", "feature": "has", "maxhp": "maxhp",
	"hitdie": "hitdie", "hitpoints": "hp", "lvl": "level", "passiveperception": "passive", "pp": "passive",
}

// unkeptKeys are on most sheets, and have no use on a journey.
var unkeptKeys = []string{
	"ac", "armorclass", "armourclass", "class", "subclass", "race", "subrace", "species", "ancestry", "lineage",
	"background", "alignment", "xp", "age", "weight", "size", "gender", "pronouns", "languages", "tools", "deity",
	"gold", "gp", "player", "weapon", "weapons", "armor", "armour", "equipment", "spelldc", "pb", "proficiencybonus",
}

// sheetKey returns the option that a spelling means.
func sheetKey(key string) string {
	if skill, ok := rules.SkillNamed(key); ok {
		return skill.String()
	}
	return cmp.Or(otherSheetKeys[rules.Letters(key)], otherKeys[strings.ToLower(key)], key)
}

var (
	// keyOfWords matches an option whose name is in quotes, or has spaces in it.
	keyOfWords = regexp.MustCompile(`(?i)(^|[\s,;])(?:["']([a-z][a-z _-]*)["']|(animal +handling|sle?ight +of +hand|` +
		`(?:(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)? +)(?:save|saving +throw)|` +
		`saving +throws|passive +perception|max +hp|hit +(?:die|points)|armou?r +class|proficiency +bonus))` +
		`( *[+-]?=)`)
	keyOrQuote    = regexp.MustCompile(`"[^"\n]*"|\b` + optionKey)
	startOfOption = regexp.MustCompile(`^` + optionKey)
	nameWord      = regexp.MustCompile(`^[ _&-]*[\pL']+\b`)
	plainItem     = regexp.MustCompile(`^(?:` + quotedText + `|[^\s,;="]+)`)
	listSeparator = regexp.MustCompile(`^(?i: *, *(?:and +)?| +and +)`)
)

// leadingName returns the longest run of words at the front of some text that is a known name, or "".
func leadingName(text string, known func(string) bool) (name string) {
	const maxWords = 5
	end := 0
	for range maxWords {
		word := nameWord.FindString(text[end:])
		if word == "" {
			break
		}
		end += len(word)
		if known(text[:end]) {
			name = text[:end]
		}
	}
	return name
}

// parseSheetArgs reads a command's arguments again, allowing for the names on a sheet that have several words.
func (c *call) parseSheetArgs() {
	if c.args.err != nil {
		return
	}
	text := keyOfWords.ReplaceAllStringFunc(c.request.rest, func(match string) string {
		m := keyOfWords.FindStringSubmatch(match)
		return m[1] + strings.Join(strings.Fields(m[2]+m[3]), "_") + m[4]
	})
	// Words after an option may be a new character's name, unless that came first.
	nameMayFollow := c.request.Command.Name != "sheet" && startOfOption.MatchString(strings.TrimSpace(text))
	var quoted strings.Builder
	for at := keyOrQuote.FindStringSubmatchIndex(text); at != nil; at = keyOrQuote.FindStringSubmatchIndex(text) {
		key := text[max(0, at[2]):max(0, at[3])]
		quoted.WriteString(text[:at[1]])
		text = text[at[1]:]
		var items []string
		if field := journey.FieldNamed(strings.ToLower(sheetKey(key))); field != nil && field.Kind == journey.ListKind {
			items, text = c.cutList(text)
		} else if slices.Contains(unkeptKeys, rules.Letters(key)) && !nameMayFollow {
			items, text = c.cutUnkeptValue(text)
		}
		if len(items) > 0 {
			quoted.WriteString(`"` + strings.ReplaceAll(strings.Join(items, ","), `"`, "") + `"`)
		}
	}
	c.args = parseArgs(quoted.String() + text)
	for i, o := range c.args.options {
		c.args.options[i].key = sheetKey(o.key)
	}
}

func isSkillOrFeature(name string) bool {
	_, isSkill := rules.SkillNamed(name)
	_, isFeature := rules.FeatureNamed(name)
	return isSkill || isFeature
}

// endsValue reports whether some text begins with an option, a flag or a character's name.
func (c *call) endsValue(text string) bool {
	word := plainItem.FindString(text)
	field := journey.FieldNamed(strings.ToLower(word))
	return word == "" || startOfOption.MatchString(text) || field != nil && field.Kind == journey.FlagKind ||
		c.campaign.Called(unquote(word)) != nil
}

// cutList takes a list from the front of some text. Commas or "and" part its items, or spaces if they are known.
func (c *call) cutList(text string) (items []string, rest string) {
	rest = text
	for len(items) < maxArgs && !startOfOption.MatchString(text) {
		item := plainItem.FindString(text)
		if name := leadingName(text, isSkillOrFeature); len(name) > len(item) {
			item = name
		}
		if item == "" {
			break
		}
		items, rest = append(items, unquote(item)), text[len(item):]
		separator := listSeparator.FindString(rest)
		text = strings.TrimLeft(rest[len(separator):], " ")
		if c.endsValue(text) || separator == "" && leadingName(text, isSkillOrFeature) == "" {
			break
		}
	}
	return items, rest
}

// cutUnkeptValue takes a value such as "wood elf" from the front of some text.
func (c *call) cutUnkeptValue(text string) (words []string, rest string) {
	first := plainItem.FindString(text)
	if first == "" || startOfOption.MatchString(text) {
		return nil, text
	}
	words, rest = []string{first}, text[len(first):]
	for len(words) < maxArgs {
		next := strings.TrimLeft(rest, ", ")
		if c.endsValue(next) {
			break
		}
		word := plainItem.FindString(next)
		words, rest = append(words, word), next[len(word):]
	}
	return words, rest
}
