package bolt

import (
	"bytes"
	"context"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// Inputs implements [store.Archive].
func (n *namespace) Inputs(ctx context.Context) (seen []store.SeenInput, err error) {
	err = n.read(ctx, func(t *tables) {
		for key := range t.scan(expiries, nil) {
			at := time.UnixMilli(readNumber(key)).Add(-store.InputMemory).UTC()
			seen = append(seen, store.SeenInput{ID: string(key[numberSize:]), At: at})
		}
	})
	return seen, err
}

// DumpQueue implements [store.Archive].
func (n *namespace) DumpQueue(ctx context.Context, to string) (q store.QueueSnapshot, err error) {
	err = n.read(ctx, func(t *tables) {
		b := t.box(to)
		q = store.QueueSnapshot{To: to, LastUrgent: uint64(b.LastUrgent), Parked: b.Parked, State: b.State}
		for seq, packed := range t.scan(letters, under(to, "")) {
			q.Messages = append(q.Messages, store.PackedMessage{Seq: uint64(readNumber(seq)), Packed: bytes.Clone(packed)})
		}
	})
	return q, err
}

// ReserveSeqs implements [store.Archive].
func (n *namespace) ReserveSeqs(ctx context.Context, count uint64) (base uint64, err error) {
	err = n.write(ctx, func(t *tables) error {
		base = t.root.Sequence()
		t.fail(t.root.SetSequence(base + count))
		return nil
	})
	return base, err
}

// RestoreQueue implements [store.Archive].
func (n *namespace) RestoreQueue(ctx context.Context, q store.QueueSnapshot, replaceMemo bool) error {
	err := n.write(ctx, func(t *tables) error {
		t.editQueue(q.To, func(b *box) {
			for _, letter := range q.Messages {
				t.put(letters, letterKey(q.To, int64(letter.Seq)), letter.Packed)
			}
			if b.Head == 0 {
				b.Parked = q.Parked
			}
			b.LastUrgent = max(b.LastUrgent, int64(q.LastUrgent))
			if len(q.State) > 0 && (replaceMemo || len(b.State) == 0) {
				b.State = q.State
			}
		})
		return nil
	})
	n.stir(q.To)
	return err
}
