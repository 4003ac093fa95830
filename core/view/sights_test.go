package view_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/action"
)

// withTable returns a group whose GM has just imported a table in private.
func withTable(t *testing.T, arguments, rows string) *playtest.Group {
	g := playtest.Begun(t, "hex")
	g.Say("gm@dm: /gm table " + arguments + " < " + playtest.TempFile(t, "table.txt", []byte(rows)))
	return g
}

func TestASightIsToldOnceAndItsDayIsOneMessage(t *testing.T) {
	g := withTable(t, "woods", "1-2 A cache of supplies (sight)")
	g.Say("gm: /gm route Way: 40 road danger=5 table=woods", "/gm start", "/gm next")
	if strings.Contains(g.Text(), "cache") {
		t.Errorf("the march tells of the sight: %s", g.Text())
	}
	g.Say("/gm next")
	playtest.Equal(t, "times told at camp", strings.Count(g.Text(), "A cache of supplies."), 1)
}

func TestOneTapMakesSightsOfTheEntriesThatNameNoCreature(t *testing.T) {
	name := strings.Repeat("лес", 10)
	g := withTable(t, name, "1 2d4 wolves\n2-3 A cache of supplies\n4 No encounter\n5 A shrine\n6 A well (scene=well)")
	_, listed, _ := strings.Cut(g.Text(), "can ambush the party:\n")
	if !strings.HasPrefix(listed, "2–3: A cache of supplies\n5: A shrine\nTo change") {
		t.Fatal(g.Text())
	}
	if data := action.MakeSights(name).Button("").Data(g.Campaign().ID); len(data) > 64 {
		t.Errorf("%s is too long for a button", data)
	}
	g.Say("gm@dm: [Make them all sights]")
	g.Shows("2 entries of " + name + " are now sights.")
	g.Refuses("gm@dm: [Make them all sights]", "known creatures")
	g.Say("gm@dm: /gm table " + name)
	g.Shows("wolves (Perception", "supplies (no monsters)", "shrine (no monsters)", "well (leads to the scene well)")
}

func TestUnmatchedEntriesCanBeMadeSightsAsTheyAreImported(t *testing.T) {
	g := withTable(t, "woods unmatched=sights", "1 2d4 wolves\n2 A shrine")
	g.Shows("A shrine (no monsters)")
	playtest.Equal(t, "whether the button is offered", strings.Contains(g.Text(), "ambush"), false)
	g.Refuses("gm@dm: /gm table woods unmatched=monsters", "unmatched=sights")
	g.Refuses("gm@dm: /gm table forest unmatched=sights", "known creatures")
}

func TestAStoredDayKeepsWhatItMetWhenItsTableChanges(t *testing.T) {
	g := withTable(t, "woods", "1-2 A cache of supplies (sight)")
	g.Say("gm: /gm route Way: 40 plains danger=5 table=woods", "/gm start", "/gm day",
		"gm@dm: /gm table woods < "+playtest.TempFile(t, "new.txt", []byte("1-100 An ogre")),
		"gm: /gm rule encounter 1", "/log 1")
	g.Shows("A cache of supplies.")
}
