package console_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/core/chat"
)

func TestReadKeepsTheSpeakerUntilAnotherIsNamed(t *testing.T) {
	c := console.New("")
	for _, want := range []struct {
		line, text string
		from       chat.UserID
		chat       chat.ID
		forBot     bool
	}{
		{"/status", "status", console.Admin, console.Chat, true},
		{"Ann: /vote@some_bot fast", "vote fast", "ann", console.Chat, true},
		{"good morning", "good morning", "ann", console.Chat, false},
		{`bob@dm: /table a\nb`, "table a\nb", "bob", "", true},
	} {
		in, forBot, err := c.Read(want.line)
		if err != nil || in.Text != want.text || in.From.ID != want.from || in.Chat != want.chat ||
			forBot != want.forBot {
			t.Errorf("%q gave %+v, %v, %v", want.line, in, forBot, err)
		}
	}
}

func TestATapFindsOnlyButtonsThatTheSpeakerCanSee(t *testing.T) {
	c := console.New("")
	c.Send(t.Context(), chat.Delivery{Message: chat.Message{
		Buttons: [][]chat.Button{{{Label: "Not fast", Data: "slow"}, {Label: "Fast pace", Data: "fast"}}},
	}})
	c.Ephemeral(chat.Message{Text: chat.Text{{Text: "Sure?"}},
		Buttons: [][]chat.Button{{{Label: "Undo", Data: "undo"}}}})
	for line, want := range map[string]string{"ann: [fast]": "fast", "gm: [undo]": "undo", "ann: [undo]": ""} {
		if in, _, err := c.Read(line); in.Text != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v", line, in.Text, err)
		}
	}
}

func TestAnEditPrintsOnlyItsNewLinesWrapped(t *testing.T) {
	c := console.New("")
	sent := c.Send(t.Context(), chat.Delivery{Message: console.Notice("Day 1\nNo votes")}).(chat.Sent)
	c.Send(t.Context(), chat.Delivery{Message: console.Notice("Day 1\nAnn votes for fast"), Replaces: sent.Ref})
	got := console.Printer{Width: 14}.Print(c.Unread()[1])
	if want := "  (edited)\n  Ann votes\n  for fast\n\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileNeverOverwritesAnEarlierOne(t *testing.T) {
	c := console.New(t.TempDir())
	for _, data := range []string{"first", "second"} {
		file := &chat.File{Name: "map.png", Data: []byte(data)}
		c.Send(t.Context(), chat.Delivery{Message: chat.Message{File: file}})
	}
	for name, want := range map[string]string{"map.png": "first", "map-2.png": "second"} {
		if got, err := os.ReadFile(filepath.Join(c.Out, name)); string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}
