package hexmap

import "github.com/daymarch/daymarch/core/rules"

const (
	// maxSteps is the longest path that is legible on a phone.
	maxSteps = 64
	// A long path goes back and forth in lanes, which keeps its picture square.
	bendsPerLane = 5
	bendWidth    = 3
	laneGap      = 5
	// landMargin is how many hexes of land are generated beyond the path on every side.
	landMargin = 4
)

// Wind generates a map for a route that was typed as legs: a winding path that begins with the start, and plausible
// land around it. Each hex of the path covers the distance step, except that the last covers the remainder.
//
// The path's shape depends only on the seed, and the land beside a hex only on the legs up to it, so the map reveals
// nothing about later legs. Lengthening a route leaves its beginning unchanged, as long as step stays the same.
func Wind(legs rules.Legs, seed uint64) (m *Map, path []Coord, step rules.Distance) {
	length := legs.Length()
	step = stepFor(length)
	path = windingPath(int((length+step-1)/step), seed)
	ground := make([]rules.Terrain, len(path))
	for i := range ground {
		ground[i] = rules.Plains
		if len(legs) > 0 {
			end := rules.Distance(i) * step
			ground[i] = legs.Behind((end - step + min(end, length)) / 2).Terrain
		}
	}
	m = New(landAround(path, ground, seed))
	for i := 1; i < len(path); i++ {
		if ground[i] == rules.Road {
			m.Roads.Join(path[i-1], path[i])
		}
	}
	return m, path, step
}

// stepFor returns the smallest round distance that covers a length in at most maxSteps steps.
func stepFor(length rules.Distance) rules.Distance {
	for tens := rules.Unit; ; tens *= 10 {
		for _, times := range []rules.Distance{1, 2, 3, 5} {
			if length <= maxSteps*tens*times {
				return tens * times
			}
		}
	}
}

// windingPath returns a path of the given number of steps that never touches itself.
func windingPath(steps int, seed uint64) []Coord {
	path := []Coord{bend(0, seed)}
	for n := 1; len(path) <= maxSteps+bendWidth; n++ {
		for at, to := path[len(path)-1], bend(n, seed); at != to; {
			at = at.Toward(to)
			for len(path) > 1 && at.Steps(path[len(path)-2]) <= 1 {
				path = path[:len(path)-1] // cut a corner that is too sharp
			}
			path = append(path, at)
		}
	}
	return path[:steps+1]
}

// bend is the path's nth waypoint. Each lane ends in a turn, halfway to the next.
func bend(n int, seed uint64) Coord {
	lane, place := int16(n/(bendsPerLane+1)), int16(n%(bendsPerLane+1))
	at := Coord{place * bendWidth, lane * laneGap}
	if place == bendsPerLane {
		at = Coord{at.Col - 1, at.Row + laneGap/2}
	} else {
		// Bends swing to either side in turn, most of the time.
		swing := []int16{1, 1, 1, 0, -1}[at.Noise(seed)%5]
		at.Row += swing * (1 - 2*((place+int16(seed&1))&1))
	}
	if lane%2 == 1 {
		at.Col = (bendsPerLane-1)*bendWidth - at.Col
	}
	return Coord{at.Col + landMargin + 3, at.Row + landMargin + 2}
}

func landAround(path []Coord, ground []rules.Terrain, seed uint64) []Hex {
	bounds := BoundsOf(path...).Grown(landMargin)
	var hexes []Hex
	for at := range bounds.All() {
		nearest := 0
		for i := range path {
			if at.Steps(path[i]) < at.Steps(path[nearest]) {
				nearest = i
			}
		}
		hexes = append(hexes, generateHex(at, path[nearest], ground[nearest], seed))
	}
	return hexes
}

// nearbyTerrains gives, for each terrain of the path, the usual terrain around it and two that occur in patches.
var nearbyTerrains = [...][3]rules.Terrain{
	rules.Road:        {rules.Plains, rules.Forest, rules.Hills},
	rules.Coast:       {rules.Plains, rules.Coast, rules.Hills},
	rules.Plains:      {rules.Plains, rules.Forest, rules.Hills},
	rules.Forest:      {rules.Forest, rules.Hills, rules.Plains},
	rules.Hills:       {rules.Hills, rules.Forest, rules.Mountains},
	rules.Jungle:      {rules.Jungle, rules.Swamp, rules.Hills},
	rules.Swamp:       {rules.Swamp, rules.Forest, rules.Plains},
	rules.Mountains:   {rules.Mountains, rules.Hills, rules.Snow},
	rules.Underground: {rules.Underground, rules.Mountains, rules.Mountains},
	rules.Arctic:      {rules.Arctic, rules.Snow, rules.Mountains},
	rules.Snow:        {rules.Snow, rules.Mountains, rules.Arctic},
	rules.Desert:      {rules.Desert, rules.Hills, rules.Desert},
}

// generateHex makes the hex at a place, given the nearest hex of the path and that hex's terrain.
func generateHex(at, nearest Coord, terrain rules.Terrain, seed uint64) Hex {
	away := at.Steps(nearest)
	if away == 0 {
		return Hex{At: at, Terrain: terrain}
	}
	if terrain == rules.Coast && at.Row < nearest.Row {
		return Hex{At: at, Terrain: rules.Coast, Water: true}
	}
	// Blocks of four hexes share one random number, so that other terrain comes in patches. Patches are more
	// common further from the path.
	patch := Coord{at.Col >> 1, (at.Row + at.Col>>1&1) >> 1}.Noise(seed)
	if int(patch%100+at.Noise(seed)%40) < 22+14*min(away, 3) {
		return Hex{At: at, Terrain: nearbyTerrains[terrain][1+patch>>32&1]}
	}
	return Hex{At: at, Terrain: nearbyTerrains[terrain][0]}
}
