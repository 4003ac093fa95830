package main

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// trackingStore is a store that notes which parts are written, so that a large campaign
// can be put back without writing all of it again.
type trackingStore struct {
	store.Store
	mu      sync.Mutex
	written map[string]bool
}

func (n *trackingStore) Commit(ctx context.Context, commits ...store.Commit) []error {
	n.mu.Lock()
	for _, c := range commits {
		for _, part := range c.Parts {
			n.written[part.Name] = true
		}
	}
	n.mu.Unlock()
	return n.Store.Commit(ctx, commits...)
}

// reset puts the campaign back as it was, or leaves its chat with no campaign.
func (s *commandTimer) reset(ctx context.Context, emptyChat bool) error {
	defer clear(s.tracked.written)
	if emptyChat || s.purged {
		_, err := s.PurgeChat(ctx, s.chat.chat)
		s.purged = emptyChat
		if err != nil || emptyChat {
			return err
		}
		return s.store.Restore(ctx, s.whole, true)
	}
	record, err := s.store.Load(ctx, s.whole.ID)
	commit := store.Commit{
		ID: record.ID, Version: record.Version, State: s.whole.State, Due: s.whole.Due, Link: s.whole.Links,
	}
	for name := range s.tracked.written {
		part := store.Part{Name: name}
		if i := slices.IndexFunc(s.whole.Parts, func(p store.Part) bool { return p.Name == name }); i >= 0 {
			part = s.whole.Parts[i]
		}
		commit.Parts = append(commit.Parts, part)
	}
	return errors.Join(append(s.store.Commit(ctx, commit), err)...)
}

// export returns the file that the GM gets of the campaign.
func (s *commandTimer) export(ctx context.Context) ([]byte, error) {
	if err := errors.Join(s.reset(ctx, false), s.handleLines(ctx, s.chat.roster, byGM("gm export"))); err != nil {
		return nil, err
	}
	letters, err := drainOutbox(ctx, s.store)
	for _, body := range letters[string(chat.Private(s.chat.people[gm].ID))] {
		var m chat.Message
		if json.Unmarshal(body, &m) == nil && m.File != nil {
			return m.File.Data, err
		}
	}
	return nil, errors.Join(err, errors.New("the GM got no export"))
}
