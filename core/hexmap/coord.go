// Package hexmap has the hex grid, maps of terrain on it, and pathfinding across them.
//
// The grid is Text Mapper's: hexes are flat-topped, 0101 is at the top left,
// and odd columns sit half a hex higher than even ones.
package hexmap

import (
	"cmp"
	"fmt"
	"strings"
)

// MaxCoord is the furthest that a column or a row lies from zero.
const MaxCoord = 9999

// Coord is a hex's place on the grid.
type Coord struct{ Col, Row int16 }

// String is "0101", or "100.04" where a part needs more than two digits.
func (c Coord) String() string {
	c = c.Written()
	switch {
	case c.within(99) && min(c.Col, c.Row) >= 0:
		return string([]byte{'0' + byte(c.Col/10), '0' + byte(c.Col%10), '0' + byte(c.Row/10), '0' + byte(c.Row%10)})
	case c.within(99):
		return fmt.Sprintf("%.2d%.2d", c.Col, c.Row)
	}
	return fmt.Sprintf("%.2d.%.2d", c.Col, c.Row)
}

func (c Coord) within(limit int16) bool {
	return max(c.Col, c.Row) <= limit && min(c.Col, c.Row) >= -limit
}

// MarshalText writes the coordinate as [Coord.String] does, with a mark if it is on the low grid.
func (c Coord) MarshalText() ([]byte, error) { return []byte(c.Stored()), nil }

// Stored is the coordinate as it is written, with a mark if it is on the low grid.
func (c Coord) Stored() string {
	if c.isLow() {
		return c.String() + lowGridMark
	}
	return c.String()
}

// UnmarshalText reads what MarshalText wrote.
func (c *Coord) UnmarshalText(text []byte) (err error) {
	written, isLow := strings.CutSuffix(string(text), lowGridMark)
	*c, err = ParseCoord(written)
	if isLow {
		c.Col += lowGridStart
	}
	return err
}

// ParseCoord reads a coordinate such as 0304, -0102 or 100.04. The result is as written, and is a hex of a map only
// once it has been put on that map's grid.
func ParseCoord(text string) (Coord, error) {
	c, rest, ok := CutCoord(strings.TrimSpace(text))
	if !ok || rest != "" {
		return Coord{}, fmt.Errorf("“%.20s” is not a hex. "+
			"Give its column and then its row, such as 0304, or 100.04 past 99.", text)
	}
	return c, nil
}

// CutCoord reads the coordinate that text begins with, and returns what follows it.
func CutCoord(text string) (c Coord, rest string, ok bool) {
	c.Col, rest, ok = cutNumber(text, 1, 4)
	if ok && strings.HasPrefix(rest, ".") {
		c.Row, rest, ok = cutNumber(rest[1:], 1, 4)
		return c, rest, ok
	}
	c.Col, rest, ok = cutNumber(text, 2, 2)
	if ok {
		c.Row, rest, ok = cutNumber(rest, 2, 2)
	}
	return c, rest, ok
}

func cutNumber(text string, minDigits, maxDigits int) (n int16, rest string, ok bool) {
	rest, negative := strings.CutPrefix(text, "-")
	digits := 0
	for ; digits < min(maxDigits, len(rest)) && '0' <= rest[digits] && rest[digits] <= '9'; digits++ {
		n = n*10 + int16(rest[digits]-'0')
	}
	if negative {
		n = -n
	}
	return n, rest[digits:], digits >= minDigits
}

// Compare orders coordinates by column, then by row.
func (c Coord) Compare(other Coord) int {
	if c.Col != other.Col {
		return cmp.Compare(c.Col, other.Col)
	}
	return cmp.Compare(c.Row, other.Row)
}

// Neighbours returns the hexes that touch c, clockwise from the north-west.
// A hex's sides are numbered in this order.
func (c Coord) Neighbours() [6]Coord {
	upper := c.Row - c.Col&1
	return [6]Coord{
		{c.Col - 1, upper}, {c.Col, c.Row - 1}, {c.Col + 1, upper},
		{c.Col + 1, upper + 1}, {c.Col, c.Row + 1}, {c.Col - 1, upper + 1},
	}
}

// Toward returns the next hex from c to a waypoint, as Text Mapper chooses it.
func (c Coord) Toward(waypoint Coord) Coord {
	next, least := c, -1
	for _, n := range c.Neighbours() {
		across, down := int(waypoint.Col)-int(n.Col), int(waypoint.Row)-int(n.Row)
		if gap := across*across + down*down; least < 0 || gap < least {
			next, least = n, gap
		}
	}
	return next
}

// Steps is the distance in hexes from c to another, ignoring terrain.
func (c Coord) Steps(to Coord) int {
	across := int(to.Col) - int(c.Col)
	slant := to.axialRow() - c.axialRow()
	return max(across, -across, slant, -slant, across+slant, -across-slant)
}

// axialRow is the row in axial coordinates, where rows run straight to the south-east instead of zigzagging.
func (c Coord) axialRow() int { return int(c.Row) - (int(c.Col)+1)>>1 }

// Noise is a number that looks random, and depends only on the hex and the seed.
func (c Coord) Noise(seed uint64) uint64 {
	// The finaliser of SplitMix64.
	n := seed + (uint64(uint16(c.Col))<<16|uint64(uint16(c.Row))+1)*0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
