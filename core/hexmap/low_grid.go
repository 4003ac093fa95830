package hexmap

// On the low grid, which is Worldographer's, odd columns sit half a hex lower than even ones. Its columns are kept
// with an odd number added, past any other map's. So all geometry is the same on both grids, and only the numbers that
// people read and type differ.
const (
	lowGridStart = 11001
	// The low grid's first and last columns, as written. The sum of two stored columns must fit an int16.
	minLowColumn, maxLowColumn = -499, 4999
	// lowGridMark follows a stored coordinate of the low grid.
	lowGridMark = "L"
)

// OnLowGrid returns the hex that is written as c on the low grid, and reports whether that grid has one.
func (c Coord) OnLowGrid() (Coord, bool) {
	if c.Col < minLowColumn || c.Col > maxLowColumn {
		return c, false
	}
	return Coord{c.Col + lowGridStart, c.Row}, true
}

// OnGridOf returns the hex that is written as c on the grid of another hex.
func (c Coord) OnGridOf(other Coord) Coord {
	if other.isLow() {
		c, _ = c.OnLowGrid()
	}
	return c
}

// Written returns the column and the row that people know the hex by.
func (c Coord) Written() Coord {
	if c.isLow() {
		c.Col -= lowGridStart
	}
	return c
}

// isLow is also true of hexes somewhat past the low grid's first and last columns, which a party may look towards.
func (c Coord) isLow() bool { return c.Col > MaxCoord+(lowGridStart+minLowColumn-MaxCoord)/2 }
