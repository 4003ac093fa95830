package play

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/core/chat"
)

func (tb *table) characterNames() string {
	return strings.Join(each(tb.state().Characters, func(c jsonCharacter) string { return c.Name }), ", ")
}

func TestANameThatCouldBeTakenForAnotherIsRefused(t *testing.T) {
	tb := onTheRoad(t)
	tb.refuses("zed: /join Mıra", "already a character called Mira")
	tb.refuses("zed: /join \u041cira", "looks too much like Mira")
	tb.refuses("gm: /gm npc KaeI", "looks too much like Kael")
	tb.refuses("ann: /sheet name=MIRA", "already a character called Mira")
	tb.refuses("zed: /join p\u0430rty", "whole side")
}

func TestATypedCharacterReplacesAnUntouchedPlaceholder(t *testing.T) {
	tb := newTable(t, "/new Test", "ann: [Join]", "/join Kael level=3 con=14")
	tb.shows("Kael joins the party in place of ann: level 3, 24 hit points")
	tb.say("bob: [Join]", "/sheet wis=12", "/join Mira", "cat: /join cat", "/join Borin")
	equal(t, "the party", tb.characterNames(), "Kael, bob, Mira, cat, Borin")
}

func TestACharacterCanBeRenamed(t *testing.T) {
	tb := onTheRoad(t, "ann: /sheet name=Kael the Bold wis=16")
	tb.shows("Kael is now called Kael the Bold.")
	tb.say(`gm: /gm set Mira name="Wren"`, "cat: /sheet Borin name=BORIN")
	equal(t, "the party", tb.characterNames(), "Kael the Bold, Wren, BORIN")
	tb.refuses("ann: /sheet Wren name=Mine", "not your character")
}

func TestALinkIsNoFile(t *testing.T) {
	tb := onTheRoad(t)
	for _, line := range []string{
		"ann: /join Wren https://www.dndbeyond.com/characters/123", "/sheet ddb.ac/characters/123/abc",
		"gm: /gm npc www.example.org", "/gm table woods https://example.org/t?id=4", "/gm map https://example.org/m",
	} {
		tb.refuses(line, "I can't open links")
	}
}

func TestAGMHandsACharacterToAPlayer(t *testing.T) {
	tb := onTheRoad(t, "/gm npc Old Tam", "/gm give Kael @dan")
	tb.shows("Kael is now played by dan.")
	tb.refuses("ann: /vote slow", "Only someone with a character")
	tb.say("dan: /vote slow", "gm: /gm give Old Tam to ann", "ann: /vote fast")
	tb.shows("Old Tam (Fast)")
}

func TestAKickCanBeTakenBack(t *testing.T) {
	tb := onTheRoad(t, "/gm damage Kael 3")
	before := tb.state().Characters
	tb.say("/gm kick @ann")
	tb.refuses("ann: /join Wren", "may not rejoin")
	tb.say("gm: /gm kick ann off")
	equal(t, "what differs", cmp.Diff(before, tb.state().Characters), "")
	tb.say("ann: /vote slow", "gm: /gm undo", "ann: /vote fast")
	tb.refuses("gm: /gm kick @ann off", "has not been kicked")
}

func TestForgettingNeitherResetsAPlayersLimitsNorEscapesAKick(t *testing.T) {
	tb := onTheRoad(t, "zed: /join A1", "/join B2", "/join C3", "/join D4", "/join E5")
	tb.refuses("/join F6", "at most 5")
	for tb.try("/rank A1 back") {
		continue
	}
	tb.say("/forget", "/forget")
	tb.refuses("/join F6", "at most 5")
	tb.refuses("/join A1", "at most 150 changes")
	tb.refuses("gm: /gm give Kael @zed", "at most 5")
	tb.say("/gm kick @zed")
	equal(t, "the party", tb.characterNames(), "Kael, Mira, Borin")
}

func TestATypedNameWinsOverAReply(t *testing.T) {
	tb := onTheRoad(t)
	replyToAnn := func(line string) {
		in := chat.Input{Chat: console.Chat, From: chat.Person{ID: "gm"}, Text: line, RepliedTo: &chat.Person{ID: "ann", Name: "ann"}}
		if _, err := tb.engine.Handle(background, in); err != nil {
			t.Fatal(err)
		}
	}
	replyToAnn("gm kick Troll")
	replyToAnn("gm kick Mira")
	equal(t, "the party", tb.characterNames(), "Kael, Borin")
	replyToAnn("gm kick")
	equal(t, "the party", tb.characterNames(), "Borin")
	replyToAnn("gm kick off")
	equal(t, "the party", tb.characterNames(), "Kael, Borin")
}

func TestPlayersSeeNothingOfPrivateEditsInReview(t *testing.T) {
	setUp := []string{"/gm day", "/gm route Detour: 9 road", "/gm config review=on", "/gm day"}
	plain, edited := onTheRoad(t, setUp...), onTheRoad(t, setUp...)
	for _, line := range []string{
		"gm@dm: /gm set Mira dead", "/gm npc Tam", "/gm supplies food=1", "/gm npc Borin off", "/gm bench Kael", "/gm move +9",
		"/gm bonus party nav +3", "/gm weather fog", "/gm start Detour", "/gm quarry Stag dc=5", "/gm undo", "/gm rule day 1 forage:kael 1",
	} {
		edited.say(line)
		if shown := edited.public(); len(shown) > 0 && !strings.Contains(line, "rule") {
			t.Fatalf("%s showed %v", line, shown)
		}
	}
	plain.say("gm@dm: /gm rule day 1 forage:kael 1")
	for _, line := range []string{
		"bob: /party", "/status", "/sheet", "/sheet Tam", "/vote slow", "/roll stealth", "/map", "/forecast", "/rules food",
		"cat@dm: /job map", "/party", "ann: /rest dice=1", "gm: /party",
	} {
		equal(t, line+" being obeyed", edited.try(line), plain.try(line))
		equal(t, "what differs after "+line, cmp.Diff(plain.public(), edited.public()), "")
	}
	edited.say("gm@dm: /party")
	edited.shows("Mira: dead", "Tam: ")
	edited.say("/gm post", "ann: /party")
	edited.shows("Mira: dead", "Tam: ")
}

func TestOnlyWhatIsCloseAndAllowedIsSuggested(t *testing.T) {
	tb := onTheRoad(t)
	for _, line := range []string{"ann: /cast goodberry", "ann: /pause", "ann: /gm psot", "gm: /cast goodberry"} {
		tb.refuses(line, "Try /help")
	}
	tb.refuses("gm: /pause", "Try /gm pause")
	tb.refuses("ann: /gm stauts", "Try /status")
	tb.refuses("gm: /gm set Kael passive=20", "passive")
	tb.refuses("/gm schedule tz=IST", "Name a large city")
	tb.say("/gm schedule tz=BST")
	tb.shows("Europe/London")
	tb.say("ann: /gm help")
	tb.shows("For the GM")
	tb.say("/gm help route")
	tb.shows("A leg is")
}

func TestAPauseCanEndOnANamedDay(t *testing.T) {
	tb := onTheRoad(t, "/gm pause until=tomorrow")
	tb.shows("until Tue 5 Jan, 00:00")
	tb.say("/gm pause until=monday")
	tb.shows("until Mon 11 Jan, 00:00")
	tb.say("/gm pause until next Fri")
	tb.shows("until Fri 8 Jan, 00:00")
}
