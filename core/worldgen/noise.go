package worldgen

import (
	"math"
	"math/rand/v2"

	"github.com/anthonynsimon/bild/perlin"

	"github.com/daymarch/daymarch/core/hexmap"
)

// noise returns a new smooth random field, whose values lie mostly between -500 and 500. Its largest features are
// about size hexes across, and each further octave adds features of half the size.
func (w *world) noise(size float64, octaves int) func(*cell) int {
	field := perlin.NewPerlinRandSource(2, 2, octaves, gradientSource{w.random})
	// Perlin noise is zero at whole coordinates, so each field has its own origin.
	left, top := w.random.Float64(), w.random.Float64()
	return func(c *cell) int {
		x, y := hexmap.Coord{}.Offset(c.At)
		return int(math.Round(1000 * field.Noise2D(left+float64(x)*math.Sqrt(3)/2/size, top+float64(y)/2/size)))
	}
}

// gradientSource gives the noise library its random numbers. It leaves out those that the library turns into a zero,
// because two zeros in a row make a gradient of no length, and the noise around it NaN.
type gradientSource struct{ random *rand.Rand }

func (gradientSource) Seed(int64) {}

func (s gradientSource) Int63() int64 {
	for {
		if n := s.random.Int64(); n%(2*perlin.B) != perlin.B {
			return n
		}
	}
}
