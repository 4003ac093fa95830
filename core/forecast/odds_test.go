package forecast_test

import (
	"math"
	"testing"

	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/forecast"
	"github.com/daymarch/daymarch/core/rules"
)

func bless(kind rules.RollKind, notation string, penalty bool) rules.Bonus {
	return rules.Bonus{Roll: kind, Dice: dice.MustParse(notation), Penalty: penalty}
}

// circumstances each change a Normal day for two, over plains and then jungle.
var circumstances = map[string]func(*rules.TravelDay){
	"normal": func(*rules.TravelDay) {},
	"slow":   func(d *rules.TravelDay) { d.Orders.Pace = rules.Slow },
	"fast":   func(d *rules.TravelDay) { d.Orders.Pace = rules.Fast },
	"rest":   func(d *rules.TravelDay) { d.Orders.Pace = rules.Rest },
	"tired":  func(d *rules.TravelDay) { d.Party.Members[0].Exhaustion = rules.HalfSpeed },
	"mist":   func(d *rules.TravelDay) { d.Weather = rules.Mist },
	"fog":    func(d *rules.TravelDay) { d.Weather = rules.Fog },
	"aid":    func(d *rules.TravelDay) { d.Party.Travel.Aid = true },
	"lost":   func(d *rules.TravelDay) { d.Forfeit = true },
	"gallop": func(d *rules.TravelDay) {
		d.Party.Travel.By, d.Orders = rules.Mounted, rules.Orders{Pace: rules.Fast, Hours: 10, Gallop: 3}
	},
	"bonus dice": func(d *rules.TravelDay) {
		d.Orders.Pace = rules.Slow
		d.Party.Bonuses = []rules.Bonus{bless(rules.NavRoll, "2d4+1", false), bless(rules.NavRoll, "1d12", true),
			{Roll: rules.NavRoll, Flat: 2}}
	},
	"trail": func(d *rules.TravelDay) {
		d.Quarry, d.Party.Bonuses = &rules.Quarry{DC: 17, Follow: true},
			[]rules.Bonus{bless(rules.TrackRoll, "1d4", false)}
	},
	"town ahead":   func(d *rules.TravelDay) { d.Stops = []rules.Stop{{At: rules.Unit, Kind: rules.Town}} },
	"rest in town": func(d *rules.TravelDay) { d.Orders.Pace, d.Stops = rules.Rest, []rules.Stop{{Kind: rules.Town}} },
}

func TestExactOddsAgreeWithSampledDays(t *testing.T) {
	for _, ruleset := range rules.Rulesets {
		for name, change := range circumstances {
			t.Run(ruleset.String()+"/"+name, func(t *testing.T) {
				day := setOut(ruleset, 2, leg(2, rules.Plains), leg(100, rules.Jungle))
				change(&day)
				exact, sampled := forecast.Day(day), sampleDays(day, 100_000)
				if exact.Distance != sampled.Distance && exact.Lost < 1 {
					t.Errorf("distance %v, but %v was walked", exact.Distance.Float(), sampled.Distance.Float())
				}
				near(t, "lost", sampled.Lost, exact.Lost, 100_000)
				near(t, "encounter", sampled.Encounter, exact.Encounter, 100_000)
			})
		}
	}
}

// sampleDays plays a day many times. The distance is the most that it came to.
func sampleDays(first rules.TravelDay, n int) (odds forecast.Odds) {
	roller, day := rules.Roller{Source: stream(), Quiet: true}, first
	var camp rules.Camp
	var met, lost float64
	for range n {
		day.At, day.Party = first.At, new(first.Party.Clone())
		if day.March(&roller, nil, func(*rules.Leg) rules.Encounter { return rules.Encounter{} }) != nil {
			met++
		}
		if day.Camp(&roller, &camp); camp.Lost {
			lost++
		}
		odds.Distance = max(odds.Distance, camp.To-camp.From)
	}
	odds.Encounter, odds.Lost = met/float64(n), lost/float64(n)
	return odds
}

// near allows a share of n samples four standard errors.
func near(t *testing.T, what string, share, chance float64, n int) {
	t.Helper()
	if !(math.Abs(share-chance) <= 4*math.Sqrt(chance*(1-chance)/float64(n))+1e-12) {
		t.Errorf("%s: %.4f of the sample, against a chance of %.4f", what, share, chance)
	}
}

func TestOddsGiveNoSecretAway(t *testing.T) {
	day := setOut(rules.Hex, 2, leg(2, rules.Plains), leg(100, rules.Jungle))
	if plain, secret := forecast.Day(day), forecast.Day(withSecrets(day)); plain != secret {
		t.Errorf("odds are %+v, and with secrets %+v", plain, secret)
	}
}
