package command

import (
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/rules"
)

func weather(c *call) error {
	a := &c.args
	if a.empty() {
		return offering("What weather?", "gm weather", append(rules.Names(rules.Values[rules.Weather]()), "random"))
	}
	plan := journey.WeatherPlan{Random: a.keyword("random")}
	if !plan.Random {
		plan.Days = a.days()
		plan.Fixed = chooseAny[rules.Weather](a, a.first(), "weather")
	}
	return c.apply(&journey.SetWeather{Plan: plan})
}
