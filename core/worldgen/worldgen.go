// Package worldgen makes a map to explore from a seed: its land and water, towns, roads, sites and first rumours.
//
// Noise is rounded to whole numbers as soon as it is sampled, and all that follows is integer arithmetic, so that a
// processor's way of rounding does not change the map.
package worldgen

import (
	"fmt"
	"math/rand/v2"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/places"
	"github.com/daymarch/daymarch/core/rules"
)

// The least and the default size of a map, in hexes.
const (
	MinSide        = 6
	DefaultColumns = 24
	DefaultRows    = 16
)

// maxAttempts is how often the land is shaped afresh, when it has no room for a start and its rumours. That
// happens to about one in ten thousand of the smallest maps.
const maxAttempts = 100

// Climate decides what grows on a map.
type Climate uint8

// The climates.
const (
	Temperate Climate = iota
	Cold
	Hot
	// Mixed runs from cold in the north to hot in the south.
	Mixed
)

func (c Climate) String() string { return rules.EnumName(c, "temperate", "cold", "hot", "mixed") }

// Plan says what map to make. Each side is at least [MinSide], and their product at most [hexmap.MaxHexes].
type Plan struct {
	Columns, Rows int
	Climate       Climate
	Seed          uint64
}

// Make returns the map for a plan, which is the same every time. Its first hex is 0101, and its scale the default.
func Make(p Plan) *hexmap.Map {
	random := rand.New(rand.NewPCG(p.Seed, 1))
	for range maxAttempts {
		w := newWorld(p, random)
		w.addSea()
		w.addHighlands()
		w.drain()
		w.addLakes()
		w.addRivers()
		w.addVegetation()
		start, rumoured := w.chooseStart()
		if start == nil {
			continue
		}
		w.addRoads(w.addTowns(start, rumoured))
		w.addOpening(start, rumoured)
		w.addSites()
		return w.land
	}
	panic(fmt.Sprintf("worldgen: a map of %dx%d hexes is too small", p.Columns, p.Rows))
}

// world is a map while it is being made.
type world struct {
	Plan
	land *hexmap.Map
	// cells are in the order of the map's hexes.
	cells []*cell
	// mainland holds the cells that are joined by land to one another. Nothing is built on any other.
	mainland []*cell
	random   *rand.Rand
	namer    *places.Namer
}

// cell is a hex of the map, with what is known of it only while the map is made.
type cell struct {
	*hexmap.Hex
	// neighbours leaves out those that are off the map.
	neighbours []*cell
	height     int
	// moisture runs from 0 in the driest cell to 999 in the wettest.
	moisture int
	// downstream is where the cell drains to. It is nil in the sea.
	downstream *cell
	// flow is the rain that falls on the cell and on all those that drain through it.
	flow int
	// depth is how far water would rise here before it could drain.
	depth int

	sea, lake, river bool
}

func newWorld(p Plan, random *rand.Rand) *world {
	last := hexmap.Coord{Col: int16(p.Columns), Row: int16(p.Rows)}
	hexes := make([]hexmap.Hex, 0, p.Columns*p.Rows)
	for at := range hexmap.BoundsOf(hexmap.Coord{Col: 1, Row: 1}, last).All() {
		hexes = append(hexes, hexmap.Hex{At: at, Terrain: rules.Plains})
	}
	w := &world{
		Plan:   p,
		land:   hexmap.New(hexes),
		random: random,
		// Names have their own random numbers, so that a new name does not move anything on the map.
		namer: places.NewNamer(rand.New(rand.NewPCG(p.Seed, 2))),
	}
	for i := range w.land.Hexes {
		w.cells = append(w.cells, &cell{Hex: &w.land.Hexes[i], neighbours: make([]*cell, 0, 6)})
	}
	for _, c := range w.cells {
		for _, at := range c.At.Neighbours() {
			if next := w.cellAt(at); next != nil {
				c.neighbours = append(c.neighbours, next)
			}
		}
	}
	return w
}
