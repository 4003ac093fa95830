package slack

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

func typed(raw string) (string, []chat.Person) {
	b := &Bot{cfg: Config{Command: "trek"}.withDefaults(), self: "UBOT"}
	return b.readTyped(raw, func(id chat.UserID, label string) chat.Person {
		return chat.Person{ID: id, Name: cmp.Or(label, "Ann O'Lee")}
	})
}

var typedLines = map[string]string{
	"vote fast":                        "vote fast",
	" /vote\u00a0fast ":                "vote fast",
	"/Trek vote fast":                  "vote fast",
	"trek":                             "",
	"trekking":                         "trekking",
	"`/trek vote fast`":                "vote fast",
	"<@UBOT> /status":                  "status",
	"gm table a\n```1 wolf\n2 bear```": "gm table a\n1 wolf\n2 bear",
	"gm add <@W1|bob> <@U2>":           "gm add @bob @AnnOLee",
	"gm kick<@U1|bob><@U2|🐺>!":         "gm kick @bob @U2 !",
	"join &lt;@U1&gt; &amp;lt;":        "join <@U1> &lt;",
	"join <b>&":                        "join <b>&",
	"new <http://st.al|St.Al> <#C1|inn> <!here> <mailto:a@b.c|a@b.c>": "new St.Al #inn @here a@b.c",
}

func TestReadTyped(t *testing.T) {
	for raw, want := range typedLines {
		if got, _ := typed(raw); got != want {
			t.Errorf("%q reads as %q, want %q", raw, got, want)
		}
	}
}

func FuzzEachMentionIsOneWord(f *testing.F) {
	for raw := range typedLines {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		line, mentioned := typed(raw)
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
