package campaign_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestARulingTakesBackAnArrival(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm route Way: 4 plains danger=0", "/gm day")
	g.Stands(1, "arrived", "never")
	g.Say("/gm rule nav failure")
	g.Shows("not arrived after all", "corrected")
	g.Stands(1, "ballot", "Mon 12:00")
}

func TestARulingTakesBackADeathAndSkipsTheRaising(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config peril=auto", "/gm travel mounted", "/gm set Mira exhaustion=5",
		"/gm pace fast", "/gm rule next fast:mira failure", "/gm day")
	playtest.Equal(t, "dead", g.Character("Mira").Dead, true)
	g.Say("/gm raise Mira", "/gm damage Kael 3", "/gm rule fast:mira success")
	g.Shows("Mira lives", "Skipped", "raised Mira")
	playtest.Equal(t, "Mira's exhaustion", g.Character("Mira").Exhaustion, 4)
	playtest.Equal(t, "Kael's hit points", g.Character("Kael").HP, 7)
}

func TestARulingReachesLastNightAfterTodaysMarch(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day", "/gm encounter Wolves", "/gm next")
	told := g.State().Rolls
	g.Say("/gm rule nav failure")
	playtest.Equal(t, "the distance", g.State().Travelled, 0)
	playtest.Equal(t, "the march's rolls", cmp.Diff(told, g.State().Rolls), "")
	g.Say("/gm resolve", "/gm next")
	playtest.Equal(t, "the distance", g.State().Travelled, 8)
}

func TestALateRulingCannotEndAnEarlierDayDifferently(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm route Way: 4 plains danger=0", "/gm rule next nav failure", "/gm day")
	g.Refuses("/gm rule encounter yes", "")
	g.Say("/gm next")
	g.Refuses("/gm rule nav success", "/gm undo")
}

func TestRulingOnAnEncounterStartsAndEndsItsHold(t *testing.T) {
	g := playtest.OnTheRoad(t, `/gm table plains\n1-6 Three orcs`, "/gm next", "/gm rule encounter yes")
	g.Stands(1, "encounter", "never")
	g.Say(`/gm table plains\n1 A dragon`, "/gm rule surprise:party 20", "/gm rule surprise:monsters 1")
	playtest.Equal(t, "the encounter", g.State().Encounter.Text+" "+g.State().Encounter.Decides, "Three orcs party")
	g.Say("/gm rule encounter no")
	g.Stands(1, "marching", "Mon 20:00")
}

func TestAVerdictKeepsTheFacesAndARerollCannotBeFishedFor(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day")
	rolled := g.Roll("nav")
	g.Say("/gm rule nav failure")
	playtest.Equal(t, "the faces", cmp.Diff(rolled.Dice, g.Roll("nav").Dice), "")
	g.Say("/gm rule nav reroll")
	first := g.Roll("nav")
	g.Say("/gm undo", "/gm rule nav reroll")
	playtest.Equal(t, "the second reroll", cmp.Diff(first, g.Roll("nav")), "")
}

func TestWhatAPlayerChangesAfterTheMarchCountsFromTheNextDay(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm next", "bob: /sheet survival=+9 hp=2", "dan: /join Tam", "cat: /leave",
		"gm: /gm next")
	playtest.Equal(t, "today's bonus", g.Roll("forage:mira").Bonus, 0)
	playtest.Equal(t, "today's rolls", len(g.State().Rolls), 5)
	playtest.Equal(t, "hit points after the night", g.Character("Mira").HP, 8)
	g.Roll("forage:borin")
	g.Say("/gm day")
	playtest.Equal(t, "tomorrow's bonus", g.Roll("forage:mira").Bonus, 9)
	g.Roll("forage:tam")
}

func TestWoundsTakenOnALateSheetSurviveTheCamp(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config rest=haven", "/gm next", "bob: /sheet level=5", "gm: /gm damage Mira 20",
		"bob: /rest dice=3")
	told := g.Character("Mira")
	g.Say("gm: /gm next")
	playtest.Equal(t, "Mira after the camp", cmp.Diff(told, g.Character("Mira")), "")
}

func TestLiftingAPerilLeavesTimeForASecondChange(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm config review=2h", "/gm set Mira exhaustion=4", "/gm pace fast",
		"/gm rule next fast:mira failure", "wait 1d", "/gm rule fast:mira success")
	g.Stands(1, "review", "Tue 07:00")
}

func TestAnUndoLeavesTheClockRunningThatAVoteStarted(t *testing.T) {
	g := playtest.OnTheRoad(t, "wait 3d", "/gm pace fast", "ann: /vote slow", "gm: /gm undo")
	playtest.Equal(t, "paused", g.State().Paused, false)
}

func TestTheGMsLaterWordOutlastsAPlayersLateEdit(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm next", "bob: /sheet survival=+30 wis=12", "gm: /gm set Mira survival=+2",
		"/gm next")
	playtest.Equal(t, "Survival", g.Character("Mira").Skills["survival"], 2)
	playtest.Equal(t, "Wisdom", g.Character("Mira").Scores["wis"], 12)
}

func TestReviewReworksTheCampUnseen(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm supplies food=0", "/gm set Mira exhaustion=4 hunger=9",
		"/gm rule next forage:mira failure", "/gm pace rest", "/gm day")
	g.Stands(1, "review", "never")
	playtest.Equal(t, "exhaustion as it would be posted", g.Character("Mira").Exhaustion, 5)
	g.Say("gm@dm: /gm supplies food=3")
	for _, shown := range g.Seen {
		playtest.Equal(t, "the reader", shown.Reader, "gm")
	}
	g.Say("[Post]")
	playtest.Equal(t, "exhaustion", g.Character("Mira").Exhaustion, 3)
}

func TestUndoGoesBackTwentyAndKeepsWhatPlayersDid(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day 12", "dan: /join Tam", "bob: /sheet int=18")
	for range 20 {
		g.Say("gm: /gm undo")
	}
	g.Refuses("/gm undo", "nothing more")
	playtest.Equal(t, "the day", g.State().Day, 2)
	playtest.Equal(t, "Mira's Intelligence", g.Character("Mira").Scores["int"], 18)
	playtest.Equal(t, "the party", len(g.State().Characters), 4)
}

func TestAnUndoneCampWaitsForNotice(t *testing.T) {
	g := playtest.OnTheRoad(t, "wait 16h", "/gm undo")
	g.Stands(1, "marching", "Tue 20:00")
}

func TestTwoGMsTappingAtOnceActOnce(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm add @dan", "/gm encounter Wolves", "/gm next", "dan: [Lose the day]")
	g.Refuses("gm: [Continue]", "dan acted first")
}

func TestAnyRollIsOverruledInThreeTaps(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day", "[Why?]", "[Overrule]", "[nav → failure]")
	playtest.Equal(t, "the distance", g.State().Travelled, 0)
}

func TestInterruptingLastNightsRest(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set Mira exhaustion=1", "/gm day", "/gm interrupt after=2")
	playtest.Equal(t, "exhaustion", g.Character("Mira").Exhaustion, 1)
	g.Say("/gm interrupt restart")
	playtest.Equal(t, "exhaustion", g.Character("Mira").Exhaustion, 0)
}

func TestTurningAsideAndBack(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day", "/gm route Detour: 30 forest danger=0", "/gm start detour", "/gm day",
		"/gm start back")
	playtest.Equal(t, "the way back", g.State().Remaining, 12)
	g.Say("/gm day")
	playtest.Equal(t, "the forest, which comes first", g.State().Travelled, 4)
}
