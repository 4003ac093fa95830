package journey_test

import (
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestARouteCanBePlannedAgainInAnotherCase(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm move +400", "/gm route way: 400 road", "/gm start way")
	playtest.Equal(t, "the distance left", g.State().Remaining, 400)
	g.Refuses("/gm route w\u0430y: 6 road", "looks too much like")
}

func TestAnOlderButtonVotesForItsOwnRouteOrNone(t *testing.T) {
	g := playtest.New(t, "/new Test", "ann: /join Kael", "gm@dm: /gm route Alpha: 1 road", "/gm route Beta: 1 road",
		"/gm route Gamma: 1 road", "/gm start", "ann: /status", "gm@dm: /gm route Alpha off")
	g.Refuses("ann: [Alpha]", "no longer on the ballot")
	g.Say("ann: [Beta]")
	g.Shows("Your vote for the route: Beta.")
}

func TestTheWayBackKeepsTheTownsOfEveryRouteWalked(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm stop at=3 town Alder", "/gm stop at=4 climb", "/gm stop at=5 A tower",
		"/gm move +6",
		"/gm route Detour: 9 road", "/gm start Detour", "/gm stop at=1 town Birch", "/gm move +2", "/gm start back",
		"/gm stop")
	g.Shows("The way back, at 1: Birch", "The way back, at 4: a climb", "The way back, at 5: Alder")
	playtest.Equal(t, "the stops on the way back", len(g.Campaign().Game.World.Route().Stops), 3)
}
