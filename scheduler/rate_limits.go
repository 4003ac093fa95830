package scheduler

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// How far ahead a call may be reserved. Reserving ahead keeps a busy limit in full use. Urgent
// calls may be reserved further ahead, which puts them before any number of scheduled reports.
const (
	routineLookahead = 250 * time.Millisecond
	urgentLookahead  = 2 * time.Second
)

// throttle fits calls into their rate limits. Only the widest limit is reserved ahead.
// The others are counted at the moment of sending, since a call that was reserved
// early and made late would come too close to the next.
type throttle struct {
	limiter store.RateLimiter

	mu sync.Mutex
	// lastRetry holds when the last queue that a limit refused will try again.
	lastRetry map[waitKey]time.Time
	sweptAt   time.Time
}

// waitKey names the urgent or the other queues that wait for one limit.
type waitKey struct {
	limit  string
	urgent bool
}

// limitRefusal says which limit has no call to spare, and for how long.
type limitRefusal struct {
	limit chat.Limit
	wait  time.Duration
}

// reserve takes a call from the widest limit, if all the others have one to spare
// too, and says how long until it may be made.
func (t *throttle) reserve(
	ctx context.Context, limits []chat.Limit, urgent bool,
) (time.Duration, *limitRefusal, error) {
	if len(limits) == 0 {
		return 0, nil, nil
	}
	if refused, err := t.checkPauses(ctx, limits); refused != nil || err != nil {
		return 0, refused, err
	}
	narrow, widest := limits[:len(limits)-1], limits[len(limits)-1]
	for _, limit := range narrow {
		if wait, err := t.limiter.Peek(ctx, limit); wait > 0 || err != nil {
			return 0, &limitRefusal{limit, wait}, err
		}
	}
	lookahead := routineLookahead
	if urgent {
		lookahead = urgentLookahead
	}
	wait, reserved, err := t.limiter.Reserve(ctx, widest, lookahead)
	if !reserved {
		// The queue should try again in time to reserve, but not at once.
		return 0, &limitRefusal{widest, max(wait-lookahead/2, wait/2)}, err
	}
	return wait, nil, err
}

// confirm takes a call from each of the narrower limits, when the time of a reserved call has come.
func (t *throttle) confirm(ctx context.Context, limits []chat.Limit) (*limitRefusal, error) {
	if refused, err := t.checkPauses(ctx, limits); refused != nil || err != nil {
		return refused, err
	}
	for i := len(limits) - 2; i >= 0; i-- {
		wait, reserved, err := t.limiter.Reserve(ctx, limits[i], 0)
		if !reserved {
			return &limitRefusal{limits[i], wait}, err
		}
	}
	return nil, nil
}

func (t *throttle) checkPauses(ctx context.Context, limits []chat.Limit) (*limitRefusal, error) {
	for _, limit := range limits {
		if wait, err := t.limiter.PausedFor(ctx, limit.Key); wait > 0 || err != nil {
			return &limitRefusal{limit, wait}, err
		}
	}
	return nil, nil
}

// retryDelay says how long a refused queue should wait. The queues that one limit has refused
// try again one after another, a little faster than it can serve them, so that
// thousands of them do not delay the calls that are under other limits.
func (t *throttle) retryDelay(r *limitRefusal, urgent bool) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	if now.Sub(t.sweptAt) > time.Minute {
		maps.DeleteFunc(t.lastRetry, func(_ waitKey, last time.Time) bool { return last.Before(now) })
		t.sweptAt = now
	}
	key, wait := waitKey{r.limit.Key, urgent}, r.wait
	if last := t.lastRetry[key]; last.After(now) {
		wait = max(wait, last.Sub(now)+r.limit.Every*3/4)
	}
	t.lastRetry[key] = now.Add(wait)
	return wait
}
