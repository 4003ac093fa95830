package engine_test

import (
	"crypto/rand"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// bot is an engine on a real store, whose outbox is drained only when a test asks.
type bot struct {
	*engine.Engine
	config engine.Config
	t      *testing.T
	store  store.Store
	// faults is the store as the engine sees it.
	faults *faultyStore
	now    time.Time
}

func newBot(t *testing.T, access engine.AccessPolicy) *bot {
	db, err := bolt.Throwaway()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	b := &bot{t: t, store: db.Namespace("test"), now: time.Date(2027, 1, 4, 5, 0, 0, 0, time.UTC)}
	b.faults = &faultyStore{Records: b.store}
	b.config = engine.Config{
		Store: b.faults, Painter: render.Painter{}, Now: func() time.Time { return b.now },
		Entropy: rand.Reader, Log: slog.Default(), Access: access,
	}
	b.Engine = engine.New(b.config)
	return b
}

func typed(where chat.ID, who, text string) chat.Input {
	return chat.Input{ID: rand.Text(), Chat: where, From: chat.Person{ID: chat.UserID(who), Name: who}, Text: text}
}

func (b *bot) obeys(in chat.Input) bool {
	reply, err := b.Handle(b.t.Context(), in)
	if err != nil {
		b.t.Error(err)
	}
	return !reply.Refused
}

func (b *bot) must(inputs ...chat.Input) {
	b.t.Helper()
	for _, in := range inputs {
		if !b.obeys(in) {
			b.t.Fatalf("%s was refused: %s", in.Text, b.sent())
		}
	}
}

// shown delivers the outbox.
func (b *bot) shown() []console.Shown {
	screen := console.New(b.t.TempDir())
	if err := scheduler.NewCourier(b.store, screen, b, scheduler.Options{}).Drain(b.t.Context()); err != nil {
		b.t.Fatal(err)
	}
	return screen.Unread()
}

// sent delivers the outbox, and returns its texts.
func (b *bot) sent() (texts []string) {
	for _, shown := range b.shown() {
		texts = append(texts, shown.Text.String())
	}
	return texts
}

// says delivers the outbox, which must hold these words.
func (b *bot) says(words string) {
	b.t.Helper()
	if sent := strings.Join(b.sent(), "\n"); !strings.Contains(sent, words) {
		b.t.Errorf("%q is not in %q", words, sent)
	}
}

func TestARepeatedInputIsObeyedOnce(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	more := typed("a", "gm", "gm supplies food+=5")
	b.must(typed("a", "gm", "new One"), more, more)
	if c, _ := b.Campaign(t.Context(), "a"); c.Game.World.Party.Food.Float() != 5 || len(b.sent()) != 2 {
		t.Errorf("the stores hold %v", c.Game.World.Party.Food.Float())
	}
}

func TestRacingReplicasLoseNoCommandAndFoundOneCampaign(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	var racers sync.WaitGroup
	for i := range 20 {
		replica := &bot{Engine: engine.New(b.config), t: t}
		racers.Go(func() {
			replica.obeys(typed("a", fmt.Sprint(i), "new Race"))
			replica.obeys(typed("a", fmt.Sprint(i), fmt.Sprint("join N", i)))
		})
	}
	racers.Wait()
	ids, _ := b.store.IDs(t.Context())
	if c, _ := b.Campaign(t.Context(), "a"); len(ids) != 1 || c.Game.World.Party.Size() != 20 {
		t.Errorf("%d campaigns, and a party of %d", len(ids), c.Game.World.Party.Size())
	}
}

func TestAPrivateChatNeverGuessesAmongCampaigns(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new Amber"), typed("b", "gm", "new Basalt"))
	if b.obeys(typed("", "gm", "gm supplies food=1")) {
		t.Fatal("it guessed")
	}
	b.must(typed("", "gm", "use bas"), typed("", "gm", "gm supplies food=2"))
	b.must(typed("", "gm", "use amber"), typed("", "gm", "gm supplies food=3"))
	amber, _ := b.Campaign(t.Context(), "a")
	basalt, _ := b.Campaign(t.Context(), "b")
	if amber.Game.World.Party.Food.Float() != 3 || basalt.Game.World.Party.Food.Float() != 2 {
		t.Error("the food went to the wrong campaigns")
	}
}

func TestARepeatedDepartureDoesNotUndoAReturn(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	left := typed("a", "ann", "")
	left.Kind = chat.Left
	tap := typed("a", "ann", "::status")
	tap.Kind = chat.Tapped
	b.must(typed("a", "gm", "new One"), typed("a", "ann", "join Kael"), left)
	if b.obeys(tap) {
		t.Error("a tap brought back someone who had left")
	}
	b.must(typed("a", "ann", "join"), left, typed("", "ann", "status"))
}

func TestACampaignThatChangesAfterItsLastExportIsKept(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"), typed("a", "gm", "gm end"), typed("a", "gm", "gm end"))
	b.must(typed("a", "ann", "join Kael"))
	b.sent()
	b.must(typed("a", "gm", "gm end"))
	b.now = b.now.Add(2 * time.Hour)
	b.must(typed("a", "gm", "gm end"))
	b.sent()
	if c, _ := b.Campaign(t.Context(), "a"); c == nil {
		t.Error("it was deleted, though it had changed and the question had lapsed")
	}
}

func TestALongFloodAddsNoMoreMessagesThanAShortOne(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"))
	for range 1000 {
		b.now = b.now.Add(time.Second / 10)
		b.obeys(typed("a", "ann", "roll d6"))
	}
	if sent := b.sent(); len(sent) > 33 {
		t.Errorf("the chat has %d messages", len(sent))
	}
}

func TestARepeatedQuestionHasOneAnswerWaiting(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"))
	b.sent()
	for range 30 {
		b.must(typed("a", "ann", "status"))
	}
	b.obeys(typed("a", "ann", "status"))
	if sent := b.sent(); len(sent) != 4 || !strings.Contains(sent[3], "30 commands") {
		t.Errorf("want two answers, one for the rest, and a warning; got %q", sent)
	}
	b.now = b.now.Add(10 * time.Second)
	b.must(typed("a", "ann", "status"))
}

func TestAFloodIsRefusedOnceAndFillsNoQueue(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"))
	for i := range 100 {
		if obeyed := b.obeys(typed("a", "ann", "roll d6")); obeyed != (i < 30) {
			t.Fatalf("command %d: obeyed is %v", i+1, obeyed)
		}
	}
	if sent := b.sent(); len(sent) != 32 || !strings.Contains(sent[31], "30 commands in 10 seconds") {
		t.Errorf("%d messages, ending %q", len(sent), sent[len(sent)-1])
	}
	b.now = b.now.Add(10 * time.Second)
	for range 300 {
		b.now = b.now.Add(time.Second / 2)
		b.obeys(typed("a", "ann", "roll d6"))
	}
	b.must(typed("a", "bob", "roll d8"))
	if sent := b.sent(); len(sent) > 70 {
		t.Errorf("just under the limit, a flood put %d messages ahead of another person's", len(sent)-1)
	}
}
