package main

import (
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
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
)

// workload is campaigns whose camps all fall due at once.
type workload struct {
	due     time.Time
	records []store.Record
	// parts holds, for each record, those of its parts that its camp reads.
	parts [][]store.Part
	// camps holds the commit that the engine makes of each record.
	camps []store.Commit
}

// originalChat is as long as a real chat's ID. A copy's ID and chat are its index in the workload.
const originalChat = "-1001234567890"

func idAt(index int) store.ID { return store.ID(fmt.Sprintf("%08d", index)) }

func chatAt(index int) string { return fmt.Sprintf("%0*d", len(originalChat), index) }

// inWorkload tells a copy from a campaign that the engine named, which never has a 0.
func inWorkload(id store.ID) bool { return strings.HasPrefix(string(id), "0") }

func indexOf[S ~string](idOrChat S) int {
	index, _ := strconv.Atoi(string(idOrChat))
	return index
}

// buildWorkload plays some parties' journeys by real commands, and fills a workload with copies of each day.
func buildWorkload(ctx context.Context, size, parties int) (*workload, error) {
	db, err := bolt.Throwaway()
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	c, b, r := new(workload), newBot(db.Namespace("originals"), startTime), rand.New(rand.NewPCG(5, 5))
	var found []store.Snapshot
	for party := range parties {
		days, err := playJourney(ctx, b, r, party)
		if err != nil {
			return nil, err
		}
		found = append(found, days...)
	}
	c.due = found[0].Due
	c.records, c.parts, c.camps = make([]store.Record, size), make([][]store.Part, size), make([]store.Commit, size)
	return c, parallel(runtime.NumCPU(), size, func(_, i int) error { return c.fill(ctx, i, found[i%len(found)]) })
}

// fill makes a copy of a campaign one of the workload's, and works out its camp.
func (c *workload) fill(ctx context.Context, index int, original store.Snapshot) (err error) {
	c.records[index], err = copyOf(original.Record, index)
	if err != nil {
		return err
	}
	parts := &snapshotParts{all: original.Parts}
	camp, err := newBot(parts, c.due).Step(ctx, c.records[index], c.due)
	if err == nil && len(camp.Messages)*len(camp.Parts) == 0 {
		err = errors.New("a camp wrote no report or no journal")
	}
	c.camps[index], c.parts[index] = camp, parts.read
	return err
}

// snapshotParts is a store that has only one campaign's parts, and notes which are read.
type snapshotParts struct {
	store.Store
	all, read []store.Part
}

func (s *snapshotParts) Parts(_ context.Context, keys ...store.PartKey) ([][]byte, error) {
	found := make([][]byte, len(keys))
	for _, part := range s.all {
		if i := slices.Index(keys, store.PartKey{ID: keys[0].ID, Name: part.Name}); i >= 0 {
			found[i], s.read = part.Data, append(s.read, part)
		}
	}
	return found, nil
}

// playJourney returns a campaign as it stood before each camp, for a fortnight or until the party arrives or perishes.
func playJourney(ctx context.Context, b *bot, r *rand.Rand, party int) (days []store.Snapshot, err error) {
	t := newRoster(originalChat, 3+r.IntN(4), func(string) string { return fmt.Sprint(1e9 + r.Int64N(7e9)) })
	if err := b.handleLines(ctx, t, nthCampaign(r, t, party)...); err != nil {
		return nil, err
	}
	for len(days) < 14 && b.voteAndMarch(ctx, r, t) == nil {
		if c, err := b.Campaign(ctx, t.chat); err != nil || c.Game.Phase() != campaign.Marching || c.Due() == 0 {
			break
		}
		whole, err := b.dump(ctx, t)
		if err != nil {
			return nil, err
		}
		days = append(days, whole)
		if b.handleLines(ctx, t, byGM("gm next")) != nil {
			break
		}
	}
	if len(days) == 0 {
		return nil, errors.New("a party never set out")
	}
	_, err = b.PurgeChat(ctx, t.chat)
	return days, errors.Join(err, b.discardLetters(ctx))
}

// copyOf returns a stored campaign under another ID, in another chat.
func copyOf(original store.Record, index int) (store.Record, error) {
	c, _, err := save.DecodeState(original.State, nil)
	if err != nil {
		return store.Record{}, err
	}
	c.ID, c.Chat = string(idAt(index)), chatAt(index)
	state, err := save.EncodeState(c)
	return store.Record{ID: idAt(index), Version: 1, State: state}, err
}

// first returns a workload of the first n campaigns.
func (c *workload) first(n int) *workload {
	return &workload{c.due, c.records[:n], c.parts[:n], c.camps[:n]}
}

// inserts are the commits that put the workload into an empty store.
func (c *workload) inserts() []store.Commit {
	commits := make([]store.Commit, len(c.records))
	for i, r := range c.records {
		commits[i] = store.Commit{ID: r.ID, State: r.State, Parts: c.parts[i], Due: c.due}
	}
	return commits
}

func (c *workload) insertInto(ctx context.Context, s store.Records) error {
	for batch := range slices.Chunk(c.inserts(), 2000) {
		if err := errors.Join(s.Commit(ctx, batch...)...); err != nil {
			return err
		}
	}
	return nil
}

// precomputed is a [stepFunc] that only looks up each record's camp.
func (c *workload) precomputed(_ context.Context, r store.Record, _ time.Time) (store.Commit, error) {
	camp := c.camps[indexOf(r.ID)]
	camp.Version = r.Version
	return camp, nil
}

// chatIndex returns the index of the campaign whose chat an address is, if it is one of the workload's.
func chatIndex(to chat.Address) (index int, ok bool) {
	id, _ := to.Chat()
	return indexOf(id), string(id) == chatAt(indexOf(id))
}
