package files_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

type sites = map[hexmap.Coord]hexmap.Site

var hex0304, hex0310 = hexmap.Coord{Col: 3, Row: 4}, hexmap.Coord{Col: 3, Row: 10}

func mustReadKey(t *testing.T, source string) (sites, string) {
	t.Helper()
	key, notes, err := files.ReadKey([]byte(source))
	if err != nil {
		t.Errorf("%.200q: %v", source, err)
	}
	return key, strings.Join(notes, "\n")
}

// Each of these has a mill in the forest of 0304, and a barrow in the hills of 0310.
var keyForms = map[string]string{
	"CSV": "Hex,Terrain,Name,Notes\n0304,Forest,Old Mill,\"Rats, and worse.\"\n0310,Hills,Barrow,A wight.\n",
	"title, gaps and semicolons": "Hex key; by hex\n;;;\nNOTES;Hex #;Biome;Site\n\n" +
		"Rats, and worse.;304;FOREST;Old Mill\n;;;\nA wight.;310;hill;Barrow\n",
	"pasted": "Location\tType\tTitle\tGM notes\nHex 0304\twoods\tOld Mill\t\"Rats,\n\nand worse.\n\"\t\n" +
		"03.10\tgreen-hills\tBarrow\tA wight.",
	"column and row": "Row,Col,Name,Terrain,Text\n4,3,Old Mill,forest,\"Rats, and worse.\"\n10,3,Barrow,hills,A wight.",
	"bare commas":    "Hex,Terrain,Name,Text\n3,4,forest,Old Mill,\"Rats, and worse.\"\n3,10,hills,Barrow,A wight.",
	"bare comma in the text": "Hex,Terrain,Name,Text\n0304,forest,Old Mill,Rats, and worse.\n" +
		"0310,hills,Barrow,A wight.",
	"fenced": "```\nHex\tTerrain\tName\tText\n0304\tforest\tOld Mill\tRats, and worse.\n" +
		"0310\thills\tBarrow\tA wight.\n```",
	"floats": "hex|terrain|name|text\n304.0|forest|Old Mill|Rats, and worse.\n310.0|hills|Barrow|A wight.",
	"Markdown table": "---\ntags: key\n---\n# The Vale\n\n| **Hex** | Terrain | Name | Description |\n|:-|--|--|-:|\n" +
		"| [[0304]] | Forest | **Old Mill** | *Rats*,<br>and [worse](x.md). |\n\n## South\n\n" +
		"Terrain | Hex | Name\n--|--|--\nHills | (3, 10) | Barrow | A wight.\n",
	"headings": "# The Vale\n## North\n### Hex 0304 - Old Mill\n- **Terrain:** forest\n\nRats,\n\n> and `worse`.\n" +
		"## South\n<a name=b></a>\n### 03.10: Barrow (hills)\nA [[Undead|wight]].\n<!---->",
	"hex after name": "Old Mill (0304)\n---\nterrain:: forest\nRats, and worse.\n\n## Barrow – Hex 3,10\n" +
		"**Terrain**: hills | A wight.",
	"bold lines": "**0304 Old Mill** (forest) Rats,\nand worse.\n**0310** - Hills - **Barrow**: A wight.",
	"list":       "- 0304: Old Mill (forest). Rats,\n  - and worse.\n* **310** Barrow [hills] — A wight.",
	"numbered":   "0304. Old Mill (forest): Rats, and worse.\n0310. Barrow (hills): A wight.",
	"lines":      "0304 Old Mill (forest): Rats,\nand worse.\n0310 Barrow (hills): A wight.",
	"mixed":      "# 0304 Old Mill (forest)\nRats, and worse.\n# Lesser hexes\n- 0310 Barrow (hills): A wight.",
}

func TestKeyReadsTheSameInEveryForm(t *testing.T) {
	want := hexmap.New([]hexmap.Hex{
		{At: hex0304, Terrain: rules.Forest, Label: "Old Mill"}, {At: hex0310, Terrain: rules.Hills, Label: "Barrow"},
	})
	want.Sites = sites{
		hex0304: {Name: "Old Mill", Text: "Rats, and worse."}, hex0310: {Name: "Barrow", Text: "A wight."},
	}
	check := func(name, source, wantNotes string) {
		if key, notes := mustReadKey(t, source); !cmp.Equal(key, want.Sites) || notes != wantNotes {
			t.Errorf("%s as a key: got %+v and notes %q", name, key, notes)
		}
		if land, notes := mustReadMap(t, source); !cmp.Equal(land, want) || notes != wantNotes {
			t.Errorf("%s as a map: got %+v and notes %q", name, land, notes)
		}
	}
	for name, source := range keyForms {
		check(name, source, "")
		check(name+" from Windows", "\ufeff"+strings.ReplaceAll(source, "\n", "\r\n"), "")
	}
	check("no header", "0304\tOld Mill\tforest\tRats, and worse.\n0310\tBarrow\thills\tA wight.",
		"There is no header, so I took the columns as: hex, name, terrain, text.")
	check("decimals", "Hex;Terrain;Name;Text\n3.04;forest;Old Mill;Rats, and worse.\n3.1;hills;Barrow;A wight.",
		"Taken to have lost a last zero in a spreadsheet: 3.1 is 0310.")
}

func TestKeyTitlesShowOnlyTheName(t *testing.T) {
	const unnamed = "Site at 0304"
	for source, want := range map[string]hexmap.Site{
		"## 0304 town Oakford":                       {Name: "Oakford", Town: true},
		"## 0304 Oakford town":                       {Name: "Oakford", Town: true},
		"## 0304 Oakford (Town)":                     {Name: "Oakford", Town: true},
		"## 0304 Volcano\nTerrain: jungle":           {Name: "Volcano"},
		"## 0304 Coast\nTerrain: coast\nA wreck.":    {Name: unnamed, Text: "A wreck."},
		"Hex,Risk,Name,Text\n0304,Low,Ys,Wet.":       {Name: "Ys", Text: "Wet. Risk: Low"},
		"## 0304 Old Town":                           {Name: "Old Town"},
		"## 0304 Ghost town":                         {Name: "Ghost town"},
		"## 0304 Hidden Valley":                      {Name: "Hidden Valley"},
		"## 0304 St. Orm's Well":                     {Name: "St. Orm's Well"},
		"## 0304 hidden=18 scene=Old_Well Well: Dry": {Name: "Well", Text: "Dry", HiddenDC: 18, Scene: "old_well"},
		"## 0304 Well `hidden=12` scene=\"A B\"":     {Name: "Well", HiddenDC: 12, Scene: "a-b"},
		"## 0304 Well (hidden=12, scene=well)":       {Name: "Well", HiddenDC: 12, Scene: "well"},
		"## 0304 Well (hidden, DC 12)":               {Name: "Well", HiddenDC: 12},
		"## 0304 Well [secret]":                      {Name: "Well", HiddenDC: 15},
		"## 0304 Well\nHidden: yes\nScene: Old Well": {Name: "Well", HiddenDC: 15, Scene: "old-well"},
		"## 0304 Well\nhidden=20\nDC: 12 to climb":   {Name: "Well", HiddenDC: 20, Text: "DC: 12 to climb"},
		"## 0304\n- Name: Well\n- Secret: a mimic":   {Name: "Well", Text: "Secret: a mimic"},
		"## 0304 Inn (run by a hag)":                 {Name: "Inn", Text: "(run by a hag)"},
		"## 0304 Inn - really a mimic":               {Name: "Inn", Text: "really a mimic"},
		"## 0304 Inn <!-- mimic -->":                 {Name: "Inn", Text: "(mimic)"},
		"## 0304 Inn %%mimic%%":                      {Name: "Inn", Text: "(mimic)"},
		"## 0304 Inn\n### Cellar\n- 0305 is below":   {Name: "Inn", Text: "Cellar: 0305 is below"},
		"## 0304 Inn\n2d6*10 gp, 1d4*5 &amp; <gem>":  {Name: "Inn", Text: "2d6*10 gp, 1d4*5 & <gem>"},
		"**0304** Inn\n- 300 gp\n- 1-3 Wolves":       {Name: "Inn", Text: "300 gp 1-3 Wolves"},
		"**0304** A hag lives here.":                 {Name: unnamed, Text: "A hag lives here."},
		"- 0304 Bandits wait: six of them":           {Name: unnamed, Text: "Bandits wait: six of them"},
		"- 0304 Well: Dry. (hidden DC 11)":           {Name: "Well", Text: "Dry.", HiddenDC: 11},
		"0304,The mayor is a wererat":                {Name: unnamed, Text: "The mayor is a wererat"},
		"Hex,Feature\n0304,The mayor is a wererat":   {Name: unnamed, Text: "The mayor is a wererat"},
		"Hex,Name (secret)\n0304,Lich Tomb":          {Name: unnamed, Text: "Lich Tomb"},
		"Hex,Name\n0304,town hidden=9 Ys: Sunk":      {Name: "Ys", Text: "Sunk", Town: true, HiddenDC: 9},
		"Hex,Text,Name\n0304,Dark, with a hag,":      {Name: unnamed, Text: "Dark, with a hag"},
		"Hex,Text,Name\n0304,Dark, Ulm says,Ys":      {Name: "Ys", Text: "Dark, Ulm says"},
		"Hex, Text, Name\n0304, Dark, the inn":       {Name: "the inn", Text: "Dark"},
		"Hex,Name\n0304,Forest":                      {Name: "Forest"},
		"Hex,Terrain,Name\n0304,City,Ys":             {Name: "Ys", Town: true},
		"Hex,Terrain,Name\n0304,Ruined city,Ys":      {Name: "Ys"},
		"Hex,Name,Town?,Hidden\n0304,Ys,TRUE,FALSE":  {Name: "Ys", Town: true},
		"Hex,Name,Hidden,Scene\n0304,Ys,DC 13,A b":   {Name: "Ys", HiddenDC: 13, Scene: "a-b"},
		"Hex,Name,Visible\n0304,Ys,no":               {Name: "Ys", HiddenDC: 15},
		"Hex,Name,Notes,Loot\n0304,Ys,Wet.,A crown":  {Name: "Ys", Text: "Wet. Loot: A crown"},
	} {
		if key, _ := mustReadKey(t, source); !cmp.Equal(key, sites{hex0304: want}) {
			t.Errorf("%q gives %+v, want %+v", source, key, want)
		}
	}
}

func TestKeyAsAMapLabelsOnlyWhatIsInPlainSight(t *testing.T) {
	land, notes := mustReadMap(t, `Hex,Terrain,Name,Text,Hidden,Scene,Region
0101,forest,Hill of Bones,,,,North
0102,hills city,Ys,,yes,,North
0103,plains town,Oakford,,,,North
0104,Fens,,A hag.,,,North
0105,desert,Well,,,old well,North
0106,lake,Mere,A serpent.,,,North
`)
	at := func(row int16) hexmap.Coord { return hexmap.Coord{Col: 1, Row: row} }
	want := hexmap.New([]hexmap.Hex{
		{At: at(1), Terrain: rules.Forest, Label: "Hill of Bones"},
		{At: at(2), Terrain: rules.Hills},
		{At: at(3), Terrain: rules.Plains, Label: "Oakford", Settlement: hexmap.Town},
		{At: at(4), Terrain: rules.Swamp},
		{At: at(5), Terrain: rules.Desert, Label: "Well"},
		{At: at(6), Terrain: rules.Coast, Water: true, Label: "Mere"},
	})
	want.Sites = sites{
		at(2): {Name: "Ys", Text: "Region: North", Town: true, HiddenDC: 15},
		at(4): {Name: "Site at 0104", Text: "A hag. Region: North"},
		at(5): {Name: "Well", Text: "Region: North", Scene: "old-well"},
	}
	if diff := cmp.Diff(want, land); diff != "" || !strings.Contains(notes, "cannot enter water: 0106") {
		t.Errorf("%s\nnotes: %s", diff, notes)
	}
}

func TestKeyTitleOfOneTerrainWordFollowsTheRestOfTheNote(t *testing.T) {
	if key, _ := mustReadKey(t, "## 0304 Volcano\n## 0310 Barrow"); key[hex0304].Name != "Volcano" {
		t.Errorf("among names: got %+v", key)
	}
	land, _ := mustReadMap(t, "## 0304 Swamp\n## 0310 Barrow (hills)")
	if want := (hexmap.Hex{At: hex0304, Terrain: rules.Swamp}); land.Hexes[0] != want {
		t.Errorf("among terrains: got %+v", land.Hexes[0])
	}
}

func TestKeyMergesAHexGivenTwice(t *testing.T) {
	key, notes := mustReadKey(t, "Hex,Name,Text,Hidden\n0304,Mill,Rats.,\n0305,,,\n304,Cellar,Gold.,12")
	want := sites{hex0304: {Name: "Mill", Text: "Rats. Cellar: Gold.", HiddenDC: 12}}
	if !cmp.Equal(key, want) || notes != "Given more than once, and merged under the first name and terrain: 0304." {
		t.Errorf("got %+v and notes %q", key, notes)
	}
}

func TestKeyNotesNameWhatIsLeftOutOrGuessed(t *testing.T) {
	const sheet = "Hex,Name,Text,Hidden,Scene,XP\n0101,Mill\n"
	for source, want := range map[string]string{
		sheet + "B7,Tower":                            "no hex there: line 3 (“B7 Tower”)",
		sheet + "0102-0104,Road":                      "no hex there: line 3",
		sheet + "0102,,Rats\n0103,,Bats":              "by their hex: 0102, 0103.",
		sheet + "0102,Inn (a mimic)":                  "the rest is in the secret text: 0102",
		sheet + "0102," + strings.Repeat("é", 65):     "64 letters: 0102",
		sheet + "0102,A," + strings.Repeat("é", 2001): "2,000 letters at most: 0102",
		sheet + "0102,A,,45":                          "no DC from 1 to 30: 0102",
		sheet + "0102,A,,,what?":                      "not a scene's name: 0102",
		sheet + "0102,A,,,,50":                        "text of sites: XP",
		"## 0101 Mill\n## Hex B7":                     "no hex there: line 2 (“Hex B7”)",
		"Welcome.\n## 0101 Mill\n# Rules\nNo elves.":  "no hex: line 1 (“Welcome.”), line 4 (“No elves.”)",
	} {
		if _, notes := mustReadKey(t, source); !strings.Contains(notes, want) || strings.Contains(notes, "\n") {
			t.Errorf("%.80q has notes %q, want %q", source, notes, want)
		}
	}
}

// largeKey has a header, and a row in some format for each of so many hexes.
func largeKey(header, row string, hexes int) string {
	var key strings.Builder
	key.WriteString(header)
	for i := range hexes {
		fmt.Fprintf(&key, row, hexmap.Coord{Col: int16(i / 200), Row: int16(i % 200)})
	}
	return key.String()
}

var largeKeys = map[string][2]string{
	"CSV":      {"Hex,Terrain,Name,Notes\n", "%s,Forest,Old Mill,\"Rats, and worse.\"\n"},
	"table":    {"|Hex|Terrain|Name|Notes|\n|-|-|-|-|\n", "|%s|Forest|Old Mill|Rats, and worse.|\n"},
	"headings": {"", "## Hex %s - Old Mill\n**Terrain:** forest\n\nRats, and *worse*.\n\n"},
}

func TestKeyHoldsTheLargestMapAndNoMore(t *testing.T) {
	for name, form := range largeKeys {
		if key, _ := mustReadKey(t, largeKey(form[0], form[1], hexmap.MaxHexes)); len(key) != hexmap.MaxHexes {
			t.Errorf("%s: read %d sites", name, len(key))
		}
		_, _, err := files.ReadKey([]byte(largeKey(form[0], form[1], hexmap.MaxHexes+1)))
		if err == nil || !strings.Contains(err.Error(), "at most 40,000 hexes") {
			t.Errorf("%s: one hex more gives %v", name, err)
		}
	}
}

func BenchmarkReadKey(b *testing.B) {
	for name, form := range largeKeys {
		data := []byte(largeKey(form[0], form[1], hexmap.MaxHexes))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := files.ReadKey(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestKeyRefusalsSayWhatToDo(t *testing.T) {
	for source, want := range map[string]string{
		"":                                     "no hexes",
		"d6,Encounter\n1-3,Wolves\n4-6,Bear":   "no hexes",
		"# 1.2 Rules\n- 300 gp":                "no hexes",
		valleyMap:                              "Text Mapper map, not a key. Send it with /gm map",
		"```text-mapper\n" + valleyMap + "```": "Text Mapper map, not a key",
		"Hex,Terrain\n0101,forest":             "send it with /gm map",
		"Hex,Name\nA1,Mill":                    "no hex in line 2 (“A1 Mill”)",
		"Hex,Name\n0101,Caf\xe9":               "UTF-8",
		strings.Repeat("> ", 200) + "0101 A":   "Line 1 has lists or quotations nested too deep",
		strings.Repeat("|a", 999) + "\n" + strings.Repeat("|-", 999) + strings.Repeat("\nb", 999): "too many cells",
	} {
		if _, _, err := files.ReadKey([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %q", source, err, want)
		}
	}
	for _, source := range []string{"Hex,Name\n0101,Black Forest", "## 0101 Hill of Bones", "0101\tOwl Wood\tDark."} {
		if _, _, err := files.ReadMap([]byte(source)); err == nil || !strings.Contains(err.Error(), "with /gm key") {
			t.Errorf("%q as a map gives %v", source, err)
		}
	}
}

func TestNoteWithAMapInItIsBothMapAndKey(t *testing.T) {
	source := "```text-mapper\n" + valleyMap + "```\n## 0202 Mill\nRats."
	land, _ := mustReadMap(t, source)
	key, _ := mustReadKey(t, source)
	if land.Len() != 5 || !cmp.Equal(key, sites{{Col: 2, Row: 2}: {Name: "Mill", Text: "Rats."}}) {
		t.Errorf("got %+v and %+v", land, key)
	}
}

func FuzzReadKey(f *testing.F) {
	for _, source := range keyForms {
		f.Add([]byte(source))
	}
	f.Add([]byte("Hex,Terrain,Name,Hidden,Scene,Town\n3,4,sea,town hidden=3 Ys (a): b,yes,x y,no\n4,hill,%%a%%"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if key, notes, err := files.ReadKey(data); err == nil {
			var hexes []hexmap.Hex
			for at := range key {
				hexes = append(hexes, hexmap.Hex{At: at})
			}
			land := hexmap.New(hexes)
			land.Sites = key
			if err := land.Validate(); err != nil || len(strings.Join(notes, "")) > 8000 {
				t.Errorf("read a key with %v and notes %q", err, notes)
			}
		}
		land, _, err := files.ReadMap(data)
		if err != nil {
			return
		}
		if err := land.Validate(); err != nil {
			t.Errorf("read a map with %v", err)
		}
		for at, site := range land.Sites {
			if hex, _ := land.Hex(at); site.HiddenDC > 0 && (hex.Label != "" || hex.Settlement != hexmap.Wild) {
				t.Errorf("the hidden site shows on %+v", hex)
			}
		}
	})
}
