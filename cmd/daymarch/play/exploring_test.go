package play_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/chat"
)

var fourPlayers = []string{"ann", "bob", "cat", "dan"}

// tapOnce has a player tap one of the ballot's buttons: most often a place, and otherwise a direction or a choice.
func tapOnce(g *playtest.Group, random *rand.Rand, who string, ballot []chat.Button) {
	ballot = slices.DeleteFunc(slices.Clone(ballot), func(b chat.Button) bool {
		return !strings.Contains(b.Data, ":go ") && !strings.Contains(b.Data, ":vote scene")
	})
	button := ballot[random.IntN(len(ballot))]
	if place := slices.IndexFunc(ballot,
		func(b chat.Button) bool { return strings.Contains(b.Label, " day") }); place >= 0 &&
		random.IntN(2) == 0 {
		button = ballot[place]
	}
	g.Say(who + ": [" + button.Label + "]")
}

// exploreForAMonth has four players tap once a day each, with no word from the GM. It returns each day's message.
func exploreForAMonth(t *testing.T, seed int64) (g *playtest.Group, messages []chat.Message) {
	g = playtest.Open(t, t.TempDir(), seed, playtest.FakePainter{})
	g.Say("/new Wilds", "/gm explore", "ann: /join Kael level=3 wis=15 con=14 proficient=survival,perception",
		"bob: /join Mira level=3 int=16 proficient=arcana,history", "cat: /join Borin level=3 str=16 con=16 wis=12",
		"dan: /join Tam level=3 dex=16 cha=14 proficient=stealth,persuasion", "/status")
	random, ballot := rand.New(rand.NewPCG(uint64(seed), 0)), g.Buttons("")
	for day := 1; day <= 30; day++ {
		for _, who := range fourPlayers {
			tapOnce(g, random, who, ballot)
		}
		for g.State().Day < day || g.State().Phase == "marching" {
			if g.State().Due == nil {
				t.Fatalf("day %d waits: %s", day, g.Text())
			}
			g.Say("wait")
		}
		for _, shown := range g.Seen {
			if shown.Was == nil && strings.HasPrefix(shown.Text.String(), fmt.Sprint("Day ", day, " · ")) {
				messages, ballot = append(messages, shown.Message), slices.Concat(shown.Buttons...)
			}
		}
	}
	return g, messages
}

func TestFourPlayersExploreForAMonthWithNoGM(t *testing.T) {
	for seed := range int64(10) {
		g, messages := exploreForAMonth(t, seed+1)
		playtest.Equal(t, "the days told", len(messages), 30)
		g.Stands(30, "ballot", g.State().Due.Format("Mon 15:04"))
		found := 0
		for _, message := range messages {
			text := message.Text.String()
			found += strings.Count(text, "The party came to ") + strings.Count(text, "a hidden place")
			if utf8.RuneCountInString(text) > 1300 || len(message.Buttons) > 5 {
				t.Errorf("seed %d: this does not fit a phone, with %d rows of buttons:\n%s", seed+1,
					len(message.Buttons), text)
			}
		}
		if found < 2 {
			t.Errorf("seed %d: the party found only %d sites", seed+1, found)
		}
	}
}
