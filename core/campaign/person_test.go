package campaign_test

import (
	"context"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/chat"
)

func happens(g *playtest.Group, in chat.Input) {
	g.T.Helper()
	in.Chat = console.Chat
	if _, err := g.Engine.Handle(context.Background(), in); err != nil {
		g.T.Fatalf("%v", err)
	}
	g.Say("just talk")
}

// holds reports whether a word is anywhere in the campaign's live state or its export.
func holds(g *playtest.Group, word string) bool {
	g.Say("gm@dm: /gm export")
	return strings.Contains(string(g.Seen[0].File.Data)+playtest.JSON(g.Campaign()), word)
}

func TestLeavingAndComingBackAsOneWas(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm set Mira exhaustion=2", "bob: /leave", "gm: /gm day", "bob: /join mira")
	playtest.Equal(t, "exhaustion", g.Character("Mira").Exhaustion, 2)
	g.Say("gm: /gm bench Mira")
	g.Refuses("bob: /join Mira", "only a GM")
}

func TestNoPlayerTouchesWhatIsNotTheirs(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm")
	g.Refuses("bob: /sheet Kael con=3", "not your character")
	g.Refuses("/sheet exhaustion=0", "Only a GM")
	g.Refuses("/join Kael", "already a character")
	g.Refuses("/gm undo", "Only a GM")
	g.Refuses("[Set off]", "Only a GM")
	g.Refuses("zed: /order night", "no character")
	g.Refuses("zed@dm: /status", "no campaign")
	g.Say("gm: /gm config joining=closed")
	g.Refuses("zed: /join Zed", "closed")
}

func TestOnePlayerCannotUseUpTheGMsRulings(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day")
	for range 150 {
		g.Say("bob: /rank back")
	}
	g.Refuses("bob: /rank front", "at most 150")
	g.Say("ann: /rank back", "gm: /gm rule nav failure", "/gm undo", "/gm undo")
}

func TestACharactersNameDoesNotStandInForAPerson(t *testing.T) {
	playtest.OnTheRoad(t, "bob: /join Ann").Refuses("gm: /gm add ann", "can't tell who")
}

func TestTheKickedMayNotRejoin(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm kick @bob")
	playtest.Equal(t, "the party", len(g.State().Characters), 2)
	g.Refuses("bob: /join Again", "may not rejoin")
	g.Say("gm: /gm undo")
	playtest.Equal(t, "the party after an undo", len(g.State().Characters), 2)
}

func TestForgettingAsksOnceAndLeavesNoName(t *testing.T) {
	g := playtest.OnTheRoad(t, "zebedee: [Join]", "[Slow]", "gm: /gm set zebedee con=12", "/gm day", "zebedee: /forget")
	playtest.Equal(t, "whether the name is held", holds(g, "zebedee"), true)
	g.Say("zebedee: [Yes]")
	playtest.Equal(t, "whether the name is held", holds(g, "zebedee"), false)
}

func TestSomeoneWhoLeavesTheChatLosesTheirPlace(t *testing.T) {
	g := playtest.OnTheRoad(t, "bob@dm: /status")
	happens(g, chat.Input{Kind: chat.Left, From: chat.Person{ID: "bob"}})
	g.Shows("Benched", "Mira")
	g.Refuses("bob@dm: /status", "no campaign")
}

func TestRemovingTheBotPausesTheCampaign(t *testing.T) {
	g := playtest.OnTheRoad(t)
	happens(g, chat.Input{Kind: chat.Removed})
	g.Stands(0, "ballot", "never")
}

func TestOnlyTheFounderRemovesAGMOrEndsTheCampaign(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm add @ann")
	g.Refuses("ann: /gm remove @gm", "founder")
	g.Refuses("/gm end", "founder")
	g.Say("gm: /gm remove @ann")
	g.Refuses("ann: /gm next", "Only a GM")
}

func TestAClaimWaitsForSilentGMs(t *testing.T) {
	g := playtest.New(t, "ann: /new Test")
	g.Refuses("bob: /gm claim", "administrator")
	g.Say("gm: /gm claim", "wait 13d", "ann: /status", "wait 2d", "gm: /gm claim", "wait 13d", "/gm claim")
	g.Refuses("/gm pause", "Only a GM")
	g.Say("wait 1d", "/gm claim", "/gm pause")
}

func TestAClaimIsGrantedAtOnceIfTheGMsHaveLeft(t *testing.T) {
	g := playtest.New(t, "ann: /new Test")
	happens(g, chat.Input{Kind: chat.Left, From: chat.Person{ID: "ann"}})
	g.Say("gm: /gm claim")
	g.Shows("is now a GM")
}

func TestCatchingUpBeginsAtOnesLastAction(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm day 2", "ann: /away", "gm: /gm day 2", "ann: /back", "[Catch up]")
	g.Shows("Day 3:", "Day 4:")
	playtest.Equal(t, "whether day 2 is told", strings.Contains(g.Text(), "Day 2:"), false)
}

func TestAChangeMadeInPrivateIsShownToTheTable(t *testing.T) {
	g := playtest.OnTheRoad(t, "bob@dm: /job map")
	playtest.Equal(t, "the first reader", g.Seen[0].Reader, "")
	g.Shows("bob changed Mira")
}
