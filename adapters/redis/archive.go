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
	names, err := n.list(ctx, verbatim, n.recordKey(""))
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
		return store.Snapshot{}, err
	}
	whole := store.Snapshot{Due: readDue(fields[dueField])}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		key, isLink := strings.CutPrefix(field, linkField)
		switch name, isPart := strings.CutPrefix(field, partField); {
		case isPart:
			whole.Parts = append(whole.Parts, store.Part{Name: name, Data: []byte(fields[field])})
		case isLink && fields[field] == "1":
			whole.Owns = append(whole.Owns, key)
		case isLink:
			whole.Links = append(whole.Links, key)
		}
	}
	whole.Record, err = readRecord(id, fields[versionField], fields[stateField])
	return whole, err
}

// Restore implements [store.Archive].
func (n *namespace) Restore(ctx context.Context, whole store.Snapshot, overwrite bool) error {
	due := writeDue(whole.Due)
	a := args{rand.Text(), string(whole.ID), uint64(whole.Version), overwrite, due}
	a.fields(whole.Record, due, whole.Parts)
	a.names(whole.Links)
	a.names(whole.Owns)
	reply, err := n.run(ctx, restoreScript, a...).Text()
	if err != nil {
		return err
	}
	return refusal(reply)
}
