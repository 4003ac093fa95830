package journey_test

import (
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestALongJumpClearsAQuarterOfItsLengthOnACheck(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set Kael str=16 athletics=+30", "/gm set Mira athletics=-30",
		"ann: /jump long obstacle=4 difficult")
	g.Shows("jumps 16 feet", "against 10: they clear", "land on their feet")
	g.Say("/jump long standing obstacle=2.5")
	g.Shows("jumps 8 feet", "cannot be cleared")
	g.Say("bob: /jump long obstacle=1 difficult")
	g.Shows("hit the obstacle", "fall prone")
}

func TestDowntimeIsSevenHoursOfAShortRestAndOneOfTheNight(t *testing.T) {
	g := playtest.OnTheRoad(t)
	g.Refuses("ann: /downtime 8 carving", "up to 7")
	g.Say("/downtime 7 carving", "/downtime 1 reading")
	g.Refuses("/downtime 0.5 more reading", "leaves 0")
	g.Say("gm: /gm day", "ann: /downtime 1 reading")
}

func TestAnHourBeforeTheBreakCountsAsAShortRest(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set Kael slots", "/gm next", "/gm interrupt after=1")
	g.Shows("counts as a short rest", "Kael recovers spell slots")
}

func TestAReplayReusesTheDiceOfAFall(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set Kael maxhp=200", "/gm day", "/gm fall Kael 500")
	g.Shows("20d6")
	hp := g.Character("Kael").HP
	g.Say("/gm rule nav failure")
	playtest.Equal(t, "hit points", g.Character("Kael").HP, hp)
}

func TestAStopInATownIsShownToTheGM(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm stop at=3 town Alder", "/gm stop at=3 An assassin", "/gm day")
	g.Shows("reached Alder", "An assassin")
}

func TestBonusesRunOutOrAreEnded(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm bonus Mira forage +3 days=2", "/gm bonus party forage +1 days=always",
		"/gm bonus party nav -2 days=always")
	for _, c := range []struct {
		line        string
		forage, nav int
	}{{"/status", 4, 28}, {"/status", 4, 28}, {"/status", 1, 28}, {"/gm bonus party forage off", 0, 28},
		{"/gm bonus party off", 0, 30}} {
		g.Say(c.line, "/gm day")
		playtest.Equal(t, "the bonuses", [2]int{g.Roll("forage:mira").Bonus, g.Roll("nav").Bonus},
			[2]int{c.forage, c.nav})
	}
}
