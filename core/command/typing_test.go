package command_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestLinesAsPeopleTypeThemMeanWhatCleanOnesDo(t *testing.T) {
	for clean, variants := range map[string][]string{
		`/join "Sir O'Dale" level=3 nature=-1 favours=forest,hills darkvision`: {
			"/JOIN “Sir O’Dale” Level=3 NATURE=−1 favors=Forest,Hills Darkvision",
			"/join@thebot Sir O'Dale, darkvision=yes level = 3,nature=–1 favours=forests, hill",
			"/join 'Sir O'Dale'\u00a0favours=\"forest hills\" nature=-1, level=3, darkvision",
		},
		"/gm route Way: 2.5 plains; 10 forest danger=3": {
			`/GM Route way:2,5 Plain\n\n10 hexes of forest Danger=3;`, "/gm route “Way” : plains 5/2, 10 for danger=3.",
			`/gm route Way\n2.50 plains then 10 forest danger=3`,
		},
		"/gm schedule march=20:00 tz=Europe/Berlin": {"/gm schedule TZ=berlin march=8pm",
			"/gm schedule march=20.00 tz=europe/berlin", "/gm schedule march=8 PM tz=Berlin"},
		"/gm supplies food=5": {"/gm supplies rations=010/2"},
		"/gm set Borin hp-=3": {"/gm set bor hp −= 3", "/gm set hp+=-3 BORIN"},
	} {
		want := playtest.OnTheRoad(t, clean).State()
		for _, line := range variants {
			playtest.Equal(t, line, cmp.Diff(want, playtest.OnTheRoad(t, line).State()), "")
		}
	}
}

func TestBadInputNamesItsCauseAndChangesNothing(t *testing.T) {
	g := playtest.OnTheRoad(t, "/join Bors")
	for line, cause := range map[string]string{
		"/gm route B: 3 lava": "lava", "/gm route B: 3 forest nav=99": "5 to 30", "/gm route B: 1,000 forest": "1,000",
		"/gm route B: 24 miles road": "in hexes",
		"/gm route B: 100001 road":   "100,000", "/gm route B:" + strings.Repeat(" 1 road;", 501): "500 legs",
		"/gm route B: 0101 to 0202":      "needs a map",
		`/gm schedule cron="0 0 30 2 *"`: "never fires", "/gm schedule tz=berlni": "Berlin",
		"/gm pause until=2020-01-01": "passed",
		"/vote fast gallop=1":        "mounted", "/vote fast hours=17": "1 to 16", "/order food=half": "half rations",
		"/gm supplies water=3": "water",
		"/rest Kael dice=2":    "hit dice", "/rest": "vote", "/gm day 101": "100", "/roll 1001d6": "1,000",
		"/gm supplies food-=501": "below nothing",
		"/join Tam level=21":     "1 to 20", "/join Tam str=31": "1 to 30", "/join Tam nature=+31": "30",
		"/join " + strings.Repeat("é", 65): "64",
		"/join Tam darkvison":              "darkvision", "/join Tam level 3": "level=",
		"/join Tam lvel=3":            "Did you mean level",
		"/gm set Bor hp=1":            "Borin or Bors",
		"/gm rule next thirst:kael 3": "no thirst roll", "/gm rule next nav 21": "1 to 20", "/gm move 3": "which way",
		"/gm move -1": "off the route",
		"/gm stop at=9 Town square, where an assassin waits": "secret stop", "/stauts": "Did you mean status",
		"/undo": "gm undo", "/new Again": "already has", "/gm quarry Stag dc=99": "1 to 30",
	} {
		g.Refuses(line, cause)
		g.Shows("Try /")
	}
}

func TestASlipIsGivenBackCorrected(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for typed, meant := range map[string]string{
		"ann: /vote fsat hours=6": "/vote fast hours=6", "ann: /vot fast": "/vote fast",
		"gm: /gm set Mria hp=1":            "/gm set Mira hp=1",
		"gm: /gm route B: 2 road; 3 frest": "/gm route B: 2 road; 3 forest",
	} {
		g.Refuses(typed, "Try "+meant+"\n")
		g.Say(meant)
	}
}

func TestACampaignHoldsFiftyCharacters(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for i := range 47 {
		g.Say("/gm npc N" + playtest.JSON(i))
	}
	g.Refuses("dan: /join Tam", "at most 50")
}
