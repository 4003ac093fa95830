package files

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// mapWord is what one of Text Mapper's words says about a hex.
type mapWord struct {
	// The word with the highest priority decides a hex's terrain.
	priority   mapPriority
	terrain    rules.Terrain
	water      bool
	settlement hexmap.Settlement
}

type mapPriority uint8

const (
	priorityNone mapPriority = iota
	priorityColour
	// prioritySparse is for what can lie on any terrain: sand, a bush, a lone tree.
	prioritySparse
	priorityIcon
	// Hills and mountains outrank what grows on them.
	priorityHill
	priorityMountain
)

// mapVocabulary has the words of Gnomeyland and the other common libraries, and the game's own.
var mapVocabulary = []struct {
	words   string
	meaning mapWord
}{
	{"light-green green light-soil soil dark-soil empty", mapWord{priority: priorityColour, terrain: rules.Plains}},
	{"dark-green", mapWord{priority: priorityColour, terrain: rules.Forest}},
	{"dust", mapWord{priority: priorityColour, terrain: rules.Desert}},
	{"rock light-grey light-gray", mapWord{priority: priorityColour, terrain: rules.Hills}},
	{"grey gray dark-grey dark-gray blue-green poisoned", mapWord{priority: priorityColour, terrain: rules.Swamp}},
	{"white", mapWord{priority: priorityColour, terrain: rules.Snow}},
	{"water ocean", mapWord{priority: priorityColour, terrain: rules.Coast, water: true}},
	{"grass grassland grazing field bush bushes brushland", mapWord{priority: prioritySparse, terrain: rules.Plains}},
	{"sand", mapWord{priority: prioritySparse, terrain: rules.Desert}},
	{"tree fir", mapWord{priority: prioritySparse, terrain: rules.Forest}},
	{"plain", mapWord{priority: priorityIcon, terrain: rules.Plains}},
	{"forest wood woodland", mapWord{priority: priorityIcon, terrain: rules.Forest}},
	{"jungle", mapWord{priority: priorityIcon, terrain: rules.Jungle}},
	{"marsh swamp wetland bog", mapWord{priority: priorityIcon, terrain: rules.Swamp}},
	{"desert dune", mapWord{priority: priorityIcon, terrain: rules.Desert}},
	{"tundra ice arctic glacier", mapWord{priority: priorityIcon, terrain: rules.Arctic}},
	{"snow", mapWord{priority: priorityIcon, terrain: rules.Snow}},
	{"coast coastal beach island", mapWord{priority: priorityIcon, terrain: rules.Coast}},
	{"underground", mapWord{priority: priorityIcon, terrain: rules.Underground}},
	{"road", mapWord{priority: priorityIcon, terrain: rules.Road}},
	{"lake sea fin", mapWord{priority: priorityIcon, terrain: rules.Coast, water: true}},
	{"hill", mapWord{priority: priorityHill, terrain: rules.Hills}},
	{"mountain volcano volcanoes", mapWord{priority: priorityMountain, terrain: rules.Mountains}},
	{"clear farmland meadow prairie steppe savanna savannah heath moor moorland scrub scrubland valley",
		mapWord{priority: prioritySparse, terrain: rules.Plains}},
	{"taiga forested wooded", mapWord{priority: priorityIcon, terrain: rules.Forest}},
	{"rainforest", mapWord{priority: priorityIcon, terrain: rules.Jungle}},
	{"fen fenland mire marshes marshland swampland mud", mapWord{priority: priorityIcon, terrain: rules.Swamp}},
	{"badland wasteland barren dead-land dead-soil", mapWord{priority: priorityIcon, terrain: rules.Desert}},
	{"shore coastline", mapWord{priority: priorityIcon, terrain: rules.Coast}},
	{"shallows reef underwater-city", mapWord{priority: priorityIcon, terrain: rules.Coast, water: true}},
	{"foothill highland upland wold crag hilly", mapWord{priority: priorityHill, terrain: rules.Hills}},
	{"peak mountainous", mapWord{priority: priorityMountain, terrain: rules.Mountains}},
	{"keep tower castle shrine temple law chaos cave ruin pyramid stone needle", mapWord{settlement: hexmap.Landmark}},
	{"fort fortress citadel camp lighthouse mine mining oasis", mapWord{settlement: hexmap.Landmark}},
	{"thorp hamlet village house", mapWord{settlement: hexmap.Village}},
	{"town city capital metropolis", mapWord{settlement: hexmap.Town}},
	{"zone port dry cliff", mapWord{}},
}

var mapWords = func() map[string]mapWord {
	words := map[string]mapWord{}
	for _, entry := range mapVocabulary {
		for word := range strings.FieldsSeq(entry.words) {
			words[word], words[word+"s"] = entry.meaning, entry.meaning
		}
	}
	return words
}()

// lookUpMapWord also knows numbered words (cliff3) and compounds (fir-hill, capital_city). In a compound a colour
// says nothing, and water counts only at the end, since a sea-cave is on land.
func lookUpMapWord(word string) (mapWord, bool) {
	word = strings.ReplaceAll(strings.TrimRight(strings.ToLower(word), "0123456789,;"), "_", "-")
	meaning, known := mapWords[word]
	if known {
		return meaning, true
	}
	for more := true; more; {
		var name string
		name, word, more = strings.Cut(word, "-")
		part, ok := mapWords[name]
		if !ok || part.water && more || !part.water && part.priority == priorityColour {
			continue
		}
		known, meaning.settlement = true, cmp.Or(part.settlement, meaning.settlement)
		if part.priority >= meaning.priority {
			meaning.priority, meaning.terrain, meaning.water = part.priority, part.terrain, part.water
		}
	}
	return meaning, known
}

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
	if utf8.RuneCountInString(label) <= hexmap.MaxLabel {
		return label
	}
	notes.shortened.addHex(at)
	return string([]rune(label)[:hexmap.MaxLabel-1]) + "…"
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

// setTerrain gives a hex the terrain and the settlement that some words name, and reports whether any is a terrain.
func setTerrain(hex *hexmap.Hex, words string, notes *mapNotes) bool {
	priority := priorityNone
	for word := range strings.FieldsFuncSeq(words, isMapSpace) {
		meaning, ok := lookUpMapWord(word)
		if !ok {
			if isSize := strings.Trim(word, "0123456789") == ""; !isSize {
				notes.unknownWords.add(word)
			}
			continue
		}
		hex.Settlement = max(hex.Settlement, meaning.settlement)
		if meaning.priority > priority {
			priority, hex.Terrain, hex.Water = meaning.priority, meaning.terrain, meaning.water
		}
	}
	if priority == priorityNone {
		notes.noTerrain.addHex(hex.At)
	} else if priority == priorityColour && !hex.Water {
		notes.colourOnly.addHex(hex.At)
	}
	return priority != priorityNone
}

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
	var plain []rune
	gap := false
	for _, r := range text {
		switch {
		case len(plain) > hexmap.MaxLabel:
			return string(plain)
		case unicode.IsSpace(r):
			gap = len(plain) > 0
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
		case gap:
			plain, gap = append(plain, ' ', r), false
		default:
			plain = append(plain, r)
		}
	}
	return string(plain)
}
