package rules

import "testing"

func TestMilesByPaceHoursAndGoing(t *testing.T) {
	for pace, figures := range map[Pace][2]float64{Slow: {18, 2}, Normal: {24, 3}, Fast: {30, 4}} {
		day, hour := figures[0], figures[1]
		for hours, miles := range map[int]float64{1: day / 8, 8: day, 9: day + hour} {
			for terrain, share := range map[Terrain]float64{Plains: 1, Forest: 0.5, Mountains: 0.5} {
				p := across(Miles, pace, terrain)
				p.Orders.Hours = hours
				want(t, pace.String()+" in "+terrain.String(), p.play().At, units(miles*share))
			}
		}
	}
}

func TestMonstersSurpriseThoseWhosePassivePerceptionIsBelowTheirStealth(t *testing.T) {
	p := across(Miles, Normal, Forest).of(2).fed().rolling(StealthRoll, Monsters, 9)
	p.who(bob).State(Perception, 1)
	want(t, "a tie is not", p.meet(Senses{Stealth: 2}).Surprised, []ID{ann})
	p.Orders = OrdersAt(Fast)
	want(t, "at Fast pace", p.meet(Senses{Stealth: -2}).Surprised, []ID{ann, bob})
}

func TestARulingOnTheMonstersStealthHoldsForEveryone(t *testing.T) {
	for verdict, surprised := range map[Verdict][]ID{Success: {ann, bob}, Failure: nil} {
		p := across(Miles, Normal, Forest).of(2).rolling(StealthRoll, Monsters, 12)
		p.who(bob).State(Perception, 5)
		p.roller.Rulings = []Ruling{{Label: Label{Kind: StealthRoll, Who: Monsters}, Verdict: verdict}}
		want(t, verdict.String(), p.meet(Senses{}).Surprised, surprised)
	}
}

func TestFastPaceAddsToDisadvantageOnPassivePerception(t *testing.T) {
	p := across(Miles, Fast, Forest)
	p.Party.StandingOrders, p.Legs[0].Light, p.who(ann).Exhaustion = SetOf(NoTorches), Dim, 1
	p.who(ann).State(Perception, 4)
	score, _ := p.PassivePerception(p.who(ann), &p.Legs[0])
	want(t, "passive Perception", score, 4)
}

func TestNobodyHidesOnOpenGroundUnlessNothingCanBeSeen(t *testing.T) {
	p := across(Miles, Slow, Plains).of(2).fed().rolling(StealthRoll, Monsters, 1)
	want(t, "by day", p.meet(Senses{}).Decides(), Neither)
	want(t, "rolls", p.dcs(StealthRoll), nil)
	p.Party.StandingOrders, p.who(ann).Darkvision = SetOf(ByNight, NoTorches), true
	want(t, "by night, whoever notices nothing", p.meet(Senses{}).Surprised, []ID{bob})
}

func TestASlowPartySneaksPastMonstersWhoMissEveryOne(t *testing.T) {
	p := across(Miles, Slow, Forest).of(2).fed()
	want(t, "above", p.rolling(StealthRoll, bob, 14).meet(Senses{Perception: 3}).MonstersSurprised, true)
	want(t, "one tie", p.rolling(StealthRoll, bob, 13).meet(Senses{Perception: 3}).MonstersSurprised, false)
	p.Weather = Mist
	want(t, "in mist", p.meet(Senses{Perception: 3}).MonstersSurprised, true)
	p.Party.StandingOrders = SetOf(NoSneaking)
	want(t, "ordered not to", p.meet(Senses{}).MonstersSurprised, false)
}

func TestMonstersWhoNoticeNothingAreSurprisedOnlyByAPartyThatSneaks(t *testing.T) {
	p := across(Miles, Normal, Forest).fed().rolling(StealthRoll, ann, 1)
	p.Weather = Fog
	want(t, "at Normal", p.meet(Senses{}).MonstersSurprised, false)
	p.Orders = OrdersAt(Slow)
	want(t, "at Slow", p.meet(Senses{}).MonstersSurprised, true)
	want(t, "Ann's roll agrees", p.rolls(StealthRoll)[1].Success, true)
}

func TestASideDecidesIfItAloneHasNoticedTheOther(t *testing.T) {
	const poor, fair, good = 1, 12, 20
	for faces, side := range map[[2]int]Side{
		{good, poor}: TheParty, {good, fair}: TheParty, {good, good}: Neither,
		{poor, poor}: Neither, {poor, fair}: Neither, {poor, good}: TheMonsters,
	} {
		p := across(Miles, Slow, Forest).of(2).rolling(StealthRoll, ann, faces[0]).rolling(StealthRoll, Monsters,
			faces[1])
		p.who(bob).State(Perception, 5)
		want(t, "decides", p.meet(Senses{}).Decides(), side)
	}
}

func TestTheGuideNavigatesBySurvivalAtAnyPace(t *testing.T) {
	p := across(Miles, Fast, Arctic)
	p.who(ann).State(Survival, 4)
	nav := p.play().first(NavRoll)
	want(t, "plain Survival", nav.Bonus == 4 && nav.Mode() == Plain, true)
	want(t, "saves", append(p.dcs(FastRoll), p.dcs(ExposureRoll)...), nil)
}

func TestForagersWhoDidNotNavigateAddToTheStores(t *testing.T) {
	p := across(Miles, Fast, Plains).of(3).rolling(FoodRoll, 0, 5).rolling(WaterRoll, 0, 1)
	p.who(bob).Scores[Wis], p.who(cyd).Job = 8, Mapper
	want(t, "foragers", p.play().rollers(ForageRoll), []ID{bob})
	want(t, "found, at least 1", []Amount{p.camp.FoundFood, p.camp.FoundWater}, []Amount{4 * One, One})
	p.Orders = OrdersAt(Rest)
	want(t, "on a Rest day", p.play().rollers(ForageRoll), []ID{ann, bob})
}

// supplied is a party that lives off its stores alone.
func supplied(size ID, terrain Terrain, food, water Amount) *trip {
	p := across(Miles, Normal, terrain).of(size).rolling(ForageRoll, 0, 1)
	p.Party.Travel.By, p.Party.Food, p.Party.Water = Mounted, food, water
	return p
}

func TestALegWithWaterGivesEveryoneAllTheyNeed(t *testing.T) {
	p := supplied(1, Desert, One, One)
	p.Legs[0].Water, p.Party.StandingOrders = true, SetOf(HalfWater)
	want(t, "share", p.play().outcome(ann).Water, Provided)
	want(t, "stores", p.Party.Water, One)
}

func TestStarvationCostsALevelOnEachDayBeyondTheLimit(t *testing.T) {
	p := supplied(1, Plains, 0, 99*One)
	p.who(ann).Scores[Con] = 12
	want(t, "levels", p.levels(7), []int{0, 0, 0, 0, 1, 2, 3})
	p.Party.Food = One
	want(t, "the count after a full meal", p.play().who(ann).Hunger, 0)
}

func TestAHalfRationIsHalfADayWithoutFood(t *testing.T) {
	p := supplied(1, Plains, 10*One, 99*One)
	p.Party.StandingOrders = SetOf(HalfFood)
	want(t, "levels", p.levels(8), []int{0, 0, 0, 0, 0, 0, 1, 2})
	want(t, "stores", p.Party.Food, 6*One)
}

func TestThirstCostsALevelAndThenTwo(t *testing.T) {
	p := supplied(1, Plains, 99*One, 0)
	want(t, "levels", p.levels(4), []int{1, 3, 5, Death})
	want(t, "dead, with no save", p.who(ann).Dead && p.dcs(ThirstRoll) == nil, true)
}

func TestHalfTheWaterTakesASave(t *testing.T) {
	p := supplied(1, Desert, 99*One, 99*One)
	p.Party.StandingOrders = SetOf(HalfWater)
	want(t, "made", p.rolling(ThirstRoll, 0, 15).levels(1), []int{0})
	want(t, "failed", p.rolling(ThirstRoll, 0, 14).levels(2), []int{1, 3})
	want(t, "a gallon a day in the heat", p.Party.Water, 96*One)
}

func TestFoodIsSettledBeforeWater(t *testing.T) {
	p := supplied(1, Plains, 0, 0)
	p.who(ann).Hunger = 3 * One
	want(t, "one level and then two", p.levels(1), []int{3})
}

func TestShortStoresAreHandedOutInHalfShares(t *testing.T) {
	p := supplied(3, Desert, 2*One+One/4, 2*One+Half)
	p.who(bob).Hunger, p.who(cyd).Exhaustion = One, 1
	p.play()
	want(t, "food, the hungriest first", []Portion{p.outcome(ann).Food, p.outcome(bob).Food, p.outcome(cyd).Food},
		[]Portion{HalfPortion, FullPortion, HalfPortion})
	want(t, "water, the most exhausted first", []Portion{p.outcome(ann).Water, p.outcome(bob).Water,
		p.outcome(cyd).Water}, []Portion{HalfPortion, NoPortion, HalfPortion})
	want(t, "left", []Amount{p.Party.Food, p.Party.Water}, []Amount{One / 4, Half})
}

func TestTheFedNeitherForageNorSpendStores(t *testing.T) {
	p := supplied(3, Plains, 5*One, 5*One)
	p.Party.Bonuses = []Bonus{{Who: bob, Fed: true, Days: 1}}
	want(t, "foragers", p.play().rollers(ForageRoll), []ID{cyd})
	want(t, "left", []Amount{p.Party.Food, p.Party.Water}, []Amount{3 * One, 3 * One})
}
