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

// effort is the distance on normal going of the hours up to the eighth.
func (o Orders) effort(r *Ruleset) Distance {
	quarters := 4 * min(o.Hours, FullDay)
	if o.Gallop > 0 {
		quarters -= 5*o.Gallop - 1
	}
	return Distance(o.Gallop)*2*r.HourAt[o.Pace] + Distance(quarters)*r.DayAt[o.Pace]/(4*FullDay)
}

// Can reports whether the party is able to keep a pace today.
func (p *Party) Can(pace Pace) bool { return p.Feasible(OrdersAt(pace)).Pace == pace }

// Paces lists what the party can do, as a ballot offers it.
func (p *Party) Paces() []Pace {
	paces := make([]Pace, 0, 4)
	for _, pace := range [...]Pace{Slow, Normal, Fast, Rest} {
		if p.Can(pace) {
			paces = append(paces, pace)
		}
	}
	return paces
}

// Feasible returns the nearest orders that the party can carry out.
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
