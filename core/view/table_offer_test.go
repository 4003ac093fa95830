package view_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
)

const terrainGrid = `\nEncounter,Deep Woods,Forest,Marsh,Ruins\nElk,1-3,1,-,-\nOwls,4,2-4,1,1-2\nFrogs,-,-,2-6,3-4`

func TestOneTapImportsEveryColumnAsTheTableOfItsTerrain(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm table"+terrainGrid)
	g.Shows("That has 4 tables", "3. Marsh (1d6, 2 entries) → swamp")
	playtest.Equal(t, "the tables before the tap", len(g.Campaign().Tables), 0)
	g.Say("gm@dm: [Import all]")
	playtest.Equal(t, "the tables", strings.Join(g.Campaign().Tables, ", "), "deep woods, forest, swamp, ruins")
	playtest.Equal(t, "the offer", g.Campaign().TableOffer, campaign.TableOffer{Serial: 1})
	g.Say("gm@dm: /gm table swamp")
	g.Shows("2–6: Frogs")
	g.Refuses("gm@dm: [Marsh]", "no longer waiting")
}

func TestATapImportsOneTableUnderTheNameThatWasGiven(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm table wet"+terrainGrid, "gm@dm: /gm", "gm@dm: [Marsh]")
	g.Shows("wet: 1d6, 2 entries", "Frogs")
	g.Say("gm@dm: /gm table"+terrainGrid, "gm@dm: [Marsh]", "gm@dm: [Ruins]")
	playtest.Equal(t, "the tables", strings.Join(g.Campaign().Tables, ", "), "wet, swamp, ruins")
}

func TestAnOfferOfTablesIsSecret(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm")
	for _, line := range []string{"gm: /gm table" + terrainGrid, "gm@dm: [Marsh]", "gm@dm: [Import all]"} {
		g.Say(line)
		public := strings.Join(g.Public(), " ")
		if strings.Contains(public, "Marsh") || strings.Contains(public, "Frogs") {
			t.Errorf("%s shows the table %s", line, public)
		}
	}
}

func TestTablesWaitForADayOrUntilTheNextFile(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm table"+terrainGrid,
		`gm@dm: /gm table\nd2,Day,Night\n1,Elk,Bats\n2,Boar,Owls`)
	g.Refuses("gm@dm: [Marsh]", "no longer waiting")
	g.Say("wait 25h", "gm@dm: /gm")
	playtest.Equal(t, "the offer", g.Campaign().TableOffer, campaign.TableOffer{Serial: 2})
	g.Refuses("gm@dm: [Night]", "no longer waiting")
}

func manyTables(t *testing.T, count, rows int) string {
	var note strings.Builder
	for i := range count {
		fmt.Fprintf(&note, "# Земля за дальними горами и реками %d\n", i+1)
		for roll := range rows {
			fmt.Fprintf(&note, "%d-%d Elk %s\n", 2*roll+1, 2*roll+2, strings.Repeat("x", 900))
		}
	}
	return "gm@dm: /gm table < " + playtest.TempFile(t, "lands.md", []byte(note.String()))
}

func TestManyTablesAreOfferedInPagesUpToALimit(t *testing.T) {
	g := playtest.OnTheRoad(t, manyTables(t, 20, 2), "gm@dm: [Next page]", "gm@dm: [20. Земля]")
	playtest.Equal(t, "the tables", len(g.Campaign().Tables), 1)
	g.Say("gm@dm: [Import all]")
	playtest.Equal(t, "the tables", len(g.Campaign().Tables), 20)
	g.Refuses(manyTables(t, campaign.MaxWaitingTables+1, 2), "column=")
	g.Refuses(manyTables(t, 3, 1000), "column=")
}
