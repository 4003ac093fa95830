package hexmap

import (
	"iter"
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

// Direction is a side of a hex, and the way that leads out by it.
type Direction uint8

// The directions, in the order of [Coord.Neighbours].
const (
	NorthWest Direction = iota
	North
	NorthEast
	SouthEast
	South
	SouthWest
)

func (d Direction) String() string { return rules.EnumName(d, "nw", "n", "ne", "se", "s", "sw") }

// Phrase names the direction within a sentence.
func (d Direction) Phrase() string {
	return rules.EnumName(d, "north-west", "north", "north-east", "south-east", "south", "south-west")
}

// Turned is the direction so many sides clockwise.
func (d Direction) Turned(sides int) Direction { return Direction((int(d) + 6 + sides) % 6) }

// Next is the neighbour in a direction.
func (c Coord) Next(d Direction) Coord { return c.Neighbours()[d] }

// DirectionOf is the side on which a neighbour lies.
func (c Coord) DirectionOf(neighbour Coord) Direction {
	neighbours := c.Neighbours()
	return Direction(max(0, slices.Index(neighbours[:], neighbour)))
}

// Line is the straight path of so many steps in a direction. It begins with c.
func (c Coord) Line(d Direction, steps int) []Coord {
	line := append(make([]Coord, 0, steps+1), c)
	for i := range steps {
		line = append(line, line[i].Next(d))
	}
	return line
}

// Around yields c and every hex within so many steps of it.
func (c Coord) Around(steps int) iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for at := range BoundsOf(c).Grown(int16(steps)).All() {
			if c.Steps(at) <= steps && !yield(at) {
				return
			}
		}
	}
}

// Offset is how far east and south of c another hex's middle is, in columns and in half rows.
func (c Coord) Offset(to Coord) (east, south int) {
	return int(to.Col) - int(c.Col), 2*(int(to.Row)-int(c.Row)) - int(to.Col&1) + int(c.Col&1)
}

// Bearing names the point of the compass on which another hex lies, as a traveller would.
func (c Coord) Bearing(to Coord) string {
	east, south := c.Offset(to)
	northOrSouth, eastOrWest := "north", "west"
	if south > 0 {
		northOrSouth = "south"
	}
	if east > 0 {
		eastOrWest = "east"
	}
	switch across, down := max(east, -east), max(south, -south); {
	case 3*down < 2*across:
		return eastOrWest
	case down > 4*across:
		return northOrSouth
	}
	return northOrSouth + "-" + eastOrWest
}
