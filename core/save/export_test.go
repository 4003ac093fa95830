package save_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
)

const vale = `0101 plain\n0201 plain\n0301 forest\n0401 plain town "Alder"\n0501 mountain\n0601 plain ` +
	`"Ford"\n0102 water\n0502 plain\n0101-0301 road`

// everything is a campaign that uses each kind of thing that is stored, caught in the middle of a day.
var everything = []string{
	"/new Vale rules=miles tz=berlin", "ann: /join Kael level=5 con=14 survival=+9 favours=forest",
	"bob: /join Mira darkvision", "gm@dm: /gm npc Tam",
	"/gm map\\n" + vale, `/gm table woods\n1-3 1d4 wolves\n4-6 Nothing`, "/gm route East: 0101 to Ford",
	"/gm route Spare: 90 forest table=woods",
	"/gm supplies food=40.5 water=60", "/gm config encounters=auto", "/gm start east", "/gm pursuer Orcs gap=300",
	"/gm quarry Stag dc=12", "/gm weather random",
	"/gm bonus party forage +1d4 days=always", "/gm stop at=6 climb dc=5", "/gm pace slow hours=4", "/gm day",
	"/gm rule forage:mira 20",
	"ann: /job track", "/rest dice=1", "gm: /gm pace rest", "/gm next", "bob: /sheet wis=14", "/vote fast always",
	"gm: /gm damage Tam 1d4", "/gm rule next thirst:tam success",
}

func TestAnExportComesBackWholeAndRollsTheSameDice(t *testing.T) {
	old := playtest.New(t, everything...)
	old.Say("gm@dm: /gm export")
	file := playtest.TempFile(t, "export.json", old.Seen[0].File.Data)

	moved := playtest.Open(t, t.TempDir(), 99, render.Painter{})
	moved.Say("eve: /gm import", "eve@dm: < "+file, "fay: [Kael]", "gil: [Mira]")
	playtest.Equal(t, "paused", moved.State().Paused, true)
	old.Say("bob: /vote clear", "gm: /gm rule forage:mira 1", "/gm day 3", "/log 1")
	moved.Say("eve: [Resume]", "/gm rule forage:mira 1", "/gm day 3", "/log 1")
	playtest.Equal(t, "the first day", moved.Text(), old.Text())
	playtest.Equal(t, "the state", cmp.Diff(old.State(), moved.State()), "")
}

func TestEndingDeletesOnlyAfterDeliveringAnExport(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day", "/gm end")
	playtest.Equal(t, "whether it is kept", g.Campaign() != nil, true)
	g.Say("[Yes]")
	playtest.Equal(t, "whether it is kept", g.Campaign() != nil, false)
	g.Say("/gm import < " + g.Seen[0].Path)
	playtest.Equal(t, "the day", g.State().Day, 1)
}

func TestADamagedExportIsRefused(t *testing.T) {
	g := playtest.New(t, everything...)
	g.Say("gm@dm: /gm export")
	good := string(g.Seen[0].File.Data)
	for _, c := range [][3]string{
		{`"daymarch":2`, `"daymarch":3`, "newer"}, {`"terrain":"road"`, `"terrain":"lava"`, "damaged"},
		{`"level":5`, `"level":-5`, "impossible character"},
		{`"name":"Kael"`, `"name":"\u001b[2J"`, "impossible"}, {`"on":"East"`, `"on":"West"`, "impossible"},
		{`"journal":[`, `"journal":[null,`, "journal"}, {`}`, ``, "not a whole"},
		{`"members":[`, `"members":[` + strings.Repeat("{},", 3_000_000), "more than a campaign can"},
	} {
		playtest.New(t).Refuses("/gm import < "+playtest.TempFile(t, "x.json",
			[]byte(strings.Replace(good, c[0], c[1], 1))), c[2])
	}
}

func TestAnUnreadableCampaignIsSetAsideUntouched(t *testing.T) {
	for reason, spoil := range map[string]func([]byte) []byte{
		"newer version": func(state []byte) []byte { return append([]byte{save.Format + 1}, state[1:]...) },
		"corrupt":       func(state []byte) []byte { return state[:len(state)/2] },
	} {
		g := playtest.OnTheRoad(t)
		record := g.Record()
		spoilt := spoil(record.State)
		if err := g.Store.Commit(t.Context(),
			store.Commit{ID: record.ID, Version: record.Version, State: spoilt, Due: playtest.Monday})[0]; err != nil {
			t.Fatal(err)
		}
		waited, _ := g.Do(t.Context(), "wait 3h")
		voted, _ := g.Do(t.Context(), "ann: /vote slow")
		after, _ := g.Store.Load(t.Context(), record.ID)
		if !waited || voted || !bytes.Equal(after.State, spoilt) || !strings.Contains(g.Log.String(), reason) {
			t.Errorf("%s: waited %v, voted %v, logged %s", reason, waited, voted, &g.Log)
		}
	}
}

func TestARouteIsFoundAcrossAMap(t *testing.T) {
	g := playtest.New(t, "/new Vale", "ann: /join Kael nature=+30", "gm: /gm map\\n"+vale,
		"/gm route East: 0101 to 0601", "/gm config encounters=auto", "/gm start", "/gm day")
	g.Shows("reached Alder")
	playtest.Equal(t, "the distance", g.State().Travelled, 3)
	g.Refuses("/gm route Wet: 0101 to 0102", "water")
}

func TestAFileFollowsTheCommandThatAskedForIt(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm table woods",
		"< "+playtest.TempFile(t, "a.csv", []byte("d4;Result\r\n1-3;Wolves\r\n4;Nothing\r\n")))
	g.Shows("woods: 1d4, 2 entries")
	g.Refuses("/gm table big < "+playtest.TempFile(t, "big.txt", make([]byte, chat.MaxUpload+1)), "10 MB")
}
