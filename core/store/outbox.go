package store

import (
	"context"
	"encoding/binary"
	"errors"
	"time"
)

// MaxParked is how many letters a parked queue keeps. Past it, the oldest go.
const MaxParked = 1000

// ErrLeaseLost means that a queue has passed to somebody else. Nothing was written.
var ErrLeaseLost = errors.New("store: the lease on the queue has passed on")

// Outbox hands out the queues that hold letters, each to one holder at a time.
// All its durations are real time.
type Outbox interface {
	// Enqueued signals after this process commits a letter or a Reopen. It serves one listener.
	Enqueued() <-chan struct{}
	// Take leases the first queue that is ready. If none is, it returns nil and
	// how long until the first lease or wait ends, which is 0 if there is none.
	Take(ctx context.Context, order Order, lease time.Duration) (*Queue, time.Duration, error)
	// Following returns the letters behind a leased queue's head, in order. It stops after limit
	// letters, or before the one that would bring their packed size to more than about size bytes.
	Following(ctx context.Context, q *Queue, limit, size int) ([]Follower, error)
	// Renew extends a lease, and reports whether the queue was reopened since it was taken.
	Renew(ctx context.Context, q *Queue, lease time.Duration) (reopened bool, err error)
	// Settle records what became of a queue's head, and ends the lease.
	Settle(ctx context.Context, q *Queue, outcome Outcome) error
	// Queues lists, in order, every queue of which anything is kept.
	Queues(ctx context.Context) ([]string, error)
	// Purge deletes a queue's letters and its memo, and ends any lease on it.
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
	// Head is its first letter, and Seq that letter's place among all of the namespace's.
	Head QueuedMessage
	Seq  uint64
	// More is set if other letters were behind the head when the queue was taken.
	More bool
	// Urgent is set while an urgent letter waits anywhere in it.
	Urgent bool
	// State is what the last holder left for the next.
	State []byte
	// Lease is the store's own mark of this holder.
	Lease string
}

// Follower is a letter behind a queue's head.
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
	// State replaces the queue's memo, which is kept even while the queue is empty.
	State []byte
	// Wait keeps the queue from being taken for that long.
	Wait time.Duration
	// UnlessUrgent makes Wait hold only while the queue has no urgent letter.
	UnlessUrgent bool
	// Park keeps the queue from being taken until it is reopened. It does
	// nothing if the queue was reopened since it was taken.
	Park bool
	// MoveTo merges the letters into another queue, in the order in which they
	// were committed, and reopens it. That queue gets State if it has none.
	MoveTo string
}

// QueuedMessage is a letter with the time of the decision that sent it.
type QueuedMessage struct {
	OutboxMessage
	At time.Time
}

// A packed letter is a byte of flags, At in Unix milliseconds, the length of
// the name, the name and the body.
const (
	editFlag   = 1
	urgentFlag = 2
	// PackedNameAt is where the name's length begins, for stores that look for a name themselves.
	PackedNameAt = 1 + 8
	nameOffset   = PackedNameAt + 4
)

// Pack appends the letter's stored form to b. It leaves out To, which is the queue that holds it.
func (p QueuedMessage) Pack(b []byte) []byte {
	var flags byte
	if p.Edit {
		flags |= editFlag
	}
	if p.Urgent {
		flags |= urgentFlag
	}
	b = binary.BigEndian.AppendUint64(append(b, flags), uint64(p.At.UnixMilli()))
	b = binary.BigEndian.AppendUint32(b, uint32(len(p.Name)))
	return append(append(b, p.Name...), p.Body...)
}

// Unpack reverses [QueuedMessage.Pack], sharing b's memory. A damaged letter comes back
// with no body, so that it is dropped in its turn and does not block its queue.
func Unpack(to string, b []byte) QueuedMessage {
	p := QueuedMessage{OutboxMessage: OutboxMessage{To: to}}
	if len(b) < nameOffset {
		return p
	}
	size, rest := binary.BigEndian.Uint32(b[PackedNameAt:]), b[nameOffset:]
	if uint64(size) > uint64(len(rest)) {
		return p
	}
	p.Edit, p.Urgent = b[0]&editFlag != 0, b[0]&urgentFlag != 0
	p.At = time.UnixMilli(int64(binary.BigEndian.Uint64(b[1:]))).UTC()
	p.Name, p.Body = string(rest[:size]), rest[size:]
	return p
}

// Signal is a signal that is kept until it is heard, for [Outbox.Enqueued] and the like.
type Signal chan struct{}

// NewSignal returns a bell that has not been rung.
func NewSignal() Signal { return make(Signal, 1) }

// Notify never blocks.
func (b Signal) Notify() {
	select {
	case b <- struct{}{}:
	default:
	}
}

// NotifyIfEnqueued rings if any of the commits may have made a queue ready.
func (b Signal) NotifyIfEnqueued(commits []Commit) {
	for i := range commits {
		if len(commits[i].Messages)+len(commits[i].Reopen) > 0 {
			b.Notify()
			return
		}
	}
}
