package main

import (
	"errors"
	"time"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/rules"
)

// sampleJourney is five unlike characters, with a few days' stores, on a varied route.
func sampleJourney(ruleset *rules.Ruleset) forecast.Journey {
	party := &rules.Party{Food: 15 * rules.One, Water: 15 * rules.One}
	for i := range 5 {
		c := rules.Character{ID: rules.ID(i + 1), Sheet: rules.NewSheet(), HP: 8}
		c.Edition = ruleset.Edition
		c.Level, c.Scores[rules.Con], c.Scores[rules.Wis] = 4, 15-i, 9+2*i
		party.Members = append(party.Members, c)
	}
	day := rules.TravelDay{Ruleset: ruleset, Party: party, Orders: rules.OrdersAt(rules.Normal)}
	for _, terrain := range []rules.Terrain{rules.Plains, rules.Forest, rules.Hills, rules.Plains, rules.Mountains} {
		day.Legs = append(day.Legs, ruleset.NewLeg(ruleset.DayAt[rules.Normal], terrain))
	}
	return forecast.Journey{First: day}
}

// recordingSource is a source that notes the size of each die that is drawn from it.
type recordingSource struct {
	dice.Source
	sides []uint8
}

func (r *recordingSource) Face(key dice.Key, sides int) int {
	r.sides = append(r.sides, uint8(sides))
	return r.Source.Face(key, sides)
}

// forecastCase is a forecast, and the dice that it draws.
type forecastCase struct {
	journey forecast.Journey
	days    int
	sides   []uint8
}

func stream() *dice.Stream { return dice.NewStream([32]byte{1}) }

func newForecastCase(ruleset *rules.Ruleset) forecastCase {
	journey, source := sampleJourney(ruleset), recordingSource{Source: stream()}
	days := forecast.Sample(journey, &source).Days
	return forecastCase{journey, days, source.sides}
}

// measure returns the nanoseconds of processor time for a party-day, and for only drawing its dice.
func (s forecastCase) measure() (whole, drawing float64, err error) {
	perDay := func(d time.Duration) float64 { return float64(d) / float64(s.days) }
	began := ownCPU()
	f := forecast.Sample(s.journey, stream())
	sampled, source, total := ownCPU(), stream(), 0
	for _, sides := range s.sides {
		total += source.Face(dice.Key{}, int(sides))
	}
	if f.Days != s.days || f.Paces[0].DaysFor(0.1) == 0 || total <= len(s.sides) {
		err = errors.New("the work was not done: the forecast played other days, or nobody arrived")
	}
	return perDay(sampled - began), perDay(ownCPU() - sampled), err
}
