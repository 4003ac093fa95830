package engine_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

var errDown = errors.New("connection refused")

// faultyStore fails each call of the methods that are named in down.
type faultyStore struct {
	store.Records
	down []string
}

func (s *faultyStore) Load(ctx context.Context, id store.ID) (store.Record, error) {
	if slices.Contains(s.down, "Load") {
		return store.Record{}, errDown
	}
	return s.Records.Load(ctx, id)
}

func (s *faultyStore) Find(ctx context.Context, key string) ([]store.Record, error) {
	if slices.Contains(s.down, "Find") {
		return nil, errDown
	}
	return s.Records.Find(ctx, key)
}

func (s *faultyStore) Parts(ctx context.Context, id store.ID, names ...string) ([][]byte, error) {
	if slices.Contains(s.down, "Parts") {
		return nil, errDown
	}
	return s.Records.Parts(ctx, id, names...)
}

func (s *faultyStore) Commit(ctx context.Context, commits ...store.Commit) []error {
	if slices.Contains(s.down, "Commit") {
		return slices.Repeat([]error{errDown}, len(commits))
	}
	return s.Records.Commit(ctx, commits...)
}

func event(kind chat.Kind, where chat.ID, who string) chat.Input {
	in := typed(where, who, "")
	in.Kind = kind
	return in
}

func TestAFailureOfTheStoreIsAnOutage(t *testing.T) {
	b := newBot(t, engine.Gate{})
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

func TestAnInputsOwnFailureIsNoOutage(t *testing.T) {
	b := newBot(t, engine.Gate{})
	b.must(typed("a", "gm", "new One"))
	in := typed("a", "ann", "gm claim")
	in.IsAdmin = func(context.Context) (bool, error) { panic("a bug") }
	if _, err := b.Handle(t.Context(), in); err == nil || errors.Is(err, chat.ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}
