package main

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// stage is how far a bot has got.
type stage int32

const (
	connecting stage = iota
	// catchingUp takes input, but holds the clock.
	catchingUp
	playing
	stopped
)

// bot is one platform's share of a server. No two have anything in common but the database.
type bot struct {
	platform
	sys   *system
	db    store.Database
	log   *slog.Logger
	meter *meter
	// reached is a stage. What follows it is set before it leaves connecting.
	reached atomic.Int32

	line    *connection
	records store.Store
	engine  *engine.Engine
	clock   *scheduler.Clock
	courier *scheduler.Courier
	posts   http.Handler
	// uploads counts the bytes of the files in hand.
	uploads *semaphore.Weighted
}

func (s *server) newBot(p platform) *bot {
	b := &bot{platform: p, sys: s.sys, db: s.db, log: s.log.With("platform", p.name), uploads: s.sharedUploadRoom()}
	b.meter = s.metrics.meterFor(b)
	return b
}

func (b *bot) stage() stage { return stage(b.reached.Load()) }

func (b *bot) up() bool {
	now := b.stage()
	return now == catchingUp || now == playing
}

func engineConfig(records store.Records, sys *system, log *slog.Logger) engine.Config {
	return engine.Config{
		Store: records, Readers: readers, Painter: render.Painter{}, Now: sys.now, Entropy: rand.Reader, Log: log,
	}
}

func newEngine(records store.Records, sys *system, log *slog.Logger) *engine.Engine {
	return engine.New(engineConfig(records, sys, log))
}

// start connects, waiting out any outage, and puts the bot's parts together.
func (b *bot) start(ctx context.Context) error {
	err := b.persist(ctx, func() (err error) {
		b.line, err = b.connect(ctx, b.log)
		return err
	})
	if b.line == nil {
		return err
	}
	b.records = b.db.Namespace(b.line.Namespace())
	config := engineConfig(b.records, b.sys, b.log)
	config.Access, config.OnQuarantine, config.GreetingDelay = b.gate, b.meter.setAside, b.greetingDelay
	b.engine = engine.New(config)
	options := scheduler.Options{Now: b.sys.now, Log: b.log, Observer: b.meter}
	b.clock = scheduler.NewClock(b.records, b.engine, options)
	b.courier = scheduler.NewCourier(b.records, hastened{b.line, max(1, b.sys.speed)}, b.engine, options)
	b.posts = b.line.endpoint(b)
	b.reached.Store(int32(catchingUp))
	b.log.Info("connected", "namespace", b.line.Namespace())
	return nil
}

// run receives, plays and delivers, until ctx ends or the platform turns the bot away.
func (b *bot) run(ctx context.Context) error {
	defer b.reached.Store(int32(stopped))
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error {
		return b.persist(ctx, func() error { return b.line.receive(ctx, b.records, b) })
	})
	parts.Go(func() error {
		b.courier.Run(ctx)
		return nil
	})
	parts.Go(func() error {
		b.printOwnerLink(ctx)
		return nil
	})
	// Votes that were cast during an outage must be in before their march is played.
	if b.line.caughtUp != nil {
		select {
		case <-b.line.caughtUp:
		case <-time.After(b.sys.backlogWait):
		case <-ctx.Done():
		}
	}
	b.reached.Store(int32(playing))
	parts.Go(func() error {
		b.checkClocksHourly(ctx)
		return nil
	})
	b.clock.Run(ctx)
	return parts.Wait()
}

func (b *bot) checkClocksHourly(ctx context.Context) {
	for ctx.Err() == nil {
		if err := b.engine.CheckClocks(ctx, b.records); err != nil && ctx.Err() == nil {
			b.log.Error("the campaigns' clocks could not be checked", "error", err)
		}
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
		}
	}
}

// finish stores what is still in hand, once no more input can come.
func (b *bot) finish() {
	if posts, ok := b.posts.(interface{ Drain() }); ok {
		posts.Drain()
	}
}

// persist tries until it works, ctx ends, or a setting proves to be wrong.
func (b *bot) persist(ctx context.Context, try func() error) error {
	for wait := 500 * time.Millisecond; ctx.Err() == nil; wait = min(2*wait, 30*time.Second) {
		err := try()
		if err == nil || misconfigured(err) {
			return err
		}
		if ctx.Err() == nil {
			b.log.Warn("the platform cannot be reached, and will be tried again", "wait", wait, "error", err)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return nil
}

// ServeHTTP takes what the platform posts.
func (b *bot) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !b.up() {
		http.Error(w, "The bot is not connected.", http.StatusServiceUnavailable)
		return
	}
	b.posts.ServeHTTP(w, r)
}

// hastened is a sender whose limits allow speed times as many calls.
type hastened struct {
	chat.Sender
	speed int
}

func (h hastened) Limits(d chat.Delivery) (limits []chat.Limit) {
	for _, limit := range h.Sender.Limits(d) {
		limit.Every /= time.Duration(h.speed)
		limits = append(limits, limit)
	}
	return limits
}
