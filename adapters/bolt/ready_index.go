package bolt

import (
	"container/heap"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// readyIndex finds the next queue to take without scanning the thousands that may be locked.
// An entry may be out of date, so each is checked against the file and the locks when it reaches the
// top of its heap. Code that changes a queue therefore only calls markDirty, and removes no entry.
type readyIndex struct {
	created time.Time
	dirty   map[string]bool
	// ready has the queues of urgentBucket and of routineBucket, ranked by their heads' sequence numbers.
	ready map[bucketName]*queueHeap
	// locked has queues ranked by the time from created to the end of their locks.
	locked queueHeap
}

func newReadyIndex(t *namespaceTx) *readyIndex {
	r := &readyIndex{
		created: time.Now(),
		dirty:   map[string]bool{},
		ready:   map[bucketName]*queueHeap{urgentBucket: {}, routineBucket: {}},
	}
	for bucket, queues := range r.ready {
		for head, to := range t.scan(bucket, nil) {
			heap.Push(queues, heapEntry{readSortableInt(head), string(to)})
		}
	}
	return r
}

// markDirty has a queue read again at the next Take. The index is nil until the first one.
func (r *readyIndex) markDirty(to string) {
	if r != nil {
		r.dirty[to] = true
	}
}

// next returns the queue to take and its head's sequence number, which is 0 if no queue is ready.
func (r *readyIndex) next(t *namespaceTx, order store.Order, locks queueLocks, now time.Time) (string, int64) {
	r.refresh(t, locks, now)
	first := r.firstUnlocked(t, urgentBucket, locks, now)
	if first.rank == 0 || order == store.AsCommitted {
		routine := r.firstUnlocked(t, routineBucket, locks, now)
		if routine.rank != 0 && (first.rank == 0 || routine.rank < first.rank) {
			first = routine
		}
	}
	return first.to, first.rank
}

// refresh adds to the ready heaps the queues that are dirty, or whose locks have ended or changed.
func (r *readyIndex) refresh(t *namespaceTx, locks queueLocks, now time.Time) {
	for len(r.locked) > 0 {
		top := r.locked[0]
		if until := locks[top.to].until; until.After(now) && int64(until.Sub(r.created)) == top.rank {
			break
		}
		r.markDirty(heap.Pop(&r.locked).(heapEntry).to)
	}
	for to := range r.dirty {
		if meta := t.queueMeta(to); meta.ready() {
			heap.Push(r.ready[meta.bucket()], heapEntry{meta.Head, to})
		}
	}
	r.dirty = map[string]bool{} // a cleared map would be as slow to range over as it was when full
}

// firstUnlocked returns a bucket's first queue that is not locked, or a zero entry if there is none.
func (r *readyIndex) firstUnlocked(t *namespaceTx, b bucketName, locks queueLocks, now time.Time) heapEntry {
	for queues := r.ready[b]; len(*queues) > 0; heap.Pop(queues) {
		top := (*queues)[0]
		lock := locks[top.to]
		switch {
		case lock.settling || string(t.get(b, sortableInt(top.rank))) != top.to:
			// The entry is dropped. Settling marks the queue dirty when it ends.
		case lock.until.After(now) && (!lock.unlessUrgent || b != urgentBucket):
			heap.Push(&r.locked, heapEntry{int64(lock.until.Sub(r.created)), top.to})
		default:
			return top
		}
	}
	return heapEntry{}
}

// untilUnlock is how long until the first lock ends, or 0 if there is none.
func (r *readyIndex) untilUnlock(now time.Time) time.Duration {
	if len(r.locked) == 0 {
		return 0
	}
	return time.Duration(r.locked[0].rank) - now.Sub(r.created)
}

type heapEntry struct {
	rank int64
	to   string
}

// queueHeap has the lowest rank on top.
type queueHeap []heapEntry

func (h queueHeap) Len() int           { return len(h) }
func (h queueHeap) Less(i, j int) bool { return h[i].rank < h[j].rank }
func (h queueHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *queueHeap) Push(x any)        { *h = append(*h, x.(heapEntry)) }

func (h *queueHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
