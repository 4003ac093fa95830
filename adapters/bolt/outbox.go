package bolt

import (
	"bytes"
	"context"
	"crypto/rand"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// queueLock keeps a queue from being taken, because it is leased or has been told to wait.
type queueLock struct {
	until        time.Time
	unlessUrgent bool
	lease        string
	// settling keeps a lease from ending while its outcome is being written.
	settling bool
	// reopens is what [queueMeta.Reopens] was when the lease began.
	reopens int
}

// queueLocks holds the locks by their queues' addresses.
type queueLocks map[string]queueLock

// Take implements [store.Outbox].
func (n *namespace) Take(
	ctx context.Context, order store.Order, lease time.Duration,
) (q *store.Queue, wait time.Duration, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	err = n.read(ctx, func(t *namespaceTx) {
		if n.index == nil {
			n.index = newReadyIndex(t)
		}
		now := time.Now()
		to, seq := n.index.next(t, order, n.locks, now)
		if seq == 0 {
			wait = n.index.untilUnlock(now)
			return
		}
		meta := t.queueMeta(to)
		head := store.Unpack(to, bytes.Clone(t.get(messagesBucket, messageKey(to, seq))))
		q = &store.Queue{Head: head, Seq: uint64(seq), Urgent: meta.urgent(), State: meta.State, Lease: rand.Text()}
		for other := range t.scan(messagesBucket, groupKey(to, "")) {
			if readSortableInt(other) != seq {
				q.More = true
				break
			}
		}
		n.locks[to] = queueLock{until: now.Add(lease), lease: q.Lease, reopens: meta.Reopens}
	})
	return q, wait, err
}

// Following implements [store.Outbox].
func (n *namespace) Following(ctx context.Context, q *store.Queue, limit, size int) ([]store.Follower, error) {
	var found []store.Follower
	err := n.read(ctx, func(t *namespaceTx) {
		for key, packed := range t.scan(messagesBucket, groupKey(q.Head.To, "")) {
			seq := uint64(readSortableInt(key))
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

// markDirty must follow each write that may have made queues ready.
func (n *namespace) markDirty(queues ...string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, to := range queues {
		n.index.markDirty(to)
	}
}

// editLock changes a queue's lock, if it is still q's lease.
func (n *namespace) editLock(q *store.Queue, edit func(*queueLock)) (queueLock, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	lock := n.locks[q.Head.To]
	if lock.lease != q.Lease {
		return lock, store.ErrLeaseLost
	}
	edit(&lock)
	n.index.markDirty(q.Head.To)
	n.locks[q.Head.To] = lock
	if lock.until.IsZero() {
		delete(n.locks, q.Head.To)
	}
	return lock, nil
}

// Renew implements [store.Outbox].
func (n *namespace) Renew(ctx context.Context, q *store.Queue, lease time.Duration) (reopened bool, err error) {
	lock, err := n.editLock(q, func(lock *queueLock) { lock.until = time.Now().Add(lease) })
	if err != nil {
		return false, err
	}
	err = n.read(ctx, func(t *namespaceTx) { reopened = t.queueMeta(q.Head.To).Reopens != lock.reopens })
	return reopened, err
}

// Settle implements [store.Outbox].
func (n *namespace) Settle(ctx context.Context, q *store.Queue, o store.Outcome) error {
	lock, err := n.editLock(q, func(lock *queueLock) { lock.settling = true })
	if err != nil {
		return err
	}
	// A queue that only has to wait costs no fsync.
	if o.Done || len(o.AlsoDone)+len(o.Body) > 0 || o.Park || o.MoveTo != "" || !bytes.Equal(o.State, q.State) {
		err = n.write(ctx, func(t *namespaceTx) error { return t.settle(q, o, lock.reopens) })
	}
	if o.MoveTo != "" {
		n.markDirty(o.MoveTo)
	}
	_, lost := n.editLock(q, func(lock *queueLock) {
		switch {
		case err != nil:
			lock.settling = false
		case o.Wait > 0:
			*lock = queueLock{until: time.Now().Add(o.Wait), unlessUrgent: o.UnlessUrgent}
		default:
			*lock = queueLock{}
		}
	})
	if err != nil {
		return err
	}
	return lost
}

func (t *namespaceTx) settle(q *store.Queue, o store.Outcome, reopensWhenTaken int) error {
	to := q.Head.To
	if t.queueMeta(to).Head == 0 { // purged meanwhile
		return store.ErrLeaseLost
	}
	t.editQueue(to, func(meta *queueMeta) {
		key := messageKey(to, int64(q.Seq))
		if o.Done {
			t.delete(messagesBucket, key)
		}
		for _, seq := range o.AlsoDone {
			t.delete(messagesBucket, messageKey(to, int64(seq)))
		}
		if len(o.Body) > 0 && t.get(messagesBucket, key) != nil {
			head := q.Head
			head.Body = o.Body
			t.put(messagesBucket, key, head.Pack(nil))
		}
		meta.State = o.State
		meta.Parked = o.Park && meta.Reopens == reopensWhenTaken
	})
	if o.MoveTo != "" {
		t.move(to, o.MoveTo, o.State)
	}
	return nil
}

// Queues implements [store.Outbox].
func (n *namespace) Queues(ctx context.Context) ([]string, error) {
	return groups[string](ctx, n, queuesBucket)
}

// Purge implements [store.Outbox].
func (n *namespace) Purge(ctx context.Context, to string) error {
	err := n.write(ctx, func(t *namespaceTx) error {
		t.purge(to)
		return nil
	})
	if err == nil {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.locks, to)
		n.index.markDirty(to)
	}
	return err
}
