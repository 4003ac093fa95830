package scheduler

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

const (
	// storeErrorDelay is the wait after the store has failed.
	storeErrorDelay = time.Second
	// maxAttemptsAtOnce bounds the sends that are reserved or under way.
	maxAttemptsAtOnce = 256
	// shutdownGrace is how long a send that is under way has to finish, so that it is not repeated.
	shutdownGrace = 5 * time.Second
	// maxLateness is how late a reserved send may be made. A later one would come too close
	// to the next, so it is reserved again.
	maxLateness = 20 * time.Millisecond
	// refusalDelay is the pause after a rate limit refuses a queue. It leaves the store free
	// for people's commands while thousands of queues are being refused.
	refusalDelay = 5 * time.Millisecond
)

// CourierStore is what a courier needs of a store.
type CourierStore interface {
	store.Outbox
	store.RateLimiter
}

// Engine is what a courier needs of the game. It is safe for concurrent use.
type Engine interface {
	// MayRead reports whether a person may now have a message that was written for their private chat.
	MayRead(context.Context, chat.UserID, *chat.Envelope) (bool, error)
	// Render makes the message that an envelope's job describes.
	Render(job []byte) (chat.Message, error)
	// Delivered is called with the receipt of a message that has been sent.
	Delivered(ctx context.Context, receipt string) error
	// ChatUnreachable is called before a queue is parked. A repeat after a crash has the same eventID.
	ChatUnreachable(ctx context.Context, eventID string, to chat.Address, remedy string) error
	// ChatMoved is called when a chat proves to have a new ID.
	ChatMoved(ctx context.Context, from, to chat.ID) error
}

// Courier delivers one namespace's outbox. A message's To is a [chat.Address],
// and its body is an encoded [chat.Envelope].
type Courier struct {
	store    CourierStore
	sender   chat.Sender
	engine   Engine
	opts     Options
	throttle throttle
	// jobs counts the queues that are leased for rendering, and processors those being rendered.
	jobs, processors *semaphore.Weighted
	// attemptEnded wakes the courier when an attempt ends, since its queue may be ready again.
	attemptEnded store.Signal
}

// NewCourier returns a courier that does nothing until it is run or drained.
func NewCourier(s CourierStore, sender chat.Sender, engine Engine, opts Options) *Courier {
	return &Courier{
		store:    s,
		sender:   sender,
		engine:   engine,
		opts:     opts.withDefaults(),
		throttle: throttle{limiter: s, lastRetry: map[waitKey]time.Time{}},
		jobs:     semaphore.NewWeighted(maxJobsAtOnce),
		// One processor is left free for commands.
		processors:   semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)-1))),
		attemptEnded: store.NewSignal(),
	}
}

// Drain delivers every message that is ready, one by one in the order in which they were
// committed, and ignores the rate limits. A queue whose send must be retried is left to
// wait, and named in the error once the others are done.
func (c *Courier) Drain(ctx context.Context) error {
	var failures error
	for {
		q, _, err := c.store.Take(ctx, store.AsCommitted, lease)
		if q == nil {
			return errors.Join(failures, err)
		}
		a := c.newAttempt(q)
		if err := a.runNow(ctx); err != nil {
			return errors.Join(failures, err)
		}
		failures = errors.Join(failures, a.failure)
	}
}

// Run delivers messages as they come, within the sender's limits. It returns
// when ctx has ended and so have the sends under way.
func (c *Courier) Run(ctx context.Context) {
	// graceCtx outlives ctx a little, so that attempts can finish their sends and release their queues.
	graceCtx, endGrace := context.WithCancel(context.WithoutCancel(ctx))
	defer endGrace()
	var attempts errgroup.Group
	attempts.SetLimit(maxAttemptsAtOnce)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			c.dispatch(ctx, graceCtx, &attempts)
		}
		_ = attempts.Wait() // they log their own errors
	}()
	<-ctx.Done()
	defer time.AfterFunc(shutdownGrace, endGrace).Stop()
	<-stopped
}

// dispatch starts one attempt, or waits until there may be one. Queues are taken
// and their sends reserved one at a time, which keeps them in order of priority.
func (c *Courier) dispatch(ctx, graceCtx context.Context, attempts *errgroup.Group) {
	takenAt := time.Now()
	q, wait, err := c.store.Take(graceCtx, store.UrgentFirst, lease)
	if err != nil {
		c.logError(fmt.Errorf("taking a queue: %w", err))
		sleep(ctx, storeErrorDelay)
		return
	}
	if q == nil {
		c.idle(ctx, wait)
		return
	}
	a := c.newAttempt(q)
	if a.needsRendering() {
		c.startRendering(ctx, graceCtx, a, attempts)
		return
	}
	limits := a.limits()
	delay, refused, err := c.throttle.reserve(graceCtx, limits, q.Urgent)
	if refused != nil || err != nil {
		c.logError(a.requeue(graceCtx, refused, err))
		if refused != nil {
			sleep(ctx, min(refusalDelay, refused.limit.Every/8))
		}
		return
	}
	sendAt := time.Now().Add(delay)
	attempts.Go(func() error {
		if sleep(ctx, time.Until(sendAt)) && time.Since(sendAt) < maxLateness {
			c.logError(a.runReserved(graceCtx, limits, takenAt))
		} else {
			c.logError(a.release(graceCtx))
		}
		c.attemptEnded.Notify()
		return nil
	})
}

func (c *Courier) idle(ctx context.Context, wait time.Duration) {
	if wait <= 0 || wait > idlePoll {
		wait = idlePoll
	}
	select {
	case <-ctx.Done():
	case <-c.store.Enqueued():
	case <-c.attemptEnded:
	case <-time.After(wait):
	}
}

func (c *Courier) logError(err error) {
	if errors.Is(err, store.ErrLeaseLost) {
		c.opts.Log.Warn("a queue passed on while in hand, so a message may be repeated")
	} else if err != nil {
		c.opts.Log.Error("delivery is held up", "error", err)
	}
}
