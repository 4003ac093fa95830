package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	healthPath  = "/healthz"
	readyPath   = "/readyz"
	metricsPath = "/metrics"
)

const (
	// probeTimeout is how long the store has to answer a probe or a scrape.
	probeTimeout = 2 * time.Second
	// maxOverdue is how long a step may go unplayed before the process counts as stuck.
	maxOverdue = 5 * time.Minute
	// requestGrace is how long requests under way have to finish at shutdown.
	requestGrace = 5 * time.Second
)

func (s *server) serveHTTP(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler:           s.routes(),
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       15 * time.Second,
		WriteTimeout:      2 * time.Minute, // a webhook is answered only once its upload is fetched and stored
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestGrace)
	defer cancel()
	if web.Shutdown(grace) != nil {
		return web.Close()
	}
	return nil
}

// routes matches whole paths, since a webhook's path is text from a setting and must not be read as a pattern.
func (s *server) routes() http.HandlerFunc {
	routes := map[string]http.Handler{
		healthPath:  probe(func(context.Context) error { return nil }),
		readyPath:   probe(s.ready),
		metricsPath: promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}),
	}
	for _, b := range s.bots {
		if b.platform.path != "" {
			routes[b.platform.path] = b
		}
	}
	return func(w http.ResponseWriter, r *http.Request) {
		if route := routes[r.URL.Path]; route != nil {
			route.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	}
}

func probe(check func(context.Context) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := check(r.Context()); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	}
}

// ready returns an error if the process should be sent no requests. One platform's outage is no reason while another
// works. Nor is a late step while a bot is catching up, since a load balancer would then keep its input away.
func (s *server) ready(ctx context.Context) error {
	if !slices.ContainsFunc(s.bots, (*bot).up) {
		return errors.New("no platform is connected")
	}
	for _, b := range s.bots {
		overdue, err := b.overdue(ctx)
		if err != nil {
			return errors.New("the store does not answer")
		}
		if b.probeStore(ctx) != nil {
			return errors.New("the store takes no writes: run daymarch doctor")
		}
		if overdue > maxOverdue && b.stage() == playing {
			return fmt.Errorf("a step on %s is %s overdue", b.platform.Name, overdue.Round(time.Second))
		}
	}
	return nil
}

// overdue is how long the bot's oldest unplayed step has been due.
func (b *bot) overdue(ctx context.Context) (time.Duration, error) {
	if b.stage() == connecting {
		return 0, nil
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return b.clock.Overdue(ctx)
}

// probeStore tries a write where the bot's campaigns are kept.
func (b *bot) probeStore(ctx context.Context) error {
	if b.stage() == connecting {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	return b.db.Probe(ctx, b.conn.Namespace())
}
