package redis

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// Inputs implements [store.Archive].
func (n *namespace) Inputs(ctx context.Context) ([]store.SeenInput, error) {
	members, err := n.client.ZRangeWithScores(ctx, n.prefix+"inputs", 0, -1).Result()
	seen := make([]store.SeenInput, len(members))
	for i, member := range members {
		at := time.UnixMilli(int64(member.Score)).Add(-store.InputMemory).UTC()
		seen[i] = store.SeenInput{ID: fmt.Sprint(member.Member), At: at}
	}
	return seen, err
}

// DumpQueue implements [store.Archive].
func (n *namespace) DumpQueue(ctx context.Context, to string) (store.QueueSnapshot, error) {
	reply, err := n.run(ctx, dumpQueueScript, to).StringSlice()
	if err != nil {
		return store.QueueSnapshot{}, err
	}
	state, lastUrgent, parked, messages := reply[0], reply[1], reply[2], reply[3:]
	q := store.QueueSnapshot{To: to, State: []byte(state), Parked: parked != ""}
	q.LastUrgent, _ = strconv.ParseUint(lastUrgent, 10, 64) // it is empty if there is none
	for pair := range slices.Chunk(messages, 2) {
		seq, err := strconv.ParseUint(pair[1], 10, 64)
		if err != nil {
			return store.QueueSnapshot{}, fmt.Errorf("redis: queue %q: %w: %w", to, store.ErrDamaged, err)
		}
		packed := pair[0][:max(0, len(pair[0])-saltSize)]
		q.Messages = append(q.Messages, store.PackedMessage{Seq: seq, Packed: []byte(packed)})
	}
	return q, nil
}

// ReserveSeqs implements [store.Archive].
func (n *namespace) ReserveSeqs(ctx context.Context, count uint64) (uint64, error) {
	last, err := n.client.IncrBy(ctx, n.prefix+"seq", int64(count)).Uint64()
	if err != nil {
		return 0, err
	}
	return last - count, nil
}

// RestoreQueue implements [store.Archive].
func (n *namespace) RestoreQueue(ctx context.Context, q store.QueueSnapshot, replaceState bool) error {
	a := args{rand.Text(), q.To, q.State, replaceState, q.Parked, q.LastUrgent}
	a.list(func() {
		for _, message := range q.Messages {
			a.add(message.Seq, string(message.Packed)+rand.Text()[:saltSize])
		}
	})
	return n.run(ctx, restoreQueueScript, a...).Err()
}
