package forecast_test

import (
	"testing"
	"time"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/rules"
)

// tallied counts the dice that are drawn from a source.
type tallied struct {
	dice.Source
	drawn int
}

func (t *tallied) Face(key dice.Key, sides int) int {
	t.drawn++
	return t.Source.Face(key, sides)
}

// expedition is six unlike characters, with a few days' stores, on a fortnight's varied route.
func expedition(ruleset *rules.Ruleset) forecast.Journey {
	stage := ruleset.DayAt[rules.Normal]
	day := setOut(ruleset, 6, ruleset.NewLeg(2*stage, rules.Plains), ruleset.NewLeg(stage, rules.Forest),
		ruleset.NewLeg(stage, rules.Hills), ruleset.NewLeg(stage/2, rules.Mountains),
		ruleset.NewLeg(stage, rules.Desert))
	day.Party.Food, day.Party.Water = 20*rules.One, 20*rules.One
	for i := range day.Party.Members {
		c := &day.Party.Members[i]
		c.Level, c.Scores[rules.Con], c.Scores[rules.Wis] = 3, 10+i, 15-i
		c.Proficient = rules.SetOf(rules.Skill(i))
	}
	return forecast.Journey{First: day}
}

// BenchmarkSample reports a party-day's cost, and how many times that is the
// cost of only drawing its dice.
func BenchmarkSample(b *testing.B) {
	for _, ruleset := range rules.Rulesets {
		b.Run(ruleset.String(), func(b *testing.B) {
			journey, count := expedition(ruleset), tallied{Source: stream()}
			days := float64(forecast.Sample(journey, &count).Days)
			var drawing time.Duration
			for b.Loop() {
				forecast.Sample(journey, stream())
				b.StopTimer()
				source, start := stream(), time.Now()
				for range count.drawn {
					source.Face(dice.Key{}, 20)
				}
				drawing += time.Since(start)
				b.StartTimer()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/days, "ns/day")
			b.ReportMetric(float64(count.drawn)/days, "dice/day")
			b.ReportMetric(float64(b.Elapsed())/float64(drawing), "x-dice")
		})
	}
}

func BenchmarkOdds(b *testing.B) {
	day := expedition(rules.Hex).First
	day.Party.Bonuses = []rules.Bonus{{Roll: rules.NavRoll, Dice: dice.MustParse("1d4")}}
	for b.Loop() {
		forecast.Day(day)
	}
}

func BenchmarkSampleAtTheLimits(b *testing.B) {
	journey := endless()
	for b.Loop() {
		forecast.Sample(journey, stream())
	}
}
