package engine

import (
	"context"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// handleEvent acts on something that happened on the platform, other than a command.
func (e *Engine) handleEvent(ctx context.Context, in chat.Input) error {
	switch {
	case in.Kind == chat.Added:
		return e.botAdded(ctx, in)
	case in.Kind == chat.Migrated:
		return e.ChatMoved(ctx, in.Chat, in.MovedTo)
	case in.Kind == chat.Left:
		return e.updateAll(ctx, in.ID, groupKey(in.Chat), func(t *campaign.Turn) error {
			if id := t.Campaign.Find(string(in.From.ID)); id != campaign.Nobody {
				t.Depart(id)
			}
			return nil
		})
	case in.Kind == chat.Removed && in.Chat != "":
		return e.updateAll(ctx, in.ID, keyWithin(in.Chat), loseChat)
	}
	return nil
}

func loseChat(t *campaign.Turn) error {
	t.LoseChat()
	return nil
}

// botAdded greets a chat that has no campaign, and sends whatever was waiting for one that has.
func (e *Engine) botAdded(ctx context.Context, in chat.Input) error {
	commit := store.Commit{At: e.config.Now(), Reopen: []string{string(in.Origin())}}
	if in.Chat == "" {
		return commitOne(ctx, e.Store, commit)
	}
	found, err := e.find(ctx, groupKey(in.Chat))
	if err != nil {
		return err
	}
	if len(found.readable)+len(found.unreadable) == 0 {
		return e.greeter.greet(ctx, in)
	}
	for _, c := range found.readable {
		commit.Reopen = append(commit.Reopen, string(chat.Shared(chat.ID(c.campaign.Chat))))
	}
	return commitOne(ctx, e.Store, commit)
}

// ChatMoved moves the campaigns of a group to its new ID, where each board is posted anew.
func (e *Engine) ChatMoved(ctx context.Context, from, to chat.ID) (err error) {
	defer recoverTo(&err)
	from, to = from.Outer(), to.Outer()
	if err := e.greeter.cancelForMove(ctx, from, to); err != nil {
		return err
	}
	return e.updateAll(ctx, "", groupKey(from), func(t *campaign.Turn) error {
		if current := t.Campaign.Chat; chat.ID(current).Outer() == from {
			t.MoveTo(string(to) + strings.TrimPrefix(current, string(from)))
		}
		return nil
	})
}

// ChatUnreachable tells the campaigns of a chat or a person that a message could not be sent there.
// It acts once for each eventID. The remedy is that of a [chat.Unreachable].
func (e *Engine) ChatUnreachable(ctx context.Context, eventID string, to chat.Address, remedy string) (err error) {
	defer recoverTo(&err)
	if id, shared := to.Chat(); shared {
		return e.updateAll(ctx, eventID, chatKey(id), loseChat)
	}
	who, _ := to.User()
	return e.updateAll(ctx, eventID, personKey(who), func(t *campaign.Turn) error {
		t.MarkUnreachable(t.Campaign.Find(string(who)), remedy)
		return nil
	})
}

// Delivered takes the receipt of a campaign's last export, which is the campaign's ID.
// It deletes the campaign, unless that has changed since the export.
func (e *Engine) Delivered(ctx context.Context, receipt string) (err error) {
	defer recoverTo(&err)
	id := store.ID(receipt)
	return e.skipUnreadable(e.update(ctx, id, func(c *loaded) (store.Commit, error) {
		farewell := view.Post{To: chat.Shared(chat.ID(c.campaign.Chat)), Message: view.Farewell(c.campaign)}
		commit, err := messagesCommit(e.config.Now(), farewell)
		if c.campaign.Ending {
			commit.ID, commit.Version, commit.Delete = id, c.version, true
		}
		return commit, err
	}))
}
