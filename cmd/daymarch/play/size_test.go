package play

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/s2"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// randomText is so many letters of four bytes each, which hardly compress.
func randomText(random *rand.Rand, letters int) string {
	text := make([]rune, letters)
	for i := range text {
		text[i] = 0x20000 + random.Int32N(40_000)
	}
	return string(text)
}

// tableLine sends a table whose entries take about 4 KB each.
func tableLine(t *testing.T, random *rand.Rand, name string, entries int) string {
	var rows strings.Builder
	for i := range entries {
		fmt.Fprintf(&rows, "%d. %s\n", i+1, randomText(random, 1000))
	}
	return "gm@dm: /gm table " + name + " < " + written(t, "table.txt", []byte(rows.String()))
}

// exportAndImport returns a new table that has imported the campaign's export.
func exportAndImport(t *testing.T, tb *table) *table {
	t.Helper()
	tb.say("gm@dm: /gm export")
	if size := len(tb.seen[0].File.Data); size > chat.MaxUpload {
		t.Fatalf("the export is %d bytes", size)
	}
	moved := openTable(t, t.TempDir(), 1, sketcher{})
	moved.say("/gm import < "+tb.seen[0].Path, "/gm resume")
	was, is := tb.state(), moved.state()
	was.Due, is.Due = nil, nil
	equal(t, "the imported state", cmp.Diff(was, is), "")
	return moved
}

func TestACampaignAtItsLimitsOfSizeExportsAndImports(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	tb := onTheRoad(t, "/gm config encounters=auto idle=off", "/gm supplies food=100000")
	tb.say(tableLine(t, random, "woods", 1280))
	tb.refuses(tableLine(t, random, "more", 30), "at most 5 MB together")
	var labelled strings.Builder
	for i := range 900 {
		fmt.Fprintf(&labelled, "%02d%02d plain %q\n", 1+i/30, 1+i%30, randomText(random, 64))
	}
	tb.refuses("/gm map < "+written(t, "map.txt", []byte(labelled.String())), "at most 5 MB together")
	tb.say(tableLine(t, random, "woods", 1279), tableLine(t, random, "woods", 1280))

	legs := strings.Repeat("1 forest; 1 hills; ", 249) + "1 forest"
	for route := range 12 {
		tb.say(fmt.Sprintf("/gm route R%d: %s", route, legs))
	}
	stop := func(i int) string {
		return fmt.Sprintf("/gm stop route=R%d at=%d %s", i/100, 1+i%100, randomText(random, 500))
	}
	stops := 0
	for stops < 1200 && tb.try(stop(stops)) {
		stops++
	}
	tb.shows("hold at most 1 MB")
	tb.refuses("/gm route Extra: "+legs, "hold at most 1 MB")
	tb.say("/gm day", "/gm next") // the state now holds the routes three times
	exportAndImport(t, tb).say("/gm table woods", "/gm next")
	tb.shows("The whole campaign")
	tb.say("/gm end", "[Yes]")
	equal(t, "whether it is kept", tb.campaign() != nil, false)
}

func TestAJournalTooLongToFitIsShortenedAndTheGMIsTold(t *testing.T) {
	t.Parallel()
	tb := onTheRoad(t, "/gm config encounters=auto", "/gm supplies food=100000")
	random := rand.New(rand.NewPCG(1, 1))
	tb.say(tableLine(t, random, "unused", 1240), tableLine(t, random, "woods", 40))
	tb.say("/gm route Way: 90000 plains danger=5 table=woods", "/gm pace normal")
	for range 40 {
		tb.say("/gm day 100")
	}
	moved := exportAndImport(t, tb)
	tb.shows("As much of the campaign as fits", "The journal is too long to fit whole")
	tb.say("gm: /log 3950")
	moved.say("/log 3950")
	equal(t, "a recent day", moved.text(), tb.text())
	moved.say("/why 1", "/gm chronicle", "/gm day", "/log 1")
	moved.shows("Day 1 · Way")

	tb.say("/gm end")
	tb.refuses("[Yes]", "I will not delete it")
	tb.Session = New(Config{
		Store: tb.store, Painter: render.Painter{}, Now: tb.now, Out: t.TempDir(), Log: tb.Session.log,
	})
	tb.say("/gm chronicle")
	equal(t, "the chronicle's subtitle", strings.Contains(string(tb.seen[0].File.Data), "days of 4,000"), true)
}

func TestTablesStoredBeforeTheirLimitStillPlayAndExport(t *testing.T) {
	t.Parallel()
	tb := onTheRoad(t, "/gm config encounters=auto")
	var entries []map[string]any
	for roll := 1; roll <= 1000; roll++ {
		entries = append(entries, map[string]any{"low": roll, "high": roll, "text": strings.Repeat("Reeds. ", 140)})
	}
	var parts []store.Part
	for i := range 40 {
		name := fmt.Sprint("t", i)
		tb.say("gm@dm: /gm table " + name + `\n1. Wolves\n2. Bears`)
		text, _ := json.Marshal(map[string]any{"name": name, "dice": "1d1000", "entries": entries})
		parts = append(parts, store.Part{Name: "table/" + name, Data: slices.Concat([]byte{1}, s2.Encode(nil, text))})
	}
	record := tb.record()
	commit := store.Commit{ID: record.ID, Version: record.Version, State: record.State, Due: monday, Parts: parts}
	if err := tb.store.Commit(background, commit)[0]; err != nil {
		t.Fatal(err)
	}
	tb.say("/gm route Way: 400 plains danger=5 table=t39", "/gm rule next encounter success", "/gm day")
	tb.shows("Reeds.")

	moved := exportAndImport(t, tb)
	tb.shows("As much of the campaign as fits", "these tables are left out: t5, t6,", "t39.")
	moved.say("gm@dm: /gm table t4")
	moved.shows("1,000 entries")
	moved.say("/gm rule next encounter success", "/gm day")
	moved.shows("too large to export")

	tb.say("/gm end")
	tb.refuses("[Yes]", "I will not delete it")
	tb.refuses(`/gm table more\n1. Wolves\n2. Bears`, "at most 5 MB together")
	for i := range 20 {
		tb.say(fmt.Sprintf(`/gm table t%d\n1. Wolves\n2. Bears`, i))
	}
	exportAndImport(t, tb)
	tb.shows("The whole campaign")
}

func TestAnExportNestedWithoutEndIsRefused(t *testing.T) {
	file := written(t, "deep.json", []byte(`{"daymarch":1,"campaign":`+strings.Repeat("[", 9<<20)))
	newTable(t).refuses("/gm import < "+file, "more than a campaign can")
}
