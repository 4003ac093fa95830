package files

import (
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// parseHex reads the words and the label of a hex line.
func parseHex(at hexmap.Coord, text string, notes *mapNotes) hexmap.Hex {
	words, label := cutMapLabel(text)
	words, name := cutBareName(words)
	if name != "" {
		notes.bareNames.add(name)
	}
	hex := hexmap.Hex{At: at, Terrain: rules.Plains, Label: shortLabel(at, cleanMapText(withoutLink(label)), notes)}
	setTerrain(&hex, words, notes)
	return hex
}

// withoutLink returns what Obsidian shows of a label such as "Page|Label" or "[[Page|Label]]".
func withoutLink(label string) string {
	if strings.HasPrefix(label, "[[") && strings.HasSuffix(label, "]]") {
		label = label[2 : len(label)-2]
	}
	return label[strings.Index(label, "|")+1:]
}

// shortLabel cuts the result of cleanMapText to the length of a label.
func shortLabel(at hexmap.Coord, label string, notes *mapNotes) string {
	short := phrase.Clip(label, hexmap.MaxLabel)
	if short != label {
		notes.shortened.addHex(at)
	}
	return short
}

// cutBareName parts a terrain from a name that follows it without quotation marks, as in "forest Hill of Bones". The
// name begins at the first capital after a terrain, and has some capitalised word that is not a map's.
func cutBareName(text string) (words, name string) {
	if !strings.ContainsFunc(text, unicode.IsUpper) {
		return text, ""
	}
	all, start, hasTerrain := strings.FieldsFunc(text, isMapSpace), 0, false
	for i, word := range all {
		meaning, known := lookUpMapWord(strings.Trim(word, "()[].:"))
		isCapitalised := beginsWith(strings.TrimLeft(word, "(['‘"), unicode.IsUpper) && word != strings.ToUpper(word)
		if isCapitalised && hasTerrain && start == 0 {
			start = i
		}
		if isCapitalised && !known && start > 0 {
			return strings.Join(all[:start], " "), strings.Join(all[start:], " ")
		}
		hasTerrain = hasTerrain || meaning.priority != priorityNone
	}
	return text, ""
}

func isMapSpace(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }

// cutMapLabel takes the quoted label out from among a hex's words.
func cutMapLabel(text string) (words, label string) {
	const quotes = `"“”„`
	opens := strings.IndexAny(text, quotes)
	if opens < 0 {
		words, _, _ = strings.Cut(text, "#")
		return words, ""
	}
	words, _, isComment := strings.Cut(text[:opens], "#")
	if isComment {
		return words, ""
	}
	label, after := strings.TrimLeft(text[opens:], quotes), ""
	if closes := strings.IndexAny(label, quotes); closes >= 0 {
		label, after = label[:closes], strings.TrimLeft(label[closes:], quotes)
	}
	if more := strings.IndexAny(after, quotes+"#"); more >= 0 {
		after = after[:more]
	}
	return strings.TrimSuffix(words, "name=") + " " + strings.ReplaceAll(after, "size=", ""), label
}

// cleanMapText returns the start of a text as one line without control characters. It stops just past
// hexmap.MaxLabel characters, so that a caller can tell that the text was too long.
func cleanMapText(text string) string {
	line, _ := oneLine(text, hexmap.MaxLabel+1)
	return line
}
