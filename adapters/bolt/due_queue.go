package bolt

import (
	"context"
	"fmt"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// claim is a lease on one version of a record.
type claim struct {
	version store.Version
	until   time.Time
	// damaged marks a record that could not be read, which is passed over until the lease ends.
	damaged bool
}

// retryDamagedAfter is how long a record on a damaged page is passed over.
const retryDamagedAfter = time.Hour

// Claim implements [store.DueQueue].
func (n *namespace) Claim(ctx context.Context, now time.Time, limit int, lease time.Duration) ([]store.Due, error) {
	var due []store.Due
	n.mu.Lock()
	defer n.mu.Unlock()
	err := n.read(ctx, func(t *namespaceTx) {
		for key := range t.scan(dueBucket, nil) {
			since, id := readDueKey(key)
			if len(due) == limit || since.After(now) {
				return
			}
			if n.claimed(t, id) {
				continue
			}
			record := t.record(id)
			if t.err == nil {
				n.claims[id] = claim{version: record.Version, until: time.Now().Add(lease)}
				due = append(due, store.Due{Record: record, Since: since})
				continue
			}
			if len(due) == 0 {
				n.claims[id] = claim{damaged: true, until: time.Now().Add(retryDamagedAfter)}
				t.err = fmt.Errorf("record %s: %w", id, t.err)
			}
			return
		}
	})
	if len(due) > 0 {
		return due, nil // the next call reports any damage that ended this one
	}
	return nil, err
}

// NextDue implements [store.DueQueue].
func (n *namespace) NextDue(ctx context.Context) (next store.NextDue, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	err = n.read(ctx, func(t *namespaceTx) {
		for key := range t.scan(dueBucket, nil) {
			since, id := readDueKey(key)
			if next.Oldest.IsZero() && !n.claims[id].damaged {
				next.Oldest = since
			}
			if !n.claimed(t, id) {
				next.Next = since
				return
			}
		}
	})
	return next, err
}

func readDueKey(key []byte) (time.Time, store.ID) {
	return time.UnixMilli(readSortableInt(key)).UTC(), store.ID(key[intSize:])
}

func (n *namespace) claimed(t *namespaceTx, id store.ID) bool {
	c, ok := n.claims[id]
	if !ok || time.Now().After(c.until) {
		return false
	}
	if c.damaged {
		return true
	}
	version, _, _ := t.row(id)
	return version == c.version
}

// endClaim drops the lease on a version that has been replaced, but not one
// that has been taken on its successor since.
func (n *namespace) endClaim(id store.ID, replaced store.Version) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.claims[id].version <= replaced {
		delete(n.claims, id)
	}
}

// DueAfter implements [store.DueQueue].
func (n *namespace) DueAfter(ctx context.Context, after time.Time) (ids []store.ID, err error) {
	err = n.read(ctx, func(t *namespaceTx) {
		for key := range t.scan(dueBucket, nil) {
			if due, id := readDueKey(key); due.After(after) {
				ids = append(ids, id)
			}
		}
	})
	return ids, err
}
