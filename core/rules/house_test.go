package rules

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachRulesetHasItsOwnHouseRules(t *testing.T) {
	for ruleset, column := range map[*Ruleset]string{
		Hex:      "4,8,12 2,4 1+0 danger nature advantage day 0 off on",
		Miles:    "18,24,30 2,2 1+0 danger survival none day 1 10,3 on",
		Revised:  "18,24,30 1,1 1+0 danger survival advantage drift 1 10,3 on",
		Hexcrawl: "5,10,15 1,1 2+1 5/20 survival 5 drift 2 10,3 on",
	} {
		var values []string
		for _, rule := range HouseRules {
			values = append(values, rule.Value(&ruleset.House))
		}
		want(t, ruleset.Name, strings.Join(values, " "), column)
	}
}

func TestAHouseRuleOutOfBoundsIsNotRead(t *testing.T) {
	for bad := range strings.FieldsSeq("speed=0,0,0 speed=3,2,1 speed=1,2 speed=1,2,1001 speed=1,2,NaN rough=0,1 " +
		"rough=2,5 checks=7+0 checks=2 chance=7/6 chance=5/101 chance=0/6 nav=arcana navpace=4 lost=yes water=0.5 " +
		"water=5 carry=0,3 carry=366,3 magic=maybe colour=red") {
		want(t, bad, new(Miles.House).read(bad) != nil, true)
	}
}

// FuzzRuleset checks that whatever is read is stored as something that reads the same.
func FuzzRuleset(f *testing.F) {
	for _, rule := range HouseRules {
		f.Add("hexcrawl " + rule.Key + "=" + rule.Example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var first, again Ruleset
		if first.UnmarshalText([]byte(text)) != nil {
			return
		}
		stored, _ := first.AppendText(nil)
		if err := again.UnmarshalText(stored); err != nil || again != first {
			t.Errorf("%q is stored as %q, which reads differently: %v", text, stored, err)
		}
	})
}

func TestSpeedSetsTheDayAndAFurtherHourIsAnEighthOfIt(t *testing.T) {
	p := across(Miles, Fast, Plains).under("speed=8,16,32")
	want(t, "a day", p.play().walked(), 32)
	p.Orders.Hours = 10
	want(t, "ten hours", p.play().walked(), 40)
	p.Party.Travel.By, p.Orders = Mounted, Orders{Pace: Fast, Hours: 1, Gallop: 1}
	want(t, "a burst", p.play().walked(), 8)
	want(t, "the book's hour", p.under("speed=18,24,30").Ruleset.HourAt[Fast], 4*Unit)
}

func TestRoughDividesTheDistance(t *testing.T) {
	want(t, "difficult", across(Miles, Normal, Forest).under("rough=3,4").play().walked(), 8)
	want(t, "extreme", across(Miles, Normal, Mountains).under("rough=3,4").play().walked(), 6)
}

func TestChecksAreRolledUntilOneMeetsSomething(t *testing.T) {
	p := across(Miles, Normal, Forest).under("checks=4+0")
	want(t, "on a quiet day", len(p.play().rolls(EncounterRoll)), 4)
	p.dice[Label{Kind: EncounterRoll, Nth: 2}] = []int{1}
	want(t, "when the second meets", len(p.play().rolls(EncounterRoll)), 2)
	want(t, "its time", p.met.Time, Noon)
	want(t, "with none", p.under("checks=0+0").play().rolls(EncounterRoll), nil)
}

func TestATypedEncounterReplacesTheDaysChecksAndNotTheNights(t *testing.T) {
	p := across(Hexcrawl, Normal, Forest).playMeeting(&Encounter{})
	want(t, "checks", []int{len(p.rolls(EncounterRoll)), len(p.rolls(NightRoll))}, []int{0, 1})
}

func TestRestDaysAndTheDayOfArrivalHaveBothChecks(t *testing.T) {
	for _, p := range []*trip{across(Hexcrawl, Rest, Forest), setOut(Hexcrawl, Normal, leg(1, Forest))} {
		want(t, "checks", []int{len(p.play().rolls(EncounterRoll)), len(p.rolls(NightRoll))}, []int{2, 1})
	}
}

func TestChanceNamesTheDieAndDangerZeroIsSafe(t *testing.T) {
	p := across(Hexcrawl, Normal, Forest).rolling(EncounterRoll, 0, 5).play()
	want(t, "5 of 20", p.met != nil && p.first(EncounterRoll).Dice == "1d20", true)
	want(t, "6 of 20", p.rolling(EncounterRoll, 0, 6).play().met, nil)
	p.Legs[0].Danger = 0
	want(t, "at danger 0", p.rolling(EncounterRoll, 0, 1).play().met, nil)
}

func TestNavNamesTheGuidesSkillOrNone(t *testing.T) {
	p := across(Miles, Normal, Forest).under("nav=nature")
	p.who(ann).State(Nature, 7)
	want(t, "the bonus", p.play().first(NavRoll).Bonus, 7)
	want(t, "with it off", p.under("nav=off").play().rolls(NavRoll), nil)
}

func TestNavPaceGivesAdvantageOrFiveOrNothing(t *testing.T) {
	for rule, wanted := range map[string]string{
		"advantage": "advantage+0 plain+0 disadvantage+0", "5": "plain+5 plain+0 plain-5",
		"none": "plain+0 plain+0 plain+0",
	} {
		var got []string
		for pace := Slow; pace <= Fast; pace++ {
			roll := across(Revised, pace, Plains).under("navpace=" + rule).play().first(NavRoll)
			got = append(got, fmt.Sprintf("%s%+d", roll.Mode(), roll.Bonus))
		}
		want(t, rule, strings.Join(got, " "), wanted)
	}
}

func TestDriftHalvesEveryHourAndStopsStillCount(t *testing.T) {
	p := across(Miles, Normal, Plains).under("lost=drift").rolling(NavRoll, 0, 1)
	p.Orders.Hours = 10
	want(t, "ten hours", p.play().walked(), 15)
	p.Stops = []Stop{{At: 16 * Unit, Kind: Cliff, DC: 5}, {At: 17 * Unit, Kind: Town}}
	want(t, "as far as the town", p.play().camp.InTown && len(p.camp.Obstacles) == 1, true)
	p.Forfeit = true
	want(t, "a day that the GM has lost", p.play().walked(), 0)
}

func TestWaterSetsTheNeedWhichHeatDoublesExceptIn2024(t *testing.T) {
	for ruleset, left := range map[*Ruleset]Amount{Miles: 4 * One, Revised: 7 * One} {
		p := across(ruleset, Rest, Desert).under("water=3").barren()
		p.Party.Water = 10 * One
		want(t, ruleset.Name, p.play().Party.Water, left)
	}
}

func TestCarryLimitsWhatForagingAdds(t *testing.T) {
	stores := func(house string, by Conveyance, food Amount) []Amount {
		p := across(Miles, Rest, Forest).of(2).under(house)
		p.Party.Travel.By, p.Party.Food = by, food
		want(t, "the yields rolled", len(p.play().rolls(FoodRoll)), 2)
		return []Amount{p.Party.Food / One, p.Party.Water / One}
	}
	want(t, "before the meal", stores("carry=3,2", Foot, 0), []Amount{4, 2})
	want(t, "with mounts", stores("carry=1,1", Mounted, 0), []Amount{6, 6})
	want(t, "already higher", stores("carry=3,2", Foot, 50*One), []Amount{48, 2})
	want(t, "off", stores("carry=off", Foot, 0), []Amount{10, 10})
}

func TestNobodyIsLostOnARoad(t *testing.T) {
	want(t, "wholly on it", across(Hex, Normal, Road).play().rolls(NavRoll), nil)
	want(t, "leaving it", setOut(Hex, Normal, leg(4, Road), leg(9, Hills)).play().first(NavRoll).DC, 11)
}
