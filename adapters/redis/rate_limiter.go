package redis

import (
	"context"
	"time"

	"github.com/go-redis/redis_rate/v10"

	"github.com/daymarch/daymarch/core/chat"
)

// Peek implements [store.RateLimiter]. It asks for more than can be granted, which writes nothing.
func (n *namespace) Peek(ctx context.Context, limit chat.Limit) (time.Duration, error) {
	wait, _, err := n.allow(ctx, limit, 0, max(1, limit.Burst)+1)
	return wait, err
}

// Reserve implements [store.RateLimiter].
func (n *namespace) Reserve(ctx context.Context, limit chat.Limit, within time.Duration) (time.Duration, bool, error) {
	return n.allow(ctx, limit, int(within/limit.Every), 1)
}

// allow asks the limiter for calls. The limiter cannot reserve ahead, so it is
// given a larger burst, and the debt that it reports is turned into a wait.
func (n *namespace) allow(ctx context.Context, limit chat.Limit, ahead, calls int) (time.Duration, bool, error) {
	burst := max(1, limit.Burst)
	widened := redis_rate.Limit{Rate: 1, Period: limit.Every, Burst: burst + ahead}
	result, err := n.limiter.AllowN(ctx, n.prefix+limit.Key, widened, calls)
	if err != nil {
		return 0, false, err
	}
	debt := result.ResetAfter - time.Duration(result.Allowed)*limit.Every
	return max(0, debt-time.Duration(burst-1)*limit.Every), result.Allowed > 0, nil
}

// Pause implements [store.RateLimiter].
func (n *namespace) Pause(ctx context.Context, key string, d time.Duration) error {
	return n.run(ctx, pauseScript, key, millis(d)+1).Err()
}

// PausedFor implements [store.RateLimiter].
func (n *namespace) PausedFor(ctx context.Context, key string) (time.Duration, error) {
	left, err := n.client.PTTL(ctx, n.prefix+"rest:"+key).Result()
	return max(0, left), err
}
