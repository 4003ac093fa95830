package rules

import "github.com/daymarch/daymarch/core/dice"

// Weather is a day's sky. It acts only by changing the ground that is crossed.
type Weather uint8

// The kinds of weather.
const (
	NoWeather Weather = iota
	Clear
	Rain
	Mist
	Fog
	Snowfall
	Chill
	Heat
)

func (w Weather) String() string {
	return EnumName(w, "off", "clear", "rain", "mist", "fog", "snow", "cold", "heat")
}

func (w Weather) going(leg *Leg) Going {
	if w == Snowfall {
		return ExtremeGoing
	}
	return leg.Going
}

func (w Weather) climate(leg *Leg) Climate {
	switch w {
	case Snowfall, Chill:
		return Cold
	case Heat:
		return Hot
	}
	return leg.Climate
}

func (w Weather) obscured(leg *Leg) Obscurity {
	switch w {
	case Mist:
		return max(leg.Obscured, LightlyObscured)
	case Fog:
		return HeavilyObscured
	}
	return leg.Obscured
}

// weatherOdds gives, for each terrain, the days in twenty of each weather. The rest are clear.
var weatherOdds = [...][Heat + 1]int{
	Road:        {Rain: 4, Mist: 1, Heat: 1},
	Coast:       {Rain: 4, Mist: 3, Fog: 1},
	Plains:      {Rain: 3, Mist: 1, Chill: 1, Heat: 1},
	Forest:      {Rain: 5, Mist: 2, Fog: 1},
	Hills:       {Rain: 4, Mist: 2, Fog: 1, Chill: 1},
	Jungle:      {Rain: 8, Mist: 2, Heat: 3},
	Swamp:       {Rain: 5, Mist: 4, Fog: 2},
	Mountains:   {Rain: 2, Mist: 2, Fog: 1, Snowfall: 2, Chill: 3},
	Underground: {},
	Arctic:      {Mist: 2, Fog: 1, Snowfall: 5},
	Snow:        {Mist: 2, Fog: 1, Snowfall: 9},
	Desert:      {Rain: 1, Chill: 1, Heat: 6},
}

// RandomWeather is a day's weather over a terrain.
func RandomWeather(source dice.Source, day int, over Terrain) Weather {
	face := source.Face(dice.Key{Day: uint32(day), Roll: uint8(WeatherRoll)}, 20)
	for weather, days := range weatherOdds[over] {
		face -= days
		if face <= 0 {
			return Weather(weather)
		}
	}
	return Clear
}
