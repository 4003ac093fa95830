package rules

import "math/bits"

// StopKind is what lies at a [Stop].
type StopKind uint8

// The kinds of stop. The last three are obstacles, which do not end the march.
const (
	Site StopKind = iota
	Town
	Cliff
	Crossing
	Chasm
)

func (k StopKind) String() string { return EnumName(k, "stop", "town", "climb", "swim", "jump") }

// Halts reports whether the day's march ends at such a stop.
func (k StopKind) Halts() bool { return k <= Town }

// Stop is a place on a route where something waits.
type Stop struct {
	At   Distance `json:"at"`
	Kind StopKind `json:"kind,omitzero"`
	Text string   `json:"text,omitzero"`
	// DC is what it takes to cross an obstacle, or to notice a stop that is hidden.
	DC   int `json:"dc,omitzero"`
	Feet int `json:"feet,omitzero"`
	// Keyed marks a site from the map's key.
	Keyed bool `json:"keyed,omitzero"`
	// Unattended stops end the march without holding the clock. A town that the party Passes does neither.
	Unattended bool `json:"unattended,omitzero"`
	Passes     bool `json:"passes,omitzero"`
}

// Quarry is something that the party is tracking.
type Quarry struct {
	Name string `json:"name"`
	DC   int    `json:"dc"`
	// Follow is set when the route is its trail, so that tracking is navigating.
	Follow bool `json:"follow,omitzero"`
}

// TravelDay is all that one day of travel depends on. [TravelDay.Camp] changes At, Party
// and Pursuers in place, which leaves the value ready for the day after.
type TravelDay struct {
	Ruleset *Ruleset `json:"ruleset"`
	Resting Resting  `json:"resting"`
	Party   *Party   `json:"party"`
	Legs    Legs     `json:"legs"`
	// Stops are in the order in which they are reached.
	Stops    []Stop    `json:"stops"`
	At       Distance  `json:"at"`
	Orders   Orders    `json:"orders"`
	Weather  Weather   `json:"weather"`
	Quarry   *Quarry   `json:"quarry"`
	Pursuers []Pursuer `json:"pursuers"`
	// Forfeit is a day that the GM has declared lost.
	Forfeit    bool `json:"forfeit"`
	RestBroken bool `json:"rest_broken"`
	// Exploring has the first leg that is stepped into decide the day's danger, table and navigation DC.
	Exploring bool `json:"exploring,omitzero"`
	// Astray, if set, moves the day on to the ground that a drifting party covers, to its left or its right.
	// Without it, a drifting party covers half the distance on its own legs.
	Astray func(d *TravelDay, right bool) `json:"-"`
	// OnMap has a Rest day search the camp's hex. Hidden is what there is to find, if anything.
	OnMap  bool  `json:"-"`
	Hidden *Stop `json:"-"`
	// DrawAtNight, if set, says what a night's check has met.
	DrawAtNight func(*Leg) Encounter `json:"-"`

	travellers, queue []traveller
}

// Plan is the march as ordered: every hour, at the day's starting speed, with no
// save failed. It knows nothing of stops, so it gives none away.
type Plan struct {
	To Distance
	// MostDangerous is the first leg with the highest danger.
	MostDangerous *Leg
	// HardestNav is the first leg with the highest navigation DC, or nil if none needs navigating.
	HardestNav *Leg
}

// Plan works out the march as ordered.
func (d *TravelDay) Plan() Plan {
	mobility := d.Party.mobility()
	plan := Plan{To: d.plannedEnd(mobility, false)}
	if plan.To == d.At {
		plan.MostDangerous = d.Legs.Behind(d.At)
		return plan
	}
	var end Distance
	for i := 0; end < plan.To; i++ {
		leg := &d.Legs[i]
		end += leg.Length
		if end <= d.At {
			continue
		}
		if plan.MostDangerous == nil || leg.Danger > plan.MostDangerous.Danger {
			plan.MostDangerous = leg
		}
		known := leg.NavDC == NoNav || d.Ruleset.NoNav || d.Party.Travel.Aid || mobility.favoured.Has(leg.Terrain)
		if !known && (plan.HardestNav == nil || leg.NavDC > plan.HardestNav.NavDC) {
			plan.HardestNav = leg
		}
		if d.Exploring {
			break
		}
	}
	return plan
}

// Marches reports whether the party walks at all today.
func (d *TravelDay) Marches() bool { return d.Orders.Pace != Rest && !d.Party.Stuck() }

// DriftsTo is where the march as ordered ends if the party drifts.
func (d *TravelDay) DriftsTo() Distance { return d.plannedEnd(d.Party.mobility(), true) }

// DaysToEnd is how many days at the day's pace take the party to the end of its legs, if the weather is fine
// and nothing stops it. It is 0 if the party cannot move.
func (d *TravelDay) DaysToEnd() (days int) {
	const most = 10_000
	fine := TravelDay{Ruleset: d.Ruleset, Legs: d.Legs}
	mobility, day := d.Party.mobility(), d.Party.Feasible(OrdersAt(d.Orders.Pace)).hours(d.Ruleset, 0)
	for at, end := d.At, d.Legs.Length(); at < end && day.effort > 0 && days < most; days++ {
		at = fine.reach(at, day, mobility, false)
	}
	return days
}

// Farthest is the most that the march as ordered could cover, on any ground.
func (d *TravelDay) Farthest() Distance {
	easy := TravelDay{Ruleset: d.Ruleset, Party: d.Party, Orders: d.Orders, Legs: Legs{{Length: 100_000 * Unit}}}
	return easy.plannedEnd(mobility{}, false)
}

func (d *TravelDay) plannedEnd(m mobility, drifting bool) Distance {
	at, o := d.At, d.Orders
	if o.Pace == Rest {
		return at
	}
	at = d.reach(at, o.bursts(d.Ruleset), m, drifting)
	at = d.reach(at, o.hours(d.Ruleset, d.Party.HoursGained), m, drifting)
	return d.reach(at, o.forced(d.Ruleset, max(0, o.Hours-FullDay)), m, drifting)
}

// reach returns the place to which a stretch takes the party.
func (d *TravelDay) reach(from Distance, s stretch, m mobility, drifting bool) Distance {
	if m.stuck || s.effort == 0 {
		return from
	}
	if m.halved {
		s.effort /= 2
	}
	if drifting && d.Astray == nil {
		s.effort /= 2
	}
	return d.cover(from, s, m.easy)
}

// cover spends a stretch's effort leg by leg, and returns the place reached.
// Ground behind the route's start counts as its first leg.
func (d *TravelDay) cover(from Distance, s stretch, easy Set[Terrain]) Distance {
	var end Distance
	for i := range d.Legs {
		leg := &d.Legs[i]
		end += leg.Length
		if end <= from {
			continue
		}
		slowdown := Distance(1)
		if !easy.Has(leg.Terrain) {
			slowdown = d.Ruleset.Slowdown[d.Weather.going(leg)]
		}
		full, kept := s.speeds[s.pace], s.speeds[leg.capped(s.pace, easy)]
		covered, cost := scale(s.effort, kept, full), (end-from)*slowdown
		if covered <= cost {
			return from + covered/slowdown
		}
		from, s.effort = end, s.effort-scale(cost, full, kept)
	}
	return from
}

// scale multiplies a distance by a fraction, with no overflow on the way.
func scale(d, numerator, denominator Distance) Distance {
	if numerator == denominator {
		return d
	}
	high, low := bits.Mul64(uint64(d), uint64(numerator))
	scaled, _ := bits.Div64(high, low, uint64(denominator))
	return Distance(scaled)
}

// passes rolls a character's check that does not depend on sight, and reports whether it succeeded.
func (d *TravelDay) passes(r *Roller, c *Character, skill Skill, check *Check) bool {
	check.Who = c.ID
	d.prepareCheck(check, c, skill)
	return r.checkFor(c, check, 0)
}

// checkFor rolls a character's check, spends their inspiration if it is used, and reports whether it succeeded.
func (r *Roller) checkFor(c *Character, check *Check, by ID) bool {
	success, spent := r.CheckBy(check, by)
	c.Inspired = c.Inspired && !spent
	return success
}

// prepareCheck gives a check all that a character, the GM's bonuses and the pace bring to it.
func (d *TravelDay) prepareCheck(check *Check, c *Character, skill Skill) {
	c.applyTo(check, skill)
	d.Party.applyBonuses(c, check)
	if d.Ruleset.Edition != Edition2024 || check.Night || check.Kind == NavRoll {
		return
	}
	switch pace := d.Orders.Pace; {
	case skill == Perception || skill == Survival:
		check.AddMode(pace.carefulMode())
	case skill == Stealth && pace >= Normal:
		_, why := pace.carefulMode()
		check.hinder(why)
	}
}

// NextHalt returns the first stop beyond a place at which a march would end, or nil.
func (d *TravelDay) NextHalt(from Distance) *Stop {
	for i := range d.Stops {
		if stop := &d.Stops[i]; stop.At > from && stop.Kind.Halts() && !stop.Passes {
			return stop
		}
	}
	return nil
}

// TownAt returns the town at a place, or nil.
func (d *TravelDay) TownAt(at Distance) *Stop {
	for i := range d.Stops {
		if stop := &d.Stops[i]; stop.At == at && stop.Kind == Town {
			return stop
		}
	}
	return nil
}
