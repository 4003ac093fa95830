package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/store"
)

// exploringDays is how many days each round plays, from the same start.
const exploringDays = 60

// exploringCase is one party on a long route, and again on a map of 40,000 hexes of which it knows 5,000.
type exploringCase struct {
	roster           roster
	route, exploring store.Snapshot
}

func newExploringCase(ctx context.Context) (c exploringCase, err error) {
	c.roster = newRoster("table", 5, strings.ToLower)
	party := func(way ...typedLine) (whole store.Snapshot, err error) {
		err = withThrowaway(func(s store.Store) error {
			b := newBot(s, startTime)
			lines := append(foundingLines(rand.New(rand.NewPCG(1, 1)), c.roster, "hexcrawl"),
				byGM("gm fed party always"))
			err := b.handleLines(ctx, c.roster, append(lines, way...)...)
			if err == nil {
				err = b.voteAndMarch(ctx, rand.New(rand.NewPCG(1, 1)), c.roster) // this gives explorers a heading
			}
			whole, _ = b.dump(ctx, c.roster)
			return err
		})
		return whole, err
	}
	c.route, err = party(longRoad(2)...)
	if err != nil {
		return c, err
	}
	c.exploring, err = party(byGM("gm map new size=200x200"), byGM("gm explore"), byGM("gm reveal here 41"))
	return c, err
}

// dayCost is what a day takes, from the clock's claim to its durable commit.
type dayCost struct{ wall, cpu time.Duration }

// measure plays the two campaigns' days by turns, on Redis, and returns the mean cost of each.
func (c exploringCase) measure(ctx context.Context) (route, exploring dayCost, err error) {
	err = withRedis(ctx, func(s *redisServer) error {
		onRoute, onMap := newBot(s.db.Namespace("route"), startTime), newBot(s.db.Namespace("map"), startTime)
		err := errors.Join(onRoute.store.Restore(ctx, c.route, false), onMap.store.Restore(ctx, c.exploring, false))
		for day := 0; day < exploringDays && err == nil; day++ {
			err = errors.Join(route.addDay(ctx, onRoute), exploring.addDay(ctx, onMap))
		}
		if explored, _ := onMap.Campaign(ctx, c.roster.chat); err == nil && explored.Game.World.At == 0 {
			return errors.New("the work was not done: the party never left its town")
		}
		return err
	})
	if err != nil {
		err = fmt.Errorf("exploring: %w", err)
	}
	return route, exploring, err
}

func (cost *dayCost) addDay(ctx context.Context, b *bot) error {
	cpu := ownCPU()
	wall, err := timed(func() error { return playDay(ctx, b, roster{}, 0) })
	cost.wall, cost.cpu = cost.wall+wall/exploringDays, cost.cpu+(ownCPU()-cpu)/exploringDays
	return err
}
