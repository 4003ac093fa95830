// Package store is the storage port: versioned records of opaque bytes, the
// times at which they fall due, and the messages that they send.
//
// A store serves one namespace, which is one bot. It never reads the clock.
package store

import (
	"context"
	"errors"
	"time"
)

// ID names a record.
type ID string

// Version counts a record's commits. A record that does not exist has version 0.
type Version uint64

// Record is a campaign's live state.
type Record struct {
	ID      ID
	Version Version
	State   []byte
}

// Part is something kept beside a record and read only when it is needed: a
// day of the journal, a table, a map. Nil Data deletes it.
type Part struct {
	Name string
	Data []byte
}

// PartKey names a part of a record.
type PartKey struct {
	ID   ID
	Name string
}

// PartKeys names some parts of one record.
func PartKeys(id ID, names ...string) []PartKey {
	keys := make([]PartKey, len(names))
	for i, name := range names {
		keys[i] = PartKey{id, name}
	}
	return keys
}

// OutboxMessage is a message waiting in the outbox.
type OutboxMessage struct {
	// To is the queue that it joins. Each queue is delivered in order.
	To string
	// Name, if set, lets later messages to the same queue edit this one.
	Name string
	// Edit replaces the latest message of that name, and supersedes any edit of
	// it that is still waiting. If no such message is known, it is posted anew.
	Edit bool
	// Urgent marks an answer to a person, whose queue goes ahead of those that
	// hold only scheduled reports.
	Urgent bool
	Body   []byte
}

// Commit is everything that one decision writes. It lands whole or not at all.
type Commit struct {
	// ID is the record to write. Without one, only Input, Messages and Reopen count.
	ID ID
	// Version is the one that was read. The record's next is one higher.
	Version Version
	State   []byte
	// Delete removes the record with its parts, its links and its due time.
	Delete bool
	// Due is when the record next falls due, or zero for never. It ends any lease.
	Due   time.Time
	Parts []Part
	// Link and Unlink add and remove keys by which [Records.Find] finds the record.
	Link, Unlink []string
	// Own is a key to link that no other record may have.
	Own string
	// Input, if set, is remembered for [InputMemory] from At, and may be committed only once.
	Input string
	// At is the time of the decision.
	At       time.Time
	Messages []OutboxMessage
	// Reopen lists queues to try again, if they were parked as unreachable.
	Reopen []string
}

// InputMemory is how long an input's ID is remembered.
const InputMemory = 48 * time.Hour

// The ways in which a commit is turned down. In each, nothing was written.
var (
	// ErrRepeat means that the input was already committed. It is checked first.
	ErrRepeat = errors.New("store: input already committed")
	// ErrConflict means that the record is no longer at the version that was read.
	ErrConflict = errors.New("store: record changed since it was read")
	// ErrOwned means that another record has the key in [Commit.Own].
	ErrOwned = errors.New("store: key belongs to another record")
)

// ErrDamaged marks a failure that another try would meet again, because something that the call needs is
// stored wrongly or can never be stored. Any other failure of a store is an outage.
var ErrDamaged = errors.New("the stored data is damaged")

// Records is what deciding needs of a store. It is safe for concurrent use.
type Records interface {
	// Load returns a record, which has version 0 if there is none.
	Load(ctx context.Context, id ID) (Record, error)
	// Find returns the records linked to a key, in the order of their IDs.
	Find(ctx context.Context, key string) ([]Record, error)
	// Parts returns parts in the order asked for, with nil for each that is missing. It takes one round trip.
	Parts(ctx context.Context, keys ...PartKey) ([][]byte, error)
	// Commit applies each commit on its own, durably, and returns the error of each.
	Commit(ctx context.Context, commits ...Commit) []error
}
