package files

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// wxxReader makes a map of a Worldographer file.
type wxxReader struct {
	file  *wxxFile
	level wxxLevel
	grid  wxxGrid
	hexes map[hexmap.Coord]*wxxHex
	// depths gives each layer's place from the top. A secret layer is hidden, or is named as the GM's.
	depths map[string]int
	secret map[string]bool
	// terrains holds what each name that has been met means.
	terrains map[string]wxxTerrain
	// steps counts the points of roads and rivers that have been looked at.
	steps int
	notes wxxNotes
}

type wxxHex struct {
	hexmap.Hex
	terrainName string
	icy, gmOnly bool
	// depth is that of the layer which gave the terrain.
	depth int
}

type wxxNotes struct {
	mapNotes
	gmOnly, gmOnlyLines, secretLayers, otherFeatures, secondLabels, icy examples
	// guessed says what each doubtful terrain was taken for.
	guessed map[string]string
}

// readWXX reads a Worldographer map.
func readWXX(data []byte) (*hexmap.Map, []string, error) {
	file, err := decodeWXX(data)
	if err != nil {
		return nil, nil, err
	}
	r, err := newWXXReader(file)
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(r.readTiles(), r.readExtraTerrain()); err != nil {
		return nil, nil, err
	}
	if len(r.hexes) == 0 {
		return nil, nil, errors.New("Every hex of that Worldographer map is blank. Paint its terrain, and send it again.")
	}
	r.readFeatures()
	r.readLabels()
	land := r.toMap()
	if err := r.readShapes(land); err != nil {
		return nil, nil, err
	}
	return land, r.sentences(), nil
}

var secretLayerName = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:[gd]m(?:s|only)?|secrets?|hidden|referee)(?:$|[^a-z])`)

func newWXXReader(file *wxxFile) (*wxxReader, error) {
	switch {
	case len(file.levels) == 0:
		return nil, errors.New("That XML is not a Worldographer map, as it has no hexes. " + mapAdvice)
	case slices.Contains([]string{"BATTLEMAT", "SETTLEMENT", "COSMIC"}, file.kind):
		return nil, fmt.Errorf("That is a Worldographer %s map. Send a World or Kingdom map.", strings.ToLower(file.kind))
	case file.orientation != "COLUMNS" && file.orientation != "ROWS":
		return nil, fmt.Errorf("That Worldographer map's grid is %s, and I read only hexes in columns or in rows.",
			excerpt(file.orientation))
	}
	last := slices.IndexFunc(file.levels, func(l wxxLevel) bool { return l.name == file.lastLevel })
	r := &wxxReader{
		file: file, level: file.levels[max(last, 0)], grid: wxxGrid{file.numbering, file.orientation == "ROWS"},
		hexes: map[hexmap.Coord]*wxxHex{}, depths: map[string]int{}, secret: map[string]bool{},
		terrains: map[string]wxxTerrain{}, notes: wxxNotes{guessed: map[string]string{}},
	}
	for depth, layer := range file.layers {
		r.depths[layer.name] = depth
		r.secret[layer.name] = r.secret[layer.name] || !layer.visible || secretLayerName.MatchString(layer.name)
	}
	return r, nil
}

var errWXXTiles = errors.New("That Worldographer map is damaged: its hexes do not fit its size or its terrains. " +
	"Save it again in Worldographer, and send it again.")

// readTiles reads the grid. A hex's line has its terrain's number, its elevation, and whether it is icy and GM only.
func (r *wxxReader) readTiles() error {
	names, fields := map[string]string{}, strings.Split(strings.TrimSpace(r.file.terrainNames), "\t")
	for i := 1; i < len(fields); i += 2 {
		names[strings.TrimSpace(fields[i])] = strings.TrimSpace(fields[i-1])
	}
	if len(r.level.columns) != r.level.width {
		return errWXXTiles
	}
	for column, lines := range r.level.columns {
		row := 0
		for line := range strings.Lines(lines) {
			tile := strings.SplitN(strings.TrimSpace(line), "\t", 5)
			if tile[0] == "" {
				continue
			}
			name, ok := names[tile[0]]
			if !ok || len(tile) < 4 {
				return errWXXTiles
			}
			hex := wxxHex{terrainName: name, icy: tile[2] == "1", gmOnly: tile[3] == "1", depth: r.depths["Terrain Land"]}
			if err := r.paint(column, row, hex); err != nil {
				return err
			}
			row++
		}
		if row != r.level.height {
			return errWXXTiles
		}
	}
	return nil
}

// readExtraTerrain reads the terrain that the 2025 layout lets a GM paint on other layers.
func (r *wxxReader) readExtraTerrain() error {
	for _, extra := range r.file.extraTerrain {
		var corner wxxPoint
		if _, err := fmt.Sscanf(extra.Corner, "%g,%g", &corner.X, &corner.Y); err != nil {
			return errWXXTiles
		}
		column, row, _ := r.grid.nearestTile(wxxPoint{corner.X + wxxHexSize/2, corner.Y + wxxHexSize/2})
		switch {
		case r.secret[extra.layer]:
			r.notes.secretLayers.add(extra.layer)
		case len(r.file.levels) > 1: // The file does not say which level it is on.
			r.notes.otherLevels.add(withoutIconSet(extra.Name))
		case !corner.isInRange() || min(column, row) < 0 || column >= r.level.width || row >= r.level.height:
			r.notes.offMap.add(withoutIconSet(extra.Name))
		case extra.GMOnly:
			at, _ := r.grid.coord(column, row)
			r.notes.gmOnly.addHex(at)
		default:
			hex := wxxHex{terrainName: extra.Name, icy: extra.Icy, depth: r.depths[extra.layer]}
			if err := r.paint(column, row, hex); err != nil {
				return err
			}
		}
	}
	return nil
}

// paint gives a tile a terrain, unless that is blank or lies under the one that it has.
func (r *wxxReader) paint(column, row int, hex wxxHex) error {
	terrain, met := r.terrains[hex.terrainName]
	if !met {
		terrain = lookUpWXXTerrain(hex.terrainName)
		r.terrains[hex.terrainName] = terrain
	}
	if terrain.blank {
		return nil
	}
	at, ok := r.grid.coord(column, row)
	under := r.hexes[at]
	switch {
	case !ok:
		return errors.New("That map has a hex too far out. Keep its columns and rows from -499 to 4,999.")
	case under == nil && len(r.hexes) == hexmap.MaxHexes:
		return fmt.Errorf("A map holds at most 40,000 hexes, and that one is %d by %d. "+
			"Send the part that the party will cross.", r.level.width, r.level.height)
	case under == nil || hex.depth <= under.depth:
		hex.Hex = hexmap.Hex{At: at, Terrain: terrain.terrain, Water: terrain.water}
		hex.gmOnly = hex.gmOnly || under != nil && under.gmOnly
		r.hexes[at] = &hex
	}
	return nil
}

// visibleHex returns the hex that a feature or a label is in. If players may not see it, or it is in no hex, the
// result is nil and a note says why.
func (r *wxxReader) visibleHex(item wxxItem, location *wxxLocation, name string) *wxxHex {
	var hex *wxxHex
	isOtherLevel := location != nil && r.isOtherLevel(location.Level)
	if location != nil && !isOtherLevel {
		hex = r.hexAt(location.wxxPoint)
	}
	switch {
	case r.secret[item.Layer]:
		r.notes.secretLayers.add(item.Layer)
	case isOtherLevel:
		r.notes.otherLevels.add(name)
	case hex == nil:
		r.notes.offMap.add(name)
	case item.GMOnly || hex.gmOnly:
		r.notes.gmOnly.addHex(hex.At)
	default:
		return hex
	}
	return nil
}

func (r *wxxReader) isOtherLevel(level string) bool { return level != "" && level != r.level.name }

func (r *wxxReader) hexAt(point wxxPoint) *wxxHex {
	if at, ok := r.grid.coordAt(point); ok {
		return r.hexes[at]
	}
	return nil
}

// readFeatures reads settlements and landmarks with their labels. The largest in a hex names it.
func (r *wxxReader) readFeatures() {
	bySettlement := map[hexmap.Settlement][]*wxxFeature{}
	for i := range r.file.features {
		settlement := lookUpWXXFeature(r.file.features[i].Type)
		bySettlement[settlement] = append(bySettlement[settlement], &r.file.features[i])
	}
	for _, settlement := range []hexmap.Settlement{hexmap.Town, hexmap.Village, hexmap.Landmark, hexmap.Wild} {
		for _, feature := range bySettlement[settlement] {
			r.readFeature(feature, settlement)
		}
	}
}

func (r *wxxReader) readFeature(feature *wxxFeature, settlement hexmap.Settlement) {
	kind, text := withoutIconSet(feature.Type), cleanMapText(feature.Label.Text)
	hex := r.visibleHex(feature.wxxItem, feature.Location, cmp.Or(text, kind))
	if hex == nil {
		return
	}
	hex.Settlement = max(hex.Settlement, settlement)
	switch {
	case text == "" && settlement == hexmap.Wild:
		r.notes.otherFeatures.add(kind)
	case text != "" && r.visibleHex(feature.Label.wxxItem, feature.Location, text) != nil:
		r.setLabel(hex, text)
	}
}

func (r *wxxReader) readLabels() {
	for _, label := range r.file.labels {
		text := cleanMapText(label.Text)
		if text == "" {
			continue
		}
		if hex := r.visibleHex(label.wxxItem, label.Location, text); hex != nil {
			r.setLabel(hex, text)
		}
	}
}

func (r *wxxReader) setLabel(hex *wxxHex, text string) {
	switch {
	case hex.Label == "":
		hex.Label = shortLabel(hex.At, text, &r.notes.mapNotes)
	case hex.Label != text:
		r.notes.secondLabels.add(text)
	}
}

func (r *wxxReader) toMap() *hexmap.Map {
	hexes := make([]hexmap.Hex, 0, len(r.hexes))
	for _, at := range slices.SortedFunc(maps.Keys(r.hexes), hexmap.Coord.Compare) {
		hex := r.hexes[at]
		if r.terrains[hex.terrainName].guessed {
			r.notes.guessed[hex.terrainName] = hex.Terrain.String()
		}
		if hex.icy && hex.Terrain == rules.Plains {
			hex.Terrain = rules.Snow
			r.notes.icy.addHex(at)
		}
		hexes = append(hexes, hex.Hex)
	}
	return hexmap.New(hexes)
}

func (r *wxxReader) sentences() []string {
	notes, n := r.grid.notes(), &r.notes
	if len(r.file.levels) > 1 {
		notes = append(notes, fmt.Sprintf("This map has several levels, and I read %s. "+
			"To use another, save the map while that one is in view.", excerpt(r.level.name)))
	}
	if r.file.projection == "ICOSAHEDRAL" {
		notes = append(notes, "This map is a globe laid flat, and the party cannot cross where it is cut.")
	}
	if blank := r.level.width*r.level.height - len(r.hexes); blank > 0 {
		notes = append(notes, "Left out, as blank: "+phrase.Measure(float64(blank), "hex", "hexes")+".")
	}
	var guessed []string
	for _, name := range slices.Sorted(maps.Keys(n.guessed)) {
		guessed = append(guessed, excerpt(withoutIconSet(name))+" as "+n.guessed[name])
	}
	if len(guessed) > 0 {
		notes = append(notes, "Terrains that I had to guess: "+joinFirst(guessed, 20)+".")
	}
	notes = append(notes, noteSentences([]exampleNote{
		{"Taken as snow, being icy plains: %s.", n.icy},
		{"Left out, as GM only: what is marked in %s. To let the party find a place, add it with /gm key.", n.gmOnly},
		{"Lines left out, as GM only: %s.", n.gmOnlyLines},
		{"Layers left out, as hidden or the GM's: %s.", n.secretLayers},
		{"Left out, as placed on another level of the map: %s.", n.otherLevels},
		{"Left out, as on no painted hex: %s.", n.offMap},
		{"Features left out, as I do not know them and they have no label: %s.", n.otherFeatures},
		{"Labels left out, as their hex has another: %s.", n.secondLabels},
		{"Shapes left out, as not lines with the tag road, trail or river: %s.", n.otherPaths},
		{"Labels cut short: %s.", n.shortened},
	})...)
	if r.file.notes > 0 {
		notes = append(notes, "The map's notes are left out. To make sites of them, send them with /gm key.")
	}
	return notes
}
