package files

import (
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

const twoTerrains = "Woods [forest] 1d4: 1-3 Elk / 4 Owls\nFen [swamp] 1d4: 1 Owls / 2-4 Frogs"

var severalTables = []struct{ name, file, want string }{
	{"a column of rolls for each terrain",
		"|Encounter|Woods|Fen|\n|-|-|-|\n|*Beasts*|||\n|Frogs|—|2–4|\n|Elk|1–3||\n|Owls|4|1|", twoTerrains},
	{"the same as CSV", "Perils,,\n,Woods,Fen\nFrogs,,2-4\nElk,1-3,n/a\nOwls,4,1", twoTerrains},
	{"weights for each terrain", "Monster;Woods;Fen;CR\nElk;3;-;1\nOwls;1;1;2\nFrogs;-;3;3", twoTerrains},
	{"a region column", "Terrain,d4,What\nWoods,1-3,Elk\n,4,Owls\nFen,1,Owls\nfen,2-4,Frogs", twoTerrains},
	{"a region column of another name",
		"Wo,d4,Was\nWoods,1-3,Elk\nWoods,4,Owls\nFen,1,Owls\nFen,2-4,Frogs", twoTerrains},
	{"lists of terrains", "Monster;Weight;Habitat\nElk;3;Woods\nOwls;1;Woods, Fen\nFrogs;3;Fen", twoTerrains},
	{"one above another", "Woods,\nd4,What\n1-3,Elk\n4,Owls\n,\nFen,\nd4,What\n1,Owls\n2-4,Frogs", twoTerrains},
	{"side by side", "Woods,,,Fen,\nd4,What,,d4,What\n1-3,Elk,,1,Owls\n4,Owls,,2-4,Frogs", twoTerrains},
	{"under headings", "# Travel\nRoll daily.\n## Woods\n|d4|What|\n|-|-|\n|1-3|Elk|\n|4|Owls|\n\nFen\n---\n" +
		"Wet, always.\n\n1 Owls\n2-4 Frogs\n## Steps\n1. Roll.\n2. Read.", twoTerrains},
	{"under captions", "Woods:\n1-3 Elk\n4 Owls\n\n**Fen**\n1 Owls\n2-4 Frogs", twoTerrains},
	{"bullets", "# Woods\n- Elk\n- Owls\n# Hill giants\n- Are rare\n- Are tall\n# Fen\nFrogs\nRats",
		"Woods [forest] 1d2: 1 Elk / 2 Owls\nFen [swamp] 1d2: 1 Frogs / 2 Rats"},
	{"the same subheadings", "# Woods\n## Day\n1-3 Elk\n4 Owls\n# Fen\n## Day\n1 Owls\n2-4 Frogs",
		strings.ReplaceAll(twoTerrains, " [", " Day [")},
	{"one with a gap", "# Woods\n1-3 Elk\n4 Owls\n# Fen\n1 Owls\n3-4 Frogs", "Woods [forest] 1d4: 1-3 Elk / 4 Owls\n" +
		"Fen [swamp] No row has the roll 2, which should come before line 6. " +
		"Add one (“2 No encounter” will do) and send it again."},
	{"a count for each", "d2,Day,No.,Night,No.\n1,Elk,1d4,Bats,2d6\n2,Boar,1,Owls,2",
		"Day [] 1d2: 1 1d4 Elk / 2 1 Boar\nNight [] 1d2: 1 2d6 Bats / 2 2 Owls"},
	{"5etools", `{"encounter":[{"name":"Hill","tables":[
		{"minlvl":1,"maxlvl":4,"table":[{"min":1,"max":4,"result":"Elk"}]},
		{"minlvl":5,"maxlvl":9,"table":[{"min":1,"max":6,"result":"Orcs"}]}]},
		{"name":"Hill Giant","tables":[{"table":[{"min":1,"max":8,"result":"Ogres"}]}]}]}`,
		"Hill levels 1-4 [hills] 1d4: 1-4 Elk\nHill levels 5-9 [hills] 1d6: 1-6 Orcs\nHill Giant [] 1d8: 1-8 Ogres"},
}

func TestAFileMayHaveSeveralTables(t *testing.T) {
	for _, c := range severalTables {
		found, err := ReadTable([]byte(c.file), "")
		if got := formatTables(found); err != nil || got != c.want {
			t.Errorf("%s: got %v\n%s\nwant\n%s", c.name, err, got, c.want)
		}
	}
}

func TestAColumnPicksTablesByTheirHeadings(t *testing.T) {
	const note = "# Old Forest\n|d2|Day|Night|\n|-|-|-|\n|1|Elk|Bats|\n|2|Boar|Owls|\n# Fen\n1-3 Frogs\n4 Rats\n" +
		"# Names\n- Ann\n- Bo"
	for column, want := range map[string]string{
		"FEN": "Fen", "swamp": "Fen", "3": "Fen", "night": "Old Forest Night", "day forest": "Old Forest Day",
		"old forest": "Old Forest Day, Old Forest Night", "names": "Names",
	} {
		found, err := ReadTable([]byte(note), column)
		var headings []string
		for _, f := range found {
			headings = append(headings, f.Heading)
		}
		if got := strings.Join(headings, ", "); got != want {
			t.Errorf("%s gives %s, %v", column, got, err)
		}
	}
}

func TestAWorkbookHasATableOnEachSheet(t *testing.T) {
	const dayAndMonth, monthAndYear, wholeDate = 16, 17, 14
	date := func(format, year int, month time.Month, day int) excelize.Cell {
		return excelize.Cell{StyleID: format, Value: time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
	}
	found, err := ReadTable(makeWorkbook(t,
		testSheet{"Woods", [][]any{
			{nil, "Perils of the wood"}, {nil, "d20", "Monster", "No. Appearing"},
			{nil, date(dayAndMonth, 2024, 1, 2), "Elk", date(dayAndMonth, 2024, 1, 4)},
			{nil, date(dayAndMonth, 2024, 5, 3), "Owls", "2d4"},
			{nil, date(wholeDate, 2024, 10, 6), "A bear"}, {nil, date(monthAndYear, 2020, 11, 1), "Rats"},
		}, []string{"B1:D1"}},
		testSheet{name: "About", rows: [][]any{{"By Ann"}, {"Roll each day"}}},
		testSheet{"Fen", [][]any{{"d3", "Day", "Night"}, {1, "Frogs", "Bats"}, {2, nil, "Owls"}, {3, "Rats"}},
			[]string{"B2:B3", "B4:C4"}}), "")
	const want = "Woods [forest] 1d20: 1-2 1-4 Elk / 3-5 2d4 Owls / 6-10 A bear / 11-20 Rats\n" +
		"Fen Day [] 1d3: 1 Frogs / 2 Frogs / 3 Rats\nFen Night [] 1d3: 1 Bats / 2 Owls / 3 Rats"
	if got := formatTables(found); err != nil || got != want {
		t.Errorf("got %v\n%s", err, got)
	}
}
