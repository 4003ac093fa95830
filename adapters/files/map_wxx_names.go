package files

import (
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// wxxTerrain is what one of Worldographer's terrains becomes.
type wxxTerrain struct {
	terrain rules.Terrain
	water   bool
	// A blank hex is not on the map.
	blank bool
	// guessed is set if the game has nothing quite like it.
	guessed bool
}

// wxxTerrainWords are tried in order, so Hills Forest Jungle is hills, and Flat Forest Jungle is jungle.
var wxxTerrainWords = []struct {
	words   []string
	meaning wxxTerrain
}{
	{strings.Fields("water underwater ocean sea lake"), wxxTerrain{terrain: rules.Coast, water: true}},
	{strings.Fields("underdark"), wxxTerrain{terrain: rules.Underground}},
	{strings.Fields("mountain volcano"), wxxTerrain{terrain: rules.Mountains}},
	{strings.Fields("hill"), wxxTerrain{terrain: rules.Hills}},
	{strings.Fields("swamp marsh wetland bog"), wxxTerrain{terrain: rules.Swamp}},
	{strings.Fields("jungle"), wxxTerrain{terrain: rules.Jungle}},
	{strings.Fields("forest"), wxxTerrain{terrain: rules.Forest}},
	{strings.Fields("snow snowfield"), wxxTerrain{terrain: rules.Snow}},
	{strings.Fields("tundra glacier ice"), wxxTerrain{terrain: rules.Arctic}},
	{strings.Fields("desert dune"), wxxTerrain{terrain: rules.Desert}},
	{strings.Fields("beach coast"), wxxTerrain{terrain: rules.Coast}},
	{strings.Fields("plain farmland grassland grazing savanna steppe shrubland"), wxxTerrain{terrain: rules.Plains}},
	{strings.Fields("broken"), wxxTerrain{terrain: rules.Hills, guessed: true}},
	{strings.Fields("dead lava volcanic cactus"), wxxTerrain{terrain: rules.Desert, guessed: true}},
}

// withoutIconSet drops the set that the 2025 layout puts before a name, as in Classic/Hills.
func withoutIconSet(name string) string { return name[strings.LastIndex(name, "/")+1:] }

// wxxWords returns the words of a terrain's or a feature's name, in lower case.
func wxxWords(name string) []string { return lowerWords(cleanMapText(withoutIconSet(name))) }

func lookUpWXXTerrain(name string) wxxTerrain {
	words := wxxWords(name)
	if whole := strings.Join(words, " "); whole == "blank" || whole == "border only" {
		return wxxTerrain{blank: true}
	}
	for _, entry := range wxxTerrainWords {
		if hasAnyWord(words, entry.words...) {
			return entry.meaning
		}
	}
	hex := hexmap.Hex{Terrain: rules.Plains}
	setTerrain(&hex, strings.Join(words, " "), &mapNotes{})
	return wxxTerrain{terrain: hex.Terrain, water: hex.Water, guessed: !hex.Water}
}

func lookUpWXXFeature(name string) hexmap.Settlement {
	words := wxxWords(name)
	settlement := hexmap.Wild
	for _, word := range words {
		settlement = max(settlement, mapWords[word].settlement)
	}
	switch {
	case hasAnyWord(words, "building", "military", "dungeon", "monolith", "volcano"),
		settlement != hexmap.Wild && hasAnyWord(words, notLivedIn...):
		return hexmap.Landmark
	case settlement == hexmap.Wild && hasAnyWord(words, "settlement"):
		return hexmap.Village
	}
	return settlement
}
