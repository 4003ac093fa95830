package play

import "testing"

func TestARouteCanBePlannedAgainInAnotherCase(t *testing.T) {
	tb := onTheRoad(t, "/gm move +400", "/gm route way: 400 road", "/gm start way")
	equal(t, "the distance left", tb.state().Remaining, 400)
	tb.refuses("/gm route w\u0430y: 6 road", "looks too much like")
}

func TestAnOlderButtonVotesForItsOwnRouteOrNone(t *testing.T) {
	tb := newTable(t, "/new Test", "ann: /join Kael", "gm@dm: /gm route Alpha: 1 road", "/gm route Beta: 1 road",
		"/gm route Gamma: 1 road", "/gm start", "ann: /status", "gm@dm: /gm route Alpha off")
	tb.refuses("ann: [Alpha]", "no longer on the ballot")
	tb.say("ann: [Beta]")
	tb.shows("Your vote for the route: Beta.")
}

func TestTheWayBackKeepsTheTownsOfEveryRouteWalked(t *testing.T) {
	tb := onTheRoad(t, "/gm stop at=3 town Alder", "/gm stop at=4 climb", "/gm stop at=5 A tower", "/gm move +6",
		"/gm route Detour: 9 road", "/gm start Detour", "/gm stop at=1 town Birch", "/gm move +2", "/gm start back", "/gm stop")
	tb.shows("The way back, at 1: Birch", "The way back, at 4: a climb", "The way back, at 5: Alder")
	equal(t, "the stops on the way back", len(tb.campaign().World.Route().Stops), 3)
}
