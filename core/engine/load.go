package engine

import (
	"context"
	"encoding/base32"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
)

// A campaign is found by its chat, by the group that holds that chat, and by each of its people.
func chatKey(id chat.ID) string       { return "chat/" + string(id) }
func groupKey(id chat.ID) string      { return "group/" + string(id.Outer()) }
func personKey(id chat.UserID) string { return "person/" + string(id) }

// keyWithin finds the campaigns of a chat and of any inside it.
func keyWithin(id chat.ID) string {
	if id == id.Outer() {
		return groupKey(id)
	}
	return chatKey(id)
}

// loaded is a campaign that has been loaded for one decision.
type loaded struct {
	campaign *campaign.Campaign
	version  store.Version
	parts    *save.Parts
	// storedChat and storedLinks are what it had when it was loaded.
	storedChat  string
	storedLinks []string
}

func (c *loaded) personOf(account chat.UserID) campaign.PersonID {
	return c.campaign.Find(string(account))
}

func (c *loaded) hasGM(account chat.UserID) bool { return c.campaign.IsGM(c.personOf(account)) }

func (c *loaded) founded() bool { return c.campaign.Founded() }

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

func (e *Engine) logUnreadable(err *UnreadableError) {
	e.config.Log.Error("a campaign cannot be read, and is left untouched", "error", err)
}

// decode returns a record's campaign. Its only error is an [UnreadableError].
func (e *Engine) decode(ctx context.Context, record store.Record) (*loaded, error) {
	return e.decodeWith(ctx, record, save.DecodeState)
}

// stateDecoder is [save.DecodeState] or [save.DecodeStateLazily].
type stateDecoder func([]byte, save.Fetch) (*campaign.Campaign, *save.Parts, error)

func (e *Engine) decodeWith(ctx context.Context, record store.Record, decode stateDecoder) (*loaded, error) {
	c, parts, err := decode(record.State, e.fetchParts(ctx, record.ID))
	if err == nil && c.ID != string(record.ID) {
		err = errors.New("it is not a campaign")
	}
	if err != nil {
		return nil, &UnreadableError{ID: record.ID, Cause: err, state: record.State}
	}
	return &loaded{campaign: c, version: record.Version, parts: parts, storedChat: c.Chat, storedLinks: linksOf(c)}, nil
}

func (e *Engine) fetchParts(ctx context.Context, id store.ID) save.Fetch {
	return func(names ...string) ([][]byte, error) { return e.Store.Parts(ctx, store.PartKeys(id, names...)...) }
}

// matches are the campaigns that have a key.
type matches struct {
	readable   []*loaded
	unreadable []*UnreadableError
}

// errIfNoneReadable returns an error if there are campaigns, and none of them can be read.
func (m matches) errIfNoneReadable() error {
	if len(m.readable) == 0 && len(m.unreadable) > 0 {
		return m.unreadable[0]
	}
	return nil
}

// find loads the campaigns that have a key.
func (e *Engine) find(ctx context.Context, key string) (found matches, err error) {
	records, err := e.Store.Find(ctx, key)
	if err != nil {
		return found, err
	}
	for _, record := range records {
		c, err := e.decode(ctx, record)
		if unreadable, ok := errors.AsType[*UnreadableError](err); ok {
			found.unreadable = append(found.unreadable, unreadable)
		} else {
			found.readable = append(found.readable, c)
		}
	}
	return found, nil
}

// Campaign returns a chat's campaign, or nil if it has none.
func (e *Engine) Campaign(ctx context.Context, id chat.ID) (*campaign.Campaign, error) {
	turn, err := e.Inspect(ctx, id)
	if turn == nil {
		return nil, err
	}
	return turn.Campaign, nil
}

// Inspect begins a turn in a chat's campaign that is never committed. It returns nil if the chat has no campaign.
func (e *Engine) Inspect(ctx context.Context, id chat.ID) (*campaign.Turn, error) {
	found, err := e.find(ctx, chatKey(id))
	if err != nil {
		return nil, err
	}
	if len(found.readable) == 0 || !found.readable[0].founded() {
		return nil, found.errIfNoneReadable()
	}
	return found.readable[0].campaign.Begin(e.config.Now(), found.readable[0].parts), nil
}

// CampaignName decodes a campaign's record and returns its name, or why it cannot be read.
func CampaignName(record store.Record) (string, error) {
	c, _, err := save.DecodeState(record.State, nil)
	if err != nil {
		return "", err
	}
	return c.Name, nil
}

// newCampaign returns an empty campaign with a random ID and seed. It is yet to be founded or stored.
func (e *Engine) newCampaign(ctx context.Context, where chat.ID) (*loaded, error) {
	const idBytes = 5
	var random [idBytes + len(dice.Seed{})]byte
	if _, err := io.ReadFull(e.config.Entropy, random[:]); err != nil {
		return nil, err
	}
	id := strings.ToLower(base32.StdEncoding.EncodeToString(random[:idBytes]))
	c := campaign.New(id, string(where), dice.Seed(random[idBytes:]))
	return &loaded{campaign: c, parts: save.NewParts(c, e.fetchParts(ctx, store.ID(id)))}, nil
}

// noCampaign is what a command runs on when it needs no campaign and there is none. It is never stored.
func noCampaign(where chat.ID) *loaded {
	c := campaign.New("", string(where), dice.Seed{})
	return &loaded{campaign: c, parts: save.NewParts(c, nil)}
}

// linksOf lists the keys that a campaign may share with others.
func linksOf(c *campaign.Campaign) []string {
	keys := append(make([]string, 0, 1+len(c.People)), groupKey(chat.ID(c.Chat)))
	for i := range c.People {
		if account := c.People[i].Account; account != "" {
			keys = append(keys, personKey(chat.UserID(account)))
		}
	}
	return keys
}

// difference returns the keys of a that b lacks.
func difference(a, b []string) []string {
	if slices.Equal(a, b) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(a), func(key string) bool { return slices.Contains(b, key) })
}
