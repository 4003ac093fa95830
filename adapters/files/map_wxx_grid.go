package files

import (
	"errors"
	"math"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
)

// Whatever the zoom, Worldographer stores places as if a hex were 300 units wide and high.
const (
	wxxHexSize = 300.0
	// wxxLineGap is the distance between two columns, or between two rows if it is the rows that line up.
	wxxLineGap = wxxHexSize * 3 / 4
)

// wxxGrid places Worldographer's tiles, which count from zero. Its odd columns sit half a hex lower or, in a grid of
// rows, its odd rows sit half a hex to the right.
type wxxGrid struct {
	numbering wxxNumbering
	inRows    bool
}

// coord returns a tile's hex. It reports false if that is too far out to have a number.
func (g wxxGrid) coord(column, row int) (hexmap.Coord, bool) {
	first := g.numbering.FirstColumn
	column, row = column+int(first), row+int(g.numbering.FirstRow)
	if g.inRows {
		column, row, first = row, column, g.numbering.FirstRow
	}
	if max(column, row, -column, -row) > hexmap.MaxCoord {
		return hexmap.Coord{}, false
	}
	at := hexmap.Coord{Col: int16(column), Row: int16(row)}
	if first%2 == 0 {
		return at.OnLowGrid()
	}
	return at, true
}

func (g wxxGrid) notes() []string {
	var notes []string
	if g.inRows {
		notes = append(notes, "This map's hexes lie in rows and mine in columns, so I made its rows into columns. "+
			"Each hex keeps its neighbours, but your north is west here, and your west is north.")
	}
	if g.inRows != (g.numbering.Order == "ROW_COL") {
		notes = append(notes, "The two halves of each hex's number change places: your 0305 is 0503 here.")
	}
	return notes
}

// nearestTile returns the tile that a point is in, and how far the point is from its middle, in hexes.
func (g wxxGrid) nearestTile(p wxxPoint) (column, row int, distance float64) {
	if g.inRows {
		p.X, p.Y = p.Y, p.X
	}
	// The small offsets put a line that runs along the sides of hexes on one side of them.
	across, down := (p.X-wxxHexSize/2+1)/wxxLineGap, (p.Y-wxxHexSize/2+2)/wxxHexSize
	distance = math.Inf(1)
	for _, c := range []float64{math.Floor(across), math.Floor(across) + 1} {
		drop := float64(int(c)&1) / 2
		r := math.Round(down - drop)
		if d := math.Hypot((across-c)*math.Sqrt(3)/2, down-drop-r); d < distance {
			column, row, distance = int(c), int(r), d
		}
	}
	if g.inRows {
		column, row = row, column
	}
	return column, row, distance
}

// isInRange reports whether a point is a pair of numbers that some map could hold.
func (p wxxPoint) isInRange() bool { return math.Abs(p.X)+math.Abs(p.Y) < 2*hexmap.MaxCoord*wxxHexSize }

func (g wxxGrid) coordAt(p wxxPoint) (hexmap.Coord, bool) {
	if !p.isInRange() {
		return hexmap.Coord{}, false
	}
	column, row, _ := g.nearestTile(p)
	return g.coord(column, row)
}

// readShapes reads the lines that are tagged as roads or rivers, or that lie on a layer named for them.
func (r *wxxReader) readShapes(land *hexmap.Map) error {
	for _, shape := range r.file.shapes {
		name := strings.TrimSpace(shape.Tags)
		network := networkNamed(land, terrainWords(name)...)
		if name == "" {
			name, network = "an untagged shape", networkNamed(land, terrainWords(shape.Layer)...)
		}
		switch {
		case r.secret[shape.Layer]:
			r.notes.secretLayers.add(shape.Layer)
		case network == nil || shape.Type != "Path":
			r.notes.otherPaths.add(name)
		case shape.GMOnly:
			r.notes.gmOnlyLines.add(name)
		case r.isOtherLevel(shape.Level):
			r.notes.otherLevels.add(name)
		default:
			if err := r.traceShape(shape, name, network); err != nil {
				return err
			}
		}
	}
	return nil
}

// crossedHex is a hex on a line. It is clipped if the line only cuts its corner.
type crossedHex struct {
	at      hexmap.Coord
	clipped bool
}

// traceShape adds a line to a network, going straight from each of its points to the next.
func (r *wxxReader) traceShape(shape wxxShape, name string, network hexmap.Network) error {
	const stride = wxxHexSize / 4
	var crossed []crossedHex
	var from wxxPoint
	onMap := false
	for i, to := range shape.Points {
		if i == 0 || to.Type == "m" {
			onMap = r.joinCrossed(crossed, network) || onMap
			crossed, from = nil, to.wxxPoint
		}
		strides := math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/stride) + 1
		if !to.isInRange() || float64(r.steps)+strides > 4*maxPathSteps {
			return errors.New("That map's roads and rivers cross over a million hexes. " +
				"Look for one that runs far off the map.")
		}
		r.steps += int(strides)
		for n := 1.0; n <= strides; n++ {
			crossed = r.grid.cross(crossed, wxxPoint{from.X + (to.X-from.X)*n/strides, from.Y + (to.Y-from.Y)*n/strides})
		}
		from = to.wxxPoint
	}
	if ends := r.joinCrossed(crossed, network); !ends && !onMap {
		r.notes.offMap.add(name)
	}
	return nil
}

// cross adds the hex of a line's next point. It drops a hex that was clipped on the way between two neighbours.
func (g wxxGrid) cross(crossed []crossedHex, p wxxPoint) []crossedHex {
	column, row, distance := g.nearestTile(p)
	at, ok := g.coord(column, row)
	next, last := crossedHex{at, distance > 0.4}, len(crossed)-1
	switch {
	case !ok:
		return crossed
	case last >= 0 && crossed[last].at == at:
		crossed[last].clipped = crossed[last].clipped && next.clipped
		return crossed
	case last >= 1 && crossed[last].clipped && crossed[last-1].at == at:
		crossed[last-1].clipped = crossed[last-1].clipped && next.clipped
		return crossed[:last]
	case last >= 1 && crossed[last].clipped && crossed[last-1].at.Steps(at) == 1:
		crossed = crossed[:last]
	}
	return append(crossed, next)
}

// joinCrossed links the hexes of a line, and reports whether any is on the map.
func (r *wxxReader) joinCrossed(crossed []crossedHex, network hexmap.Network) (onMap bool) {
	for i, hex := range crossed {
		if r.hexes[hex.at] != nil {
			onMap = true
			network.Lead(hex.at, crossed[max(i-1, 0)].at)
			network.Lead(hex.at, crossed[min(i+1, len(crossed)-1)].at)
		}
	}
	return onMap
}
