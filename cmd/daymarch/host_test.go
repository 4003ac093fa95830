package main

import (
	"cmp"
	"context"
	"flag"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

func TestMain(m *testing.M) {
	// These tests mostly wait, so more can run at once than there are processors.
	_ = flag.Set("test.parallel", "8")
	goleak.VerifyTestMain(m)
}

// startTime is when every test's game begins.
var startTime = time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)

// host is a computer on which the program runs, with its variables and its clock.
type host struct {
	*testing.T
	env         map[string]string
	backlogWait time.Duration
	checkEvery  time.Duration
	booted      time.Time
	skipped     atomic.Int64
	// secrets fail the test if any run prints one.
	secrets []string
	// web is where the latest serve listens.
	web atomic.Pointer[url.URL]
}

// newHost keeps its campaigns in a file.
func newHost(t *testing.T) *host {
	return &host{
		T: t, booted: time.Now(), backlogWait: 200 * time.Millisecond,
		env: map[string]string{
			"DAYMARCH_DATA": filepath.Join(t.TempDir(), "daymarch.db"), "DAYMARCH_LISTEN": "127.0.0.1:0",
			"GOMEMLIMIT": "off",
		},
		secrets: []string{
			telegramtest.Token[len("7000000001:"):], slacktest.BotToken, slacktest.AppToken, slacktest.SigningSecret,
			discordtest.Token[strings.LastIndex(discordtest.Token, "."):], discordtest.InteractionTokenPrefix,
		},
	}
}

func newRedisHost(t *testing.T) *host {
	h := newHost(t)
	h.env["REDIS_URL"] = redistest.URL(t)
	return h
}

func (h *host) now() time.Time {
	return startTime.Add(time.Since(h.booted) + time.Duration(h.skipped.Load()))
}

func (h *host) skip(d time.Duration) { h.skipped.Add(int64(d)) }

// execution is one run of the program.
type execution struct {
	// output is standard output and standard error together.
	output chattest.Buffer
	cancel func()
	ended  chan struct{}
	status int
}

// launch runs the program until it ends or the test does.
func (h *host) launch(args ...string) *execution {
	ctx, cancel := context.WithCancel(context.Background())
	e := &execution{cancel: cancel, ended: make(chan struct{})}
	env := maps.Clone(h.env)
	sys := &system{
		getenv: func(name string) string { return env[name] }, stdin: strings.NewReader(""), stdout: &e.output,
		stderr: &e.output,
		now:    h.now, speed: 100, backlogWait: h.backlogWait, checkEvery: h.checkEvery,
	}
	go func() {
		defer close(e.ended)
		e.status = run(ctx, args, sys)
	}()
	h.Cleanup(func() {
		e.stop()
		for _, secret := range h.secrets {
			if strings.Contains(e.output.String(), secret) {
				h.Errorf("the secret %q was printed", secret)
			}
		}
		if h.Failed() {
			h.Logf("daymarch %s printed:\n%s", args[0], &e.output)
		}
	})
	return e
}

func (e *execution) stop() {
	e.cancel()
	<-e.ended
}

func (e *execution) hasEnded() bool {
	select {
	case <-e.ended:
		return true
	default:
		return false
	}
}

// ends waits for a run to end by itself, with that status and having said those things.
func (h *host) ends(e *execution, status int, says ...string) string {
	h.Helper()
	h.until("the program to end", e.hasEnded)
	if e.status != status {
		h.Fatalf("the status is %d, want %d", e.status, status)
	}
	h.contains(e.output.String(), says...)
	return e.output.String()
}

func (h *host) contains(text string, parts ...string) {
	h.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			h.Fatalf("%q is not in:\n%s", part, text)
		}
	}
}

func (h *host) awaitLog(e *execution, words string) {
	h.Helper()
	h.until("the log to say "+words, func() bool { return strings.Contains(e.output.String(), words) })
}

var listening = regexp.MustCompile(`listen=(\S+)`)

// serve starts the bot, and returns once it is ready.
func (h *host) serve() *execution {
	h.Helper()
	e := h.listen()
	h.until("serve to be ready", func() bool { return h.answers(readyPath, http.StatusOK) })
	return e
}

// listen starts the bot, and returns once its port is open.
func (h *host) listen() *execution {
	h.Helper()
	e := h.launch("serve")
	h.until("serve to listen", func() bool { return listening.MatchString(e.output.String()) || e.hasEnded() })
	if e.hasEnded() {
		h.Fatal("serve has ended")
	}
	h.web.Store(&url.URL{Scheme: "http", Host: listening.FindStringSubmatch(e.output.String())[1]})
	return e
}

// publicURL leads to the latest serve, as a web server in front of it would.
func (h *host) publicURL() string {
	return h.proxy(func() *url.URL { return h.web.Load() })
}

// proxy passes requests on to wherever behind says, and answers 502 while that is nowhere.
func (h *host) proxy(behind func() *url.URL) string {
	front := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(cmp.Or(behind(), new(url.URL))) },
		Transport:    &http.Transport{DisableKeepAlives: true},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	h.Cleanup(front.Close)
	return front.URL
}

func (h *host) get(path string) (status int, body string) {
	h.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get(h.web.Load().JoinPath(path).String())
	h.ok(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	h.ok(err)
	return response.StatusCode, string(data)
}

func (h *host) answers(path string, want int) bool {
	h.Helper()
	status, _ := h.get(path)
	return status == want
}

// awaitMetric waits for /metrics to hold a line.
func (h *host) awaitMetric(line string) {
	h.Helper()
	h.until("the metric "+line, func() bool {
		_, page := h.get(metricsPath)
		return strings.Contains(page, "\n"+line+"\n")
	})
}

func (h *host) ok(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) until(what string, happened func() bool) {
	h.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.Fatal("gave up waiting for", what)
		}
	}
}
