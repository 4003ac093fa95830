package worldgen

import "github.com/daymarch/daymarch/core/rules"

// zones gives the lowland's terrain. Its rows run from the coldest to the hottest, and its columns from the driest
// tenth of the land to the wettest.
var zones = func() [7][10]rules.Terrain {
	const (
		a, s, p = rules.Arctic, rules.Snow, rules.Plains
		f, j, d = rules.Forest, rules.Jungle, rules.Desert
	)
	return [...][10]rules.Terrain{
		{a, a, a, a, a, a, a, s, s, s},
		{a, a, a, a, a, a, f, f, f, f},
		{a, a, p, p, p, f, f, f, f, f},
		{p, p, p, p, p, f, f, f, f, f},
		{d, p, p, p, p, p, f, f, f, j},
		{d, d, d, d, p, p, j, j, j, j},
		{d, d, d, d, d, p, j, j, j, j},
	}
}()

// The rows of zones that a climate is centred on.
const (
	coldZone      = 1
	temperateZone = 3
	hotZone       = 5
)

// addVegetation covers the lowland according to its warmth and its moisture, and puts snow on high ground.
func (w *world) addVegetation() {
	zoneOf := w.climateZones()
	lowland := highestFirst(filter(w.cells, func(c *cell) bool { return isLand(c) && !isHigh(c) }), wetness)
	for i, c := range lowland {
		c.Terrain = zones[zoneOf(c)][9-10*i/len(lowland)]
		open := c.Terrain == rules.Plains || c.Terrain == rules.Desert
		switch {
		case open && c.touches(isSea):
			c.Terrain = rules.Coast
		case c.Terrain == rules.Desert && (c.river || c.touches(isLake)):
			c.Terrain = rules.Plains
		}
	}
	thawed := filter(lowland, func(c *cell) bool { return zoneOf(c) >= coldZone && !c.touches(isMountain) })
	boggiest := highestFirst(thawed, func(c *cell) int { return wetness(c) - min(c.height, 400) })
	for _, c := range boggiest[:len(boggiest)*w.between(6, 12)/100] {
		c.Terrain = rules.Swamp
	}
	for _, c := range filter(w.cells, func(c *cell) bool { return isSnowy(c, zoneOf(c)) }) {
		c.Terrain = rules.Snow
	}
}

// climateZones returns the row of zones for each cell.
func (w *world) climateZones() func(*cell) int {
	variation := w.noise(8, 2)
	return func(c *cell) int {
		// Both southward and variation are in thousandths.
		southward := 1000 * (int(c.At.Row) - 1) / (w.Rows - 1)
		switch w.Climate {
		case Cold:
			return min(max((1000*coldZone+southward+2*variation(c))/1000, 0), temperateZone-1)
		case Hot:
			return min((1000*hotZone+southward+variation(c))/1000, len(zones)-1)
		case Mixed:
			// The borders between zones wander by a few rows, however tall the map is.
			southward += variation(c) * min(w.Rows/5, 6) / w.Rows
			return min(max(len(zones)*southward/1000, 0), len(zones)-1)
		default:
			return temperateZone
		}
	}
}

// wetness is a cell's moisture, with more beside fresh water.
func wetness(c *cell) int {
	if c.river || c.touches(isLake) {
		return c.moisture + 120
	}
	return c.moisture
}

// isSnowy reports whether high ground lies under snow: wet hills in the cold, and the heart of a cold range.
func isSnowy(c *cell, zone int) bool {
	if c.Terrain == rules.Hills {
		return zone <= coldZone && c.moisture > 500
	}
	return isMountain(c) && zone < temperateZone && !c.touches(func(c *cell) bool { return !isMountain(c) })
}
