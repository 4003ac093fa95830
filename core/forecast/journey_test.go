package forecast_test

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/rules"
)

// easy is a journey by road on which nobody goes hungry or loses the way.
func easy(hexes rules.Distance) forecast.Journey {
	day := setOut(rules.Hex, 1, leg(hexes, rules.Coast))
	day.Party.Travel.Aid, day.Party.Bonuses = true, []rules.Bonus{{Fed: true}}
	return forecast.Journey{First: day}
}

func atNormal(journey forecast.Journey) forecast.Outlook {
	journey.First.Party.Travel.By = rules.Vehicle
	return forecast.Sample(journey, stream()).Paces[0]
}

func TestEachPaceIsHeldToTheEnd(t *testing.T) {
	f := forecast.Sample(easy(24), stream())
	for i, days := range []int{6, 3, 2} {
		o := f.Paces[i]
		if o.Pace != rules.Slow+rules.Pace(i) || o.DaysFor(0.001) != days || o.DaysFor(1) != days ||
			o.Death+o.Exhausted != 0 {
			t.Errorf("%+v, want a safe %d days", o, days)
		}
		near(t, "encounters a day", o.Encounters/float64(days), 1.0/6, days*f.Journeys)
	}
}

func TestAVehicleIsForecastAtNormalPaceOnly(t *testing.T) {
	journey := easy(8)
	journey.First.Party.Travel.By = rules.Vehicle
	if paces := forecast.Sample(journey, stream()).Paces; len(paces) != 1 || paces[0].Pace != rules.Normal {
		t.Errorf("paces are %+v", paces)
	}
}

func TestArrivalsFollowTheChanceOfGettingLost(t *testing.T) {
	journey := easy(8)
	journey.First.Party.Travel.Aid = false
	for day, arrived := range atNormal(journey).Arrived[:4] {
		near(t, "arrived", arrived, 1-math.Pow(0.45, float64(day+1)), forecast.MaxJourneys)
	}
}

func TestAPartyThatStarvesNeverArrives(t *testing.T) {
	journey := easy(100)
	journey.First.Party.Bonuses, journey.First.Legs[0].ForageDC = nil, rules.MaxLegDC
	if o := atNormal(journey); o.Death != 1 || o.Exhausted != 1 || o.DaysFor(0.001) != 0 {
		t.Errorf("outlook is %+v", o)
	}
}

func TestWhatDelaysAJourneyDoesSoForItsOwnDays(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*forecast.Journey)
		days   int
	}{
		"nothing":    {func(*forecast.Journey) {}, 2},
		"a lost day": {func(j *forecast.Journey) { j.First.Forfeit = true }, 3},
		"a town": {func(j *forecast.Journey) {
			j.First.Stops = []rules.Stop{{At: rules.Unit,
				Kind: rules.Town}}
		}, 3},
		"today's snow":     {func(j *forecast.Journey) { j.First.Weather = rules.Snowfall }, 3},
		"four days' snow":  {func(j *forecast.Journey) { j.Spell, j.SpellDays = rules.Snowfall, 4 }, 5},
		"snow without end": {func(j *forecast.Journey) { j.Spell = rules.Snowfall }, 8},
		"resting first":    {func(j *forecast.Journey) { j.First.Party.Members[0].Exhaustion = rules.NoSpeed }, 5},
	} {
		journey := easy(16)
		journey.First.Party.Members[0].Protected = rules.SetOf(rules.Cold)
		c.change(&journey)
		if days := forecast.Sample(journey, stream()).Paces[1].DaysFor(1); days != c.days {
			t.Errorf("%s: %d days, want %d", name, days, c.days)
		}
	}
}

func TestRandomWeatherIsDrawnForTheDaysAfterTheFirst(t *testing.T) {
	journey := easy(16)
	journey.First.Legs[0].Terrain, journey.RandomWeather = rules.Arctic, true
	near(t, "no snow on the second day", atNormal(journey).Arrived[1], 0.75, forecast.MaxJourneys)
}

// endless is the largest party, with the most bonuses, on the longest route.
func endless() forecast.Journey {
	day := setOut(rules.Miles, 50, slices.Repeat([]rules.Leg{leg(200, rules.Mountains)}, 500)...)
	for i := range rules.Distance(100) {
		day.Stops = append(day.Stops, rules.Stop{At: (i + 1) * 1000 * rules.Unit, Kind: rules.Town})
	}
	day.Party.Food, day.Party.Water = 1_000_000*rules.One, 1_000_000*rules.One
	for i := range rules.ID(200) {
		bonus := bless(rules.ForageRoll+rules.RollKind(i/50), "1d4", false)
		bonus.Who = 1 + i%50
		day.Party.Bonuses = append(day.Party.Bonuses, bonus)
	}
	return forecast.Journey{First: day}
}

func TestAForecastIsBoundedWhateverTheRoute(t *testing.T) {
	fogbound, nobody := easy(10), easy(10)
	fogbound.First.Party.Travel.Aid, fogbound.Spell = false, rules.Fog
	nobody.First.Party.Members = nil
	for name, c := range map[string]struct {
		journey forecast.Journey
		maxDays int
	}{"endless": {endless(), 5000}, "fogbound": {fogbound, 1_500_000}, "nobody": {nobody, 0}} {
		f := forecast.Sample(c.journey, stream())
		if f.Journeys == 0 || f.Days > c.maxDays || len(f.Paces[0].Arrived) > 0 {
			t.Errorf("%s: %d journeys in %d days, of which %v arrive", name, f.Journeys, f.Days, f.Paces[0].Arrived)
		}
	}
}

func eventful() forecast.Journey {
	day := setOut(rules.Hex, 2, leg(3, rules.Desert), leg(3, rules.Forest))
	day.Stops = []rules.Stop{{At: 4 * rules.Unit, Kind: rules.Town}}
	day.Party.Food, day.Party.Bonuses = 3*rules.One,
		[]rules.Bonus{{Fed: true, Days: 1}, {Roll: rules.NavRoll, Flat: 2, Days: 2}}
	return forecast.Journey{First: day}
}

func TestAForecastIgnoresSecretStopsAndPursuers(t *testing.T) {
	secret := forecast.Journey{First: withSecrets(eventful().First)}
	if diff := cmp.Diff(forecast.Sample(eventful(), stream()), forecast.Sample(secret, stream())); diff != "" {
		t.Error(diff)
	}
}

func TestAForecastDoesNotChangeItsInput(t *testing.T) {
	day := withSecrets(eventful().First)
	forecast.Day(day)
	forecast.Sample(forecast.Journey{First: day}, stream())
	if diff := cmp.Diff(withSecrets(eventful().First), day, cmpopts.IgnoreUnexported(day)); diff != "" {
		t.Error(diff)
	}
}
