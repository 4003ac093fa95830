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
	return groups[store.ID](ctx, n, recordsBucket)
}

// groups lists, in order, the keys of a bucket that has one entry a group.
func groups[G ~string](ctx context.Context, n *namespace, name bucketName) (found []G, err error) {
	err = n.read(ctx, func(t *namespaceTx) {
		for key := range t.scan(name, nil) {
			found = append(found, G(key[lengthSize:]))
		}
	})
	slices.Sort(found)
	return found, err
}

// Dump implements [store.Archive].
func (n *namespace) Dump(ctx context.Context, id store.ID) (snapshot store.Snapshot, err error) {
	err = n.read(ctx, func(t *namespaceTx) {
		snapshot.Record = t.record(id)
		if _, due, _ := t.row(id); due != never {
			snapshot.Due = time.UnixMilli(due).UTC()
		}
		for name, data := range t.scan(partsBucket, groupKey(id, "")) {
			snapshot.Parts = append(snapshot.Parts, store.Part{Name: string(name), Data: bytes.Clone(data)})
		}
		for key, kind := range t.scan(linksByIDBucket, groupKey(id, "")) {
			if bytes.Equal(kind, ownedLink) {
				snapshot.Owns = append(snapshot.Owns, string(key))
			} else {
				snapshot.Links = append(snapshot.Links, string(key))
			}
		}
	})
	return snapshot, err
}

// Restore implements [store.Archive].
func (n *namespace) Restore(ctx context.Context, snapshot store.Snapshot, overwrite bool) error {
	return n.write(ctx, func(t *namespaceTx) error {
		record := snapshot.Record
		was, _, _ := t.row(record.ID)
		if was != 0 && !overwrite {
			return store.ErrExists
		}
		if slices.ContainsFunc(snapshot.Owns, func(key string) bool { return t.linkedToAnother(key, record.ID) }) {
			return store.ErrOwned
		}
		record.Version = max(record.Version, was+1)
		t.erase(record.ID)
		t.save(record, snapshot.Due, snapshot.Parts)
		t.link(record.ID, sharedLink, snapshot.Links...)
		t.link(record.ID, ownedLink, snapshot.Owns...)
		return nil
	})
}
