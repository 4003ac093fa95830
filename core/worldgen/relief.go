package worldgen

import (
	"slices"

	"github.com/daymarch/daymarch/core/rules"
)

const (
	// maxIsland is the most hexes that an island has. Larger ones are joined to the mainland.
	maxIsland = 5
	// minInlandSea is the fewest hexes that a sea has, unless it runs off the map. Smaller ones are filled in.
	minInlandSea = 16
)

// addSea floods the lowest ground, and finds the mainland.
func (w *world) addSea() {
	broad, fine, slope := w.noise(36, 2), w.noise(7, 2), w.coastalSlope()
	byHeight := highestFirst(w.cells, func(c *cell) int { return broad(c) + fine(c)*3/4 - slope(c) })
	landCount := len(byHeight) * w.between(73, 85) / 100
	for _, c := range byHeight[landCount:] {
		c.Terrain, c.Water = rules.Coast, true
	}
	w.joinLandmasses()
	w.fillPonds()
	w.mainland = w.regions(isLand)[0]
	for _, c := range w.cells {
		c.sea = c.Water
	}
}

// coastalSlope returns how far each cell is lowered so that the sea lies along one or two edges of the map.
func (w *world) coastalSlope() func(*cell) int {
	width := min(9, w.Columns/2, w.Rows/2)
	edges := w.random.Perm(4)[:w.between(1, 2)]
	return func(c *cell) int {
		lowered := 0
		for _, edge := range edges {
			lowered = max(lowered, 700*(width-w.toEdges(c)[edge])/width)
		}
		return lowered
	}
}

// fillPonds makes land of the enclosed water that is too small to be a sea. It always leaves the largest.
func (w *world) fillPonds() {
	for _, water := range w.regions(isWater)[1:] {
		if len(water) < minInlandSea && !slices.ContainsFunc(water, (*cell).onEdge) {
			raise(water)
		}
	}
}

func raise(water []*cell) {
	for _, c := range water {
		c.Terrain, c.Water = rules.Plains, false
	}
}

// joinLandmasses raises an isthmus wherever the sea cuts off more than an island.
func (w *world) joinLandmasses() {
	masses := w.regions(isLand)
	cutOff := map[*cell]bool{}
	for _, mass := range masses[1:] {
		cutOff[mass[0]] = len(mass) > maxIsland
	}
	leastWater := func(_ *path, to *cell) int {
		if to.Water {
			return 100
		}
		return 1
	}
	var isthmuses []*cell
	traced := map[*cell]bool{}
	for end := range search(masses[0], leastWater) {
		for p := end; cutOff[end.cell] && p != nil && !traced[p.cell]; p = p.previous {
			traced[p.cell] = true
			isthmuses = append(isthmuses, p.cell)
		}
	}
	raise(isthmuses)
}

// addHighlands gives the land its height, and makes mountains and hills of the highest.
func (w *world) addHighlands() {
	ridges, massifs, rough := w.noise(15, 2), w.noise(13, 1), w.noise(3.5, 1)
	inland := map[*cell]int{}
	for p := range search(filter(w.cells, isSea), func(*path, *cell) int { return 1 }) {
		inland[p.cell] = p.cost
	}
	// Ranges follow the lines where one field of noise is zero. Another breaks them up, and they sink near the sea
	// and the edge of the map.
	uplift := func(c *cell) int {
		ridge := max(0, 400-2*max(ridges(c), -ridges(c)))
		return ridge*(600+massifs(c))/600 + rough(c)/5 + 50*min(inland[c], 4) - 40*w.edgeNearness(c, 2)
	}
	land := highestFirst(filter(w.cells, isLand), uplift)
	mountains := len(land) * w.between(9, 14) / 100
	for i, c := range land {
		// The ground rises towards the edge, or rivers would run along it.
		c.height = 400*(len(land)-i)/len(land) + 30*inland[c] + 130*w.edgeNearness(c, 3) + w.random.IntN(90)
		if i < mountains {
			c.Terrain = rules.Mountains
			c.height += 300
		}
	}
	w.addHills(land, len(land)*w.between(16, 20)/100)
}

// addHills puts most of the hills at the foot of the mountains, and the rest in patches of their own.
func (w *world) addHills(land []*cell, count int) {
	downs := w.noise(4, 2)
	lowland := filter(land, func(c *cell) bool { return !isMountain(c) })
	for _, c := range highestFirst(lowland, func(c *cell) int {
		if c.touches(isMountain) {
			return downs(c) + 480
		}
		return downs(c)
	})[:count] {
		c.Terrain = rules.Hills
		c.height += 80
	}
}
