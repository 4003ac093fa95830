package view_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestALargePartysDiceAreGivenInBrief(t *testing.T) {
	g := playtest.OnTheRoad(t, "d: /join Ysolde", "e: /join Tam", "f: /join Wren", "g: /join Odo", "h: /join Pell",
		"gm: /gm supplies food=1", "/gm day")
	g.Say("ann: /why 1")
	g.Shows("forage Survival against", "Pell ", "/why 1 Kael")
	if lines := strings.Count(g.Text(), "\n"); lines > 14 {
		t.Errorf("the dice of eight take %d lines:\n%s", lines, g.Text())
	}
	g.Say("/why 1 Pell")
	g.Shows("forage:pell Survival [")
}

func TestTheGMsHelpIsGroupedByJob(t *testing.T) {
	g := playtest.Begun(t, "hex", "/help gm")
	g.Shows("Clock: pause, resume")
	g.Say("/help gm clock")
	g.Shows("/gm pause: ", "/gm schedule: ")
	g.Hides("/gm route")
}

func TestThePanelOffersOnlyWhatThereIsToSee(t *testing.T) {
	labels := func(g *playtest.Group) (all string) {
		g.Say("gm: /gm")
		for _, button := range slices.Concat(g.Seen[0].Buttons...) {
			all += "[" + button.Label + "]"
		}
		return all
	}
	if got := labels(playtest.Begun(t, "hex")); strings.Contains(got, "[Routes]") ||
		strings.Contains(got, "[Secrets]") {
		t.Errorf("before there is a route, the panel offers %s", got)
	}
	if got := labels(playtest.OnTheRoad(t)); !strings.Contains(got, "[Routes][Secrets]") {
		t.Errorf("on the road, the panel offers %s", got)
	}
}

func TestTheWelcomesButtonsCannotUpsetAJourney(t *testing.T) {
	for _, button := range []string{"[Use this route]", "[Explore]"} {
		g := playtest.New(t, "/new Test", "ann: /join Kael", "gm: /gm route Highpass: 24 road", "/gm start")
		g.Refuses("gm: "+button, "out of date")
	}
}

func TestAfterArrivingThePanelOffersARouteThatIsNew(t *testing.T) {
	g := playtest.Begun(t, "hex", "/gm route Highpass: 2 road danger=0", "/gm start", "/gm day", "/gm",
		"[Use this route]", "[Set off]")
	g.Shows("The party sets off. Road 2")
}

func TestAGMCanOrderAPaceAndMarchByButtons(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm", "[Order slow]", "[Play the day]")
	g.Shows("Day 1", "Slow pace")
}

func TestRationsCanBeGivenByButtonOnlyWhileThereIsNoFood(t *testing.T) {
	g := playtest.Begun(t, "hex", "/gm route Way: 40 road danger=0", "/gm start", "/gm day")
	const label = "[Give rations for 11 days]"
	g.Say(label)
	g.Refuses(label, "stores have changed")
}

func TestAPartyWithFoodAndNoWaterIsOfferedWater(t *testing.T) {
	g := playtest.Begun(t, "hexcrawl", "/gm supplies food=50", "/gm route Way: 60 desert")
	g.Shows("With no water, this route is deadly", "/gm supplies water+=80")
	g.Say("/gm start", "[Give rations]")
	if state := g.State(); state.Food != 50 || state.Water == 0 {
		t.Errorf("the stores are %v of food and %v of water", state.Food, state.Water)
	}
}

func TestAGMsTapInPrivateLeadsBackToThePanel(t *testing.T) {
	g := playtest.OnTheRoad(t, "gm@dm: /gm", "[Play the day]", "[Panel]", "[Play the day]")
	g.Shows("Day 2")
}

func TestTheGMIsToldWhenTheWaterRunsOut(t *testing.T) {
	g := playtest.Begun(t, "miles", "/gm route Way: 90 plains danger=0", "/gm supplies food=30 water=2",
		"ann: /job map", "bob: /job map", "gm: /gm start", "/gm day")
	g.Shows("drunk the last of its water")
}
