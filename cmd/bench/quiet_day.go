package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/core/store"
)

// withThrowaway runs work on a store that is never synced, for work whose time does not count.
func withThrowaway(work func(store.Store) error) error {
	db, err := bolt.Throwaway()
	if err != nil {
		return err
	}
	return errors.Join(work(db.Namespace("bench")), db.Close())
}

// quietDay is the most calls that any of a week's days takes, with a scene, no vote and no encounter.
func quietDay(ctx context.Context, p platform) (most int, err error) {
	err = withThrowaway(func(s store.Store) error {
		b := newBot(s, startTime)
		return p.withChat(ctx, 5, b, func(v testChat) error {
			lines := append(defaultCampaign(v.roster, 0), byGM("gm config scenes=daily"))
			if err := b.handleLines(ctx, v.roster, lines...); err != nil {
				return err
			}
			courier := b.courier(v.sender)
			if err := courier.Drain(ctx); err != nil {
				return err
			}
			for day := 1; day <= 7; day++ {
				before := v.calls()
				if err := b.playThrough(ctx, v.roster, day, func() error { return courier.Drain(ctx) }); err != nil {
					return err
				}
				if v.calls() == before {
					return fmt.Errorf("the work was not done: day %d was never reported", day)
				}
				most = max(most, v.calls()-before)
			}
			return v.checkViolations()
		})
	})
	return most, err
}

// playThrough lets the clock play until a day is posted.
func (b *bot) playThrough(ctx context.Context, t roster, day int, afterStep func() error) error {
	for {
		c, err := b.Campaign(ctx, t.chat)
		if err != nil || c.Game.DaysPosted() >= day {
			return err
		}
		if err := errors.Join(b.playStep(ctx), afterStep()); err != nil {
			return err
		}
	}
}
