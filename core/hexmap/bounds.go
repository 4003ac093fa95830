package hexmap

import "iter"

// Bounds is a rectangle of columns and rows. It includes both Min and Max.
type Bounds struct {
	Min Coord `json:"min"`
	Max Coord `json:"max"`
}

// BoundsOf returns the smallest bounds that contain the hexes. With no hexes, they contain only 0000.
func BoundsOf(hexes ...Coord) Bounds {
	var b Bounds
	for i, at := range hexes {
		if i == 0 {
			b = Bounds{at, at}
		}
		b.Min = Coord{min(b.Min.Col, at.Col), min(b.Min.Row, at.Row)}
		b.Max = Coord{max(b.Max.Col, at.Col), max(b.Max.Row, at.Row)}
	}
	return b
}

// Grown returns the bounds with a margin added on every side.
func (b Bounds) Grown(margin int16) Bounds {
	return Bounds{Coord{b.Min.Col - margin, b.Min.Row - margin}, Coord{b.Max.Col + margin, b.Max.Row + margin}}
}

// Contains reports whether a hex is within the bounds.
func (b Bounds) Contains(at Coord) bool {
	return b.Min.Col <= at.Col && at.Col <= b.Max.Col && b.Min.Row <= at.Row && at.Row <= b.Max.Row
}

// All yields every hex within the bounds, in the order of [Coord.Compare].
func (b Bounds) All() iter.Seq[Coord] {
	return func(yield func(Coord) bool) {
		for col := int(b.Min.Col); col <= int(b.Max.Col); col++ {
			for row := int(b.Min.Row); row <= int(b.Max.Row); row++ {
				if !yield(Coord{int16(col), int16(row)}) {
					return
				}
			}
		}
	}
}
