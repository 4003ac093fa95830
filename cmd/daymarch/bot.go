package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// stage is how far a bot has got.
type stage int32

const (
	connecting stage = iota
	// catchingUp takes input, but plays no step yet.
	catchingUp
	playing
	stopped
)

// bot is one platform's share of a server. Bots share only the database and the memory for uploads.
type bot struct {
	platform enabledPlatform
	sys      *system
	db       store.Database
	log      *slog.Logger
	metrics  *botMetrics
	// uploads counts the bytes of the files that are being read.
	uploads *semaphore.Weighted
	// currentStage holds a stage. The fields below it are set before it changes from connecting.
	currentStage atomic.Int32

	conn     *chatkit.Connection
	records  store.Store
	engine   *engine.Engine
	clock    *scheduler.Clock
	courier  *scheduler.Courier
	endpoint http.Handler
}

func (s *server) newBot(p enabledPlatform) *bot {
	b := &bot{platform: p, sys: s.sys, db: s.db, log: s.log.With("platform", p.Name), uploads: s.uploads}
	b.metrics = newBotMetrics(s.registry, b)
	return b
}

func (b *bot) stage() stage { return stage(b.currentStage.Load()) }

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

func (p enabledPlatform) connect(ctx context.Context, log *slog.Logger) (*chatkit.Connection, error) {
	return p.settings.Connect(ctx, chatkit.Options{
		GroupMenu: command.GroupMenu(), PrivateMenu: command.PrivateMenu(), Commands: command.FullMenu(), Log: log,
	})
}

// start connects, waiting out any outage, and puts the bot's parts together.
func (b *bot) start(ctx context.Context) error {
	p := b.platform
	err := b.retryPlatform(ctx, func() (err error) {
		b.conn, err = p.connect(ctx, b.log)
		return err
	})
	if b.conn == nil {
		return err
	}
	b.records = b.db.Namespace(b.conn.Namespace())
	config := engineConfig(b.records, b.sys, b.log)
	config.Access = engine.AccessPolicy{Platform: p.Name, Allow: p.allow, OwnerOnly: p.OwnerOnly, Owners: b.conn.Owners}
	config.OnQuarantine, config.GreetingDelay = b.metrics.countQuarantine, p.GreetingDelay
	b.engine = engine.New(config)
	options := scheduler.Options{Now: b.sys.now, Log: b.log, Observer: b.metrics}
	b.clock = scheduler.NewClock(b.records, b.engine, options)
	b.courier = scheduler.NewCourier(b.records, scaledSender{b.conn, max(1, b.sys.speed)}, b.engine, options)
	if p.path != "" {
		b.endpoint = b.conn.Endpoint(b)
	}
	b.currentStage.Store(int32(catchingUp))
	b.log.Info("connected", "namespace", b.conn.Namespace())
	return nil
}

// run receives, plays and delivers, until ctx ends or the platform refuses the bot's settings.
func (b *bot) run(ctx context.Context) error {
	defer b.currentStage.Store(int32(stopped))
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error {
		return b.retryPlatform(ctx, func() error { return b.conn.Receive(ctx, b.records, b) })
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
	if b.conn.CaughtUp != nil {
		select {
		case <-b.conn.CaughtUp:
		case <-time.After(b.sys.backlogWait):
		case <-ctx.Done():
		}
	}
	b.currentStage.Store(int32(playing))
	parts.Go(func() error {
		b.watchDepartures(ctx)
		return nil
	})
	parts.Go(func() error {
		checkClocks := func(ctx context.Context) error { return b.engine.CheckClocks(ctx, b.records) }
		b.repeatCheck(ctx, "the campaigns' clocks could not be checked", checkClocks)
		return nil
	})
	b.clock.Run(ctx)
	return parts.Wait()
}

// repeatCheck runs check at once and then every hour, until ctx ends. It logs each error with the text failure.
func (b *bot) repeatCheck(ctx context.Context, failure string, check func(context.Context) error) {
	for ctx.Err() == nil {
		if err := check(ctx); err != nil && ctx.Err() == nil {
			b.log.Error(failure, "error", err)
		}
		chatkit.Sleep(ctx, cmp.Or(b.sys.checkEvery, time.Hour))
	}
}

// drain finishes the input that was posted to the bot, once no more can come.
func (b *bot) drain() {
	if endpoint, ok := b.endpoint.(interface{ Drain() }); ok {
		endpoint.Drain()
	}
}

// retryPlatform calls try until it works or ctx ends. It returns an error only if a setting proves to be wrong.
func (b *bot) retryPlatform(ctx context.Context, try func() error) error {
	retry := chatkit.Retry{
		FirstWait: 500 * time.Millisecond,
		MaxWait:   30 * time.Second,
		If:        func(err error) bool { return !chatkit.IsMisconfigured(err) },
		BeforeWait: func(err error, wait time.Duration) {
			b.log.Warn("the platform cannot be reached, and will be tried again", "wait", wait, "error", err)
		},
	}
	if err := retry.Do(ctx, try); chatkit.IsMisconfigured(err) {
		return err
	}
	return nil
}

// printOwnerLink shows how to become the owner of a bot that needs one. It waits out an outage of the store.
func (b *bot) printOwnerLink(ctx context.Context) {
	var code string
	retry := chatkit.Retry{MaxWait: time.Second, If: chatkit.IsOutage}
	err := retry.Do(ctx, func() (err error) {
		code, err = b.engine.OwnerCode(ctx)
		return err
	})
	if err != nil && ctx.Err() == nil {
		b.log.Error("the bot's owner cannot be read, so name who may start campaigns in DAYMARCH_ALLOW", "error", err)
	}
	if code != "" {
		fmt.Fprintf(b.sys.stdout, "This bot has no owner yet. Open this link and tap Start. It works once, "+
			"and only the person who opens it may start campaigns:\n%s%s\n", b.conn.StartLink, code)
	}
}

// ServeHTTP takes what the platform posts.
func (b *bot) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !b.up() {
		http.Error(w, "The bot is not connected.", http.StatusServiceUnavailable)
		return
	}
	b.endpoint.ServeHTTP(w, r)
}

// scaledSender is a sender whose limits allow speed times as many calls.
type scaledSender struct {
	chat.Sender
	speed int
}

func (s scaledSender) Limits(d chat.Delivery) (limits []chat.Limit) {
	for _, limit := range s.Sender.Limits(d) {
		limit.Every /= time.Duration(s.speed)
		limits = append(limits, limit)
	}
	return limits
}
