package campaign_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

// plains is nine columns by nine rows.
var plains = strings.Fields(strings.Repeat("......... ", 9))

func TestTheMostVotesChooseTheWay(t *testing.T) {
	for name, c := range map[string]struct {
		votes []string
		want  string
	}{
		"silence holds the heading":       {nil, "s"},
		"the most votes":                  {[]string{"ann: /go n", "bob: /go sw", "cat: /go South-West"}, "sw"},
		"a tie with the present heading":  {[]string{"ann: /go n", "bob: /go s"}, "s"},
		"a tie goes clockwise from north": {[]string{"ann: /go nw", "bob: /go se", "cat: /go sw"}, "se"},
		"a direction before a place":      {[]string{"ann: /go 0508", "bob: /go nw"}, "nw"},
		"a vote that is changed":          {[]string{"ann: /go n", "/vote ne"}, "ne"},
		"a vote that is cleared":          {[]string{"ann: /go n", "/vote clear"}, "s"},
		"a button":                        {[]string{"ann: [NE plains]"}, "ne"},
		"the GM":                          {[]string{"ann: /go n", "gm: /gm way nw"}, "nw"},
		"the GM, who thinks again":        {[]string{"ann: /go n", "gm: /gm way nw", "/gm way off"}, "n"},
	} {
		t.Run(name, func(t *testing.T) {
			g := playtest.Exploring(t, "hexcrawl", "0504", plains...)
			g.Say("/gm reveal 0508", "/gm way s", "/gm day")
			g.Say(append(c.votes, "gm: /gm next")...)
			playtest.Equal(t, "the heading", *g.State().Heading, c.want)
		})
	}
}

func TestWithNoHeadingThePartyRests(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0505", plains...)
	g.Say("ann: /vote fast", "gm: /gm day")
	g.At("0505", "")
	playtest.Equal(t, "the pace", *g.State().Pace, "rest")
}

func TestThePaceStandsButRestIsForOneDay(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0509", plains...)
	var paces []string
	for _, vote := range []string{"/go n", "/vote slow", "/status", "/vote rest", "/status"} {
		g.Say("ann: "+vote, "gm: /gm day")
		paces = append(paces, *g.State().Pace)
	}
	playtest.Equal(t, "the paces", strings.Join(paces, " "), "normal slow slow rest slow")
	g.Say("/gm pace fast", "/gm day", "/gm day")
	playtest.Equal(t, "the pace after the GM's", *g.State().Pace, "slow")
}

func TestAPaceThatIsNotPossibleIsLoweredForTheDayAlone(t *testing.T) {
	g := playtest.Exploring(t, "2024", "0109", ".", ".", ".", ".", ".", "s", "s", "s", ".")
	g.Say("ann: /go n", "[Pace]")
	playtest.Equal(t, "the paces", g.Labels(), "[Slow] [Normal] [Fast] [Rest]")
	g.Say("[Fast]", "gm: /gm day")
	playtest.Equal(t, "the pace in the swamp", *g.State().Pace, "slow")
	g.At("0106", "n", "0108", "0107", "0106")
	g.Say("/gm day")
	playtest.Equal(t, "the pace beyond it", *g.State().Pace, "fast")
}

func TestProgressIsKeptOnlyWhileTheNextHexIsTheSame(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0505", plains...)
	g.Say("ann: /go n", "/vote slow", "gm: /gm day")
	g.At("0505", "n")
	g.Shows("5 miles north. 5 miles more to 0504.")
	g.Say("ann: /vote rest", "gm: /gm day", "/gm day")
	g.At("0504", "n", "0504")
	g.Say("/gm day", "ann: /go s")
	g.Shows("That gives up 5 miles made towards 0503.")
	g.Say("gm: /gm day")
	g.At("0504", "s")
	g.Say("ann: /go n", "gm: /gm day")
	g.At("0504", "n")
	playtest.Equal(t, "the distance", g.State().Travelled, 25)
	playtest.Equal(t, "what remains", g.State().Remaining, 0)
}

func TestEachStepIsTheGroundThatItEnters(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", ".", "f", "m", ".", "f", "f", "f", "f", "f", "f", "f", "f", ".", ".",
		"0105-0112 road")
	g.Say("ann: /go s", "gm: /gm day") // 2 for forest, 4 for mountains, 1 for plains, and half a hex of forest
	g.At("0104", "s", "0102", "0103", "0104")
	g.Say("/gm day")
	g.At("0112", "s", "0105", "0106", "0107", "0108", "0109", "0110", "0111", "0112")
}

func TestTheFirstHexDecidesTheDangerAndTheNavigation(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", "h", ".", "j", "j", "j", "j")
	g.Say("/gm house checks=1+1", "/gm config encounters=auto", "ann: /go s", "gm: /gm day")
	for label, dc := range map[string]int{"encounter": 1, "night": 1, "nav": 11} {
		playtest.Equal(t, "the DC of "+label, g.Roll(label).DC, dc)
	}
}

func TestWaterAndTheEdgeEndTheMarchAndTheHeading(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", ".~", ".~", "..", "~.")
	g.Say("ann: /status")
	playtest.Equal(t, "the buttons", g.Labels(), "[S plains] [Pace] [Map] [Party] [Join]")
	g.Refuses("/go se", "Hex 0201 is water")
	g.Refuses("/go n", "The map ends to the north")
	g.Say("/go s", "gm: /gm day")
	g.At("0103", "", "0102", "0103")
	g.Shows("Water bars the way on.")
	g.Say("ann: /go se", "gm: /gm day")
	g.At("0203", "", "0203")
	g.Shows("The map ends here.")
}

func TestAPlaceIsReachedByTheFastestWayThatIsKnown(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0201", "...", "...", "~~.", "...", ".T.")
	g.Refuses("ann: /go Town0205", "knows of no place")
	g.Say("gm: /gm rumour 0205 There is a town.", "ann: [Rumour at 0205, 4 days]", "gm: /gm day")
	g.At("0202", "0205", "0202") // straight for the lake, which it had not seen
	g.Say("/gm day 4")
	g.At("0205", "", "0205")
	playtest.Equal(t, "the phase", g.State().Phase, "stopped")
}

func TestALostPartyDriftsToOneSideAndKeepsItsHeading(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0505", plains...)
	g.Say("/gm map scale=5", "/gm rule next nav failure", "/gm rule next drift 1", "ann: /go n", "gm: /gm day")
	g.At("0304", "n", "0404", "0304")
	g.Shows("10 miles north-west, off course, to 0304.")
	g.Say("/gm rule drift 2")
	g.At("0704", "n", "0604", "0704")
	g.Shows("The party is at 0704, not 0304.")
	g.Refuses("/gm rule drift 3", "1 to 2")
	g.Say("/gm rule nav success")
	g.At("0503", "n", "0504", "0503")
}

func TestADriftIntoWaterLeavesTheHeading(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0203", "...", "...", "~..")
	g.Say("/gm rule next nav failure", "/gm rule next drift 1", "ann: /go n", "gm: /gm day")
	g.At("0203", "n")
}

func TestPursuersFollowTheHexesWalked(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", ".", "m", "m", ".", ".", ".", ".", ".", ".", ".", ".", ".", ".")
	g.Say("ann: /go s", "gm: /gm day", "/gm day", "gm@dm: /gm pursuer Orcs gap=10 survival=+30", "/gm pace rest",
		"/gm day")
	g.At("0111", "s")
	g.Say("/log 3")
	g.Shows("Orcs: 8 hexes behind.") // their day goes on the two mountains
}

func TestWhatNeedsARouteIsRefusedWithWhatServesInstead(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", "T.", "..", ".~")
	for line, reason := range map[string]string{
		"/gm stop at=2 A tower": "/gm key", "/gm move +2": "/gm move 0101", "/gm quarry Stag dc=12 follow": "gm way",
		"/gm move 0203": "is water", "/gm move 0909": "not on the map", "/forecast": "not heading for a place",
		"/gm explore": "already exploring", "/gm start back": "already there", "/go east": "no side due east",
	} {
		g.Refuses("gm@dm: "+line, reason)
	}
	g.Say("/gm move 0103", "/gm start back", "/forecast")
	g.Shows("To Town0101, by what the party knows: 2 hexes to go")
	g.Say("/gm day")
	g.At("0101", "", "0102", "0101")
}

func TestStartingARouteElsewhereMovesThePartyAndSaysSo(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", plains...)
	g.Say("/gm route Near: here to 0109", "/gm route Far: 0901 to 0909", "/gm route Legs: 9 forest", "/gm start Near")
	g.Hides("been moved")
	g.Say("/gm start Far")
	g.Shows("the party has been moved to 0901")
	g.Refuses("/gm stop at=0903 A tower", "/gm stop hex=0903 A tower")
	g.Refuses("/gm stop hex=0803 A tower", "does not pass through hex 0803")
	g.Say("/gm stop hex=0903 A tower", "/gm day", "/status")
	g.At("0903", "", "0902", "0903")
	g.Shows("At 0903.")
	g.Say("/gm explore")
	playtest.Equal(t, "the distance", g.State().Travelled, 0)
	g.Say("/gm start Legs")
	playtest.Equal(t, "the hex", playtest.JSON(g.State().Hex), "null")
}
