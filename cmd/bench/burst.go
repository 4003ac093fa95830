package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/pprof"
	"sync/atomic"
	"time"

	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// stepFunc decides what is due in a record.
type stepFunc func(context.Context, store.Record, time.Time) (store.Commit, error)

// A runner is one way to play a workload's camps.
type runner interface {
	// prepare stores the workload, and does whatever else can be done before the timing starts.
	prepare(context.Context, *burst) error
	// run plays, counting each commit that succeeds, until it has nothing left to do or ctx ends.
	run(context.Context, *burst) error
	// results reads back what is stored.
	results(context.Context, *burst) ([]result, error)
}

// burst is a workload that falls due on one Redis.
type burst struct {
	*workload
	*redisServer
	// live has each camp worked out by the engine, and not looked up.
	live bool

	committed atomic.Int64
	finished  chan struct{}
}

func newBurst(c *workload, s *redisServer, live bool) *burst {
	return &burst{workload: c, redisServer: s, live: live, finished: make(chan struct{})}
}

func (b *burst) countCommits(commits int) {
	if commits == 0 {
		return
	}
	total := b.committed.Add(int64(commits))
	if total == int64(len(b.records)) {
		close(b.finished)
	}
}

func (b *burst) store() store.Store { return countingStore{b.db.Namespace("bench"), b} }

// stepFunc is how an alternative decides a camp.
func (b *burst) stepFunc() stepFunc {
	if b.live {
		return newBot(peerParts{client: b.client}, b.due).Step
	}
	return b.precomputed
}

// countingStore is a store that counts the workload's camps as they are committed.
type countingStore struct {
	store.Store
	burst *burst
}

func (c countingStore) Commit(ctx context.Context, commits ...store.Commit) []error {
	errs, camps := c.Store.Commit(ctx, commits...), 0
	for i, err := range errs {
		if err == nil && inWorkload(commits[i].ID) && commits[i].Version > 0 {
			camps++
		}
	}
	c.burst.countCommits(camps)
	return errs
}

// throughput is a burst's speed: steps a second, and microseconds of processor time for each.
type throughput struct{ rate, goCPU, redisCPU float64 }

// variant is one of the ways of playing a burst that are compared.
type variant struct {
	name   string
	runner runner
	live   bool
}

// measure times a burst from its start to its last commit, and then checks what it stored.
func (h variant) measure(ctx context.Context, c *workload) (p throughput, err error) {
	err = withRedis(ctx, func(s *redisServer) error {
		b := newBurst(c, s, h.live)
		if err := h.runner.prepare(ctx, b); err != nil {
			return err
		}
		runtime.GC()
		p, err = h.timeBurst(ctx, b)
		if err != nil {
			return err
		}
		results, err := h.runner.results(ctx, b)
		if err != nil {
			return err
		}
		return c.check(results)
	})
	if err != nil {
		return p, fmt.Errorf("%s: %w", h.name, err)
	}
	return p, nil
}

func (h variant) timeBurst(ctx context.Context, b *burst) (p throughput, err error) {
	limited, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	redisCPU, goCPU, began := b.cpu(ctx), ownCPU(), time.Now()
	stop := background(limited, func(ctx context.Context) {
		defer cancel()
		pprof.Do(ctx, pprof.Labels("heat", h.name), func(ctx context.Context) { err = h.runner.run(ctx, b) })
	})
	select {
	case <-b.finished:
	case <-limited.Done():
	}
	steps := float64(len(b.records))
	p.rate = steps / time.Since(began).Seconds()
	p.goCPU, p.redisCPU = 1e3*millis(ownCPU()-goCPU)/steps, 1e3*millis(b.cpu(ctx)-redisCPU)/steps
	stop()
	return p, err
}

// productRunner is Daymarch's own scheduler and store.
type productRunner struct{}

func (productRunner) prepare(ctx context.Context, b *burst) error {
	return b.insertInto(ctx, b.store())
}

func (productRunner) run(ctx context.Context, b *burst) error {
	bot := newBot(b.store(), b.due)
	var player scheduler.Player = bot
	if !b.live {
		player = precomputedPlayer{b}
	}
	scheduler.NewClock(bot.store, player, bot.options()).Run(ctx)
	return nil
}

// precomputedPlayer is a player that commits precomputed camps.
type precomputedPlayer struct{ *burst }

func (l precomputedPlayer) Play(ctx context.Context, due []store.Record, now time.Time) {
	commits := make([]store.Commit, len(due))
	for i, record := range due {
		commits[i], _ = l.precomputed(ctx, record, now)
	}
	l.store().Commit(ctx, commits...)
}
