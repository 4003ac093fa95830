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

// The values of the linked table.
var (
	sharedLink = []byte{0}
	ownedLink  = []byte{1}
)

// Load implements [store.Records].
func (n *namespace) Load(ctx context.Context, id store.ID) (record store.Record, err error) {
	err = n.read(ctx, func(t *tables) { record = t.record(id) })
	return record, err
}

// Find implements [store.Records].
func (n *namespace) Find(ctx context.Context, key string) (found []store.Record, err error) {
	err = n.read(ctx, func(t *tables) {
		for id := range t.scan(links, under(key, "")) {
			found = append(found, t.record(store.ID(id)))
		}
	})
	return found, err
}

// Parts implements [store.Records].
func (n *namespace) Parts(ctx context.Context, id store.ID, names ...string) ([][]byte, error) {
	data := make([][]byte, len(names))
	err := n.read(ctx, func(t *tables) {
		for i, name := range names {
			data[i] = bytes.Clone(t.get(parts, under(id, name)))
		}
	})
	return data, err
}

// Commit implements [store.Records].
func (n *namespace) Commit(ctx context.Context, commits ...store.Commit) []error {
	errs := make([]error, len(commits))
	changes := make([]*change, len(commits))
	for i := range commits {
		changes[i] = n.change(ctx, &errs[i], func(t *tables) error { return t.commit(&commits[i]) })
	}
	n.file.writer.write(changes...)
	for i, c := range changes {
		if c.err != nil {
			errs[i] = c.err
		}
		if errs[i] == nil {
			n.endClaim(commits[i].ID, commits[i].Version)
			n.stir(commits[i].Reopen...)
			for _, letter := range commits[i].Messages {
				n.stir(letter.To)
			}
		}
	}
	n.posted.NotifyIfEnqueued(commits)
	return errs
}

func (t *tables) commit(c *store.Commit) error {
	if err := t.refusal(c); err != nil {
		return err
	}
	if c.Input != "" {
		t.remember(c.Input, c.At)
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
		t.editQueue(to, (*box).reopen)
	}
	for _, letter := range c.Messages {
		t.post(store.QueuedMessage{OutboxMessage: letter, At: c.At})
	}
	return nil
}

func (t *tables) refusal(c *store.Commit) error {
	if until := t.get(inputs, []byte(c.Input)); until != nil && readNumber(until) > c.At.UnixMilli() {
		return store.ErrRepeat
	}
	if c.ID == "" {
		return nil
	}
	if version, _, _ := t.row(c.ID); version != c.Version {
		return store.ErrConflict
	}
	if c.Own != "" && t.taken(c.Own, c.ID) {
		return store.ErrOwned
	}
	return nil
}

// forgetAtOnce bounds the expired inputs that one commit clears away. Since it
// adds only one, the backlog after a quiet spell still shrinks.
const forgetAtOnce = 16

func (t *tables) remember(input string, at time.Time) {
	var stale [][]byte
	if until := t.get(inputs, []byte(input)); until != nil {
		stale = append(stale, slices.Concat(until, []byte(input)))
	}
	for key := range t.scan(expiries, nil) {
		if len(stale) == forgetAtOnce || readNumber(key) > at.UnixMilli() {
			break
		}
		stale = append(stale, bytes.Clone(key))
	}
	for _, key := range stale {
		t.delete(expiries, key)
		t.delete(inputs, key[numberSize:])
	}
	until := number(at.Add(store.InputMemory).UnixMilli())
	t.put(inputs, []byte(input), until)
	t.put(expiries, slices.Concat(until, []byte(input)), nil)
}

func (t *tables) row(id store.ID) (version store.Version, due int64, state []byte) {
	row := t.get(records, under(id, ""))
	if len(row) < 2*numberSize {
		return 0, never, nil
	}
	return store.Version(readNumber(row)), readNumber(row[numberSize:]), row[2*numberSize:]
}

func (t *tables) record(id store.ID) store.Record {
	version, _, state := t.row(id)
	return store.Record{ID: id, Version: version, State: bytes.Clone(state)}
}

func (t *tables) save(r store.Record, due time.Time, changed []store.Part) {
	milli := int64(never)
	if !due.IsZero() {
		milli = store.DueMilli(due)
	}
	t.reschedule(r.ID, milli)
	t.put(records, under(r.ID, ""), slices.Concat(number(int64(r.Version)), number(milli), r.State))
	for _, part := range changed {
		if part.Data == nil {
			t.delete(parts, under(r.ID, part.Name))
		} else {
			t.put(parts, under(r.ID, part.Name), part.Data)
		}
	}
}

func (t *tables) reschedule(id store.ID, due int64) {
	_, was, _ := t.row(id)
	if was == due {
		return
	}
	t.delete(agenda, append(number(was), id...))
	if due != never {
		t.put(agenda, append(number(due), id...), nil)
	}
}

func (t *tables) erase(id store.ID) {
	t.reschedule(id, never)
	t.unlink(id, t.names(linked, under(id, "")))
	for _, name := range t.names(parts, under(id, "")) {
		t.delete(parts, under(id, name))
	}
	t.delete(records, under(id, ""))
}

func (t *tables) link(id store.ID, kind []byte, keys ...string) {
	for _, key := range keys {
		if !bytes.Equal(t.get(linked, under(id, key)), ownedLink) {
			t.put(links, under(key, string(id)), nil)
			t.put(linked, under(id, key), kind)
		}
	}
}

func (t *tables) unlink(id store.ID, keys []string) {
	for _, key := range keys {
		t.delete(links, under(key, string(id)))
		t.delete(linked, under(id, key))
	}
}

// taken reports whether a record other than id has the key.
func (t *tables) taken(key string, id store.ID) bool {
	for other := range t.scan(links, under(key, "")) {
		if store.ID(other) != id {
			return true
		}
	}
	return false
}
