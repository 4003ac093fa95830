package scheduler

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// maxJobsAtOnce bounds the jobs that are in memory, being rendered or waiting for a processor.
// It is well under maxAttemptsAtOnce, so that they never keep other chats' messages from being sent.
const maxJobsAtOnce = 16

// tooManyJobs spaces out the retries of the queues that found no room for their jobs.
var tooManyJobs = limitRefusal{
	limit: chat.Limit{Key: "render", Every: 50 * time.Millisecond},
	wait:  200 * time.Millisecond,
}

func (a *sendAttempt) needsRendering() bool { return len(a.envelope.Job) > 0 }

// startRendering renders a queue's first message in the background or, if there are too many jobs, has the queue wait.
func (c *Courier) startRendering(ctx, graceCtx context.Context, a *sendAttempt, attempts *errgroup.Group) {
	if !c.jobs.TryAcquire(1) {
		c.logError(a.settle(graceCtx, store.Outcome{Wait: c.throttle.retryDelay(&tooManyJobs, true)}))
		return
	}
	attempts.Go(func() error {
		c.logError(a.render(ctx, graceCtx))
		c.jobs.Release(1)
		c.attemptEnded.Notify()
		return nil
	})
}

// render replaces a job in the outbox with its message, which is then sent like any other. So a send
// that must wait is not rendered again. If ctx ends before a processor is free, the job is left as it is.
func (a *sendAttempt) render(ctx, graceCtx context.Context) error {
	leased, stopRenewing := a.keepLease(ctx)
	if err := a.courier.processors.Acquire(leased, 1); err != nil {
		stopRenewing()
		return a.release(graceCtx)
	}
	message, err := a.courier.engine.Render(a.envelope.Job)
	a.courier.processors.Release(1)
	stopRenewing()

	rendered := a.envelope
	rendered.Job = nil
	if err != nil {
		a.log().Error("a picture or a page could not be made", "error", err)
	} else {
		rendered.Message = message
	}
	body, _ := rendered.Encode() // strings, numbers and bytes always encode
	return a.settle(graceCtx, store.Outcome{Body: body})
}
