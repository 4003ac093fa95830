package files

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/core/hexmap"
)

const mapAdvice = `A map is a Worldographer .wxx file, a sheet with columns for the Hex and its Terrain, ` +
	`or a Text Mapper file with a line for each hex, such as: 0304 forest village "Oakford"`

// ReadMap reads a Worldographer or Text Mapper map, or a hex key that gives terrain. The notes name what was left out
// or guessed.
func ReadMap(data []byte) (*hexmap.Map, []string, error) {
	if isGzip(data) || isWXX(data) {
		return readWXX(data)
	}
	if isWorkbook(data) {
		key, err := readKeyWorkbook(data)
		if err != nil {
			return nil, nil, err
		}
		return key.toMap()
	}
	content, err := decodeUpload(data, mapAdvice)
	if err != nil {
		return nil, nil, err
	}
	if whole, fenced := findTextMapper(content); whole || fenced {
		return readTextMapper(content)
	}
	key, err := readKey(content)
	switch {
	case err != nil:
		return nil, nil, err
	case len(key.entries) == 0:
		return readTextMapper(content)
	}
	return key.toMap()
}

func readTextMapper(source string) (*hexmap.Map, []string, error) {
	r := mapReader{indexes: map[hexmap.Coord]int{}}
	// Lines come in any order, and each pass needs all of the one before.
	for _, pass := range []func(mapLine) error{r.readLayout, r.readHex} {
		if err := eachMapLine(source, pass); err != nil {
			return nil, nil, err
		}
	}
	if len(r.hexes) == 0 {
		return nil, nil, r.noHexesError()
	}
	r.land = hexmap.New(r.hexes)
	if err := eachMapLine(source, r.readPath); err != nil {
		return nil, nil, err
	}
	return r.land, append(r.layout.notes(), r.notes.sentences()...), nil
}

type mapReader struct {
	layout gridOptions
	hexes  []hexmap.Hex
	// indexes holds each hex's index in hexes. Once land is made, only its keys are valid.
	indexes map[hexmap.Coord]int
	land    *hexmap.Map
	// steps counts the hexes that paths have crossed so far.
	steps int
	notes mapNotes
}

// mapLine is a line that is neither blank nor a comment.
type mapLine struct {
	number int
	text   string
	// points is the coordinate of a hex or the waypoints of a path, and rest
	// is what follows. Any other line has no points.
	points, rest string
	isPath       bool
}

func eachMapLine(source string, read func(mapLine) error) error {
	number := 0
	for line := range strings.Lines(source) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		if err := read(splitMapLine(number, line)); err != nil {
			return err
		}
	}
	return nil
}

func splitMapLine(number int, text string) mapLine {
	line := mapLine{number: number, text: text}
	points, rest := cutMapWord(text)
	if _, _, more, ok := cutWaypoint(points); ok && (more == "" || more != strings.TrimLeft(more, mapDashes)) {
		line.points, line.rest, line.isPath = points, rest, more != ""
	}
	return line
}

func cutMapWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// mapDashes separate waypoints. Phones and word processors turn hyphens into longer dashes.
const mapDashes = "-–—"

// cutWaypoint reads a coordinate, and whether it names a level other than the ground.
func cutWaypoint(text string) (at hexmap.Coord, otherLevel bool, rest string, ok bool) {
	at, rest, ok = hexmap.CutCoord(text)
	level := strings.TrimPrefix(rest, ".")
	after := strings.TrimLeft(level, "0123456789")
	level = strings.TrimSuffix(level, after)
	if len(level) == 2 {
		return at, level != "00", after, ok
	}
	return at, false, rest, ok
}

// isStyle reports whether a line holds only drawing instructions for Text Mapper.
func (l mapLine) isStyle() bool {
	first, rest := cutMapWord(l.text)
	second, _ := cutMapWord(rest)
	isAmong := func(word string, words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
	}
	return strings.ContainsAny(first[:1], "<`~") ||
		isAmong(first, "text", "glow", "label", "license", "other", "url", "include", "option") ||
		isAmong(second, "attributes", "path", "lib", "xml")
}

func (r *mapReader) readLayout(line mapLine) error {
	if word, option := cutMapWord(line.text); strings.EqualFold(word, "option") {
		r.layout.swapped = r.layout.swapped || strings.EqualFold(option, "swap-even-odd")
		r.layout.horizontal = r.layout.horizontal || strings.EqualFold(option, "horizontal")
	}
	return nil
}

// gridOptions is how a file's grid differs from the usual one.
type gridOptions struct {
	// horizontal hexes stand on a point, and rows zigzag in place of columns.
	horizontal bool
	// swapped grids zigzag the other way.
	swapped bool
}

// convert renumbers a hex so that it has the same neighbours on the usual grid.
func (l gridOptions) convert(at hexmap.Coord) hexmap.Coord {
	if l.horizontal {
		at.Col, at.Row = at.Row, at.Col
	}
	if l.swapped {
		at.Col++
	}
	return at
}

func (l gridOptions) notes() []string {
	if l == (gridOptions{}) {
		return nil
	}
	change := "added 1 to each column"
	if l.horizontal {
		change = "made its rows into columns"
	}
	example := hexmap.Coord{Col: 3, Row: 5}
	const note = "This map has its own layout, so I %s to keep each hex's neighbours: your %s is %s here. " +
		"Name hexes by their labels, or by the numbers in the picture."
	return []string{fmt.Sprintf(note, change, example, l.convert(example))}
}

func (r *mapReader) readHex(line mapLine) error {
	if line.points == "" && !line.isStyle() {
		r.notes.unread.addLine(line)
	}
	if line.points == "" || line.isPath {
		return nil
	}
	at, otherLevel, _, _ := cutWaypoint(line.points)
	if otherLevel {
		r.notes.otherLevels.addLine(line)
		return nil
	}
	at = r.layout.convert(at)
	if at.Col > hexmap.MaxCoord {
		return fmt.Errorf("Line %d has a hex too far out: columns go up to %d.", line.number, hexmap.MaxCoord)
	}
	hex := parseHex(at, line.rest, &r.notes)
	if i, again := r.indexes[at]; again {
		r.notes.repeated.add(line.points)
		r.hexes[i] = hex
		return nil
	}
	if len(r.hexes) == hexmap.MaxHexes {
		return fmt.Errorf("A map holds at most 40,000 hexes, and line %d is one more. "+
			"Send the part that the party will cross.", line.number)
	}
	r.indexes[at] = len(r.hexes)
	r.hexes = append(r.hexes, hex)
	return nil
}

func (r *mapReader) noHexesError() error {
	switch {
	case len(r.notes.unread.names) > 0:
		return fmt.Errorf("I found no hexes, and could not read %s. %s", r.notes.unread.names[0], mapAdvice)
	case len(r.notes.otherLevels.names) > 0:
		return fmt.Errorf("I found no hexes at ground level. %s", mapAdvice)
	}
	return fmt.Errorf("I found no hexes. %s", mapAdvice)
}
