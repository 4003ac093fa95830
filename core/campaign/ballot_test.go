package campaign_test

import (
	"fmt"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestTheBallotDecidesTheOrders(t *testing.T) {
	for name, c := range map[string]struct {
		lines []string
		want  string
	}{
		"silence is Normal":        {nil, "normal 8"},
		"the most votes win":       {[]string{"ann: [Fast]", "bob: /vote FAST", "cat: [Slow]"}, "fast 8"},
		"a tie goes to the slower": {[]string{"ann: [Fast]", "bob: [Rest]"}, "rest 8"},
		"a vote can be changed":    {[]string{"ann: [Fast]", "[Slow]"}, "slow 8"},
		"a vote can be withdrawn":  {[]string{"ann: /vote fast always", "/vote clear"}, "normal 8"},
		"one vote a person":        {[]string{"ann: /join Tam", "[Fast]", "bob: [Slow]"}, "slow 8"},
		"hours are the lower median": {[]string{"ann: /vote slow hours=4", "bob: /vote slow hours=6",
			"cat: /vote fast hours=2"}, "slow 4"},
		"one cannot force a march": {[]string{"ann: /vote fast hours=12"}, "fast 8"},
		"a majority can":           {[]string{"ann: /vote fast hours=12", "bob: /vote fast hours=10"}, "fast 10"},
		"the away are not counted": {[]string{"bob: /away", "cat: /away 3", "ann: /vote fast hours=12"},
			"fast 12"},
		"going away withdraws a vote": {[]string{"ann: /vote fast always", "/away"}, "normal 8"},
		"the benched have no vote":    {[]string{"ann: [Fast]", "/leave"}, "normal 8"},
		"the GM overrides":            {[]string{"ann: [Fast]", "gm: /gm pace slow hours=9"}, "slow 9"},
		"a vehicle voids other paces": {[]string{"ann: [Fast]", "gm: /gm travel vehicle"}, "normal 8"},
		"yesterday's vote is spent":   {[]string{"ann: [Fast]", "gm: /gm day"}, "normal 8"},
		"a late vote is for the next": {[]string{"/gm next", "ann: /vote slow", "gm: /gm next"}, "slow 8"},
		"a standing vote stands":      {[]string{"ann: /vote slow always", "gm: /gm day 3"}, "slow 8"},
		"a standing vote lapses": {[]string{"ann: /vote slow always", "gm: /gm day", "/gm pause", "wait 7d",
			"ann: /status"}, "normal 8"},
		"an undone march keeps its vote": {[]string{"ann: [Slow]", "gm: /gm next", "/gm undo"}, "slow 8"},
	} {
		t.Run(name, func(t *testing.T) {
			g := playtest.OnTheRoad(t, c.lines...)
			g.Say("gm: /gm next")
			playtest.Equal(t, "the orders", fmt.Sprint(*g.State().Pace, " ", g.State().Hours), c.want)
		})
	}
}

func TestAVoteAddsNoMessage(t *testing.T) {
	g := playtest.OnTheRoad(t, "ann: /vote slow")
	playtest.Equal(t, "the number of calls", len(g.Seen), 1)
	playtest.Equal(t, "whether it is an edit", g.Seen[0].Was != nil, true)
}

func TestAnOldButtonChangesNothing(t *testing.T) {
	g := playtest.OnTheRoad(t, "/status", "/gm next")
	g.Refuses("ann: [Fast]", "for day 1")
}

func TestTheRouteBallot(t *testing.T) {
	for want, votes := range map[float64][]string{10: nil, 20: {"ann: [Long]"},
		30: {"ann: /vote route far", "bob: [Far]", "cat: [Long]"}} {
		g := playtest.New(t, "/new Test", "ann: /join Kael", "bob: /join Mira", "cat: /join Borin",
			"gm: /gm route Short: 10 road danger=0", "/gm route Long: 20 road danger=0",
			"/gm route Far: 30 road danger=0", "/gm start")
		g.Say(append(votes, "gm: /gm next")...)
		playtest.Equal(t, "the route's length", g.State().Remaining, want)
	}
}
