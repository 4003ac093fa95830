package slack

import (
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	slackapi "github.com/slack-go/slack"
	"golang.org/x/time/rate"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

const callTimeout = 30 * time.Second

// httpClient makes the library's calls.
type httpClient struct {
	cfg    Config
	client *http.Client
	// limiters pace the methods that no outbox paces.
	limiters map[string]*methodLimiter
	// redials slows the library, which redials at once however often Slack hangs up.
	redials *rate.Limiter
}

func newHTTPClient(cfg Config) *httpClient {
	c := &httpClient{
		cfg:      cfg,
		client:   chatkit.NewHTTPClient(),
		limiters: map[string]*methodLimiter{},
		redials:  rate.NewLimiter(rate.Every(2*time.Second), 20),
	}
	c.client.Timeout = callTimeout
	for _, method := range []string{
		"users.info", "files.info", "chat.postEphemeral", "users.conversations", "conversations.members",
	} {
		c.limiters[method] = newMethodLimiter()
	}
	return c
}

// Do makes one call for the library.
func (c *httpClient) Do(req *http.Request) (*http.Response, error) {
	method, isAPI := strings.CutPrefix(req.URL.String(), c.cfg.APIURL)
	method, _, _ = strings.Cut(method, "?")
	// The library puts the token in the form, but emulators look only in the header.
	if isAPI && req.Header.Get("Authorization") == "" {
		req.Header.Set("Authorization", "Bearer "+c.cfg.BotToken)
	}
	if method == "apps.connections.open" {
		if err := c.redials.Wait(req.Context()); err != nil {
			return nil, err
		}
	}
	if l := c.limiters[method]; l != nil {
		return l.do(c.client, req)
	}
	resp, err := c.client.Do(req)
	if err == nil && !isAPI {
		resp.Body = chatkit.CapUpload(resp.Body)
	}
	return resp, err
}

// methodLimiter keeps this process within a method's hundred calls a minute, by
// refusing a call rather than delaying it.
type methodLimiter struct {
	calls       *rate.Limiter
	pausedUntil atomic.Int64 // Unix nanoseconds
}

// newMethodLimiter allows a burst that is enough for a whole party to tap at once.
func newMethodLimiter() *methodLimiter {
	return &methodLimiter{calls: rate.NewLimiter(rate.Every(time.Minute/39), 60)}
}

func (l *methodLimiter) do(client *http.Client, req *http.Request) (*http.Response, error) {
	pause := time.Until(time.Unix(0, l.pausedUntil.Load()))
	allowed := pause <= 0 && l.calls.Allow()
	if !allowed {
		return nil, &slackapi.RateLimitedError{RetryAfter: max(pause, time.Second)}
	}
	resp, err := client.Do(req)
	if err == nil && resp.StatusCode == http.StatusTooManyRequests {
		seconds, _ := strconv.Atoi(resp.Header.Get("Retry-After"))
		l.pausedUntil.Store(time.Now().Add(time.Duration(max(seconds, 1)) * time.Second).UnixNano())
	}
	return resp, err
}
