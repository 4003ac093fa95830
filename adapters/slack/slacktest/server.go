// Package slacktest is a strict fake of one Slack workspace, on loopback: the
// Web API, Socket Mode and signed HTTP delivery. It refuses what Slack refuses,
// and records as a violation whatever a well-made app would never have done.
//
//	workspace := slacktest.Start(t, slacktest.Options{})
//	// Point the bot at workspace.APIURL(), with BotToken and AppToken.
//	ann := workspace.User("Ann")
//	table := workspace.Channel(ann)
//	err := ann.Command(table, "new Highpass")
//	reply, err := ann.Wait(table, "Highpass")
//	err = ann.Tap(table, "Join")
//
// Everything is safe for concurrent use.
package slacktest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// The app as it is installed in the fake workspace.
const (
	BotToken      = "xoxb-fake-bot-token"
	AppToken      = "xapp-fake-app-token"
	SigningSecret = "fake-signing-secret"
	TeamID        = "T0FAKE"
	BotUserID     = "U0BOT"
	Command       = "/daymarch"
)

// waitLimit is how long the fake waits for a socket or a message before it gives up.
const waitLimit = 20 * time.Second

// Options adjusts the fake. The zero value is Slack with no latency.
type Options struct {
	// Latency delays every Web API call: half on the way in, and half on the way out.
	Latency time.Duration
	// NoLimits turns rate limits off. An injected 429 must still be obeyed.
	NoLimits bool
	// Now is the clock of rate limits, Retry-After, response URLs, timestamps and [Message.At].
	// Acknowledgements and signatures go by real time, as the client library does.
	Now func() time.Time
	// Scopes are the bot token's. Nil means those of the app's manifest.
	Scopes []string
	// HTTP2 serves the Web API by HTTP/2 over TLS, as Slack does. A client needs [chattest.Server.Trust].
	HTTP2 bool
	// PingEvery is the time between pings on a socket. 0 means Slack's ten seconds.
	PingEvery time.Duration
}

// BasicScopes are the manifest's scopes but for those that tell an app who is in a channel.
func BasicScopes() []string {
	return []string{"commands", "chat:write", "files:read", "files:write", "im:history", "im:write", "users:read"}
}

// Server is the workspace.
type Server struct {
	*chattest.Server
	opts    Options
	client  *http.Client
	closing context.Context
	stop    context.CancelFunc
	serving sync.WaitGroup // the sockets' goroutines

	mu           sync.Mutex
	serial       int
	lastTS       int64 // Unix microseconds
	users        map[string]*User
	channels     map[string]*Channel
	files        map[string]*storedFile
	responseURLs map[string]*responseURL
	calls        map[string]int
	violations   []string
	faults       map[string][]Fault
	usages       map[string]*usage
	repeats      int
	revoked      bool
	noUploads    string
	endpoint     string
	sockets      []*socket
	connected    chattest.Signal // a socket or an endpoint has come
	envelopes    map[string]*envelope
}

// New starts a workspace, which the caller must close.
func New(opts Options) *Server {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	if opts.Scopes == nil {
		opts.Scopes = append(BasicScopes(), "channels:read", "groups:read", "app_mentions:read")
	}
	opts.PingEvery = cmp.Or(opts.PingEvery, 10*time.Second)
	s := &Server{
		opts:         opts,
		client:       &http.Client{Timeout: ackWithin, Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
		users:        map[string]*User{},
		channels:     map[string]*Channel{},
		files:        map[string]*storedFile{},
		responseURLs: map[string]*responseURL{},
		calls:        map[string]int{},
		faults:       map[string][]Fault{},
		usages:       map[string]*usage{},
		envelopes:    map[string]*envelope{},
	}
	s.closing, s.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	mux.HandleFunc("/api/{method}", s.serveAPI)
	mux.HandleFunc("POST /hooks/{id}", s.serveResponseURL)
	mux.HandleFunc("POST /upload/{id}", s.serveUpload)
	mux.HandleFunc("GET /files-pri/{id}", s.serveDownload)
	mux.HandleFunc("GET /link/", s.serveSocket)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in</html>") })
	s.Server = chattest.NewServer(mux, opts.HTTP2)
	return s
}

// Start is [New] for a test. When the test ends, it closes the workspace and fails on any violation.
func Start(t testing.TB, opts Options) *Server {
	s := New(opts)
	chattest.CloseWithTest(t, "Slack", s)
	return s
}

// Close stops the workspace.
func (s *Server) Close() {
	s.stop()
	s.Server.Close()
	s.client.CloseIdleConnections()
	s.serving.Wait()
}

// APIURL is the base of the Web API.
func (s *Server) APIURL() string { return s.URL + "/api/" }

// Calls counts the calls of a method such as "chat.update" or [ResponseURL], refused ones too.
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

// Violations lists what the app has done wrong.
func (s *Server) Violations() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.violations)
}

// ForbidUploads refuses the app's uploads with a code such as "file_uploads_disabled". "" allows them again.
func (s *Server) ForbidUploads(code string) { s.locked(func() { s.noUploads = code }) }

// GrantScopes adds scopes to the bot token, as reinstalling the app does.
func (s *Server) GrantScopes(scopes ...string) {
	s.locked(func() { s.opts.Scopes = slices.Concat(s.opts.Scopes, scopes) })
}

// Revoke withdraws both tokens, and tells nobody.
func (s *Server) Revoke() { s.locked(func() { s.revoked = true }) }

func (s *Server) locked(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// addViolation and newID need the lock, as do all unexported methods that do not take it.
func (s *Server) addViolation(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

func (s *Server) newID(prefix string) string {
	s.serial++
	return fmt.Sprintf("%s%06d", prefix, s.serial)
}

// newTS gives the present as one of Slack's timestamps, each later than the one before.
func (s *Server) newTS() string {
	s.lastTS = max(s.lastTS+1, s.opts.Now().UnixMicro())
	return fmt.Sprintf("%d.%06d", s.lastTS/1e6, s.lastTS%1e6)
}

// await calls ready, under the lock, after each broadcast. It reports whether that became true within waitLimit.
func (s *Server) await(changed *chattest.Signal, ready func() bool) bool {
	ctx, cancel := context.WithTimeout(s.closing, waitLimit)
	defer cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	return changed.Await(ctx, &s.mu, ready) == nil
}
