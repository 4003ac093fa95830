package redis

import (
	"context"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/core/store"
)

// Claim implements [store.DueQueue]. The states come by a second round trip,
// which costs Redis less than passing them through Lua.
func (n *namespace) Claim(ctx context.Context, now time.Time, limit int, lease time.Duration) ([]store.Due, error) {
	ids, err := n.run(ctx, claimScript, now.UnixMilli(), limit, millis(lease)).StringSlice()
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	pipe, loads := n.client.Pipeline(), make([]*goredis.SliceCmd, len(ids))
	for i, id := range ids {
		loads[i] = pipe.HMGet(ctx, n.recordKey(store.ID(id)), versionField, stateField, dueField)
	}
	_, err = pipe.Exec(ctx)

	// A record that is damaged, or has just lost its due time, must not hold up the rest.
	due := make([]store.Due, 0, len(ids))
	for i, load := range loads {
		if fields := stringsOf(load); len(fields) == 3 && fields[2] != "" {
			if record, err := readRecord(store.ID(ids[i]), fields[0], fields[1]); err == nil {
				due = append(due, store.Due{Record: record, Since: readDue(fields[2])})
			}
		}
	}
	if len(due) == 0 {
		return nil, err
	}
	return due, nil
}

// NextDue implements [store.DueQueue].
func (n *namespace) NextDue(ctx context.Context) (store.NextDue, error) {
	reply, err := n.run(ctx, nextDueScript).StringSlice()
	if err != nil {
		return store.NextDue{}, err
	}
	return store.NextDue{Next: readDue(reply[0]), Oldest: readDue(reply[1])}, nil
}

// DueAfter implements [store.DueQueue].
func (n *namespace) DueAfter(ctx context.Context, after time.Time) ([]store.ID, error) {
	reply, err := n.run(ctx, dueAfterScript, after.UnixMilli()).StringSlice()
	ids := make([]store.ID, len(reply))
	for i, id := range reply {
		ids[i] = store.ID(id)
	}
	return ids, err
}
