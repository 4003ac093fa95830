// Package telegramtest is a strict fake of Telegram's Bot API on loopback. A
// test plays the people, and the bot under test connects to [Server.URL].
//
//	tg := telegramtest.New(t, telegramtest.Options{})
//	ann := tg.User("Ann", "ann")
//	table := tg.Group(ann)
//	ann.Say(table, "/new@"+telegramtest.BotName+" Highpass")
//	reply, err := table.Wait(ctx, "Highpass")
//
// It refuses what Telegram refuses. A refusal that a correct bot would never
// earn is also recorded as a violation. Everything is safe for concurrent use.
package telegramtest

import (
	"container/list"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"
)

// The bot that the server knows.
const (
	Token   = "7000000001:not-a-real-token_0123456789abcdefghi"
	BotID   = 7000000001
	BotName = "daymarch_test_bot"
)

// Options set up a [Server]. The zero value has privacy mode on, and neither rate limits nor latency.
type Options struct {
	Limits Limits
	// Latency is added to each call, half on the way in and half on the way out.
	Latency time.Duration
	// Now is the clock of rate limits and expiry. Latency and long polls take real time.
	Now func() time.Time
	// PrivacyOff lets the bot hear everything in a group.
	PrivacyOff bool
	// NoGroups has getMe say that the bot cannot join groups.
	NoGroups bool
	// HTTP2 serves HTTP/2 over TLS, as Telegram does. A client must use [Server.TLSConfig].
	HTTP2 bool
}

// Server is Telegram, as one bot sees it.
type Server struct {
	// URL is the base of the Bot API.
	URL string

	opts     Options
	http     *httptest.Server
	listener *listener
	closing  context.Context
	stop     context.CancelFunc

	mu         sync.Mutex
	serial     int64
	rooms      map[int64]*room
	files      map[string]*File
	taps       map[string]*Tap
	menus      map[string][]string
	calls      map[string]int
	violations []string
	revoked    bool
	overall    []time.Time
	faults     faults

	queue            list.List // of *update, unconfirmed
	nextUpdate       int64
	allowed          []string
	polls            int // counts them, so that a waiting poll can tell that it was replaced
	lastOffset       int64
	lastPoll         time.Time
	arrived, drained signal
	hook             *hook
	hookSet          time.Time
	posting          sync.WaitGroup
}

// Start runs a server until it is closed.
func Start(opts Options) *Server {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	s := &Server{
		opts: opts, nextUpdate: 800_000_001,
		rooms: map[int64]*room{}, files: map[string]*File{}, taps: map[string]*Tap{},
		menus: map[string][]string{}, calls: map[string]int{},
	}
	s.closing, s.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	mux.HandleFunc("/{bot}/{method}", s.serveCall)
	mux.HandleFunc("GET /file/{bot}/documents/{id}", s.serveFile)
	s.http = httptest.NewUnstartedServer(mux)
	s.listener = &listener{Listener: s.http.Listener}
	s.http.Listener, s.http.EnableHTTP2 = s.listener, opts.HTTP2
	if opts.HTTP2 {
		s.http.StartTLS()
	} else {
		s.http.Start()
	}
	s.URL = s.http.URL
	return s
}

// New starts a server that closes with the test, and fails it for each violation.
func New(tb testing.TB, opts Options) *Server {
	s := Start(opts)
	tb.Cleanup(func() {
		s.Close()
		for _, violation := range s.Violations() {
			tb.Error("telegram violation:", violation)
		}
	})
	return s
}

// Close ends waiting polls and webhook deliveries, and stops listening.
func (s *Server) Close() {
	s.stop()
	s.http.Close()
	s.posting.Wait()
}

// Violations lists what the bot did wrong. It includes the taps that were
// delivered and are not yet answered, so ask once the bot is at rest.
func (s *Server) Violations() []string {
	defer s.lock()()
	all := slices.Clone(s.violations)
	for _, tap := range s.taps {
		if tap.delivered && !tap.answered {
			all = append(all, fmt.Sprintf("the tap on %q was never answered", tap.data))
		}
	}
	return all
}

// Calls counts the requests for a method such as "sendMessage", whatever their outcome.
func (s *Server) Calls(method string) int {
	defer s.lock()()
	return s.calls[method]
}

// Menu lists the commands of a scope such as "all_group_chats".
func (s *Server) Menu(scope string) []string {
	defer s.lock()()
	return s.menus[scope]
}

// Revoke makes the token worthless.
func (s *Server) Revoke() {
	defer s.lock()()
	s.revoked = true
}

func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

func (s *Server) next() int64 {
	s.serial++
	return s.serial
}

// signal wakes those who wait for one thing to change, and nobody else.
type signal struct{ ch chan struct{} }

func (g *signal) ring() {
	if g.ch != nil {
		close(g.ch)
		g.ch = nil
	}
}

// await is called with the lock held, and lets go of it until ready or ctx ends.
func (s *Server) await(ctx context.Context, g *signal, ready func() bool) error {
	for !ready() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if g.ch == nil {
			g.ch = make(chan struct{})
		}
		rung := g.ch
		s.mu.Unlock()
		select {
		case <-rung:
		case <-ctx.Done():
		}
		s.mu.Lock()
	}
	return nil
}

// object is JSON on its way to the bot.
type object = map[string]any

var botUser = object{"id": BotID, "is_bot": true, "first_name": "Daymarch", "username": BotName}
