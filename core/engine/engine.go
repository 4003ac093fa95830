// Package engine is the one road that every change takes: load a campaign,
// decide, and commit the result with its messages, or start again if somebody
// else got there first.
package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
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
	// Gate says who may start a campaign.
	Gate Gate
	// GreetingDelay is how long the greeting of a new chat waits for news that the chat is
	// only a group's new ID. It is 0 on a platform whose chats never move.
	GreetingDelay time.Duration
	// Unhurried lifts the limit on how fast one person may send commands.
	Unhurried bool
	// OnSetAside, if set, is told of each campaign that is found to be unplayable.
	OnSetAside func(store.ID)
}

// Engine plays one bot's campaigns. It is a [chat.Handler], and safe for concurrent use.
type Engine struct {
	Config
	flood flood
	// turns keeps this process from racing itself for a chat's campaign.
	turns keyedLock
}

// New returns an engine.
func New(config Config) *Engine {
	config.Store = outageStore{config.Store}
	return &Engine{Config: config}
}

// maxAttempts bounds how often one input is decided again after a conflict.
const maxAttempts = 200

// Handle acts on one input, and returns once its effects are stored. A failure of
// the store is a [chat.ErrUnavailable].
func (e *Engine) Handle(ctx context.Context, in chat.Input) (reply chat.Reply, err error) {
	defer contain(&err)
	if in.Kind == chat.Typed || in.Kind == chat.Tapped {
		return e.obey(ctx, in)
	}
	return chat.Reply{}, e.observe(ctx, in)
}

// contain turns a panic into an error, so that one campaign cannot stop the rest.
func contain(err *error) {
	if p := recover(); p != nil {
		*err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
	}
}

// retry decides and commits until nobody else has got there first. A repeat of
// an input that was already committed counts as done.
func retry(ctx context.Context, attempt func() error) error {
	var err error
	for range maxAttempts {
		err = attempt()
		if errors.Is(err, store.ErrRepeat) {
			return nil
		}
		if !lostRace(err) {
			return err
		}
		if ctx.Err() != nil {
			break
		}
	}
	return unavailable(err)
}

func (e *Engine) commit(ctx context.Context, commit store.Commit) error {
	return e.Store.Commit(ctx, commit)[0]
}

// Play plays whatever has fallen due in each record, and commits them all at once.
// One that somebody else changes meanwhile is left to come due again.
func (e *Engine) Play(ctx context.Context, due []store.Record, now time.Time) {
	commits := make([]store.Commit, 0, len(due))
	for _, record := range due {
		commit, err := e.Step(ctx, record, now)
		if errors.Is(err, errShelf) || errors.Is(err, chat.ErrUnavailable) {
			e.Log.Error("a step could not be played, and will be tried again", "campaign", record.ID, "error", err)
			continue
		}
		if err != nil {
			commit = e.setAside(record, now, err)
		}
		commits = append(commits, commit)
	}
	for i, err := range e.Store.Commit(ctx, commits...) {
		if err != nil && !errors.Is(err, store.ErrConflict) && ctx.Err() == nil {
			e.Log.Error("a step could not be stored, and will be tried again", "campaign", commits[i].ID, "error", err)
		}
	}
}

// Step decides what is due in one record, and returns the commit that plays it.
func (e *Engine) Step(ctx context.Context, record store.Record, now time.Time) (commit store.Commit, err error) {
	defer contain(&err)
	if isGreeting(record.ID) {
		return e.stepGreeting(ctx, record, now)
	}
	open, err := e.open(ctx, record)
	if err != nil {
		return commit, err
	}
	turn := open.begin(now)
	if err := turn.Tick(); err != nil {
		return commit, err
	}
	turn.End()
	return open.close(now, view.Tell(turn, nil).Posts, false)
}

// asideFor is how long an unplayable campaign rests before it is tried again, in case an upgrade has mended it.
const asideFor = time.Hour

// setAside raises the alarm, and returns a commit that leaves the record's state as it is.
func (e *Engine) setAside(record store.Record, now time.Time, cause error) store.Commit {
	e.Log.Error("a campaign cannot be played, and is set aside untouched", "campaign", record.ID, "error", cause)
	if e.OnSetAside != nil {
		e.OnSetAside(record.ID)
	}
	return store.Commit{ID: record.ID, Version: record.Version, State: record.State, At: now, Due: now.Add(asideFor)}
}

// Campaign returns a chat's campaign, or nil if it has none.
func (e *Engine) Campaign(ctx context.Context, id chat.ID) (*campaign.Campaign, error) {
	found, err := e.find(ctx, chatKey(id))
	if err != nil {
		return nil, err
	}
	if len(found.readable) == 0 || !found.readable[0].Founded() {
		return nil, found.onlyUnreadable()
	}
	return found.readable[0].Campaign, nil
}
