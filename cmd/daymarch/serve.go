package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

type serveCommand struct {
	Settings botSettings  `embed:""`
	Trust    trustSetting `embed:"" group:"Store"`
}

const (
	// softMemoryLimit has the collector work harder well before a 256 MB cap is reached.
	softMemoryLimit = 160 << 20
	// gcPercent spares a burst of steps most of its collections, since little of the heap is ever live.
	gcPercent = 300
)

func (c *serveCommand) Run(ctx context.Context, sys *system) (err error) {
	enabled, err := c.Settings.enabledPlatforms()
	if err != nil {
		return err
	}
	if sys.getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if sys.getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	db, err := c.Settings.Store.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	findings := c.Trust.checkDurability(ctx, db)
	if err := cmp.Or(ctx.Err(), refuseUnsafeRedis(db, findings)); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Settings.Listen)
	if err != nil {
		return fmt.Errorf("%w. Set DAYMARCH_LISTEN to a free address, such as 127.0.0.1:8081", err)
	}

	s := newServer(sys, db, slog.New(slog.NewTextHandler(sys.stderr, nil)))
	s.log.Info("starting", "version", versionOfBuild(), "store", c.Settings.Store.describe(), "listen",
		listener.Addr().String())
	s.logFindings(findings...)
	for _, p := range enabled {
		s.bots = append(s.bots, s.newBot(p))
	}
	return s.run(ctx, listener)
}

// server is one process of serve: a bot for each platform, and their HTTP port.
type server struct {
	sys      *system
	db       store.Database
	log      *slog.Logger
	registry *prometheus.Registry
	bots     []*bot
	uploads  *semaphore.Weighted
}

func newServer(sys *system, db store.Database, log *slog.Logger) *server {
	return &server{sys: sys, db: db, log: log, registry: newRegistry(), uploads: semaphore.NewWeighted(uploadBudget)}
}

func (s *server) logFindings(findings ...chat.Finding) {
	for _, f := range findings {
		details := []any{"subject", f.Subject, "problem", f.Problem, "remedy", f.Remedy}
		switch {
		case f.Problem == "":
		case f.Advice:
			s.log.Warn("the store may need attention", details...)
		default:
			s.log.Error("THE STORE NEEDS MENDING", details...)
		}
	}
}

// logOtherBots logs the campaigns in the namespaces that this process leaves unplayed.
func (s *server) logOtherBots(ctx context.Context, unplayed func(namespace string) bool) {
	found, err := takeInventories(ctx, s.db, unplayed)
	for _, v := range found {
		s.logFindings(v.otherBotFindings()...)
	}
	if err != nil && ctx.Err() == nil {
		s.log.Warn("the store could not be searched for other bots' campaigns", "error", err)
	}
}

// lacksPlatform reports whether a namespace is on a platform for which no token was given.
func (s *server) lacksPlatform(namespace string) bool {
	return !slices.ContainsFunc(s.bots, func(b *bot) bool { return b.platform.Name == platformOf(namespace) })
}

// inspectStore logs whether a connected bot cannot write, and the campaigns of its platform's other bots.
func (s *server) inspectStore(ctx context.Context, b *bot) {
	own := b.conn.Namespace()
	if err := s.db.Probe(ctx, own); ctx.Err() == nil {
		s.logFindings(trialFinding(s.db, "Writing for "+own, err))
	}
	s.logOtherBots(ctx, func(namespace string) bool {
		return platformOf(namespace) == b.platform.Name &&
			namespace != own
	})
}

// run serves until ctx ends, a bot cannot start, or no bot is left.
func (s *server) run(ctx context.Context, listener net.Listener) error {
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return s.serveHTTP(ctx, listener) })
	var inspections sync.WaitGroup
	inspections.Go(func() { s.logOtherBots(ctx, s.lacksPlatform) })
	var refusedBots atomic.Int32
	for _, b := range s.bots {
		parts.Go(func() error {
			if err := b.start(ctx); err != nil || ctx.Err() != nil {
				return err
			}
			inspections.Go(func() { s.inspectStore(ctx, b) })
			err := b.run(ctx)
			if !chatkit.IsTokenError(err) {
				return err
			}
			stillRunning := len(s.bots) - int(refusedBots.Add(1))
			if stillRunning == 0 {
				return err
			}
			b.log.Error("this platform is stopped until its token is mended and serve is restarted", "error", err)
			return nil
		})
	}
	err := parts.Wait()
	inspections.Wait()
	for _, b := range s.bots {
		b.drain()
	}
	s.log.Info("stopped")
	return err
}
