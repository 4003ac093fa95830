package bolt

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/daymarch/daymarch/core/chat"
)

// sweepEvery is how often idle limiters and finished rests are dropped.
const sweepEvery = time.Minute

// allowances is a [store.RateLimiter] in memory.
type allowances struct {
	mu       sync.Mutex
	limiters map[string]*rate.Limiter
	rests    map[string]time.Time
	swept    time.Time
}

func newAllowances() *allowances {
	return &allowances{limiters: map[string]*rate.Limiter{}, rests: map[string]time.Time{}}
}

// Peek implements [store.RateLimiter].
func (a *allowances) Peek(ctx context.Context, limit chat.Limit) (time.Duration, error) {
	wait, _, err := a.Reserve(ctx, limit, -1)
	return wait, err
}

// Reserve implements [store.RateLimiter].
func (a *allowances) Reserve(_ context.Context, limit chat.Limit, within time.Duration) (time.Duration, bool, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	a.sweep(now)
	limiter := a.limiters[limit.Key]
	if limiter == nil {
		limiter = rate.NewLimiter(rate.Every(limit.Every), max(1, limit.Burst))
		a.limiters[limit.Key] = limiter
	}
	wait := max(0, time.Duration((1-limiter.TokensAt(now))*float64(limit.Every)))
	if wait > within {
		return wait, false, nil
	}
	limiter.ReserveN(now, 1)
	return wait, true, nil
}

// sweep drops the limiters that are full again, and so no different from new ones.
func (a *allowances) sweep(now time.Time) {
	if now.Sub(a.swept) < sweepEvery {
		return
	}
	a.swept = now
	maps.DeleteFunc(a.limiters, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
	maps.DeleteFunc(a.rests, func(_ string, until time.Time) bool { return until.Before(now) })
}

// Pause implements [store.RateLimiter].
func (a *allowances) Pause(_ context.Context, key string, d time.Duration) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if until := time.Now().Add(d); until.After(a.rests[key]) {
		a.rests[key] = until
	}
	return nil
}

// PausedFor implements [store.RateLimiter].
func (a *allowances) PausedFor(_ context.Context, key string) (time.Duration, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return max(0, time.Until(a.rests[key])), nil
}
