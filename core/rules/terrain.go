package rules

// Terrain is the kind of land that a leg crosses.
type Terrain uint8

// The terrains.
const (
	Road Terrain = iota
	Coast
	Plains
	Forest
	Hills
	Jungle
	Swamp
	Mountains
	Underground
	Arctic
	Snow
	Desert
)

func (t Terrain) String() string {
	return EnumName(t, "road", "coast", "plains", "forest", "hills", "jungle", "swamp",
		"mountains", "underground", "arctic", "snow", "desert")
}

// Going is how hard the ground is to cross.
type Going uint8

// The goings.
const (
	NormalGoing Going = iota
	DifficultGoing
	ExtremeGoing
)

func (g Going) String() string { return EnumName(g, "normal", "difficult", "extreme") }

// Climate is what a camp is exposed to.
type Climate uint8

// The climates.
const (
	Mild Climate = iota
	Cold
	Hot
)

func (c Climate) String() string { return EnumName(c, "mild", "cold", "hot") }

// Cover says whether there is anywhere to hide.
type Cover uint8

// The kinds of cover.
const (
	Covered Cover = iota
	Open
)

func (c Cover) String() string { return EnumName(c, "covered", "open") }

// Light is how well lit the ground is.
type Light uint8

// The light levels.
const (
	Bright Light = iota
	Dim
	Dark
)

func (l Light) String() string { return EnumName(l, "bright", "dim", "dark") }

// Obscurity is how much is hidden from sight.
type Obscurity uint8

// The degrees of obscurity.
const (
	Unobscured Obscurity = iota
	LightlyObscured
	HeavilyObscured
)

func (o Obscurity) String() string { return EnumName(o, "no", "light", "heavy") }

// The bounds of a leg's figures.
const (
	MaxDanger = 5
	MinLegDC  = 5
	MaxLegDC  = 30
)

// NoNav is the [Leg.NavDC] of a leg that needs no navigation.
const NoNav = 0

// Leg is a stretch of a route that is the same all along.
type Leg struct {
	Length   Distance  `json:"length"`
	Terrain  Terrain   `json:"terrain"`
	Danger   int       `json:"danger"`
	NavDC    int       `json:"nav"`
	ForageDC int       `json:"forage"`
	Going    Going     `json:"going,omitzero"`
	Climate  Climate   `json:"climate,omitzero"`
	Cover    Cover     `json:"cover,omitzero"`
	Light    Light     `json:"light,omitzero"`
	Obscured Obscurity `json:"obscured,omitzero"`
	Water    bool      `json:"water,omitzero"`
	// Top is the fastest that the leg can be walked. It is zero where there is no such cap.
	Top Pace `json:"top,omitzero"`
	// Table names the wandering table, where it is not the terrain's own.
	Table string `json:"table,omitzero"`
}

var usualLegs2014 = [...]Leg{
	Road:        {Danger: 1, NavDC: NoNav, ForageDC: 10, Cover: Open},
	Coast:       {Danger: 1, NavDC: 10, ForageDC: 10, Cover: Open},
	Plains:      {Danger: 1, NavDC: 11, ForageDC: 11, Cover: Open},
	Forest:      {Danger: 2, NavDC: 12, ForageDC: 10, Going: DifficultGoing},
	Hills:       {Danger: 2, NavDC: 11, ForageDC: 11, Going: DifficultGoing},
	Jungle:      {Danger: 3, NavDC: 14, ForageDC: 10, Going: DifficultGoing},
	Swamp:       {Danger: 3, NavDC: 13, ForageDC: 11, Going: DifficultGoing},
	Mountains:   {Danger: 2, NavDC: 12, ForageDC: 12, Going: ExtremeGoing},
	Underground: {Danger: 3, NavDC: 13, ForageDC: 12, Going: DifficultGoing, Light: Dark},
	Arctic:      {Danger: 2, NavDC: 13, ForageDC: 13, Climate: Cold, Cover: Open},
	Snow:        {Danger: 2, NavDC: 13, ForageDC: 13, Going: ExtremeGoing, Climate: Cold},
	Desert:      {Danger: 2, NavDC: 13, ForageDC: 14, Climate: Hot, Cover: Open},
}

// usualLegs2024 has the top paces and DCs of SRD 5.2.1, which has no road, jungle or snow.
var usualLegs2024 = func() [Desert + 1]Leg {
	legs := usualLegs2014
	for terrain, book := range [...]struct {
		top         Pace
		nav, forage int
	}{
		Road: {Fast, NoNav, 15}, Coast: {Normal, 5, 10}, Plains: {Fast, 5, 15}, Forest: {Normal, 15, 10},
		Hills: {Normal, 10, 15}, Jungle: {Slow, 15, 10}, Swamp: {Slow, 15, 10}, Mountains: {Slow, 15, 20},
		Underground: {Normal, 10, 20}, Arctic: {Normal, 10, 20}, Snow: {Slow, 10, 20}, Desert: {Normal, 10, 20},
	} {
		legs[terrain].Top, legs[terrain].NavDC, legs[terrain].ForageDC = book.top, book.nav, book.forage
	}
	return legs
}()

// NewLeg returns a leg with its terrain's usual figures.
func (r *Ruleset) NewLeg(length Distance, terrain Terrain) Leg {
	leg := r.UsualLegs[terrain]
	leg.Length, leg.Terrain = length, terrain
	return leg
}

// capped lowers a pace to the leg's top pace, unless its terrain is easy for those who walk it.
func (l *Leg) capped(pace Pace, easy Set[Terrain]) Pace {
	if l.Top == Rest || easy.Has(l.Terrain) {
		return pace
	}
	return min(pace, l.Top)
}

// TableName is the name of the leg's wandering table.
func (l *Leg) TableName() string {
	if l.Table != "" {
		return l.Table
	}
	return l.Terrain.String()
}

// Legs is the ground that a route covers, from its start.
type Legs []Leg

// Length is the whole distance.
func (legs Legs) Length() Distance {
	var total Distance
	for i := range legs {
		total += legs[i].Length
	}
	return total
}

// Then adds a leg, as a part of the last if that differs only in length. It may change the legs in place.
func (legs Legs) Then(leg Leg) Legs {
	if last := len(legs) - 1; last >= 0 {
		joined := leg
		joined.Length = legs[last].Length
		if joined == legs[last] {
			legs[last].Length += leg.Length
			return legs
		}
	}
	return append(legs, leg)
}

// Behind returns the leg walked last by someone at a place: on a boundary the
// one behind, and at the start the first.
func (legs Legs) Behind(at Distance) *Leg {
	for i := range legs {
		at -= legs[i].Length
		if at <= 0 {
			return &legs[i]
		}
	}
	return &legs[len(legs)-1]
}

// Ahead returns the leg that someone at a place walks next, or the last at the end.
func (legs Legs) Ahead(at Distance) *Leg { return legs.Behind(at + 1) }

// Until returns a copy of the legs, cut off at a place.
func (legs Legs) Until(at Distance) Legs {
	var cut Legs
	for _, leg := range legs {
		if at <= 0 {
			break
		}
		leg.Length = min(leg.Length, at)
		at -= leg.Length
		cut = append(cut, leg)
	}
	return cut
}

// TimeOn is how many times longer a leg takes, at its fastest, than easy ground does.
func (r *Ruleset) TimeOn(leg *Leg) float64 {
	return float64(r.Slowdown[leg.Going]) * r.DayAt[Fast].Float() / r.DayAt[leg.capped(Fast, 0)].Float()
}
