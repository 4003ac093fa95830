package command_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

func suggestions(t *testing.T, g *playtest.Group, who, typed string) []string {
	t.Helper()
	in := chat.Input{Kind: chat.Typing, Chat: console.Chat, From: chat.Person{ID: chat.UserID(who)}, Text: typed}
	reply, err := g.Engine.Handle(t.Context(), in)
	if err != nil {
		t.Fatal(err)
	}
	return reply.Suggestions
}

func keyedLand(t *testing.T) *playtest.Group {
	g := playtest.Exploring(t, "hexcrawl", "0101", "T", ".", ".", ".", ".", ".")
	g.Say("/gm key 0103 Old Mill", "/gm key 0102 hidden=30 Old Vault", "/gm key 0106 Old Fort",
		"/gm route Old Road: 3 plains", "/gm pursuer Orcs gap=60", "/gm way s", "/gm day")
	return g
}

func TestSuggestionsFinishCommandsNamesPlacesAndLabels(t *testing.T) {
	g := keyedLand(t)
	before := string(g.Stored())
	for _, c := range []struct{ who, typed, want string }{
		{"gm", "gm ru", "rule [next|day N] LABEL success|failure|reroll|N; rumour PLACE TEXT, or PLACE off"},
		{"gm", "gm damage m", "damage m; damage Mira"},
		{"gm", "gm move old ", "move old; move Old Vault; move Old Mill; move Old Fort"},
		{"gm", "gm explore from=old m", "explore from=old m; explore from=Old Mill"},
		{"gm", "gm start o", "start o; start Old Road"},
		{"gm", "gm rule pur", "rule pur; rule pursuit:orcs"},
		{"ann", "go old", "old; Old Mill"},
		{"ann", "vote f", "f; fast"},
		{"ann", "job ", "navigate; map; track; forage"},
		{"ann", "roll ste", "ste; stealth"},
		{"ann", "why n", "n; nav"},
		{"ann", "why pur", "pur"},
		{"ann", "gm move old", "move old"},
		{"ann", "gm start o", "start o"},
	} {
		playtest.Equal(t, c.who+": "+c.typed, strings.Join(suggestions(t, g, c.who, c.typed), "; "), c.want)
	}
	playtest.Equal(t, "the campaign", string(g.Stored()), before)
}

func TestASuggestedUsageIsTakenForTheBareCommand(t *testing.T) {
	g := playtest.New(t)
	for _, c := range command.All() {
		if !strings.HasPrefix(c.Name, "gm ") {
			continue
		}
		offered := suggestions(t, g, "gm", c.Name)
		found := slices.ContainsFunc(offered, func(line string) bool {
			request, err := command.Recognise(chat.Input{Text: "gm " + line}, true)
			return err == nil && request.Command == c && !request.HasContent() && len(line) > len(c.Usage)/2
		})
		if !found {
			t.Errorf("%s is not among %q", c.Name, offered)
		}
	}
}

func TestAPlayersSuggestionsFitAndHoldNoSecret(t *testing.T) {
	g := keyedLand(t)
	rapid.Check(t, func(r *rapid.T) {
		name := rapid.SampledFrom(command.All()).Draw(r, "command").Name
		typed := name + rapid.StringMatching(`( (o|O|old|p|é|=|x{120})?){0,3}`).Draw(r, "rest")
		offered := suggestions(t, g, "ann", typed)
		if len(offered) > chat.MaxSuggestions {
			r.Fatalf("%d suggestions", len(offered))
		}
		for _, line := range offered {
			secret := func(word string) bool { return strings.Contains(line, word) }
			if n := utf8.RuneCountInString(line); n == 0 || n > chat.MaxSuggestionLength ||
				slices.ContainsFunc([]string{"Vault", "Fort", "Road", "Orcs"}, secret) {
				r.Fatalf("%q is suggested", line)
			}
		}
	})
}
