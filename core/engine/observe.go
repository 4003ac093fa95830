package engine

import (
	"context"
	"errors"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// observe acts on something that happened on the platform.
func (e *Engine) observe(ctx context.Context, in chat.Input) error {
	account := string(in.From.ID)
	switch {
	case in.Kind == chat.Added:
		return e.added(ctx, in)
	case in.Kind == chat.Delivered:
		return e.reportUnreadable(e.finish(ctx, store.ID(in.Text)))
	case in.Kind == chat.Migrated:
		return e.migrate(ctx, in.Chat.Outer(), in.MovedTo.Outer())
	case in.Kind == chat.Left:
		return e.alter(ctx, in.ID, groupKey(in.Chat), func(t *campaign.Turn) {
			if id := t.Find(account); id != campaign.Nobody {
				t.Depart(id)
			}
		})
	case in.Kind == chat.Removed && in.Chat != "":
		return e.alter(ctx, in.ID, groupKey(in.Chat), (*campaign.Turn).LoseChat)
	case in.Kind == chat.Undeliverable && in.Chat != "":
		return e.alter(ctx, in.ID, chatKey(in.Chat), (*campaign.Turn).LoseChat)
	case in.Kind == chat.Undeliverable:
		return e.alter(ctx, in.ID, personKey(in.From.ID), func(t *campaign.Turn) { t.MissPrivately(t.Find(account)) })
	}
	return nil
}

// alter makes one change to each campaign that has a key, and only once for an input that has an ID.
func (e *Engine) alter(ctx context.Context, input, key string, change func(*campaign.Turn)) error {
	records, err := e.Store.Find(ctx, key)
	for _, record := range records {
		err = errors.Join(err, e.reportUnreadable(e.alterOne(ctx, input, record.ID, change)))
	}
	return err
}

func (e *Engine) alterOne(ctx context.Context, input string, id store.ID, change func(*campaign.Turn)) error {
	return e.update(ctx, id, func(open *opened) (store.Commit, error) {
		turn := open.begin(e.Now())
		change(turn)
		turn.End()
		commit, err := open.close(e.Now(), view.Tell(turn, nil).Posts, true)
		if input != "" {
			commit.Input = input + "/" + open.ID
		}
		return commit, err
	})
}

// reportUnreadable raises the alarm for a campaign that has missed an event because it cannot be
// read. That is not the event's failure, and another try would not help. It returns any other error.
func (e *Engine) reportUnreadable(err error) error {
	unreadable, ok := errors.AsType[*UnreadableError](err)
	if !ok {
		return err
	}
	e.logUnreadable(err)
	if e.OnSetAside != nil {
		e.OnSetAside(unreadable.ID)
	}
	return nil
}

// update commits what is decided about a campaign, if it still exists.
func (e *Engine) update(ctx context.Context, id store.ID, decide func(*opened) (store.Commit, error)) error {
	return retry(ctx, func() error {
		record, err := e.Store.Load(ctx, id)
		if err != nil || record.Version == 0 {
			return err
		}
		open, err := e.open(ctx, record)
		if err != nil {
			return err
		}
		commit, err := decide(open)
		if err != nil {
			return err
		}
		err = e.commit(ctx, commit)
		if errors.Is(err, store.ErrOwned) {
			e.Log.Warn("a campaign stays where it is, since its chat's new address has another", "campaign", id)
			return nil
		}
		return err
	})
}

// migrate moves a group's campaigns to its new ID, where the board is posted anew.
func (e *Engine) migrate(ctx context.Context, from, to chat.ID) error {
	if err := e.cancelGreetings(ctx, from, to); err != nil {
		return err
	}
	return e.alter(ctx, "", groupKey(from), func(t *campaign.Turn) {
		if chat.ID(t.Chat).Outer() == from {
			t.MoveTo(string(to) + strings.TrimPrefix(t.Chat, string(from)))
		}
	})
}

// finish deletes a campaign whose last export has been delivered, unless it has changed since.
func (e *Engine) finish(ctx context.Context, id store.ID) error {
	return e.update(ctx, id, func(open *opened) (store.Commit, error) {
		commit, err := posting(e.Now(), []view.Post{{To: chat.Shared(chat.ID(open.Chat)), Message: view.Farewell(open.Campaign)}}, true)
		if open.Ending {
			commit.ID, commit.Version, commit.Delete = id, open.version, true
		}
		return commit, err
	})
}
