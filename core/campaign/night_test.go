package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

// raided is a party to whose first camp monsters have come. They surprise the watch if they are stealthy.
func raided(t *testing.T, stealthy bool, lines ...string) *playtest.Group {
	verdict := map[bool]string{true: "success", false: "failure"}[stealthy]
	return playtest.Begun(t, "hexcrawl", slices.Concat([]string{
		`gm@dm: /gm table beasts\n1 2d4 wolves\n2 1d4 wolves`, "/gm route Way: 400 forest table=beasts nav=off",
		"/gm fed party days=always", "/gm house checks=0+1", "/gm start", "/gm rule next night yes",
		"/gm rule next stealth:monsters:night " + verdict,
	}, lines, []string{"gm: /gm day"})...)
}

func TestMonstersAtNightHoldTheClockOnceTheCampIsPosted(t *testing.T) {
	g := raided(t, false)
	g.Shows("In the night, on Kael's watch", "feet off", "The night's encounter is waiting")
	g.Stands(1, "encounter", "never")
	playtest.Equal(t, "the distance", g.State().Travelled, 10)
	playtest.Equal(t, "whether it is the night's", g.State().Night.Monsters && g.State().Encounter == nil, true)
	g.Say("gm@dm: [Continue]")
	g.Shows("Day 2: how fast?")
	g.Stands(1, "ballot", "Mon 12:00")
	g.Say("/gm undo")
	g.Stands(1, "encounter", "never")
}

func TestWithAutoEncountersTheNightHoldsNothing(t *testing.T) {
	g := raided(t, true, "/gm config encounters=auto")
	g.Shows("They take the party by surprise")
	playtest.Equal(t, "the phase", g.State().Phase, "ballot")
}

func TestATinyHutHoldsNothingAndIsCredited(t *testing.T) {
	g := raided(t, true, "/gm set Mira has=tiny-hut")
	g.Shows("They passed by Mira's hut.")
	playtest.Equal(t, "the phase", g.State().Phase, "ballot")
}

func TestNoRestBreaksThatNightsRestAndLoseDayTheNextDay(t *testing.T) {
	g := raided(t, false, "/gm set Kael hp=1")
	g.Say("/gm resolve no-rest")
	playtest.Equal(t, "hit points", g.Character("Kael").HP, 1)
	playtest.Equal(t, "the phase", g.State().Phase, "ballot")
	g.Say("/gm undo", "/gm resolve lose-day", "/gm rule next night no", "/gm day")
	playtest.Equal(t, "the distance", g.State().Travelled, 10)
}

func TestMonstersThatSurpriseTheWatchAreASecretUntilTheGMTells(t *testing.T) {
	g := raided(t, true)
	for _, line := range []string{"ann: /status", "/why", "/log", "/log 1", "gm: /gm rule distance:night reroll",
		"/gm"} {
		if public := strings.Join(g.Public(), ""); strings.Contains(public, "wolves") ||
			strings.Contains(public, ":night") {
			t.Fatalf("before %s the table read: %s", line, public)
		}
		g.Say(line)
	}
	g.Say("gm@dm: /gm resolve tell")
	playtest.Equal(t, "whether the table is told", strings.Contains(strings.Join(g.Public(), ""), "wolves"), true)
}

func TestARulingOnTheNightEndsAndStartsItsHold(t *testing.T) {
	g := raided(t, false)
	g.Say("/gm rule night no")
	g.Shows("The night is quiet after all.")
	playtest.Equal(t, "the phase", g.State().Phase, "ballot")
	g.Say("/gm rule night yes")
	playtest.Equal(t, "the phase", g.State().Phase, "encounter")
	g.Say("/gm resolve", "/gm rule table:1:night 3")
	playtest.Equal(t, "the phase after a recount", g.State().Phase, "ballot")
	g.Say("/gm rule night no", "/gm next")
	g.Refuses("/gm rule night yes", "a later step has run")
}

func TestTheNightComesBeforeTheStopThatEndedTheMarch(t *testing.T) {
	g := raided(t, false, "/gm stop at=4 A tower")
	g.Say("/gm resolve")
	g.Shows("A tower")
	playtest.Equal(t, "the phase", g.State().Phase, "stopped")
}

func TestInitiativeIsOneTapAndCannotBeFishedFor(t *testing.T) {
	g := raided(t, false)
	g.Say("gm@dm: [Roll initiative]")
	g.Shows("Initiative", ": Kael", ": Mira", ": The monsters")
	order := g.Public()
	g.Say("/gm initiative")
	playtest.Equal(t, "the difference", cmp.Diff(order, g.Public()), "")
}

func TestAGMWhoIsRunningAFightIsNotReminded(t *testing.T) {
	g := raided(t, false)
	for range 4 {
		g.Say("gm: /roll 1d20", "wait 24h")
		playtest.Equal(t, "the messages", len(g.Seen), 0)
	}
	g.Say("wait 24h")
	g.Shows("still waiting for you")
}

func TestDuringANightsHoldStatusShowsTheNightsMonstersAndNotTheDays(t *testing.T) {
	for _, stealthy := range []bool{false, true} {
		g := raided(t, stealthy, "/gm encounter A rude ogre", "/gm rule next stealth:monsters failure", "/gm next",
			"/gm resolve")
		g.Say("ann: /status")
		g.Hides("ogre")
		playtest.Equal(t, "whether the wolves are shown", strings.Contains(g.Text(), "wolves"), !stealthy)
	}
}
