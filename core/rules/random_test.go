package rules

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/core/dice"
)

// TestMain makes the properties repeatable. -rapid.seed tries others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// chance draws the parts of a random journey.
type chance struct{ *rapid.T }

func (c chance) between(low, high int) int { return rapid.IntRange(low, high).Draw(c.T, "number") }

func (c chance) oneIn(n int) bool { return c.between(1, n) == n }

func anyOf[E Enum](c chance) E { return rapid.SampledFrom(Values[E]()).Draw(c.T, "value") }

func someOf[E Enum](c chance) (set Set[E]) {
	for range c.between(0, 2) {
		set = set.With(anyOf[E](c))
	}
	return set
}

func (c chance) character(id ID) Character {
	member := Character{ID: id, Sheet: NewSheet(), Job: anyOf[Job](c), Rank: anyOf[Rank](c), Benched: c.oneIn(8)}
	for i := range member.Scores {
		member.Scores[i] = c.between(6, 20)
	}
	member.Level, member.Proficient, member.Darkvision = c.between(1, MaxLevel), someOf[Skill](c), c.oneIn(2)
	member.Favours, member.Protected, member.HP = someOf[Terrain](c), someOf[Climate](c), member.FullHP()
	if c.oneIn(3) {
		member.Exhaust(c.between(1, Death))
	}
	return member
}

func (c chance) party() *Party {
	party := &Party{
		Food: Amount(c.between(0, 20_000)), Water: Amount(c.between(0, 20_000)),
		StandingOrders: someOf[StandingOrder](c),
		Travel:         Travel{By: anyOf[Conveyance](c), Ignores: someOf[Terrain](c), Aid: c.oneIn(4)},
	}
	for id := range ID(c.between(1, 6)) {
		member := c.character(id + 1)
		if c.oneIn(2) {
			member.Features = SetOf(anyOf[Feature](c), anyOf[Feature](c))
		}
		party.Members = append(party.Members, member)
	}
	for range c.between(0, 4) {
		party.Bonuses = append(party.Bonuses, Bonus{
			Who: ID(c.between(0, 2)), Days: c.between(0, 3), Fed: c.oneIn(4), Roll: anyOf[RollKind](c),
			Mode: anyOf[Mode](c), Flat: c.between(-2, 2), Dice: dice.MustParse("1d4"), Penalty: c.oneIn(3),
		})
	}
	return party
}

// house changes some of a house's rules.
func (c chance) house(h House) House {
	for _, text := range []string{
		"speed=3,7,11", "rough=3,4", "checks=3+2", "checks=0+1", "chance=2/12", "nav=off", "navpace=5", "lost=drift",
		"lost=day", "water=1.5", "carry=1,1", "carry=off", "magic=off",
	} {
		if c.oneIn(4) && h.read(text) != nil {
			c.Fatal(text)
		}
	}
	return h
}

func (c chance) day() TravelDay {
	day := TravelDay{Ruleset: rapid.SampledFrom(Rulesets).Draw(c.T, "ruleset"), Resting: anyOf[Resting](c),
		Party: c.party()}
	if c.oneIn(2) {
		day.Ruleset = day.Ruleset.With(c.house(day.Ruleset.House))
	}
	for i := range day.Party.Members {
		day.Party.Members[i].Edition = day.Ruleset.Edition
	}
	stage := day.Ruleset.DayAt[Normal]
	for range c.between(1, 8) {
		l := day.Ruleset.NewLeg(Distance(c.between(1, 1000))*stage/1000, anyOf[Terrain](c))
		l.Danger, l.Water = c.between(0, MaxDanger), c.oneIn(3)
		day.Legs = append(day.Legs, l)
	}
	for range c.between(0, 5) {
		at := min(Distance(c.between(1, 16))*stage/8, day.Legs.Length())
		day.Stops = append(day.Stops, Stop{At: at, Kind: anyOf[StopKind](c), DC: 12, Feet: c.between(0, 50)})
	}
	slices.SortFunc(day.Stops, func(a, b Stop) int { return cmp.Compare(a.At, b.At) })
	for id := range ID(c.between(0, 2)) {
		day.Pursuers = append(day.Pursuers,
			Pursuer{ID: id + 1, Gap: Distance(c.between(1, 40)) * Unit, Pace: Normal, DC: 10})
	}
	if c.oneIn(3) {
		day.Quarry = &Quarry{DC: 10, Follow: c.oneIn(2)}
	}
	return day
}

// played is one day of a random journey.
type played struct {
	before, after TravelDay
	met           *Encounter
	camp          Camp
	roller        Roller
}

func copied(day TravelDay) TravelDay {
	day.Party, day.Pursuers, day.travellers, day.queue = new(day.Party.Clone()), slices.Clone(day.Pursuers), nil, nil
	return day
}

// playDay plays a copy of a day, which it leaves as it was.
func playDay(day TravelDay, roller Roller) played {
	p := played{before: day, after: copied(day), roller: roller}
	p.after.Party.Wake()
	p.after.DrawAtNight = func(*Leg) Encounter { return Encounter{Monsters: true} }
	p.met = p.after.March(&p.roller, nil, p.after.DrawAtNight)
	p.after.Camp(&p.roller, &p.camp)
	return p
}

// again plays the same day with the same dice.
func (p played) again(quiet bool, rulings ...Ruling) played {
	return playDay(p.before, Roller{Source: p.roller.Source, Day: p.roller.Day, Quiet: quiet, Rulings: rulings})
}

// everyDay checks a property on each day of random journeys under random orders.
func everyDay(t *testing.T, holds func(chance, played)) {
	rapid.Check(t, func(t *rapid.T) {
		c := chance{t}
		day, seed := c.day(), &dice.Seed{byte(c.between(0, 255))}
		for n := uint32(1); n <= 8 && day.At < day.Legs.Length(); n++ {
			day.Orders = day.Feasible(Orders{anyOf[Pace](c), c.between(1, MaxHours), c.between(0, MaxGallop)})
			day.Weather, day.Forfeit, day.RestBroken = anyOf[Weather](c), c.oneIn(10), c.oneIn(10)
			p := playDay(day, Roller{Source: seed, Day: n})
			holds(c, p)
			day = p.after
		}
	})
}
