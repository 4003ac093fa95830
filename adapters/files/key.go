package files

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

const (
	// maxKeyLines allows for the largest map, with a few lines for each hex.
	maxKeyLines = 10 * hexmap.MaxHexes
	keyAdvice   = "A key is a sheet with columns such as Hex, Name and Notes, " +
		"or a note with a heading for each hex, such as “## 0304 Old Tower”."
)

var (
	errKeyIsMap    = errors.New("That is a Text Mapper map, not a key. Send it with /gm map.")
	errKeyTooLarge = errors.New("A key holds at most 40,000 hexes, in 400,000 lines. " +
		"Send the part that the party will cross.")
)

// ReadKey returns the sites of a hex key. The notes name whatever was left out or guessed.
func ReadKey(data []byte) (map[hexmap.Coord]hexmap.Site, []string, error) {
	if isWorkbook(data) {
		key, err := readKeyWorkbook(data)
		if err != nil {
			return nil, nil, err
		}
		return key.toSites()
	}
	if isWXX(data) {
		return nil, nil, errors.New("That is a Worldographer map, not a key. Send it with /gm map.")
	}
	content, err := decodeUpload(data, "Send the key as a workbook (.xlsx), CSV or Markdown.")
	if err != nil {
		return nil, nil, err
	}
	whole, fenced := findTextMapper(content)
	if whole {
		return nil, nil, errKeyIsMap
	}
	key, err := readKey(content)
	switch {
	case err != nil:
		return nil, nil, err
	case len(key.entries) == 0 && fenced:
		return nil, nil, errKeyIsMap
	case len(key.entries) == 0:
		return nil, nil, errors.New("I found no hexes in that. " + keyAdvice)
	}
	return key.toSites()
}

// keyReader collects what a key says of each hex.
type keyReader struct {
	entries []*keyEntry
	byHex   map[hexmap.Coord]*keyEntry
	// separator is what parted the cells, if the rows came from plain text.
	separator string
	notes     keyNotes
}

type keyNotes struct {
	mapNotes
	guessedColumns, otherColumns, notHexes, underNoHex, lostZeros, merged     examples
	unnamed, splitNames, longNames, longTexts, unclearDCs, badScenes, inWater examples
}

func (n *keyNotes) sentences() []string {
	return append(noteSentences([]exampleNote{
		{"Left out, as I can read no hex there: %s.", n.notHexes},
		{"Left out, as under no hex: %s.", n.underNoHex},
		{"There is no header, so I took the columns as: %s.", n.guessedColumns},
		{"Columns that I do not know, kept only in the text of sites: %s.", n.otherColumns},
		{"Taken to have lost a last zero in a spreadsheet: %s.", n.lostZeros},
		{"Given more than once, and merged under the first name and terrain: %s.", n.merged},
		{"Sites with no name, which players will know by their hex: %s.", n.unnamed},
		{"Only the start of the name will show, and the rest is in the secret text: %s.", n.splitNames},
		{"Names cut short, to 64 letters: %s.", n.longNames},
		{"Texts cut short, to 2,000 letters at most: %s.", n.longTexts},
		{"Hidden at DC 15, as I can read no DC from 1 to 30: %s.", n.unclearDCs},
		{"Scenes kept as text, as they are not a scene's name: %s.", n.badScenes},
		{"Sites left out, as the party cannot enter water: %s.", n.inWater},
	}), n.mapNotes.sentences()...)
}

// readKey reads a sheet or a note. One with no sign of a hex has no entries, and is not an error.
func readKey(content string) (*keyReader, error) {
	if strings.Count(content, "\n") > 2*maxKeyLines {
		return nil, errKeyTooLarge
	}
	var lines []tableLine
	for line := range contentLines(content) {
		if len(lines) == maxKeyLines {
			return nil, errKeyTooLarge
		}
		lines = append(lines, line)
	}
	k := &keyReader{byHex: map[hexmap.Coord]*keyEntry{}}
	separator, hasHexes := keySeparator(lines)
	if !hasHexes || separator == "|" && tableRule.MatchString(content) {
		if err := k.readNote(content); err != nil || len(k.entries) > 0 || separator == "" {
			return k, err
		}
		k.notes = keyNotes{}
	}
	if strings.Count(content, separator) > maxColumns*hexmap.MaxHexes {
		return nil, errors.New("That has too many cells to be a key. Keep only the columns that describe the hexes.")
	}
	k.separator = separator
	if err := k.readSheet(splitRecords(lines, separator)); err != nil {
		return nil, err
	}
	if len(k.entries) == 0 && len(k.notes.notHexes.names) > 0 {
		return nil, fmt.Errorf("I can read no hex in %s, or in any other row. "+
			"Write a hex as its column and then its row, such as 0304.", k.notes.notHexes.names[0])
	}
	return k, nil
}

// add keeps an entry, or merges it into an earlier one for its hex.
func (k *keyReader) add(e *keyEntry) error {
	if first, again := k.byHex[e.at]; again {
		k.notes.merged.addHex(e.at)
		first.merge(e)
		return nil
	}
	if len(k.entries) == hexmap.MaxHexes {
		return errKeyTooLarge
	}
	k.entries, k.byHex[e.at] = append(k.entries, e), e
	return nil
}

func (k *keyReader) toSites() (map[hexmap.Coord]hexmap.Site, []string, error) {
	sites := map[hexmap.Coord]hexmap.Site{}
	for _, e := range k.entries {
		if e.name != "" || e.hasText {
			sites[e.at] = e.site(&k.notes)
		}
	}
	switch {
	case len(sites) > 0:
		return sites, k.notes.sentences(), nil
	case k.givesTerrain():
		return nil, nil, errors.New("That gives terrain, but no hex in it has a name or a text. " +
			"To use it as the map, send it with /gm map.")
	}
	return nil, nil, errors.New("No hex in that has a name or a text. " + keyAdvice)
}

func (k *keyReader) givesTerrain() bool {
	return slices.ContainsFunc(k.entries, func(e *keyEntry) bool {
		return setTerrain(&hexmap.Hex{}, e.terrain, &mapNotes{})
	})
}

func (k *keyReader) toMap() (*hexmap.Map, []string, error) {
	if !k.givesTerrain() {
		return nil, nil, errors.New("That is a key with no terrain that I know, so it cannot be the map. " +
			"Send it with /gm key, or give each hex a terrain such as forest or hills.")
	}
	hexes, sites := make([]hexmap.Hex, 0, len(k.entries)), map[hexmap.Coord]hexmap.Site{}
	for _, e := range k.entries {
		hex := hexmap.Hex{At: e.at, Terrain: rules.Plains}
		if e.town {
			hex.Settlement = hexmap.Town
		}
		setTerrain(&hex, e.terrain, &k.notes.mapNotes)
		if e.hiddenDC > 0 {
			hex.Settlement = hexmap.Wild // The picture would give it away.
		} else {
			hex.Label = e.shortName(&k.notes)
		}
		isSite := e.hasText || e.hiddenDC > 0 || e.scene != ""
		if isSite && hex.Water {
			k.notes.inWater.addHex(e.at)
		} else if isSite {
			sites[e.at] = e.site(&k.notes)
		}
		hexes = append(hexes, hex)
	}
	land := hexmap.New(hexes)
	land.Sites = sites
	return land, k.notes.sentences(), nil
}
