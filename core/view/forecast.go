package view

import (
	"encoding/binary"
	"fmt"
	"strconv"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// deadly is the chance of a death at which a forecast warns.
const deadly = 0.25

// forecast has a route's forecast made, for the GM alone if it is secret.
func (t *teller) forecast(route *campaign.Route, secret bool) {
	to, r := t.call.Input.Origin(), t.forTable()
	if secret {
		to = t.senderAddress()
	}
	journey, standIns := t.journey(route)
	t.addJob(to, Job{Forecast: &ForecastJob{
		Title:   route.Name + ": " + r.distance(route.Legs.Length()-journey.First.At) + " to go",
		Journey: journey, StandIns: standIns, Seed: uint64(t.Now),
	}})
}

// ForecastJob is a forecast that has yet to be sampled.
type ForecastJob struct {
	Title   string           `json:"title"`
	Journey forecast.Journey `json:"journey"`
	// StandIns is set if the party is made up, because nobody has joined.
	StandIns bool `json:"stand_ins,omitempty"`
	// Seed is the time of asking, so that the dice are fresh and reveal nothing of the campaign's seed.
	Seed uint64 `json:"seed"`
}

func (j *ForecastJob) render(painter Painter) (chat.Message, error) {
	var seed [32]byte
	binary.BigEndian.PutUint64(seed[:], j.Seed)
	f := forecast.Sample(j.Journey, dice.NewStream(seed))
	chart := picture.Forecast{Title: j.Title, Subtitle: command.Thousands(f.Journeys) + " sampled journeys a pace"}
	chart.Subtitle += when(j.StandIns, ", by four ordinary travellers")
	var p page
	p.heading(chart.Title)
	for _, o := range f.Paces {
		p.line(outlook(o))
		chart.Paces = append(chart.Paces, picture.PaceOutlook{
			Name: title(o.Pace.String()), Arrived: o.Arrived, Median: o.DaysFor(0.5), NineInTen: o.DaysFor(0.9),
			Exhausted: o.Exhausted, Death: o.Death,
		})
	}
	p.sentences(warning(f, j.Journey.First.Party.Food > 0), "From "+chart.Subtitle+".")
	png, err := painter.Forecast(chart)
	p.file = &chat.File{Name: "forecast.png", Picture: true, Data: png}
	return p.message(), err
}

// journey is what is left of a route, and whether it is for stand-ins because nobody has joined.
func (t *teller) journey(route *campaign.Route) (journey forecast.Journey, standIns bool) {
	w := t.World.Clone()
	if route != t.World.Route() {
		w.At = 0
	}
	sky := w.Sky
	// A day's random weather comes from the seed, and is known only while its ballot is open.
	w.Sky.Random = sky.Random && t.Phase() == campaign.Ballot && route == t.LeadingRoute()
	if standIns = w.Party.Size() == 0; standIns {
		for id := range rules.ID(4) {
			w.Party.Members = append(w.Party.Members, rules.Character{ID: 1 + id, Sheet: rules.NewSheet(), HP: 1})
		}
	}
	first := t.DayOn(&w, route, t.DayNumber()+1, rules.At(rules.Normal))
	return forecast.Journey{First: first, Spell: sky.Weather, SpellDays: sky.Days, RandomWeather: sky.Random}, standIns
}

func outlook(o forecast.Outlook) string {
	days := "most never arrive"
	if median, late := o.DaysFor(0.5), o.DaysFor(0.9); median > 0 {
		days = "usually " + counted(median, "day") + either(late > 0, ", 9 in 10 within "+strconv.Itoa(late), ", but some never arrive")
	} else if o.Death < 0.5 {
		days = fmt.Sprintf("over %d days", forecast.Horizon)
	}
	return fmt.Sprintf("%s: %s. %.1f encounters. Chance of exhaustion 3: %s; of a death: %s.", title(o.Pace.String()), days, o.Encounters, percent(o.Exhausted), percent(o.Death))
}

func warning(f forecast.Forecast, stocked bool) string {
	var risky []string
	for _, o := range f.Paces {
		if o.Death >= deadly {
			risky = append(risky, title(o.Pace.String()))
		}
	}
	return when(len(risky) > 0, either(stocked, "This", "With no rations, this")+" route is deadly at "+either(len(risky) == len(f.Paces), "any", listed(risky))+" pace. Rations and Rest days help.")
}
