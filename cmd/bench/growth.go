package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/store"
)

// operation is something to time, for the nth time.
type operation func(ctx context.Context, b *bot, t roster, n int) error

func playDay(ctx context.Context, b *bot, _ roster, _ int) error {
	return errors.Join(b.playStep(ctx), b.playStep(ctx))
}

func castVote(ctx context.Context, b *bot, t roster, n int) error {
	return b.handleLines(ctx, t, typedLine{who: ann, text: "vote " + paces[n%len(paces)]})
}

// growthCase is an operation that should cost the same in two campaigns.
type growthCase struct {
	name       string
	operation  operation
	less, more campaignSize
}

var (
	young       = campaignSize{name: "young", players: 5, days: 10}
	growthCases = []growthCase{
		{"a day, from day 10 and from day 1,000", playDay, young, campaignSize{name: "old", players: 5, days: 1000}},
		{
			"a vote, without and with 100 tables and 40,000 hexes", castVote, young,
			campaignSize{"stocked", 5, 10, large.tables, large.side},
		},
	}
)

func timeGrowth(ctx context.Context) error {
	heading("ms, to a durable commit", "store", "less", "more", "ratio")
	t := newRoster("table", young.players, strings.ToLower)
	for _, c := range growthCases {
		less, errLess := c.less.build(ctx, t)
		more, errMore := c.more.build(ctx, t)
		if err := errors.Join(errLess, errMore); err != nil {
			return err
		}
		for _, st := range storages {
			err := st.with(ctx, func(db openStore) error {
				times, err := c.alternate(ctx, db, t, less, more)
				if err == nil {
					row("%s | %s | %.2f | %.2f | %.2f", c.name, st.name, median(times[0]), median(times[1]),
						median(times[1])/median(times[0]))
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

// alternate times the operation in each campaign by turns, ten times from each of ten fresh starts.
func (c growthCase) alternate(
	ctx context.Context, db store.Database, t roster, campaigns ...store.Snapshot,
) ([][]float64, error) {
	times := make([][]float64, len(campaigns))
	for n := range 100 {
		for i, whole := range campaigns {
			b := newBot(db.Namespace(fmt.Sprint(i)), startTime)
			if n%10 == 0 {
				if err := b.store.Restore(ctx, whole, true); err != nil {
					return nil, err
				}
			}
			took, err := timed(func() error { return c.operation(ctx, b, t, n) })
			if err := errors.Join(err, b.discardLetters(ctx)); err != nil {
				return nil, err
			}
			times[i] = append(times[i], millis(took))
		}
	}
	return times, nil
}

// measureRedisMemory sees how much of Redis's memory some copies of a campaign take, at two ages.
func measureRedisMemory(ctx context.Context) error {
	heading("a party of five", "Redis's memory, KB")
	for _, days := range []int{30, 365} {
		whole, err := campaignSize{name: "weighed", players: 5, days: days}.build(ctx,
			newRoster("table", 5, strings.ToLower))
		if err != nil {
			return err
		}
		err = withRedis(ctx, func(s *redisServer) error {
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
