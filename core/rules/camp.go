package rules

// ExhaustionCause is a cause of exhaustion.
type ExhaustionCause uint8

// The causes.
const (
	ForcedMarch ExhaustionCause = iota
	Haste
	Exposure
	Starvation
	Thirst
)

func (c ExhaustionCause) String() string {
	return EnumName(c, "forced-march", "pace", "exposure", "hunger", "thirst")
}

// Phrase names the cause within a sentence.
func (c ExhaustionCause) Phrase() string {
	return EnumName(c, "the forced march", "the pace", "exposure", "hunger", "thirst")
}

// Portion is how much of the day's food or water someone had.
type Portion uint8

// The portions. All from FullPortion up are the whole day's need.
const (
	NoPortion Portion = iota
	HalfPortion
	FullPortion
	// Foraged is a meal that was found and eaten on the way.
	Foraged
	// Provided came from a town, the GM, a stream or the rain.
	Provided
	// FromFeature came from one of the camp's [Credit]s.
	FromFeature
)

func (s Portion) String() string {
	return EnumName(s, "none", "half", "full", "foraged", "provided", "feature")
}

// Outcome is what a day did to one character.
type Outcome struct {
	Who   ID      `json:"who"`
	Food  Portion `json:"food,omitzero"`
	Water Portion `json:"water,omitzero"`
	// Gathered is set for a forager who added to the stores.
	Gathered bool                 `json:"gathered,omitzero"`
	Hunger   Amount               `json:"hunger,omitzero"`
	Causes   Set[ExhaustionCause] `json:"causes,omitzero"`
	// Exhaustion is the level at the day's end, after any that was SleptOff.
	Exhaustion int  `json:"exhaustion,omitzero"`
	SleptOff   bool `json:"slept_off,omitzero"`
	// Fell is the damage taken at obstacles, and FailedSwim a swim that failed.
	Fell       int  `json:"fell,omitzero"`
	FailedSwim bool `json:"failed_swim,omitzero"`
	// Down is set for someone whom the day brought to 0 hit points.
	Down bool `json:"down,omitzero"`
	// Collapsed is set for someone whom it brought to exhaustion 5 or more.
	Collapsed bool `json:"collapsed,omitzero"`
}

// Died reports whether the day killed the character.
func (f *Outcome) Died() bool { return f.Exhaustion == Death }

// Camp is how a day's second step turned out.
type Camp struct {
	From Distance `json:"from"`
	To   Distance `json:"to"`
	// Guide is whoever found the way, or failed to.
	Guide ID `json:"guide,omitzero"`
	// Lost is set if the whole day was, and Drifted if it went off course.
	Lost    bool `json:"lost,omitzero"`
	Drifted bool `json:"drifted,omitzero"`
	// Forced is the hours walked past the eighth.
	Forced int  `json:"forced,omitzero"`
	Mapped bool `json:"mapped,omitzero"`
	// Obstacles were crossed, and Halt is the stop that ended the march.
	Obstacles []Stop  `json:"obstacles,omitzero"`
	Halt      *Stop   `json:"halt,omitzero"`
	Arrived   bool    `json:"arrived,omitzero"`
	InTown    bool    `json:"in_town,omitzero"`
	Climate   Climate `json:"climate,omitzero"`
	// Outcomes are those of everyone who began the step in play.
	Outcomes   []Outcome `json:"outcomes"`
	FoundFood  Amount    `json:"found_food,omitzero"`
	FoundWater Amount    `json:"found_water,omitzero"`
	// Laden is set if the foragers found more than the party could carry.
	Laden   bool     `json:"laden,omitzero"`
	Credits []Credit `json:"credits,omitempty"`
	// Food and Water are the stores that are left.
	Food   Amount `json:"food,omitzero"`
	Water  Amount `json:"water,omitzero"`
	Rested bool   `json:"rested,omitzero"`
	// Watch kept the night's watch, if there was one, and Night is what came.
	Watch ID         `json:"watch,omitzero"`
	Night *Encounter `json:"night,omitzero"`
}

// Peril reports whether the camp brings anyone to exhaustion 5 or more, or to 0 hit points.
func (c *Camp) Peril() bool {
	for i := range c.Outcomes {
		if c.Outcomes[i].Collapsed || c.Outcomes[i].Down {
			return true
		}
	}
	return false
}

// Holds reports whether the GM is needed before the journey can go on.
func (c *Camp) Holds() bool {
	for i := range c.Outcomes {
		if c.Outcomes[i].FailedSwim {
			return true
		}
	}
	return c.Halt != nil && !c.Halt.Unattended
}

// traveller is a character and their outcome, while a camp is worked out.
type traveller struct {
	*Character
	outcome *Outcome
}

// alive yields the travellers who have lasted so far.
func (d *TravelDay) alive(yield func(traveller) bool) {
	for _, w := range d.travellers {
		if !w.Dead && !yield(w) {
			return
		}
	}
}

func (w traveller) exhaust(cause ExhaustionCause, levels int) {
	standing := w.HP > 0
	if w.Edition == Edition2024 && cause == Starvation {
		w.Locked.Hunger += levels
	} else if w.Edition == Edition2024 && cause == Thirst {
		w.Locked.Thirst += levels
	}
	w.Exhaust(levels)
	w.outcome.Causes = w.outcome.Causes.With(cause)
	w.outcome.Collapsed = w.Exhaustion >= NoSpeed
	w.outcome.Down = w.outcome.Down || standing && w.HP == 0 && !w.Dead
}

// The DCs of the Constitution saves that do not climb.
const (
	ExposureDC     = 15
	ExposureDC2024 = 10
	ThirstDC       = 15
)

// Camp plays the day's second step into camp, whose memory it reuses.
func (d *TravelDay) Camp(r *Roller, camp *Camp) {
	feasible := d.Party.Feasible(d.Orders)
	if d.Ruleset.CapsPace() {
		feasible = feasible.AtMost(d.Orders.Pace) // a vehicle that the march lowered to Slow stays so
	}
	d.Orders = feasible
	d.beginCamp(camp)
	plan := d.Plan()
	if d.Orders.Pace != Rest {
		d.findWay(r, camp, plan)
		d.dropUnnoticed()
		d.walk(r, camp)
	} else if d.OnMap {
		d.search(r, camp)
	}
	leg := d.Legs.Behind(d.At)
	camp.To, camp.Arrived = d.At, d.At >= d.Legs.Length() && !d.Exploring
	camp.InTown, camp.Climate = d.TownAt(d.At) != nil, d.Weather.climate(leg)
	d.saveAgainstPace(r)
	if d.Ruleset.Edition == Edition2014 {
		d.saveAgainstClimate(r, camp, ExposureDC)
	}
	d.eatAndDrink(r, camp, leg)
	if d.Ruleset.Edition == Edition2024 {
		d.saveAgainstClimate(r, camp, ExposureDC2024)
	}
	d.longRest(camp)
	d.pursue(r, camp)
	d.passNight(r, camp, d.NightLeg(plan, d.At))
	d.endCamp(camp)
}

func (d *TravelDay) beginCamp(camp *Camp) {
	*camp = Camp{From: d.At, Outcomes: camp.Outcomes[:0], Credits: camp.Credits[:0]}
	camp.Outcomes = append(camp.Outcomes, make([]Outcome, d.Party.Size())...)
	d.travellers = d.travellers[:0]
	for c := range d.Party.InPlay {
		outcome := &camp.Outcomes[len(d.travellers)]
		outcome.Who = c.ID
		d.travellers = append(d.travellers, traveller{c, outcome})
		camp.Mapped = camp.Mapped || c.Job == Mapper
	}
}

// endCamp records how everyone ended the day, and counts it off what lasts for some days.
func (d *TravelDay) endCamp(camp *Camp) {
	for _, w := range d.travellers {
		w.outcome.Exhaustion, w.outcome.Hunger = w.Exhaustion, w.Hunger
		w.Inspired = w.Inspired || camp.Rested && w.Features&inspirers != 0 && !w.Dead
	}
	if d.Orders.Pace != Rest && !camp.Lost {
		d.Party.HoursGained = 0
	}
	camp.Food, camp.Water = d.Party.Food, d.Party.Water
	d.Party.FastDays++
	if d.Orders.Pace != Fast {
		d.Party.FastDays = 0
	}
	d.Party.expireBonuses()
}

// FastDC is the DC of the save after a Fast day, if today is one.
func (p *Party) FastDC() int { return 10 + p.FastDays + 1 }

func (d *TravelDay) saveAgainstPace(r *Roller) {
	if d.Ruleset.FastSave && d.Orders.Pace == Fast {
		for w := range d.alive {
			d.save(r, w, Label{Kind: FastRoll}, d.Party.FastDC(), Haste)
		}
	}
}

// saveAgainstClimate is for those who have no protection. A full day's water, once it has been drunk, protects
// from heat.
func (d *TravelDay) saveAgainstClimate(r *Roller, camp *Camp, dc int) {
	if !d.Ruleset.ExposureSave || camp.Climate == Mild || camp.InTown {
		return
	}
	for w := range d.alive {
		if !w.Protected.Has(camp.Climate) && (camp.Climate != Hot || w.outcome.Water < FullPortion) {
			d.save(r, w, Label{Kind: ExposureRoll}, dc, Exposure)
		}
	}
}

// save rolls a Constitution save that costs a level of exhaustion if it fails.
func (d *TravelDay) save(r *Roller, w traveller, label Label, dc int, cause ExhaustionCause) {
	if !d.passes(r, w.Character, ConSave, &Check{Label: label, DC: dc, Inspired: w.Inspired}) {
		w.exhaust(cause, 1)
	}
}
