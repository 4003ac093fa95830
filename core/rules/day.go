package rules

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

func (k StopKind) String() string { return Name(k, "stop", "town", "climb", "swim", "jump") }

// Halts reports whether the day's march ends at such a stop.
func (k StopKind) Halts() bool { return k <= Town }

// Stop is a place on a route where something waits.
type Stop struct {
	At   Distance `json:"at"`
	Kind StopKind `json:"kind,omitempty"`
	Text string   `json:"text,omitempty"`
	DC   int      `json:"dc,omitempty"`
	Feet int      `json:"feet,omitempty"`
}

// Quarry is something that the party is tracking.
type Quarry struct {
	Name string `json:"name"`
	DC   int    `json:"dc"`
	// Follow is set when the route is its trail, so that tracking is navigating.
	Follow bool `json:"follow,omitempty"`
}

// Day is all that one day of travel depends on. [Day.Camp] changes At, Party
// and Pursuers in place, which leaves the value ready for the day after.
type Day struct {
	Ruleset Ruleset `json:"ruleset"`
	Resting Resting `json:"resting"`
	Party   *Party  `json:"party"`
	Legs    Legs    `json:"legs"`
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

	walkers, queue []walker
}

// Plan is the march as ordered: every hour, at the day's starting speed, with no
// save failed. It knows nothing of stops, so it gives none away.
type Plan struct {
	To Distance
	// Wildest is the first leg with the highest danger.
	Wildest *Leg
	// Trickiest is the first leg with the highest navigation DC, or nil if none needs navigating.
	Trickiest *Leg
}

// Plan works out the march as ordered.
func (d *Day) Plan() Plan {
	plan, footing := Plan{To: d.At}, d.Party.footing()
	if d.Orders.Pace != Rest {
		b := &books[d.Ruleset]
		forced := Distance(max(0, d.Orders.Hours-FullDay)) * b.hour[d.Orders.Pace]
		plan.To = d.stride(footing, d.Orders.effort(b)+forced)
	}
	if plan.To == d.At {
		plan.Wildest = d.Legs.Behind(d.At)
		return plan
	}
	var end Distance
	for i := 0; end < plan.To; i++ {
		leg := &d.Legs[i]
		if end += leg.Length; end <= d.At {
			continue
		}
		if plan.Wildest == nil || leg.Danger > plan.Wildest.Danger {
			plan.Wildest = leg
		}
		known := d.Party.Travel.Aid || footing.favoured.Has(leg.Terrain)
		if !known && (plan.Trickiest == nil || leg.NavDC > plan.Trickiest.NavDC) {
			plan.Trickiest = leg
		}
	}
	return plan
}

// Marches reports whether the party walks at all today.
func (d *Day) Marches() bool { return d.Orders.Pace != Rest && !d.Party.Stuck() }

// stride is where an effort takes the party from where it is.
func (d *Day) stride(f footing, effort Distance) Distance {
	switch {
	case f.stuck:
		return d.At
	case f.slowed:
		effort /= 2
	}
	return d.cover(d.At, effort, f.easy)
}

// cover spends an effort, which is a distance on normal going, leg by leg. The
// first leg reaches back behind the route's start.
func (d *Day) cover(from, effort Distance, easy Set[Terrain]) Distance {
	var end Distance
	for i := range d.Legs {
		leg := &d.Legs[i]
		if end += leg.Length; end <= from {
			continue
		}
		slowdown := Distance(1)
		if !easy.Has(leg.Terrain) {
			slowdown = d.Ruleset.Slowdown(d.Weather.going(leg))
		}
		cost := (end - from) * slowdown
		if effort <= cost {
			return from + effort/slowdown
		}
		from, effort = end, effort-cost
	}
	return from
}

// passes rolls a check of a member's own that needs no eyes, and is named for them.
func (d *Day) passes(r *Roller, c *Character, skill Skill, check *Check) bool {
	check.Who = c.ID
	c.attempt(check, skill)
	d.Party.applyBoons(c, check)
	return r.Check(check)
}

// NextHalt returns the first stop beyond a place at which a march would end, or nil.
func (d *Day) NextHalt(from Distance) *Stop {
	for i := range d.Stops {
		if stop := &d.Stops[i]; stop.At > from && stop.Kind.Halts() {
			return stop
		}
	}
	return nil
}

// TownAt returns the town at a place, or nil.
func (d *Day) TownAt(at Distance) *Stop {
	if stop := d.NextHalt(at - 1); stop != nil && stop.At == at && stop.Kind == Town {
		return stop
	}
	return nil
}
