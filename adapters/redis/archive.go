package redis

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/store"
)

// IDs implements [store.Archive].
func (n *namespace) IDs(ctx context.Context) ([]store.ID, error) {
	names, err := n.db.list(ctx, unchanged, n.recordKey(""))
	ids := make([]store.ID, len(names))
	for i, name := range names {
		ids[i] = store.ID(name)
	}
	return ids, err
}

// Dump implements [store.Archive].
func (n *namespace) Dump(ctx context.Context, id store.ID) (store.Snapshot, error) {
	fields, err := n.client.HGetAll(ctx, n.recordKey(id)).Result()
	if err != nil {
		return store.Snapshot{}, markDamage(err)
	}
	snapshot := store.Snapshot{Due: readDue(fields[dueField])}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		key, isLink := strings.CutPrefix(field, linkField)
		name, isPart := strings.CutPrefix(field, partField)
		switch {
		case isPart:
			snapshot.Parts = append(snapshot.Parts, store.Part{Name: name, Data: []byte(fields[field])})
		case isLink && fields[field] == "1":
			snapshot.Owns = append(snapshot.Owns, key)
		case isLink:
			snapshot.Links = append(snapshot.Links, key)
		}
	}
	snapshot.Record, err = readRecord(id, fields[versionField], fields[stateField])
	return snapshot, err
}

// Restore implements [store.Archive].
func (n *namespace) Restore(ctx context.Context, snapshot store.Snapshot, overwrite bool) error {
	due := writeDue(snapshot.Due)
	a := args{rand.Text(), string(snapshot.ID), uint64(snapshot.Version), overwrite, due}
	a.fields(snapshot.Record, due, snapshot.Parts)
	a.names(snapshot.Links)
	a.names(snapshot.Owns)
	reply, err := n.run(ctx, restoreScript, a...).Text()
	if err != nil {
		return err
	}
	return commitError(reply)
}
