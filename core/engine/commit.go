package engine

import (
	"context"
	"errors"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// maxAttempts bounds how often one input is decided again after a conflict.
const maxAttempts = 200

// retryOnConflict runs attempt until no other commit comes before its own. An input that was
// already committed counts as done.
func retryOnConflict(ctx context.Context, attempt func() error) error {
	var err error
	for range maxAttempts {
		err = attempt()
		switch {
		case errors.Is(err, store.ErrRepeat):
			return nil
		case !isConflict(err):
			return err
		case ctx.Err() != nil:
			return unavailable(err)
		}
	}
	return err
}

// isConflict reports whether a commit was turned down because another came first.
func isConflict(err error) bool {
	return errors.Is(err, store.ErrConflict) || errors.Is(err, store.ErrOwned)
}

func commitOne(ctx context.Context, records store.Records, commit store.Commit) error {
	return records.Commit(ctx, commit)[0]
}

// messagesCommit returns a commit that only sends messages. They are urgent, as answers to a person are.
func messagesCommit(now time.Time, posts ...view.Post) (store.Commit, error) {
	commit := store.Commit{At: now}
	for i := range posts {
		post := &posts[i]
		body, err := encodePost(post)
		if err != nil {
			return commit, err
		}
		commit.Messages = append(commit.Messages, store.OutboxMessage{
			To: string(post.To), Name: post.Name, Edit: post.Edit, Urgent: true, Body: body,
		})
	}
	return commit, nil
}

// update loads a campaign and commits what is decided about it. It does nothing if the campaign is gone.
func (e *Engine) update(ctx context.Context, id store.ID, decide func(*loaded) (store.Commit, error)) error {
	return retryOnConflict(ctx, func() error {
		record, err := e.Store.Load(ctx, id)
		if err != nil || record.Version == 0 {
			return err
		}
		c, err := e.decode(ctx, record)
		if err != nil {
			return err
		}
		commit, err := decide(c)
		if err != nil {
			return err
		}
		err = commitOne(ctx, e.Store, commit)
		if errors.Is(err, store.ErrOwned) {
			e.config.Log.Warn("a campaign stays where it is, since its chat's new address has another", "campaign", id)
			return nil
		}
		return err
	})
}

// updateOne makes one change to a campaign. Given an input's ID, it makes the change only once for that ID.
func (e *Engine) updateOne(ctx context.Context, inputID string, id store.ID, do change) error {
	return e.update(ctx, id, func(c *loaded) (store.Commit, error) {
		commit, err := c.decideChange(e.config.Now(), do)
		if inputID != "" {
			commit.Input = inputID + "/" + string(id)
		}
		return commit, err
	})
}

// updateAll makes one change to each campaign that has a key.
func (e *Engine) updateAll(ctx context.Context, inputID, key string, do change) error {
	records, err := e.Store.Find(ctx, key)
	for _, record := range records {
		err = errors.Join(err, e.skipUnreadable(e.updateOne(ctx, inputID, record.ID, do)))
	}
	return err
}

// skipUnreadable reports a campaign that missed an event because it cannot be read, and returns nil,
// since another try would not help. It returns any other error as it is.
func (e *Engine) skipUnreadable(err error) error {
	unreadable, ok := errors.AsType[*UnreadableError](err)
	if !ok {
		return err
	}
	e.logUnreadable(unreadable)
	e.config.OnQuarantine(unreadable.ID)
	return nil
}

// toCommit returns the commit that stores the campaign as it now is, and sends its messages.
func (c *loaded) toCommit(now time.Time, posts []view.Post) (store.Commit, error) {
	commit, err := messagesCommit(now, posts...)
	if err != nil {
		return commit, err
	}
	commit.ID, commit.Version = store.ID(c.campaign.ID), c.version
	commit.Due = c.campaign.WakeAt().Time()
	links := linksOf(c.campaign)
	commit.Link, commit.Unlink = difference(links, c.storedLinks), difference(c.storedLinks, links)
	if c.campaign.Chat != c.storedChat {
		commit.Own = chatKey(chat.ID(c.campaign.Chat))
		if c.storedChat != "" {
			commit.Unlink = append(commit.Unlink, chatKey(chat.ID(c.storedChat)))
		}
	}
	commit.Parts, err = c.parts.Written()
	if err != nil {
		return commit, err
	}
	commit.State, err = c.parts.EncodeState()
	return commit, err
}
