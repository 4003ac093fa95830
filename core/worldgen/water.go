package worldgen

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

const (
	// hexesPerLake and hexesPerRiverHex count hexes of land.
	hexesPerLake     = 130
	hexesPerRiverHex = 6
	maxLake          = 5
	lakeSpacing      = 5
	// A stream is not drawn if it is shorter than these, in hexes.
	minRiver     = 3
	minTributary = 2
)

// drain lets rain fall on the land, and finds the way that it takes to the sea.
func (w *world) drain() {
	rain := w.noise(6, 3)
	for i, c := range highestFirst(w.cells, rain) {
		c.moisture = 999 - 1000*i/len(w.cells)
	}
	// The cost of a path is the level that water must reach at its end, to run back along it to the sea.
	rise := func(from *path, to *cell) int { return max(1, to.height-from.cost) }
	for _, p := range slices.Backward(slices.Collect(search(filter(w.cells, isSea), rise))) {
		if p.previous != nil {
			p.downstream, p.depth = p.previous.cell, p.cost-p.height
			p.flow += 500 + p.moisture
			p.downstream.flow += p.flow
		}
	}
}

// addLakes fills the deepest hollows that much water runs through.
func (w *world) addLakes() {
	wanted := (len(w.mainland) + w.random.IntN(hexesPerLake)) / hexesPerLake
	for _, c := range highestFirst(w.mainland, func(c *cell) int { return c.depth + min(c.flow/100, 150) }) {
		if wanted == 0 {
			break
		}
		if w.canFlood(c) && !w.anyWithin(c, lakeSpacing, isLake) {
			w.addLake(c)
			wanted--
		}
	}
	w.mainland = filter(w.mainland, isLand)
}

func (w *world) addLake(deepest *cell) {
	shore := []*cell{deepest}
	for range w.between(1, maxLake) {
		shore = highestFirst(filter(shore, w.canFlood), func(c *cell) int { return -c.height })
		if len(shore) == 0 {
			return
		}
		c := shore[0]
		c.Terrain, c.Water, c.lake = rules.Coast, true, true
		shore = append(shore, c.neighbours...)
	}
}

// canFlood reports whether a cell may become part of a lake. The land around it must be in one piece, so that a lake
// never cuts anything off.
func (w *world) canFlood(c *cell) bool {
	if c.Water || isMountain(c) || c.onEdge() || w.anyWithin(c, 2, isSea) {
		return false
	}
	shores := 0
	for side, next := range c.neighbours {
		if next.Water != c.neighbours[(side+1)%6].Water {
			shores++
		}
	}
	return shores <= 2
}

// addRivers draws the streams that carry the most water. Each is traced up from its mouth or from the river that it
// joins, so all of them reach water, and none loops.
func (w *world) addRivers() {
	wanted := len(w.mainland) / hexesPerRiverHex
	for _, c := range highestFirst(w.mainland, func(c *cell) int { return c.flow }) {
		if wanted <= 0 {
			return
		}
		if c.river || !c.downstream.Water && !c.downstream.river {
			continue
		}
		course := upstreamFrom(c)
		if len(course) < minRiver && (len(course) < minTributary || c.downstream.Water) {
			continue
		}
		for _, reach := range course {
			reach.river = true
			w.land.Rivers.Join(reach.At, reach.downstream.At)
		}
		wanted -= len(course)
	}
}

// upstreamFrom follows the largest stream up from a cell to its source: a lake, the mountains, or the last hex before
// it would run beside another river.
func upstreamFrom(mouth *cell) []*cell {
	course := []*cell{mouth}
	for c := mouth; !isMountain(c); {
		var largest *cell
		for _, next := range c.neighbours {
			if next.downstream == c && (largest == nil || next.flow > largest.flow) {
				largest = next
			}
		}
		if largest == nil || !largest.lake && largest.touches(func(c *cell) bool { return c.river || c.sea }) {
			break
		}
		course = append(course, largest)
		if largest.lake {
			break
		}
		c = largest
	}
	return course
}
