package bolt

import (
	"bytes"
	"context"
	"math"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// never is the due time of a record that has none.
const never = math.MaxInt64

// The values in linksByIDBucket.
var (
	sharedLink = []byte{0}
	ownedLink  = []byte{1}
)

// Load implements [store.Records].
func (n *namespace) Load(ctx context.Context, id store.ID) (record store.Record, err error) {
	err = n.read(ctx, func(t *namespaceTx) { record = t.record(id) })
	return record, err
}

// Find implements [store.Records].
func (n *namespace) Find(ctx context.Context, key string) (found []store.Record, err error) {
	err = n.read(ctx, func(t *namespaceTx) {
		for id := range t.scan(idsByLinkBucket, groupKey(key, "")) {
			found = append(found, t.record(store.ID(id)))
		}
	})
	return found, err
}

// Parts implements [store.Records].
func (n *namespace) Parts(ctx context.Context, keys ...store.PartKey) ([][]byte, error) {
	data := make([][]byte, len(keys))
	err := n.read(ctx, func(t *namespaceTx) {
		for i, key := range keys {
			data[i] = bytes.Clone(t.get(partsBucket, groupKey(key.ID, key.Name)))
		}
	})
	return data, err
}

// Commit implements [store.Records].
func (n *namespace) Commit(ctx context.Context, commits ...store.Commit) []error {
	errs := make([]error, len(commits))
	changes := make([]*change, len(commits))
	for i := range commits {
		changes[i] = n.change(ctx, &errs[i], func(t *namespaceTx) error { return t.commit(&commits[i]) })
	}
	n.file.writer.write(changes...)
	for i, c := range changes {
		if c.err != nil {
			errs[i] = c.err
		}
		if errs[i] == nil {
			n.endClaim(commits[i].ID, commits[i].Version)
			n.markDirty(commits[i].Reopen...)
			for _, message := range commits[i].Messages {
				n.markDirty(message.To)
			}
		}
	}
	n.NotifyOf(commits)
	return errs
}

func (t *namespaceTx) commit(c *store.Commit) error {
	if err := t.checkCommit(c); err != nil {
		return err
	}
	if c.Input != "" {
		t.rememberInput(c.Input, c.At)
	}
	switch {
	case c.ID == "":
	case c.Delete:
		t.erase(c.ID)
	default:
		t.save(store.Record{ID: c.ID, Version: c.Version + 1, State: c.State}, c.Due, c.Parts)
		t.unlink(c.ID, c.Unlink)
		t.link(c.ID, sharedLink, c.Link...)
		if c.Own != "" {
			t.link(c.ID, ownedLink, c.Own)
		}
	}
	for _, to := range c.Reopen {
		t.editQueue(to, (*queueMeta).reopen)
	}
	for _, message := range c.Messages {
		t.enqueue(store.QueuedMessage{OutboxMessage: message, At: c.At})
	}
	return nil
}

func (t *namespaceTx) checkCommit(c *store.Commit) error {
	if until := t.get(inputsBucket, []byte(c.Input)); until != nil && readSortableInt(until) > c.At.UnixMilli() {
		return store.ErrRepeat
	}
	if c.ID == "" {
		return nil
	}
	if version, _, _ := t.row(c.ID); version != c.Version {
		return store.ErrConflict
	}
	if c.Own != "" && t.linkedToAnother(c.Own, c.ID) {
		return store.ErrOwned
	}
	return nil
}

// maxExpiredAtOnce bounds the expired inputs that one commit deletes. Since it
// adds only one, a backlog of them still shrinks.
const maxExpiredAtOnce = 16

func (t *namespaceTx) rememberInput(input string, at time.Time) {
	var stale [][]byte
	if until := t.get(inputsBucket, []byte(input)); until != nil {
		stale = append(stale, slices.Concat(until, []byte(input)))
	}
	for key := range t.scan(expiriesBucket, nil) {
		if len(stale) == maxExpiredAtOnce || readSortableInt(key) > at.UnixMilli() {
			break
		}
		stale = append(stale, bytes.Clone(key))
	}
	for _, key := range stale {
		t.delete(expiriesBucket, key)
		t.delete(inputsBucket, key[intSize:])
	}
	until := sortableInt(at.Add(store.InputMemory).UnixMilli())
	t.put(inputsBucket, []byte(input), until)
	t.put(expiriesBucket, slices.Concat(until, []byte(input)), nil)
}

func (t *namespaceTx) row(id store.ID) (version store.Version, due int64, state []byte) {
	row := t.get(recordsBucket, groupKey(id, ""))
	if len(row) < 2*intSize {
		return 0, never, nil
	}
	return store.Version(readSortableInt(row)), readSortableInt(row[intSize:]), row[2*intSize:]
}

func (t *namespaceTx) record(id store.ID) store.Record {
	version, _, state := t.row(id)
	return store.Record{ID: id, Version: version, State: bytes.Clone(state)}
}

func (t *namespaceTx) save(r store.Record, due time.Time, changed []store.Part) {
	milli := int64(never)
	if !due.IsZero() {
		milli = store.DueMilli(due)
	}
	t.reschedule(r.ID, milli)
	t.put(recordsBucket, groupKey(r.ID, ""), slices.Concat(sortableInt(int64(r.Version)), sortableInt(milli), r.State))
	for _, part := range changed {
		if part.Data == nil {
			t.delete(partsBucket, groupKey(r.ID, part.Name))
		} else {
			t.put(partsBucket, groupKey(r.ID, part.Name), part.Data)
		}
	}
}

func (t *namespaceTx) reschedule(id store.ID, due int64) {
	_, was, _ := t.row(id)
	if was == due {
		return
	}
	t.delete(dueBucket, append(sortableInt(was), id...))
	if due != never {
		t.put(dueBucket, append(sortableInt(due), id...), nil)
	}
}

func (t *namespaceTx) erase(id store.ID) {
	t.reschedule(id, never)
	t.unlink(id, t.names(linksByIDBucket, groupKey(id, "")))
	for _, name := range t.names(partsBucket, groupKey(id, "")) {
		t.delete(partsBucket, groupKey(id, name))
	}
	t.delete(recordsBucket, groupKey(id, ""))
}

func (t *namespaceTx) link(id store.ID, kind []byte, keys ...string) {
	for _, key := range keys {
		if !bytes.Equal(t.get(linksByIDBucket, groupKey(id, key)), ownedLink) {
			t.put(idsByLinkBucket, groupKey(key, string(id)), nil)
			t.put(linksByIDBucket, groupKey(id, key), kind)
		}
	}
}

func (t *namespaceTx) unlink(id store.ID, keys []string) {
	for _, key := range keys {
		t.delete(idsByLinkBucket, groupKey(key, string(id)))
		t.delete(linksByIDBucket, groupKey(id, key))
	}
}

// linkedToAnother reports whether a record other than id has the key.
func (t *namespaceTx) linkedToAnother(key string, id store.ID) bool {
	for other := range t.scan(idsByLinkBucket, groupKey(key, "")) {
		if store.ID(other) != id {
			return true
		}
	}
	return false
}
