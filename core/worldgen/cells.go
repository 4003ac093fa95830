package worldgen

import (
	"cmp"
	"iter"
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

func isLand(c *cell) bool  { return !c.Water }
func isWater(c *cell) bool { return c.Water }
func isSea(c *cell) bool   { return c.sea }
func isLake(c *cell) bool  { return c.lake }

func isMountain(c *cell) bool { return c.Terrain == rules.Mountains }
func isHigh(c *cell) bool     { return c.Terrain == rules.Mountains || c.Terrain == rules.Hills }

func (c *cell) touches(kind func(*cell) bool) bool { return slices.ContainsFunc(c.neighbours, kind) }

func (c *cell) onEdge() bool { return len(c.neighbours) < 6 }

// toEdges returns how many hexes lie between a cell and the left, top, right and bottom of the map.
func (w *world) toEdges(c *cell) []int {
	col, row := int(c.At.Col), int(c.At.Row)
	return []int{col - 1, row - 1, w.Columns - col, w.Rows - row}
}

// edgeNearness is width on the edge of the map, and falls by one for each hex inward until it is 0.
func (w *world) edgeNearness(c *cell, width int) int { return max(0, width-slices.Min(w.toEdges(c))) }

// cellAt returns nil for a place that is off the map.
func (w *world) cellAt(at hexmap.Coord) *cell {
	col, row := int(at.Col), int(at.Row)
	if col < 1 || col > w.Columns || row < 1 || row > w.Rows {
		return nil
	}
	return w.cells[(col-1)*w.Rows+row-1]
}

// within yields the cells that are at most so many hexes from a centre, which is one of them.
func (w *world) within(centre *cell, steps int) iter.Seq[*cell] {
	return func(yield func(*cell) bool) {
		for at := range centre.At.Around(steps) {
			if c := w.cellAt(at); c != nil && !yield(c) {
				return
			}
		}
	}
}

// anyWithin reports whether a cell of some kind is at most so many hexes from a centre.
func (w *world) anyWithin(centre *cell, steps int, kind func(*cell) bool) bool {
	for c := range w.within(centre, steps) {
		if kind(c) {
			return true
		}
	}
	return false
}

// regions returns each connected group of cells of some kind, the largest first.
func (w *world) regions(kind func(*cell) bool) [][]*cell {
	var regions [][]*cell
	seen := map[*cell]bool{}
	for _, first := range filter(w.cells, kind) {
		if seen[first] {
			continue
		}
		seen[first] = true
		region := []*cell{first}
		for i := 0; i < len(region); i++ {
			for _, next := range region[i].neighbours {
				if kind(next) && !seen[next] {
					seen[next] = true
					region = append(region, next)
				}
			}
		}
		regions = append(regions, region)
	}
	slices.SortStableFunc(regions, func(a, b []*cell) int { return len(b) - len(a) })
	return regions
}

func filter(cells []*cell, keep func(*cell) bool) []*cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c *cell) bool { return !keep(c) })
}

// highestFirst returns the cells sorted by a score, which it asks for once for each cell, in their order.
func highestFirst(cells []*cell, score func(*cell) int) []*cell {
	type scored struct{ score, index int }
	scores := make([]scored, len(cells))
	for i, c := range cells {
		scores[i] = scored{score(c), i}
	}
	slices.SortFunc(scores, func(a, b scored) int { return cmp.Or(b.score-a.score, a.index-b.index) })
	sorted := make([]*cell, len(cells))
	for i, s := range scores {
		sorted[i] = cells[s.index]
	}
	return sorted
}

// between returns a random number from least to most.
func (w *world) between(least, most int) int { return least + w.random.IntN(most-least+1) }
