package worldgen

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

const (
	rumourCount = 3
	// A rumoured site is at most farthestRumour hexes' walk from the start, and if possible nearRumour or one more.
	farthestRumour = 6
	nearRumour     = 3
	// startRadius is how far around a place is looked at, to judge it as a start.
	startRadius = 4
)

// chooseStart returns the best place for the first town that has room for the rumoured sites, and their places.
// It returns nil if no place has.
func (w *world) chooseStart() (start *cell, rumoured []*cell) {
	for _, start = range highestFirst(w.mainland, func(c *cell) int { return w.appeal(c) + w.interest(c) }) {
		rumoured = w.chooseRumoured(start)
		if len(rumoured) == rumourCount {
			return start, rumoured
		}
	}
	return nil, nil
}

// interest is higher the more land lies around a cell, the more kinds of it, and the further the edge is.
func (w *world) interest(centre *cell) int {
	var hexes [rules.Desert + 1]int
	interest := -15 * w.edgeNearness(centre, startRadius)
	for c := range w.within(centre, startRadius) {
		if isLand(c) {
			interest += 2
			hexes[c.Terrain]++
		}
	}
	for _, count := range hexes {
		interest += 4 * min(count, 3)
	}
	return interest
}

// chooseRumoured returns places for the rumoured sites: out of sight of the start, and in different directions.
func (w *world) chooseRumoured(start *cell) []*cell {
	var nearby []*cell
	for p := range search([]*cell{start}, onFoot) {
		if p.cost > farthestRumour {
			break
		}
		if p.At.Steps(start.At) > start.Sight() {
			nearby = append(nearby, p.cell)
		}
	}
	var chosen []*cell
	for _, c := range highestFirst(nearby, func(c *cell) int {
		steps := c.At.Steps(start.At)
		return w.random.IntN(15) - 10*max(nearRumour-steps, steps-nearRumour-1) - 15*w.edgeNearness(c, 1)
	}) {
		sameWay := func(other *cell) bool { return sameDirection(start, c, other) }
		if len(chosen) < rumourCount && !slices.ContainsFunc(chosen, sameWay) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// sameDirection reports whether a and b are less than about 75 degrees apart, as seen from a cell.
func sameDirection(from, a, b *cell) bool {
	dot := func(a, b *cell) int {
		ax, ay := from.At.Offset(a.At)
		bx, by := from.At.Offset(b.At)
		// A column is √3 times as wide as half a row is high.
		return 3*ax*bx + ay*by
	}
	return dot(a, b) > 0 && 16*dot(a, b)*dot(a, b) > dot(a, a)*dot(b, b)
}

// addOpening puts a site that is not hidden in each rumoured place, and records the rumours.
func (w *world) addOpening(start *cell, rumoured []*cell) {
	w.land.Opening = &hexmap.Opening{Town: start.At}
	for _, c := range rumoured {
		site, rumour := w.namer.Site(w.surroundings(c))
		for site.HiddenDC > 0 {
			site, rumour = w.namer.Site(w.surroundings(c))
		}
		w.land.Sites[c.At] = site
		w.land.Opening.Rumours = append(w.land.Opening.Rumours, hexmap.Rumour{At: c.At, Text: rumour, Name: site.Name})
	}
}
