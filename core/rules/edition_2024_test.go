package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/core/dice"
)

func revised(pace Pace, terrains ...Terrain) *trip {
	var legs []Leg
	for _, terrain := range terrains {
		legs = append(legs, Revised.NewLeg(6*Unit, terrain))
	}
	legs[len(legs)-1].Length = 1000 * Unit
	return setOut(Revised, pace, legs...)
}

func TestPaceBearsOnPerceptionSurvivalAndStealthIn2024(t *testing.T) {
	for pace, wanted := range map[Pace]string{
		Slow: "advantage plain 15", Normal: "plain disadvantage 10", Fast: "disadvantage disadvantage 5",
		Rest: "plain plain 10",
	} {
		p := revised(pace, Plains)
		roller := Roller{Source: dice.NewStream([32]byte{})}
		p.forages(&roller, p.who(ann), &p.Legs[0])
		foraging, sneaking := roller.Rolls[0], Check{}
		p.prepareCheck(&sneaking, p.who(ann), Stealth)
		passive, _ := p.PassivePerception(p.who(ann), &p.Legs[0])
		want(t, pace.String(), fmt.Sprint(foraging.Mode(), sneaking.Mode(), passive), wanted)
	}
}

func TestTerrainCapsThePaceIn2024(t *testing.T) {
	p := revised(Fast, Swamp)
	want(t, "the ballot", p.Party.Paces(p.TopPace()), []Pace{Slow, Rest})
	p.Party.Travel.By = Mounted
	want(t, "a gallop", p.Feasible(Orders{Fast, 10, 2}), Orders{Pace: Slow, Hours: 10})
	p.Party.Travel.By = Vehicle
	p.Orders = p.Feasible(OrdersAt(Fast))
	want(t, "a vehicle", p.play().walked(), 18)
	p.Party.Travel.Ignores = SetOf(Swamp)
	want(t, "one that ignores swamp", p.TopPace(), Fast)
	p.Party.Travel, p.who(ann).Favours = Travel{}, SetOf(Swamp)
	want(t, "someone at home there", p.TopPace(), Fast)
}

func TestABurstInACappedLegCoversTwiceThatPacesHourIn2024(t *testing.T) {
	p := setOut(Revised, Fast, Revised.NewLeg(4*Unit, Plains), Revised.NewLeg(99*Unit, Swamp))
	p.Party.Travel.By, p.Orders = Mounted, Orders{Pace: Fast, Hours: 1, Gallop: 1}
	want(t, "half an hour on each", p.play().walked(), 6)
}

func TestEachTerrainHasItsTopPaceAndDCsIn2024(t *testing.T) {
	var got []string
	for _, terrain := range Values[Terrain]() {
		l := Revised.NewLeg(Unit, terrain)
		got = append(got, fmt.Sprint(terrain, l.Top, l.NavDC, l.ForageDC))
		want(t, "danger", l.Danger, leg(1, terrain).Danger)
	}
	want(t, "the figures", strings.Join(got, ", "), "road fast 0 15, coast normal 5 10, plains fast 5 15, "+
		"forest normal 15 10, hills normal 10 15, jungle slow 15 10, swamp slow 15 10, mountains slow 15 20, "+
		"underground normal 10 20, arctic normal 10 20, snow slow 10 20, desert normal 10 20")
}

func TestExhaustionIsTwoOffEachRollAndFiveFeetIn2024(t *testing.T) {
	p := revised(Normal, Forest).fed().sleepless()
	c := p.who(ann)
	c.Exhaust(4)
	roll := p.play().first(NavRoll)
	passive, _ := p.PassivePerception(c, &p.Legs[0])
	want(t, "bonus, mode, speed, hit points and passive",
		fmt.Sprint(roll.Bonus, roll.Mode(), c.SpeedAt(Climbing), c.MaxHP(), passive), "-8 plain 10 8 10")
	for speed, wanted := range map[int]string{45: "normal false", 40: "slow false", 20: "slow true"} {
		c.Speed = speed
		want(t, "the top pace, and whether stuck", fmt.Sprint(p.TopPace(), p.Party.Stuck()), wanted)
	}
}

func TestAfterAForcedHourOnlyNoSpeedMattersIn2024(t *testing.T) {
	p := revised(Normal, Plains).fed().rolling(MarchRoll, ann, 1)
	p.who(ann).Speed, p.Orders.Hours = 20, 16
	want(t, "four further hours", p.play().walked(), 36)
}

func TestHalfADaysFoodOrWaterCostsNothingIn2024(t *testing.T) {
	p := revised(Rest, Plains).barren()
	p.Party.Food, p.Party.Water, p.Party.StandingOrders = 99*One, 99*One, SetOf(HalfFood, HalfWater)
	p.who(ann).Hunger = 4 * One
	want(t, "levels", slices.Max(p.sleepless().levels(12)), 0)
	want(t, "the count", p.who(ann).Hunger, 0)
	want(t, "saves", p.rolls(ThirstRoll), nil)
}

func TestShortFoodGoesToTheHungriestIn2024(t *testing.T) {
	p := revised(Rest, Plains).of(2).barren()
	p.who(ann).Scores[Con], p.who(bob).Hunger, p.Party.Food = 3, One, Half
	want(t, "portions", p.play().served(foodOf), []Portion{NoPortion, HalfPortion})
}

func TestALongRestRemovesOneUnlockedLevelAndRestoresAllDiceIn2024(t *testing.T) {
	p := revised(Rest, Plains).barren()
	c := p.who(ann)
	c.Level, c.DiceSpent, c.Exhaustion, c.Locked.Hunger, p.Party.Water = 6, 6, 3, 1, 9*One
	want(t, "levels with no food", p.levels(3), []int{2, 1, 1})
	want(t, "dice", c.DiceLeft(), 6)
	p.Party.Food = One
	want(t, "after a full meal", p.levels(1), []int{0})
}

func TestColdAndThirstyHeatTakeOneSaveIn2024(t *testing.T) {
	p := revised(Rest, Arctic).of(2).fed().rolling(ExposureRoll, 0, 9)
	p.who(bob).Protected = SetOf(Cold)
	want(t, "in the cold", p.play().dcs(ExposureRoll), []int{10})
	want(t, "the level, which is not locked", p.outcome(ann).SleptOff, true)
	p = revised(Rest, Desert).of(2).barren()
	p.Party.Water = One + Half
	want(t, "in the heat", p.play().rollers(ExposureRoll), []ID{bob})
}

func TestMistSparesSurvivalAndAnyMarchMaySneakIn2024(t *testing.T) {
	p := revised(Normal, Forest)
	p.Weather = Mist
	p.meet(Senses{})
	passive, _ := p.PassivePerception(p.who(ann), &p.Legs[0])
	want(t, "navigation and passive Perception", fmt.Sprint(p.first(NavRoll).Mode(), passive), "plain 5")
	want(t, "who sneaks", p.rollers(StealthRoll), []ID{Monsters, ann})
	p.Orders.Pace = Rest
	p.meet(Senses{})
	want(t, "at rest", p.rollers(StealthRoll), []ID{Monsters})
}

func TestHitDiceBreathAndLandingIn2024(t *testing.T) {
	c := revised(Rest, Plains).who(ann)
	c.Scores[Con], c.Level, c.HP = 6, 5, 1
	c.SpendHitDice([]int{1, 2})
	want(t, "hit points", c.HP, 3)
	c.Exhaust(1)
	c.GoWithoutAir(c.BreathRounds() + 3)
	want(t, "out of air", []int{c.Exhaustion, c.HP}, []int{4, 3})
	c.Breathe()
	want(t, "with air", c.Exhaustion, 1)
	c.GoWithoutAir(c.BreathRounds() + 5)
	want(t, "dead", c.Dead, true)
	want(t, "landing", c.LandingSkill(), Acrobatics)
}

func TestAFastDayFromPlainsIntoMountainsIn2024(t *testing.T) {
	p := revised(Fast, Plains, Mountains).play()
	want(t, "miles", p.walked(), 20.4)
	want(t, "the guide", fmt.Sprint(p.first(NavRoll).Mode(), p.first(NavRoll).DC), "disadvantage 15")
	want(t, "when the guide fails", revised(Fast, Plains, Mountains).rolling(NavRoll, 0, 1).play().walked(), 11.4)
}

func TestElevenHoursOnPlainsIn2024(t *testing.T) {
	p := revised(Normal, Plains).fed().rolling(MarchRoll, ann, 12)
	p.Orders.Hours, p.dice[Label{Kind: MarchRoll, Who: ann, Nth: 9}] = 11, []int{8}
	p.who(ann).State(ConSave, 2)
	var saves []string
	for _, roll := range p.play().rolls(MarchRoll) {
		saves = append(saves, fmt.Sprint(roll.Total, roll.Success))
	}
	want(t, "saves", saves, []string{"10 false", "12 true", "12 false"})
	want(t, "miles, and the level after the rest", []float64{p.walked(), float64(p.who(ann).Exhaustion)},
		[]float64{33, 1})
}

func TestNoWaterThenHalfThenFullIn2024(t *testing.T) {
	p := revised(Rest, Plains).barren()
	var levels []int
	for _, water := range []Amount{0, Half, One} {
		p.Party.Water = water
		levels = append(levels, p.levels(1)...)
	}
	want(t, "levels", levels, []int{1, 1, 0})
}

func TestWaterAndNoFoodIn2024(t *testing.T) {
	p := revised(Rest, Plains).barren()
	p.Party.Water = 99 * One
	want(t, "levels", p.levels(10), []int{0, 0, 0, 0, 1, 2, 3, 4, 5, 6})
}
