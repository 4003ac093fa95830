package engine

import (
	"context"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// When a group gets a new ID, the bot is told that it was added to that chat, before or after it is
// told of the move. So a greeting waits in a record of its own, which news of a move cancels. The
// record's state says whether to greet, and it is deleted when it falls due.

const (
	greetingPrefix = "greeting-"
	// moveMemory is how long after a move the bot's arrival in the new chat earns no greeting.
	moveMemory = 10 * time.Minute
)

func greetingID(id chat.ID) store.ID { return store.ID(greetingPrefix + id) }

// added greets a chat that has no campaign, and sends whatever was waiting for one that has.
func (e *Engine) added(ctx context.Context, in chat.Input) error {
	reopen := store.Commit{At: e.Now(), Reopen: []string{string(in.Origin())}}
	if in.Chat == "" {
		return e.commit(ctx, reopen)
	}
	found, err := e.find(ctx, groupKey(in.Chat))
	if err != nil {
		return err
	}
	if len(found.readable)+len(found.unreadable) == 0 {
		return e.greet(ctx, in)
	}
	for _, open := range found.readable {
		reopen.Reopen = append(reopen.Reopen, string(chat.Shared(chat.ID(open.Chat))))
	}
	return e.commit(ctx, reopen)
}

func (e *Engine) greet(ctx context.Context, in chat.Input) error {
	if e.GreetingDelay == 0 {
		return e.say(ctx, in.ID, in.Origin(), view.Greeting())
	}
	return retry(ctx, func() error {
		record, err := e.Store.Load(ctx, greetingID(in.Chat))
		if err != nil {
			return err
		}
		commit := store.Commit{At: e.Now()}
		if record.Version == 0 {
			commit, err = e.greetingCommit(in.Chat, 0, true, e.GreetingDelay)
		}
		if err != nil {
			return err
		}
		commit.Input, commit.Reopen = in.ID, []string{string(in.Origin())}
		return e.commit(ctx, commit)
	})
}

// cancelGreetings keeps a group that is about to move from being greeted at its new ID. A greeting
// that waits for the old ID would follow it there, which is right only if it has no campaign.
func (e *Engine) cancelGreetings(ctx context.Context, from, to chat.ID) error {
	campaigns, err := e.Store.Find(ctx, groupKey(from))
	if err == nil && len(campaigns) > 0 {
		err = e.cancelGreeting(ctx, from)
	}
	if err != nil {
		return err
	}
	return e.cancelGreeting(ctx, to)
}

func (e *Engine) cancelGreeting(ctx context.Context, id chat.ID) error {
	return retry(ctx, func() error {
		record, err := e.Store.Load(ctx, greetingID(id))
		if err != nil {
			return err
		}
		commit, err := e.greetingCommit(id, record.Version, false, moveMemory)
		if err != nil {
			return err
		}
		return e.commit(ctx, commit)
	})
}

func (e *Engine) greetingCommit(id chat.ID, read store.Version, greet bool, wait time.Duration) (store.Commit, error) {
	state, err := encode(&greet)
	now := e.Now()
	return store.Commit{ID: greetingID(id), Version: read, State: state, At: now, Due: now.Add(wait)}, err
}

func isGreeting(id store.ID) bool { return strings.HasPrefix(string(id), greetingPrefix) }

// stepGreeting deletes a greeting's record, and sends the greeting unless it was
// cancelled or the chat has got a campaign meanwhile.
func (e *Engine) stepGreeting(ctx context.Context, record store.Record, now time.Time) (store.Commit, error) {
	id := chat.ID(strings.TrimPrefix(string(record.ID), greetingPrefix))
	greet, err := decode[bool](record.State)
	if err != nil {
		return store.Commit{}, err
	}
	campaigns, err := e.Store.Find(ctx, groupKey(id))
	if err != nil {
		return store.Commit{}, err
	}
	var posts []view.Post
	if *greet && len(campaigns) == 0 {
		posts = append(posts, view.Post{To: chat.Shared(id), Message: view.Greeting()})
	}
	commit, err := posting(now, posts, true)
	commit.ID, commit.Version, commit.Delete = record.ID, record.Version, true
	return commit, err
}
