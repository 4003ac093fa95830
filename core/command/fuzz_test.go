package command_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/view"
)

// memory holds a campaign's stored state and parts by name, so that lines can be tried quickly.
type memory map[string][]byte

const stateKey = "the state"

func (m memory) fetch(names ...string) (parts [][]byte, err error) {
	for _, name := range names {
		parts = append(parts, m[name])
	}
	return parts, nil
}

func (m memory) store(t testing.TB, c *campaign.Campaign, parts *save.Parts) {
	written, err := parts.Written()
	if err == nil {
		m[stateKey], err = save.EncodeState(c)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range written {
		m[part.Name] = part.Data
	}
}

// play runs an input as the engine would, and reports whether it was obeyed.
func (m memory) play(t testing.TB, in chat.Input) bool {
	c, parts, err := save.DecodeState(m[stateKey], m.fetch)
	if err != nil {
		t.Fatal(err)
	}
	output, err := decide(c, parts, in)
	if refused := refusal.As(err); refused != nil {
		output = view.RenderRefusal(view.Refused{Why: refused, Input: in, CampaignID: c.ID})
	} else if err != nil {
		t.Fatalf("%q failed: %v", in.Text, err)
	} else {
		m.store(t, c, parts)
	}
	for _, post := range output.Posts {
		text := post.Message.Text.String()
		misformatted := strings.Contains(text, "%!") && !strings.Contains(in.Text, "%")
		if strings.TrimSpace(text) == "" || strings.ContainsAny(text, "\x00\x1b") || misformatted {
			t.Fatalf("%q was answered with %q", in.Text, text)
		}
	}
	return err == nil
}

func decide(c *campaign.Campaign, parts *save.Parts, in chat.Input) (view.Output, error) {
	request, err := command.Recognise(in, true)
	if err != nil {
		return view.Output{}, err
	}
	if request.Command.Access == command.Founding && c.Founded() {
		return view.Output{}, refusal.New("This chat already has a campaign.")
	}
	turn := c.Begin(playtest.Monday, parts)
	answer, err := command.Run(turn, request, command.Env{
		Readers: command.Readers{Table: files.ReadTable, Sheet: files.ReadSheet, Map: files.ReadMap,
			Key: files.ReadKey},
		IsAdmin: func() (bool, error) { return false, nil },
	})
	if err != nil {
		return view.Output{}, err
	}
	result, err := turn.End()
	if err != nil {
		return view.Output{}, err
	}
	output := view.Render(result, &view.Sender{Input: in, Answer: answer})
	c.Board.Shown = output.Board
	return output, nil
}

func typed(who, text string) chat.Input {
	return chat.Input{Chat: "chat", From: chat.Person{ID: chat.UserID(who), Name: who}, Text: text}
}

// startingPoints returns a campaign of each ruleset as it is after each of some lines.
func startingPoints(f *testing.F) (starts []memory) {
	for _, ruleset := range rules.Rulesets {
		m, c := memory{}, campaign.New("id", "chat", dice.Seed{})
		m.store(f, c, save.NewParts(c, m.fetch))
		for _, text := range []string{
			"new Test rules=" + ruleset.Name, "join Kael", "gm npc Mira", "gm route A: 30 plains danger=0; 90 forest",
			"gm start", "gm day", "gm pursuer Orcs gap=50", "gm config review=on", "gm rule next encounter no",
			"gm next", "gm next", "gm post", "gm map new size=6x6", "gm explore", "gm next",
		} {
			if !m.play(f, typed("gm", text)) {
				f.Fatalf("%q was refused", text)
			}
			starts = append(starts, maps.Clone(m))
		}
	}
	return starts
}

// FuzzLines looks for two lines that make the bot panic, fail, or say something malformed.
func FuzzLines(f *testing.F) {
	starts := startingPoints(f)
	for i, c := range command.All() {
		f.Add(uint8(i), c.Example, c.Name)
	}
	f.Add(uint8(7), "sheet height=08/1", "gm supplies food=010/2")
	f.Fuzz(func(t *testing.T, from uint8, first, second string) {
		m := maps.Clone(starts[int(from)%len(starts)])
		tapped, private := typed("gm", "id::"+first), typed("gm", second)
		tapped.Kind, private.Chat = chat.Tapped, ""
		for _, in := range []chat.Input{
			typed("gm", first), private, tapped, typed("ann", second), typed("gm", second), typed("gm", "gm day"),
		} {
			m.play(t, in)
		}
	})
}
