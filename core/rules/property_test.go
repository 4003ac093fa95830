package rules

import (
	"math/big"
	"slices"
	"testing"
)

// hoursWalked is the time, in exact fractions, that a day's stretch of the route
// takes at one unit an hour on normal going.
func hoursWalked(p played) *big.Rat {
	day, hours := p.before, new(big.Rat)
	var start Distance
	for _, l := range day.Legs {
		part := min(start+l.Length, p.camp.To) - max(start, p.camp.From)
		start += l.Length
		if day.Weather == Snowfall {
			l.Going = ExtremeGoing
		}
		atHome := func(c Character) bool { return c.InPlay() && c.Favours.Has(l.Terrain) }
		if slices.ContainsFunc(day.Party.Members, atHome) ||
			day.Party.Travel.By != Foot && day.Party.Travel.Ignores.Has(l.Terrain) {
			l.Going = NormalGoing
		}
		times := map[*Ruleset][]int64{Hex: {1, 2, 4}, Miles: {1, 2, 2}}[day.Ruleset][l.Going]
		hours.Add(hours, big.NewRat(int64(max(0, part))*times, int64(Unit)))
	}
	return hours
}

// hoursOrdered is what the day's orders are worth, in the same terms.
func hoursOrdered(day TravelDay) *big.Rat {
	o := day.Orders
	eighth := big.NewRat(map[*Ruleset][]int64{Hex: {0, 4, 8, 12}, Miles: {0, 18, 24, 30}}[day.Ruleset][o.Pace], 8)
	hourly := eighth
	if day.Ruleset == Miles {
		hourly = big.NewRat([]int64{0, 2, 3, 4}[o.Pace], 1)
	}
	walking := big.NewRat(int64(4*(min(o.Hours, 8)-o.Gallop)-max(0, o.Gallop-1)), 4)
	total := new(big.Rat).Mul(hourly, big.NewRat(int64(2*o.Gallop+max(0, o.Hours-8)), 1))
	total.Add(total, walking.Mul(walking, eighth))
	if day.Party.Travel.By == Foot && day.Party.WorstExhaustion() >= 2 {
		total.Quo(total, big.NewRat(2, 1))
	}
	return total
}

func TestDistanceIsConservedExactlyAcrossLegs(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		walked, ordered := hoursWalked(p), hoursOrdered(p.before)
		tired := slices.ContainsFunc(p.camp.Outcomes, func(f Outcome) bool { return f.Causes.Has(ForcedMarch) })
		want(c, "within the route",
			p.before.At == p.camp.From && p.camp.From <= p.camp.To && p.camp.To <= p.before.Legs.Length(), true)
		switch {
		case p.camp.Lost:
			want(c, "a lost day", walked.Sign(), 0)
		case p.camp.Arrived || p.camp.Halt != nil || tired:
			want(c, "no more than was ordered", walked.Cmp(ordered) <= 0, true)
		default:
			want(c, "hours", walked.String(), ordered.String())
		}
	})
}

func TestStoresAreAccountedForAndNeverGoNegative(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		food, water := p.before.Party.Food+p.camp.FoundFood, p.before.Party.Water+p.camp.FoundWater
		drawn := map[Portion]Amount{HalfPortion: Half, FullPortion: One}
		for _, outcome := range p.camp.Outcomes {
			food -= drawn[outcome.Food]
			if p.before.Ruleset == Miles {
				water -= drawn[outcome.Water] * WaterNeed(p.camp.Climate) / One
			}
		}
		want(c, "stores", []Amount{p.after.Party.Food, p.after.Party.Water}, []Amount{food, water})
		want(c, "not negative", food >= 0 && water >= 0, true)
	})
}

func TestCharactersStayWithinTheirBounds(t *testing.T) {
	everyDay(t, func(c chance, p played) {
		for _, m := range p.after.Party.Members {
			want(c, "hit points", 0 <= m.HP && m.HP <= m.MaxHP(), true)
			want(c, "exhaustion", 0 <= m.Exhaustion && m.Exhaustion <= Death && m.Dead == (m.Exhaustion == Death), true)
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
			// Gaining or losing advantage shows more or fewer of the same dice.
			shared := min(len(now.Faces), len(rolls[i].Faces))
			want(c, "faces", slices.Equal(now.Faces[:shared], rolls[i].Faces[:shared]), true)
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
