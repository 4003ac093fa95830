package worldgen

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

const (
	// hexesPerTown counts hexes of land.
	hexesPerTown = 55
	// townSpacing is how many hexes around a town have no other.
	townSpacing = 4
)

// hardship is how hard each terrain is to settle, and to build a road across.
var hardship = [...]int{
	rules.Plains: 0, rules.Coast: 0, rules.Forest: 2, rules.Desert: 2, rules.Arctic: 2, rules.Hills: 3,
	rules.Jungle: 4, rules.Snow: 7, rules.Swamp: 8, rules.Mountains: 12,
}

func isTown(c *cell) bool { return c.Settlement == hexmap.Town }

// appeal is how good a place is for a town. The best is easy ground at the mouth of a river.
func (w *world) appeal(c *cell) int {
	appeal := w.random.IntN(30) - 6*hardship[c.Terrain]
	if c.river {
		appeal += 25
	}
	if c.touches(isSea) || c.touches(isLake) {
		appeal += 20
	}
	if c.onEdge() {
		appeal -= 40
	}
	return appeal
}

// addTowns puts a town at the start, and others in the best places that are far enough apart and not reserved.
func (w *world) addTowns(start *cell, reserved []*cell) []*cell {
	start.Settlement = hexmap.Town
	towns := []*cell{start}
	for _, c := range highestFirst(w.mainland, w.appeal) {
		if len(towns) > len(w.mainland)/hexesPerTown {
			break
		}
		isReserved := func(c *cell) bool { return slices.Contains(reserved, c) }
		if !isMountain(c) && !w.anyWithin(c, townSpacing, isTown) && !w.anyWithin(c, 1, isReserved) {
			c.Settlement = hexmap.Town
			towns = append(towns, c)
		}
	}
	for _, town := range towns {
		surroundings := w.surroundings(town)
		surroundings.OnRoad = len(towns) > 1
		town.Label = w.namer.Town(surroundings)
	}
	return towns
}

// addRoads joins every town to the first. Then it joins each to its nearest neighbours, which makes a new road only
// where the existing ones go a long way round.
func (w *world) addRoads(towns []*cell) {
	joined := map[*cell]bool{towns[0]: true}
	for p := range search(towns[:1], onFoot) {
		if isTown(p.cell) && !joined[p.cell] {
			w.buildRoad(p.cell, func(c *cell) bool { return joined[c] })
			joined[p.cell] = true
		}
	}
	for _, town := range towns {
		for other := range w.within(town, 2*townSpacing) {
			if isTown(other) && town.At.Compare(other.At) < 0 {
				w.buildRoad(town, func(c *cell) bool { return c == other })
			}
		}
	}
}

// buildRoad lays the cheapest road from a town to any cell that may end it.
func (w *world) buildRoad(from *cell, isEnd func(*cell) bool) {
	for p := range search([]*cell{from}, w.roadCost) {
		if isEnd(p.cell) {
			for ; p.previous != nil; p = p.previous {
				w.land.Roads.Join(p.At, p.previous.At)
			}
			return
		}
	}
}

// roadCost makes a road share existing stretches, keep to easy ground, and cross a river rather than run in it.
func (w *world) roadCost(from *path, to *cell) int {
	if to.Water {
		return impassable
	}
	if w.land.Roads[from.At].Has(int(from.At.DirectionOf(to.At))) {
		return 15
	}
	// Noise keeps a road across even ground from being ruled straight.
	cost := 16 + 7*hardship[to.Terrain] + int(to.At.Noise(w.Seed)%36)
	if from.river && to.river {
		cost += 40
	}
	if to.river || to.onEdge() {
		cost += 10
	}
	return cost
}
