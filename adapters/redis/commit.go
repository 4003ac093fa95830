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
			errs = append(errs, commitError(line))
		}
	}
	n.NotifyOf(commits)
	return errs
}

// commitError reads one line of a script's reply.
func commitError(line string) error {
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
	return markDamage(errors.New("redis: " + line))
}

// args is a script's arguments, in the form that lua/common_writes.lua reads.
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

// deletedParts adds the list of the parts whose last mention deletes them.
func (a *args) deletedParts(parts []store.Part) {
	deleted := map[string]bool{}
	for _, part := range parts {
		deleted[part.Name] = true
		if part.Data != nil {
			delete(deleted, part.Name)
		}
	}
	a.add(len(deleted))
	for name := range deleted {
		a.add(partField + name)
	}
}

func commitArgs(commits []store.Commit) args {
	messages := 0
	for i := range commits {
		messages += len(commits[i].Messages)
	}
	a := make(args, 0, 4+32*len(commits))
	a.add(rand.Text(), messages, store.MaxParked, store.PackedNameAt+1)
	for i := range commits {
		a.commit(&commits[i])
	}
	return a
}

func (a *args) commit(c *store.Commit) {
	a.add(string(c.ID), uint64(c.Version))
	a.fields(store.Record{Version: c.Version + 1, State: c.State}, writeDue(c.Due), c.Parts)
	a.deletedParts(c.Parts)
	a.list(func() {
		for _, message := range c.Messages {
			a.message(message, c.At)
		}
	})
	extras := c.Delete || len(c.Own)+len(c.Input)+len(c.Unlink)+len(c.Link)+len(c.Reopen) > 0
	a.add(extras)
	if extras {
		a.add(c.Delete, c.Own, c.Input, c.At.UnixMilli(), c.At.Add(store.InputMemory).UnixMilli())
		a.names(c.Unlink)
		a.names(c.Link)
		a.names(c.Reopen)
	}
}

// saltSize is the number of random characters that end a stored message, so that a
// sorted set can hold two that are alike.
const saltSize = 12

func (a *args) message(message store.OutboxMessage, at time.Time) {
	var edits []byte
	if message.Edit && message.Name != "" {
		edits = append(binary.BigEndian.AppendUint32(nil, uint32(len(message.Name))), message.Name...)
	}
	buffer := make([]byte, 0, 32+len(message.Name)+len(message.Body))
	packed := store.QueuedMessage{OutboxMessage: message, At: at}.Pack(buffer)
	a.add(message.To, edits, append(packed, rand.Text()[:saltSize]...))
}
