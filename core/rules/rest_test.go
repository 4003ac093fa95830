package rules

import "testing"

func TestTheLevelsOfExhaustionAddUp(t *testing.T) {
	type state struct {
		Checks, Saves Mode
		Speed, HP     int
		Dead          bool
	}
	c := ordinary(ann)
	c.StatedMaxHP, c.HP = 21, 21
	for _, wanted := range []state{
		{Disadvantage, Plain, 30, 21, false},
		{Disadvantage, Plain, 15, 21, false},
		{Disadvantage, Disadvantage, 15, 21, false},
		{Disadvantage, Disadvantage, 15, 10, false},
		{Disadvantage, Disadvantage, 0, 10, false},
		{Disadvantage, Disadvantage, 0, 0, true},
	} {
		c.Exhaust(1)
		checks, saves := c.Check(Label{}, Nature, 10).Mode(), c.Check(Label{}, ConSave, 10).Mode()
		want(t, "state", state{checks, saves, c.SpeedAt(Crawling), c.HP, c.Dead}, wanted)
	}
	c.Exhaust(2)
	want(t, "the count stops", c.Exhaustion, Death)
}

func TestExhaustionSlowsAndStopsAPartyOnFoot(t *testing.T) {
	p := across(Hex, Slow, Mountains).of(2)
	p.who(ann).Speed, p.who(bob).Exhaustion = 60, HalfSpeed
	want(t, "slowed", p.Party.Slowed(), true)
	want(t, "half a hex", p.play().At, Unit/2)
	p.who(bob).Exhaustion = NoSpeed
	want(t, "paces", p.Party.Paces(Fast), []Pace{Rest})
	want(t, "no further", p.play().At, Unit/2)
}

func TestMountsAndVehiclesCarryTheExhausted(t *testing.T) {
	for _, by := range []Conveyance{Mounted, Vehicle} {
		p := across(Hex, Normal, Plains)
		p.Party.Travel.By, p.who(ann).Exhaustion = by, NoSpeed
		want(t, by.String(), p.play().At, 8*Unit)
	}
}

func TestBeingRaisedRemovesALevel(t *testing.T) {
	c := ordinary(ann)
	c.Exhaust(Death)
	c.Raise()
	want(t, "in play", c.InPlay(), true)
	want(t, "exhaustion and hit points", []int{c.Exhaustion, c.HP}, []int{5, 1})
}

func TestAShortRestHealsByHitDice(t *testing.T) {
	c := Character{Sheet: Sheet{Level: 5, StatedMaxHP: 10, Scores: [6]int{Con: 6}}, HP: 1}
	c.SpendHitDice([]int{1, 7})
	want(t, "each die at least 0", []int{c.HP, c.DiceLeft()}, []int{6, 3})
	c.SpendHitDice([]int{8})
	want(t, "up to the maximum", c.HP, 10)
}

func TestALongRestRemovesALevelAndThenHeals(t *testing.T) {
	p := across(Hex, Slow, Plains)
	c := p.who(ann)
	c.Level, c.StatedMaxHP, c.DiceSpent, c.Exhaustion = 7, 40, 7, HalfHP
	p.play()
	want(t, "exhaustion, hit points and hit dice", []int{c.Exhaustion, c.HP, c.DiceLeft()}, []int{3, 40, 4})
}

func TestALongRestRemovesNoLevelWithoutFullFoodAndWater(t *testing.T) {
	for _, short := range []StandingOrder{HalfFood, HalfWater} {
		p := supplied(1, Plains, One, One)
		p.Party.StandingOrders, p.who(ann).Exhaustion, p.who(ann).HP = SetOf(short), 1, 1
		want(t, short.String(), p.levels(1), []int{1})
		want(t, "hit points", p.who(ann).HP, 8)
	}
}

func TestABrokenRestGivesNothing(t *testing.T) {
	p := across(Hex, Slow, Plains).sleepless()
	c := p.who(ann)
	c.Exhaustion, c.HP, c.DiceSpent = 1, 1, 1
	p.play()
	want(t, "exhaustion, hit points and hit dice", []int{c.Exhaustion, c.HP, c.DiceLeft()}, []int{1, 1, 0})
}

func TestTheVariantsOfTheLongRest(t *testing.T) {
	for resting, levels := range map[Resting][]int{Nightly: {0, 0, 0}, Lingering: {1, 1, 0}, Haven: {1, 2, 1}} {
		p := across(Hex, Fast, Plains).fed().rolling(FastRoll, 0, 1)
		p.Resting = resting
		hasty := p.levels(2)
		p.Orders = OrdersAt(Rest)
		want(t, resting.String(), append(hasty, p.levels(1)...), levels)
	}
}
