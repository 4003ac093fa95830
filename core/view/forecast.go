package view

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// A forecast suggests rations at a risky chance of a death, and warns at a deadly one.
const risky, deadly = 0.05, 0.25

// ForecastJob is a forecast that has yet to be sampled.
type ForecastJob struct {
	Title   string           `json:"title"`
	Journey forecast.Journey `json:"journey"`
	// StandIns is set if the party is made up, because nobody has joined.
	StandIns bool `json:"stand_ins,omitzero"`
	// Seed is the time of asking, so that the dice are fresh and reveal nothing of the campaign's seed.
	Seed uint64 `json:"seed"`
}

// Forecast has the rest of the route forecast, or the way to an exploring party's place. Where DCs are hidden,
// it goes to the GM in private.
func Forecast(r *Renderer) {
	a := r.asker()
	to := r.replyAddress(!r.table.seesDCs())
	if a.world.Exploring == nil {
		r.forecast(a, a.ballot().Route(), to)
		return
	}
	way := a.ballot().Way()
	day := a.ballot().DayTowards(way, rules.OrdersAt(rules.Normal), true)
	if a.game.Phase() != campaign.Voting && a.world.Weather.Fixed == rules.NoWeather {
		day.Weather = rules.NoWeather // random weather may be known only while its ballot is open
	}
	r.addJob(to, Job{Forecast: a.forecastOf("To "+a.wayLabel(way)+", by what the party knows", day)})
}

// PlannedForecast has the route that a GM prepared last forecast for them.
func PlannedForecast(r *Renderer) {
	planned := r.gm.world.RoutesThatAre(journey.Prepared)
	r.forecast(r.gm, planned[len(planned)-1], r.senderAddress())
}

func (r *Renderer) forecast(a audience, route *journey.Route, to chat.Address) {
	w, weather := a.world.Clone(), a.world.Weather
	if route != a.world.Route() {
		w.At = 0
	}
	// A day's random weather comes from the campaign's seed, and may be known only while its ballot is open.
	w.Weather.Random = weather.Random && a.game.Phase() == campaign.Voting && route == a.ballot().Route()
	standIns := w.Party.Size() == 0
	for id := rules.ID(1); standIns && id <= 4; id++ {
		w.Party.Members = append(w.Party.Members, rules.Character{
			ID: id, Sheet: rules.NewSheet(), Edition: a.ruleset.Edition, HP: 1,
		})
	}
	job := a.forecastOf(route.Name, a.c.DayOn(&w, route, rules.OrdersAt(rules.Normal)))
	job.StandIns = standIns
	r.addJob(to, Job{Forecast: job})
}

// forecastOf describes the forecast of a journey that begins with a day, and goes on to the end of its legs.
func (a audience) forecastOf(title string, first rules.TravelDay) *ForecastJob {
	weather := a.world.Weather
	return &ForecastJob{
		Title: title + ": " + a.distance(first.Legs.Length()-first.At) + " to go", Seed: uint64(a.now),
		Journey: forecast.Journey{
			First: first, Spell: weather.Fixed, SpellDays: weather.Days, RandomWeather: weather.Random,
		},
	}
}

// sample plays the journeys, writes what they come to, and returns their chart.
func (j *ForecastJob) sample(p *page) picture.Forecast {
	var seed [32]byte
	binary.BigEndian.PutUint64(seed[:], j.Seed)
	f := forecast.Sample(j.Journey, dice.NewStream(seed))
	sampled := phrase.List{phrase.Thousands(f.Journeys) + " sampled journeys a pace"}
	sampled.AddIf(j.StandIns, "by four ordinary travellers")
	chart := picture.Forecast{Title: j.Title, Subtitle: sampled.Commas()}
	p.heading(chart.Title)
	for _, o := range f.Paces {
		p.linef("%s: %s. %.1f encounters. Chance of exhaustion 3: %s; of a death: %s.",
			phrase.Pace(o.Pace), daysTaken(o), o.Encounters, phrase.Percent(o.Exhausted), phrase.Percent(o.Death))
		chart.Paces = append(chart.Paces, picture.PaceOutlook{
			Name: phrase.Pace(o.Pace), Arrived: o.Arrived, Median: o.DaysFor(0.5), NineInTen: o.DaysFor(0.9),
			Exhausted: o.Exhausted, Death: o.Death,
		})
	}
	first := &j.Journey.First
	lacking := lackingStores(first.Ruleset, first.Party)
	p.sentences(deathWarning(f, lacking), "From "+chart.Subtitle+".")
	if lacking != "" && slices.ContainsFunc(f.Paces, func(o forecast.Outlook) bool { return o.Death >= risky }) {
		const days = 10
		hottest := slices.MaxFunc(first.Legs, func(a, b rules.Leg) int { return cmp.Compare(a.Climate, b.Climate) })
		p.line("A GM can give rations: ").hint(restock(first.Ruleset, first.Party, days, hottest.Climate))
	}
	return chart
}

func daysTaken(o forecast.Outlook) string {
	switch median, late := o.DaysFor(0.5), o.DaysFor(0.9); {
	case late > 0:
		return fmt.Sprintf("usually %s, 9 in 10 within %d", phrase.Count(median, "day"), late)
	case median > 0:
		return fmt.Sprintf("usually %s, but some never arrive", phrase.Count(median, "day"))
	case o.Death < 0.5:
		return fmt.Sprintf("over %d days", forecast.Horizon)
	}
	return "most never arrive"
}

func deathWarning(f forecast.Forecast, lacking string) string {
	var fatal phrase.List
	for _, o := range f.Paces {
		fatal.AddIf(o.Death >= deadly, phrase.Pace(o.Pace))
	}
	paces := phrase.And(fatal)
	if len(fatal) == len(f.Paces) {
		paces = "any"
	}
	switch {
	case len(fatal) == 0:
		return ""
	case lacking == "":
		return "This route is deadly at " + paces + " pace. More stores and Rest days help."
	}
	return "With no " + lacking + ", this route is deadly at " + paces + " pace."
}
