package discord

import (
	"slices"
	"strings"
	"testing"

	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

func named(id snowflake.ID) chat.Person { return chat.Person{ID: userID(id), Name: "Ann O'Lee"} }

var typedLines = map[string]string{
	"status ":                          "status",
	" /vote\u00a0fast":                 "vote fast",
	"`/gm text:route X: 8 plains`":     "gm route X: 8 plains",
	"/gm text: say text:this":          "gm say text:this",
	"gm table a\n```1 wolf\n2 bear```": "gm table a\n1 wolf\n2 bear",
	"join O`\u200bLee":                 "join O`Lee",
	"gm kick<@1><@!2>!":                "gm kick @AnnOLee @AnnOLee !",
	"new <@&1> <#2> <@0>":              "new <@&1> <#2> <@0>",
	"new <@99999999999999999999>":      "new <@99999999999999999999>",
}

func TestReadTyped(t *testing.T) {
	for raw, want := range typedLines {
		if got, _ := readTyped(raw, named); got != want {
			t.Errorf("%q reads as %q, want %q", raw, got, want)
		}
	}
}

func FuzzEachMentionIsOneWord(f *testing.F) {
	for raw := range typedLines {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		line, mentioned := readTyped(raw, named)
		words := strings.Fields(line)
		for _, person := range mentioned {
			at := slices.Index(words, chatkit.MentionWord(person))
			if at < 0 {
				t.Fatalf("%q reads as %q, without %+v", raw, line, person)
			}
			words = words[at+1:]
		}
	})
}
