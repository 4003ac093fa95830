// Package engine makes every change to a campaign in the same way: it loads the campaign, decides,
// and commits the result with its messages. If another commit came first, it starts again.
//
// Flood control, the allow list, greetings and the deletion of leaked secrets are separate parts around that.
package engine

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// Config is what an engine needs from outside.
type Config struct {
	Store   store.Records
	Readers command.Readers
	Painter view.Painter
	Now     func() time.Time
	// Entropy supplies campaigns' IDs and seeds. It must be safe for concurrent use.
	Entropy io.Reader
	Log     *slog.Logger
	// Access says who may start a campaign.
	Access AccessPolicy
	// GreetingDelay is how long the greeting of a new chat is held back, in case the chat proves to
	// be a known group with a new ID. It is 0 on a platform whose chats never move.
	GreetingDelay time.Duration
	// NoRateLimit lifts the limit on how fast one person may send commands.
	NoRateLimit bool
	// OnQuarantine, if set, is called for each campaign that is found to be unplayable.
	OnQuarantine func(store.ID)
}

// Engine plays one bot's campaigns. It is a [chat.Handler], and safe for concurrent use.
type Engine struct {
	// Store is the configured store, with its outages marked as [chat.ErrUnavailable].
	Store store.Records

	config  Config
	flood   floodControl
	access  accessControl
	greeter greeter
	// chatLocks runs one chat's commands one at a time, so that they do not conflict within this process.
	chatLocks keyedLock
}

// New returns an engine.
func New(config Config) *Engine {
	records := outageMarker{config.Store}
	if config.OnQuarantine == nil {
		config.OnQuarantine = func(store.ID) {}
	}
	return &Engine{
		Store:   records,
		config:  config,
		flood:   floodControl{disabled: config.NoRateLimit},
		access:  accessControl{policy: config.Access, store: records, now: config.Now, entropy: config.Entropy},
		greeter: greeter{store: records, now: config.Now, delay: config.GreetingDelay},
	}
}

// Handle acts on one input, and returns once its effects are stored. An outage of the store is
// reported as [chat.ErrUnavailable].
func (e *Engine) Handle(ctx context.Context, in chat.Input) (reply chat.Reply, err error) {
	defer recoverTo(&err)
	switch in.Kind {
	case chat.Typed, chat.Tapped:
		return e.handleCommand(ctx, in)
	case chat.Typing:
		return e.suggest(ctx, in)
	default:
		return chat.Reply{}, e.handleEvent(ctx, in)
	}
}

// recoverTo turns a panic into an error, so that one campaign cannot stop the rest.
func recoverTo(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}
