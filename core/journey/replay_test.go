package journey_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/cmd/daymarch/play"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestMain(m *testing.M) { playtest.Main(m) }

func TestARulingKeepsTheRestSettingOfItsDay(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm damage Kael 5", "/gm day", "/gm config rest=haven", "/gm rule nav success")
	g.Shows("Nothing else changes.")
	playtest.Equal(t, "Kael's hit points", g.Character("Kael").HP, g.Character("Kael").MaxHP)

	g = playtest.OnTheRoad(t, "/gm config rest=haven", "/gm day", "/gm config rest=nightly", "/log 1")
	playtest.Equal(t, "whether the report misses the rest", strings.Contains(g.Text(), "Nobody had a long rest"), false)
}

func TestARulingKeepsUnnoticedMonstersSecretAfterTheSettingChanges(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm encounter Wolves perception=+30", "/gm rule next surprise:party failure",
		"/gm next",
		"/gm config encounters=auto", "gm@dm: /gm rule surprise:party failure")
	playtest.Equal(t, "whether the table was told", strings.Contains(strings.Join(g.Public(), ""), "Wolves"), false)
}

func TestRulingATablesOwnSumKeepsTheRowThatWasDrawn(t *testing.T) {
	g := playtest.OnTheRoad(t, `/gm table plains\n1 Orcs\n2 Elves`, "/gm rule next encounter yes",
		"/gm rule next table 1", "/gm next",
		`/gm table plains\n1 Trolls\n2 Elves`, "/gm rule table 1")
	playtest.Equal(t, "the encounter", g.State().Encounter.Text, "Orcs")
}

func TestARulingThatChangesNothingChangesNothing(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		g := playtest.Random(t, out)
		for range 40 {
			g.Try(playtest.DrawLine(t,
				slices.Concat(playtest.PlayerLines[1:2], playtest.PlayerLines[3:5], playtest.ClockLines,
					playtest.ClockLines[3:], playtest.GMLines, playtest.GMLines[3:4], []string{
						"gm@dm: /gm {config encounters={auto|hold}|config rest=lingering|pursuer Orcs gap={1..9}|" +
							"encounter 1d4 wolves}",
					})))
			before := g.State()
			if len(before.Rolls) == 0 {
				continue
			}
			roll := rapid.SampledFrom(before.Rolls).Draw(t, "roll")
			verdict := map[bool]string{true: "success", false: "failure"}[roll.Success]
			switch {
			case roll.Label == "stealth:monsters":
				continue // a verdict on it stands for every character, and so may change something
			case strings.HasPrefix(roll.Label, "table"):
				verdict = playtest.JSON(roll.Total)
			}
			if !g.Try("gm@dm: /gm rule " + roll.Label + " " + verdict) {
				continue
			}
			ignored := cmp.Options{cmpopts.IgnoreFields(play.Roll{}, "Ruled"),
				cmpopts.IgnoreFields(play.State{}, "Due")}
			if diff := cmp.Diff(before, g.State(), ignored); diff != "" {
				t.Fatalf("ruling %s %s changed: %s", roll.Label, verdict, diff)
			}
		}
	})
}

func TestPursuersWhoCatchUpByARulingAreMetAtTheNextMarch(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm pursuer Orcs gap=1 pace=fast", "/gm rule next pursuit:orcs failure", "/gm day",
		"/gm next",
		"gm@dm: /gm rule pursuit:orcs success")
	g.Shows("will be met at the next march")
	g.Say("/gm rule encounter no", "/gm next")
	playtest.Equal(t, "whether today met anything", g.State().Encounter != nil, false)
	g.Say("/gm next")
	playtest.Equal(t, "what the next march meets", g.State().Encounter.Text, "Orcs")
}

func TestPursuersWhoHaveBeenMetCannotBeRuledBehind(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm pursuer Orcs gap=1 pace=fast", "/gm rule next pursuit:orcs success", "/gm day",
		"/gm next")
	g.Refuses("gm@dm: /gm rule pursuit:orcs failure", "Take that step back first")
}

func TestARulingCanNameItsDay(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day 3", "/gm config review=on", "/gm day")
	g.Refuses("/gm rule day 2 nav failure", "Day 2 is too old")
	g.Refuses("/gm rule day 5 nav failure", "Day 5 has not been played")
	g.Say("/gm rule day 3 nav failure")
	g.Shows("day 3's nav roll is a failure")
	g.Say("/gm rule day 4 nav failure", "/gm post")
	playtest.Equal(t, "the distance", g.State().Travelled, 16)
}
