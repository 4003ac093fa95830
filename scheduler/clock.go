package scheduler

import (
	"context"
	"fmt"
	"time"

	"github.com/robfig/cron/v3"
	"golang.org/x/sync/errgroup"

	"github.com/daymarch/daymarch/core/store"
)

const (
	// batchSize is how many records share a claim and a commit.
	batchSize = 128
	// batchesAtOnce lets one batch be decided while others are with the store.
	// More would only make people's commands wait longer for the store.
	batchesAtOnce = 3
)

// Player plays what is due. It must be safe for concurrent use.
type Player interface {
	// Play decides and commits each record. One that it leaves uncommitted comes
	// due again when its lease ends. One may have changed since it fell due.
	Play(ctx context.Context, due []store.Record, now time.Time)
}

// Clock hands one namespace's due records to a [Player].
type Clock struct {
	queue  store.DueQueue
	player Player
	opts   Options
	// earliest is the earliest due time, or zero for none, as it was at the real time checkedAt.
	earliest, checkedAt time.Time
}

// NewClock returns a clock that does nothing until it is run or stepped.
func NewClock(queue store.DueQueue, player Player, opts Options) *Clock {
	return &Clock{queue: queue, player: player, opts: opts.withDefaults()}
}

// Run plays what is due, at once and then every second. It returns when ctx
// has ended and so have the batches under way.
func (c *Clock) Run(ctx context.Context) {
	var workers errgroup.Group
	workers.SetLimit(batchesAtOnce)
	tick := cron.NewChain(cron.SkipIfStillRunning(cron.DiscardLogger)).Then(cron.FuncJob(func() {
		if c.anythingDue(ctx) {
			c.addWorker(ctx, &workers)
		}
	}))
	ticker := cron.New(cron.WithLogger(cron.DiscardLogger))
	ticker.Schedule(cron.Every(time.Second), tick)
	tick.Run()
	ticker.Start()
	<-ctx.Done()
	<-ticker.Stop().Done()
	_ = workers.Wait() // they log their own errors
}

// anythingDue asks the store only if the answer may have changed, since a hosted store may charge for each call.
func (c *Clock) anythingDue(ctx context.Context) bool {
	select {
	case <-c.queue.Scheduled():
		c.checkedAt = time.Time{}
	default:
	}
	reached := func() bool { return !c.earliest.IsZero() && !c.earliest.After(c.opts.Now()) }
	if time.Since(c.checkedAt) < idlePoll && !reached() {
		return false
	}
	due, err := c.queue.NextDue(ctx)
	if err != nil {
		c.logOutage(ctx, err)
		return false
	}
	c.earliest, c.checkedAt = due.Oldest, time.Now()
	return reached()
}

func (c *Clock) logOutage(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		c.opts.Log.Error("the clock cannot reach the store", "error", err)
	}
}

// addWorker, if there is room, starts a worker that plays until nothing is due.
// A full batch is a sign of more, so it adds another worker.
func (c *Clock) addWorker(ctx context.Context, workers *errgroup.Group) {
	workers.TryGo(func() error {
		c.logOutage(ctx, c.playAll(ctx, c.opts.Now, func() { c.addWorker(ctx, workers) }))
		return nil
	})
}

// PlayDue plays everything that is due at now, one batch after another, until nothing is.
func (c *Clock) PlayDue(ctx context.Context, now time.Time) error {
	return c.playAll(ctx, func() time.Time { return now }, func() {})
}

func (c *Clock) playAll(ctx context.Context, clock func() time.Time, onFullBatch func()) error {
	for {
		now := clock()
		due, err := c.queue.Claim(ctx, now, batchSize, lease)
		if err != nil {
			return fmt.Errorf("claiming what is due: %w", err)
		}
		if len(due) == 0 {
			return nil
		}
		if len(due) == batchSize {
			onFullBatch()
		}
		records := make([]store.Record, len(due))
		for i, d := range due {
			records[i] = d.Record
			c.opts.Observer.Claimed(now.Sub(d.Since))
		}
		c.player.Play(ctx, records, now)
	}
}

// Next is when the next record falls due, or zero if none will. It leaves out
// those that are claimed, so after [Clock.PlayDue] it is later than that call's time.
func (c *Clock) Next(ctx context.Context) (time.Time, error) {
	due, err := c.queue.NextDue(ctx)
	return due.Next, err
}

// Overdue is how long the oldest unplayed record has been due, claimed or not, or 0 if none is.
func (c *Clock) Overdue(ctx context.Context) (time.Duration, error) {
	due, err := c.queue.NextDue(ctx)
	if err != nil || due.Oldest.IsZero() {
		return 0, err
	}
	return max(0, c.opts.Now().Sub(due.Oldest)), nil
}
