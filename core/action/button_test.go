package action_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/action"
)

var guardKinds = []action.GuardKind{action.BallotGuard, action.PromptGuard, action.StateGuard}

// FuzzParseButton takes its text both as a button's line and as the whole of a button's data.
func FuzzParseButton(f *testing.F) {
	for i, text := range []string{"vote slow", "gm rule forage:#1 success", "id:b3:vote slow", "id::", "id:s:x", ":"} {
		f.Add(uint8(i), i, text)
	}
	f.Fuzz(func(t *testing.T, kind uint8, revision int, text string) {
		button := action.Button{Action: action.Line(text)}
		if i := int(kind) % (len(guardKinds) + 1); i < len(guardKinds) {
			button.Guard = action.Guard{Kind: guardKinds[i], Revision: revision}
		}
		if id, read, ok := action.ParseButton(button.Data("id")); !ok || id != "id" || read != button {
			t.Fatalf("%+v reads back as %+v, for campaign %q", button, read, id)
		}

		id, read, ok := action.ParseButton(text)
		if ok && (!strings.HasPrefix(text, id+":") || !strings.HasSuffix(text, ":"+read.Action.String())) {
			t.Fatalf("%q reads as %+v, for campaign %q", text, read, id)
		}
	})
}
