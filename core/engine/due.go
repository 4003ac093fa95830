package engine

import (
	"context"
	"errors"
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/store"
)

// Play plays whatever has fallen due in each record, and commits them all at once.
// A record that another commit changes meanwhile is left to come due again.
func (e *Engine) Play(ctx context.Context, due []store.Record, now time.Time) {
	log := e.config.Log
	steps := make([]step, len(due))
	for i, record := range due {
		steps[i] = e.prepareStep(ctx, record)
	}
	e.prefetch(ctx, steps)
	commits := make([]store.Commit, 0, len(due))
	for _, s := range steps {
		commit, err := e.decideStep(ctx, s, now)
		switch {
		case errors.Is(err, chat.ErrUnavailable):
			log.Error("a step could not be played, and will be tried again", "campaign", s.record.ID, "error", err)
		case err != nil:
			commits = append(commits, e.quarantine(s.record, now, err))
		default:
			commits = append(commits, commit)
		}
	}
	for i, err := range e.Store.Commit(ctx, commits...) {
		if err != nil && !errors.Is(err, store.ErrConflict) && ctx.Err() == nil {
			log.Error("a step could not be stored, and will be tried again", "campaign", commits[i].ID, "error", err)
		}
	}
}

// Step decides what is due in one record, and returns the commit that plays it.
func (e *Engine) Step(ctx context.Context, record store.Record, now time.Time) (store.Commit, error) {
	return e.decideStep(ctx, e.prepareStep(ctx, record), now)
}

// step is a record that is due, with its campaign if it is one and can be read.
type step struct {
	record   store.Record
	campaign *loaded
	err      error
}

func (e *Engine) prepareStep(ctx context.Context, record store.Record) (s step) {
	defer recoverTo(&s.err)
	s.record = record
	if !isGreeting(record.ID) {
		s.campaign, s.err = e.decodeWith(ctx, record, save.DecodeStateLazily)
	}
	return s
}

// prefetch reads, in one round trip, the parts that some steps are likely to need.
// If that fails, each step reads its own, and meets the failure if it is its own.
func (e *Engine) prefetch(ctx context.Context, steps []step) {
	var keys []store.PartKey
	var readers []*save.Parts
	for _, s := range steps {
		if s.campaign == nil {
			continue
		}
		for _, name := range s.campaign.parts.LikelyNeeded() {
			keys, readers = append(keys, store.PartKey{ID: s.record.ID, Name: name}), append(readers, s.campaign.parts)
		}
	}
	if len(keys) == 0 {
		return
	}
	parts, err := e.Store.Parts(ctx, keys...)
	for i := 0; err == nil && i < len(keys); i++ {
		readers[i].Preload(keys[i].Name, parts[i])
	}
}

func (e *Engine) decideStep(ctx context.Context, s step, now time.Time) (commit store.Commit, err error) {
	defer recoverTo(&err)
	switch {
	case s.err != nil:
		return commit, s.err
	case s.campaign == nil:
		return e.greeter.step(ctx, s.record, now)
	}
	return s.campaign.decideDue(now)
}

// quarantineFor is how long an unplayable campaign waits for its next try, in case an upgrade has mended it.
const quarantineFor = time.Hour

// quarantine reports an unplayable record, and returns a commit that only postpones it.
func (e *Engine) quarantine(record store.Record, now time.Time, cause error) store.Commit {
	e.config.Log.Error("a campaign cannot be played, and is set aside untouched", "campaign", record.ID, "error", cause)
	e.config.OnQuarantine(record.ID)
	due := now.Add(quarantineFor)
	return store.Commit{ID: record.ID, Version: record.Version, State: record.State, At: now, Due: due}
}

// CheckClocks finds the campaigns whose next step was set while a host's clock was ahead, and sets it again.
// One that is due within a day is left alone, since it wakes soon enough by itself.
func (e *Engine) CheckClocks(ctx context.Context, queue store.DueQueue) (err error) {
	defer recoverTo(&err)
	ids, err := queue.DueAfter(ctx, e.config.Now().Add(24*time.Hour))
	if err != nil {
		return err
	}
	for _, id := range ids {
		err := e.checkClock(ctx, id)
		if err != nil && !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrDamaged) {
			return err
		}
	}
	return nil
}

func (e *Engine) checkClock(ctx context.Context, id store.ID) error {
	record, err := e.Store.Load(ctx, id)
	if err != nil {
		return err
	}
	// A campaign that cannot be read is reported when it falls due.
	c, _ := e.decode(ctx, record)
	if c == nil || !c.campaign.SetInTheFuture(campaign.At(e.config.Now())) {
		return nil
	}
	e.config.Log.Warn("a campaign was last played by a clock that was ahead, and its times are set again",
		"campaign", id)
	return e.updateOne(ctx, "", id, func(*campaign.Turn) error { return nil })
}
