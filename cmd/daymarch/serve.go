package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

type serveCommand struct {
	Settings botSettings `embed:""`
}

// softMemoryLimit has the collector work harder well before a 256 MB cap is reached.
const softMemoryLimit = 160 << 20

func (c *serveCommand) Run(ctx context.Context, sys *system) (err error) {
	platforms, err := c.Settings.platforms()
	if err != nil {
		return err
	}
	if sys.getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	db, err := c.Settings.Store.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	listener, err := net.Listen("tcp", c.Settings.Listen)
	if err != nil {
		return fmt.Errorf("%w. Set DAYMARCH_LISTEN to a free address, such as 127.0.0.1:8081", err)
	}

	s := &server{sys: sys, db: db, metrics: newMetrics(), log: slog.New(slog.NewTextHandler(sys.stderr, nil))}
	s.log.Info("starting", "version", versionOfBuild(), "store", c.Settings.Store.place(), "listen", listener.Addr().String())
	s.warnOf(db.Check(ctx))
	for _, p := range platforms {
		s.bots = append(s.bots, s.newBot(p))
	}
	return s.run(ctx, listener)
}

// server is one process of serve: a bot for each platform, and their HTTP port.
type server struct {
	sys     *system
	db      store.Database
	log     *slog.Logger
	metrics *metrics
	bots    []*bot
	uploads *semaphore.Weighted
}

func (s *server) warnOf(findings []chat.Finding) {
	for _, f := range findings {
		details := []any{"subject", f.Subject, "problem", f.Problem, "remedy", f.Remedy}
		switch {
		case f.Problem == "":
		case f.Advice:
			s.log.Warn("the store could be safer", details...)
		default:
			s.log.Error("THE STORE CAN LOSE CAMPAIGNS", details...)
		}
	}
}

// run serves until ctx ends, a bot cannot start, or no bot is left.
func (s *server) run(ctx context.Context, listener net.Listener) error {
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return s.serveHTTP(ctx, listener) })
	var lost atomic.Int32
	for _, b := range s.bots {
		parts.Go(func() error {
			if err := b.start(ctx); err != nil || ctx.Err() != nil {
				return err
			}
			err := b.run(ctx)
			if wrongToken(err) && int(lost.Add(1)) < len(s.bots) {
				b.log.Error("this platform is stopped until its token is mended and serve is restarted", "error", err)
				return nil
			}
			return err
		})
	}
	err := parts.Wait()
	for _, b := range s.bots {
		b.finish()
	}
	s.log.Info("stopped")
	return err
}
