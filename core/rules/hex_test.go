package rules

import "testing"

func TestAnEncounterComesAtOrUnderTheDanger(t *testing.T) {
	for _, ruleset := range []*Ruleset{Hex, Miles, Revised} {
		want(t, "2 in a forest", across(ruleset, Normal, Forest).rolling(EncounterRoll, 0, 2).play().met.Text, "forest")
		want(t, "3 in a forest", across(ruleset, Normal, Forest).rolling(EncounterRoll, 0, 3).play().met, nil)
	}
}

func TestOnlyMonstersCanSurprise(t *testing.T) {
	want(t, "checks", across(Hex, Normal, Forest).playMeeting(&Encounter{Text: "A cairn"}).dcs(SurpriseRoll), nil)
}

func TestTheOnlySideToAvoidSurpriseDecides(t *testing.T) {
	for faces, side := range map[[2]int]Side{{15, 14}: TheParty, {14, 15}: TheMonsters, {15, 15}: Neither,
		{14, 14}: Neither} {
		met := across(Hex, Normal, Plains).of(2).rolling(SurpriseRoll, 0, faces[0]).rolling(SurpriseRoll, Monsters,
			faces[1]).meet(Senses{})
		want(t, "decides", met.Decides(), side)
		want(t, "surprised", met.Surprised, map[Side][]ID{TheMonsters: {ann, bob}}[side])
	}
}

func TestTheLookoutIsTheBestOfTheRankThatIsMet(t *testing.T) {
	p := across(Hex, Normal, Plains).of(3)
	p.who(ann).Rank, p.who(bob).Exhaustion = Back, 1
	p.who(ann).State(Perception, 9)
	p.meet(Senses{})
	want(t, "the first to have joined, however tired", p.first(SurpriseRoll).By, bob)
}

func TestSlowHelpsTheLookoutAndTheGuideAndFastHindersThem(t *testing.T) {
	for pace, mode := range map[Pace]Mode{Slow: Advantage, Normal: Plain, Fast: Disadvantage} {
		p := across(Hex, pace, Plains).rolling(EncounterRoll, 0, 1).play()
		want(t, pace.String(), []Mode{p.first(SurpriseRoll).Mode(), p.first(NavRoll).Mode()}, []Mode{mode, mode})
	}
}

func TestTheGuideNavigatesByNature(t *testing.T) {
	p := across(Hex, Normal, Plains).rolling(NavRoll, 0, 10)
	want(t, "10 against 11", p.play().camp.Lost, true)
	p.who(ann).State(Nature, 1)
	want(t, "11 against 11", p.play().camp.Lost, false)
}

func TestATiredGuideAtSlowPaceRollsOneDie(t *testing.T) {
	p := across(Hex, Slow, Plains)
	p.who(ann).Exhaust(1)
	want(t, "dice", len(p.play().first(NavRoll).Faces), 1)
}

func TestHexesByPaceAndGoing(t *testing.T) {
	for pace, hexes := range map[Pace]Distance{Slow: 4 * Unit, Normal: 8 * Unit, Fast: 12 * Unit} {
		want(t, "normal", across(Hex, pace, Plains).play().At, hexes)
		want(t, "difficult", across(Hex, pace, Forest).play().At, hexes/2)
		want(t, "extreme", across(Hex, pace, Mountains).play().At, hexes/4)
		p := across(Hex, pace, Plains)
		p.Orders.Hours = 9
		want(t, "a ninth hour", p.play().At, hexes*9/8)
	}
}

func TestTheSaveAfterAFastDayClimbsWithEachInARow(t *testing.T) {
	p := across(Hex, Fast, Plains).fed()
	var dcs [][]int
	for _, pace := range []Pace{Fast, Fast, Normal, Fast} {
		p.Orders = OrdersAt(pace)
		dcs = append(dcs, p.play().dcs(FastRoll))
	}
	want(t, "DCs", dcs, [][]int{{11}, {12}, nil, {11}})
	want(t, "a failure", p.sleepless().rolling(FastRoll, 0, 11).levels(1), []int{1})
}

func TestExposureSparesThoseProtectedFromThatClimate(t *testing.T) {
	p := across(Hex, Normal, Arctic).of(2).sleepless().rolling(ExposureRoll, 0, 14)
	p.who(ann).Protected, p.who(bob).Protected = SetOf(Hot), SetOf(Cold)
	want(t, "exhaustion", p.levels(1), []int{1})
	want(t, "who saves", p.rollers(ExposureRoll), []ID{ann})
}

func TestEachRollAtCampUsesExhaustionAsItStands(t *testing.T) {
	p := across(Hex, Slow, Arctic).rolling(ExposureRoll, 0, 1).play()
	want(t, "before and after the cold", []Mode{p.first(NavRoll).Mode(), p.first(ForageRoll).Mode()},
		[]Mode{Advantage, Disadvantage})
}

func TestEveryoneForagesByThePace(t *testing.T) {
	for pace, thrown := range map[Pace]int{Slow: 1, Normal: 2, Fast: 0} {
		p := across(Hex, pace, Plains)
		p.who(ann).Job = Navigator
		want(t, "dice", len(p.play().first(ForageRoll).Faces), thrown)
		want(t, "fed", p.outcome(ann).Food == Foraged, pace != Fast)
	}
}

func TestRationsGoFirstToThoseNearestTheirLimit(t *testing.T) {
	p := across(Hex, Fast, Plains).of(3)
	p.Party.Food, p.who(cyd).Hunger = 2*One+Half, One
	p.play()
	want(t, "meals", []Portion{p.outcome(ann).Food, p.outcome(bob).Food, p.outcome(cyd).Food},
		[]Portion{FullPortion, NoPortion, FullPortion})
	want(t, "left", p.Party.Food, Half)
}

func TestStarvationCostsALevelFromTheDayThatReachesTheLimit(t *testing.T) {
	p := across(Hex, Slow, Plains).rolling(ForageRoll, 0, 1)
	p.who(ann).Scores[Con] = 12
	want(t, "levels", p.levels(6), []int{0, 0, 0, 1, 2, 3})
	p.Party.Food = One
	want(t, "the count after a meal", p.play().who(ann).Hunger, 0)
	p.who(ann).Scores[Con] = 1
	want(t, "the least limit", p.who(ann).HungerLimit(), One)
}

func TestPursuitComesLast(t *testing.T) {
	for _, ruleset := range []*Ruleset{Hex, Miles, Revised} {
		p := pursued(Normal, 99, leg(99, Road)).of(2)
		p.Ruleset = ruleset
		rolls := p.play().roller.Rolls
		want(t, "after the rest", p.camp.Rested && rolls[len(rolls)-1].Kind == PursuitRoll, true)
	}
}
