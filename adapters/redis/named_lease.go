package redis

import (
	"context"
	"crypto/rand"
	"time"
)

const (
	// namedLeaseDuration is how long a holder that has died keeps a named lease.
	namedLeaseDuration = 7500 * time.Millisecond
	// In that time its holder renews it renewalsPerLease times. After a failure, it tries retriesPerLease times.
	renewalsPerLease, retriesPerLease = 3, 12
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
		othersFor, err := l.acquire(ctx, l.duration)
		if err == nil && othersFor == 0 {
			interrupted, err := l.runWhileHeld(ctx, askedAt, work)
			if !interrupted {
				return err
			}
		}
		if !sleep(ctx, min(max(othersFor, l.duration/retriesPerLease), l.duration/renewalsPerLease)) {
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
	safeFor := l.duration - l.duration/retriesPerLease
	expiry := time.AfterFunc(safeFor-time.Since(askedAt), stop)
	renewing := make(chan struct{})
	go func() {
		defer close(renewing)
		for wait := l.duration / renewalsPerLease; sleep(ctx, wait); {
			askedAt := time.Now()
			switch othersFor, err := l.acquire(ctx, l.duration); {
			case err != nil:
				wait = l.duration / retriesPerLease
			case othersFor > 0:
				stop()
			default:
				wait = l.duration / renewalsPerLease
				expiry.Reset(safeFor - time.Since(askedAt))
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

// acquire takes or renews the lease. If another process has it, it returns for how much longer.
func (l namedLease) acquire(ctx context.Context, d time.Duration) (othersFor time.Duration, err error) {
	left, err := l.namespace.run(ctx, namedLeaseScript, l.name, l.token, millis(d)).Int64()
	return time.Duration(left) * time.Millisecond, err
}

// release lets the next holder start at once. If it fails, the lease runs out instead.
func (l namedLease) release(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = l.acquire(ctx, 0)
}

// sleep returns false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
