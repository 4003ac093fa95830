package store

import (
	"context"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

// Database is a place that holds any number of namespaces.
type Database interface {
	// Namespace returns the store of that name, which exists once it is written to.
	Namespace(name string) Store
	// Namespaces lists those that exist, in order.
	Namespaces(ctx context.Context) ([]string, error)
	// Drop deletes all that a namespace holds.
	Drop(ctx context.Context, name string) error
	// Check says whether the database will keep its data.
	Check(ctx context.Context) []chat.Finding
	// Probe writes a value where a namespace is kept, reads it back, and leaves the namespace as it was.
	Probe(ctx context.Context, name string) error
	Close() error
}

// Store is one namespace.
type Store interface {
	Records
	DueQueue
	Outbox
	Archive
	RateLimiter
	Leases
}

// RateLimiter keeps rate limits, in real time, for all who share the store.
type RateLimiter interface {
	// Peek says how long until a limit has a call to spare, and takes nothing.
	Peek(ctx context.Context, limit chat.Limit) (time.Duration, error)
	// Reserve says how long until a limit has a call to spare, and takes that call
	// if it is now. It may also take one that is no further off than within.
	Reserve(ctx context.Context, limit chat.Limit, within time.Duration) (wait time.Duration, reserved bool, err error)
	// Pause notes that a limit must not be used for a time. It never shortens a pause.
	Pause(ctx context.Context, key string, d time.Duration) error
	// PausedFor says how much of a limit's pause is left.
	PausedFor(ctx context.Context, key string) (time.Duration, error)
}

// Leases picks one replica for work that only one may do.
type Leases interface {
	// Hold runs work while this process holds the named lease. If the lease is
	// lost, work's context ends, and work runs again when the lease is regained.
	// Hold returns work's error when work ends of its own accord, and nil when ctx ends.
	Hold(ctx context.Context, name string, work func(context.Context) error) error
}
