package hexmap

// Sides is a set of a hex's sides, numbered as in [Coord.Neighbours].
type Sides uint8

const allSides Sides = 1<<6 - 1

// Has reports whether a side is in the set.
func (s Sides) Has(side int) bool { return s&(1<<side) != 0 }

func opposite(side int) int { return (side + 3) % 6 }

// Network is a map's roads or its rivers, as the sides by which they leave each hex.
type Network map[Coord]Sides

// Join links each hex of a path to the next, where they touch.
func (n Network) Join(path ...Coord) {
	for i := 1; i < len(path); i++ {
		n.Lead(path[i-1], path[i])
		n.Lead(path[i], path[i-1])
	}
}

// Lead adds half a link, from the middle of a hex to the side that it shares with a neighbour. A road or a river
// that runs off the map ends in such a half.
func (n Network) Lead(from, to Coord) {
	for side, neighbour := range from.Neighbours() {
		if neighbour == to {
			n[from] |= 1 << side
		}
	}
}
