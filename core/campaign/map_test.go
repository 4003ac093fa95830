package campaign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
)

// knownAs lists the hexes of the map of which the party knows a fact.
func knownAs(t *testing.T, g *playtest.Group, fact atlas.Knowledge) (hexes []string) {
	turn, err := g.Engine.Inspect(t.Context(), console.Chat)
	if err != nil {
		t.Fatal(err)
	}
	whole := turn.Campaign.Land().Whole()
	for _, hex := range whole.Map.Hexes {
		if whole.Known[hex.At].Has(fact) {
			hexes = append(hexes, hex.At.String())
		}
	}
	return hexes
}

var column = strings.Fields(strings.Repeat(". ", 30))

func TestACampSeesOneHexOutOrTwoFromHighGround(t *testing.T) {
	playtest.Equal(t, "from plains", len(knownAs(t, playtest.Exploring(t, "hex", "0505", plains...), atlas.Seen)), 7)
	hills := slices.Clone(plains)
	hills[4] = "....h...."
	playtest.Equal(t, "from hills", len(knownAs(t, playtest.Exploring(t, "hex", "0505", hills...), atlas.Seen)), 19)
}

func TestAMapperSeesAroundEveryHexWalked(t *testing.T) {
	for job, want := range map[string]int{"forage": 15, "map": 27} {
		g := playtest.Exploring(t, "hex", "0501", plains...)
		g.Say("bob: /job "+job, "/go s", "gm: /gm day")
		playtest.Equal(t, "the hexes seen with the job "+job, len(knownAs(t, g, atlas.Seen)), want)
	}
}

func TestARulingOrAnUndoTakesBackHexesWalkedButNotLandSeen(t *testing.T) {
	for _, line := range []string{"/gm rule nav failure", "/gm undo"} {
		g := playtest.Exploring(t, "hex", "0101", column...)
		g.Say("/gm key 0104 Tomb", "/gm way s", "/gm day", line)
		playtest.Equal(t, "the hexes seen", fmt.Sprint(knownAs(t, g, atlas.Seen)), "[0101 0102 0103 0104 0105]")
		playtest.Equal(t, "whether 0102 was walked", slices.Contains(knownAs(t, g, atlas.Walked), "0102"), false)
		g.Say("/gm day")
		g.Shows("The party came to Tomb.")
	}
}

func TestASiteEndsTheMarchOnceAndItsTextGoesToTheGM(t *testing.T) {
	for _, setOff := range [][]string{{"/gm way s"}, {"/gm route Way: here to 0130", "/gm start Way"}} {
		g := playtest.Exploring(t, "hex", "0101", column...)
		g.Say(slices.Concat([]string{"/gm key 0104 Old tomb: qqtext, at=3 \"deep\""}, setOff, []string{"/gm day"})...)
		g.Shows("The party came to Old tomb.", `Old tomb (0104): qqtext, at=3 "deep"`, "is at Old tomb until the GM")
		g.Hides("qqtext")
		last := g.Seen[len(g.Seen)-1]
		playtest.Equal(t, "whether the map came silently", last.File != nil && last.Silent && last.Reader == "", true)
		g.Stands(1, "stopped", "never")
		g.Say("/gm resolve", "/gm explore from=0101", "/gm way s", "/gm day")
		playtest.Equal(t, "the hex", g.State().Hex.String(), "0109")
		g.Shows("The way led by Old tomb.")
	}
}

func TestARulingMeetsTheSitesThatTheDayMet(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", column...)
	g.Say("/gm key 0104 Tomb", "/gm way s", "/gm day", "/gm key 0104 off", "/gm key 0102 Well", "/gm rule nav 20")
	g.At("0104", "s", "0102", "0103", "0104")
}

func TestKeyingIsUndone(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", column...)
	g.Say("/gm key 0102 Tomb: Cold.", "/gm way s", "/gm day", "/gm key tomb hidden=9 Well", "/gm undo", "/gm key 0102")
	g.Shows("Hex 0102: plains. The party has walked it.", "Tomb (entered): Cold.")
}

func TestASiteInSightIsAKnownPlace(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0101", ".", "h", ".", ".")
	g.Say("/gm key 0104 Broken tower: qq", "/gm key 0103 hidden=30 qqcave", "ann: /go s", "gm: /gm day")
	g.Shows("From the ridge, ", " made out Broken tower to the south.")
	g.Hides("qq")
	g.Refuses("ann: /go qqcave", "knows of no place")
	g.Say("[Broken tower, 2 days]", "bob: /go the broken", "gm: /gm day 2")
	g.At("0104", "", "0104")
}

func TestATownHoldsAtEachEntryUnlessThePartyIsPassingThrough(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", ".", "T", ".", ".")
	g.Say("/gm key 0103 town Ford", "/gm reveal here 3", "/gm way 0104", "/gm day")
	g.At("0104", "", "0102", "0103", "0104")
	g.Shows("The way led by Town0102 and Ford.")
	for _, hex := range []string{"0103", "0102"} {
		g.Say("/gm way n", "/gm day", "/gm resolve")
		g.At(hex, "n", hex)
	}
}

func TestAHiddenSiteIsNoticedByPassivePerceptionAndThePace(t *testing.T) {
	for _, ruleset := range []string{"hex", "2024"} {
		for pace, best := range map[string]int{"slow": 18, "normal": 13, "fast": 8} {
			for _, dc := range []int{best, best + 1} {
				g := playtest.Exploring(t, ruleset, "0101", column...)
				g.Say("/gm set Mira perception=+3", fmt.Sprintf("/gm key 0102 hidden=%d Cave", dc),
					"/gm way s", "/gm pace "+pace, "/gm day")
				playtest.Equal(t, fmt.Sprint("whether it is found at ", pace, " and DC ", dc),
					strings.Contains(g.Text(), "found a hidden place: Cave."), dc == best)
			}
		}
	}
}

func TestARestDaySearchesAndShowsNoDC(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", column...)
	g.Say("/gm set Mira perception=+3", "/gm key here hidden=19 Cave: qq", "/gm rule next search 15", "/gm day",
		"ann: /why")
	g.Shows("search (Mira) Perception [15] +3 = 18: found nothing")
	g.Say("gm@dm: /gm rule search 16")
	g.Shows("The party found a hidden place: Cave.", "Cave (0101): qq")
	g.Hides("qq", "against")
	g.Stands(1, "stopped", "never")
}

func TestASitesSceneComesAgainUntilAChoiceButTheLastIsPlayed(t *testing.T) {
	g := playtest.Exploring(t, "hexcrawl", "0101", column...)
	g.Say(`/gm scenes\n{name: door, where: [], text: A door., choices: [Knock, Leave]}`, "/gm key 0102 scene=door Hut")
	g.Refuses("/gm key 0103 scene=dor Hut", "Did you mean door?")
	visit := func(votes ...string) (hadScene bool) {
		g.Say("gm: /gm way s", "/gm day")
		hadScene = g.State().Scene != nil
		g.Say(append(votes, "gm: /gm way n", "/gm day")...)
		return hadScene
	}
	playtest.Equal(t, "the first visit", visit(), true)
	playtest.Equal(t, "the second", visit("ann: [Knock]"), true)
	playtest.Equal(t, "the third", visit(), false)
}

func TestARumourIsAKnownPlaceUntilItIsWithdrawn(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", column...)
	g.Say("/gm key 0120 hidden=12 qq cave", "/gm rumour qq cave Lights were seen.")
	g.Shows("a rumour about 0120: Lights were seen.")
	g.Hides("qq")
	g.Say("ann: /go lights", "gm: /gm rumour 0120 off")
	g.Refuses("ann: /go 0120", "knows nothing of hex 0120")
	g.Refuses("/go 0920", "knows nothing of hex 0920")
}

func TestBadSitesAreRefused(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", ".~")
	for line, reason := range map[string]string{
		"0201 Wreck": "is water", "0505 Tomb": "not on the map", "0101 hidden=31 Tomb": "from 1 to 30",
		"0101 hidden=9": "needs the site's name", "0101 off": "has no site", "0101 hidden Tomb": "hidden=15",
		"0101 " + strings.Repeat("x", 65): "at most 64", "Nowhere Tomb": "No hex on the map",
	} {
		g.Refuses("/gm key "+line, reason)
	}
}

func TestAKeyComesFromAFile(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", ".~", "..")
	file := playtest.TempFile(t, "key.csv", []byte("Hex,Name,Notes\n0102,Tomb,qq\n0201,Wreck,qq\n0909,Far,qq\n"))
	g.Say("/gm key < " + file)
	g.Shows("I read 1 site", "water, so their sites are left out: 0201",
		"not on the map, so their sites are left out: 0909")
	g.Say("ann: /go tomb")
}

func TestReplacingTheMapAsksOnceAndClearsAll(t *testing.T) {
	for _, yes := range []string{"[Yes, replace it]", playtest.MapLine(plains...)} {
		g := playtest.Exploring(t, "hex", "0101", column...)
		g.Say("/gm key 0103 Tomb", "/gm rumour 0105 Gold.", "/gm way s", "/gm day", playtest.MapLine(plains...))
		g.At("0103", "s", "0102", "0103")
		g.Say(yes, "/gm key 0103")
		g.Shows("It has no site.")
		playtest.Equal(t, "the phase and the hex", g.State().Phase+" "+playtest.JSON(g.State().Hex), "idle null")
		playtest.Equal(t, "the hexes seen", len(knownAs(t, g, atlas.Seen)), 0)
		g.Refuses("/gm undo", "nothing more to take back")
		g.Refuses("/gm rule nav failure", "map has been replaced")
		g.Refuses("/gm explore", "no town to start from")
	}
}

func TestAnExportHoldsTheKeyAndAllThatIsKnown(t *testing.T) {
	g := playtest.Exploring(t, "hex", "0101", column...)
	g.Say("/gm key 0104 Tomb: Cold.", "/gm key 0120 hidden=9 qq", "/gm reveal 0125 1", "/gm way s", "/gm day",
		"/gm chronicle")
	if page := string(g.Seen[len(g.Seen)-1].File.Data); strings.Contains(page, "qq") ||
		strings.Contains(page, "Cold.") {
		t.Errorf("the chronicle shows a secret: %s", page)
	}
	g.Say("/gm export")
	back := playtest.New(t, "/gm import < "+g.Seen[0].Path)
	for _, fact := range []atlas.Knowledge{atlas.Seen, atlas.Walked, atlas.Entered} {
		playtest.Equal(t, "what is known", fmt.Sprint(knownAs(t, back, fact)), fmt.Sprint(knownAs(t, g, fact)))
	}
	back.Say("gm@dm: /gm key 0120", "/gm rule nav failure")
	back.At("0101", "s")
}

func TestExploringWithNothingPreparedSetsEverythingUp(t *testing.T) {
	g := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	g.Say("/new Wilds", "/gm house magic=off", "[Explore]")
	g.Shows("I have made one", "hexcrawl", "encounters=auto")
	g.Say("ann: /join Kael", "bob: /join Mira")
	c := g.Campaign()
	playtest.Equal(t, "the rules", fmt.Sprint(c.Game.Ruleset, " ", c.Game.Ruleset.Magic), "hexcrawl false")
	playtest.Equal(t, "the rumours", len(c.Game.World.Rumours), 3)
	playtest.Equal(t, "the stores", fmt.Sprint(g.State().Food, g.State().Water), "20 40")

	named := playtest.Begun(t, "hex", "/gm explore")
	playtest.Equal(t, "the rules that were named", named.Campaign().Game.Ruleset.Name, "hex")
}

func TestAMadeTownFillsTheStoresAndNeverHolds(t *testing.T) {
	g := playtest.Begun(t, "hexcrawl", "/gm explore", "/gm house nav=off checks=0+0", "/gm config scenes=off")
	home := *g.State().Hex
	g.Say("ann: /status")
	g.Say("["+g.Buttons("")[0].Label+"]", "gm: /gm day", "/gm supplies food=3 water=9",
		"/gm start back", "/gm day")
	playtest.Equal(t, "the hex", *g.State().Hex, home)
	playtest.Equal(t, "the stores and the phase", fmt.Sprint(g.State().Food, g.State().Water, g.State().Phase),
		"20 40ballot")
	if _, err := hexmap.ParseCoord(*g.State().Heading); err != nil {
		t.Errorf("the party did not turn to another place: %v", err)
	}
}

func TestMadeMapsFollowFromTheSeed(t *testing.T) {
	first, second := playtest.Begun(t, "hex", "/gm map new size=9x7"), playtest.Begun(t, "hex", "/gm map new size=9x7")
	picture := func(g *playtest.Group) string { return string(g.Seen[len(g.Seen)-1].File.Data) }
	playtest.Equal(t, "the map", picture(first), picture(second))
	second.Say("[Another]")
	second.Shows("I have made 63 hexes")
	playtest.Equal(t, "whether another is the same", picture(first) == picture(second), false)
	for options, reason := range map[string]string{
		"size=201x200": "at most 40,000", "size=3x9": "at least 6", "size=big": "such as 24x16",
		"climate=wet": "temperate",
	} {
		first.Refuses("/gm map new "+options, reason)
	}
}
