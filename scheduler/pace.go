package scheduler

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// How far ahead a call may be booked. Booking ahead keeps a busy limit in full
// use, and booking further ahead puts answers before any number of reports.
const (
	routineHorizon = 250 * time.Millisecond
	urgentHorizon  = 2 * time.Second
)

// pacer fits calls into their limits. Only the widest limit is booked ahead.
// The others are drawn on at the moment of sending, as a call booked early and
// made late would come too close to the next.
type pacer struct {
	allowances store.RateLimiter

	mu sync.Mutex
	// lines holds when the last queue that a limit turned away will come back.
	lines map[line]time.Time
	swept time.Time
}

// line is the queues that wait for one limit.
type line struct {
	key    string
	urgent bool
}

// refusal says which limit has no call to spare, and for how long.
type refusal struct {
	limit chat.Limit
	wait  time.Duration
}

// book takes a call from the widest limit, if all the others have one to spare
// too, and says how long until it may be made.
func (p *pacer) book(ctx context.Context, limits []chat.Limit, urgent bool) (time.Duration, *refusal, error) {
	if len(limits) == 0 {
		return 0, nil, nil
	}
	if refused, err := p.resting(ctx, limits); refused != nil || err != nil {
		return 0, refused, err
	}
	narrow, widest := limits[:len(limits)-1], limits[len(limits)-1]
	for _, limit := range narrow {
		if wait, err := p.allowances.Peek(ctx, limit); wait > 0 || err != nil {
			return 0, &refusal{limit, wait}, err
		}
	}
	horizon := routineHorizon
	if urgent {
		horizon = urgentHorizon
	}
	wait, booked, err := p.allowances.Reserve(ctx, widest, horizon)
	if !booked {
		// Come back in time to book, but not at once.
		return 0, &refusal{widest, max(wait-horizon/2, wait/2)}, err
	}
	return wait, nil, err
}

// confirm draws on the narrower limits, when the time of a booked call has come.
func (p *pacer) confirm(ctx context.Context, limits []chat.Limit) (*refusal, error) {
	if refused, err := p.resting(ctx, limits); refused != nil || err != nil {
		return refused, err
	}
	for i := len(limits) - 2; i >= 0; i-- {
		if wait, booked, err := p.allowances.Reserve(ctx, limits[i], 0); !booked {
			return &refusal{limits[i], wait}, err
		}
	}
	return nil, nil
}

func (p *pacer) resting(ctx context.Context, limits []chat.Limit) (*refusal, error) {
	for _, limit := range limits {
		if wait, err := p.allowances.PausedFor(ctx, limit.Key); wait > 0 || err != nil {
			return &refusal{limit, wait}, err
		}
	}
	return nil, nil
}

// lineUp says how long a refused queue should stay away. Those refused by one
// limit come back in turn, a little faster than it can serve them, so that
// thousands neither crowd it nor stand in the way of calls that do not need it.
func (p *pacer) lineUp(r *refusal, urgent bool) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if now.Sub(p.swept) > time.Minute {
		maps.DeleteFunc(p.lines, func(_ line, last time.Time) bool { return last.Before(now) })
		p.swept = now
	}
	l, wait := line{r.limit.Key, urgent}, r.wait
	if last := p.lines[l]; last.After(now) {
		wait = max(wait, last.Sub(now)+r.limit.Every*3/4)
	}
	p.lines[l] = now.Add(wait)
	return wait
}
