package rules

import "slices"

// dropUnnoticed leaves out the hidden stops that the party would walk past.
func (d *TravelDay) dropUnnoticed() {
	isHidden := func(s Stop) bool { return s.Kind.Halts() && s.DC > 0 }
	if !slices.ContainsFunc(d.Stops, isHidden) {
		return
	}
	best := 0
	for c := range d.Party.InPlay {
		check := Check{Label: Label{Kind: SearchRoll}}
		c.applyTo(&check, Perception)
		d.Party.applyBonuses(c, &check)
		best = max(best, check.Passive()+c.exhaustionPenalty()+c.PassiveBonus()+5*(int(Normal)-int(d.Orders.Pace)))
	}
	d.Stops = slices.DeleteFunc(slices.Clone(d.Stops), func(s Stop) bool { return isHidden(s) && s.DC > best })
}

// search has the best at Perception look over the camp's hex. The roll is the same whether or not anything is there.
func (d *TravelDay) search(r *Roller, camp *Camp) {
	searcher := d.Party.best(Perception, func(*Character) bool { return true })
	if searcher == nil {
		return
	}
	check := Check{Label: Label{Kind: SearchRoll}}
	if d.Hidden != nil {
		check.DC = d.Hidden.DC
	}
	d.prepareCheck(&check, searcher, Perception)
	switch found := r.check(&check, searcher.ID).success; {
	case found && d.Hidden != nil:
		camp.Halt = d.Hidden
		d.Stops = append(slices.Clip(d.Stops), *d.Hidden)
	case !r.Quiet:
		r.Rolls[len(r.Rolls)-1].Success = false
	}
}
