package files_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

const valleyMap = `# The valley
0001-0301 trail "Old Way" left 50%
0101 light-green grass large-town "Oakford" 30
0102 ocean
0201 light-grey fir-mountain cliff2 keep
0202 dark-green forest thorp
0301 soil marsh
0201-0202 river
road path attributes stroke="black"
include https://example.org/icons.txt
`

func mustReadMap(t *testing.T, source string) (*hexmap.Map, string) {
	t.Helper()
	m, notes, err := files.ReadMap([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return m, strings.Join(notes, "\n")
}

func TestMapHexLines(t *testing.T) {
	for line, want := range map[string]hexmap.Hex{
		`light-grey mountain`:            {Terrain: rules.Mountains},
		`forest hill`:                    {Terrain: rules.Hills},
		`trees marsh`:                    {Terrain: rules.Swamp},
		`dark-grey swamp2 chaos`:         {Terrain: rules.Swamp, Settlement: hexmap.Landmark},
		`water island`:                   {Terrain: rules.Coast},
		`green lake`:                     {Terrain: rules.Coast, Water: true},
		"hill\x1a":                       {Terrain: rules.Hills},
		`white`:                          {Terrain: rules.Snow},
		`city keep “Ys  the Fair” 20`:    {Terrain: rules.Plains, Settlement: hexmap.Town, Label: "Ys the Fair"},
		`name="Well #2" desert village`:  {Terrain: rules.Desert, Settlement: hexmap.Village, Label: "Well #2"},
		`jungle # was "mountain"`:        {Terrain: rules.Jungle},
		"tundra \"Page|a\x07b\u202e\"":   {Terrain: rules.Arctic, Label: "ab"},
		`hill "[[Lich Lair|Old Cairn]]"`: {Terrain: rules.Hills, Label: "Old Cairn"},
		`clear dead_forest`:              {Terrain: rules.Forest},
		`shallow_sea`:                    {Terrain: rules.Coast, Water: true},
		`snow_field capital_village`:     {Terrain: rules.Snow, Settlement: hexmap.Village},
		`green_hill_caves`:               {Terrain: rules.Hills, Settlement: hexmap.Landmark},
		`marsh sea-cave`:                 {Terrain: rules.Swamp, Settlement: hexmap.Landmark},
		`desert "Cold Mountain Keep"`:    {Terrain: rules.Desert, Label: "Cold Mountain Keep"},
	} {
		want.At = hexmap.Coord{Col: 3, Row: 4}
		if m, _ := mustReadMap(t, "0304 "+line); m.Hexes[0] != want {
			t.Errorf("%s is %+v, want %+v", line, m.Hexes[0], want)
		}
	}
}

func TestMapNameNeverDecidesTheTerrain(t *testing.T) {
	for _, source := range []string{
		"0101 marsh\n0304 forest Hill of Bones\n0102 marsh",
		"0101 marsh\n0304 forest (Lost Mountain Keep)\n0102 marsh",
		"0304\tforest\tHill of Bones",
		"Hex,Name,Terrain\n0304,Hill of Bones,forest",
		"Hex,Terrain\n0304,Forest (Hill of Bones)",
		"Hex,Terrain\n0304,Forest - Old City Hill",
		"## 0304 Hill of Bones\nTerrain: forest, at Black Mountain",
	} {
		m, _ := mustReadMap(t, source)
		if hex, _ := m.Hex(hex0304); hex.Terrain != rules.Forest || hex.Settlement != hexmap.Wild {
			t.Errorf("%q gives %+v", source, hex)
		}
	}
}

func TestMapPathsFillTheGapsBetweenWaypoints(t *testing.T) {
	m, notes := mustReadMap(t, valleyMap)
	roads := hexmap.Network{}
	roads.Join(hexmap.Coord{Row: 1}, hexmap.Coord{Col: 1, Row: 1},
		hexmap.Coord{Col: 2, Row: 1}, hexmap.Coord{Col: 3, Row: 1})
	delete(roads, hexmap.Coord{Row: 1})
	if m.Len() != 5 || !reflect.DeepEqual(m.Roads, roads) || len(m.Rivers) != 2 || notes != "" {
		t.Errorf("got %+v and notes %q, want roads %v", m, notes, roads)
	}
}

func TestMapReadsTheSameHoweverItIsSaved(t *testing.T) {
	want, _ := mustReadMap(t, valleyMap)
	for name, source := range map[string]string{
		"CRLF and a mark": "\ufeff" + strings.ReplaceAll(valleyMap, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(valleyMap, "\n", "\r"),
		"tabs":            strings.ReplaceAll(valleyMap, " ", "\t"),
		"no-break spaces": strings.ReplaceAll(valleyMap, " ", "\u00a0"),
		"fenced":          "```text-mapper\n" + valleyMap + "```",
		"capitals":        strings.Replace(strings.ToUpper(valleyMap), "OAKFORD", "Oakford", 1),
		"other numbers":   strings.NewReplacer("0102", "010200", "0001-0301", "00.01–03.01.00").Replace(valleyMap),
	} {
		if got, notes := mustReadMap(t, source); !reflect.DeepEqual(got, want) || notes != "" {
			t.Errorf("%s: got %+v and notes %q", name, got, notes)
		}
	}
}

func TestMapWithItsOwnLayoutKeepsItsNeighbours(t *testing.T) {
	for source, want := range map[string]string{
		"0101 forest\n0202 forest\noption swap-even-odd":                    "0305 is 0405",
		"0201 forest\n0102 forest\noption horizontal":                       "0305 is 0503",
		"0101 forest\n0202 forest\noption horizontal\noption swap-even-odd": "0305 is 0603",
	} {
		m, notes := mustReadMap(t, source)
		if m.Hexes[0].At.Steps(m.Hexes[1].At) != 1 || !strings.Contains(notes, want) {
			t.Errorf("%q gives %v and notes %q", source, m.Hexes, notes)
		}
	}
}

func TestMapNotesNameWhatIsLeftOutOrGuessed(t *testing.T) {
	for line, want := range map[string]string{
		"101 forest":             "line 2 (“101 forest”)",
		"010201 cave":            "not on the ground level: line 2",
		"0101-0102 border":       "neither roads nor rivers: border",
		"0601-0801 road":         "cross no hex of the map: line 2",
		"0102 crystal":           "left out: crystal.\nTaken as plains, having no terrain that I know: 0102",
		"0102 fir Hill of Bones": "needs quotation marks: Hill of Bones",
		"0101 hill":              "the last line counts: 0101",
		"0102 rock":              "colour alone: 0102",
		`0102 sea "` + strings.Repeat("é", 65) + `"`: "cut short: 0102",
		strings.Repeat("what\n", 1000):               "and 994 more",
	} {
		if _, notes := mustReadMap(t, "0101 forest\n"+line); !strings.Contains(notes, want) || len(notes) > 300 {
			t.Errorf("%.20q has notes %q, want %q", line, notes, want)
		}
	}
}

func TestMapRefusalsGiveTheCauseAndTheLine(t *testing.T) {
	var large strings.Builder
	for i := range hexmap.MaxHexes {
		fmt.Fprintf(&large, "%d.%d forest\n", i/200, i%200)
	}
	if m, _ := mustReadMap(t, large.String()); m.Len() != hexmap.MaxHexes {
		t.Errorf("the largest map has %d hexes", m.Len())
	}
	for source, want := range map[string]string{
		"":                              "no hexes",
		"\x89PNG\r\n\x1a\n\x00\x00":     "a PNG picture, which I cannot read here. A map is a Worldographer",
		"\nd6,Wolves":                   "could not read line 2",
		"0101 forest \"Caf\xe9\"":       "UTF-8",
		"0101 hill\n0101-02x3 road":     "Line 2 has “02x3”",
		large.String() + "300.300 hill": "40,000 hexes, and line 40001",
		"0101 hill\n" + strings.Repeat("0.0-9999.9999 road\n", 200): "over a million hexes",
	} {
		if _, _, err := files.ReadMap([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v, want %q", source, err, want)
		}
	}
}

func FuzzReadMap(f *testing.F) {
	f.Add([]byte(valleyMap))
	f.Add([]byte("option swap-even-odd\n-01-02 name=“x” sea\n9998.04--0102-010101 river"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, notes, err := files.ReadMap(data)
		if err != nil {
			return
		}
		if err := m.Validate(); err != nil || len(strings.Join(notes, "")) > 4000 {
			t.Errorf("read a map with %v and notes %q", err, notes)
		}
	})
}
