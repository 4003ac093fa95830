package chatkit

import (
	"cmp"
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Retry says how to repeat something that fails. The zero value repeats after any error, without end.
type Retry struct {
	// The wait between tries doubles from FirstWait to MaxWait. The defaults are 50 ms and 2.5 seconds.
	FirstWait, MaxWait time.Duration
	// MaxTries is 0 for no limit.
	MaxTries uint
	// If reports whether an error is worth another try.
	If func(error) bool
	// RetryAfter returns the wait that the platform asked for in an error, or 0.
	RetryAfter func(error) time.Duration
	// BeforeWait is told of each error that will be followed by another try.
	BeforeWait func(err error, wait time.Duration)
}

// Do calls try until it succeeds, the tries are over or ctx ends. It returns the error of the last try.
func (r Retry) Do(ctx context.Context, try func() error) error {
	var last error
	operation := func() (struct{}, error) {
		last = try()
		return struct{}{}, r.forBackoff(last)
	}
	notify := func(_ error, wait time.Duration) {
		if r.BeforeWait != nil {
			r.BeforeWait(last, wait)
		}
	}
	waits := &backoff.ExponentialBackOff{
		InitialInterval: cmp.Or(r.FirstWait, 50*time.Millisecond),
		MaxInterval:     cmp.Or(r.MaxWait, 2500*time.Millisecond),
		Multiplier:      2,
	}
	// The library's own result would be the context's error, or one from forBackoff.
	_, _ = backoff.Retry(ctx, operation, backoff.WithBackOff(waits), backoff.WithNotify(notify),
		backoff.WithMaxTries(r.MaxTries), backoff.WithMaxElapsedTime(0))
	return last
}

// forBackoff returns the error that tells the library what to do after a try.
func (r Retry) forBackoff(err error) error {
	switch {
	case err == nil:
		return nil
	case r.If != nil && !r.If(err):
		return backoff.Permanent(err)
	case r.RetryAfter != nil && r.RetryAfter(err) > 0:
		return &backoff.RetryAfterError{Duration: r.RetryAfter(err)}
	}
	return err
}

// Sleep waits for d or until ctx ends, and reports whether it waited for all of d.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
