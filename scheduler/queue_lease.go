package scheduler

import (
	"context"
	"errors"

	"github.com/daymarch/daymarch/core/store"
)

// release ends the lease, and leaves the queue ready to be taken again.
func (a *sendAttempt) release(ctx context.Context) error { return a.settle(ctx, store.Outcome{}) }

// settle stores an outcome with the queue's state, and ends the lease. It keeps trying for as long
// as the lease may last, because a message whose outcome is not stored is sent twice.
func (a *sendAttempt) settle(ctx context.Context, outcome store.Outcome) error {
	outcome.State = a.stateToStore()
	ctx, cancel := context.WithTimeout(ctx, lease)
	defer cancel()
	for {
		err := a.courier.store.Settle(ctx, a.queue, outcome)
		if err == nil || errors.Is(err, store.ErrLeaseLost) || !sleep(ctx, storeErrorDelay/2) {
			return err
		}
	}
}

func (a *sendAttempt) stateToStore() []byte {
	if a.newerFormat != nil {
		return a.queue.State
	}
	state := a.state
	if a.replaces != "" {
		state.Head.Part = 0 // the edit has not begun
	}
	return state.encode()
}

// keepLease renews the queue's lease until stop is called. The context that it returns ends if the lease is lost.
func (a *sendAttempt) keepLease(ctx context.Context) (leased context.Context, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for sleep(ctx, lease/4) {
			if _, err := a.courier.store.Renew(ctx, a.queue, lease); errors.Is(err, store.ErrLeaseLost) {
				cancel()
			}
		}
	}()
	return ctx, func() {
		cancel()
		<-stopped
	}
}
