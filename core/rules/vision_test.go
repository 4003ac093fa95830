package rules

import "testing"

// seen plays a day on a leg, and tells from Ann's foraging how much was hidden from her.
func seen(l Leg, pace Pace, darkvision bool, habits ...StandingOrder) Obscurity {
	p := setOut(Hex, pace, l)
	p.Party.StandingOrders, p.who(ann).Darkvision = SetOf(habits...), darkvision
	return []Obscurity{HeavilyObscured, Unobscured, LightlyObscured}[len(p.play().first(ForageRoll).Faces)]
}

func lit(light Light, obscured Obscurity) Leg {
	l := leg(99, Plains)
	l.Light, l.Obscured = light, obscured
	return l
}

func TestLightComesFromTheLegTheNightAndTorches(t *testing.T) {
	want(t, "dim", seen(lit(Dim, Unobscured), Slow, false, NoTorches), LightlyObscured)
	want(t, "dark", seen(lit(Dark, Unobscured), Slow, false, NoTorches), HeavilyObscured)
	want(t, "by night", seen(lit(Bright, Unobscured), Slow, false, NoTorches, ByNight), HeavilyObscured)
	want(t, "a Rest day", seen(lit(Bright, Unobscured), Rest, false, NoTorches, ByNight), Unobscured)
	want(t, "with torches", seen(lit(Dark, Unobscured), Slow, false, ByNight), Unobscured)
}

func TestDarkvisionSeesDimAsBrightAndDarkAsDim(t *testing.T) {
	want(t, "dim", seen(lit(Dim, Unobscured), Slow, true, NoTorches), Unobscured)
	want(t, "dark", seen(lit(Dark, Unobscured), Slow, true, NoTorches), LightlyObscured)
}

func TestTheWorstObscurityCountsAndTwoLightOnesAreLight(t *testing.T) {
	want(t, "dim and misty", seen(lit(Dim, LightlyObscured), Slow, false, NoTorches), LightlyObscured)
	want(t, "dim and foggy", seen(lit(Dim, HeavilyObscured), Slow, false, NoTorches), HeavilyObscured)
}

func TestDarkvisionAndTorchesDoNotHelpAgainstFog(t *testing.T) {
	for _, obscured := range Values[Obscurity]() {
		want(t, obscured.String(), seen(lit(Dark, obscured), Slow, true), obscured)
	}
}

func TestLightObscurityHindersOnlyWisdomChecks(t *testing.T) {
	for ruleset, mode := range map[*Ruleset]Mode{Hex: Plain, Miles: Disadvantage} {
		want(t, ruleset.NavSkill.String(),
			setOut(ruleset, Normal, lit(Bright, LightlyObscured)).play().first(NavRoll).Mode(), mode)
	}
}

func TestHeavyObscurityFailsNavigationWithoutARoll(t *testing.T) {
	for _, ruleset := range Rulesets {
		p := setOut(ruleset, Slow, lit(Bright, HeavilyObscured)).play()
		want(t, "lost, with no dice", (p.camp.Lost || p.camp.Drifted) && p.first(NavRoll).Faces == nil, true)
	}
}

func TestMonstersSeeByTheSameRules(t *testing.T) {
	p := across(Hex, Normal, Underground).fed()
	diceFor := func(senses Senses) int {
		p.meet(senses)
		return len(p.rolls(SurpriseRoll)[1].Faces)
	}
	want(t, "by the party's torches", diceFor(Senses{}), 1)
	p.Party.StandingOrders = SetOf(NoTorches)
	want(t, "in the dark", diceFor(Senses{}), 0)
	want(t, "with darkvision", diceFor(Senses{Darkvision: true}), 2)
}
