package main

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// A backup is gzipped lines of JSON: a header, then for each namespace the entries of its
// inputs, its records and its queues, in that order. Format 1 has only records.
// gzip's checksum is what shows a file to be whole.

// backupFormat rises with any change that an older release would misread.
const backupFormat = 2

type backupHeader struct {
	Format  int       `json:"daymarch_backup"`
	Made    time.Time `json:"made"`
	Release string    `json:"release"`
}

// backupEntry is a [store.Snapshot], a queue or some inputs, under names that do not change with the code.
type backupEntry struct {
	Namespace string `json:"namespace"`

	ID      store.ID      `json:"id,omitempty"`
	Version store.Version `json:"version,omitempty"`
	State   []byte        `json:"state,omitempty"`
	Due     time.Time     `json:"due,omitzero"`
	Parts   []entryPart   `json:"parts,omitempty"`
	Links   []string      `json:"links,omitempty"`
	Owns    []string      `json:"owns,omitempty"`

	Queue  *entryQueue  `json:"queue,omitempty"`
	Inputs []entryInput `json:"inputs,omitempty"`
}

type entryQueue struct {
	To         string         `json:"to"`
	Messages   []entryMessage `json:"letters,omitempty"`
	LastUrgent uint64         `json:"last_urgent,omitempty"`
	Parked     bool           `json:"parked,omitempty"`
	State      []byte         `json:"memo,omitempty"`
}

type entryMessage struct {
	Seq    uint64 `json:"seq"`
	Packed []byte `json:"packed"`
}

type entryInput struct {
	ID string    `json:"id"`
	At time.Time `json:"at"`
}

type entryPart struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func entryOf(namespace string, w store.Snapshot) backupEntry {
	parts := make([]entryPart, len(w.Parts))
	for i, part := range w.Parts {
		parts[i] = entryPart(part)
	}
	return backupEntry{
		Namespace: namespace, ID: w.ID, Version: w.Version, State: w.State,
		Due: w.Due, Parts: parts, Links: w.Links, Owns: w.Owns,
	}
}

func (e backupEntry) snapshot() store.Snapshot {
	parts := make([]store.Part, len(e.Parts))
	for i, part := range e.Parts {
		parts[i] = store.Part(part)
	}
	record := store.Record{ID: e.ID, Version: e.Version, State: e.State}
	return store.Snapshot{Record: record, Due: e.Due, Parts: parts, Links: e.Links, Owns: e.Owns}
}

func entryOfQueue(namespace string, q store.QueueSnapshot) backupEntry {
	messages := make([]entryMessage, len(q.Messages))
	for i, message := range q.Messages {
		messages[i] = entryMessage(message)
	}
	return backupEntry{Namespace: namespace, Queue: &entryQueue{q.To, messages, q.LastUrgent, q.Parked, q.State}}
}

func (q *entryQueue) snapshot() store.QueueSnapshot {
	messages := make([]store.PackedMessage, len(q.Messages))
	for i, message := range q.Messages {
		messages[i] = store.PackedMessage(message)
	}
	return store.QueueSnapshot{To: q.To, Messages: messages, LastUrgent: q.LastUrgent, Parked: q.Parked, State: q.State}
}

func entryOfInputs(namespace string, seen []store.SeenInput) backupEntry {
	inputs := make([]entryInput, len(seen))
	for i, input := range seen {
		inputs[i] = entryInput(input)
	}
	return backupEntry{Namespace: namespace, Inputs: inputs}
}

func (e backupEntry) isRecord() bool { return e.Queue == nil && len(e.Inputs) == 0 }

// maxSeq is far above any real sequence number, and low enough for every store to keep exactly.
const maxSeq = 1 << 50

// validate refuses an entry that backup cannot have written.
func (e backupEntry) validate() error {
	if e.Namespace == "" || e.isRecord() && (e.ID == "" || e.Version == 0) {
		return errors.New("a record has no name or no version")
	}
	if e.Queue == nil {
		return nil
	}
	var last uint64
	for _, message := range e.Queue.Messages {
		if message.Seq <= last || message.Seq > maxSeq {
			return errors.New("a queue's messages are out of order")
		}
		last = message.Seq
	}
	return nil
}

// campaigns is 1 for a campaign, which owns its chat, and 0 for a record of the bot's own.
func (e backupEntry) campaigns() int { return min(1, len(e.Owns)) }

// writeBackup writes the entries that fill hands it.
func writeBackup(w io.Writer, made time.Time, fill func(write func(backupEntry) error) error) error {
	zipped := gzip.NewWriter(w)
	lines := json.NewEncoder(zipped)
	if err := lines.Encode(backupHeader{backupFormat, made.UTC().Truncate(time.Second), versionOfBuild()}); err != nil {
		return err
	}
	if err := fill(func(e backupEntry) error { return lines.Encode(e) }); err != nil {
		return err
	}
	return zipped.Close()
}

var errNotBackup = errors.New("it is not a file that daymarch backup wrote")

// openBackup reads a backup's header, and returns what follows it.
func openBackup(r io.Reader) (*json.Decoder, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, errNotBackup
	}
	var header backupHeader
	lines := json.NewDecoder(unzipped)
	if err := lines.Decode(&header); errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, damaged(err)
	} else if err != nil || header.Format < 1 {
		return nil, errNotBackup
	}
	if header.Format > backupFormat {
		return nil, fmt.Errorf("it is in backup format %d, and this release reads up to %d, so upgrade Daymarch first",
			header.Format, backupFormat)
	}
	return lines, nil
}

func damaged(cause error) error { return fmt.Errorf("it is damaged or cut short (%w)", cause) }

// readBackup visits each entry. Only when it returns nil is the file known to be whole.
func readBackup(r io.Reader, visit func(backupEntry) error) error {
	lines, err := openBackup(r)
	for err == nil {
		var e backupEntry
		cause := lines.Decode(&e)
		if errors.Is(cause, io.EOF) {
			return nil
		}
		if cause := cmp.Or(cause, e.validate()); cause != nil {
			return damaged(cause)
		}
		err = visit(e)
	}
	return err
}
