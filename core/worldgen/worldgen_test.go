package worldgen

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// samples are maps of every climate and many sizes, made once for all the tests.
var samples = map[Plan]*hexmap.Map{}

// forEachMap runs a check on each sample, and names the plan of the first that fails.
func forEachMap(t *testing.T, check func(p Plan, m *hexmap.Map)) {
	t.Helper()
	for _, size := range []struct{ columns, rows, seeds int }{
		{MinSide, MinSide, 400}, {7, 9, 100}, {DefaultColumns, DefaultRows, 200}, {41, 33, 8}, {MinSide, 60, 20},
		{MinSide, 2000, 1}, {2000, MinSide, 1}, {200, 200, 1},
	} {
		for seed := range size.seeds {
			p := Plan{size.columns, size.rows, Climate(seed % 4), uint64(seed)}
			if samples[p] == nil {
				samples[p] = Make(p)
			}
			check(p, samples[p])
			if t.Failed() {
				t.Fatalf("on the map %+v", p)
			}
		}
	}
}

func waterAt(m *hexmap.Map, at hexmap.Coord) bool {
	hex, ok := m.Hex(at)
	return ok && hex.Water
}

// walk returns the steps from a hex to each hex of land that it can reach, leaving hexes only by the allowed sides.
func walk(m *hexmap.Map, from hexmap.Coord, allowed func(at hexmap.Coord, side int) bool) map[hexmap.Coord]int {
	steps := map[hexmap.Coord]int{from: 0}
	for queue := []hexmap.Coord{from}; len(queue) > 0; queue = queue[1:] {
		for side, next := range queue[0].Neighbours() {
			_, seen := steps[next]
			if hex, ok := m.Hex(next); ok && !hex.Water && !seen && allowed(queue[0], side) {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

func anySide(hexmap.Coord, int) bool { return true }

func along(n hexmap.Network) func(hexmap.Coord, int) bool {
	return func(at hexmap.Coord, side int) bool { return n[at].Has(side) }
}

func landByTerrain(m *hexmap.Map) (hexes map[rules.Terrain]int, total int) {
	hexes = map[rules.Terrain]int{}
	for _, hex := range m.Hexes {
		if !hex.Water {
			hexes[hex.Terrain]++
			total++
		}
	}
	return hexes, total
}

func TestAMapIsValidAndOfItsSize(t *testing.T) {
	forEachMap(t, func(p Plan, m *hexmap.Map) {
		if err := m.Validate(); err != nil {
			t.Error(err)
		}
		first, last := m.Hexes[0].At, m.Hexes[m.Len()-1].At
		if m.Len() != p.Columns*p.Rows || first.String() != "0101" || int(last.Col) != p.Columns {
			t.Errorf("%d hexes run from %s to %s", m.Len(), first, last)
		}
	})
}

func TestAPlanAlwaysMakesTheSameMap(t *testing.T) {
	forEachMap(t, func(p Plan, m *hexmap.Map) {
		if p.Seed > 7 || m.Len() > 2000 {
			return
		}
		if !reflect.DeepEqual(m, Make(p)) {
			t.Error("the same plan made another map")
		}
		p.Seed++
		if reflect.DeepEqual(m.Hexes, Make(p).Hexes) {
			t.Error("another seed made the same map")
		}
	})
}

func TestRoadsJoinEveryTownAndEndOnlyAtTowns(t *testing.T) {
	forEachMap(t, func(_ Plan, m *hexmap.Map) {
		byRoad := walk(m, m.Opening.Town, along(m.Roads))
		names := map[string]bool{"": true}
		for _, hex := range m.Hexes {
			_, joined := byRoad[hex.At]
			roads := m.Roads[hex.At]
			if hex.Settlement == hexmap.Town {
				if !joined || hex.Water || names[hex.Label] {
					t.Errorf("the town %+v has no road, or no name of its own", hex)
				}
				names[hex.Label] = true
			} else if deadEnd := roads&(roads-1) == 0; roads != 0 && (!joined || deadEnd) {
				t.Errorf("the road in %s leads nowhere", hex.At)
			}
		}
	})
}

func TestSitesAreSpreadOverOneHexInEightAndCanBeReached(t *testing.T) {
	forEachMap(t, func(_ Plan, m *hexmap.Map) {
		onFoot := walk(m, m.Opening.Town, anySide)
		hidden := 0
		for at, site := range m.Sites {
			hex, _ := m.Hex(at)
			if onFoot[at] == 0 || hex.Settlement != hexmap.Wild || !site.Made || site.Scene == "" {
				t.Errorf("the site %+v is on %+v, %d hexes' walk from the start", site, hex, onFoot[at])
			}
			for _, next := range at.Neighbours() {
				if m.Sites[next].Made {
					t.Errorf("the sites in %s and %s touch", at, next)
				}
			}
			hidden += min(site.HiddenDC, 1)
		}
		if _, land := landByTerrain(m); len(m.Sites) < land/9 || len(m.Sites) > land/7+1 {
			t.Errorf("%d hexes of land have %d sites", land, len(m.Sites))
		}
		if len(m.Sites) > 100 && (hidden == 0 || hidden > len(m.Sites)/2) {
			t.Errorf("%d of %d sites are hidden", hidden, len(m.Sites))
		}
	})
}

func TestRiversReachWaterAndNeverLoop(t *testing.T) {
	forEachMap(t, func(_ Plan, m *hexmap.Map) {
		if len(m.Rivers) == 0 && m.Len() >= DefaultColumns*DefaultRows {
			t.Error("there is no river")
		}
		for from := range m.Rivers {
			if waterAt(m, from) {
				continue
			}
			river := walk(m, from, along(m.Rivers))
			halfLinks, mouths := 0, 0
			for at := range river {
				for side, next := range at.Neighbours() {
					if m.Rivers[at].Has(side) && waterAt(m, next) {
						mouths++
					} else if m.Rivers[at].Has(side) {
						halfLinks++
					}
				}
			}
			if mouths == 0 || halfLinks/2 != len(river)-1 {
				t.Errorf("the river in %s has %d hexes, %d links and %d mouths", from, len(river), halfLinks/2, mouths)
			}
		}
	})
}

// bearing is in degrees.
func bearing(from, to hexmap.Coord) float64 {
	down := float64(to.Row-from.Row) - float64(to.Col&1-from.Col&1)/2
	return math.Atan2(down, float64(to.Col-from.Col)*math.Sqrt(3)/2) * 180 / math.Pi
}

func TestThreeRumoursPointDifferentWaysAtSitesOutOfSight(t *testing.T) {
	forEachMap(t, func(_ Plan, m *hexmap.Map) {
		town, _ := m.Hex(m.Opening.Town)
		if town.Settlement != hexmap.Town || len(m.Opening.Rumours) != 3 {
			t.Errorf("play begins in %+v with %d rumours", town, len(m.Opening.Rumours))
		}
		sight := 1
		if town.Terrain == rules.Hills || town.Terrain == rules.Mountains {
			sight = 2
		}
		onFoot := walk(m, town.At, anySide)
		for i, rumour := range m.Opening.Rumours {
			site := m.Sites[rumour.At]
			if !site.Made || site.HiddenDC > 0 || rumour.Name != site.Name || rumour.Text == "" {
				t.Errorf("the rumour %+v is about %+v", rumour, site)
			}
			if town.At.Steps(rumour.At) <= sight || onFoot[rumour.At] > 6 {
				t.Errorf("%s is too near to %s, or too far", rumour.At, town.At)
			}
			for _, other := range m.Opening.Rumours[:i] {
				if math.Abs(math.Remainder(bearing(town.At, rumour.At)-bearing(town.At, other.At), 360)) <= 60 {
					t.Errorf("%s and %s lie the same way from %s", rumour.At, other.At, town.At)
				}
			}
		}
	})
}

func TestLandWithNoRoomForTheRumoursIsShapedAfresh(t *testing.T) {
	// The first land that this seed gives is too cramped.
	m := Make(Plan{Columns: MinSide, Rows: MinSide, Climate: Temperate, Seed: 5784})
	if len(m.Opening.Rumours) != 3 {
		t.Errorf("the rumours are %+v", m.Opening.Rumours)
	}
}

func TestTheLandIsVariedAndSuitsItsClimate(t *testing.T) {
	cold, hot := []rules.Terrain{rules.Arctic, rules.Snow}, []rules.Terrain{rules.Desert, rules.Jungle}
	own := map[Climate][]rules.Terrain{
		Temperate: {rules.Plains, rules.Forest, rules.Swamp, rules.Coast},
		Cold:      cold, Hot: hot, Mixed: {rules.Arctic, rules.Plains, rules.Forest},
	}
	foreign := map[Climate][]rules.Terrain{Temperate: slices.Concat(cold, hot), Cold: hot, Hot: cold}
	forEachMap(t, func(p Plan, m *hexmap.Map) {
		if m.Len() < DefaultColumns*DefaultRows {
			return
		}
		hexes, land := landByTerrain(m)
		if land < m.Len()*2/3 || land > m.Len()*9/10 {
			t.Errorf("%d of %d hexes are land", land, m.Len())
		}
		for _, terrain := range rules.Values[rules.Terrain]() {
			needed := terrain == rules.Hills || terrain == rules.Mountains || slices.Contains(own[p.Climate], terrain)
			count := hexes[terrain]
			if count > land/2 || needed && count == 0 || count > 0 && slices.Contains(foreign[p.Climate], terrain) {
				t.Errorf("%d of %d hexes of land are %s", count, land, terrain)
			}
		}
		for _, hex := range m.Hexes {
			north, south := int(hex.At.Row) <= p.Rows/3, int(hex.At.Row) > p.Rows*2/3
			misplaced := north && slices.Contains(hot, hex.Terrain) || south && slices.Contains(cold, hex.Terrain)
			if p.Climate == Mixed && misplaced {
				t.Errorf("%s is %s", hex.At, hex.Terrain)
			}
		}
	})
}

func TestEveryPartOfALargeMapHasItsOwnFeatures(t *testing.T) {
	const side, part = 200, 40
	var mountains, towns, rivers [side / part][side / part]bool
	m := Make(Plan{Columns: side, Rows: side, Seed: 5})
	for _, hex := range m.Hexes {
		x, y := (hex.At.Col-1)/part, (hex.At.Row-1)/part
		mountains[x][y] = mountains[x][y] || hex.Terrain == rules.Mountains
		towns[x][y] = towns[x][y] || hex.Settlement == hexmap.Town
		rivers[x][y] = rivers[x][y] || m.Rivers[hex.At] != 0
	}
	for x := range mountains {
		if slices.Contains(slices.Concat(mountains[x][:], towns[x][:], rivers[x][:]), false) {
			t.Errorf("strip %d has mountains in %v, towns in %v and rivers in %v", x, mountains[x], towns[x], rivers[x])
		}
	}
}

// zeroingSource begins with numbers that the noise library would turn into zeros.
type zeroingSource struct {
	rand.Source
	zeros int
}

func (s *zeroingSource) Uint64() uint64 {
	s.zeros--
	if s.zeros >= 0 {
		return 256
	}
	return s.Source.Uint64()
}

func TestNoiseIsNeverNaN(t *testing.T) {
	w := newWorld(Plan{Columns: DefaultColumns, Rows: DefaultRows}, rand.New(&zeroingSource{rand.NewPCG(1, 1), 600}))
	field := w.noise(2, 2)
	if !slices.ContainsFunc(w.cells, func(c *cell) bool { return field(c) != 0 }) {
		t.Error("the noise is flat")
	}
	for _, c := range w.cells {
		if n := field(c); n < -1500 || n > 1500 {
			t.Fatalf("the noise at %s is %d", c.At, n)
		}
	}
}

func BenchmarkMake(b *testing.B) {
	for _, size := range [][2]int{{DefaultColumns, DefaultRows}, {200, 200}, {MinSide, 6666}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			b.ReportAllocs()
			for seed := uint64(0); b.Loop(); seed++ {
				Make(Plan{size[0], size[1], Mixed, seed})
			}
		})
	}
}
