package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/store"
)

// chore is something to time, for the nth time.
type chore func(ctx context.Context, b *bot, t table, n int) error

func playDay(ctx context.Context, b *bot, _ table, _ int) error {
	return errors.Join(b.playStep(ctx), b.playStep(ctx))
}

func castVote(ctx context.Context, b *bot, t table, n int) error {
	return b.obey(ctx, t, line{who: ann, text: "vote " + paces[n%len(paces)]})
}

// contrast is a chore that should cost the same in two campaigns.
type contrast struct {
	name       string
	chore      chore
	less, more size
}

var (
	young     = size{name: "young", players: 5, days: 10}
	contrasts = []contrast{
		{"a day, from day 10 and from day 1,000", playDay, young, size{name: "old", players: 5, days: 1000}},
		{"a vote, without and with 100 tables and 40,000 hexes", castVote, young, size{"stocked", 5, 10, large.tables, large.side}},
	}
)

func timeGrowth(ctx context.Context) error {
	heading("ms, to a durable commit", "store", "less", "more", "ratio")
	t := seat("table", young.players, strings.ToLower)
	for _, c := range contrasts {
		less, errLess := c.less.grow(ctx, t)
		more, errMore := c.more.grow(ctx, t)
		if err := errors.Join(errLess, errMore); err != nil {
			return err
		}
		for _, st := range storages {
			err := st.with(ctx, func(db storeAt) error {
				times, err := c.alternate(ctx, db, t, less, more)
				if err == nil {
					row("%s | %s | %.2f | %.2f | %.2f", c.name, st.name, median(times[0]), median(times[1]), median(times[1])/median(times[0]))
				}
				return err
			})
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	return nil
}

// alternate does the chore in each campaign by turns, ten times from each of ten fresh starts.
func (c contrast) alternate(ctx context.Context, db store.Database, t table, campaigns ...store.Snapshot) ([][]float64, error) {
	times := make([][]float64, len(campaigns))
	for n := range 100 {
		for i, whole := range campaigns {
			b := newBot(db.Namespace(fmt.Sprint(i)), dawn)
			if n%10 == 0 {
				if err := b.store.Restore(ctx, whole, true); err != nil {
					return nil, err
				}
			}
			took, err := timed(func() error { return c.chore(ctx, b, t, n) })
			if err = errors.Join(err, b.discardLetters(ctx)); err != nil {
				return nil, err
			}
			times[i] = append(times[i], millis(took))
		}
	}
	return times, nil
}

// weighYear sees how much of Redis's memory some copies of a campaign take, at two ages.
func weighYear(ctx context.Context) error {
	heading("a party of five", "Redis's memory, KB")
	for _, days := range []int{30, 365} {
		whole, err := size{name: "weighed", players: 5, days: days}.grow(ctx, seat("table", 5, strings.ToLower))
		if err != nil {
			return err
		}
		err = withRedis(ctx, func(s *server) error {
			const copies = 200
			before := s.info(ctx, "memory", "used_memory")
			for i := range copies {
				if err := s.db.Namespace(fmt.Sprint(i)).Restore(ctx, whole, false); err != nil {
					return err
				}
			}
			row("after %d days | %.0f", days, (s.info(ctx, "memory", "used_memory")-before)/copies/1000)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
