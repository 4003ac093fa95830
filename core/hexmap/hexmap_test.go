package hexmap_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// TestMain makes the properties repeatable. Pass -rapid.seed and -rapid.checks to try other cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func at(col, row int16) hexmap.Coord { return hexmap.Coord{Col: col, Row: row} }

func legHours(leg rules.Leg) float64 { return float64(int(1) << leg.Going) }

// randomMap has holes, water, labels and a road, in a square of a given side.
func randomMap(seed uint64, side int16) *hexmap.Map {
	r := rand.New(rand.NewPCG(seed, 0))
	var hexes []hexmap.Hex
	for c := range hexmap.BoundsOf(at(-1, -1), at(side-2, side-2)).All() {
		hex := hexmap.Hex{At: c, Terrain: rules.Terrain(r.IntN(12)), Water: r.IntN(8) == 0}
		if r.IntN(30) == 0 {
			hex.Settlement, hex.Label = hexmap.Settlement(r.IntN(4)), "Ür "+c.String()
		}
		if c.Row == 1 || r.IntN(20) > 0 {
			hexes = append(hexes, hex)
		}
	}
	m := hexmap.New(hexes)
	for col := range side - 2 {
		m.Roads.Join(at(col, 1), at(col+1, 1))
	}
	return m
}

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestCoordinatesAreReadAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]hexmap.Coord{
		"0304": at(3, 4), "0000": {}, "-0102": at(-1, 2), "01-02": at(1, -2),
		"100.04": at(100, 4), "-05.-9999": at(-5, -9999),
	} {
		if got, err := hexmap.ParseCoord(text); err != nil || got != want || want.String() != text {
			t.Errorf("%s is read as %v (%v), and written as %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "101", "01011", "010101", "1.", "10000.01", "01.10000", "ab01", "--0101"} {
		_, err := hexmap.ParseCoord(text)
		wantRefusal(t, err, "is not a hex")
	}
}

func FuzzParseCoord(f *testing.F) {
	f.Add("-01-02")
	f.Add("100.4")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := hexmap.ParseCoord(text); err == nil {
			if again, err := hexmap.ParseCoord(c.String()); err != nil || again != c {
				t.Errorf("%q is %v, which is read as %v (%v)", text, c, again, err)
			}
		}
	})
}

func TestOddColumnsSitHigher(t *testing.T) {
	want := [6]hexmap.Coord{at(0, 0), at(1, 0), at(2, 0), at(2, 1), at(1, 2), at(0, 1)}
	if got := at(1, 1).Neighbours(); got != want {
		t.Errorf("0101 touches %v, want %v", got, want)
	}
	for c := range hexmap.BoundsOf(at(-3, -3), at(3, 3)).All() {
		for side, n := range c.Neighbours() {
			if n.Neighbours()[(side+3)%6] != c || c.Steps(n) != 1 {
				t.Errorf("%v touches %v, but not the other way round", c, n)
			}
		}
	}
}

func TestFindTakesACoordinateOrALabel(t *testing.T) {
	m := hexmap.New([]hexmap.Hex{
		{At: at(1, 1), Label: "Oak"}, {At: at(1, 2), Label: "Oakford"}, {At: at(2, 1), Label: "Wren's Rest"},
	})
	for text, want := range map[string]hexmap.Coord{
		"OAK": at(1, 1), "oakf": at(1, 2), "wren’s rest": at(2, 1),
	} {
		if got, err := m.Find(text); err != nil || got != want {
			t.Errorf("%s is at %v (%v), want %v", text, got, err, want)
		}
	}
	for text, words := range map[string]string{
		"oa": "fits 2 hexes", "Elm": "No hex", "": "No hex",
	} {
		_, err := m.Find(text)
		wantRefusal(t, err, words)
	}
}

func TestAMapSurvivesBeingSaved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := randomMap(rapid.Uint64().Draw(t, "seed"), rapid.Int16Range(4, 20).Draw(t, "side"))
		data, err := json.Marshal(m)
		if err != nil {
			t.Fatal(err)
		}
		var read hexmap.Map
		err = json.Unmarshal(data, &read)
		if err != nil || !reflect.DeepEqual(m, &read) || read.Validate() != nil {
			t.Fatalf("came back changed: %v, %v", err, read.Validate())
		}
	})
}

func TestAMapIsAlwaysStoredAsTheSameBytes(t *testing.T) {
	m := hexmap.New([]hexmap.Hex{
		{At: at(1, 1), Terrain: rules.Forest, Settlement: hexmap.Town, Label: "Ash & Elm"},
		{At: at(1, 2), Terrain: rules.Coast, Water: true, Label: "Mere"},
		{At: at(2, 1), Terrain: rules.Hills, Label: "Tor"},
	})
	m.Scale = 1
	m.Roads.Join(at(1, 1), at(2, 1))
	const want = `{"scale":1,"strips":[[1,1,2],[2,1,1]],"ground":"YxEE","roads":"CAAB",` +
		`"labels":{"0101":"Ash \u0026 Elm","0102":"Mere","0201":"Tor"}}`
	for range 20 {
		if got, err := m.MarshalJSON(); err != nil || string(got) != want {
			t.Fatalf("got %s, %v", got, err)
		}
	}
}

func TestValidateNamesWhatIsWrong(t *testing.T) {
	for words, damage := range map[string]func(*hexmap.Map){
		"no hexes":        func(m *hexmap.Map) { m.Hexes = nil },
		"at most 40,000":  func(m *hexmap.Map) { m.Hexes = make([]hexmap.Hex, hexmap.MaxHexes+1) },
		"scale":           func(m *hexmap.Map) { m.Scale = 0 },
		"twice":           func(m *hexmap.Map) { m.Hexes[1] = m.Hexes[0] },
		"too far out":     func(m *hexmap.Map) { m.Hexes[0].At.Col = math.MinInt16 },
		"unknown terrain": func(m *hexmap.Map) { m.Hexes[0].Terrain = 12 },
		"one line":        func(m *hexmap.Map) { m.Hexes[0].Label = "a\nb" },
		"does not join":   func(m *hexmap.Map) { m.Rivers.Lead(at(1, 1), at(2, 1)) },
	} {
		m := randomMap(1, 6)
		damage(m)
		wantRefusal(t, m.Validate(), words)
	}
}

func FuzzAnEditedMap(f *testing.F) {
	data, _ := json.Marshal(randomMap(1, 4))
	f.Add(data)
	f.Add([]byte(`{"scale":1,"strips":[[1,32767,2]],"ground":"AAA=","roads":"/w=="}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var m hexmap.Map
		if json.Unmarshal(data, &m) != nil || m.Validate() != nil {
			return
		}
		way, err := m.Way([]hexmap.Coord{m.Hexes[0].At, m.Hexes[m.Len()-1].At}, rules.Hex, legHours)
		if err == nil && way.Legs.Length() != rules.Distance(len(way.Path)-1)*rules.Unit {
			t.Errorf("%d hexes have legs %v", len(way.Path), way.Legs)
		}
	})
}

func TestAWayTakesTheRoadAndMergesLikeSteps(t *testing.T) {
	var hexes []hexmap.Hex
	for c := range hexmap.BoundsOf(at(1, 1), at(2, 5)).All() {
		hexes = append(hexes, hexmap.Hex{At: c, Terrain: rules.Mountains})
	}
	m := hexmap.New(hexes)
	road := []hexmap.Coord{at(1, 1), at(2, 1), at(2, 2), at(2, 3), at(1, 4)}
	m.Roads.Join(road...)
	got, err := m.Way([]hexmap.Coord{at(1, 1), at(1, 4), at(1, 5)}, rules.Hex, legHours)
	want := hexmap.Way{
		Path: append(road, at(1, 5)),
		Legs: rules.Legs{rules.Hex.NewLeg(4*rules.Unit, rules.Road), rules.Hex.NewLeg(rules.Unit, rules.Mountains)},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestAWayIsRefusedWithItsCause(t *testing.T) {
	m := hexmap.New([]hexmap.Hex{{At: at(1, 1)}, {At: at(1, 2), Water: true}, {At: at(1, 3)}})
	m.Roads.Join(at(1, 1), at(1, 2), at(1, 3))
	for words, through := range map[string][]hexmap.Coord{
		"0105 is not on the map": {at(1, 1), at(1, 5)},
		"0102 is water":          {at(1, 2), at(1, 1)},
		"no way by land":         {at(1, 1), at(1, 3)},
		"goes nowhere":           {at(1, 1), at(1, 1)},
		"a start, an end":        {at(1, 1)},
	} {
		_, err := m.Way(through, rules.Hex, legHours)
		wantRefusal(t, err, words)
	}
}

// cheapest finds the cost of reaching every hex by Bellman-Ford, as a reference for the pathfinder.
func cheapest(m *hexmap.Map, from hexmap.Coord) map[hexmap.Coord]float64 {
	costs := map[hexmap.Coord]float64{from: 0}
	for range m.Hexes {
		for here, cost := range costs {
			for side, next := range here.Neighbours() {
				hex, ok := m.Hex(next)
				if m.Roads[here].Has(side) {
					hex.Terrain = rules.Road
				}
				total := cost + legHours(rules.Hex.NewLeg(rules.Unit, hex.Terrain))
				if old, seen := costs[next]; ok && !hex.Water && (!seen || total < old) {
					costs[next] = total
				}
			}
		}
	}
	return costs
}

func TestNoWayIsCheaper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := randomMap(rapid.Uint64().Draw(t, "seed"), 7)
		from := m.Hexes[slices.IndexFunc(m.Hexes, func(h hexmap.Hex) bool { return !h.Water })].At
		costs := cheapest(m, from)
		for _, to := range m.Hexes {
			way, err := m.Way([]hexmap.Coord{from, to.At}, rules.Hex, legHours)
			var cost float64
			for _, leg := range way.Legs {
				cost += legHours(leg) * leg.Length.Float()
			}
			if want := costs[to.At]; cost != want || (err == nil) != (want > 0) {
				t.Fatalf("%v to %v costs %v (%v), want %v", from, to.At, cost, err, want)
			}
		}
	})
}

func TestAWindingPathIsLegibleAtAnyLength(t *testing.T) {
	const longest = 64 * rules.Unit
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		terrain := rapid.SampledFrom(rules.Values[rules.Terrain]()).Draw(t, "terrain")
		drawn := rules.Distance(rapid.IntRange(1, 1000).Draw(t, "length")) * rules.Unit
		for _, length := range []rules.Distance{1, rules.Unit, drawn, longest, longest + 1, 100_000 * rules.Unit} {
			m, path, step := hexmap.Wind(rules.Legs{rules.Hex.NewLeg(length, terrain)}, seed)
			steps := rules.Distance(len(path) - 1)
			coversLength := steps*step >= length && (steps-1)*step < length
			if steps > 64 || !coversLength || (step == rules.Unit) != (length <= longest) {
				t.Fatalf("%v is %d steps of %v", length.Float(), steps, step.Float())
			}
			if err := m.Validate(); err != nil {
				t.Fatal(err)
			}
			for i, c := range path {
				hex, ok := m.Hex(c)
				joined := i == 0 || c.Steps(path[i-1]) == 1
				if !ok || hex.Water || hex.Terrain != terrain || slices.Index(path, c) != i || !joined {
					t.Fatalf("step %d of %v is %v", i, path, hex)
				}
			}
		}
	})
}

func TestTheLandBesideAPathTellsNothingOfLaterLegs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, steps := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(1, 40).Draw(t, "steps")
		walked := rules.Hex.NewLeg(rules.Distance(steps)*rules.Unit, rules.Forest)
		short, shortPath, _ := hexmap.Wind(rules.Legs{walked, rules.Hex.NewLeg(2*rules.Unit, rules.Desert)}, seed)
		long, longPath, _ := hexmap.Wind(rules.Legs{walked, rules.Hex.NewLeg(20*rules.Unit, rules.Coast)}, seed)
		for _, c := range shortPath[:steps] {
			for _, n := range c.Neighbours() {
				a, _ := short.Hex(n)
				b, _ := long.Hex(n)
				if a != b || !slices.Equal(shortPath, longPath[:len(shortPath)]) {
					t.Fatalf("%v is %v on one route and %v on the other", n, a, b)
				}
			}
		}
	})

}

func BenchmarkLargestMap(b *testing.B) {
	m := randomMap(1, 205)
	data, _ := json.Marshal(m)
	b.Run("decode", func(b *testing.B) {
		for b.Loop() {
			if err := json.Unmarshal(data, new(hexmap.Map)); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(data)), "bytes")
	})
	b.Run("way", func(b *testing.B) {
		for b.Loop() {
			if _, err := m.Way([]hexmap.Coord{at(2, 1), at(201, 199)}, rules.Hex, legHours); err != nil {
				b.Fatal(err)
			}
		}
	})
}
