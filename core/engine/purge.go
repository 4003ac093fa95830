package engine

import (
	"context"
	"errors"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// PurgeChat deletes the campaigns of a chat and of any inside it, and returns how many there were.
func (e *Engine) PurgeChat(ctx context.Context, id chat.ID) (n int, err error) {
	err = retryOnConflict(ctx, func() error {
		records, err := e.Store.Find(ctx, keyWithin(id))
		if err != nil {
			return err
		}
		for _, record := range records {
			deletion := store.Commit{ID: record.ID, Version: record.Version, Delete: true, At: e.config.Now()}
			if err := commitOne(ctx, e.Store, deletion); err != nil {
				return err
			}
			n++
		}
		return nil
	})
	return n, err
}

// PurgePerson removes a person's name and account from every campaign, and returns how many held
// them. It also returns the campaigns that still hold them because they cannot be read.
func (e *Engine) PurgePerson(ctx context.Context, id chat.UserID) (n int, left []*UnreadableError, err error) {
	records, err := e.Store.Find(ctx, personKey(id))
	if err != nil {
		return 0, nil, err
	}
	for _, record := range records {
		held := false
		failure := e.updateOne(ctx, "", record.ID, func(t *campaign.Turn) error {
			who := t.Campaign.Find(string(id))
			held = who != campaign.Nobody
			if !held {
				return nil
			}
			return t.Forget(who)
		})
		unreadable, isUnreadable := errors.AsType[*UnreadableError](failure)
		switch {
		case isUnreadable:
			left = append(left, unreadable)
		case failure != nil:
			err = errors.Join(err, failure)
		case held:
			n++
		}
	}
	return n, left, err
}
