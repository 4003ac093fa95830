package slack

import (
	"errors"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	slackapi "github.com/slack-go/slack"
	"golang.org/x/time/rate"
)

const (
	callTimeout    = 30 * time.Second
	connectTimeout = 10 * time.Second
)

// wire is the HTTP client under the library.
type wire struct {
	cfg    Config
	client *http.Client
	// rations pace the methods that no outbox paces.
	rations map[string]*ration
	// redials slows the library, which redials at once however often Slack hangs up.
	redials *rate.Limiter
}

func newWire(cfg Config) *wire {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: handledAtOnce,
		IdleConnTimeout:     90 * time.Second,
		DialContext:         (&net.Dialer{Timeout: connectTimeout}).DialContext,
		TLSHandshakeTimeout: connectTimeout,
		// Without pings, a connection that has died silently is used until the kernel gives up, many minutes later.
		HTTP2: &http.HTTP2Config{SendPingTimeout: cfg.timing.callSilence, PingTimeout: cfg.timing.callSilence},
	}
	return &wire{
		cfg:     cfg,
		client:  &http.Client{Transport: transport, Timeout: callTimeout},
		rations: map[string]*ration{"users.info": newRation(), "files.info": newRation(), "chat.postEphemeral": newRation()},
		redials: rate.NewLimiter(rate.Every(2*time.Second), 20),
	}
}

// Do makes one call for the library.
func (w *wire) Do(req *http.Request) (*http.Response, error) {
	method, isAPI := strings.CutPrefix(req.URL.String(), w.cfg.APIURL)
	method, _, _ = strings.Cut(method, "?")
	// The library puts the token in the form, but emulators look only in the header.
	if isAPI && req.Header.Get("Authorization") == "" {
		req.Header.Set("Authorization", "Bearer "+w.cfg.BotToken)
	}
	if method == "apps.connections.open" {
		if err := w.redials.Wait(req.Context()); err != nil {
			return nil, err
		}
	}
	if r := w.rations[method]; r != nil {
		return r.spend(w.client, req)
	}
	return w.client.Do(req)
}

// urlPath finds all of a URL after its host: for a response_url or a socket, that is the secret.
var urlPath = regexp.MustCompile(`(://[^/\s"]*)/[^\s"]*`)

// redact returns an error that is safe to show. It wraps nothing, as the cause is not safe.
func (w *wire) redact(err error) error {
	text := urlPath.ReplaceAllString(err.Error(), "$1")
	for _, secret := range []string{w.cfg.BotToken, w.cfg.AppToken, w.cfg.SigningSecret} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[secret]")
		}
	}
	return errors.New(text)
}

// ration keeps this process within a method's hundred calls a minute, by
// refusing a call rather than delaying it.
type ration struct {
	calls     *rate.Limiter
	restUntil atomic.Int64 // Unix nanoseconds
}

// newRation saves up enough for a full table to tap at once.
func newRation() *ration {
	return &ration{calls: rate.NewLimiter(rate.Every(time.Minute/39), 60)}
}

func (r *ration) spend(client *http.Client, req *http.Request) (*http.Response, error) {
	if rest := time.Until(time.Unix(0, r.restUntil.Load())); rest > 0 || !r.calls.Allow() {
		return nil, &slackapi.RateLimitedError{RetryAfter: max(rest, time.Second)}
	}
	resp, err := client.Do(req)
	if err == nil && resp.StatusCode == http.StatusTooManyRequests {
		seconds, _ := strconv.Atoi(resp.Header.Get("Retry-After"))
		r.restUntil.Store(time.Now().Add(time.Duration(max(seconds, 1)) * time.Second).UnixNano())
	}
	return resp, err
}
