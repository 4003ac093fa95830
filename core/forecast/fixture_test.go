package forecast_test

import (
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/rules"
)

func stream() *dice.Stream { return dice.NewStream([32]byte{1}) }

func leg(length rules.Distance, terrain rules.Terrain) rules.Leg {
	return rules.Hex.NewLeg(length*rules.Unit, terrain)
}

// setOut is a Normal day for some ordinary travellers at the start of a route.
func setOut(ruleset *rules.Ruleset, size int, legs ...rules.Leg) rules.TravelDay {
	party := new(rules.Party)
	for id := range rules.ID(size) {
		party.Members = append(party.Members, rules.Character{
			ID: id + 1, Sheet: rules.NewSheet(), Edition: ruleset.Edition, HP: 8,
		})
	}
	return rules.TravelDay{Ruleset: ruleset, Party: party, Legs: legs, Orders: rules.OrdersAt(rules.Normal)}
}

// withSecrets adds what only the GM knows: a stop, a cliff and pursuers.
func withSecrets(day rules.TravelDay) rules.TravelDay {
	day.Stops = append([]rules.Stop{{At: rules.Unit / 2}, {At: rules.Unit, Kind: rules.Cliff, DC: 20, Feet: 100}},
		day.Stops...)
	day.Pursuers = []rules.Pursuer{{ID: 1, Gap: rules.Unit, Pace: rules.Fast, DC: 5}}
	return day
}
