package forecast

import (
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

const (
	// MaxJourneys is the size of a full sample, for each pace.
	MaxJourneys = 10_000
	// Horizon is the most days that one journey is played for.
	Horizon = 365
	// budget bounds a forecast's work, in days played times the effort of one.
	// A long route or a large party gets a smaller sample, not a longer wait.
	budget = 2_000_000
)

// Journey is what is to be forecast.
type Journey struct {
	// First is the coming day. Its orders are ignored.
	First rules.TravelDay `json:"first"`
	// Spell is the weather for SpellDays days, after which it is random or there is none.
	Spell         rules.Weather `json:"spell"`
	SpellDays     int           `json:"spell_days"`
	RandomWeather bool          `json:"random_weather"`
}

// Forecast is how a journey goes at each pace, held to the end.
type Forecast struct {
	// Journeys is how many were played at each pace, and Days how many days that was in all.
	Journeys int
	Days     int
	Paces    []Outlook
}

// Outlook is how a journey goes at one pace.
type Outlook struct {
	Pace rules.Pace
	// Arrived is the share of journeys that were over by the end of each day.
	Arrived []float64
	// Encounters is the mean for a journey.
	Encounters float64
	// Exhausted is the chance that somebody ends a day at exhaustion 3 or more, and Death that somebody dies.
	Exhausted, Death float64
}

// DaysFor is the number of days within which a share of the journeys arrive, or 0 if so many never do.
func (o Outlook) DaysFor(share float64) int {
	for i, arrived := range o.Arrived {
		if arrived >= share {
			return i + 1
		}
	}
	return 0
}

// tally counts what the journeys at one pace came to.
type tally struct {
	pace                          rules.Pace
	arrivals                      [Horizon]int
	encounters, exhausted, deaths int
}

// sampler plays journeys, reusing its memory from one to the next.
type sampler struct {
	Journey
	roller rules.Roller
	party  rules.Party
	day    rules.TravelDay
	camp   rules.Camp
	days   int
	length rules.Distance
}

// Sample plays the journey many times at each pace that the party can keep.
func Sample(journey Journey, source dice.Source) Forecast {
	journey.First = withoutSecrets(journey.First)
	s := sampler{Journey: journey, roller: rules.Roller{Source: source, Quiet: true}, day: journey.First}
	s.day.Party, s.day.Astray = &s.party, nil // a drift counts as half a day's progress, which is about what it makes
	s.length = journey.First.Legs.Length()
	var tallies []*tally
	for pace := rules.Slow; pace <= rules.Fast; pace++ {
		if journey.First.Party.Travel.By != rules.Vehicle || pace == rules.Normal {
			tallies = append(tallies, &tally{pace: pace})
		}
	}
	var f Forecast
	for maxDays := budget / effort(&journey.First); f.Journeys < MaxJourneys && s.days < maxDays; f.Journeys++ {
		for _, t := range tallies {
			s.travel(t)
		}
	}
	f.Days = s.days
	for _, t := range tallies {
		f.Paces = append(f.Paces, t.outlook(f.Journeys))
	}
	return f
}

// effort is roughly what a day takes to play, where a character's part is 1.
// Every roll looks through the bonuses, and every march through legs and stops.
func effort(day *rules.TravelDay) int {
	members := len(day.Party.Members)
	return 2 + members + (members*len(day.Party.Bonuses)+len(day.Legs)+len(day.Stops))/8
}

// travel plays one journey. A party that cannot move rests until it can.
func (s *sampler) travel(t *tally) {
	s.setOut()
	worst := 0
	for n := 0; n < Horizon && s.party.Size() > 0; n++ {
		s.days++
		s.party.Wake()
		s.day.Orders, s.day.Weather = s.day.Feasible(rules.OrdersAt(t.pace)), s.weather(n)
		if s.day.RollEncounters(&s.roller, s.day.Plan().MostDangerous) > 0 {
			t.encounters++
		}
		s.day.Camp(&s.roller, &s.camp)
		if s.camp.Night != nil {
			t.encounters++
		}
		s.day.Forfeit, s.day.RestBroken = false, false
		for i := range s.camp.Outcomes {
			worst = max(worst, s.camp.Outcomes[i].Exhaustion)
		}
		if s.camp.To >= s.length {
			t.arrivals[n]++
			break
		}
	}
	if worst >= rules.HamperedSaves {
		t.exhausted++
	}
	if worst == rules.Death {
		t.deaths++
	}
}

func (s *sampler) setOut() {
	first := &s.First
	members, bonuses := s.party.Members, s.party.Bonuses
	members, bonuses = append(members[:0], first.Party.Members...), append(bonuses[:0], first.Party.Bonuses...)
	s.party = *first.Party
	s.party.Members, s.party.Bonuses = members, bonuses
	s.day.At, s.day.Forfeit, s.day.RestBroken = first.At, first.Forfeit, first.RestBroken
}

func (s *sampler) weather(day int) rules.Weather {
	switch {
	case s.Spell != rules.NoWeather && (s.SpellDays == rules.Always || day < s.SpellDays):
		return s.Spell
	case day == 0:
		return s.First.Weather
	case s.RandomWeather:
		return rules.RandomWeather(s.roller.Source, day, s.day.Legs.Ahead(s.day.At).Terrain)
	}
	return rules.NoWeather
}

func (t *tally) outlook(journeys int) Outlook {
	share := func(n int) float64 { return float64(n) / float64(journeys) }
	o := Outlook{Pace: t.pace, Encounters: share(t.encounters), Exhausted: share(t.exhausted), Death: share(t.deaths)}
	arrived, last := 0, 0
	for day, n := range t.arrivals {
		arrived += n
		if n > 0 {
			last = day + 1
		}
		o.Arrived = append(o.Arrived, share(arrived))
	}
	o.Arrived = o.Arrived[:last]
	return o
}
