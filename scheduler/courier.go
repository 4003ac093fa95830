package scheduler

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

const (
	// pollEvery is how soon another replica's letters are noticed, should it not deliver them itself.
	pollEvery = 500 * time.Millisecond
	// sendsAtOnce bounds the calls that are booked or under way.
	sendsAtOnce = 256
	sendTimeout = 2 * time.Minute
	// shutdownGrace is how long a call under way has to finish, and so not be repeated.
	shutdownGrace = 5 * time.Second
	// missedAfter is when a booked call is given up and booked again. Calls made
	// late would crowd those that follow, and a limit leaves little room for that.
	missedAfter = 20 * time.Millisecond
	// breather follows each queue that a limit turns away, so that sorting
	// through thousands of them leaves the store free for people's taps.
	breather = 5 * time.Millisecond
)

// CourierStore is what a courier needs of a store.
type CourierStore interface {
	store.Outbox
	store.RateLimiter
}

// Engine is what a courier needs of the game. It is safe for concurrent use.
type Engine interface {
	// Delivered is called with the receipt of a message that has been sent.
	Delivered(ctx context.Context, receipt string) error
	// ChatUnreachable is called before a queue is parked. A repeat after a crash has the same eventID.
	ChatUnreachable(ctx context.Context, eventID string, to chat.Address) error
	// ChatMoved is called when a chat proves to have a new ID.
	ChatMoved(ctx context.Context, from, to chat.ID) error
	// MayRead reports whether a person may now have a letter that was written for their private chat.
	MayRead(context.Context, chat.UserID, *chat.Envelope) (bool, error)
	// Render makes the message that a letter's job describes.
	Render(job []byte) (chat.Message, error)
}

// Courier delivers one namespace's outbox. A letter's To is a [chat.Address],
// and its body a [chat.Envelope] in JSON.
type Courier struct {
	store  CourierStore
	sender chat.Sender
	engine Engine
	opts   Options
	pacer  pacer
	// jobs counts the queues that are held for rendering, and processors those being rendered.
	jobs, processors *semaphore.Weighted
	// settled rings when an errand ends, since its queue may be ready again.
	settled store.Signal
}

// NewCourier returns a courier that does nothing until it is run or drained.
func NewCourier(mailroom CourierStore, sender chat.Sender, engine Engine, opts Options) *Courier {
	return &Courier{
		store:  mailroom,
		sender: sender,
		engine: engine,
		jobs:   semaphore.NewWeighted(jobsAtOnce),
		// One processor is left free for commands.
		processors: semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)-1))),
		opts:       opts.withDefaults(),
		pacer:      pacer{allowances: mailroom, lines: map[line]time.Time{}},
		settled:    store.NewSignal(),
	}
}

// Drain delivers every letter that is ready, unpaced and unjoined, in the order
// in which they were committed. A queue whose send must be retried is left to
// wait, and named in the error once the others are done.
func (c *Courier) Drain(ctx context.Context) error {
	var failures error
	for {
		q, _, err := c.store.Take(ctx, store.AsCommitted, lease)
		if q == nil {
			return errors.Join(failures, err)
		}
		e := c.newErrand(q)
		if err := e.runUnpaced(ctx); err != nil {
			return errors.Join(failures, err)
		}
		failures = errors.Join(failures, e.failure)
	}
}

// Run delivers letters as they come, within the sender's limits. It returns
// when ctx has ended and so have the calls under way.
func (c *Courier) Run(ctx context.Context) {
	// Errands outlive ctx a little, to finish their calls and hand their queues back.
	lasting, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	var errands errgroup.Group
	errands.SetLimit(sendsAtOnce)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			c.dispatch(ctx, lasting, &errands)
		}
		_ = errands.Wait() // they log their own errors
	}()
	<-ctx.Done()
	defer time.AfterFunc(shutdownGrace, stop).Stop()
	<-stopped
}

// dispatch sets off one errand, or waits until there may be one. Queues are
// taken and their calls booked one at a time, which keeps them in order of priority.
func (c *Courier) dispatch(ctx, lasting context.Context, errands *errgroup.Group) {
	taken := time.Now()
	q, wait, err := c.store.Take(lasting, store.UrgentFirst, lease)
	if err != nil {
		c.report(fmt.Errorf("taking a queue: %w", err))
		sleep(ctx, 2*pollEvery)
		return
	}
	if q == nil {
		c.idle(ctx, wait)
		return
	}
	e := c.newErrand(q)
	if e.needsRendering() {
		c.startJob(ctx, lasting, e, errands)
		return
	}
	limits := e.limits()
	delay, refused, err := c.pacer.book(lasting, limits, q.Urgent)
	if refused != nil || err != nil {
		c.report(e.standAside(lasting, refused, err))
		if refused != nil {
			sleep(ctx, min(breather, refused.limit.Every/8))
		}
		return
	}
	booked := time.Now().Add(delay)
	errands.Go(func() error {
		if sleep(ctx, time.Until(booked)) && time.Since(booked) < missedAfter {
			c.report(e.runPaced(lasting, limits, taken))
		} else {
			c.report(e.settle(lasting, store.Outcome{}))
		}
		c.settled.Notify()
		return nil
	})
}

func (c *Courier) idle(ctx context.Context, wait time.Duration) {
	if wait <= 0 || wait > pollEvery {
		wait = pollEvery
	}
	select {
	case <-ctx.Done():
	case <-c.store.Enqueued():
	case <-c.settled:
	case <-time.After(wait):
	}
}

func (c *Courier) report(err error) {
	if errors.Is(err, store.ErrLeaseLost) {
		c.opts.Log.Warn("a queue passed on while in hand, so a message may be repeated")
	} else if err != nil {
		c.opts.Log.Error("delivery is held up", "error", err)
	}
}

// limits lists the allowances that the errand's call draws on.
func (e *errand) limits() []chat.Limit {
	delivery, ok := e.delivery()
	if !ok {
		return nil
	}
	unlimited := func(l chat.Limit) bool { return l.Every <= 0 }
	return slices.DeleteFunc(slices.Clone(e.sender.Limits(delivery)), unlimited)
}

// runUnpaced takes the next step with a queue's first letter alone.
func (e *errand) runUnpaced(ctx context.Context) error {
	if e.needsRendering() {
		return e.render(ctx, ctx)
	}
	if may, err := e.maySend(ctx); !may {
		return e.withhold(ctx, err)
	}
	return e.run(ctx)
}

// runPaced runs an errand whose booked time has come.
func (e *errand) runPaced(ctx context.Context, limits []chat.Limit, taken time.Time) error {
	e.join(ctx)
	if may, err := e.maySend(ctx); !may {
		return e.withhold(ctx, err)
	}
	if refused, err := e.pacer.confirm(ctx, limits); refused != nil || err != nil {
		return e.standAside(ctx, refused, err)
	}
	// After a freeze the queue may be in other hands, and an old edit would undo a newer one.
	if time.Since(taken) > lease/2 {
		return e.settle(ctx, store.Outcome{})
	}
	return e.run(ctx)
}

// standAside hands back a queue whose call was refused, or could not be asked for.
func (e *errand) standAside(ctx context.Context, refused *refusal, err error) error {
	if err != nil {
		return errors.Join(fmt.Errorf("pacing a message: %w", err), e.settle(ctx, store.Outcome{Wait: 2 * pollEvery}))
	}
	urgent := e.queue.Urgent
	return e.settle(ctx, store.Outcome{Wait: e.pacer.lineUp(refused, urgent), UnlessUrgent: !urgent})
}
