package campaign_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestASitesTextNeverBecomesItsName(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0505", plains...)
	g.Refuses("/gm key 0506: A dragon sleeps here", "or its secret text")
	g.Refuses("/gm key 0506 hidden:15 Cellar: a dragon", "needs the DC")
	g.Refuses("/gm key 0506 Cave hidden: a dragon", "needs the DC")
	g.Say("/gm key 0506: Cave: a dragon")
	g.Hides("dragon")
}

func TestTurningBackAfterTheMarchDecidesOnlyTheNextDay(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0101", append([]string{"T"}, column...)...)
	g.Say("/gm way s", "/gm day 2", "/gm next", "/gm start back", "/gm next")
	g.At("0104", "s", "0104")
	g.Say("/gm day")
	g.At("0103", "0101", "0103")
}

func TestExploringAgainAfterAnUndoSetsUpTheSameGame(t *testing.T) {
	g := playtest.New(t, "/new Wilds", "ann: /join Kael", "gm: /gm explore")
	start := playtest.JSON(g.State().Hex)
	g.Say("/gm undo", "/gm explore")
	g.Shows("The rules are now hexcrawl", "encounters=auto")
	playtest.Equal(t, "the hex", playtest.JSON(g.State().Hex), start)
}

func TestTheMapThatWasAskedAboutIsTheOneThatReplacesTheOld(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0505", plains...)
	g.Say(playtest.MapLine("..."), playtest.MapLine("...."))
	g.Shows("The new map has 4 hexes")
	g.Say("/gm map new climate=cold", "/gm map new")
	_, described, _ := strings.Cut(g.Text(), "The new map has ")
	described, _, _ = strings.Cut(described, ".")
	g.Say("/gm map new")
	g.Shows("I have made " + described)
}

func TestAPartyThatIsPutElsewhereIsNotSaidToBeAtItsCamp(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0505", plains...)
	g.Say("/gm key 0506 Crypt: ghouls", "/gm key 0101 Tomb: a wight", "/gm way s", "/gm day", "/gm move To hex 0101")
	g.Shows("a wight", "Only walking in enters a site")
	g.Say("ann: /status")
	g.Hides("Crypt until")
	g.Say("gm@dm: /gm key 0506 Old Crypt: ghouls")
	g.Shows("it is a new site")
	g.Say("/gm rule nav failure")
	g.Shows("Day 1 ended at")
}

func TestChangingCourseOnTheMarchSaysWhatBecomesOfTheDay(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0505", plains...)
	g.Say("/gm way s", "/gm next", "/gm move 0202")
	g.Shows("Today's march starts from there.")
	g.Say("/gm explore from=0303")
	g.Shows("Today's march is given up")
}

func TestGoTakesTheWordsThatPeopleTry(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0101", append([]string{"T"}, column...)...)
	g.Refuses("ann: /go nw", "The map ends to the north-west.")
	g.Refuses("ann: /go s fast", "/vote fast")
	g.Say("ann: /go s", "gm: /gm day", "ann: /go back", "/go clear", "gm: /gm day")
	g.At("0103", "s", "0103")
	g.Say("ann: /go back", "gm: /gm day")
	g.At("0102", "0101", "0102")
}
