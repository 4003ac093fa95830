package rules

import "testing"

func stopping(ruleset *Ruleset, terrain Terrain, stops ...Stop) *trip {
	p := across(ruleset, Normal, terrain).sleepless()
	p.Stops = stops
	return p
}

func TestAStopEndsTheMarchAndHoldsTheClock(t *testing.T) {
	p := stopping(Hex, Plains, Stop{At: 3 * Unit, Text: "A ruin"})
	p.Orders.Hours = 10
	want(t, "distance", p.play().At, 3*Unit)
	want(t, "holds, with no forced march", p.camp.Holds() && p.camp.Forced == 0, true)
	want(t, "the day after", p.play().At, 13*Unit)
}

func TestWhatLiesAtTheVeryEndOfAMarchIsReachedOnce(t *testing.T) {
	p := stopping(Hex, Plains, Stop{At: 8 * Unit}, Stop{At: 8 * Unit, Kind: Chasm}).play()
	want(t, "that day", p.camp.Holds() && len(p.camp.Obstacles) == 1, true)
	want(t, "the day after", p.play().camp.Holds() || len(p.camp.Obstacles) > 0, false)
}

func TestATownFeedsAndSheltersEveryone(t *testing.T) {
	for _, ruleset := range Rulesets {
		p := stopping(ruleset, Desert, Stop{At: 3 * Unit, Kind: Town}).play()
		want(t, "food and water", []Portion{p.outcome(ann).Food, p.outcome(ann).Water}, []Portion{Provided, Provided})
		want(t, "rolls", append(p.dcs(ExposureRoll), p.dcs(ForageRoll)...), nil)
		p.Orders = OrdersAt(Rest)
		want(t, "the encounter die on a Rest day", p.play().dcs(EncounterRoll), nil)
	}
}

func TestAFailedClimbOrJumpIsAFallAndTheMarchGoesOn(t *testing.T) {
	p := stopping(Hex, Plains, Stop{At: Unit, Kind: Cliff, DC: 12, Feet: 20},
		Stop{At: 2 * Unit, Kind: Chasm, DC: 12, Feet: 10}).of(2)
	p.rolling(ObstacleRoll, bob, 11).rolling(FallRoll, 0, 2).play()
	want(t, "distance", p.At, 8*Unit)
	want(t, "hit points", []int{p.who(ann).HP, p.who(bob).HP}, []int{8, 2})
	want(t, "the second fall", p.rolls(FallRoll)[1].Label, Label{Kind: FallRoll, Who: bob, Nth: 2})
	want(t, "holds", p.camp.Holds() || p.camp.Peril(), false)
}

func TestAFallAtAnObstacleNeverKillsUnannounced(t *testing.T) {
	p := stopping(Hex, Plains, Stop{At: Unit, Kind: Cliff, DC: 30, Feet: 200})
	*p.who(ann) = *drowning()
	want(t, "alive, and in peril", p.play().camp.Peril() && !p.who(ann).Dead, true)
}

func TestAFailedSwimHoldsTheClockAfterCamp(t *testing.T) {
	p := stopping(Hex, Plains, Stop{At: Unit, Kind: Crossing, DC: 12}).rolling(ObstacleRoll, 0, 1).play()
	want(t, "distance", p.At, 8*Unit)
	want(t, "holds", p.camp.Holds(), true)
}

func TestASpeedOfItsKindMakesAnObstaclesCheckNeedless(t *testing.T) {
	p := stopping(Hex, Plains, Stop{At: 1, Kind: Cliff}, Stop{At: 2, Kind: Crossing}, Stop{At: 3, Kind: Chasm}).of(2)
	p.who(ann).ClimbSpeed, p.who(bob).SwimSpeed = 30, 30
	want(t, "who rolls", p.play().rollers(ObstacleRoll), []ID{bob, ann, ann, bob})
}

func TestAPerilCountsEvenIfTheNightMendsIt(t *testing.T) {
	fall := across(Hex, Normal, Plains).rolling(ObstacleRoll, 0, 1)
	fall.Stops = []Stop{{At: Unit, Kind: Cliff, DC: 10, Feet: 20}}
	want(t, "0 hit points", fall.play().camp.Peril() && fall.who(ann).HP == 8, true)

	haste := across(Hex, Fast, Plains).fed().rolling(FastRoll, 0, 1)
	haste.who(ann).Exhaust(HalfHP)
	want(t, "exhaustion 5", haste.play().camp.Peril() && haste.who(ann).Exhaustion == HalfHP, true)
}

func TestLosingTheLastHitPointToExhaustionIsAPeril(t *testing.T) {
	p := across(Hex, Fast, Plains).rolling(FastRoll, 0, 1)
	c := p.who(ann)
	c.StatedMaxHP, c.HP, c.Exhaustion = 1, 1, HamperedSaves
	want(t, "peril", p.play().camp.Peril(), true)
}

func under(weather Weather, ruleset *Ruleset) *trip {
	p := across(ruleset, Slow, Plains)
	p.Weather = weather
	return p.play()
}

func TestWeatherActsThroughTheOtherRules(t *testing.T) {
	want(t, "mist", under(Mist, Hex).first(ForageRoll).Mode(), Disadvantage)
	want(t, "fog", under(Fog, Hex).camp.Lost, true)
	want(t, "snow", under(Snowfall, Hex).At, Unit)
	for weather, climate := range map[Weather]Climate{Snowfall: Cold, Chill: Cold, Heat: Hot, Rain: Mild} {
		want(t, weather.String(), under(weather, Hex).camp.Climate, climate)
	}
	want(t, "rain", under(Rain, Miles).outcome(ann).Water, Provided)
	want(t, "clear", under(Clear, Miles).camp, under(NoWeather, Miles).camp)
}

func TestRandomWeatherFollowsTheTerrain(t *testing.T) {
	over := func(terrain Terrain) (seen Set[Weather]) {
		for face := range 20 {
			seen = seen.With(RandomWeather(script{{Kind: WeatherRoll}: {face + 1}}, 1, terrain))
		}
		return seen
	}
	want(t, "underground", over(Underground).List(), []Weather{Clear})
	want(t, "arctic", over(Arctic).List(), []Weather{Clear, Mist, Fog, Snowfall})
	want(t, "desert", over(Desert).List(), []Weather{Clear, Rain, Chill, Heat})
}
