package main

import (
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// faultyRunner makes the right commits, except that it corrupts the last.
type faultyRunner struct {
	productRunner
	corrupt func(store.Commit) []store.Commit
}

func (s faultyRunner) run(ctx context.Context, b *burst) error {
	last := len(b.camps) - 1
	return errors.Join(b.db.Namespace("bench").Commit(ctx,
		slices.Concat(b.camps[:last], s.corrupt(b.camps[last]))...)...)
}

func TestTheCheckCatchesWorkThatWasNotDone(t *testing.T) {
	if _, err := exec.LookPath("redis-server"); err != nil {
		t.Skip(err)
	}
	c, err := buildWorkload(t.Context(), 20, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, h := range variants {
		if _, err := h.measure(t.Context(), c); err != nil {
			t.Error(err)
		}
	}
	edited := func(edit func(*store.Commit)) func(store.Commit) []store.Commit {
		return func(c store.Commit) []store.Commit {
			edit(&c)
			return []store.Commit{c}
		}
	}
	for _, tc := range []struct {
		want    string
		corrupt func(store.Commit) []store.Commit
	}{
		{"played 0 times", func(store.Commit) []store.Commit { return nil }},
		{"played 2 times", func(c store.Commit) []store.Commit { return []store.Commit{c, {ID: c.ID, Version: 2}} }},
		{"wrong state", edited(func(c *store.Commit) { c.State = c.State[1:] })},
		{"wrong due time", edited(func(c *store.Commit) { c.Due = time.Time{} })},
		{"wrong journal", edited(func(c *store.Commit) { c.Parts = c.Parts[1:] })},
		{"wrong letters", edited(func(c *store.Commit) { c.Messages = nil })},
		{"wrong letters", edited(func(c *store.Commit) { c.Messages = slices.Repeat(c.Messages, 2) })},
	} {
		_, err := variant{name: "faulty", runner: faultyRunner{corrupt: tc.corrupt}}.measure(t.Context(), c)
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %v, want %q", err, tc.want)
		}
	}
}
