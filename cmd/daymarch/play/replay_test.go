package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

func TestARulingKeepsTheRestSettingOfItsDay(t *testing.T) {
	tb := onTheRoad(t, "/gm damage Kael 5", "/gm day", "/gm config rest=haven", "/gm rule nav success")
	tb.shows("Nothing else changes.")
	equal(t, "Kael's hit points", tb.character("Kael").HP, tb.character("Kael").MaxHP)

	tb = onTheRoad(t, "/gm config rest=haven", "/gm day", "/gm config rest=nightly", "/log 1")
	equal(t, "whether the report misses the rest", strings.Contains(tb.text(), "Nobody had a long rest"), false)
}

func TestARulingKeepsUnnoticedMonstersSecretAfterTheSettingChanges(t *testing.T) {
	tb := onTheRoad(t, "/gm encounter Wolves perception=+30", "/gm rule next surprise:party failure", "/gm next",
		"/gm config encounters=auto", "gm@dm: /gm rule surprise:party failure")
	equal(t, "whether the table was told", strings.Contains(strings.Join(tb.public(), ""), "Wolves"), false)
}

func TestRulingATablesOwnSumKeepsTheRowThatWasDrawn(t *testing.T) {
	tb := onTheRoad(t, `/gm table plains\n1 Orcs\n2 Elves`, "/gm rule next encounter yes", "/gm rule next table 1", "/gm next",
		`/gm table plains\n1 Trolls\n2 Elves`, "/gm rule table 1")
	equal(t, "the encounter", tb.state().Encounter.Text, "Orcs")
}

func TestARulingThatChangesNothingChangesNothing(t *testing.T) {
	check(t, func(t *rapid.T, out string) {
		tb := randomTable(t, out)
		for range 40 {
			tb.try(drawLine(t, slices.Concat(playerLines[2:4], clockLines, clockLines[3:], gmLines, gmLines[3:4], []string{
				"gm@dm: /gm {config encounters={auto|hold}|config rest=lingering|pursuer Orcs gap={1..9}|encounter 1d4 wolves}",
			})))
			before := tb.state()
			if len(before.Rolls) == 0 {
				continue
			}
			roll := rapid.SampledFrom(before.Rolls).Draw(t, "roll")
			verdict := map[bool]string{true: "success", false: "failure"}[roll.Success]
			switch {
			case roll.Label == "stealth:monsters":
				continue // a verdict on it stands for every character, and so may change something
			case strings.HasPrefix(roll.Label, "table"):
				verdict = dump(roll.Total)
			}
			if !tb.try("gm@dm: /gm rule " + roll.Label + " " + verdict) {
				continue
			}
			ignored := cmp.Options{cmpopts.IgnoreFields(jsonRoll{}, "Ruled"), cmpopts.IgnoreFields(jsonState{}, "Due")}
			if diff := cmp.Diff(before, tb.state(), ignored); diff != "" {
				t.Fatalf("ruling %s %s changed: %s", roll.Label, verdict, diff)
			}
		}
	})
}

func TestPursuersWhoCatchUpByARulingAreMetAtTheNextMarch(t *testing.T) {
	tb := onTheRoad(t, "/gm pursuer Orcs gap=1 pace=fast", "/gm rule next pursuit:orcs failure", "/gm day", "/gm next",
		"gm@dm: /gm rule pursuit:orcs success")
	tb.shows("will be met at the next march")
	tb.say("/gm rule encounter no", "/gm next")
	equal(t, "whether today met anything", tb.state().Encounter != nil, false)
	tb.say("/gm next")
	equal(t, "what the next march meets", tb.state().Encounter.Text, "Orcs")
}

func TestPursuersWhoHaveBeenMetCannotBeRuledBehind(t *testing.T) {
	tb := onTheRoad(t, "/gm pursuer Orcs gap=1 pace=fast", "/gm rule next pursuit:orcs success", "/gm day", "/gm next")
	tb.refuses("gm@dm: /gm rule pursuit:orcs failure", "Take that step back first")
}

func TestARulingCanNameItsDay(t *testing.T) {
	tb := onTheRoad(t, "/gm day 3", "/gm config review=on", "/gm day")
	tb.refuses("/gm rule day 2 nav failure", "Day 2 is too old")
	tb.refuses("/gm rule day 5 nav failure", "Day 5 has not been played")
	tb.say("/gm rule day 3 nav failure")
	tb.shows("day 3's nav roll is a failure")
	tb.say("/gm rule day 4 nav failure", "/gm post")
	equal(t, "the distance", tb.state().Travelled, 16)
}
