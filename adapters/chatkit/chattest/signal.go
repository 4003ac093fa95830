package chattest

import (
	"context"
	"sync"
)

// Signal is like a [sync.Cond] whose wait ends with a context. Its methods need the fake's lock to be held.
// The zero value is ready for use.
type Signal struct{ changed chan struct{} }

// Broadcast wakes all who wait.
func (s *Signal) Broadcast() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// Await returns once ready is true or ctx ends. It releases the lock while it waits, and holds it to call ready.
func (s *Signal) Await(ctx context.Context, lock sync.Locker, ready func() bool) error {
	for !ready() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if s.changed == nil {
			s.changed = make(chan struct{})
		}
		changed := s.changed
		lock.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		lock.Lock()
	}
	return nil
}
