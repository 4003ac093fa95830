package bolt

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// IDs implements [store.Archive].
func (n *namespace) IDs(ctx context.Context) ([]store.ID, error) {
	return groups[store.ID](ctx, n, records)
}

// groups lists, in order, the keys of a table that has one entry a group.
func groups[G ~string](ctx context.Context, n *namespace, name table) (found []G, err error) {
	err = n.read(ctx, func(t *tables) {
		for key := range t.scan(name, nil) {
			found = append(found, G(key[lengthSize:]))
		}
	})
	slices.Sort(found)
	return found, err
}

// Dump implements [store.Archive].
func (n *namespace) Dump(ctx context.Context, id store.ID) (whole store.Snapshot, err error) {
	err = n.read(ctx, func(t *tables) {
		whole.Record = t.record(id)
		if _, due, _ := t.row(id); due != never {
			whole.Due = time.UnixMilli(due).UTC()
		}
		for name, data := range t.scan(parts, under(id, "")) {
			whole.Parts = append(whole.Parts, store.Part{Name: string(name), Data: bytes.Clone(data)})
		}
		for key, kind := range t.scan(linked, under(id, "")) {
			if bytes.Equal(kind, ownedLink) {
				whole.Owns = append(whole.Owns, string(key))
			} else {
				whole.Links = append(whole.Links, string(key))
			}
		}
	})
	return whole, err
}

// Restore implements [store.Archive].
func (n *namespace) Restore(ctx context.Context, whole store.Snapshot, overwrite bool) error {
	return n.write(ctx, func(t *tables) error {
		record := whole.Record
		was, _, _ := t.row(record.ID)
		if was != 0 && !overwrite {
			return store.ErrExists
		}
		if slices.ContainsFunc(whole.Owns, func(key string) bool { return t.taken(key, record.ID) }) {
			return store.ErrOwned
		}
		record.Version = max(record.Version, was+1)
		t.erase(record.ID)
		t.save(record, whole.Due, whole.Parts)
		t.link(record.ID, sharedLink, whole.Links...)
		t.link(record.ID, ownedLink, whole.Owns...)
		return nil
	})
}
