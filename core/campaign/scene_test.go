package campaign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

// withScene opens a scene called test, whose first choice is given and whose last is to go on.
// Kael is featured, the party of three has 30 days' food and water, and nothing is met.
func withScene(t *testing.T, choice string, more ...string) *playtest.Group {
	t.Helper()
	g := playtest.New(t, "/new Test rules=miles", "/gm config scenes=off", "ann: /join Kael level=5",
		"bob: /join Mira athletics=+5", "cat: /join Borin", "gm: /gm route Way: 400 road danger=0",
		"/gm house carry=1,1", "/gm supplies food=90 water=90", "/gm start")
	file := "- {name: test, where: [], text: '{who} looks.', choices: [{label: Try, " + choice + "}, Go on]}\n"
	g.Say("gm@dm: /gm scenes < "+playtest.TempFile(t, "scenes.yaml", []byte(file+strings.Join(more, "\n"))),
		"/gm scene test")
	return g
}

func plainScene(name, keys string) string {
	return fmt.Sprintf("- {name: %s, text: Something., choices: [A, B], %s}", name, keys)
}

func openScene(g *playtest.Group) string {
	if open := g.State().Scene; open != nil {
		return open.Name
	}
	return ""
}

func TestATieOnASceneGoesToTheLaterChoiceAndSilenceToTheLast(t *testing.T) {
	for want, votes := range map[string][]string{
		"Try":     {"ann: /vote 1", "bob: [Try]", "cat: /vote go on"},
		"Go on":   {"ann: /vote 1", "bob: /vote 2"},
		"Go on ":  {},
		"Go on  ": {"ann: /vote 1", "ann: /vote clear"},
	} {
		g := withScene(t, "food: 1")
		g.Say(append(votes, "gm: /gm next")...)
		playtest.Equal(t, fmt.Sprint("the choice after ", votes), g.State().Outcome.Choice, strings.TrimSpace(want))
	}
}

func TestAScenesEffectsApplyAtTheMarchWithinTheirBounds(t *testing.T) {
	g := withScene(t, "food: 2, water: -1, hp: -900, exhaustion: 6, inspiration: true")
	g.Shows("+2 days' food, −1 day's water")
	g.Say("ann: /vote 1", "gm: /gm next")
	kael := g.Character("Kael")
	playtest.Equal(t, "the stores", [2]float64{g.State().Food, g.State().Water}, [2]float64{96, 87})
	playtest.Equal(t, "Kael", fmt.Sprint(kael.HP, kael.Exhaustion, kael.Inspiration), "1 4 true")
	playtest.Equal(t, "Mira's exhaustion", g.Character("Mira").Exhaustion, 0)
}

func TestHoursChangeTheNextDayThatCoversGround(t *testing.T) {
	g := withScene(t, "hours: -2")
	g.Say("ann: /vote 1", "/vote rest", "gm: /gm day")
	g.Shows("The distances count 2 hours lost.")
	g.Say("/gm day")
	playtest.Equal(t, "the distance", g.State().Travelled, 18)
	g.Say("/gm day")
	playtest.Equal(t, "the distance a day later", g.State().Travelled, 42)
}

func TestAChoiceThatTheStoresCannotPayIsNeitherOfferedNorPlayed(t *testing.T) {
	g := withScene(t, "food: -2, hours: 3")
	g.Say("ann: /vote 1", "gm: /gm supplies food=5")
	playtest.Equal(t, "the choices", fmt.Sprint(g.State().Scene.Choices), "[Go on]")
	g.Refuses("bob: /vote 1", "cannot pay")
	g.Say("gm: /gm next")
	playtest.Equal(t, "the choice", g.State().Outcome.Choice, "Go on")
}

func TestTheLastChoiceIsPlayedIfTheFeaturedIsOutOfPlay(t *testing.T) {
	g := withScene(t, "food: 2")
	g.Say("bob: /vote 1", "gm: /gm bench Kael", "/gm day")
	g.Shows("“Try” could no longer be done.")
	playtest.Equal(t, "the choice", g.State().Outcome.Choice, "Go on")
}

func TestAScenesOddsAreExact(t *testing.T) {
	for choice, want := range map[string]string{
		"check: athletics 11":               "Athletics, 50%",
		"check: athletics 11, by: best":     "Mira's Athletics, 75%",
		"check: athletics 11, by: everyone": "Everyone's Athletics, 63%",
	} {
		g := withScene(t, choice)
		g.Shows(want)
	}
	g := withScene(t, "check: athletics 11")
	g.Say("gm: /gm set Kael inspiration")
	g.Shows("Athletics, 75%")
	g.Say("/gm set Kael inspiration=no", "/gm set Borin has=guidance")
	g.Shows("Athletics, 63%")
}

func TestInspirationIsSpentOnAFailureAndTheResourcefulRegainIt(t *testing.T) {
	g := withScene(t, "check: athletics 40")
	g.Say("gm: /gm set Kael inspiration", "/gm set Mira has=resourceful", "ann: /vote 1", "gm: /gm day")
	g.Shows("Inspiration gave Kael a second try, in vain.")
	playtest.Equal(t, "Kael's", g.Character("Kael").Inspiration, false)
	playtest.Equal(t, "Mira's", g.Character("Mira").Inspiration, true)
}

func TestARulingOnASceneChangesItsEffectsBeforeOrAfterTheCamp(t *testing.T) {
	for _, step := range []string{"/gm next", "/gm day"} {
		g := withScene(t, "check: athletics 40, success: {food: 1d4}, failure: {food: -1}")
		g.Say("ann: /vote 1", "gm: "+step)
		failed := g.State().Food
		g.Say("/gm rule scene success", "/gm rule scene:food 4")
		playtest.Equal(t, "the food after "+step, g.State().Food, failed+15)
		g.Say("/gm rule scene failure")
		playtest.Equal(t, "the food once more", g.State().Food, failed)
	}
}

func TestARulingOnASceneCoversEveryonesCheckAndGivesNoOutcomeAway(t *testing.T) {
	g := withScene(t, "check: athletics 40, by: everyone, success: Won., failure: Lost.")
	g.Say("ann: /vote 1", "gm@dm: /gm rule next scene success", "/gm next")
	playtest.Equal(t, "the outcome", g.State().Outcome.Text, "Won.")
	g.Say("/gm rule scene failure")
	playtest.Equal(t, "the outcome after a ruling", g.State().Outcome.Text, "Lost.")
	playtest.Equal(t, "whether it is told early", strings.Contains(strings.Join(g.Public(), ""), "Lost."), false)
}

func TestARulingThatWouldChangeTheEncounterIsRefused(t *testing.T) {
	g := withScene(t, "check: athletics 40, failure: {encounter: 2 wolves}")
	g.Say("ann: /vote 1", "gm: /gm next")
	playtest.Equal(t, "what is met", g.State().Encounter.Text, "2 wolves")
	g.Refuses("gm@dm: /gm rule scene success", "gm undo")
}

func TestTheGMsEncounterGoesBeforeAScenesWhichWaits(t *testing.T) {
	g := withScene(t, "encounter: 2 wolves")
	g.Say("/gm config encounters=auto", "/gm encounter an ogre", "ann: /vote 1", "gm: /gm day")
	playtest.Equal(t, "what is met", g.State().Encounter.Text, "an ogre")
	g.Say("/gm day")
	playtest.Equal(t, "what is met next", g.State().Encounter.Text, "2 wolves")
}

func TestASceneCanHoldTheClock(t *testing.T) {
	g := withScene(t, "text: A door opens., hold: true")
	g.Say("ann: /vote 1", "gm: /gm next")
	g.Shows("A door opens.", "The day waits for the GM.")
	playtest.Equal(t, "the phase", g.State().Phase, "encounter")
	g.Say("/status", "/gm", "/gm rule encounter no")
	playtest.Equal(t, "the phase after a ruling", g.State().Phase, "encounter")
	g.Say("/gm resolve")
	playtest.Equal(t, "the phase at last", g.State().Phase, "marching")
}

func TestAFollowUpComesOnItsDayOnceAndAnUndoRestoresIt(t *testing.T) {
	g := withScene(t, "then: {scene: later, days: 2}", plainScene("later", "where: []"))
	g.Say("ann: /vote 1")
	var scenes []string
	for range 3 {
		g.Say("gm: /gm day")
		scenes = append(scenes, openScene(g))
	}
	playtest.Equal(t, "the scenes of days 2 to 4", strings.Join(scenes, ","), ",later,")
	g.Say("/gm undo", "/gm undo")
	playtest.Equal(t, "the scene after an undo", openScene(g), "later")
}

func TestAFollowUpCanKeepItsCharacter(t *testing.T) {
	for keys, want := range map[string]string{"where: []": "Mira", "where: [], who: same": "Kael"} {
		g := withScene(t, "then: later", plainScene("later", keys))
		g.Say("ann: /vote 1", "gm: /gm day")
		playtest.Equal(t, "who is featured with "+keys, g.State().Scene.Who, want)
	}
}

func TestWhatIsRememberedDecidesWhatIsDrawn(t *testing.T) {
	g := withScene(t, "remember: mule", plainScene("with", "needs: [mule]"), plainScene("without", "unless: [mule]"))
	g.Say("/gm config scenes=daily builtin=off", "ann: /vote 1", "gm: /gm day")
	playtest.Equal(t, "the scene", openScene(g), "with")
}

func TestNoSceneComesAgainUntilAllThatSuitHaveAndEachCharacterHasATurn(t *testing.T) {
	g := withScene(t, "food: 1", plainScene("a", ""), plainScene("b", ""), plainScene("c", ""))
	g.Say("/gm config scenes=daily builtin=off")
	var scenes, featured []string
	for range 6 {
		g.Say("/gm day")
		scenes, featured = append(scenes, openScene(g)), append(featured, g.State().Scene.Who)
	}
	playtest.Equal(t, "the first three", fmt.Sprint(slices.Sorted(slices.Values(scenes[:3]))), "[a b c]")
	playtest.Equal(t, "the next three", fmt.Sprint(scenes[3:]), fmt.Sprint(scenes[:3]))
	playtest.Equal(t, "the featured", fmt.Sprint(featured), "[Mira Borin Kael Mira Borin Kael]")
}

func TestMonstersThatNoGMRanAreFollowedByTheirScene(t *testing.T) {
	g := withScene(t, "food: 1", "- {name: after, after: monsters, text: '{monsters} wait.', choices: [A, B]}")
	g.Say("/gm config scenes=some builtin=off encounters=auto", "/gm encounter 3 dire wolves at a kill", "/gm day")
	playtest.Equal(t, "the prompt", g.State().Scene.Text, "The dire wolves wait.")
}

func TestReplacingASceneDropsItsVotesAndAnUndoBringsThemBack(t *testing.T) {
	g := withScene(t, "food: 1", "- {name: other, text: Other., choices: [Try, B]}")
	g.Say("ann: /vote 1", "gm: /gm scene other", "/gm next")
	playtest.Equal(t, "the choice", g.State().Outcome.Choice, "B")
	g.Say("/gm undo", "/gm undo", "/gm next")
	playtest.Equal(t, "the first scene's choice", g.State().Outcome.Name+" "+g.State().Outcome.Choice, "test Try")
}

func TestAVoteOnASceneDoesNotEndThePauseForExhaustion(t *testing.T) {
	g := withScene(t, "food: 1")
	g.Say("/gm set Kael exhaustion=3", "wait", "ann: /vote 1")
	playtest.Equal(t, "paused", g.State().Paused, true)
	g.Say("/vote rest")
	playtest.Equal(t, "paused after a vote on the pace", g.State().Paused, false)
}

func TestTheGMsQuestionAndWordsAreInTheReport(t *testing.T) {
	for want, votes := range map[string][]string{
		"The party chose: Left.": {"ann: [Left]"}, "a tie": {"ann: [Left]", "bob: [Right]"}, "Nobody voted": {},
	} {
		g := withScene(t, "food: 1")
		g.Say("gm: /gm ask Which bank? | Left | Right", "/gm say The river is up, depth=4.")
		g.Say(append(votes, "gm: /gm day")...)
		g.Shows("Which bank?", want, "The river is up, depth=4.")
	}
}

func TestAFaultyFileOfScenesChangesNothing(t *testing.T) {
	g := withScene(t, "food: 1")
	g.Refuses(`gm@dm: /gm scenes\n- name: x\n  text: X.\n  choices: [A, B]\n  where: [moon]`, "Line 4")
	g.Refuses("/gm scene nothing-at-all", "no scene called")
	g.Refuses("/gm ask Well? | Yes", "2 to 4 choices")
	g.Refuses("ann: /vote 3", "1 to 2")
}

func TestScenesGoThroughAnExport(t *testing.T) {
	g := withScene(t, "then: later", plainScene("later", "where: []"))
	g.Say("ann: /vote 1", "gm: /gm next", "gm@dm: /gm export")
	copied := playtest.New(t, "gm: /gm import < "+g.Seen[len(g.Seen)-1].Path, "/gm next")
	playtest.Equal(t, "the follow-up", openScene(copied), "later")
}

func TestATableThatNeverVotesOnScenesPlaysTheSameDaysAsWithThemOff(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		seed, start := rapid.Int64Range(1, 1000).Draw(t, "seed"), playtest.RandomStart(t)
		var days [2][]string
		for i, scenes := range []string{"daily", "off"} {
			g := playtest.Open(t, out, seed, playtest.FakePainter{})
			g.Say(slices.Insert(slices.Clone(start), 1, "/gm config encounters=auto peril=auto scenes="+scenes)...)
			for day := 0; day < 8 && g.Try("gm: /gm day"); day++ {
				state := g.State()
				state.Scene, state.Outcome = nil, nil
				days[i] = append(days[i], playtest.JSON(state))
			}
		}
		if !slices.Equal(days[0], days[1]) {
			t.Fatalf("with scenes:\n%s\nwithout:\n%s", days[0], days[1])
		}
	})
}

func TestAButtonOfASceneThatHasBeenReplacedIsRefused(t *testing.T) {
	g := withScene(t, "food: 1", plainScene("other", "where: []"))
	g.Say("ann: /status", "gm: /gm scene other")
	g.Refuses("ann: [Try]", "no longer on the ballot")
}
