package save_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/s2"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/cmd/daymarch/play"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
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
	return "gm@dm: /gm table " + name + " < " + playtest.TempFile(t, "table.txt", []byte(rows.String()))
}

// exportAndImport returns a new table that has imported the campaign's export.
func exportAndImport(t *testing.T, g *playtest.Group) *playtest.Group {
	t.Helper()
	g.Say("gm@dm: /gm export")
	if size := len(g.Seen[0].File.Data); size > chat.MaxUpload {
		t.Fatalf("the export is %d bytes", size)
	}
	moved := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	moved.Say("/gm import < "+g.Seen[0].Path, "/gm resume")
	was, is := g.State(), moved.State()
	was.Due, is.Due = nil, nil
	playtest.Equal(t, "the imported state", cmp.Diff(was, is), "")
	return moved
}

func TestACampaignAtItsLimitsOfSizeExportsAndImports(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	g := playtest.OnTheRoad(t, "/gm config encounters=auto idle=off", "/gm supplies food=100000")
	g.Say(tableLine(t, random, "woods", 1280))
	g.Refuses(tableLine(t, random, "more", 30), "at most 5 MB together")
	var labelled strings.Builder
	for i := range 900 {
		fmt.Fprintf(&labelled, "%02d%02d plain %q\n", 1+i/30, 1+i%30, randomText(random, 64))
	}
	g.Refuses("/gm map < "+playtest.TempFile(t, "map.txt", []byte(labelled.String())), "at most 5 MB together")
	g.Say(tableLine(t, random, "woods", 1279), tableLine(t, random, "woods", 1280))

	legs := strings.Repeat("1 forest; 1 hills; ", 249) + "1 forest"
	for route := range 12 {
		g.Say(fmt.Sprintf("/gm route R%d: %s", route, legs))
	}
	stop := func(i int) string {
		return fmt.Sprintf("/gm stop route=R%d at=%d %s", i/100, 1+i%100, randomText(random, 500))
	}
	stops := 0
	for stops < 1200 && g.Try(stop(stops)) {
		stops++
	}
	g.Shows("hold at most 1 MB")
	g.Refuses("/gm route Extra: "+legs, "hold at most 1 MB")
	g.Say("/gm day", "/gm next") // the state now holds the routes three times
	exportAndImport(t, g).Say("/gm table woods", "/gm next")
	g.Shows("The whole campaign")
	g.Say("/gm end", "[Yes]")
	playtest.Equal(t, "whether it is kept", g.Campaign() != nil, false)
}

func TestAJournalTooLongToFitIsShortenedAndTheGMIsTold(t *testing.T) {
	t.Parallel()
	g := playtest.OnTheRoad(t, "/gm config encounters=auto", "/gm supplies food=100000")
	random := rand.New(rand.NewPCG(1, 1))
	g.Say(tableLine(t, random, "unused", 1240), tableLine(t, random, "woods", 40))
	g.Say("/gm route Way: 90000 plains danger=5 table=woods", "/gm pace normal")
	for range 40 {
		g.Say("/gm day 100")
	}
	moved := exportAndImport(t, g)
	g.Shows("As much of the campaign as fits", "The journal is too long to fit whole")
	g.Say("gm: /log 3950")
	moved.Say("/log 3950")
	playtest.Equal(t, "a recent day", moved.Text(), g.Text())
	moved.Say("/why 1", "/gm chronicle", "/gm day", "/log 1")
	moved.Shows("Day 1 · Way")

	g.Say("/gm end")
	g.Refuses("[Yes]", "I will not delete it")
	g.Session = play.New(play.Config{
		Store: g.Store, Painter: render.Painter{}, Now: g.Now, Out: t.TempDir(),
		Log: slog.New(slog.NewTextHandler(&g.Log, nil)),
	})
	g.Say("/gm chronicle")
	playtest.Equal(t, "the chronicle's subtitle", strings.Contains(string(g.Seen[0].File.Data), "days of 4,000"), true)
}

func TestTablesStoredBeforeTheirLimitStillPlayAndExport(t *testing.T) {
	t.Parallel()
	g := playtest.OnTheRoad(t, "/gm config encounters=auto")
	var entries []map[string]any
	for roll := 1; roll <= 1000; roll++ {
		entries = append(entries, map[string]any{"low": roll, "high": roll, "text": strings.Repeat("Reeds. ", 140)})
	}
	var parts []store.Part
	for i := range 40 {
		name := fmt.Sprint("t", i)
		g.Say("gm@dm: /gm table " + name + `\n1. Wolves\n2. Bears`)
		text, _ := json.Marshal(map[string]any{"name": name, "dice": "1d1000", "entries": entries})
		parts = append(parts, store.Part{Name: "table/" + name, Data: slices.Concat([]byte{1}, s2.Encode(nil, text))})
	}
	record := g.Record()
	commit := store.Commit{ID: record.ID, Version: record.Version, State: record.State, Due: playtest.Monday,
		Parts: parts}
	if err := g.Store.Commit(t.Context(), commit)[0]; err != nil {
		t.Fatal(err)
	}
	g.Say("/gm route Way: 400 plains danger=5 table=t39", "/gm rule next encounter success", "/gm day")
	g.Shows("Reeds.")

	moved := exportAndImport(t, g)
	g.Shows("As much of the campaign as fits", "these tables are left out: t5, t6,", "t39.")
	moved.Say("gm@dm: /gm table t4")
	moved.Shows("1,000 entries")
	moved.Say("/gm rule next encounter success", "/gm day")
	moved.Shows("too large to export")

	g.Say("/gm end")
	g.Refuses("[Yes]", "I will not delete it")
	g.Refuses(`/gm table more\n1. Wolves\n2. Bears`, "at most 5 MB together")
	for i := range 20 {
		g.Say(fmt.Sprintf(`/gm table t%d\n1. Wolves\n2. Bears`, i))
	}
	exportAndImport(t, g)
	g.Shows("The whole campaign")
}

func TestAnExportNestedWithoutEndIsRefused(t *testing.T) {
	file := playtest.TempFile(t, "deep.json", []byte(`{"daymarch":1,"campaign":`+strings.Repeat("[", 9<<20)))
	playtest.New(t).Refuses("/gm import < "+file, "more than a campaign can")
}
