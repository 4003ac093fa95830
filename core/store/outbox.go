package store

import (
	"context"
	"errors"
	"time"
)

// MaxParked is how many messages a parked queue keeps. Past it, the oldest go.
const MaxParked = 1000

// ErrLeaseLost means that a queue has passed to somebody else. Nothing was written.
var ErrLeaseLost = errors.New("store: the lease on the queue has passed on")

// Outbox hands out the queues that hold messages, each to one holder at a time.
// All its durations are real time.
type Outbox interface {
	// Enqueued is signalled after this process commits a message or a Reopen. It serves one listener.
	Enqueued() <-chan struct{}
	// Take leases the first queue that is ready. If none is, it returns nil and
	// how long until the first lease or wait ends, which is 0 if there is none.
	Take(ctx context.Context, order Order, lease time.Duration) (*Queue, time.Duration, error)
	// Following returns the messages behind a leased queue's head, in order. It stops after limit
	// messages, or before the one that would bring their packed size to more than about size bytes.
	Following(ctx context.Context, q *Queue, limit, size int) ([]Follower, error)
	// Renew extends a lease, and reports whether the queue was reopened since it was taken.
	Renew(ctx context.Context, q *Queue, lease time.Duration) (reopened bool, err error)
	// Settle records what became of a queue's head, and ends the lease.
	Settle(ctx context.Context, q *Queue, outcome Outcome) error
	// Queues lists, in order, every queue of which anything is kept.
	Queues(ctx context.Context) ([]string, error)
	// Purge deletes a queue's messages and its state, and ends any lease on it.
	Purge(ctx context.Context, to string) error
}

// Order says which ready queue comes first.
type Order uint8

// The orders.
const (
	// UrgentFirst is [AsCommitted], but with the urgent queues ahead of the rest.
	UrgentFirst Order = iota
	// AsCommitted takes the queue whose head was committed first.
	AsCommitted
)

// Queue is a leased queue.
type Queue struct {
	// Head is its first message, and Seq that message's number, in the order of all the namespace's commits.
	Head QueuedMessage
	Seq  uint64
	// More is set if other messages were behind the head when the queue was taken.
	More bool
	// Urgent is set while an urgent message waits anywhere in it.
	Urgent bool
	// State is what the last holder stored for the next. The store does not read it.
	State []byte
	// Lease is the token by which the store knows this holder.
	Lease string
}

// Follower is a message behind a queue's head.
type Follower struct {
	QueuedMessage
	Seq uint64
}

// Outcome is what a holder did with a queue. Of Wait, Park and MoveTo, at most one is set.
type Outcome struct {
	// Done removes the head.
	Done bool
	// AlsoDone removes the followers with these sequence numbers.
	AlsoDone []uint64
	// Body, if set, replaces the body of the head, which keeps its place. It is not set with Done.
	Body []byte
	// State replaces the queue's state, which is kept even while the queue is empty.
	State []byte
	// Wait keeps the queue from being taken for that long.
	Wait time.Duration
	// UnlessUrgent makes Wait hold only while the queue has no urgent message.
	UnlessUrgent bool
	// Park keeps the queue from being taken until it is reopened. It does
	// nothing if the queue was reopened since it was taken.
	Park bool
	// MoveTo merges the messages into another queue, in the order in which they
	// were committed, and reopens it. That queue gets State if it has none.
	MoveTo string
}

// QueuedMessage is a message with the time of the decision that sent it.
type QueuedMessage struct {
	OutboxMessage
	At time.Time
}
