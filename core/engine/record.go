package engine

import (
	"context"
	"encoding/base32"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// A campaign is found by its chat, by the chat that holds its own, and by each of its people.
func chatKey(id chat.ID) string       { return "chat/" + string(id) }
func groupKey(id chat.ID) string      { return "group/" + string(id.Outer()) }
func personKey(id chat.UserID) string { return "person/" + string(id) }

// opened is a campaign that has been loaded for one decision.
type opened struct {
	*campaign.Campaign
	version store.Version
	shelf   *shelf
	// chat and links are the keys that it had when it was loaded.
	chat  string
	links []string
}

// UnreadableError is a record that cannot be decoded.
type UnreadableError struct {
	ID    store.ID
	Cause error
	state []byte
}

func (u *UnreadableError) Error() string {
	return fmt.Sprintf("unreadable record %s: %v", u.ID, u.Cause)
}

func (u *UnreadableError) Unwrap() error { return u.Cause }

func isUnreadable(err error) bool {
	_, is := errors.AsType[*UnreadableError](err)
	return is
}

func (e *Engine) logUnreadable(err error) {
	e.Log.Error("a campaign cannot be read, and is left untouched", "error", err)
}

func (e *Engine) open(ctx context.Context, record store.Record) (*opened, error) {
	c, game, err := decodeCampaign(record.State)
	if err == nil && c.ID != string(record.ID) {
		err = errors.New("it is not a campaign")
	}
	if err != nil {
		return nil, &UnreadableError{ID: record.ID, Cause: err, state: record.State}
	}
	return &opened{Campaign: c, version: record.Version, shelf: e.shelfOf(ctx, record.ID, game), chat: c.Chat, links: links(c)}, nil
}

// matches are the campaigns that have a key.
type matches struct {
	readable   []*opened
	unreadable []*UnreadableError
}

// onlyUnreadable returns an error if there are campaigns, and none of them can be read.
func (m matches) onlyUnreadable() error {
	if len(m.readable) == 0 && len(m.unreadable) > 0 {
		return m.unreadable[0]
	}
	return nil
}

// find opens the campaigns that have a key.
func (e *Engine) find(ctx context.Context, key string) (found matches, err error) {
	records, err := e.Store.Find(ctx, key)
	if err != nil {
		return found, err
	}
	for _, record := range records {
		open, err := e.open(ctx, record)
		if unreadable, ok := errors.AsType[*UnreadableError](err); ok {
			found.unreadable = append(found.unreadable, unreadable)
		} else {
			found.readable = append(found.readable, open)
		}
	}
	return found, nil
}

// blank returns a campaign for a chat, which is yet to be founded or stored.
func (e *Engine) blank(ctx context.Context, id chat.ID) (*opened, error) {
	var random [5 + len(dice.Seed{})]byte
	if _, err := io.ReadFull(e.Entropy, random[:]); err != nil {
		return nil, err
	}
	name := strings.ToLower(base32.StdEncoding.EncodeToString(random[:5]))
	c := campaign.New(name, "", string(id), rules.Hex, dice.Seed(random[5:]))
	return &opened{Campaign: c, shelf: e.shelfOf(ctx, store.ID(name), nil)}, nil
}

func links(c *campaign.Campaign) []string {
	keys := append(make([]string, 0, 1+len(c.People)), groupKey(chat.ID(c.Chat)))
	for i := range c.People {
		if account := c.People[i].Account; account != "" {
			keys = append(keys, personKey(chat.UserID(account)))
		}
	}
	return keys
}

// missing returns the keys of a that b lacks.
func missing(a, b []string) []string {
	if slices.Equal(a, b) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(a), func(key string) bool { return slices.Contains(b, key) })
}

func (o *opened) begin(now time.Time) *campaign.Turn { return o.Begin(now, o.shelf) }

// close returns the commit that stores the campaign as it now is, and sends its messages.
func (o *opened) close(now time.Time, posts []view.Post, urgent bool) (store.Commit, error) {
	commit, err := posting(now, posts, urgent)
	if err != nil {
		return commit, err
	}
	current := links(o.Campaign)
	commit.ID, commit.Version, commit.Due, commit.Parts = store.ID(o.ID), o.version, o.WakeAt().Time(), o.shelf.written
	commit.Link, commit.Unlink = missing(current, o.links), missing(o.links, current)
	if o.Chat != o.chat {
		commit.Own = chatKey(chat.ID(o.Chat))
	}
	if o.Chat != o.chat && o.chat != "" {
		commit.Unlink = append(commit.Unlink, chatKey(chat.ID(o.chat)))
	}
	commit.State, err = encodeCampaign(o.Campaign)
	return commit, errors.Join(err, o.shelf.err)
}
