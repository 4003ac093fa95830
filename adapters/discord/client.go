package discord

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

const (
	userAgent = "DiscordBot (https://github.com/daymarch/daymarch, 1)"
	// callTimeout bounds every call but an upload.
	callTimeout = 30 * time.Second
)

// client makes calls to Discord's API. It neither waits nor retries, and its errors hold no token.
type client struct {
	rest    rest.Client
	secrets chatkit.Secrets
	pauses  *pauses
	// access ends, with its cause, when Discord refuses the token.
	access context.Context
	revoke context.CancelCauseFunc
}

func newClient(cfg Config) *client {
	c := &client{
		secrets: chatkit.Secrets{cfg.Token},
		pauses:  &pauses{RateLimiter: rest.NewNoopRateLimiter(), until: chatkit.NewCache[string, time.Time](maxPause)},
	}
	c.access, c.revoke = context.WithCancelCause(context.Background())
	c.rest = rest.NewClient(cfg.Token, rest.WithURL(cfg.APIURL), rest.WithUserAgent(userAgent),
		rest.WithHTTPClient(chatkit.NewHTTPClient()), rest.WithRateLimiter(c.pauses),
		rest.WithLogger(slog.New(slog.DiscardHandler))) // The library logs paths, which hold interactions' tokens.
	return c
}

func (c *client) get(ctx context.Context, endpoint *rest.CompiledEndpoint, result any) error {
	return c.call(ctx, endpoint, nil, result)
}

// call makes one call, unless Discord is known to refuse it. Too many refusals get the host's address banned.
func (c *client) call(ctx context.Context, endpoint *rest.CompiledEndpoint, body, result any) error {
	usesToken := endpoint.Endpoint.BotAuth
	if usesToken && c.access.Err() != nil {
		return context.Cause(c.access)
	}
	if err := c.pauses.check(endpoint); err != nil {
		return err
	}
	if _, upload := body.(*discord.MultipartBuffer); !upload {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
	}
	// rest.WithCtx does not reach the request.
	err := c.rest.Do(endpoint, body, result, func(r *rest.RequestConfig) { r.Request = r.Request.WithContext(ctx) })
	refusal, refused := errors.AsType[rest.Error](err)
	switch {
	case err == nil:
		return nil
	case !refused:
		return c.secrets.RedactError(err)
	case refusal.Response.StatusCode == http.StatusUnauthorized && usesToken:
		c.revoke(errTokenRefused)
		return errTokenRefused
	case refusal.Response.StatusCode == http.StatusTooManyRequests:
		limited := readRateLimit(refusal)
		c.pauses.start(endpoint, limited)
		return limited
	}
	return apiError{refusal.Response.StatusCode, refusal.Code, c.secrets.Redact(refusal.Message)}
}

const (
	maxPause = 24 * time.Hour
	// everyRoute is the key of a pause of the whole bot. It does not bind the answers to interactions.
	everyRoute = "*"
)

// pauses keeps the time until which each route must not be called.
// It stands in for the library's rate limiter in order to see the headers of every response.
type pauses struct {
	rest.RateLimiter
	mu    sync.Mutex
	until chatkit.Cache[string, time.Time]
}

func routeOf(e *rest.CompiledEndpoint) string {
	return e.Endpoint.Method + " " + e.Endpoint.Route + " " + e.MajorParams
}

// UnlockBucket pauses a route whose allowance is used up.
func (p *pauses) UnlockBucket(endpoint *rest.CompiledEndpoint, response *http.Response) error {
	if response != nil && response.Header.Get("X-RateLimit-Remaining") == "0" {
		p.start(endpoint, rateLimited{wait: seconds(response.Header.Get("X-RateLimit-Reset-After"))})
	}
	return nil
}

func (p *pauses) start(endpoint *rest.CompiledEndpoint, limit rateLimited) {
	p.extend(routeOf(endpoint), limit.wait)
	if limit.global {
		p.extend(everyRoute, limit.wait)
	}
}

func (p *pauses) extend(key string, wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if wait > p.left(key) {
		p.until.Set(key, time.Now().Add(wait))
	}
}

func (p *pauses) left(key string) time.Duration {
	until, _ := p.until.Get(key)
	return time.Until(until)
}

func (p *pauses) check(endpoint *rest.CompiledEndpoint) error {
	if wait := p.left(everyRoute); wait > 0 && endpoint.Endpoint.BotAuth {
		return rateLimited{wait: wait, global: true}
	}
	if wait := p.left(routeOf(endpoint)); wait > 0 {
		return rateLimited{wait: wait}
	}
	return nil
}
