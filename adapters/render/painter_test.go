package render_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/adapters/render/drawing"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

func at(col, row int16) hexmap.Coord { return hexmap.Coord{Col: col, Row: row} }

func straightPath(from, to hexmap.Coord) []hexmap.Coord {
	path := []hexmap.Coord{from}
	for from != to {
		from = from.Toward(to)
		path = append(path, from)
	}
	return path
}

// randomLand has every terrain, with some places, a road and a river.
func randomLand(seed uint64, cols, rows int16) *hexmap.Map {
	r := rand.New(rand.NewPCG(seed, 0))
	var hexes []hexmap.Hex
	for c := range hexmap.BoundsOf(at(1, 1), at(cols, rows)).All() {
		hex := hexmap.Hex{At: c, Terrain: rules.Terrain(r.IntN(12)), Water: r.IntN(12) == 0}
		if r.IntN(20) == 0 {
			hex.Settlement, hex.Label = hexmap.Settlement(r.IntN(4)), fmt.Sprint("Ford ", r.IntN(99))
		}
		hexes = append(hexes, hex)
	}
	m := hexmap.New(hexes)
	m.Roads.Join(straightPath(at(1, 4), at(cols, 6))...)
	m.Rivers.Join(straightPath(at(3, 1), at(9, rows))...)
	return m
}

// journey is partway across some land, with a mark of every kind.
func journey(land *hexmap.Map) picture.Map {
	path := straightPath(at(2, 2), at(19, 9))
	m := picture.Map{Title: "Highpass", Subtitle: "Day 3", Scale: "1 hex = 6 miles", Land: land}
	m.Walked, m.Ahead = path[:5], path[4:]
	for i, kind := range rules.Values[picture.MarkKind]() {
		m.Marks = append(m.Marks, picture.Mark{Kind: kind, At: path[3*i/2], Label: kind.String()})
	}
	return m
}

func withFog(m picture.Map) picture.Map {
	m.Known = map[hexmap.Coord]bool{at(30, 30): false}
	for _, c := range m.Walked {
		for _, next := range c.Neighbours() {
			m.Known[next] = true
		}
	}
	return m
}

func paintMap(t testing.TB, m picture.Map) []byte {
	t.Helper()
	file, err := render.Painter{}.Map(m)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// paintUncached draws every figure without sprites, and encodes the PNG without a palette.
func paintUncached(t testing.TB, m picture.Map) []byte {
	t.Helper()
	layout := drawing.Map(m)
	dc := gg.NewContext(layout.Width, layout.Height)
	for _, figure := range layout.Figures {
		figure.Paint(dc)
	}
	var file bytes.Buffer
	if err := dc.EncodePNG(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// decodePhoto decodes a PNG, and checks that Telegram would send it without shrinking it.
func decodePhoto(t *testing.T, file []byte) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	size := img.Bounds().Size()
	if len(file) > 10_000_000 || max(size.X, size.Y) > 2560 || min(size.X, size.Y) < 600 {
		t.Errorf("the picture is %v, in %d bytes", size, len(file))
	}
	return img
}

// exploring is a party that has crossed its own trail, and has seen the map's edge.
func exploring(land *hexmap.Map) picture.Map {
	m := picture.Map{Title: "The Marches", Land: land, Numbered: true, Visited: map[hexmap.Coord]bool{at(1, 1): true}}
	m.Walked = []hexmap.Coord{at(1, 2), at(2, 2), at(2, 3), at(3, 3), at(2, 2), at(2, 3), at(2, 4)}
	m.Ahead = straightPath(at(2, 4), at(7, 5))
	m.Marks = []picture.Mark{
		{Kind: picture.Party, At: at(2, 4)}, {Kind: picture.EnteredSite, At: at(2, 4), Label: "Old Mine"},
		{Kind: picture.Site, At: at(4, 3), Label: "Broken Tower"}, {Kind: picture.Rumour, At: at(7, 5)},
	}
	return withFog(m)
}

func TestNothingUnderFogChangesAByte(t *testing.T) {
	for seed := range uint64(7) {
		m := withFog(journey(randomLand(seed, 20, 10)))
		if seed >= 4 {
			m = exploring(m.Land)
		}
		m.Numbered = seed >= 3
		if seed == 6 {
			m.Known[at(60, 40)] = true // too far to show, so the picture is cropped
			m.Land = randomLand(seed, 60, 40)
		}
		if seed == 0 {
			m.Ahead, m.Marks = straightPath(at(6, 4), at(90, 60)), nil
		}
		want := paintMap(t, m)
		for name, other := range map[string]*hexmap.Map{
			"other land": randomLand(seed+9, 70, 50), "no land": hexmap.New(nil),
		} {
			hexes := slices.DeleteFunc(other.Hexes, func(h hexmap.Hex) bool { return m.Known[h.At] })
			changed := m
			changed.Land = hexmap.New(slices.Concat(hexes,
				slices.DeleteFunc(slices.Clone(m.Land.Hexes), func(h hexmap.Hex) bool { return !m.Known[h.At] })))
			changed.Visited = map[hexmap.Coord]bool{}
			changed.Land.Sites = map[hexmap.Coord]hexmap.Site{}
			for _, hex := range changed.Land.Hexes {
				changed.Visited[hex.At] = m.Visited[hex.At] || !m.Known[hex.At]
				changed.Land.Sites[hex.At] = hexmap.Site{Name: "Secret", Town: hex.At.Row%2 == 0}
				for side, next := range hex.At.Neighbours() {
					seen := m.Known[hex.At] && m.Known[next]
					if seen && m.Land.Roads[hex.At].Has(side) || !seen && len(hexes) > 0 {
						changed.Land.Roads.Lead(hex.At, next)
					}
					if seen && m.Land.Rivers[hex.At].Has(side) {
						changed.Land.Rivers.Lead(hex.At, next)
					}
				}
			}
			if !bytes.Equal(paintMap(t, changed), want) {
				t.Errorf("seed %d: %s under the fog changes the picture", seed, name)
			}
		}
	}
}

func TestAllThatIsKnownShows(t *testing.T) {
	base := func() picture.Map { return withFog(journey(randomLand(1, 20, 10))) }
	before := paintMap(t, base())
	for name, change := range map[string]func(*picture.Map){
		"terrain":         func(m *picture.Map) { m.Land.Hexes[11].Water = !m.Land.Hexes[11].Water },
		"a label":         func(m *picture.Map) { m.Land.Hexes[2].Label = "Elm" },
		"a road":          func(m *picture.Map) { m.Land.Roads.Join(at(1, 2), at(1, 3)) },
		"a mark over fog": func(m *picture.Map) { m.Marks[picture.Stop].At = at(15, 3) },
		"a visit":         func(m *picture.Map) { m.Visited = map[hexmap.Coord]bool{at(1, 2): true} },
		"numbers":         func(m *picture.Map) { m.Numbered = true },
		"the map's edge":  func(m *picture.Map) { m.Known[at(3, 0)] = true },
		"the way ahead":   func(m *picture.Map) { m.Ahead = slices.Delete(m.Ahead, 5, 6) },
	} {
		m := base()
		change(&m)
		if bytes.Equal(paintMap(t, m), before) {
			t.Errorf("%s does not show", name)
		}
	}
}

func TestSpritesAndPaletteGiveThePlainPictureInHalfTheBytes(t *testing.T) {
	m := journey(randomLand(1, 20, 10))
	for name, m := range map[string]picture.Map{"clear": m, "fog": withFog(m), "exploring": exploring(m.Land)} {
		quickFile, plainFile := paintMap(t, m), paintUncached(t, m)
		quick, plain := decodePhoto(t, quickFile), decodePhoto(t, plainFile)
		if quick.Bounds() != plain.Bounds() || 2*len(quickFile) > len(plainFile) {
			t.Fatalf("%s: %v in %d bytes, against %v in %d", name, quick.Bounds(), len(quickFile), plain.Bounds(),
				len(plainFile))
		}
		total, wrong, size := 0, 0, quick.Bounds().Size()
		for i := range size.X * size.Y {
			r, g, b, _ := quick.At(i%size.X, i/size.X).RGBA()
			pr, pg, pb, _ := plain.At(i%size.X, i/size.X).RGBA()
			gap := int(max(max(r, pr)-min(r, pr), max(g, pg)-min(g, pg), max(b, pb)-min(b, pb)) >> 8)
			total += gap
			if gap > 40 {
				wrong++
			}
		}
		if total > 2*size.X*size.Y || wrong > 100 {
			t.Errorf("%s: pixels differ by %.2f of 255 on average, and %d by over 40",
				name, float64(total)/float64(size.X*size.Y), wrong)
		}
	}
}

func TestAnyMapMakesAPhoto(t *testing.T) {
	largest := randomLand(1, 200, 200)
	corners := []hexmap.Coord{at(-9999, -9999), at(9999, 9999)}
	for name, m := range map[string]picture.Map{
		"nothing":           {},
		"only fog":          {Known: map[hexmap.Coord]bool{}},
		"largest":           {Land: largest},
		"cropped":           journey(largest),
		"a long way":        {Land: largest, Walked: straightPath(at(1, 1), at(200, 200)), Marks: journey(largest).Marks},
		"one column":        {Land: randomLand(1, 1, 5000)},
		"far apart":         {Land: hexmap.New([]hexmap.Hex{{At: corners[0]}, {At: corners[1]}})},
		"far and fog":       {Known: map[hexmap.Coord]bool{}, Ahead: corners},
		"far and numbered":  {Known: map[hexmap.Coord]bool{corners[0]: true, corners[1]: true}, Numbered: true},
		"a numbered corner": {Known: map[hexmap.Coord]bool{corners[0]: true}, Numbered: true},
		"exploring no land": exploring(nil),
		"long words": {
			Title: strings.Repeat("Đường 山 ", 99),
			Marks: []picture.Mark{{Label: strings.Repeat("é", 500)}, {Label: "山"}},
		},
	} {
		t.Run(name, func(t *testing.T) { decodePhoto(t, paintMap(t, m)) })
	}
}

func TestAPictureShowsNothingOfTheOneBefore(t *testing.T) {
	players := exploring(randomLand(1, 20, 10))
	want := paintMap(t, players)
	paintMap(t, picture.Map{Land: randomLand(2, 30, 40)})
	if !bytes.Equal(paintMap(t, players), want) {
		t.Error("painting a GM's map changed the next picture")
	}
}

func TestAPainterMayBeShared(t *testing.T) {
	m := withFog(journey(randomLand(1, 20, 10)))
	var files [3][]byte
	var painting sync.WaitGroup
	for i := range files {
		painting.Go(func() { files[i], _ = render.Painter{}.Map(m) })
	}
	painting.Wait()
	if len(files[0]) == 0 || !bytes.Equal(files[0], files[1]) || !bytes.Equal(files[0], files[2]) {
		t.Error("the same map was painted in different ways")
	}
}

func TestEachForecastHasItsOwnPhoto(t *testing.T) {
	seen := map[string]bool{}
	for _, paces := range [][]picture.PaceOutlook{
		nil,
		{{Name: "Slow"}},
		{{Name: "Slow", Arrived: []float64{1}}},
		{{Name: "Slow", Arrived: []float64{1}, Median: 1, Death: .001}},
		{{Name: "Slow", Arrived: make([]float64, 1000)}, {Name: "Fast", Arrived: []float64{0, .5, .9}}},
	} {
		file, err := render.Painter{}.Forecast(picture.Forecast{Title: "Highpass", Paces: paces})
		if err != nil || seen[string(file)] {
			t.Fatalf("%v: %v, or a picture seen before", paces, err)
		}
		seen[string(file)] = true
		decodePhoto(t, file)
	}
}

func BenchmarkMap(b *testing.B) {
	m := journey(randomLand(1, 20, 10))
	for _, side := range []struct {
		name  string
		paint func(testing.TB, picture.Map) []byte
		m     picture.Map
	}{
		{"painter", paintMap, m}, {"plain", paintUncached, m},
		{"fog/painter", paintMap, withFog(m)}, {"fog/plain", paintUncached, withFog(m)},
		{"exploring/painter", paintMap, exploring(m.Land)}, {"exploring/plain", paintUncached, exploring(m.Land)},
	} {
		b.Run(side.name, func(b *testing.B) {
			var file []byte
			for b.Loop() {
				file = side.paint(b, side.m)
			}
			b.ReportMetric(float64(len(file)), "bytes")
		})
	}
}
