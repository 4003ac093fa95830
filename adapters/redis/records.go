package redis

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// The fields of a record's hash. The last two are followed by a name.
const (
	versionField = "v"
	stateField   = "s"
	dueField     = "d"
	partField    = "p"
	linkField    = "l"
)

func (n *namespace) recordKey(id store.ID) string { return n.prefix + "record:" + string(id) }

// stringsOf returns the fields of an HMGET, with "" for each that is missing.
func stringsOf(cmd *goredis.SliceCmd) []string {
	fields := make([]string, len(cmd.Val()))
	for i, value := range cmd.Val() {
		fields[i], _ = value.(string)
	}
	return fields
}

func readRecord(id store.ID, version, state string) (store.Record, error) {
	if version == "" {
		return store.Record{ID: id}, nil
	}
	v, err := strconv.ParseUint(version, 10, 64)
	if err != nil {
		return store.Record{}, fmt.Errorf("redis: record %q: %w: %w", id, store.ErrDamaged, err)
	}
	return store.Record{ID: id, Version: store.Version(v), State: []byte(state)}, nil
}

func writeDue(due time.Time) string {
	if due.IsZero() {
		return ""
	}
	return strconv.FormatInt(store.DueMilli(due), 10)
}

func readDue(text string) time.Time {
	milli, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return time.Time{}
	}
	return time.UnixMilli(milli).UTC()
}

// Load implements [store.Records].
func (n *namespace) Load(ctx context.Context, id store.ID) (store.Record, error) {
	cmd := n.client.HMGet(ctx, n.recordKey(id), versionField, stateField)
	if err := cmd.Err(); err != nil {
		return store.Record{}, markDamage(err)
	}
	fields := stringsOf(cmd)
	return readRecord(id, fields[0], fields[1])
}

// Find implements [store.Records].
func (n *namespace) Find(ctx context.Context, key string) (found []store.Record, err error) {
	reply, err := n.run(ctx, findScript, key).StringSlice()
	if err != nil {
		return nil, err
	}
	for fields := range slices.Chunk(reply, 3) {
		record, err := readRecord(store.ID(fields[0]), fields[1], fields[2])
		if err != nil {
			return nil, err
		}
		found = append(found, record)
	}
	slices.SortFunc(found, func(a, b store.Record) int { return cmp.Compare(a.ID, b.ID) })
	return found, nil
}

// Parts implements [store.Records].
func (n *namespace) Parts(ctx context.Context, keys ...store.PartKey) ([][]byte, error) {
	pipe := n.client.Pipeline()
	var fields []string
	for i, key := range keys {
		fields = append(fields, partField+key.Name)
		if i+1 == len(keys) || keys[i+1].ID != key.ID {
			pipe.HMGet(ctx, n.recordKey(key.ID), fields...)
			fields = nil
		}
	}
	replies, err := pipe.Exec(ctx)
	if err != nil {
		return nil, markDamage(err)
	}
	parts := make([][]byte, 0, len(keys))
	for _, reply := range replies {
		for _, value := range reply.(*goredis.SliceCmd).Val() {
			var part []byte
			if text, found := value.(string); found {
				part = []byte(text)
			}
			parts = append(parts, part)
		}
	}
	return parts, nil
}
