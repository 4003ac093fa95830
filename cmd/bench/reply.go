package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// The people of tappingGroups groups tap at random, on average once in each tapEvery.
const (
	tappingGroups = 10
	tapEvery      = 15 * time.Millisecond
)

// replies is the milliseconds from each tap to its answer.
type replies struct {
	idle, busy []float64
	refused    int
}

// voter is a player, and the group that holds their ballot.
type voter struct {
	*telegramtest.User
	group *telegramtest.Chat
}

// measureReplies has people vote on Telegram, first on an idle bot, and then while it
// plays the workload's camps and delivers their reports.
func measureReplies(ctx context.Context, c *workload, window time.Duration) (r replies, err error) {
	err = withRedis(ctx, func(s *redisServer) error {
		return withTelegram(ctx, realisticTelegram, func(tg fakeTelegram) error {
			burst := newBurst(c, s, true)
			b, sender := newBot(burst.store(), c.due), tg.newGroupSender(2*time.Second)
			voters, err := openBallots(ctx, tg, b)
			if err := errors.Join(err, c.insertInto(ctx, b.store), tg.discardUpdates(ctx)); err != nil {
				return err
			}
			defer tg.listen(ctx, b)()
			defer background(ctx, b.courier(sender).Run)()
			if err := await(ctx, "the ballots", func() bool {
				return !slices.ContainsFunc(voters, func(v voter) bool { return v.group.Count() == 0 })
			}); err != nil {
				return err
			}

			idle, cancel := context.WithTimeout(ctx, window)
			defer cancel()
			r.idle, err = tapAtRandom(ctx, voters, idle.Done())
			if err != nil {
				return err
			}
			defer background(ctx, b.clock().Run)()
			r.busy, err = tapAtRandom(ctx, voters, burst.finished)
			r.refused = len(tg.Violations())
			return err
		})
	})
	return r, err
}

// openBallots leaves a ballot in the outbox for each of some new groups.
func openBallots(ctx context.Context, tg fakeTelegram, b *bot) (voters []voter, err error) {
	var tables []roster
	for range tappingGroups {
		t, group, users := tg.newTable(5)
		// A short route has a quick forecast.
		lines := append(foundingLines(rand.New(rand.NewPCG(2, 2)), t, "hex"), byGM("gm route Highpass: 1 road"),
			byGM("gm start"))
		if err := b.handleLines(ctx, t, lines...); err != nil {
			return nil, err
		}
		tables = append(tables, t)
		for _, user := range users[ann:] {
			voters = append(voters, voter{user, group})
		}
	}
	err = b.discardLetters(ctx)
	for _, t := range tables {
		err = errors.Join(err, b.handleLines(ctx, t, byGM("status")))
	}
	return voters, err
}

// tapAtRandom keeps to its own rate, however slow the answers, so that a stall counts for every tap that meets it.
func tapAtRandom(ctx context.Context, voters []voter, until <-chan struct{}) (times []float64, err error) {
	ctx, cancel := context.WithTimeout(ctx, waitLimit)
	defer cancel()
	var mu sync.Mutex
	var taps errgroup.Group
	for {
		v := voters[rand.IntN(len(voters))]
		taps.Go(func() error {
			took, err := timed(func() error { return v.vote(ctx) })
			mu.Lock()
			defer mu.Unlock()
			times = append(times, millis(took))
			return err
		})
		select {
		case <-until:
		case <-ctx.Done():
		case <-time.After(time.Duration(rand.ExpFloat64() * float64(tapEvery))):
			continue
		}
		err := errors.Join(taps.Wait(), ctx.Err())
		return times, err
	}
}

func (v voter) vote(ctx context.Context) error {
	pace := []string{"Slow", "Normal", "Fast"}[rand.IntN(3)]
	press, err := v.Tap(v.group, pace)
	if err != nil {
		return err
	}
	toast, err := press.Toast(ctx)
	if err == nil && (toast.Alert || !strings.Contains(strings.ToLower(toast.Text), strings.ToLower(pace))) {
		return fmt.Errorf("the work was not done: a tap on %s was answered with %q", pace, toast.Text)
	}
	return err
}
