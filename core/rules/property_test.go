package rules

import (
	"math"
	"math/big"
	"slices"
	"testing"
)

// reachedByHours works out in exact fractions where a day's orders take a party that nothing stops or tires.
func reachedByHours(p played) *big.Rat {
	day, o := p.before, p.before.Orders
	rat := func(d Distance) *big.Rat { return big.NewRat(int64(d), 1) }
	at := rat(day.At)
	// spend walks for a time, given what each pace covers in one unit of it.
	spend := func(time *big.Rat, speeds Speeds) {
		if day.Ruleset.Edition == Edition2014 && day.Party.Travel.By == Foot && day.Party.WorstExhaustion() >= 2 {
			time.Quo(time, big.NewRat(2, 1))
		}
		if p.camp.Drifted {
			time.Quo(time, big.NewRat(2, 1))
		}
		var end Distance
		for _, l := range day.Legs {
			end += l.Length
			left := new(big.Rat).Sub(rat(end), at)
			if left.Sign() <= 0 {
				continue
			}
			speed := speedOn(day, l, speeds)
			step := slices.MinFunc([]*big.Rat{left, new(big.Rat).Mul(speed, time)}, (*big.Rat).Cmp)
			at.Add(at, step)
			time.Sub(time, step.Quo(step, speed))
		}
	}
	if o.Pace != Rest {
		spend(big.NewRat(int64(2*o.Gallop), 1), day.Ruleset.HourAt)
		spend(big.NewRat(int64(4*(min(o.Hours, 8)-o.Gallop)-max(0, o.Gallop-1)), 32), day.Ruleset.DayAt)
		spend(big.NewRat(int64(max(0, o.Hours-8)), 1), day.Ruleset.HourAt)
	}
	return at
}

func speedOn(day TravelDay, l Leg, speeds Speeds) *big.Rat {
	if day.Weather == Snowfall {
		l.Going = ExtremeGoing
	}
	atHome := func(c Character) bool { return c.InPlay() && c.Favours.Has(l.Terrain) }
	if slices.ContainsFunc(day.Party.Members, atHome) ||
		day.Party.Travel.By != Foot && day.Party.Travel.Ignores.Has(l.Terrain) {
		l.Going, l.Top = NormalGoing, Rest
	}
	pace := day.Orders.Pace
	if l.Top != Rest {
		pace = min(pace, l.Top)
	}
	return big.NewRat(int64(speeds[pace]), int64(day.Ruleset.Slowdown[l.Going]))
}

func TestDistanceIsConservedAcrossLegs(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		short, _ := new(big.Rat).Sub(reachedByHours(p), big.NewRat(int64(p.camp.To), 1)).Float64()
		tired := slices.ContainsFunc(p.camp.Outcomes, func(f Outcome) bool { return f.Causes.Has(ForcedMarch) })
		want(c, "within the route",
			p.before.At == p.camp.From && p.camp.From <= p.camp.To && p.camp.To <= p.before.Legs.Length(), true)
		const remainders = 100 // parts, of which a unit has billions
		switch ruleset := p.before.Ruleset; {
		case p.camp.Lost:
			want(c, "a lost day", p.camp.To, p.camp.From)
		case p.camp.Halt != nil || tired:
			want(c, "no more than was ordered", short > -remainders, true)
		case ruleset == Hex || ruleset == Miles:
			want(c, "the parts short", short, 0)
		default:
			want(c, "within a few parts", math.Abs(short) < remainders, true)
		}
	})
}

func TestStoresAreAccountedForAndNeverGoNegative(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		food, water := p.before.Party.Food+p.camp.FoundFood, p.before.Party.Water+p.camp.FoundWater
		drawn := map[Portion]Amount{HalfPortion: Half, FullPortion: One}
		var drunk Amount
		for _, outcome := range p.camp.Outcomes {
			food -= drawn[outcome.Food]
			if p.before.Ruleset.SharedStores {
				drunk += drawn[outcome.Water] * p.before.Ruleset.WaterNeed(p.camp.Climate) / One
			}
		}
		for _, credit := range p.camp.Credits {
			drunk -= credit.Feature.Info().Gallons
		}
		water -= max(0, drunk)
		want(c, "stores", []Amount{p.after.Party.Food, p.after.Party.Water}, []Amount{food, water})
		want(c, "not negative", food >= 0 && water >= 0, true)
	})
}

func TestCharactersStayWithinTheirBounds(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		for _, m := range p.after.Party.Members {
			want(c, "hit points", 0 <= m.HP && m.HP <= m.MaxHP(), true)
			want(c, "exhaustion", 0 <= m.Exhaustion && m.Exhaustion <= Death && m.Dead == (m.Exhaustion == Death), true)
			want(c, "locked levels", m.Locked.Total() <= m.Exhaustion, true)
		}
	})
}

func TestTheDeadAndTheBenchedNeverRollOrChange(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		for _, was := range p.before.Party.Members {
			if was.InPlay() {
				continue
			}
			theirs := func(r Roll) bool { return r.By == was.ID || r.Who == was.ID && r.Kind != PursuitRoll }
			want(c, "rolled", slices.ContainsFunc(p.roller.Rolls, theirs), false)
			now := *p.after.Party.Member(was.ID)
			now.WokeTired = was.WokeTired
			want(c, "character", now, was)
		}
	})
}

func TestADayIsTheSameWithoutTheDeadAndTheBenched(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		fewer := p
		fewer.before = copied(p.before)
		fewer.before.Party.Members = slices.DeleteFunc(fewer.before.Party.Members,
			func(m Character) bool { return !m.InPlay() })
		want(c, "camp", fewer.again(false).camp, p.camp)
	})
}

func TestLabelsAreUniqueInADay(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		seen := map[Label]bool{}
		for _, roll := range p.roller.Rolls {
			want(c, "made already", seen[roll.Label], false)
			want(c, "one of the ruleset's", p.before.Ruleset.Makes(roll.Kind), true)
			seen[roll.Label] = true
		}
	})
}

func TestARulingChangesNoOtherDiesFace(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		rolls := p.roller.Rolls
		if len(rolls) == 0 {
			return
		}
		ruling := []Ruling{{Verdict: Success}, {Verdict: Failure}, {Rerolls: 1}, {Face: new(1)}}[c.between(0, 3)]
		ruling.Label = rolls[c.between(0, len(rolls)-1)].Label
		for _, now := range p.again(false, ruling).roller.Rolls {
			want(c, "marked as ruled", now.Ruled, now.Label == ruling.Label)
			i := slices.IndexFunc(rolls, func(r Roll) bool { return r.Label == now.Label })
			if i < 0 || now.Ruled && ruling.Verdict == AsRolled {
				continue
			}
			if (now.FirstTotal == nil) != (rolls[i].FirstTotal == nil) {
				continue // inspiration is spent elsewhere, so one of the two is a second throw
			}
			if now.Dice != rolls[i].Dice {
				continue // the camp has moved to ground where monsters are seen from another distance
			}
			// Gaining or losing advantage shows more or fewer of the same dice.
			shared := min(len(now.Faces), len(rolls[i].Faces))
			want(c, "faces of "+now.Kind.String(), now.Faces[:shared], rolls[i].Faces[:shared])
			want(c, "bonus dice", shared == 0 || slices.Equal(now.Extra, rolls[i].Extra), true)
		}
	})
}

func TestAQuietRollerGivesTheSameDay(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		quiet := p.again(true)
		want(c, "encounter", quiet.met, p.met)
		want(c, "camp", quiet.camp, p.camp)
		want(c, "party", quiet.after.Party, p.after.Party)
		want(c, "pursuers", quiet.after.Pursuers, p.after.Pursuers)
		want(c, "record", quiet.roller.Rolls, nil)
	})
}
