package bolt

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/daymarch/daymarch/core/chat"
)

// sweepEvery is how often idle limiters and finished pauses are dropped.
const sweepEvery = time.Minute

// rateLimiter is a [store.RateLimiter] in memory.
type rateLimiter struct {
	mu       sync.Mutex
	limiters map[string]*rate.Limiter
	pauses   map[string]time.Time
	sweptAt  time.Time
}

func newRateLimiter() *rateLimiter {
	return &rateLimiter{limiters: map[string]*rate.Limiter{}, pauses: map[string]time.Time{}}
}

// Peek implements [store.RateLimiter].
func (a *rateLimiter) Peek(ctx context.Context, limit chat.Limit) (time.Duration, error) {
	wait, _, err := a.Reserve(ctx, limit, -1)
	return wait, err
}

// Reserve implements [store.RateLimiter].
func (a *rateLimiter) Reserve(_ context.Context, limit chat.Limit, within time.Duration) (time.Duration, bool, error) {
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
func (a *rateLimiter) sweep(now time.Time) {
	if now.Sub(a.sweptAt) < sweepEvery {
		return
	}
	a.sweptAt = now
	maps.DeleteFunc(a.limiters, func(_ string, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
	maps.DeleteFunc(a.pauses, func(_ string, until time.Time) bool { return until.Before(now) })
}

// Pause implements [store.RateLimiter].
func (a *rateLimiter) Pause(_ context.Context, key string, d time.Duration) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if until := time.Now().Add(d); until.After(a.pauses[key]) {
		a.pauses[key] = until
	}
	return nil
}

// PausedFor implements [store.RateLimiter].
func (a *rateLimiter) PausedFor(_ context.Context, key string) (time.Duration, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return max(0, time.Until(a.pauses[key])), nil
}
