package view_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

func TestRenderingATurnLeavesTheCampaignAsItWas(t *testing.T) {
	lines := slices.Concat(playtest.PlayerLines, playtest.ClockLines, playtest.GMLines, gmInTheOpen,
		[]string{"gm@dm: /{gm|gm rule|gm config|gm route|gm stop|gm map|gm chronicle|map|why|status|party}"})
	playtest.Check(t, func(t *rapid.T, out string) {
		g := playtest.Random(t, out)
		for range 40 {
			line := playtest.DrawLine(t, lines)
			if result, sender := playUnstored(t, g, line); result != nil {
				before := encoded(t, result)
				view.Render(result, sender)
				if !bytes.Equal(before, encoded(t, result)) {
					t.Fatalf("rendering %s changed the campaign", line)
				}
			}
			g.Try(line)
		}
	})
}

// playUnstored plays a line on a copy of the group's campaign, and returns nil if it is refused.
// For a wait it plays whatever falls due next.
func playUnstored(t *rapid.T, g *playtest.Group, line string) (*campaign.Result, *view.Sender) {
	record := g.Record()
	c, parts, err := save.DecodeState(record.State, func(names ...string) ([][]byte, error) {
		return g.Store.Parts(t.Context(), store.PartKeys(record.ID, names...)...)
	})
	if err != nil {
		t.Fatal(err)
	}
	var turn *campaign.Turn
	var sender *view.Sender
	if strings.HasPrefix(line, "wait") {
		turn = c.Begin(max(c.WakeAt(), campaign.At(g.Now())).Time(), parts)
		err = turn.Tick()
	} else {
		turn = c.Begin(g.Now(), parts)
		sender, err = runLine(turn, line)
	}
	if err != nil {
		return nil, nil
	}
	result, err := turn.End()
	if err != nil {
		t.Fatal(err)
	}
	return result, sender
}

func runLine(turn *campaign.Turn, line string) (*view.Sender, error) {
	in, _, err := console.New("").Read(line)
	if err != nil {
		return nil, err
	}
	request, err := command.Recognise(in, true)
	if err != nil {
		return nil, err
	}
	answer, err := command.Run(turn, request, command.Env{Readers: command.Readers{Table: files.ReadTable}})
	return &view.Sender{Input: in, Answer: answer}, err
}

// encoded is the stored form of the campaign, as the players know it and as a GM does.
func encoded(t *rapid.T, result *campaign.Result) (both []byte) {
	for _, c := range []*campaign.Campaign{result.Campaign, result.ForGM} {
		state, err := save.EncodeState(c)
		if err != nil {
			t.Fatal(err)
		}
		both = append(both, state...)
	}
	return both
}
