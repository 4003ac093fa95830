package files

import (
	"math"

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
