package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// crowd is campaigns whose camps all fall due at once.
type crowd struct {
	due     time.Time
	records []store.Record
	// camps holds the commit that the engine makes of each record.
	camps []store.Commit
}

// A copy's ID and chat are its place in the crowd, in as many letters as the original's.
const originalChat = "Q7zXw2Kj9Vq4Hx"

func idAt(place int) store.ID { return store.ID(fmt.Sprintf("%08d", place)) }

func chatAt(place int) string { return fmt.Sprintf("%0*d", len(originalChat), place) }

// inCrowd tells a copy from a campaign that the engine named, which never has a 0.
func inCrowd(id store.ID) bool { return strings.HasPrefix(string(id), "0") }

func placeOf[S ~string](idOrChat S) int {
	place, _ := strconv.Atoi(string(idOrChat))
	return place
}

// gather plays some parties' journeys by real commands, and makes a crowd of copies of each of their days.
func gather(ctx context.Context, size, parties int) (*crowd, error) {
	db, err := bolt.Throwaway()
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	c, b, r := new(crowd), newBot(db.Namespace("originals"), dawn), rand.New(rand.NewPCG(5, 5))
	var found []store.Snapshot
	for range parties {
		days, err := journey(ctx, b, r)
		if err != nil {
			return nil, err
		}
		found = append(found, days...)
	}
	c.due = found[0].Due
	for place := range size {
		c.records = append(c.records, copyOf(found[place%len(found)].Record, place))
	}
	c.camps = make([]store.Commit, size)
	return c, share(runtime.NumCPU(), size, func(_, i int) (err error) {
		if c.camps[i], err = b.Step(ctx, c.records[i], c.due); err == nil && len(c.camps[i].Messages)*len(c.camps[i].Parts) == 0 {
			err = errors.New("a camp wrote no report or no journal")
		}
		return err
	})
}

// journey returns a campaign as it stood before each camp, for a fortnight or until the party arrives or perishes.
func journey(ctx context.Context, b *bot, r *rand.Rand) (days []store.Snapshot, err error) {
	t := seat(originalChat, 3+r.IntN(4), func(string) string { return fmt.Sprint(1e9 + r.Int64N(7e9)) })
	if err := b.obey(ctx, t, varied(r, t)...); err != nil {
		return nil, err
	}
	for len(days) < 14 && b.obey(ctx, t, morning(r, t)...) == nil {
		if c, err := b.Campaign(ctx, t.chat); err != nil || c.Phase() != campaign.Marching || c.Due() == 0 {
			break
		}
		whole, err := b.dump(ctx, t)
		if err != nil {
			return nil, err
		}
		if days = append(days, whole); b.obey(ctx, t, byGM("gm next")) != nil {
			break
		}
	}
	if len(days) == 0 {
		return nil, errors.New("a party never set out")
	}
	_, err = b.PurgeChat(ctx, t.chat)
	return days, errors.Join(err, b.discardLetters(ctx))
}

// copyOf renames a stored campaign. Compression leaves its ID and its chat as
// they are, since neither is like anything before it. The engine refuses a
// copy on which that has failed.
func copyOf(original store.Record, place int) store.Record {
	state := bytes.ReplaceAll(original.State, []byte(original.ID), []byte(idAt(place)))
	return store.Record{ID: idAt(place), Version: 1, State: bytes.ReplaceAll(state, []byte(originalChat), []byte(chatAt(place)))}
}

// first is a smaller crowd.
func (c *crowd) first(n int) *crowd { return &crowd{c.due, c.records[:n], c.camps[:n]} }

// arrivals are the commits that put the crowd into an empty store.
func (c *crowd) arrivals() []store.Commit {
	commits := make([]store.Commit, len(c.records))
	for i, r := range c.records {
		commits[i] = store.Commit{ID: r.ID, State: r.State, Due: c.due}
	}
	return commits
}

func (c *crowd) enter(ctx context.Context, s store.Records) error {
	for batch := range slices.Chunk(c.arrivals(), 2000) {
		if err := errors.Join(s.Commit(ctx, batch...)...); err != nil {
			return err
		}
	}
	return nil
}

// precomputed is a [handler] that only looks up each record's camp.
func (c *crowd) precomputed(_ context.Context, r store.Record, _ time.Time) (store.Commit, error) {
	camp := c.camps[placeOf(r.ID)]
	camp.Version = r.Version
	return camp, nil
}

// hostOf says whose chat in the crowd an address is, if it is anyone's.
func hostOf(to chat.Address) (place int, ok bool) {
	id, _ := to.Chat()
	return placeOf(id), string(id) == chatAt(placeOf(id))
}
