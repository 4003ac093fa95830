package redis

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// commitsAtOnce bounds how long one script keeps Redis from its other clients.
const commitsAtOnce = 64

// Commit implements [store.Records].
func (n *namespace) Commit(ctx context.Context, commits ...store.Commit) []error {
	errs := make([]error, 0, len(commits))
	for batch := range slices.Chunk(commits, commitsAtOnce) {
		reply, err := n.run(ctx, commitScript, commitArgs(batch)...).Text()
		if err != nil {
			errs = append(errs, slices.Repeat([]error{err}, len(batch))...)
			continue
		}
		for _, line := range strings.SplitN(reply, "\n", len(batch)) {
			errs = append(errs, refusal(line))
		}
	}
	n.posted.NotifyIfEnqueued(commits)
	return errs
}

// refusal reads one line of a script's reply.
func refusal(line string) error {
	switch line {
	case "":
		return nil
	case "repeat":
		return store.ErrRepeat
	case "conflict":
		return store.ErrConflict
	case "owned":
		return store.ErrOwned
	case "exists":
		return store.ErrExists
	}
	return errors.New("redis: " + line)
}

// args is a script's arguments, in the form that lua/records.lua reads.
type args []any

func (a *args) add(values ...any) { *a = append(*a, values...) }

// list adds what fill adds, after its length.
func (a *args) list(fill func()) {
	at := len(*a)
	a.add(0)
	fill()
	(*a)[at] = len(*a) - at - 1
}

func (a *args) names(names []string) {
	a.add(len(names))
	for _, name := range names {
		a.add(name)
	}
}

// fields adds the list of what to set in a record's hash. The commit script expects the due time first.
func (a *args) fields(r store.Record, due string, parts []store.Part) {
	a.list(func() {
		a.add(dueField, due, versionField, uint64(r.Version), stateField, r.State)
		for _, part := range parts {
			if part.Data != nil {
				a.add(partField+part.Name, part.Data)
			}
		}
	})
}

// drops adds the list of the parts whose last mention deletes them.
func (a *args) drops(parts []store.Part) {
	deleted := map[string]bool{}
	for _, part := range parts {
		if deleted[part.Name] = true; part.Data != nil {
			delete(deleted, part.Name)
		}
	}
	a.add(len(deleted))
	for name := range deleted {
		a.add(partField + name)
	}
}

func commitArgs(commits []store.Commit) args {
	letters := 0
	for i := range commits {
		letters += len(commits[i].Messages)
	}
	a := make(args, 0, 4+32*len(commits))
	a.add(rand.Text(), letters, store.MaxParked, store.PackedNameAt+1)
	for i := range commits {
		a.commit(&commits[i])
	}
	return a
}

func (a *args) commit(c *store.Commit) {
	a.add(string(c.ID), uint64(c.Version))
	a.fields(store.Record{Version: c.Version + 1, State: c.State}, writeDue(c.Due), c.Parts)
	a.drops(c.Parts)
	a.list(func() {
		for _, letter := range c.Messages {
			a.letter(letter, c.At)
		}
	})
	extras := c.Delete || len(c.Own)+len(c.Input)+len(c.Unlink)+len(c.Link)+len(c.Reopen) > 0
	if a.add(extras); extras {
		a.add(c.Delete, c.Own, c.Input, c.At.UnixMilli(), c.At.Add(store.InputMemory).UnixMilli())
		a.names(c.Unlink)
		a.names(c.Link)
		a.names(c.Reopen)
	}
}

// saltSize is the number of random characters that end a stored letter, so that a
// sorted set can hold two that are alike.
const saltSize = 12

func (a *args) letter(letter store.OutboxMessage, at time.Time) {
	var edits []byte
	if letter.Edit && letter.Name != "" {
		edits = append(binary.BigEndian.AppendUint32(nil, uint32(len(letter.Name))), letter.Name...)
	}
	packed := store.QueuedMessage{OutboxMessage: letter, At: at}.Pack(make([]byte, 0, 32+len(letter.Name)+len(letter.Body)))
	a.add(letter.To, edits, append(packed, rand.Text()[:saltSize]...))
}
