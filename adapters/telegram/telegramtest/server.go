// Package telegramtest is a strict fake of Telegram's Bot API on loopback. A
// test plays the people, and the bot under test connects to [Server.URL].
//
//	tg := telegramtest.Start(t, telegramtest.Options{})
//	ann := tg.User("Ann", "ann")
//	table := tg.Group(ann)
//	ann.Say(table, "/new@"+telegramtest.BotName+" Highpass")
//	reply, err := table.Wait(ctx, "Highpass")
//
// It refuses what Telegram refuses. A refusal that a correct bot would never
// get is also recorded as a violation. Everything is safe for concurrent use.
package telegramtest

import (
	"container/list"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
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
	// HTTP2 serves HTTP/2 over TLS, as Telegram does. A client needs [chattest.Server.Trust].
	HTTP2 bool
}

// Server is Telegram, as one bot sees it.
type Server struct {
	// Server's URL is the base of the Bot API.
	*chattest.Server

	opts Options

	closing context.Context
	stop    context.CancelFunc

	mu         sync.Mutex
	serial     int64
	rooms      map[int64]*room
	files      map[string]*File
	taps       map[string]*Tap
	menus      map[string][]string
	calls      map[string]int
	violations []string
	revoked    bool
	allSends   []time.Time
	faults     map[string][]Fault

	queue            list.List // of *update, unconfirmed
	nextUpdate       int64
	allowed          []string
	polls            int // counts them, so that a waiting poll can tell that it was replaced
	lastOffset       int64
	lastPoll         time.Time
	arrived, drained chattest.Signal
	webhook          *webhook
	webhookSetAt     time.Time
	posting          sync.WaitGroup
}

// New runs a server until it is closed.
func New(opts Options) *Server {
	if opts.Now == nil {
		opts.Now = time.Now
	}
	s := &Server{
		opts: opts, nextUpdate: 800_000_001,
		rooms: map[int64]*room{}, files: map[string]*File{}, taps: map[string]*Tap{},
		menus: map[string][]string{}, calls: map[string]int{}, faults: map[string][]Fault{},
	}
	s.closing, s.stop = context.WithCancel(context.Background())
	mux := http.NewServeMux()
	mux.HandleFunc("/{bot}/{method}", s.serveCall)
	mux.HandleFunc("GET /file/{bot}/documents/{id}", s.serveFile)
	s.Server = chattest.NewServer(mux, opts.HTTP2)
	return s
}

// Start starts a server that closes with the test, and fails it for each violation.
func Start(tb testing.TB, opts Options) *Server {
	s := New(opts)
	chattest.CloseWithTest(tb, "Telegram", s)
	return s
}

// Close ends waiting polls and webhook deliveries, and stops listening.
func (s *Server) Close() {
	s.stop()
	s.Server.Close()
	s.posting.Wait()
}

// Violations lists what the bot did wrong. It includes the taps that were
// delivered and are not yet answered, so ask only once the bot is idle.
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

// Revoke withdraws the token.
func (s *Server) Revoke() {
	defer s.lock()()
	s.revoked = true
}

func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

func (s *Server) nextID() int64 {
	s.serial++
	return s.serial
}

// object is JSON on its way to the bot.
type object = map[string]any

var botUser = object{"id": BotID, "is_bot": true, "first_name": "Daymarch", "username": BotName}
