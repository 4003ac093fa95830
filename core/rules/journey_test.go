package rules

import "testing"

func TestEachTerrainHasItsUsualFigures(t *testing.T) {
	figures := map[Terrain][3]int{
		Road: {1, NoNav, 10}, Coast: {1, 10, 10}, Plains: {1, 11, 11}, Forest: {2, 12, 10}, Hills: {2, 11, 11},
		Jungle: {3, 14, 10},
		Swamp:  {3, 13, 11}, Mountains: {2, 12, 12}, Underground: {3, 13, 12}, Arctic: {2, 13, 13}, Snow: {2, 13, 13},
		Desert: {2, 13, 14},
	}
	for _, terrain := range Values[Terrain]() {
		l := leg(1, terrain)
		want(t, terrain.String(), [3]int{l.Danger, l.NavDC, l.ForageDC}, figures[terrain])
	}
}

func TestTerrainSetsGoingClimateAndCover(t *testing.T) {
	that := func(is func(Leg) bool) (terrains []Terrain) {
		for _, terrain := range Values[Terrain]() {
			if is(leg(1, terrain)) {
				terrains = append(terrains, terrain)
			}
		}
		return terrains
	}
	want(t, "difficult", that(func(l Leg) bool { return l.Going == DifficultGoing }),
		[]Terrain{Forest, Hills, Jungle, Swamp, Underground})
	want(t, "extreme", that(func(l Leg) bool { return l.Going == ExtremeGoing }), []Terrain{Mountains, Snow})
	want(t, "cold", that(func(l Leg) bool { return l.Climate == Cold }), []Terrain{Arctic, Snow})
	want(t, "hot", that(func(l Leg) bool { return l.Climate == Hot }), []Terrain{Desert})
	want(t, "open", that(func(l Leg) bool { return l.Cover == Open }), []Terrain{Road, Coast, Plains, Arctic, Desert})
	want(t, "dark", that(func(l Leg) bool { return l.Light == Dark }), []Terrain{Underground})
	want(t, "obscured", that(func(l Leg) bool { return l.Obscured != Unobscured }), nil)
}

func TestADayIsEightHoursUnlessOrdered(t *testing.T) {
	p := across(Hex, Normal, Plains)
	want(t, "eight hours", p.play().At, 8*Unit)
	p.Orders.Hours = 3
	want(t, "three more", p.play().At, 11*Unit)
}

func TestTravelIsSpentAsTime(t *testing.T) {
	want(t, "2 plains, then 3 of the forest", setOut(Hex, Normal, leg(2, Plains), leg(10, Forest)).play().At, 5*Unit)
}

func TestFractionsCarryOver(t *testing.T) {
	p := across(Hex, Slow, Mountains)
	p.Orders.Hours = 1
	want(t, "three eighths", p.play().play().play().At, 3*Unit/8)
}

func TestDangerAndNavigationAreTheWorstOfThePlannedMarch(t *testing.T) {
	p := setOut(Hex, Normal, leg(1, Road), leg(1, Hills), leg(5, Desert), leg(9, Jungle)).rolling(EncounterRoll, 0,
		2).play()
	want(t, "danger, short of the jungle", p.first(EncounterRoll).DC, 2)
	want(t, "the first table of that danger", p.met.Text, "hills")
	want(t, "navigation", p.first(NavRoll).DC, 13)
}

func TestALegThatOnlyTouchesTheMarchDoesNotCount(t *testing.T) {
	p := setOut(Hex, Normal, leg(1, Jungle), leg(8, Coast), leg(1, Jungle))
	p.At = Unit
	want(t, "the coast's DC", p.play().first(NavRoll).DC, 10)
}

func TestThePlannedMarchIsEveryHourOrdered(t *testing.T) {
	p := setOut(Hex, Normal, leg(9, Road), leg(9, Jungle))
	p.Orders.Hours, p.Stops = 10, []Stop{{At: Unit}}
	want(t, "the jungle's DC, though the march ends at a stop", p.play().first(NavRoll).DC, 14)
}

func TestForagingAndClimateAreTheCampLegs(t *testing.T) {
	p := setOut(Hex, Normal, leg(4, Arctic), leg(4, Desert), leg(9, Road)).play()
	want(t, "on a boundary, the leg behind", p.first(ForageRoll).DC, 14)
	want(t, "climate", p.camp.Climate, Hot)
	want(t, "before any walking", setOut(Hex, Rest, leg(4, Arctic), leg(4, Desert)).play().camp.Climate, Cold)
}

func TestEachRollHasTheLightOfItsOwnLeg(t *testing.T) {
	p := setOut(Miles, Normal, leg(1, Forest), leg(1, Desert), leg(1, Arctic), leg(99, Road)).rolling(EncounterRoll, 0,
		1)
	p.Legs[1].Obscured = LightlyObscured
	p.play()
	want(t, "the encounter has the forest's cover and sight", p.first(StealthRoll).DC, 11)
	want(t, "navigation has the desert's haze", p.first(NavRoll).Mode(), Disadvantage)
	p = setOut(Hex, Slow, leg(1, Desert), leg(99, Road))
	p.Legs[0].Obscured = LightlyObscured
	want(t, "foraging has the road's clear air", p.play().first(ForageRoll).Mode(), Plain)
}

func TestFavouredTerrainIsNormalGoingAndNeedsNoNavigation(t *testing.T) {
	p := setOut(Hex, Normal, leg(10, Jungle), leg(99, Coast))
	p.who(ann).Favours = SetOf(Jungle)
	want(t, "distance", p.play().At, 8*Unit)
	want(t, "checks", p.dcs(NavRoll), nil)
	want(t, "the coast's DC alone", p.play().dcs(NavRoll), []int{10})
}

func TestTerrainThatMountsIgnoreIsNormalGoingButIsNavigated(t *testing.T) {
	p := across(Hex, Normal, Swamp)
	p.Party.Travel = Travel{By: Mounted, Ignores: SetOf(Swamp)}
	want(t, "distance", p.play().At, 8*Unit)
	want(t, "checks", p.dcs(NavRoll), []int{13})
}

func TestANavigationAidNeedsNoCheck(t *testing.T) {
	p := across(Hex, Normal, Swamp)
	p.Party.Travel.Aid = true
	want(t, "checks", p.play().dcs(NavRoll), nil)
	want(t, "distance", p.At, 4*Unit)
}

func forced(hours int, legs ...Leg) *trip {
	p := setOut(Miles, Normal, legs...).fed().sleepless()
	p.Orders.Hours = hours
	return p
}

func TestAForcedMarchTakesASaveAfterEachHour(t *testing.T) {
	p := forced(10, leg(99, Plains)).play()
	want(t, "distance", p.At, 30*Unit)
	want(t, "saves", p.dcs(MarchRoll), []int{11, 12})
}

func TestAForcedMarchSlowsFromTheHourAfterANewLevel(t *testing.T) {
	p := forced(16, leg(99, Plains)).rolling(MarchRoll, 0, 1).play()
	want(t, "two hours at full speed and three at half", p.At, units(24+2*3+3*1.5))
	want(t, "until Ann can go no further", p.who(ann).Exhaustion, NoSpeed)
}

func TestAForcedMarchEndsOnArrivalAndAnHourBegunCostsItsSave(t *testing.T) {
	want(t, "arriving with the eighth hour", forced(12, leg(24, Plains)).play().dcs(MarchRoll), nil)
	want(t, "arriving in the ninth", forced(12, leg(25, Plains)).play().dcs(MarchRoll), []int{11})
}

func TestRidersSaveOnAForcedMarchToo(t *testing.T) {
	p := forced(16, leg(99, Plains)).rolling(MarchRoll, 0, 1)
	p.Party.Travel.By = Mounted
	want(t, "carried until she dies", p.play().At, units(24+6*3))
	want(t, "died", p.outcome(ann).Died(), true)
}

func TestMountsGallopInBursts(t *testing.T) {
	for terrain, distance := range map[Terrain]float64{Plains: 37 + 9.0/16, Forest: 18 + 25.0/32} {
		p := across(Miles, Fast, terrain)
		p.Party.Travel.By, p.Orders.Gallop = Mounted, 2
		want(t, terrain.String(), p.play().At, units(distance))
	}
}

func TestAGallopNeedsMountsAFastDayAndTheHours(t *testing.T) {
	for hours, bursts := range map[int]int{1: 1, 2: 1, 3: 2, 6: 5, 7: 5, 8: MaxGallop, 16: MaxGallop} {
		p := across(Hex, Fast, Road).Party
		want(t, "on foot", p.Feasible(Orders{Fast, hours, 1}).Gallop, 0)
		p.Travel.By = Mounted
		want(t, "at Normal", p.Feasible(Orders{Normal, hours, 1}).Gallop, 0)
		want(t, "as many as fit", p.Feasible(Orders{Fast, hours, 9}).Gallop, bursts)
	}
}

func TestVehiclesMoveAtNormalPaceOnly(t *testing.T) {
	p := across(Hex, Fast, Road)
	p.Party.Travel.By = Vehicle
	want(t, "paces", p.Party.Paces(Fast), []Pace{Normal, Rest})
	want(t, "distance", p.play().At, 8*Unit)
}

func TestARestDayHasAnEncounterDieAndNoPaceModifier(t *testing.T) {
	p := across(Hex, Rest, Forest).rolling(EncounterRoll, 0, 1)
	p.Party.FastDays = 3
	want(t, "distance", p.play().At, 0)
	want(t, "navigation", p.dcs(NavRoll), nil)
	want(t, "modes", []Mode{p.first(SurpriseRoll).Mode(), p.first(ForageRoll).Mode()}, []Mode{Plain, Plain})
	want(t, "Fast days in a row", p.Party.FastDays, 0)
}

func TestALostDayGivesNoDistanceAndCostsEveryHour(t *testing.T) {
	p := setOut(Hex, Fast, leg(1, Plains)).rolling(NavRoll, 0, 1)
	p.Orders.Hours = 10
	want(t, "distance", p.play().At, 0)
	want(t, "saves", append(p.dcs(MarchRoll), p.dcs(FastRoll)...), []int{11, 12, 11})
}

func TestADayThatTheGMDeclaresLostHasNoNavigationRoll(t *testing.T) {
	p := across(Hex, Normal, Plains)
	p.Forfeit = true
	want(t, "lost", p.play().camp.Lost, true)
	want(t, "navigation", p.dcs(NavRoll), nil)
}

func TestOnArrivalTheCampIsResolvedAsUsual(t *testing.T) {
	p := setOut(Hex, Normal, leg(3, Plains)).rolling(ForageRoll, 0, 1).play()
	want(t, "arrived", p.camp.Arrived && p.At == 3*Unit, true)
	want(t, "hunger", p.who(ann).Hunger, One)
}

func TestTheDeadAndTheBenchedTakeNoPart(t *testing.T) {
	p := across(Hex, Normal, Forest).of(3).rolling(ForageRoll, 0, 1)
	p.who(ann).Exhaust(Death)
	p.who(bob).Benched, p.who(bob).Exhaustion, p.who(bob).Favours = true, NoSpeed, SetOf(Forest)
	p.Party.Food = 5 * One
	want(t, "distance", p.play().At, 4*Unit)
	want(t, "foragers", p.rollers(ForageRoll), []ID{cyd})
	want(t, "stores", p.Party.Food, 4*One)
	p.who(cyd).Die()
	want(t, "with nobody left", p.Party.Paces(Fast), []Pace{Rest})
}
