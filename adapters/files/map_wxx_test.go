package files_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

const wxxTemplate = `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" lastViewLevel="WORLD" hexOrientation="COLUMNS" mapProjection="FLAT">
<gridandnumbering numberFirstCol="1" numberFirstRow="1" numberOrder="COL_ROW" />
<terrainmap>Blank	9	Flat Farmland	0	Classic/Hills Grassy	1</terrainmap>
<maplayer name="Plans" isVisible="false"/><maplayer name="GM notes" isVisible="true"/>
<maplayer name="Paint" isVisible="true"/><maplayer name="Terrain Land" isVisible="true"/>
<maplayer name="Below All" isVisible="true"/>
<tiles viewLevel="WORLD" tilesWide="%d" tilesHigh="%d">
%s</tiles>
%s
<informations><information title="Intro"><![CDATA[<h1>A <label>lich</label></h1>]]></information></informations>
</map>`

const farmland = "0\t1\t0\t0\t0\tZ\n"

// wxxMap is the XML of a map of farmland whose numbers begin at 0101, with some elements after its tiles.
func wxxMap(width, height int, elements ...string) string {
	tiles := strings.Repeat("<tilerow>\n"+strings.Repeat(farmland, height)+"</tilerow>\n", width)
	return fmt.Sprintf(wxxTemplate, width, height, tiles, strings.Join(elements, "\n"))
}

// changed makes the first of each pair of texts into the second, once.
func changed(source string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		source = strings.Replace(source, pairs[i], pairs[i+1], 1)
	}
	return source
}

func wxxFeature(kind string, x, y int, label string) string {
	return fmt.Sprintf(`<feature type=%q mapLayer="Features" isGMOnly="false">`+
		`<location viewLevel="WORLD" x="%d" y="%d"/><label isGMOnly='false' mapLayer='Labels'>`+
		`<location viewLevel="WORLD" x="0" y="0"/>%s</label></feature>`, kind, x, y, label)
}

func wxxLabel(x, y int, text string) string {
	return fmt.Sprintf(`<label mapLayer="Labels" isGMOnly="false"><location viewLevel="WORLD" x="%d" y="%d"/>%s</label>`,
		x, y, text)
}

func wxxLine(tags string, points ...int) string {
	line := fmt.Sprintf(`<shape type="Path" tags=%q mapLayer="Lines" isGMOnly="false" currentShapeViewLevel="WORLD">`, tags)
	for i := 0; i < len(points); i += 2 {
		line += fmt.Sprintf(`<p x="%d" y="%d"/>`, points[i], points[i+1])
	}
	return line + "</shape>"
}

func wxxExtraTerrain(layer, name, corner string) string {
	return fmt.Sprintf(`<extraTerrain><mapLayer name=%q><terrainAndLocation name=%q gmOnly="false" location=%q/>`+
		`</mapLayer></extraTerrain>`, layer, name, corner)
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // A buffer cannot fail.
	_ = w.Close()
	return packed.String()
}

func inUTF16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func hexAt(column, row int16) hexmap.Coord { return hexmap.Coord{Col: column, Row: row} }

var valeWXX = changed(wxxMap(3, 2,
	wxxFeature("Classic/Military Castle", 150, 150, ""), wxxFeature("Settlement City", 160, 120, "Ærø &amp;\nYs"),
	wxxFeature("Settlement Village", 375, 600, "Mill"), wxxFeature("Settlement City Ruins", 600, 150, ""),
	wxxLabel(620, 480, "The Downs"), wxxLine("road", 150, 150, 375, 300, 375, 600), wxxLine("river", 600, 450, 600, -150),
	wxxExtraTerrain("Paint", "Classic/Flat Swamp", "225.0,150.0"), wxxExtraTerrain("Below All", "Water Sea", "450,0"),
), farmland+farmland, "1\t1\t0\t0\t5\t1\t2\t3\t4\t5\t6\t0.1,0.2,0.3,1.0\n9\t1\t0\t0\t0\tZ\n")

func TestWXXReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := hexmap.New([]hexmap.Hex{
		{At: hexAt(1, 1), Terrain: rules.Hills, Settlement: hexmap.Town, Label: "Ærø & Ys"},
		{At: hexAt(2, 1), Terrain: rules.Swamp},
		{At: hexAt(2, 2), Terrain: rules.Plains, Settlement: hexmap.Village, Label: "Mill"},
		{At: hexAt(3, 1), Terrain: rules.Plains, Settlement: hexmap.Landmark},
		{At: hexAt(3, 2), Terrain: rules.Plains, Label: "The Downs"},
	})
	want.Roads.Join(hexAt(1, 1), hexAt(2, 1), hexAt(2, 2))
	want.Rivers.Join(hexAt(3, 2), hexAt(3, 1))
	want.Rivers.Lead(hexAt(3, 1), hexAt(3, 0))
	for name, source := range map[string]string{
		"as Worldographer saves it": gzipped(inUTF16(valeWXX, unicode.BigEndian)),
		"little-endian":             gzipped(inUTF16(valeWXX, unicode.LittleEndian)),
		"UTF-8 and CRLF":            gzipped(strings.ReplaceAll(valeWXX, "\n", "\r\n")),
		"unpacked":                  inUTF16(valeWXX, unicode.BigEndian),
		"no declaration":            changed(valeWXX, "<?xml version='1.1' encoding='utf-16'?>", ""),
	} {
		got, notes := mustReadMap(t, source)
		if !cmp.Equal(want, got) || notes != "Left out, as blank: 1 hex." {
			t.Errorf("%s: %s\nnotes: %s", name, cmp.Diff(want, got), notes)
		}
	}
}

func TestWXXHexesKeepTheirNeighbours(t *testing.T) {
	for _, grid := range []struct{ orientation, column, row, note string }{
		{"COLUMNS", "1", "0", ""},
		{"COLUMNS", "0", "0", ""},
		{"COLUMNS", "-3", "7", ""},
		{"ROWS", "0", "0", "your 0305 is 0503"},
		{"ROWS", "0", "1", "your north is west"},
	} {
		middles, labels := map[string][2]int{}, []string{}
		for i := range 16 {
			x, y := 150+225*(i/4), 150+300*(i%4)+150*(i/4%2)
			if grid.orientation == "ROWS" {
				x, y = y, x
			}
			middles[fmt.Sprint(i)], labels = [2]int{x, y}, append(labels, wxxLabel(x, y, fmt.Sprint(i)))
		}
		m, notes := mustReadMap(t, changed(wxxMap(4, 4, labels...), "COLUMNS", grid.orientation,
			`Col="1"`, `Col="`+grid.column+`"`, `Row="1"`, `Row="`+grid.row+`"`))
		if !strings.Contains(notes, grid.note) || grid.note == "" && notes != "" || m.Len() != 16 {
			t.Errorf("%v gives %d hexes and notes %q", grid, m.Len(), notes)
		}
		for _, a := range m.Hexes {
			for _, b := range m.Hexes {
				p, q := middles[a.Label], middles[b.Label]
				if touch := math.Hypot(float64(p[0]-q[0]), float64(p[1]-q[1])) <= 300; touch != (a.At.Steps(b.At) <= 1) {
					t.Errorf("%v: %v and %v became %s and %s", grid, p, q, a.At, b.At)
				}
			}
		}
	}
}

func TestWXXTerrains(t *testing.T) {
	for name, want := range map[string]string{
		"Flat Grazing Land": "plains", "Classic/Flat Forest Jungle Heavy": "jungle", "Hills Forest Jungle": "hills",
		"Flat Forest Wetlands": "swamp", "Mountains Glacier": "mountains", "Flat Snowfields": "snow",
		"Flat Desert Coastal": "desert", "Underdark Forest Fungal": "underground", "Water Kelp": "water",
		"Forest Set/Flat Beach": "coast", "Other Badlands": "desert?", "Flat Moor": "plains?", "Crystal": "plains?",
	} {
		m, notes := mustReadMap(t, changed(wxxMap(1, 1), "Flat Farmland", name))
		got := m.Hexes[0].Terrain.String()
		if m.Hexes[0].Water {
			got = "water"
		}
		if notes == "Terrains that I had to guess: “"+name+"” as "+got+"." {
			got += "?"
		}
		if got != want {
			t.Errorf("%s is %s with notes %q, want %s", name, got, notes, want)
		}
	}
}

func TestWXXKeepsWhatIsTheGMsOffTheMap(t *testing.T) {
	lair, label := wxxFeature("Settlement Town", 150, 150, "Lair"), wxxLabel(150, 150, "Lair")
	road, swamp := wxxLine("road", 150, 150, 150, 450), wxxExtraTerrain("Paint", "Flat Swamp", "0,0")
	bare, _ := mustReadMap(t, wxxMap(1, 2))
	for source, want := range map[string]string{
		wxxMap(1, 2, changed(lair, `"false"`, `"true"`)):                   "GM only: what is marked in 0101",
		wxxMap(1, 2, changed(label, `"false"`, `"true"`)):                  "GM only: what is marked in 0101",
		wxxMap(1, 2, changed(swamp, `"false"`, `"true"`)):                  "GM only: what is marked in 0101",
		wxxMap(1, 2, changed(road, `"false"`, `"true"`)):                   "GM only: road",
		changed(wxxMap(1, 2, lair, label), farmland, "0\t1\t0\t1\t0\tZ\n"): "GM only: what is marked in 0101",
		wxxMap(1, 2, changed(lair, "Features", "Plans")):                   "the GM's: Plans",
		wxxMap(1, 2, changed(label, "Labels", "GM notes")):                 "the GM's: GM notes",
		wxxMap(1, 2, changed(road, "Lines", "Plans")):                      "the GM's: Plans",
		wxxMap(1, 2, changed(swamp, "Paint", "Plans")):                     "the GM's: Plans",
		wxxMap(1, 2, `<note title="Lair" x="150" y="150"/>`):               "notes are left out",
	} {
		if got, notes := mustReadMap(t, source); !cmp.Equal(got, bare) || !strings.Contains(notes, want) {
			t.Errorf("%s\ngives %+v and notes %q, want %q", source, got, notes, want)
		}
	}
	for _, town := range []string{changed(lair, "'false'", "'true'"), changed(lair, "'Labels'", "'Plans'")} {
		if m, _ := mustReadMap(t, wxxMap(1, 2, town)); m.Hexes[0].Label != "" || m.Hexes[0].Settlement != hexmap.Town {
			t.Errorf("a town with a secret name gives %+v", m.Hexes[0])
		}
	}
}

func TestWXXLinesCrossNoMoreHexesThanTheyMust(t *testing.T) {
	for column := range 8 {
		for row := range 8 {
			m, _ := mustReadMap(t, wxxMap(9, 9, wxxLine("trail", 150, 450, 150+225*column, 450+300*row+150*(column%2))))
			end := hexAt(int16(column+1), int16(row+2))
			if steps := hexAt(1, 2).Steps(end); steps > 0 && (len(m.Roads) != steps+1 || m.Roads[end] == 0) {
				t.Errorf("a trail to %s crosses %v", end, m.Roads)
			}
		}
	}
	lifted := changed(wxxLine("river", 150, 150, 150, 450, 600, 150, 600, 450), `<p x="600"`, `<p type="m" x="600"`)
	if m, _ := mustReadMap(t, wxxMap(3, 2, lifted)); len(m.Rivers) != 4 {
		t.Errorf("a river in two parts crosses %v", m.Rivers)
	}
	alongSides := wxxLine("river", 225, 300, 300, 450, 450, 450, 525, 600, 675, 600)
	if m, _ := mustReadMap(t, wxxMap(4, 3, alongSides)); len(m.Rivers) < 3 || m.Validate() != nil {
		t.Errorf("a river along the sides of hexes crosses %v", m.Rivers)
	}
}

func TestWXXNotesNameWhatIsLeftOutOrGuessed(t *testing.T) {
	kingdom := `<tiles viewLevel="KINGDOM" tilesWide="1" tilesHigh="1"><tilerow>` + farmland + `</tilerow></tiles>`
	for source, want := range map[string]string{
		wxxMap(1, 1, wxxLabel(900, 900, "Title")):                           "no painted hex: Title",
		wxxMap(1, 1, wxxLine("road", 900, 900, 1200, 900)):                  "no painted hex: road",
		wxxMap(1, 1, wxxLabel(150, 150, "A"), wxxLabel(150, 160, "B")):      "has another: B",
		wxxMap(1, 1, wxxLabel(150, 150, strings.Repeat("é", 65))):           "cut short: 0101",
		wxxMap(1, 1, wxxFeature("Classic/Circle", 150, 150, "")):            "have no label: Circle",
		wxxMap(1, 1, wxxLine("border", 0, 0, 9, 9), wxxLine("", 0, 0)):      "river: border, an untagged shape",
		wxxMap(1, 1, changed(wxxLabel(150, 150, "A"), "WORLD", "PROVINCE")): "another level of the map: A",
		changed(wxxMap(1, 1, kingdom), `Level="WORLD"`, `Level="KINGDOM"`):  "I read “KINGDOM”",
		changed(wxxMap(1, 1), "FLAT", "ICOSAHEDRAL"):                        "globe",
		changed(wxxMap(1, 1), "COL_ROW", "ROW_COL"):                         "your 0305 is 0503",
		changed(wxxMap(1, 1), farmland, "0\t1\t1\t0\t0\tZ\n"):               "icy plains: 0101",
	} {
		if _, notes := mustReadMap(t, source); !strings.Contains(notes, want) || strings.Contains(notes, "\n") {
			t.Errorf("got notes %q, want %q", notes, want)
		}
	}
}

func TestWXXRefusalsGiveTheCause(t *testing.T) {
	if m, _ := mustReadMap(t, wxxMap(200, 200)); m.Len() != hexmap.MaxHexes {
		t.Errorf("the largest map has %d hexes", m.Len())
	}
	small := wxxMap(1, 1)
	for source, want := range map[string]string{
		wxxMap(201, 200):                               "40,000 hexes, and that one is 201 by 200",
		gzipped(small)[:100]:                           "cut short",
		gzipped("Hex,Terrain"):                         "not a Worldographer map",
		`<map version="1.0"></map>`:                    "not a Worldographer map",
		small[:len(small)-6]:                           "damaged at line 15",
		changed(small, "WORLD", "BATTLEMAT"):           "battlemat map",
		changed(small, "COLUMNS", "SQUARE"):            "grid is “SQUARE”",
		changed(small, farmland, "9\t1\t0\t0\t0\tZ\n"): "is blank",
		changed(small, farmland, "7\t1\t0\t0\t0\tZ\n"): "do not fit",
		changed(small, farmland, farmland+farmland):    "do not fit",
		changed(small, `Wide="1"`, `Wide="2"`):         "do not fit",
		changed(small, `Col="1"`, `Col="10000"`):       "too far out",
		wxxMap(1, 1, wxxLine("road", 0, 0, 1e9, 0)):    "far off the map",
		wxxMap(1, 1, `<label isGMOnly="yes"/>`):        "damaged at line 13",
	} {
		if _, _, err := files.ReadMap([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, _, err := files.ReadKey([]byte(gzipped(small))); err == nil || !strings.Contains(err.Error(), "/gm map") {
		t.Errorf("as a key it gives %v", err)
	}
}

func TestWXXThatUnpacksToTooMuchIsRefusedInLittleMemory(t *testing.T) {
	// Gzip files that are joined unpack as one.
	bomb := func(start, unit string, megabytes int) []byte {
		return []byte(gzipped("<map >"+start) + strings.Repeat(gzipped(strings.Repeat(unit, 1<<20/len(unit))), megabytes))
	}
	for name, data := range map[string][]byte{
		"spaces": bomb("", " ", 4000), "text": bomb("", "a", 30), "attributes": bomb("<a ", `a="" `, 30),
		"nesting": bomb("", "<a>", 30), "nesting in a label": bomb("<label>", "<a>", 30),
		"points": bomb("<shape>", "<p/>", 30),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := files.ReadMap(data)
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || used > 200 ||
			!strings.Contains(err.Error(), "32 MB") && !strings.Contains(err.Error(), "too large") {
			t.Errorf("%s gives %v, after allocating %d MB", name, err, used)
		}
	}
}

func BenchmarkReadWXX(b *testing.B) {
	var elements []string
	for i := range 2000 {
		x, y := 150+450*(i%100), 150+3000*(i/100)
		elements = append(elements, wxxFeature("Settlement Town", x, y, "Ys"), wxxLine("road", x, y, x, y+2700))
	}
	data := []byte(gzipped(inUTF16(wxxMap(200, 200, elements...), unicode.BigEndian)))
	for b.Loop() {
		if _, _, err := files.ReadMap(data); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzReadWXX(f *testing.F) {
	f.Add([]byte(valeWXX))
	f.Add([]byte(changed(valeWXX, "COLUMNS", "ROWS", `Row="1"`, `Row="-9998"`)))
	f.Add([]byte(gzipped(inUTF16(valeWXX, unicode.BigEndian))))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, notes, err := files.ReadMap(data)
		if err != nil {
			return
		}
		if err := m.Validate(); err != nil || len(strings.Join(notes, "")) > 8000 {
			t.Errorf("read a map with %v and notes %q", err, notes)
		}
	})
}
