package bolt

import (
	"bytes"
	"context"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// Inputs implements [store.Archive].
func (n *namespace) Inputs(ctx context.Context) (seen []store.SeenInput, err error) {
	err = n.read(ctx, func(t *namespaceTx) {
		for key := range t.scan(expiriesBucket, nil) {
			at := time.UnixMilli(readSortableInt(key)).Add(-store.InputMemory).UTC()
			seen = append(seen, store.SeenInput{ID: string(key[intSize:]), At: at})
		}
	})
	return seen, err
}

// DumpQueue implements [store.Archive].
func (n *namespace) DumpQueue(ctx context.Context, to string) (q store.QueueSnapshot, err error) {
	err = n.read(ctx, func(t *namespaceTx) {
		meta := t.queueMeta(to)
		q = store.QueueSnapshot{To: to, LastUrgent: uint64(meta.LastUrgent), Parked: meta.Parked, State: meta.State}
		for seq, packed := range t.scan(messagesBucket, groupKey(to, "")) {
			message := store.PackedMessage{Seq: uint64(readSortableInt(seq)), Packed: bytes.Clone(packed)}
			q.Messages = append(q.Messages, message)
		}
	})
	return q, err
}

// ReserveSeqs implements [store.Archive].
func (n *namespace) ReserveSeqs(ctx context.Context, count uint64) (base uint64, err error) {
	err = n.write(ctx, func(t *namespaceTx) error {
		base = t.root.Sequence()
		t.fail(t.root.SetSequence(base + count))
		return nil
	})
	return base, err
}

// RestoreQueue implements [store.Archive].
func (n *namespace) RestoreQueue(ctx context.Context, q store.QueueSnapshot, replaceState bool) error {
	err := n.write(ctx, func(t *namespaceTx) error {
		t.editQueue(q.To, func(meta *queueMeta) {
			for _, message := range q.Messages {
				t.put(messagesBucket, messageKey(q.To, int64(message.Seq)), message.Packed)
			}
			if meta.Head == 0 {
				meta.Parked = q.Parked
			}
			meta.LastUrgent = max(meta.LastUrgent, int64(q.LastUrgent))
			if len(q.State) > 0 && (replaceState || len(meta.State) == 0) {
				meta.State = q.State
			}
		})
		return nil
	})
	n.markDirty(q.To)
	return err
}
