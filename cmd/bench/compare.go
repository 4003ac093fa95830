package main

import (
	"context"
	"errors"
	"runtime"

	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// The variants, in the order of an odd round. An even round runs them backwards.
var (
	queueByAsynq       = variant{"precomputed, asynq", asynqRunner{}, false}
	queueByProduct     = variant{"precomputed, Daymarch", productRunner{}, false}
	queueByWatch       = variant{"precomputed, WATCH/MULTI in two round trips", watchRunner{}, false}
	queueByClientWatch = variant{"precomputed, go-redis's own `Watch`", watchRunner{useClientWatch: true}, false}
	writesAlone        = variant{"only the writes, pipelined", pipelineRunner{}, false}
	campsByProduct     = variant{"real camps, Daymarch", productRunner{}, true}
	campsByAsynq       = variant{"real camps, asynq", asynqRunner{}, true}
	campsByWatch       = variant{"real camps, WATCH/MULTI in two round trips", watchRunner{}, true}

	variants = []variant{
		queueByAsynq, queueByProduct, queueByWatch, queueByClientWatch, writesAlone, campsByProduct, campsByWatch,
		campsByAsynq,
	}
)

// comparison is all that was measured. Each list has one item for each round.
type comparison struct {
	scale
	workload  *workload
	sampleMap picture.Map
	forecasts []forecastCase
	explorers exploringCase

	throughputs map[variant][]throughput
	idle, busy  []float64 // milliseconds, for every tap
	shares      []float64
	// refused counts the 429s while only delivering, and refusedInBurst those while taps were timed.
	refused, refusedInBurst  int
	quietCalls               int
	idleCalls                float64
	routeDays, exploringDays []dayCost
	// days and dice are nanoseconds, for each ruleset.
	days, dice           map[*rules.Ruleset][]float64
	mapTimes, plainTimes []float64
	mapBytes, plainBytes int
}

func compare(ctx context.Context, size scale) (c *comparison, err error) {
	c = &comparison{
		scale: size, throughputs: map[variant][]throughput{}, days: map[*rules.Ruleset][]float64{},
		dice: map[*rules.Ruleset][]float64{},
	}
	if err := c.prepare(ctx); err != nil {
		return nil, err
	}
	if err := c.countCalls(ctx); err != nil {
		return nil, err
	}
	for round := 1; round <= size.rounds; round++ {
		progress("round %d of %d", round, size.rounds)
		err := errors.Join(c.measureBursts(ctx, round%2 == 0), c.measureExploring(ctx), c.measureChat(ctx),
			c.measureForecasts(), c.measureMaps(), ctx.Err())
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *comparison) prepare(ctx context.Context) error {
	progress("playing the campaigns")
	var errs [3]error
	c.workload, errs[0] = buildWorkload(ctx, c.campaigns, c.parties)
	c.explorers, errs[1] = newExploringCase(ctx)
	c.sampleMap, errs[2] = sampleMap()
	for _, ruleset := range rules.Rulesets {
		c.forecasts = append(c.forecasts, newForecastCase(ruleset))
	}
	return errors.Join(errs[:]...)
}

// countCalls measures what is counted and not timed, and so needs only one round.
func (c *comparison) countCalls(ctx context.Context) (err error) {
	for _, p := range platforms[1:] {
		calls, err := quietDay(ctx, p)
		if err != nil {
			return err
		}
		c.quietCalls = max(c.quietCalls, calls)
	}
	c.idleCalls, err = idleCalls(ctx, c.workload.first(100), c.idleWindow)
	return err
}

func (c *comparison) measureExploring(ctx context.Context) error {
	route, exploring, err := c.explorers.measure(ctx)
	c.routeDays, c.exploringDays = append(c.routeDays, route), append(c.exploringDays, exploring)
	return err
}

func (c *comparison) measureBursts(ctx context.Context, backwards bool) error {
	for i, h := range variants {
		if backwards {
			h = variants[len(variants)-1-i]
		}
		p, err := h.measure(ctx, c.workload)
		if err != nil {
			return err
		}
		c.throughputs[h] = append(c.throughputs[h], p)
	}
	return nil
}

func (c *comparison) measureChat(ctx context.Context) error {
	r, err := measureReplies(ctx, c.workload, c.window/2)
	if err != nil {
		return err
	}
	c.idle, c.busy, c.refusedInBurst = append(c.idle, r.idle...), append(c.busy, r.busy...), c.refusedInBurst+r.refused
	d, err := measureDelivery(ctx, c.workload.first(2*messagesAllowed(c.window)), c.window)
	c.shares, c.refused = append(c.shares, d.share), c.refused+d.refused
	return err
}

func (c *comparison) measureForecasts() error {
	runtime.GC()
	for _, s := range c.forecasts {
		day, drawing, err := s.measure()
		if err != nil {
			return err
		}
		ruleset := s.journey.First.Ruleset
		c.days[ruleset], c.dice[ruleset] = append(c.days[ruleset], day), append(c.dice[ruleset], drawing)
	}
	return nil
}

func (c *comparison) measureMaps() error {
	ours, ourTime, ourErr := timePainting(c.sampleMap, render.Painter{}.Map)
	plain, plainTime, plainErr := timePainting(c.sampleMap, paintPlainly)
	c.mapTimes, c.plainTimes = append(c.mapTimes, ourTime), append(c.plainTimes, plainTime)
	c.mapBytes, c.plainBytes = len(ours), len(plain)
	return errors.Join(ourErr, plainErr, samePicture(ours, plain))
}
