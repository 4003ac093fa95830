// Package discordtest is a strict fake of Discord on loopback: the REST API, the gateway and the attachment CDN.
// It refuses what Discord refuses, and records as a violation whatever a well-made bot would never have done.
// It shares no code with the bot's client library.
//
//	fake := discordtest.Start(t, discordtest.Options{})
//	// Point the bot at fake.APIURL(), with Token.
//	ann, table := fake.User("Ann"), fake.Guild().Channel()
//	err := ann.Command(table, "new Highpass")
//	answers, err := ann.Answers()
//	post, err := ann.Wait(table, "Highpass")
//	err = ann.Tap(table, "Join")
//
// Everything is safe for concurrent use.
package discordtest

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// The application. As on Discord, its bot has the same ID, and the token begins with that ID in base 64.
const (
	AppID = "900000000000000001"
	Token = "OTAwMDAwMDAwMDAwMDAwMDAx.fake.discord-bot-token"
)

// waitLimit is how long the fake waits for a session or a message before it gives up.
const waitLimit = 20 * time.Second

// object is a piece of JSON.
type object = map[string]any

// Options adjusts the fake. The zero value is Discord with no latency, and a private application.
type Options struct {
	// Latency delays every REST call: half on the way in, and half on the way out.
	Latency time.Duration
	// NoLimits turns rate limits off, the gateway's too. An injected 429 must still be obeyed.
	NoLimits bool
	// Now is the clock of rate limits, nonces and the expiry of tokens and links.
	// IDs, heartbeats and the 3 seconds for a callback go by real time.
	Now func() time.Time
	// Heartbeat is the interval that the gateway asks for. 0 means Discord's 41.25 seconds.
	Heartbeat time.Duration
	// SessionsStarted is how many of the day's 1,000 identifies are already spent.
	SessionsStarted int
	// Public lets anyone add the bot to a server.
	Public bool
	// InteractionsEndpoint, if set, takes the place of the gateway for interactions, so that none arrives.
	InteractionsEndpoint string
}

// Server is Discord.
type Server struct {
	*chattest.Server
	// Owner is the person who owns the application, or its team.
	Owner *User

	opts    Options
	closing context.Context
	stop    context.CancelFunc
	serving sync.WaitGroup // the sockets' goroutines

	mu           sync.Mutex
	lastID       int64
	team         []*User
	users        map[string]*User
	guilds       []*Guild
	channels     map[string]*Channel
	files        map[string]storedFile
	nonces       map[string]*Message
	commands     []Command
	created      int                     // commands, of the day's 200
	interactions map[string]*interaction // by token
	calls        map[Route]int
	faults       map[Route][]Fault
	buckets      map[string]*bucket
	violations   []string
	revoked      bool
	gateway
}

// New starts a fake, which the caller must close.
func New(opts Options) *Server {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	opts.Heartbeat = cmp.Or(opts.Heartbeat, 41250*time.Millisecond)
	s := &Server{
		opts: opts, users: map[string]*User{}, channels: map[string]*Channel{}, files: map[string]storedFile{},
		nonces: map[string]*Message{}, interactions: map[string]*interaction{}, calls: map[Route]int{},
		faults: map[Route][]Fault{}, buckets: map[string]*bucket{},
	}
	s.closing, s.stop = context.WithCancel(context.Background())
	s.Owner = s.User("Owner")
	mux := http.NewServeMux()
	s.handleREST(mux)
	for _, path := range []string{gatewayPath, gatewayPath + "/{$}", resumePath, resumePath + "/{$}"} {
		mux.HandleFunc("GET "+path, s.serveSocket)
	}
	s.Server = chattest.NewServer(mux, false)
	return s
}

// Start is [New] for a test. When the test ends, it closes the fake and fails on any violation.
func Start(t testing.TB, opts Options) *Server {
	s := New(opts)
	chattest.CloseWithTest(t, "Discord", s)
	return s
}

// Close stops the fake. An interaction that still shows "thinking" is then a violation.
func (s *Server) Close() {
	s.stop()
	s.Server.Close()
	s.serving.Wait()
	s.locked(func() {
		for _, i := range s.interactions {
			if i.thinking() && !i.refused {
				s.addViolation("%s was left thinking", i.what)
			}
		}
		clear(s.interactions)
	})
}

// APIURL is the base of the REST API.
func (s *Server) APIURL() string { return s.URL + apiPath }

// Calls counts the calls of a route, refused ones too.
func (s *Server) Calls(route Route) (n int) {
	s.locked(func() { n = s.calls[route] })
	return n
}

// Violations lists what the bot has done wrong.
func (s *Server) Violations() (all []string) {
	s.locked(func() { all = slices.Clone(s.violations) })
	return all
}

// GiveToTeam hands the application to a team of [Server.Owner] and these people.
func (s *Server) GiveToTeam(members ...*User) {
	s.locked(func() { s.team = append([]*User{s.Owner}, members...) })
}

// Revoke resets the token, which closes the gateway with 4004.
func (s *Server) Revoke() {
	s.locked(func() { s.revoked = true })
	s.CloseSockets(closeBadToken)
}

func (s *Server) locked(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// addViolation needs the lock, as do all unexported methods that do not take it.
func (s *Server) addViolation(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

// newID makes a snowflake, which holds the time of its making.
func (s *Server) newID() string {
	const epoch = 1420070400000
	s.lastID = max(s.lastID+1, (time.Now().UnixMilli()-epoch)<<22)
	return strconv.FormatInt(s.lastID, 10)
}

// await calls ready, under the lock, after each broadcast. It reports whether that became true within the limit.
func (s *Server) await(changed *chattest.Signal, limit time.Duration, ready func() bool) bool {
	ctx, cancel := context.WithTimeout(s.closing, limit)
	defer cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	return changed.Await(ctx, &s.mu, ready) == nil
}
