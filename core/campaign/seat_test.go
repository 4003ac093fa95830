package campaign_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/chat"
)

func characterNames(g *playtest.Group) string {
	var names []string
	for _, c := range g.State().Characters {
		names = append(names, c.Name)
	}
	return strings.Join(names, ", ")
}

func TestANameThatCouldBeTakenForAnotherIsRefused(t *testing.T) {
	g := playtest.OnTheRoad(t)
	g.Refuses("zed: /join Mıra", "already a character called Mira")
	g.Refuses("zed: /join \u041cira", "looks too much like Mira")
	g.Refuses("gm: /gm npc KaeI", "looks too much like Kael")
	g.Refuses("ann: /sheet name=MIRA", "already a character called Mira")
	g.Refuses("zed: /join p\u0430rty", "whole side")
}

func TestATypedCharacterReplacesAnUntouchedPlaceholder(t *testing.T) {
	g := playtest.New(t, "/new Test", "ann: [Join]", "/join Kael level=3 con=14")
	g.Shows("Kael joins the party in place of ann: level 3, 24 hit points")
	g.Say("bob: [Join]", "/sheet wis=12", "/join Mira", "cat: /join cat", "/join Borin")
	playtest.Equal(t, "the party", characterNames(g), "Kael, bob, Mira, cat, Borin")
}

func TestACharacterCanBeRenamed(t *testing.T) {
	g := playtest.OnTheRoad(t, "ann: /sheet name=Kael the Bold wis=16")
	g.Shows("Kael is now called Kael the Bold.")
	g.Say(`gm: /gm set Mira name="Wren"`, "cat: /sheet Borin name=BORIN")
	playtest.Equal(t, "the party", characterNames(g), "Kael the Bold, Wren, BORIN")
	g.Refuses("ann: /sheet Wren name=Mine", "not your character")
}

func TestALinkIsNoFile(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for _, line := range []string{
		"ann: /join Wren https://www.dndbeyond.com/characters/123", "/sheet ddb.ac/characters/123/abc",
		"gm: /gm npc www.example.org", "/gm table woods https://example.org/t?id=4", "/gm map https://example.org/m",
	} {
		g.Refuses(line, "I can't open links")
	}
}

func TestAGMHandsACharacterToAPlayer(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm npc Old Tam", "/gm give Kael @dan")
	g.Shows("Kael is now played by dan.")
	g.Refuses("ann: /vote slow", "Only someone with a character")
	g.Say("dan: /vote slow", "gm: /gm give Old Tam to ann", "ann: /vote fast")
	g.Shows("Old Tam (Fast)")
}

func TestAKickCanBeTakenBack(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm damage Kael 3")
	before := g.State().Characters
	g.Say("/gm kick @ann")
	g.Refuses("ann: /join Wren", "may not rejoin")
	g.Say("gm: /gm kick ann off")
	playtest.Equal(t, "what differs", cmp.Diff(before, g.State().Characters), "")
	g.Say("ann: /vote slow", "gm: /gm undo", "ann: /vote fast")
	g.Refuses("gm: /gm kick @ann off", "has not been kicked")
}

func TestForgettingNeitherResetsAPlayersLimitsNorEscapesAKick(t *testing.T) {
	g := playtest.OnTheRoad(t, "zed: /join A1", "/join B2", "/join C3", "/join D4", "/join E5")
	g.Refuses("/join F6", "at most 5")
	for g.Try("/rank A1 back") {
		continue
	}
	g.Say("/forget", "/forget")
	g.Refuses("/join F6", "at most 5")
	g.Refuses("/join A1", "at most 150 changes")
	g.Refuses("gm: /gm give Kael @zed", "at most 5")
	g.Say("/gm kick @zed")
	playtest.Equal(t, "the party", characterNames(g), "Kael, Mira, Borin")
}

func TestATypedNameWinsOverAReply(t *testing.T) {
	g := playtest.OnTheRoad(t)
	replyToAnn := func(line string) {
		in := chat.Input{Chat: console.Chat, From: chat.Person{ID: "gm"}, Text: line,
			RepliedTo: &chat.Person{ID: "ann", Name: "ann"}}
		if _, err := g.Engine.Handle(t.Context(), in); err != nil {
			t.Fatal(err)
		}
	}
	replyToAnn("gm kick Troll")
	replyToAnn("gm kick Mira")
	playtest.Equal(t, "the party", characterNames(g), "Kael, Borin")
	replyToAnn("gm kick")
	playtest.Equal(t, "the party", characterNames(g), "Borin")
	replyToAnn("gm kick off")
	playtest.Equal(t, "the party", characterNames(g), "Kael, Borin")
}

func TestPlayersSeeNothingOfPrivateEditsInReview(t *testing.T) {
	setUp := []string{"/gm day", "/gm route Detour: 9 road", "/gm config review=on", "/gm day"}
	plain, edited := playtest.OnTheRoad(t, setUp...), playtest.OnTheRoad(t, setUp...)
	for _, line := range []string{
		"gm@dm: /gm set Mira dead", "/gm npc Tam", "/gm supplies food=1", "/gm npc Borin off", "/gm bench Kael",
		"/gm move +9",
		"/gm bonus party nav +3", "/gm weather fog", "/gm start Detour", "/gm quarry Stag dc=5", "/gm undo",
		"/gm rule day 1 forage:kael 1",
	} {
		edited.Say(line)
		if shown := edited.Public(); len(shown) > 0 && !strings.Contains(line, "rule") {
			t.Fatalf("%s showed %v", line, shown)
		}
	}
	plain.Say("gm@dm: /gm rule day 1 forage:kael 1")
	for _, line := range []string{
		"bob: /party", "/status", "/sheet", "/sheet Tam", "/vote slow", "/roll stealth", "/map", "/forecast",
		"/rules food",
		"cat@dm: /job map", "/party", "ann: /rest dice=1", "gm: /party",
	} {
		playtest.Equal(t, line+" being obeyed", edited.Try(line), plain.Try(line))
		playtest.Equal(t, "what differs after "+line, cmp.Diff(plain.Public(), edited.Public()), "")
	}
	edited.Say("gm@dm: /party")
	edited.Shows("Mira: dead", "Tam: ")
	edited.Say("/gm post", "ann: /party")
	edited.Shows("Mira: dead", "Tam: ")
}

func TestOnlyWhatIsCloseAndAllowedIsSuggested(t *testing.T) {
	g := playtest.OnTheRoad(t)
	for _, line := range []string{"ann: /cast goodberry", "ann: /pause", "ann: /gm psot", "gm: /cast goodberry"} {
		g.Refuses(line, "Try /help")
	}
	g.Refuses("gm: /pause", "Try /gm pause")
	g.Refuses("ann: /gm stauts", "Try /status")
	g.Refuses("gm: /gm set Kael passive=20", "passive")
	g.Refuses("/gm schedule tz=IST", "Name a large city")
	g.Say("/gm schedule tz=BST")
	g.Shows("Europe/London")
	g.Say("ann: /gm help")
	g.Shows("For the GM")
	g.Say("/gm help route")
	g.Shows("A leg is")
}

func TestAPauseCanEndOnANamedDay(t *testing.T) {
	g := playtest.OnTheRoad(t, "/gm pause until=tomorrow")
	g.Shows("until Tue 5 Jan, 00:00")
	g.Say("/gm pause until=monday")
	g.Shows("until Mon 11 Jan, 00:00")
	g.Say("/gm pause until next Fri")
	g.Shows("until Fri 8 Jan, 00:00")
}
