package bolt

import (
	"errors"
	"slices"
	"sync"

	"go.etcd.io/bbolt"
)

// batchWriter groups the changes that arrive during one fsync into the next. Unlike
// bbolt's own Batch, it never delays a write in the hope of more.
type batchWriter struct {
	db      *bbolt.DB
	writing chan struct{} // full while a goroutine is writing

	mu      sync.Mutex
	waiting []*request
}

// A change is applied whole or, if it returns an error, not at all. It may be run more than once.
type change struct {
	apply func(*bbolt.Tx) error
	err   error
}

type request struct {
	changes []*change
	done    chan struct{}
}

func newBatchWriter(db *bbolt.DB) *batchWriter {
	return &batchWriter{db: db, writing: make(chan struct{}, 1)}
}

// write returns when each change is on disk or has its error.
func (w *batchWriter) write(changes ...*change) {
	mine := &request{changes: changes, done: make(chan struct{})}
	w.mu.Lock()
	w.waiting = append(w.waiting, mine)
	w.mu.Unlock()
	select {
	case <-mine.done:
	case w.writing <- struct{}{}:
		w.writeWaiting()
		<-w.writing
	}
}

func (w *batchWriter) writeWaiting() {
	w.mu.Lock()
	requests := w.waiting
	w.waiting = nil
	w.mu.Unlock()

	var changes []*change
	for _, r := range requests {
		changes = append(changes, r.changes...)
	}
	w.transact(changes)
	for _, r := range requests {
		close(r.done)
	}
}

// transact applies the changes together, starting again without any that fails.
// If damage shows only at the commit, each is tried alone, to spare those that do not touch it.
func (w *batchWriter) transact(changes []*change) {
	for len(changes) > 0 {
		failed := -1
		err := update(w.db, func(tx *bbolt.Tx) error {
			for i, c := range changes {
				c.err = recoverDamage(func() error { return c.apply(tx) })
				if c.err != nil {
					failed = i
					return c.err
				}
			}
			return nil
		})
		switch {
		case failed >= 0:
			changes = slices.Delete(changes, failed, failed+1)
		case errors.Is(err, ErrDamaged) && len(changes) > 1:
			for _, c := range changes {
				w.transact([]*change{c})
			}
			return
		default:
			for _, c := range changes {
				c.err = err
			}
			return
		}
	}
}
