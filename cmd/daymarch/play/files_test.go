package play

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

func dump[T any](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func written(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const vale = `0101 plain\n0201 plain\n0301 forest\n0401 plain town "Alder"\n0501 mountain\n0601 plain "Ford"\n0102 water\n0502 plain\n0101-0301 road`

// everything is a campaign that uses each kind of thing that is stored, caught in the middle of a day.
var everything = []string{
	"/new Vale rules=miles tz=berlin", "ann: /join Kael level=5 con=14 survival=+9 favours=forest", "bob: /join Mira darkvision", "gm@dm: /gm npc Tam",
	"/gm map\\n" + vale, `/gm table woods\n1-3 1d4 wolves\n4-6 Nothing`, "/gm route East: 0101 to Ford", "/gm route Spare: 90 forest table=woods",
	"/gm supplies food=40.5 water=60", "/gm config encounters=auto", "/gm start east", "/gm pursuer Orcs gap=300", "/gm quarry Stag dc=12", "/gm weather random",
	"/gm bonus party forage +1d4 days=always", "/gm stop at=6 climb dc=5", "/gm pace slow hours=4", "/gm day", "/gm rule forage:mira 20",
	"ann: /job track", "/rest dice=1", "gm: /gm pace rest", "/gm next", "bob: /sheet wis=14", "/vote fast always", "gm: /gm damage Tam 1d4", "/gm rule next thirst:tam success",
}

func TestAnExportComesBackWholeAndRollsTheSameDice(t *testing.T) {
	old := newTable(t, everything...)
	old.say("gm@dm: /gm export")
	file := written(t, "export.json", old.seen[0].File.Data)

	moved := openTable(t, t.TempDir(), 99, render.Painter{})
	moved.say("eve: /gm import", "eve@dm: < "+file, "fay: [Kael]", "gil: [Mira]")
	equal(t, "paused", moved.state().Paused, true)
	old.say("bob: /vote clear", "gm: /gm rule forage:mira 1", "/gm day 3", "/log 1")
	moved.say("eve: [Resume]", "/gm rule forage:mira 1", "/gm day 3", "/log 1")
	equal(t, "the first day", moved.text(), old.text())
	equal(t, "the state", cmp.Diff(old.state(), moved.state()), "")
}

func TestEndingDeletesOnlyAfterDeliveringAnExport(t *testing.T) {
	tb := onTheRoad(t, "/gm day", "/gm end")
	equal(t, "whether it is kept", tb.campaign() != nil, true)
	tb.say("[Yes]")
	equal(t, "whether it is kept", tb.campaign() != nil, false)
	tb.say("/gm import < " + tb.seen[0].Path)
	equal(t, "the day", tb.state().Day, 1)
}

func TestADamagedExportIsRefused(t *testing.T) {
	tb := newTable(t, everything...)
	tb.say("gm@dm: /gm export")
	good := string(tb.seen[0].File.Data)
	for _, c := range [][3]string{
		{`"daymarch":1`, `"daymarch":2`, "newer"}, {`"terrain":0`, `"terrain":77`, "impossible leg"}, {`"level":5`, `"level":-5`, "impossible character"},
		{`"name":"Kael"`, `"name":"\u001b[2J"`, "impossible"}, {`"on":"East"`, `"on":"West"`, "impossible"}, {`"journal":[`, `"journal":[null,`, "journal"}, {`}`, ``, "not a whole"},
		{`"members":[`, `"members":[` + strings.Repeat("{},", 3_000_000), "more than a campaign can"},
	} {
		newTable(t).refuses("/gm import < "+written(t, "x.json", []byte(strings.Replace(good, c[0], c[1], 1))), c[2])
	}
}

func FuzzImport(f *testing.F) {
	seed := openTable(f, f.TempDir(), 1, sketcher{})
	seed.say(everything...)
	seed.say("gm@dm: /gm export")
	f.Add(seed.seen[0].File.Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		tb := openTable(t, t.TempDir(), 1, sketcher{})
		if tb.try("/gm import < " + written(t, "x.json", data)) {
			for _, line := range []string{"/status", "/party", "/log", "/why", "/map", "/gm", "/gm rule", "/gm rule nav 3", "/gm resume", "/gm day 2", "/gm chronicle"} {
				tb.try(line)
			}
		}
	})
}

func TestAnUnreadableCampaignIsSetAsideUntouched(t *testing.T) {
	for reason, spoil := range map[string]func([]byte) []byte{
		"newer version": func(state []byte) []byte { return append([]byte{2}, state[1:]...) },
		"corrupt":       func(state []byte) []byte { return state[:len(state)/2] },
	} {
		tb := onTheRoad(t)
		record := tb.record()
		spoilt := spoil(record.State)
		if err := tb.store.Commit(background, store.Commit{ID: record.ID, Version: record.Version, State: spoilt, Due: monday})[0]; err != nil {
			t.Fatal(err)
		}
		waited, _ := tb.do(background, "wait 3h")
		voted, _ := tb.do(background, "ann: /vote slow")
		after, _ := tb.store.Load(background, record.ID)
		if !waited || voted || !bytes.Equal(after.State, spoilt) || !strings.Contains(tb.log.String(), reason) {
			t.Errorf("%s: waited %v, voted %v, logged %s", reason, waited, voted, &tb.log)
		}
	}
}

func TestARouteIsFoundAcrossAMap(t *testing.T) {
	tb := newTable(t, "/new Vale", "ann: /join Kael nature=+30", "gm: /gm map\\n"+vale, "/gm route East: 0101 to 0601", "/gm config encounters=auto", "/gm start", "/gm day")
	tb.shows("reached Alder")
	equal(t, "the distance", tb.state().Travelled, 3)
	tb.refuses("/gm route Wet: 0101 to 0102", "water")
}

func TestAFileFollowsTheCommandThatAskedForIt(t *testing.T) {
	tb := onTheRoad(t, "gm@dm: /gm table woods", "< "+written(t, "a.csv", []byte("d4;Result\r\n1-3;Wolves\r\n4;Nothing\r\n")))
	tb.shows("woods: 1d4, 2 entries")
	tb.refuses("/gm table big < "+written(t, "big.txt", make([]byte, chat.MaxUpload+1)), "10 MB")
}
