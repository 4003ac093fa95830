package engine

import (
	"context"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// greeter greets the chats that the bot is added to.
//
// When a group gets a new ID, the bot is told that it was added to that chat, before or after it is
// told of the move. So a greeting waits in a record of its own, and a move cancels it. The
// record's state says whether to greet, and the record is deleted when it falls due.
type greeter struct {
	store store.Records
	now   func() time.Time
	delay time.Duration
}

const (
	greetingPrefix = "greeting-"
	// noGreetingAfterMove is how long after a move the new chat is not greeted.
	noGreetingAfterMove = 10 * time.Minute
)

func greetingID(id chat.ID) store.ID { return store.ID(greetingPrefix + id) }

func isGreeting(id store.ID) bool { return strings.HasPrefix(string(id), greetingPrefix) }

func greetingFor(id chat.ID) view.Post {
	return view.Post{To: chat.Shared(id), Message: view.Greeting()}
}

func (g *greeter) greet(ctx context.Context, in chat.Input) error {
	return retryOnConflict(ctx, func() error {
		commit, err := g.sendOrSchedule(ctx, in.Chat)
		if err != nil {
			return err
		}
		commit.Input, commit.Reopen = in.ID, []string{string(in.Origin())}
		return commitOne(ctx, g.store, commit)
	})
}

// sendOrSchedule returns the commit that greets a chat, now or after the delay.
// The commit is empty if a greeting is already waiting or cancelled.
func (g *greeter) sendOrSchedule(ctx context.Context, id chat.ID) (store.Commit, error) {
	if g.delay == 0 {
		return messagesCommit(g.now(), greetingFor(id))
	}
	record, err := g.store.Load(ctx, greetingID(id))
	if err != nil || record.Version != 0 {
		return store.Commit{At: g.now()}, err
	}
	return g.recordCommit(id, 0, true, g.delay)
}

// cancelForMove keeps a group that is about to move from being greeted at its new ID. A greeting
// that waits for the old ID would follow it there, which is right only if it has no campaign.
func (g *greeter) cancelForMove(ctx context.Context, from, to chat.ID) error {
	campaigns, err := g.store.Find(ctx, groupKey(from))
	if err == nil && len(campaigns) > 0 {
		err = g.cancel(ctx, from)
	}
	if err != nil {
		return err
	}
	return g.cancel(ctx, to)
}

func (g *greeter) cancel(ctx context.Context, id chat.ID) error {
	return retryOnConflict(ctx, func() error {
		record, err := g.store.Load(ctx, greetingID(id))
		if err != nil {
			return err
		}
		commit, err := g.recordCommit(id, record.Version, false, noGreetingAfterMove)
		if err != nil {
			return err
		}
		return commitOne(ctx, g.store, commit)
	})
}

func (g *greeter) recordCommit(id chat.ID, read store.Version, greet bool, wait time.Duration) (store.Commit, error) {
	state, err := save.Encode(&greet)
	now := g.now()
	return store.Commit{ID: greetingID(id), Version: read, State: state, At: now, Due: now.Add(wait)}, err
}

// step deletes a greeting's record, and sends the greeting unless it was
// cancelled or the chat has got a campaign meanwhile.
func (g *greeter) step(ctx context.Context, record store.Record, now time.Time) (store.Commit, error) {
	id := chat.ID(strings.TrimPrefix(string(record.ID), greetingPrefix))
	var greet bool
	if err := save.Decode(record.State, &greet); err != nil {
		return store.Commit{}, err
	}
	campaigns, err := g.store.Find(ctx, groupKey(id))
	if err != nil {
		return store.Commit{}, err
	}
	commit := store.Commit{At: now}
	if greet && len(campaigns) == 0 {
		commit, err = messagesCommit(now, greetingFor(id))
	}
	commit.ID, commit.Version, commit.Delete = record.ID, record.Version, true
	return commit, err
}
