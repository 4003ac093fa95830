package rules

import "testing"

func TestAnEncounterMeetsTheForemostRankAndPursuersTheHindmost(t *testing.T) {
	p := across(Hex, Normal, Plains).of(3)
	p.who(ann).Rank, p.who(bob).Rank, p.who(cyd).Rank = Middle, Back, Middle
	want(t, "from ahead", p.meet(Senses{}).MetFirst, []ID{ann, cyd})
	want(t, "from behind", p.playMeeting(new(new(Pursuer).Encounter())).met.MetFirst, []ID{bob})
}

func TestTheGuideIsTheBestNavigatorOrElseTheBestOfAll(t *testing.T) {
	p := across(Hex, Normal, Plains).of(3)
	want(t, "in a tie", p.Guide().ID, ann)
	p.who(cyd).State(Nature, 5)
	want(t, "the best", p.Guide().ID, cyd)
	p.who(bob).Job = Navigator
	want(t, "with the job", p.play().camp.Guide, bob)
}

func TestMappingNeedsNoCheck(t *testing.T) {
	p := across(Hex, Normal, Plains)
	rolls := len(p.play().roller.Rolls)
	want(t, "without a mapper", p.camp.Mapped, false)
	p.who(ann).Job = Mapper
	want(t, "with one", p.play().camp.Mapped, true)
	want(t, "rolls", len(p.roller.Rolls), rolls)
}

func TestTheTrackerChecksEachTravelDay(t *testing.T) {
	p := across(Hex, Normal, Plains).rolling(TrackRoll, 0, 1)
	p.Quarry = &Quarry{DC: 13}
	want(t, "without a tracker", p.play().dcs(TrackRoll), nil)
	p.who(ann).Job = Tracker
	want(t, "with one", p.play().dcs(TrackRoll), []int{13})
	want(t, "a failure loses the day", p.camp.Lost, false)
	p.Forfeit = true
	want(t, "on a day declared lost", p.play().dcs(TrackRoll), []int{13})
	p.Orders = OrdersAt(Rest)
	want(t, "on a Rest day", p.play().dcs(TrackRoll), nil)
}

func TestFollowingATrailTakesThePlaceOfNavigation(t *testing.T) {
	p := across(Hex, Normal, Plains).of(2).rolling(TrackRoll, 0, 1)
	p.Quarry = &Quarry{DC: 13, Follow: true}
	p.who(bob).State(Survival, 2)
	want(t, "navigation", p.play().dcs(NavRoll), nil)
	want(t, "the best at Survival", p.first(TrackRoll).By, bob)
	want(t, "lost", p.camp.Lost, true)
}

func pursued(pace Pace, gap float64, legs ...Leg) *trip {
	p := setOut(Hex, pace, legs...)
	p.Pursuers = []Pursuer{{ID: 1, Gap: units(gap), Pace: Fast, DC: PursuitDC}}
	return p
}

func TestPursuersAreHelpedByHasteAndHinderedByCare(t *testing.T) {
	for pace, mode := range map[Pace]Mode{Rest: Plain, Slow: Disadvantage, Normal: Plain, Fast: Advantage} {
		want(t, pace.String(), pursued(pace, 50, leg(99, Road)).play().first(PursuitRoll).Mode(), mode)
	}
}

func TestPursuersCoverTheSameLegsOnASuccess(t *testing.T) {
	p := pursued(Normal, 4, leg(1, Forest), leg(99, Road))
	want(t, "party at 7, pursuers at 3", p.play().Pursuers[0].Gap, 4*Unit)
	want(t, "after a failure", p.rolling(PursuitRoll, 0, 14).play().Pursuers[0].Gap, 12*Unit)
}

func TestPursuersWhoCatchUpAreMetInPlaceOfTheDie(t *testing.T) {
	p := pursued(Slow, 2, leg(99, Road)).play()
	want(t, "caught up", p.Pursuers[0].CaughtUp(), true)
	want(t, "monsters", p.playMeeting(new(p.Pursuers[0].Encounter())).met.Monsters, true)
	want(t, "rolls", append(p.dcs(EncounterRoll), p.dcs(PursuitRoll)...), nil)
}
