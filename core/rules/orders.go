package rules

// Pace is how fast a day is walked. The slower come first.
type Pace uint8

// The paces.
const (
	Rest Pace = iota
	Slow
	Normal
	Fast
)

func (p Pace) String() string { return EnumName(p, "rest", "slow", "normal", "fast") }

// carefulMode is the mode of the checks that a slow pace helps and a fast one hinders.
func (p Pace) carefulMode() (Mode, Reason) {
	switch p {
	case Slow:
		return Advantage, SlowPace
	case Fast:
		return Disadvantage, FastPace
	}
	return Plain, NormalPace
}

// The bounds of a day's orders.
const (
	// FullDay is the hours that can be walked without a forced march.
	FullDay   = 8
	MaxHours  = 16
	MaxGallop = 6
)

// Orders are what the party sets out to do in a day.
type Orders struct {
	Pace  Pace `json:"pace"`
	Hours int  `json:"hours"`
	// Gallop is the number of hour-long bursts, which are taken first.
	Gallop int `json:"gallop,omitzero"`
}

// OrdersAt returns the orders for an ordinary day at a pace.
func OrdersAt(pace Pace) Orders { return Orders{Pace: pace, Hours: FullDay} }

// BurstsThatFit is how many gallops, with a quarter hour between each two, fit in the hours ordered.
func (o Orders) BurstsThatFit() int { return (4*min(o.Hours, FullDay) + 1) / 5 }

// stretch is a part of a march.
type stretch struct {
	// effort is the distance that it covers at its pace on normal going.
	effort Distance
	pace   Pace
	// speeds says by how much a slower pace would cover less.
	speeds *Speeds
}

// bursts are the hours of gallop, and hours the rest of those up to the eighth.
func (o Orders) bursts(r *Ruleset) stretch {
	return stretch{Distance(o.Gallop) * 2 * r.HourAt[o.Pace], o.Pace, &r.HourAt}
}

func (o Orders) hours(r *Ruleset, gained int) stretch {
	quarters := 4 * min(o.Hours, FullDay)
	if o.Gallop > 0 {
		quarters -= 5*o.Gallop - 1
	}
	return stretch{Distance(max(0, quarters+4*gained)) * r.DayAt[o.Pace] / (4 * FullDay), o.Pace, &r.DayAt}
}

// forced is some hours past the eighth.
func (o Orders) forced(r *Ruleset, hours int) stretch {
	return stretch{Distance(hours) * r.HourAt[o.Pace], o.Pace, &r.HourAt}
}

// Paces lists what the party can do when nothing faster than top is allowed, as a ballot offers it.
func (p *Party) Paces(top Pace) []Pace {
	paces := make([]Pace, 0, 4)
	for _, pace := range [...]Pace{Slow, Normal, Fast, Rest} {
		if p.Feasible(OrdersAt(pace)).AtMost(top).Pace == pace {
			paces = append(paces, pace)
		}
	}
	return paces
}

// CapsPace reports whether terrain and exhaustion lower the pace, in place of the distance.
func (r *Ruleset) CapsPace() bool { return r.Edition == Edition2024 }

// TopPace is the fastest that the leg ahead and the party's exhaustion allow.
func (d *TravelDay) TopPace() Pace {
	if !d.Ruleset.CapsPace() {
		return Fast
	}
	mobility := d.Party.mobility()
	if mobility.heldToSlow {
		return Slow
	}
	return d.Legs.Ahead(d.At).capped(Fast, mobility.easy)
}

// Feasible returns the nearest orders that a march can set out with.
func (d *TravelDay) Feasible(o Orders) Orders { return d.Party.Feasible(o).AtMost(d.TopPace()) }

// AtMost lowers the orders to a pace. A gallop is then lost.
func (o Orders) AtMost(top Pace) Orders {
	if o.Pace > top {
		o.Pace, o.Gallop = top, 0
	}
	return o
}

// Feasible returns the nearest orders that the party can carry out, on any ground.
func (p *Party) Feasible(o Orders) Orders {
	switch {
	case o.Pace == Rest || p.Stuck():
		return OrdersAt(Rest)
	case p.Travel.By == Vehicle:
		o.Pace = Normal
	}
	if p.Travel.By != Mounted || o.Pace != Fast {
		o.Gallop = 0
	}
	o.Gallop = min(o.Gallop, o.BurstsThatFit())
	return o
}
