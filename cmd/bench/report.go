package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"

	"github.com/daymarch/daymarch/core/rules"
)

// figure is one key of the comparison, whose value is the median of its rounds.
type figure struct {
	key    string
	rounds []float64
	target string
	met    func(value float64) bool
	detail string
}

func (f figure) atLeast(least float64) figure {
	f.target, f.met = fmt.Sprint("at least ", least), func(v float64) bool { return v >= least }
	return f
}

func (f figure) atMost(most float64) figure {
	f.target, f.met = fmt.Sprint("at most ", most), func(v float64) bool { return v <= most }
	return f
}

// divide divides round by round, so that each is compared with its neighbour in time.
func divide(a, b []float64) (ratios []float64) {
	for i := range a {
		ratios = append(ratios, a[i]/b[i])
	}
	return ratios
}

func (c *comparison) each(h variant, part func(throughput) float64) (rounds []float64) {
	for _, p := range c.throughputs[h] {
		rounds = append(rounds, part(p))
	}
	return rounds
}

func (c *comparison) rates(h variant) []float64 {
	return c.each(h, func(p throughput) float64 { return p.rate })
}

func (c *comparison) versus(key string, ours, theirs variant) figure {
	return figure{key: key, rounds: divide(c.rates(ours), c.rates(theirs)),
		detail: fmt.Sprintf("%.0f against %.0f steps a second", median(c.rates(ours)), median(c.rates(theirs)))}
}

func (c *comparison) figures() []figure {
	busy, idle := percentile(c.busy, 0.99), percentile(c.idle, 0.99)
	return []figure{
		c.versus("queue_vs_asynq", queueByProduct, queueByAsynq).atLeast(3),
		c.versus("queue_of_floor", queueByProduct, writesAlone).atLeast(0.8),
		c.versus("queue_vs_watch", queueByProduct, queueByWatch),
		c.versus("camps_vs_asynq", campsByProduct, campsByAsynq).atLeast(2.5),
		c.versus("camps_vs_watch", campsByProduct, campsByWatch).atLeast(1.5),
		c.versus("camps_of_floor", campsByProduct, writesAlone).atLeast(0.5),
		c.exploring().atMost(1.5),
		figure{key: "idle_redis_calls", rounds: []float64{c.idleCalls},
			detail: fmt.Sprintf("calls a second, over %v", c.idleWindow)}.atMost(1),
		figure{key: "reply_busy_vs_idle", rounds: []float64{busy / idle},
			detail: fmt.Sprintf("%.0f against %.0f ms, of %d and %d taps; %d refusals", busy, idle, len(c.busy),
				len(c.idle), c.refusedInBurst)}.atMost(1.5),
		c.deliveryShare().atLeast(0.95),
		figure{
			key: "quiet_day_calls", rounds: []float64{float64(c.quietCalls)},
			detail: "the most in a week, with a scene each day, on any platform",
		}.atMost(2),
		c.slowestForecast().atMost(20),
		c.maps(),
	}
}

func (c *comparison) exploring() figure {
	each := func(days []dayCost) (wall, cpu []float64) {
		for _, day := range days {
			wall, cpu = append(wall, millis(day.wall)), append(cpu, millis(day.cpu))
		}
		return wall, cpu
	}
	wall, cpu := each(c.exploringDays)
	routeWall, routeCPU := each(c.routeDays)
	return figure{key: "exploring_vs_route", rounds: divide(wall, routeWall),
		detail: fmt.Sprintf("%.2f against %.2f ms a day; Go's CPU, %.2f against %.2f",
			median(wall), median(routeWall), median(cpu), median(routeCPU))}
}

// deliveryShare is 0 if the platform ever had to refuse a message.
func (c *comparison) deliveryShare() figure {
	f := figure{
		key: "delivery_share", rounds: c.shares,
		detail: fmt.Sprintf("of %d messages in %v; %d refusals", messagesAllowed(c.window), c.window, c.refused),
	}
	if c.refused > 0 {
		f.rounds = []float64{0}
	}
	return f
}

func (c *comparison) slowestForecast() figure {
	f := figure{key: "forecast_vs_dice", rounds: []float64{0}}
	for _, ruleset := range rules.Rulesets {
		if ratios := divide(c.days[ruleset], c.dice[ruleset]); median(ratios) > median(f.rounds) {
			f.rounds = ratios
			f.detail = fmt.Sprintf("%.0f against %.0f ns a day, under `%v`, the worst ruleset", median(c.days[ruleset]),
				median(c.dice[ruleset]), ruleset)
		}
	}
	return f
}

func (c *comparison) maps() figure {
	return figure{
		key: "map_vs_plain", rounds: divide(c.plainTimes, c.mapTimes), target: "at least 4, in half the bytes",
		met: func(v float64) bool { return v >= 4 && 2*c.mapBytes <= c.plainBytes },
		detail: fmt.Sprintf("%.0f ms and %d KB against %.0f ms and %d KB", median(c.mapTimes), c.mapBytes/1000,
			median(c.plainTimes), c.plainBytes/1000),
	}
}

func (c *comparison) print() {
	fmt.Printf("%d campaigns due at once. The median of %d rounds, and their range.\n", c.campaigns, c.rounds)
	heading("key", "measured", "target", "met", "from")
	for _, f := range c.figures() {
		value, met := medianAndRange("%.3g", f.rounds), "no"
		if len(f.rounds) == 1 {
			value = fmt.Sprintf("%.3g", f.rounds[0])
		}
		if f.met == nil {
			met = ""
		} else if f.met(median(f.rounds)) {
			met = "yes"
		}
		row("`%s` | %s | %s | %s | %s", f.key, value, f.target, met, f.detail)
	}
	heading("burst", "steps a second", "Go's CPU, µs a step", "Redis's CPU, µs a step")
	for _, h := range variants {
		row("%s | %s | %.0f | %.0f", h.name, medianAndRange("%.0f", c.rates(h)),
			median(c.each(h, func(p throughput) float64 { return p.goCPU })),
			median(c.each(h, func(p throughput) float64 { return p.redisCPU })))
	}
	fmt.Println()
}

func (c *comparison) printJSON() error {
	values := map[string]float64{}
	for _, f := range c.figures() {
		values[f.key] = math.Round(median(f.rounds)*1000) / 1000
	}
	return json.NewEncoder(os.Stdout).Encode(values)
}
