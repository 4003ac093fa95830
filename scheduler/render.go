package scheduler

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// jobsAtOnce bounds the jobs that are in memory, being rendered or waiting for a processor.
// It is well under sendsAtOnce, so that they never keep other chats' messages from being sent.
const jobsAtOnce = 16

// jobSpacing spreads out the return of the queues that found no room for their jobs.
var jobSpacing = refusal{limit: chat.Limit{Key: "render", Every: 50 * time.Millisecond}, wait: 200 * time.Millisecond}

// needsRendering leaves out the job of a newer format's letter, which must not be rewritten.
func (e *errand) needsRendering() bool {
	return len(e.letter.Job) > 0
}

// startJob renders a queue's first letter in the background or, if too many are in hand, has the queue wait.
func (c *Courier) startJob(ctx, lasting context.Context, e *errand, errands *errgroup.Group) {
	if !c.jobs.TryAcquire(1) {
		c.report(e.settle(lasting, store.Outcome{Wait: c.pacer.lineUp(&jobSpacing, true)}))
		return
	}
	errands.Go(func() error {
		c.report(e.render(ctx, lasting))
		c.jobs.Release(1)
		c.settled.Notify()
		return nil
	})
}

// render replaces a job in the outbox with its message, which is then sent like any other. So a send
// that must wait is not rendered again. If ctx ends before a processor is free, the job is left as it is.
func (e *errand) render(ctx, lasting context.Context) error {
	leased, stop := e.keepLease(ctx)
	if err := e.processors.Acquire(leased, 1); err != nil {
		stop()
		return e.settle(lasting, store.Outcome{})
	}
	message, err := e.engine.Render(e.letter.Job)
	e.processors.Release(1)
	stop()

	letter := e.letter
	letter.Job = nil
	if err != nil {
		e.opts.Log.Error("a picture or a page could not be made", "to", e.to, "error", err)
	} else {
		letter.Message = message
	}
	body, _ := letter.Encode() // strings, numbers and bytes always encode
	return e.settle(lasting, store.Outcome{Body: body})
}
