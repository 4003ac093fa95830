package bolt

import (
	"bytes"
	"context"
	"crypto/rand"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// hold keeps a queue from being taken: it is leased, or has been told to wait.
type hold struct {
	until        time.Time
	unlessUrgent bool
	lease        string
	// settling keeps a lease from ending while its outcome is being written.
	settling bool
	// taken is the queue's box as it was when the lease began.
	taken box
}

// Enqueued implements [store.Outbox].
func (n *namespace) Enqueued() <-chan struct{} { return n.posted }

// Take implements [store.Outbox].
func (n *namespace) Take(ctx context.Context, order store.Order, lease time.Duration) (q *store.Queue, wait time.Duration, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	err = n.read(ctx, func(t *tables) {
		if n.rota == nil {
			n.rota = newRota(t)
		}
		now := time.Now()
		n.rota.refresh(t, n.holds, now)
		to, seq := n.rota.first(t, urgent, n.holds, now)
		if seq == 0 || order == store.AsCommitted {
			if other, otherSeq := n.rota.first(t, routine, n.holds, now); otherSeq != 0 && (seq == 0 || otherSeq < seq) {
				to, seq = other, otherSeq
			}
		}
		if seq == 0 {
			wait = n.rota.wait(now)
			return
		}
		b := t.box(to)
		head := store.Unpack(to, bytes.Clone(t.get(letters, letterKey(to, seq))))
		q = &store.Queue{Head: head, Seq: uint64(seq), Urgent: b.urgent(), State: b.State, Lease: rand.Text()}
		for other := range t.scan(letters, under(to, "")) {
			if readNumber(other) != seq {
				q.More = true
				break
			}
		}
		n.holds[to] = hold{until: now.Add(lease), lease: q.Lease, taken: b}
	})
	return q, wait, err
}

// Following implements [store.Outbox].
func (n *namespace) Following(ctx context.Context, q *store.Queue, limit, size int) ([]store.Follower, error) {
	var found []store.Follower
	err := n.read(ctx, func(t *tables) {
		for key, packed := range t.scan(letters, under(q.Head.To, "")) {
			seq := uint64(readNumber(key))
			if seq <= q.Seq {
				continue
			}
			size -= len(packed)
			if size < 0 || len(found) == limit {
				break
			}
			found = append(found, store.Follower{QueuedMessage: store.Unpack(q.Head.To, bytes.Clone(packed)), Seq: seq})
		}
	})
	return found, err
}

// stir follows a write that may have made queues ready.
func (n *namespace) stir(queues ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, to := range queues {
		n.rota.stir(to)
	}
}

// editHold changes a queue's hold, if it is still q's lease.
func (n *namespace) editHold(q *store.Queue, edit func(*hold)) (hold, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	h := n.holds[q.Head.To]
	if h.lease != q.Lease {
		return h, store.ErrLeaseLost
	}
	edit(&h)
	n.rota.stir(q.Head.To)
	if n.holds[q.Head.To] = h; h.until.IsZero() {
		delete(n.holds, q.Head.To)
	}
	return h, nil
}

// Renew implements [store.Outbox].
func (n *namespace) Renew(ctx context.Context, q *store.Queue, lease time.Duration) (reopened bool, err error) {
	h, err := n.editHold(q, func(h *hold) { h.until = time.Now().Add(lease) })
	if err != nil {
		return false, err
	}
	err = n.read(ctx, func(t *tables) { reopened = t.box(q.Head.To).Reopens != h.taken.Reopens })
	return reopened, err
}

// Settle implements [store.Outbox].
func (n *namespace) Settle(ctx context.Context, q *store.Queue, o store.Outcome) error {
	h, err := n.editHold(q, func(h *hold) { h.settling = true })
	if err != nil {
		return err
	}
	// A queue that only waits its turn costs no fsync.
	if o.Done || len(o.AlsoDone)+len(o.Body) > 0 || o.Park || o.MoveTo != "" || !bytes.Equal(o.State, q.State) {
		err = n.write(ctx, func(t *tables) error { return t.settle(q, o, h.taken) })
	}
	if o.MoveTo != "" {
		n.stir(o.MoveTo)
	}
	_, lost := n.editHold(q, func(h *hold) {
		switch {
		case err != nil:
			h.settling = false
		case o.Wait > 0:
			*h = hold{until: time.Now().Add(o.Wait), unlessUrgent: o.UnlessUrgent}
		default:
			*h = hold{}
		}
	})
	if err != nil {
		return err
	}
	return lost
}

func (t *tables) settle(q *store.Queue, o store.Outcome, taken box) error {
	to := q.Head.To
	if t.box(to).Head == 0 { // purged meanwhile
		return store.ErrLeaseLost
	}
	t.editQueue(to, func(b *box) {
		key := letterKey(to, int64(q.Seq))
		if o.Done {
			t.delete(letters, key)
		}
		for _, seq := range o.AlsoDone {
			t.delete(letters, letterKey(to, int64(seq)))
		}
		if len(o.Body) > 0 && t.get(letters, key) != nil {
			head := q.Head
			head.Body = o.Body
			t.put(letters, key, head.Pack(nil))
		}
		b.State = o.State
		b.Parked = o.Park && b.Reopens == taken.Reopens
	})
	if o.MoveTo != "" {
		t.move(to, o.MoveTo, o.State)
	}
	return nil
}

// Queues implements [store.Outbox].
func (n *namespace) Queues(ctx context.Context) ([]string, error) {
	return groups[string](ctx, n, boxes)
}

// Purge implements [store.Outbox].
func (n *namespace) Purge(ctx context.Context, to string) error {
	err := n.write(ctx, func(t *tables) error {
		t.purge(to)
		return nil
	})
	if err == nil {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.holds, to)
		n.rota.stir(to)
	}
	return err
}
