package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/scheduler"
)

func TestOnlyAChatThatIsNewIsGreeted(t *testing.T) {
	founded, added := typed("old", "gm", "new One"), event(chat.Added, "new", "gm")
	moved := event(chat.Migrated, "old", "")
	moved.MovedTo = "new"
	for name, c := range map[string]struct {
		inputs    []chat.Input
		greetings int
	}{
		"added":                          {[]chat.Input{added, added}, 1},
		"added, then moved":              {[]chat.Input{founded, added, moved}, 0},
		"moved soon after the first add": {[]chat.Input{event(chat.Added, "old", "gm"), founded, moved}, 0},
		"moved, then added":              {[]chat.Input{founded, moved, added}, 0},
		"no campaign, added then moved":  {[]chat.Input{added, moved}, 0},
		"no campaign, moved then added":  {[]chat.Input{moved, added}, 0},
	} {
		b := newBot(t, engine.AccessPolicy{})
		b.config.GreetingDelay = 3 * time.Second
		b.Engine = engine.New(b.config)
		greetingsAfter := func(wait time.Duration) int {
			b.now = b.now.Add(wait)
			if err := scheduler.NewClock(b.store, b, scheduler.Options{}).PlayDue(t.Context(), b.now); err != nil {
				t.Fatal(err)
			}
			return strings.Count(strings.Join(b.sent(), "\n"), "runs a D&D")
		}
		greetings := 0
		for _, in := range c.inputs {
			b.must(in)
			greetings += greetingsAfter(time.Second)
		}
		greetings += greetingsAfter(time.Hour)
		if greetings != c.greetings {
			t.Errorf("%s: %d greetings", name, greetings)
		}
		ids, _ := b.store.IDs(t.Context())
		if moved, _ := b.Campaign(t.Context(), "new"); len(ids) > 1 || (len(ids) == 1) != (moved != nil) {
			t.Errorf("%s: the store holds %q", name, ids)
		}
	}
}
