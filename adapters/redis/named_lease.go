package redis

import (
	"context"
	"crypto/rand"
	"time"
)

const (
	// namedLeaseDuration is how long a holder that has died keeps a named lease.
	namedLeaseDuration = 6 * time.Second
	// triesPerLease is how often in that time each process tries to take or renew it.
	triesPerLease = 8
)

// namedLease is one process's handle on a lease that it holds or is waiting for.
type namedLease struct {
	namespace   *namespace
	name, token string
	duration    time.Duration
}

// Hold implements [store.Leases].
func (n *namespace) Hold(ctx context.Context, name string, work func(context.Context) error) error {
	l := namedLease{namespace: n, name: name, token: rand.Text(), duration: n.namedLeaseDuration}
	defer l.release(ctx)
	for {
		askedAt := time.Now()
		acquired, _ := l.acquire(ctx, l.duration)
		if acquired {
			interrupted, err := l.runWhileHeld(ctx, askedAt, work)
			if !interrupted {
				return err
			}
		}
		if !l.waitForNextTry(ctx) {
			return nil
		}
	}
}

// runWhileHeld runs work for as long as the lease is surely held. A holder that cannot
// reach Redis stops a little before another could start.
func (l namedLease) runWhileHeld(
	ctx context.Context, askedAt time.Time, work func(context.Context) error,
) (interrupted bool, err error) {
	ctx, stop := context.WithCancel(ctx)
	safeFor := l.duration - l.duration/triesPerLease
	expiry := time.AfterFunc(safeFor-time.Since(askedAt), stop)
	renewing := make(chan struct{})
	go func() {
		defer close(renewing)
		for l.waitForNextTry(ctx) {
			askedAt := time.Now()
			acquired, err := l.acquire(ctx, l.duration)
			if acquired {
				expiry.Reset(safeFor - time.Since(askedAt))
			} else if err == nil {
				stop()
			}
		}
	}()
	err = work(ctx)
	interrupted = ctx.Err() != nil
	stop()
	<-renewing
	expiry.Stop()
	return interrupted, err
}

// acquire takes or renews the lease, and reports whether this process has it.
func (l namedLease) acquire(ctx context.Context, d time.Duration) (bool, error) {
	return l.namespace.run(ctx, namedLeaseScript, l.name, l.token, millis(d)).Bool()
}

// release lets the next holder start at once. If it fails, the lease runs out instead.
func (l namedLease) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = l.acquire(ctx, 0)
}

// waitForNextTry returns false if ctx ends first.
func (l namedLease) waitForNextTry(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(l.duration / triesPerLease):
		return true
	}
}
