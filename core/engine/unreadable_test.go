package engine_test

import (
	"slices"
	"testing"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

// damageAmber makes that campaign look as if a later release had stored it, or undoes that.
func (b *bot) damageAmber() store.ID {
	b.t.Helper()
	records, err := b.store.Find(b.t.Context(), "chat/a")
	if err != nil {
		b.t.Fatal(err)
	}
	r, state := records[0], slices.Clone(records[0].State)
	state[0] ^= 0x80
	commit := store.Commit{ID: r.ID, Version: r.Version, State: state, At: b.now}
	if err := b.store.Commit(b.t.Context(), commit)[0]; err != nil {
		b.t.Fatal(err)
	}
	return r.ID
}

func twoCampaigns(t *testing.T) *bot {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new Amber"), typed("b", "gm", "new Basalt"), typed("", "gm", "use amber"))
	b.sent()
	return b
}

func TestAPrivateCommandNeverLandsBesideAnUnreadableCampaign(t *testing.T) {
	b := twoCampaigns(t)
	amber := b.damageAmber()
	more := func() chat.Input { return typed("", "gm", "gm supplies food+=1") }
	tap := func(id string) chat.Input {
		in := typed("", "gm", id+"::gm supplies food+=1")
		in.Kind = chat.Tapped
		return in
	}
	for _, in := range []chat.Input{more(), typed("", "gm", "use"), more(), tap(string(amber))} {
		if b.obeys(in) {
			t.Fatalf("%s was obeyed", in.Text)
		}
		b.says("I can't read")
	}
	basalt, _ := b.Campaign(t.Context(), "b")
	b.must(typed("", "gm", "help"), tap(basalt.ID), typed("", "gm", "use basalt"), more())

	// A choice that is made while Amber can be read again overrides that one.
	b.damageAmber()
	b.must(typed("", "gm", "use amber"))
	b.damageAmber()
	b.obeys(more())
	basalt, _ = b.Campaign(t.Context(), "b")
	if basalt.Game.World.Party.Food.Float() != 2 {
		t.Errorf("Basalt has %v rations", basalt.Game.World.Party.Food.Float())
	}
}

func TestAnUnreadableCampaignsChatIsNotGreetedAndItsMissedEventsAreReported(t *testing.T) {
	b := twoCampaigns(t)
	amber := b.damageAmber()
	var reported []store.ID
	b.config.OnQuarantine = func(id store.ID) { reported = append(reported, id) }
	b.Engine = engine.New(b.config)
	b.must(event(chat.Added, "a", "gm"), event(chat.Left, "a", "gm"))
	if sent := b.sent(); len(sent) != 0 || !slices.Equal(reported, []store.ID{amber}) {
		t.Errorf("it said %q, and reported %q", sent, reported)
	}
}
