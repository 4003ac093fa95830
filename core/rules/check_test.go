package rules

import (
	"math"
	"testing"

	"github.com/daymarch/daymarch/core/dice"
)

// rolled makes a check on some faces, under any rulings.
func rolled(check Check, faces []int, rulings ...Ruling) Roll {
	r := Roller{Source: script{check.Label: faces}, Rulings: rulings}
	r.Check(&check)
	return r.Rolls[0]
}

func tilted(modes ...Mode) Check {
	check := Check{DC: 10}
	for i, mode := range modes {
		check.AddMode(mode, Reason(i))
	}
	return check
}

func TestACheckSucceedsWhenItMeetsTheDC(t *testing.T) {
	want(t, "12+3 against 15", rolled(Check{Bonus: 3, DC: 15}, []int{12}).Success, true)
	want(t, "11+3 against 15", rolled(Check{Bonus: 3, DC: 15}, []int{11}).Success, false)
}

func TestANatural1Or20IsNothingSpecial(t *testing.T) {
	want(t, "1+9 against 10", rolled(Check{Bonus: 9, DC: 10}, []int{1}).Success, true)
	want(t, "20 against 21", rolled(Check{DC: 21}, []int{20}).Success, false)
}

func TestAdvantageKeepsTheHigherDieAndDisadvantageTheLower(t *testing.T) {
	for _, faces := range [][]int{{4, 17}, {17, 4}} {
		want(t, "advantage", rolled(tilted(Advantage), faces).Total, 17)
		want(t, "disadvantage", rolled(tilted(Disadvantage), faces).Total, 4)
	}
}

func TestSourcesOfAdvantageDoNotStackAndOneCancelsAny(t *testing.T) {
	want(t, "twice over", rolled(tilted(Advantage, Advantage), []int{4, 9, 20}).Faces, []int{4, 9})
	want(t, "two against one", rolled(tilted(Advantage, Advantage, Disadvantage), []int{4, 9}).Faces, []int{4})
}

func TestModifiersRoundDown(t *testing.T) {
	for score, modifier := range map[int]int{1: -5, 8: -1, 9: -1, 10: 0, 11: 0, 15: 2, 30: 10} {
		want(t, "modifier", Modifier(score), modifier)
	}
}

func TestProficiencyRisesEveryFourLevels(t *testing.T) {
	for level, bonus := range map[int]int{1: 2, 4: 2, 5: 3, 8: 3, 9: 4, 13: 5, 16: 5, 17: 6, 20: 6} {
		want(t, "proficiency", Proficiency(level), bonus)
	}
}

func TestABonusFollowsFromTheSheetUnlessStated(t *testing.T) {
	s := Sheet{Level: 5, Scores: [6]int{Str: 8, Dex: 12, Con: 14, Int: 16, Wis: 18}}
	for skill, bonus := range map[Skill]int{Athletics: -1, Stealth: 1, ConSave: 2, Nature: 3, Perception: 4,
		Survival: 4} {
		want(t, skill.String(), s.Bonus(skill), bonus)
	}
	s.Proficient, s.Expertise = SetOf(Nature, Stealth, Survival), SetOf(Stealth)
	s.State(Survival, -2)
	want(t, "proficient, expert, stated", []int{s.Bonus(Nature), s.Bonus(Stealth), s.Bonus(Survival)}, []int{6, 7, -2})
}

func TestHitPointsFollowFromTheHitDieUnlessStated(t *testing.T) {
	want(t, "d10 at level 3", (&Sheet{Level: 3, HitDie: 10, Scores: [6]int{Con: 14}}).FullHP(), 12+8+8)
	want(t, "at least 1 a level", (&Sheet{Level: 3, HitDie: 4, Scores: [6]int{Con: 1}}).FullHP(), 3)
	want(t, "stated", (&Sheet{Level: 3, HitDie: 10, StatedMaxHP: 17}).FullHP(), 17)
}

func TestPassivePerceptionIsTenPlusTheBonus(t *testing.T) {
	for mode, score := range map[Mode]int{Plain: 13, Advantage: 18, Disadvantage: 8} {
		check := tilted(mode)
		check.Bonus = 3
		want(t, mode.String(), check.Passive(), score)
	}
}

func TestEveryRollHasALabel(t *testing.T) {
	p := across(Hex, Fast, Desert).rolling(EncounterRoll, 0, 1)
	p.Orders.Hours, p.Pursuers = 9, []Pursuer{{ID: 7, Gap: 50 * Unit, Pace: Slow}}
	var labels []Label
	for _, roll := range p.play().roller.Rolls {
		labels = append(labels, roll.Label)
		want(t, "the ruleset makes "+roll.Kind.String(), Hex.Makes(roll.Kind), true)
	}
	want(t, "labels", labels, []Label{
		{Kind: EncounterRoll}, {Kind: SurpriseRoll}, {Kind: SurpriseRoll, Who: Monsters}, {Kind: DistanceRoll},
		{Kind: NavRoll}, {Kind: MarchRoll, Who: ann, Nth: 9}, {Kind: FastRoll, Who: ann},
		{Kind: ExposureRoll, Who: ann}, {Kind: ForageRoll, Who: ann}, {Kind: PursuitRoll, Who: 7},
	})
}

func TestBonusDiceAreAddedOrTakenAway(t *testing.T) {
	check := Check{Bonus: 1, Extra: []*Bonus{{Dice: dice.MustParse("1d4")},
		{Dice: dice.MustParse("1d6"), Penalty: true}}}
	roll := rolled(check, []int{10, 20, 3, 5})
	want(t, "total", roll.Total, 10+1+3-5)
	want(t, "faces", roll.Extra, []int{3, -5})
}

func TestAChanceCountsEveryWayThatTheDiceCanFall(t *testing.T) {
	for _, mode := range Values[Mode]() {
		check, made := tilted(mode), 0
		check.Extra = []*Bonus{{Dice: dice.MustParse("1d4+1")}, {Dice: dice.MustParse("1d6"), Penalty: true}}
		const ways = 20 * 20 * 4 * 6
		for n := range ways {
			if rolled(check, []int{1 + n%20, 1 + n/20%20, 1 + n/400%4, 1 + n/1600}).Success {
				made++
			}
		}
		want(t, mode.String(), int(math.Round(check.Chance()*ways)), made)
	}
}

func TestAChanceIsFoundForAnyNumberOfBonusDice(t *testing.T) {
	check := Check{DC: 11}
	for i := range 40 {
		check.Extra = append(check.Extra, &Bonus{Dice: dice.MustParse("1d6"), Penalty: i%2 == 0})
	}
	want(t, "an even chance, in millionths", math.Round(check.Chance()*1e6), 500_000)
}

func TestABonusCoversOneKindOfRollForItsDays(t *testing.T) {
	p := across(Hex, Slow, Plains).of(2)
	p.Party.Bonuses = []Bonus{{Who: bob, Roll: ForageRoll, Flat: 3, Days: 2},
		{Roll: NavRoll, Mode: Disadvantage, Days: Always}}
	for _, bonus := range []int{3, 3, 0} {
		foraging := p.play().rolls(ForageRoll)
		want(t, "bonuses", []int{foraging[0].Bonus, foraging[1].Bonus}, []int{0, bonus})
		want(t, "navigation", p.first(NavRoll).Mode(), Plain)
	}
}

func TestARuledVerdictKeepsTheFaces(t *testing.T) {
	roll := rolled(tilted(Advantage), []int{2, 3}, Ruling{Verdict: Success})
	want(t, "faces", roll.Faces, []int{2, 3})
	want(t, "ruled a success", roll.Success && roll.Ruled, true)
}

func TestARuledFaceIsKeptWhateverTheMode(t *testing.T) {
	for _, mode := range Values[Mode]() {
		want(t, mode.String(), rolled(tilted(mode), []int{2, 19}, Ruling{Face: new(12)}).Total, 12)
	}
}

func TestARuledFaceIsTheSumOfATablesDice(t *testing.T) {
	r := Roller{Source: script{}, Rulings: []Ruling{{Label: Label{Kind: TableRoll}, Face: new(7)}}}
	want(t, "sum", r.Sum(Label{Kind: TableRoll}, dice.MustParse("1d8+1d12")), 7)
}

func TestEachRerollThrowsNewDice(t *testing.T) {
	seen := map[int]bool{}
	for rerolls := range uint16(5) {
		r := Roller{Source: new(dice.Seed), Rulings: []Ruling{{Rerolls: rerolls}}}
		seen[r.Sum(Label{}, dice.MustParse("1d1000000"))] = true
	}
	want(t, "different sums", len(seen), 5)
}

func TestNewDiceWipeOutAnEarlierRuling(t *testing.T) {
	ruling := Ruling{Rerolls: 1}.Then(Ruling{Face: new(5)}).Then(Ruling{Verdict: Success})
	want(t, "a verdict on a face", ruling, Ruling{Rerolls: 1, Face: new(5), Verdict: Success})
	want(t, "a reroll", ruling.Then(Ruling{Rerolls: 1}), Ruling{Rerolls: 2})
}
