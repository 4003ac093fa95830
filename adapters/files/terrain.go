package files

import (
	"cmp"
	"strings"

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

// setTerrain gives a hex the terrain and the settlement that some words name, and reports whether any is a terrain.
func setTerrain(hex *hexmap.Hex, words string, notes *mapNotes) bool {
	priority := priorityNone
	for word := range strings.FieldsFuncSeq(words, isMapSpace) {
		meaning, ok := lookUpMapWord(word)
		if !ok {
			if isSize := isDigits(word); !isSize {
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

// terrainWords splits a terrain such as "Forest/hills" or "deep_sea".
func terrainWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !isWordRune(r) && r != '-' })
}

// isTerrain reports whether a text holds only words that a map may have, with a terrain among them.
func isTerrain(text string) bool {
	found := false
	for _, word := range terrainWords(text) {
		meaning, known := lookUpMapWord(word)
		if !known {
			return false
		}
		found = found || meaning.priority > priorityColour || meaning.water
	}
	return found
}

// notLivedIn are the words that make a town no place to stay.
var notLivedIn = []string{"ghost", "ruin", "ruins", "ruined", "abandoned", "deserted", "lost", "sunken", "dead"}
