package forecast_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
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
	"luck": func(d *rules.TravelDay) {
		guide := &d.Party.Members[0]
		guide.Features = rules.SetNamed[rules.Feature]([]string{"luck"})
		guide.Advantage = rules.SetOf(rules.Nature, rules.Survival)
	},
	"reliable": func(d *rules.TravelDay) {
		guide := &d.Party.Members[0]
		guide.Features = rules.SetNamed[rules.Feature]([]string{"reliable", "luck"})
		guide.Expertise = rules.SetOf(rules.Nature, rules.Survival)
		d.Party.Bonuses = []rules.Bonus{bless(rules.NavRoll, "1d2", true), {Roll: rules.NavRoll, Flat: 1}}
	},
	"trail": func(d *rules.TravelDay) {
		d.Quarry, d.Party.Bonuses = &rules.Quarry{DC: 17, Follow: true},
			[]rules.Bonus{bless(rules.TrackRoll, "1d4", false)}
	},
	"town ahead":   func(d *rules.TravelDay) { d.Stops = []rules.Stop{{At: rules.Unit, Kind: rules.Town}} },
	"rest in town": func(d *rules.TravelDay) { d.Orders.Pace, d.Stops = rules.Rest, []rules.Stop{{Kind: rules.Town}} },
}

// twoLegs is a Normal day for two, over plains and then jungle.
func twoLegs(ruleset *rules.Ruleset) rules.TravelDay {
	return setOut(ruleset, 2, ruleset.NewLeg(2*rules.Unit, rules.Plains), ruleset.NewLeg(100*rules.Unit, rules.Jungle))
}

func TestExactOddsAgreeWithSampledDays(t *testing.T) {
	for _, ruleset := range rules.Rulesets {
		for name, change := range circumstances {
			t.Run(ruleset.String()+"/"+name, func(t *testing.T) {
				t.Parallel()
				day := twoLegs(ruleset)
				change(&day)
				checkOdds(t, day)
			})
		}
	}
}

func TestExactOddsAgreeWithSampledDaysUnderRandomHouseRules(t *testing.T) {
	random, names := rand.New(rand.NewPCG(1, 1)), slices.Sorted(maps.Keys(circumstances))
	for range 24 {
		roll := func(low, high int) int { return low + random.IntN(high-low+1) }
		text := fmt.Sprintf("%s speed=%d,%d,%d rough=%d,%d checks=%d+%d chance=%s nav=%s navpace=%s lost=%s",
			oneOf(random, rules.Rulesets...), roll(1, 4), roll(5, 9), roll(10, 40), roll(1, 4), roll(1, 4),
			roll(0, 6), roll(0, 6), oneOf(random, "danger", "3/20", "17/100"),
			oneOf(random, "nature", "survival", "off"), oneOf(random, "advantage", "5", "none"),
			oneOf(random, "day", "drift"))
		name, ruleset := oneOf(random, names...), new(rules.Ruleset)
		t.Run(text+"/"+name, func(t *testing.T) {
			t.Parallel()
			if err := ruleset.UnmarshalText([]byte(text)); err != nil {
				t.Fatal(err)
			}
			day := twoLegs(ruleset)
			circumstances[name](&day)
			checkOdds(t, day)
		})
	}
}

func oneOf[T any](random *rand.Rand, all ...T) T { return all[random.IntN(len(all))] }

func checkOdds(t *testing.T, day rules.TravelDay) {
	const days = 100_000
	day.Orders = day.Feasible(day.Orders)
	exact, sampled := forecast.Day(day), sampleDays(day, days)
	if exact.Distance != sampled.Distance && exact.Lost < 1 {
		t.Errorf("distance %v, but %v was walked", exact.Distance.Float(), sampled.Distance.Float())
	}
	near(t, "lost", sampled.Lost, exact.Lost, days)
	near(t, "encounter", sampled.Encounter, exact.Encounter, days)
	near(t, "night", sampled.Night, exact.Night, days)
}

// sampleDays plays a day many times. The distance is the most that it came to.
func sampleDays(first rules.TravelDay, n int) (odds forecast.Odds) {
	roller, day := rules.Roller{Source: stream(), Quiet: true}, first
	var camp rules.Camp
	var met, lost, visited float64
	for range n {
		day.At, day.Party = first.At, new(first.Party.Clone())
		if day.March(&roller, nil, func(*rules.Leg) rules.Encounter { return rules.Encounter{} }) != nil {
			met++
		}
		day.Camp(&roller, &camp)
		if camp.Lost || camp.Drifted {
			lost++
		}
		if camp.Night != nil {
			visited++
		}
		odds.Distance = max(odds.Distance, camp.To-camp.From)
	}
	odds.Encounter, odds.Lost, odds.Night = met/float64(n), lost/float64(n), visited/float64(n)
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
