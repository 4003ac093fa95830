package store

import (
	"context"
	"errors"
	"time"
)

// ErrExists means that a record was not restored because there is one of that ID.
var ErrExists = errors.New("store: record already exists")

// Snapshot is a record with all that is kept beside it. Its lists are in order.
type Snapshot struct {
	Record
	Due   time.Time
	Parts []Part
	// Links are the keys that it shares, and Owns those that it took by [Commit.Own].
	Links, Owns []string
}

// QueueSnapshot is a queue of the outbox, without any lease or wait.
type QueueSnapshot struct {
	To string
	// Messages are in order.
	Messages []PackedMessage
	// LastUrgent is the sequence number of the latest urgent message, or 0.
	LastUrgent uint64
	Parked     bool
	State      []byte
}

// PackedMessage is a waiting message as [QueuedMessage.Pack] wrote it, with its sequence number.
type PackedMessage struct {
	Seq    uint64
	Packed []byte
}

// SeenInput is the Input and At of an earlier [Commit].
type SeenInput struct {
	ID string
	At time.Time
}

// Archive copies whole records and queues out and in, while the store is in use.
type Archive interface {
	// IDs lists every record, in order.
	IDs(ctx context.Context) ([]ID, error)
	// Dump returns a record as it stood at one instant, with version 0 if there is none.
	Dump(ctx context.Context, id ID) (Snapshot, error)
	// Restore writes a record whole or not at all, and may return [ErrExists] or
	// [ErrOwned]. Its version becomes the later of the dump's and the one after
	// the record that it overwrites, so that no earlier decision lands on it.
	Restore(ctx context.Context, snapshot Snapshot, overwrite bool) error

	// Inputs lists the inputs that are remembered, oldest first. Committing one restores it.
	Inputs(ctx context.Context) ([]SeenInput, error)
	// DumpQueue returns a queue as it stood at one instant.
	DumpQueue(ctx context.Context, to string) (QueueSnapshot, error)
	// ReserveSeqs sets aside count sequence numbers, from base+1 on, that no message
	// has or will be given. In a namespace that never held a message, base is 0.
	ReserveSeqs(ctx context.Context, count uint64) (base uint64, err error)
	// RestoreQueue adds messages, whose numbers must be reserved, to a queue. Parked counts
	// only if the queue had no messages, and State only if it had none or replaceState is set.
	RestoreQueue(ctx context.Context, queue QueueSnapshot, replaceState bool) error
}
