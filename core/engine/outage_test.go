package engine_test

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

var errDown = errors.New("connection refused")

// faultyStore fails each call of the methods that are named in down, with err or else with errDown.
type faultyStore struct {
	store.Records
	down []string
	err  error
}

func (s *faultyStore) failure() error { return cmp.Or(s.err, errDown) }

func (s *faultyStore) Load(ctx context.Context, id store.ID) (store.Record, error) {
	if slices.Contains(s.down, "Load") {
		return store.Record{}, s.failure()
	}
	return s.Records.Load(ctx, id)
}

func (s *faultyStore) Find(ctx context.Context, key string) ([]store.Record, error) {
	if slices.Contains(s.down, "Find") {
		return nil, s.failure()
	}
	return s.Records.Find(ctx, key)
}

func (s *faultyStore) Parts(ctx context.Context, keys ...store.PartKey) ([][]byte, error) {
	if slices.Contains(s.down, "Parts") {
		return nil, s.failure()
	}
	return s.Records.Parts(ctx, keys...)
}

func (s *faultyStore) Commit(ctx context.Context, commits ...store.Commit) []error {
	if slices.Contains(s.down, "Commit") {
		return slices.Repeat([]error{s.failure()}, len(commits))
	}
	return s.Records.Commit(ctx, commits...)
}

func event(kind chat.Kind, where chat.ID, who string) chat.Input {
	in := typed(where, who, "")
	in.Kind = kind
	return in
}

func TestAFailureOfTheStoreIsAnOutage(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"), typed("a", "gm", "gm supplies food=5"))
	for method, inputs := range map[string][]chat.Input{
		"Find":   {typed("a", "gm", "status"), typed("", "gm", "status"), event(chat.Added, "a", "gm")},
		"Load":   {event(chat.Left, "a", "gm"), event(chat.Removed, "a", "gm")},
		"Parts":  {typed("a", "gm", "gm undo")},
		"Commit": {typed("a", "ann", "join"), typed("a", "ann", "gm undo"), event(chat.Added, "b", "gm")},
	} {
		b.faults.down = []string{method}
		for _, in := range inputs {
			if _, err := b.Handle(t.Context(), in); !errors.Is(err, chat.ErrUnavailable) || !errors.Is(err, errDown) {
				t.Errorf("with %s failing, %q of kind %d gave %v", method, in.Text, in.Kind, err)
			}
		}
	}
}

func TestLastingFailuresOfTheStoreAreNoOutage(t *testing.T) {
	for _, c := range []struct {
		method string
		err    error
		in     chat.Input
	}{
		{"Find", store.ErrDamaged, typed("a", "gm", "status")},
		{"Load", store.ErrDamaged, event(chat.Left, "a", "gm")},
		{"Parts", store.ErrDamaged, typed("a", "gm", "gm undo")},
		{"Commit", store.ErrDamaged, typed("a", "bob", "join")},
		{"Commit", store.ErrOwned, typed("b", "gm", "new Two")},
	} {
		b := newCampaign(t)
		b.must(typed("a", "gm", "gm supplies food=5"))
		b.faults.down, b.faults.err = []string{c.method}, c.err
		if _, err := b.Handle(t.Context(), c.in); !errors.Is(err, c.err) || errors.Is(err, chat.ErrUnavailable) {
			t.Errorf("with %s failing by %v, Handle gave %v", c.method, c.err, err)
		}
	}
}

func TestADueRecordIsQuarantinedForDamageButNotForAnOutage(t *testing.T) {
	for failure, want := range map[error]bool{store.ErrDamaged: true, errDown: false} {
		b, quarantined := newBot(t, engine.AccessPolicy{}), false
		b.config.GreetingDelay, b.config.OnQuarantine = time.Second, func(store.ID) { quarantined = true }
		b.Engine = engine.New(b.config)
		b.must(event(chat.Added, "a", "gm"))
		record, _ := b.store.Load(t.Context(), "greeting-a")
		b.faults.down, b.faults.err = []string{"Find"}, failure
		b.Play(t.Context(), []store.Record{record}, b.now.Add(time.Second))
		if quarantined != want {
			t.Errorf("after %v, quarantined is %v", failure, quarantined)
		}
	}
}

func TestADamagedCampaignsSecretDoesNotBlockItsReadersQueue(t *testing.T) {
	b := newCampaign(t)
	b.faults.down, b.faults.err = []string{"Load"}, store.ErrDamaged
	if may, err := b.MayRead(t.Context(), "gm", &chat.Envelope{SecretOf: "any"}); may || err != nil {
		t.Errorf("got %v and %v", may, err)
	}
}

func TestAnInputsOwnFailureIsNoOutage(t *testing.T) {
	b := newBot(t, engine.AccessPolicy{})
	b.must(typed("a", "gm", "new One"))
	in := typed("a", "ann", "gm claim")
	in.IsAdmin = func(context.Context) (bool, error) { panic("a bug") }
	if _, err := b.Handle(t.Context(), in); err == nil || errors.Is(err, chat.ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}
