package rules

import (
	"fmt"
	"slices"
	"testing"
)

// hungry is a party that has no stores and finds nothing.
func hungry(ruleset *Ruleset, terrain Terrain, size ID) *trip {
	return across(ruleset, Rest, terrain).of(size).barren()
}

// shares is so many portions from features, and then so many of nothing.
func shares(served, unserved int) []Portion {
	return append(slices.Repeat([]Portion{FromFeature}, served), make([]Portion, unserved)...)
}

func TestGoodberryFeedsTenAndGivesNoWater(t *testing.T) {
	p := hungry(Miles, Plains, 12).having(bob, "goodberry")
	p.Party.StandingOrders = SetOf(HalfFood)
	want(t, "food", p.play().served(foodOf), shares(10, 2))
	want(t, "water", p.served(waterOf), shares(0, 12))
	want(t, "the credit", p.camp.Credits[0].Who, bob)
	want(t, "with a second owner", hungry(Miles, Plains, 12).having(bob, "goodberry").having(cyd,
		"goodberry").play().served(foodOf), shares(12, 0))
}

func TestGoodberryIsTheWholeMealUnderHexAndComesAfterForaging(t *testing.T) {
	p := hungry(Hex, Plains, 2).having(ann, "goodberry").rolling(ForageRoll, bob, 20)
	p.Party.Food = One
	want(t, "water", p.play().served(waterOf), []Portion{FromFeature, Foraged})
	want(t, "rations", p.Party.Food, One)
}

func TestCreateWaterIsDrunkFirstAndNotKept(t *testing.T) {
	for size, left := range map[ID]Amount{4: 5 * One, 12: 3 * One} {
		p := hungry(Miles, Plains, size).having(ann, "create-water")
		p.Party.Water = 5 * One
		want(t, "the stores", p.play().Party.Water, left)
		want(t, "the least portion", slices.Min(p.served(waterOf)), FullPortion)
	}
}

func TestCreateFoodFeedsAndWatersFifteenCountedApart(t *testing.T) {
	p := hungry(Miles, Plains, 20).having(ann, "create-food", "goodberry").play()
	want(t, "food", p.served(foodOf), shares(20, 0))
	want(t, "water", p.served(waterOf), shares(15, 5))
}

func TestAWandererProvidesForSixExceptOnBarrenGround(t *testing.T) {
	want(t, "in a forest", hungry(Miles, Forest, 7).having(ann, "wanderer").play().served(waterOf), shares(6, 1))
	for _, terrain := range []Terrain{Desert, Arctic, Snow, Underground} {
		want(t, terrain.String(), hungry(Miles, terrain, 1).having(ann, "wanderer").play().served(foodOf), shares(0, 1))
	}
}

func TestTheSustainedNeedNothing(t *testing.T) {
	p := hungry(Miles, Desert, 2).having(ann, "sustained").play()
	want(t, "food and water", [][]Portion{p.served(foodOf), p.served(waterOf)}, [][]Portion{shares(1, 1), shares(1, 1)})
}

func TestMagicOffStopsSpellsAlone(t *testing.T) {
	p := hungry(Miles, Forest, 12).having(ann, "goodberry", "wanderer").under("magic=off")
	want(t, "food", p.play().served(foodOf), shares(6, 6))
}

func TestAlarmKeepsAnyoneFromBeingSurprisedAtNight(t *testing.T) {
	met := visited(Miles, Rest).having(cyd, "alarm").play().camp.Night
	want(t, "a fight, and no surprise", met.IsFight() && met.Surprised == nil, true)
}

func TestMonstersPassByATinyHut(t *testing.T) {
	met := visited(Miles, Rest).having(cyd, "tiny-hut").play().camp.Night
	want(t, "monsters, and no fight", met.Monsters && !met.IsFight() && met.Surprised == nil, true)
}

func TestObservantAddsFiveToPassivePerception(t *testing.T) {
	p := across(Miles, Normal, Forest).having(ann, "observant")
	passive, _ := p.PassivePerception(p.who(ann), &p.Legs[0])
	want(t, "the score", passive, 15)
}

func TestReliableCountsALowFaceAsTenOnlyWithProficiency(t *testing.T) {
	p := across(Miles, Normal, Forest).fed().having(ann, "reliable").rolling(NavRoll, 0, 3).rolling(MarchRoll, 0, 3)
	want(t, "without", p.play().first(NavRoll).Total, 3)
	p.who(ann).Proficient, p.Orders.Hours = SetOf(Survival, ConSave), 9
	roll := p.play().first(NavRoll)
	want(t, "with", fmt.Sprint(roll.Faces, roll.Total, Names(roll.SavedBy().List())), "[3] 12 [reliable]")
	want(t, "a save", p.first(MarchRoll).Total, 5)
}

func TestLuckThrowsAOneAgainOnce(t *testing.T) {
	p := across(Miles, Normal, Forest).fed().having(ann, "luck")
	roll := p.rolling(NavRoll, 0, 1, 17).play().first(NavRoll)
	want(t, "a 1", fmt.Sprint(roll.Faces, Names(roll.SavedBy().List())), "[17] [luck]")
	want(t, "two of them", p.rolling(NavRoll, 0, 1, 1).play().first(NavRoll).Total, 1)
	want(t, "a 2", p.rolling(NavRoll, 0, 2, 17).play().first(NavRoll).Total, 2)
}

func TestTheTirelessSleepOffTwoLevels(t *testing.T) {
	for _, ruleset := range Rulesets {
		p := across(ruleset, Rest, Plains).fed().having(ann, "tireless")
		p.who(ann).Exhaust(3)
		want(t, ruleset.Name, p.levels(2), []int{1, 0})
	}
}

func TestAStandingAdvantageCountsOnChecksAndPassively(t *testing.T) {
	p := across(Miles, Normal, Forest)
	p.who(ann).Advantage = SetOf(Survival, Perception)
	passive, _ := p.PassivePerception(p.who(ann), &p.Legs[0])
	want(t, "navigation, and passive Perception", fmt.Sprint(p.play().first(NavRoll).Mode(), passive), "advantage 15")
}
