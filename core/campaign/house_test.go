package campaign_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/rules"
)

func TestADayThatIsOverruledKeepsTheRulesThatItWasBegunWith(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm next", "/gm house speed=1,2,3 lost=drift", "/gm next")
	playtest.Equal(t, "the day that was under way", g.State().Travelled, 8)
	g.Say("/gm rule nav failure")
	playtest.Equal(t, "when it is lost", g.State().Travelled, 0)
	g.Say("/gm day", "/gm house reset", "/gm rule nav failure")
	playtest.Equal(t, "the next day, when it drifts", g.State().Travelled, 1)
}

func TestHouseRulesAreShownUndoneAndExported(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm house SPEED=3, 6, 9 checks=2 + 1", "/gm house")
	g.Shows("speed=3,6,9", "(house rule; hex has 4,8,12)", "checks=2+1", "rough=2,4")
	g.Say("ann: /rules pace")
	g.Shows("Normal: 6 hexes a day")
	g.Say("gm@dm: /gm export")
	playtest.New(t, "/gm import < "+g.Seen[0].Path, "/gm house").Shows("speed=3,6,9")
	g.Say("/gm undo", "/gm house")
	g.Shows("speed=4,8,12")
}

func TestABadHouseRuleIsRefusedWithALineThatWorks(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for line, reason := range map[string]string{
		"speed=0,0,0": "each above 0", "water=2": "they count no water", "carry=off": "no use for carry",
		"checks=9+1": "from 0 to 6", "lost=drift chance=30/20": "sides of its die", "sped=1,2,3": "speed",
	} {
		g.Refuses("/gm house "+line, reason)
		_, hint, _ := strings.Cut(g.Text(), "Try ")
		g.Say(strings.TrimSpace(hint))
	}
	g.Refuses("/gm route B: 3 forest top=slow", "no top pace")
}

func TestAScaleUnderHexOffersTheSpeedThatSuitsIt(t *testing.T) {
	playtest.OnTheRoad(t, `gm@dm: /gm map scale=12\n0101 plain`).Shows("does nothing to distance", "speed=1.5,2,2.5")
}

func TestAnOrderAboveTheTopPaceIsLowered(t *testing.T) {
	g := playtest.Begun(t, "2024", "/gm route Way: 18 swamp danger=0 nav=off; 400 road danger=0", "/gm start")
	g.Shows("allows Slow at most")
	g.Refuses("ann: [Fast]", "Fast")
	g.Say("ann@dm: /vote fast always")
	g.Shows("counts as Slow")
	g.Say("gm: /gm day")
	playtest.Equal(t, "in the swamp", *g.State().Pace, "slow")
	g.Say("/gm day")
	playtest.Equal(t, "on the road", *g.State().Pace, "fast")
}

func TestNewOffersEachRulesetAndSaysWhomItSuits(t *testing.T) {
	for _, ruleset := range rules.Rulesets {
		g := playtest.New(t)
		g.Refuses("/new", ruleset.Label+" suits")
		g.Say("[" + ruleset.Label + "]")
		playtest.Equal(t, "the ruleset", g.Campaign().Game.Ruleset.Name, ruleset.Name)
	}
}
