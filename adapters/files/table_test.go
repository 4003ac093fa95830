package files

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/core/bestiary"
)

// TestMain makes the properties repeatable. Pass -rapid.seed and -rapid.checks to try other cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

// formatTable writes a table on one line: "1d6: 1-3 Wolves / 4-6 A bear".
func formatTable(table bestiary.Table) string {
	var rows []string
	for _, e := range table.Entries {
		if e.Low == e.High {
			rows = append(rows, fmt.Sprintf("%d %s", e.Low, e.Text))
		} else {
			rows = append(rows, fmt.Sprintf("%d-%d %s", e.Low, e.High, e.Text))
		}
	}
	return table.Dice.String() + ": " + strings.Join(rows, " / ")
}

// readOneTable reads a file that should give one table.
func readOneTable(data []byte, column string) (bestiary.Table, []string, error) {
	found, err := ReadTable(data, column)
	switch {
	case err != nil:
		return bestiary.Table{}, nil, err
	case len(found) > 1:
		return bestiary.Table{}, nil, fmt.Errorf("there are several tables: %s", formatTables(found))
	}
	return *found[0].Table, found[0].Notes, nil
}

// formatTables writes each table on a line, after its heading and any terrain.
func formatTables(found []bestiary.Imported) string {
	var lines []string
	for _, f := range found {
		line := f.Heading + " [" + f.Terrain + "] " + f.Problem
		if f.Table != nil {
			line += formatTable(*f.Table)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

const woods = "1d6: 1-3 2d4 wolves, lean / 4-5 A bear / 6 An ogre"

var tableCases = []struct{ name, file, column, want, note string }{
	{"typed", "1-3 2d4 wolves, lean\n4-5 A bear\n6 An ogre", "", woods, ""},
	{"typed on one line", "1-3 2d4 wolves, lean; 4-5 A bear; 6 An ogre", "", woods, ""},
	{"colons", "1 to 3: 2d4 wolves, lean\r4 – 5: A bear\r6: An ogre", "", woods, ""},
	{"bullets", "- **1–3** 2d4 wolves, lean\n- **4–5** A bear\n- **6.** An ogre", "", woods, ""},
	{"quoted CSV", "\ufeffRoll,Encounter\r\n1-3,\"2d4 wolves, lean\"\r\n4-5,A bear\r\n6,An ogre\r\n", "", woods, ""},
	{"unquoted CSV", "1-3,2d4 wolves, lean\n4-5,A bear\n6,An ogre", "", woods, ""},
	{"semicolons under a title",
		"sep=;\n100 woodland perils;;\n;;\nd6;Encounter;\n1-3;2d4 wolves, lean;\n;;\n4-5;A bear;\n6;An ogre;",
		"", woods, ""},
	{"a cell of two lines", "d6,What\n1-3,\"2d4 wolves,\nlean\"\n4-5,A bear\n6.0,An ogre", "", woods, ""},
	{"rolls last", "What\tRoll\n2d4 wolves, lean\t1-3\nA bear\t4-5\nAn ogre\t6", "", woods, ""},
	{"a space for a tab", "1-3 2d4 wolves, lean\n4-5\tA bear\n6\tAn ogre", "", woods, ""},
	{"two ends", "Min;Max;Text\n1;3;2d4 wolves, lean\n4;5;A bear\n6;6;An ogre", "", woods, ""},
	{"figures beside", "d6|What|XP\n1-3|2d4 wolves, lean|250\n4-5|A bear|200\n6|An ogre|450", "", woods, "“XP”"},
	{"a jotting", "d6|What\n１-３|2d4 wolves, lean\n4-5|A bear|ask Sam\n6|An ogre", "", woods, "column 3"},
	{"a footnote", "d6\tWhat\n1-3\t2d4 wolves, lean\n4-5\tA bear\n6\tAn ogre\n* Only in spring", "", woods, "line 5"},
	{"front matter", "---\ntags: woods\n---\n```\n| d6 | What |\n|:-:|---|\n" +
		"| 1-3 | `dice: 2d4` [[Wolf\\|wolves]], lean |\n| 4-5 | A *bear* |\n| 6 | An [ogre](x.md) |\n```",
		"", woods, ""},
	{"weights", "3,2d4 wolves, lean\n2,A bear\n1,An ogre", "", woods, "weights"},
	{"weights by heading", "What;Weight\nWolves;1\nA bear;2\nNever;0", "", "1d3: 1 Wolves / 2-3 A bear", "weight of 0"},
	{"chances", "75%\tWolves\n25%\tA bear", "", "1d100: 1-75 Wolves / 76-100 A bear", "weights"},
	{"ranges on their own lines", "d6 Encounter\n1–3\n2d4 wolves,\nlean\n4–5\nA bear\n6\nAn ogre", "", woods, "line 4"},
	{"wrapped", "1 A pit some\n30 feet deep\n2 A camp of\n3 ogres\n3 A cave with\n2d4 wolves and\n10-20 pups", "",
		"1d3: 1 A pit some 30 feet deep / 2 A camp of 3 ogres / 3 A cave with 2d4 wolves and 10-20 pups",
		"lines 2, 4, 6, 7"},
	{"dashes and counts", "1 - wolves\n2 - 4 goblins\n3 - 2d4 orcs", "", "1d3: 1 wolves / 2 4 goblins / 3 2d4 orcs",
		""},
	{"lazy numbering", "1. Wolves\n1. A bear", "", "1d2: 1 Wolves / 2 A bear", "weights"},
	{"day and night", "d4,Day,Night\n1-2,Elk,Bats\n3,—,An owl\n4,A boar,", "NIGHT",
		"1d4: 1-2 Bats / 3 An owl / 4 No encounter", "line 4"},
	{"a column by number", "d4,Day,Night\n1-2,Elk,Bats\n3-4,—,An owl", "1", "1d4: 1-2 Elk / 3-4 No encounter", ""},
	{"a column of rolls each", "Day|Night|Encounter\n1-4|—|Elk\n5-6|1-2|Wolves\n—|3-6|Bats", "night",
		"1d6: 1-2 Wolves / 3-6 Bats", ""},
	{"side by side", "d4\tWhat\td4\tWhat\n1\tElk\t3\tBats\n2\tOwls\t4\tRats", "",
		"1d4: 1 Elk / 2 Owls / 3 Bats / 4 Rats", ""},
	{"columns with no rolls", "Day,Night\nElk,Bats\nA boar,Owls", "day", "1d2: 1 Elk / 2 A boar", "no rolls"},
	{"2d6", "2 or less An ogre\n3-11 Wolves\n12 or more A troll", "", "2d6: 2 An ogre / 3-11 Wolves / 12 A troll",
		"2d6"},
	{"open ends", "2d6\n6 or less: Elk\n7-9: Wolves\n10+: A troll", "", "2d6: 2-6 Elk / 7-9 Wolves / 10-12 A troll",
		""},
	{"d12+d8", "2-10 Elk\n11-20 Wolves", "", "1d12+1d8: 2-10 Elk / 11-20 Wolves", "1d12+1d8"},
	{"2d10 as stated", "2d10,What\n2-10,Elk\n11-20,Wolves", "", "2d10: 2-10 Elk / 11-20 Wolves", ""},
	{"d66", "11-16 Elk\n21-26 Owls\n31-66 Wolves", "", "1d6×10+1d6: 11-20 Elk / 21-30 Owls / 31-66 Wolves", ""},
	{"00", "01-99 Elk\n00 A troll", "", "1d100: 1-99 Elk / 100 A troll", ""},
	{"from 00", "00-49 Elk\n50-99 A troll", "", "1d100-1: 0-49 Elk / 50-99 A troll", ""},
	{"the wrong die", "Roll a d20\n1-3 Elk\n4 Owls", "", "1d4: 1-3 Elk / 4 Owls", "says 1d20"},
	{"an overlap", "1-4 Elk\n4-6 Owls", "", "1d6: 1-4 Elk / 5-6 Owls", "overlap at 4"},
	{"bare", "Forest encounters\n2d4 wolves\nDragon, Green\n3 ogres", "",
		"1d3: 1 2d4 wolves / 2 Dragon, Green / 3 3 ogres", "from line 2"},
	{"bare, with counts", "A bear\n2 ogres\n3 wolves\nA shrine", "",
		"1d4: 1 A bear / 2 2 ogres / 3 3 wolves / 4 A shrine", "no rolls"},
	{"bare, on a curve", "2d2\nElk\nOwls\nRats", "", "2d2: 2 Elk / 3 Owls / 4 Rats", ""},
	{"bare, in Markdown", "| Encounter |\n|---|\n| Elk |\n| Owls |", "", "1d2: 1 Elk / 2 Owls", "no rolls"},
	{"rolls with commas", "d6|What\n-|-\n1,2,3|2d4 wolves, lean\n4 or 5|A bear\n6|An ogre", "", woods, ""},
	{"typed with commas", "1, 2, 3: 2d4 wolves, lean\n4,5 A bear\n6 An ogre", "", woods, ""},
	{"commas in CSV", "d6,What\n1-2,Elk\n\"3,4\",Owls\n5,6,Rats", "", "1d6: 1-2 Elk / 3-4 Owls / 5-6 Rats", ""},
	{"counts after commas", "1,2 elk\n2,3 owls\n3,4 rats", "", "1d3: 1 2 elk / 2 3 owls / 3 4 rats", ""},
	{"rolls apart", "d4;What\n1, 4;Elk\n2-3;Owls", "", "1d4: 1 Elk / 2-3 Owls / 4 Elk", ""},
	{"dates", "d20,What\n5-Jan,Elk\n2024-08-06,Owls\n10/9/2024,Bats\nNov-20,Rats", "",
		"1d20: 1-5 Elk / 6-8 Owls / 9-10 Bats / 11-20 Rats", "made a date of it: lines 2, 3, 4, 5"},
	{"how many", "d6,No.,Monster\n1-3,2d4,\"wolves, lean\"\n4-5,-,A bear\n6,,An ogre", "", woods, ""},
	{"how many, last", "Monster\t# Appearing\nWolves\t2-8\nBear\t1\nOrcs\tvaries", "",
		"1d3: 1 2-8 Wolves / 2 1 Bear / 3 Orcs (varies)", "no rolls"},
	{"how hard", "d6;Wer;Stufe\n1-3;2d4 wolves, lean;Easy\n4-5;A bear;Hard\n6;An ogre;Deadly", "", woods, "“Stufe”"},
	{"where", "d2,Encounter,Location,Tactics\n1,Elk,Ford,Flee\n2,Owls,Ford,Hide", "", "1d2: 1 Elk / 2 Owls",
		"“Location”, “Tactics”"},
	{"an aside that is asked for", "d2,Encounter,Weather\n1,Elk,Rain\n2,Owls,Fog", "weather",
		"1d2: 1 Rain / 2 Fog", ""},
	{"colour codes", "1-3 2d4 wolves, lean\n4-5 A bear\n\x1b[32m6 An ogre\x1b[0m", "", woods, ""},
	{"described", "d2,Name,Description\n1,Elk,Grazing\n2,Owls,", "", "1d2: 1 Elk: Grazing / 2 Owls", ""},
	{"one quoted column", "\"Rooks, \"\"old\"\"\",\nAn elk,\n\"Two\nowls\",", "",
		"1d3: 1 Rooks, \"old\" / 2 An elk / 3 Two owls", "no rolls"},
	{"Obsidian", "| `dice: d4|nodice` | What |\n|-|-|\n| 1 | `dice: 2d4|avg` [[Beasts/Wolf|wolves]] %%rabid%% |\n" +
		"| 2 | `dice:1d6\\|noform\\|avg` (`1d6`) [[Beasts/Elk]][^1] ![[elk.png\\|20]] |\n" +
		"| 3 | `encounter: 3: Orc` of [[Clans#Red Hand]] |\n| 4 | 1\\. \\*Owls\\* \\_a\\_ 2d6*10 ft |\n^wood", "",
		"1d4: 1 2d4 wolves / 2 1d6 Elk / 3 3 Orc of Red Hand / 4 1. *Owls* _a_ 2d6*10 ft", "a comment: line 3"},
	{"in a note",
		"---\nTags:\n- fen\n---\n# Fen\nRoll at dusk, or dawn.\n\n" +
			"> [!info] Perils\n> | d6 | What |\n> |-|-|\n" +
			"> | 1-3 | 2d4 wolves, lean |\n> | 4-5 | A bear |\n> | 6 | An ogre |\n\n" +
			"## Bear\n1. It roars.\n2. It leaves.\n" +
			"## Ogre\n| STR | DEX |\n|-|-|\n| 19 | 8 |", "", woods, "“Bear”, “Ogre”"},
	{"cut by a page",
		"|d6|What|\n|-|-|\n|1-3|2d4 wolves, lean|\n\n\\page\n\n|d6|What|\n|-|-|\n|4-5|A bear|\n\n|6|An ogre|",
		"", woods, ""},
	{"under subheadings", "## Common\n1-3 2d4 wolves, lean\n4-5 A bear\n## Rare\n6 An ogre", "", woods, ""},
	{"a heading each", "# Encounters (d6)\n## 1-3. 2d4 wolves, lean\nThin.\n## 4-5. A bear\nFat.\n## 6. An ogre\nTall.",
		"", woods, "numbered heading"},
	{"nested items", "# Fen\n1. Elk\n   1. shy\n2. Owls\n\nThat is all.\n\n---", "", "1d2: 1 Elk shy / 2 Owls", ""},
	{"above a rule", "# Fen\n1-3 2d4 wolves, lean\n4-5 A bear\n6 An ogre\n---", "", woods, ""},
	{"5etools", `{"name":"Fen","tables":[{"diceType":100,"table":[
		{"min":1,"max":9,"result":"{@dice 1d4|some} {@b {@creature wolf|MM|wolves}}, {@chance 5} {@dc 12}"},
		{"min":10,"max":0,"enc":"{@creature ogre|MM}"}]}]}`, "",
		"1d100: 1-9 1d4 wolves, 5 percent DC 12 / 10-100 ogre", ""},
	{"5etools' grid", `{"table":[{"name":"Fen","colLabels":["{@dice d6}","What"],"rows":[
		[{"type":"cell","roll":{"min":1,"max":3}},"{@dice 2d4} {@creature wolf||wolves}, lean"],
		["4-5","A bear"],[6,"An ogre"]]}]}`, "", woods, ""},
	{"Foundry 11", `{"formula":"1d6","results":[{"range":[6,6],"text":"An	@Compendium[a.b]{ogre}"},
		{"range":["1","3"],"weight":1,"text":"<p>[[/r 2d4]] wolves,&nbsp;<b>lean</b></p>"},
		{"range":[4,5],"text":"A bear"}]}`, "", woods, ""},
	{"Foundry 13", "```json\n" + `{"results":[{"range":[1,1],"name":"Elk","description":"<p>Grazing</p>"},
		{"range":[2,2],"name":"Orc","description":""},
		{"range":[2,2],"name":"","description":"[[1d4]] worgs"}]}` + "\n```", "",
		"1d2: 1 Elk: Grazing / 2 Orc; 1d4 worgs", "result 3"},
}

func TestReadTable(t *testing.T) {
	for _, c := range tableCases {
		t.Run(c.name, func(t *testing.T) {
			table, notes, err := readOneTable([]byte(c.file), c.column)
			if err != nil || formatTable(table) != c.want {
				t.Fatalf("got %s, %v\nwant %s", formatTable(table), err, c.want)
			}
			if all := strings.Join(notes, " "); !strings.Contains(all, c.note) || c.note == "" && all != "" {
				t.Errorf("notes are %q, want %q", notes, c.note)
			}
		})
	}
}

func TestReadTableRefuses(t *testing.T) {
	legacy, _ := charmap.Windows1252.NewEncoder().String("1 Élan\n2 Fée")
	for _, c := range []struct{ file, column, cause string }{
		{"", "", "no rows"},
		{"1-3\n4-6", "", "no entries"},
		{"https://example.com/table", "", "Links are not opened"},
		{legacy, "", "UTF-8"},
		{"1\x00 \x00E\x00", "", "UTF-8"},
		{"%PDF-1.7", "", "PDF"},
		{"<html>\n<body>", "", "HTML"},
		{"1-3 Elk\n6 Owls", "", "No row has the roll 4, which should come before line 2"},
		{"1,Elk\n2,Owls\n3,Rats\n5,Bats", "", "No row has the roll 4"},
		{"1. Elk\n2. Owls\n1. Rats\n2. Bats", "", "lines 1 and 3"},
		{"1,Elk\n5-2,Owls", "", "line 2 run backwards"},
		{"1,Elk\n2,Owls\n3a,Rats", "", "Line 3 has “3a”"},
		{"Roll,What\n01-Mar,Elk\n6,Owls", "", "No row has the roll 4"},
		{"d4,What\n#REF!,Elk\n2,Owls\n3,Rats\n4,Bats", "", "Line 2 has “#REF!”"},
		{"1,\n2,\n3,", "", "no entries"},
		{"1," + strings.Repeat("x", maxLineBytes), "", "Line 1 is over"},
		{"7-9 Elk\n10-13 Owls\n14 Rats", "", "no usual dice"},
		{"d2,Day,Night\n1,Elk,Bats\n2,Boar,Owls", "dusk", "1 “Day”, 2 “Night”"},
		{"What,Chance\nElk,0.6\nOwls,0.4\nRats,0.1", "", "“0.6”"},
		{strings.Repeat("+ - + - + - + - + -\n", 60_000), "", "too much"},
		{"# A\nOne.\n# B\nTwo.\n# C\nThree.", "", "no table"},
		{"# A\nOne.\n# Credits\n- Ann\n- Bo\n# C\nThree.", "", "column=. There are “Credits”"},
		{strings.Repeat("It rains, and "+strings.Repeat("on ", 50)+"it goes.\n\n", 3), "", "no table"},
		{"# A\n1-2 Elk\n4 Owls\n# B\n1-3 Rats\n6 Bats", "", "none of the 2 tables"},
		{strings.Repeat("|d2|What|\n|-|-|\n|1|Elk|\n\n", maxFileTables+1), "", "more than 2,000 tables"},
		{strings.Repeat("1 "+strings.Repeat("[", 5000)+"\n", 1900), "", "too much"},
		{`{"encounter":[{"tables":[{"table":[{"min":1,"max":2}]}]}]}`, "", "Result 1 needs"},
		{"d2,Day,Night\n1,Elk,Bats\n2,Boar,Owls", "dusk", "No table or column is called “dusk”"},
		{"d2,Day,Night\n1,Elk, shy,Bats\n2,Boar,Owls", "night", "Line 2 has 4 cells"},
		{"{\n\"results\": [\n{]}", "", "line 3"},
		{`{"name":"Kael"}`, "", "not a Foundry roll table"},
		{`{"results":[{"range":[1,1],"text":"Elk"},{"text":"Owls"}]}`, "", "Result 2"},
		{strings.Repeat("Elk\n", bestiary.MaxEntries+1), "", "2,000"},
		{strings.Repeat("x", 10<<20+1), "", "10 MB"},
	} {
		table, _, err := readOneTable([]byte(c.file), c.column)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.50q: got %.80s, %v; want %q", c.file, formatTable(table), err, c.cause)
		}
	}
}

func TestEntriesAreCleanedAndClassified(t *testing.T) {
	typed := "# Fée woods\n1 Dire\u202e wol\aves\n2 Nothing\n3 " + strings.Repeat("é", 3000)
	file, _ := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(typed)
	table, notes, err := readOneTable([]byte(file), "")
	if err != nil {
		t.Fatal(err)
	}
	wolves := table.At(1)
	if table.Name != "Fée woods" || wolves.Text != "Dire wolves" || wolves.Senses.Stealth != 4 || table.At(2).Monsters {
		t.Errorf("got %q with %v", table.Name, table.Entries[:2])
	}
	if n := utf8.RuneCountInString(table.At(3).Text); n != maxEntryLength || len(notes) != 1 {
		t.Errorf("a long entry has %d characters, and the notes are %q", n, notes)
	}
}

func TestEveryLayoutGivesTheSameTable(t *testing.T) {
	texts := []string{"2d4 wolves", "Dragon, Green", `A sign: "Keep out; 5-10 dogs"`, "3 ogres", "Fée",
		"a pit, 30 feet deep"}
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ";", "\t", " | ", ". ", ": "}).Draw(t, "separator")
		dash := rapid.SampledFrom([]string{"-", "–", " - "}).Draw(t, "dash")
		tops := [][]string{nil, {"Woods", ""}, {"Woods", "Roll" + separator + "What"}}
		lines := rapid.SampledFrom(tops).Draw(t, "top")
		var want []bestiary.Entry
		for low := 1; len(want) < 3 || low < 12; {
			high, entry := low+rapid.IntRange(0, 3).Draw(t, "width"), rapid.SampledFrom(texts).Draw(t, "text")
			want = append(want, bestiary.NewEntry(low, high, entry))
			if len(separator) == 1 {
				entry = `"` + strings.ReplaceAll(entry, `"`, `""`) + `"`
			}
			lines = append(slices.Clip(lines), fmt.Sprintf("%d%s%d%s%s", low, dash, high, separator, entry))
			low = high + 1
		}
		file := strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n", "\n\n"}).Draw(t, "line end"))
		if got, _, err := readOneTable([]byte(file), ""); err != nil || !slices.Equal(got.Entries, want) {
			t.Fatalf("%q gave %s, %v", file, formatTable(got), err)
		}
	})
}

func FuzzReadTable(f *testing.F) {
	for _, c := range tableCases {
		f.Add([]byte(c.file), c.column)
	}
	for _, c := range severalTables {
		f.Add([]byte(c.file), "")
	}
	f.Fuzz(checkTables)
}

// checkTables checks that whatever tables a file gives can be rolled on.
func checkTables(t *testing.T, data []byte, column string) {
	found, err := ReadTable(data, column)
	if err == nil && len(found) == 0 {
		t.Fatal("there is neither a table nor an error")
	}
	for _, f := range found {
		if f.Heading == "" || !utf8.ValidString(f.Heading+f.Problem) || (f.Table == nil) == (f.Problem == "") {
			t.Fatalf("got %+v", f)
		}
		if f.Table == nil {
			continue
		}
		if err := f.Table.Validate(); err != nil {
			t.Fatal(err)
		}
		for _, e := range f.Table.Entries {
			tooLong := utf8.RuneCountInString(e.Text) > maxEntryLength
			if strings.ContainsFunc(e.Text, unicode.IsControl) || !utf8.ValidString(e.Text) || tooLong {
				t.Fatalf("an entry is %q", e.Text)
			}
		}
	}
}

func TestACSVFileOfOneColumnIsUnquotedOnce(t *testing.T) {
	table, _, err := readOneTable([]byte(`"""Halt, thief!"""`+"\n"+`"Wolves, hungry"`+"\nA bear\n"), "")
	if got, want := formatTable(table), `1d3: 1 "Halt, thief!" / 2 Wolves, hungry / 3 A bear`; err != nil || got != want {
		t.Errorf("the table is %s (%v), want %s", got, err, want)
	}
}
