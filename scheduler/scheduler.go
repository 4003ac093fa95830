// Package scheduler does the work that no command asks for. Its [Clock]
// plays the records that are due, and its [Courier] delivers the outbox.
//
// Each can be run for a server, on any number of replicas at once, or driven a
// step at a time by a caller that moves the game's time itself.
package scheduler

import (
	"context"
	"log/slog"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

// Options is what a clock and a courier both need. The zero value works.
type Options struct {
	// Now is the game's time, by default the wall clock's. Leases, limits and
	// waits do not follow it.
	Now func() time.Time
	// Log is by default [slog.Default].
	Log      *slog.Logger
	Observer Observer
}

// Observer is told what happens, for metrics. It must be safe for concurrent use.
type Observer interface {
	// Claimed reports how long a record had been due when it was claimed.
	Claimed(lateness time.Duration)
	// Tried reports how a send ended, and how long its message had been in the outbox.
	Tried(result chat.Result, age time.Duration)
}

type noObserver struct{}

func (noObserver) Claimed(time.Duration)            {}
func (noObserver) Tried(chat.Result, time.Duration) {}

func (o Options) withDefaults() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Log == nil {
		o.Log = slog.Default()
	}
	if o.Observer == nil {
		o.Observer = noObserver{}
	}
	return o
}

// lease is how long a dead replica keeps what it had claimed. With the time
// that the others take to notice, its work passes on within ten seconds.
const lease = 7 * time.Second

// idlePoll is how often an idle clock or courier asks the store for what another process has left. It is
// shorter than a lease, so that the end of every lease is known beforehand.
const idlePoll = 6 * time.Second

// sleep reports whether it slept the whole time.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return ctx.Err() == nil
}
