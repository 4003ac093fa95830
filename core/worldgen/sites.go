package worldgen

import "github.com/daymarch/daymarch/core/places"

// hexesPerSite counts hexes of land.
const hexesPerSite = 8

// addSites scatters sites over the mainland. It keeps them two hexes clear of each other while there is room, and
// then one.
func (w *world) addSites() {
	wanted := (len(w.mainland) + hexesPerSite/2) / hexesPerSite
	shuffled := highestFirst(w.mainland, func(c *cell) int {
		if c.onEdge() {
			return w.random.IntN(60)
		}
		return w.random.IntN(100)
	})
	for _, gap := range []int{2, 1} {
		for _, c := range shuffled {
			if len(w.land.Sites) < wanted && !w.anyWithin(c, gap, w.hasSite) && !w.anyWithin(c, gap-1, isTown) {
				w.land.Sites[c.At], _ = w.namer.Site(w.surroundings(c))
			}
		}
	}
}

func (w *world) hasSite(c *cell) bool {
	_, ok := w.land.Sites[c.At]
	return ok
}

func (w *world) surroundings(c *cell) places.Surroundings {
	return places.Surroundings{
		Terrain: c.Terrain,
		ByRiver: c.river,
		BySea:   c.touches(isSea),
		ByLake:  c.touches(isLake),
		OnRoad:  w.land.Roads[c.At] != 0,
	}
}
