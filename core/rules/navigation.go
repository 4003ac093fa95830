package rules

// Wayfinding returns the check that decides whether the day is lost, and who
// makes it: nobody, on a day that needs none.
func (d *TravelDay) Wayfinding(plan Plan) (Check, *Character) {
	switch {
	case !d.Marches():
	case d.Quarry != nil && d.Quarry.Follow:
		tracker := d.Party.leader(Tracker, Survival)
		return d.tracking(tracker, plan), tracker
	case plan.HardestNav != nil:
		guide := d.Guide()
		check := Check{Label: Label{Kind: NavRoll}, DC: plan.HardestNav.NavDC}
		d.prepareSightCheck(&check, guide, d.Ruleset.NavSkill, plan.HardestNav)
		if d.Ruleset.PaceAffectsNav {
			check.AddMode(d.Orders.Pace.carefulMode())
		}
		return check, guide
	}
	return Check{}, nil
}

// Guide is the member who navigates, or nil if nobody is in play.
func (d *TravelDay) Guide() *Character { return d.Party.leader(Navigator, d.Ruleset.NavSkill) }

// tracking is made in the light that navigation would have.
func (d *TravelDay) tracking(tracker *Character, plan Plan) Check {
	leg := plan.HardestNav
	if leg == nil {
		leg = d.Legs.Ahead(d.At)
	}
	check := Check{Label: Label{Kind: TrackRoll}, DC: d.Quarry.DC}
	d.prepareSightCheck(&check, tracker, Survival, leg)
	return check
}

func (d *TravelDay) findWay(r *Roller, camp *Camp) {
	plan := d.Plan()
	if d.Forfeit {
		camp.Lost = true
	} else if check, guide := d.Wayfinding(plan); guide != nil {
		camp.Guide, camp.Lost = guide.ID, !r.check(&check, guide.ID).success
	}
	if d.Quarry == nil || d.Quarry.Follow {
		return
	}
	if tracker := d.Party.Holder(Tracker, Survival); tracker != nil {
		check := d.tracking(tracker, plan)
		r.check(&check, tracker.ID)
	}
}

// ForcedMarchDC is the DC of the save after an hour past the eighth.
func ForcedMarchDC(hour int) int { return 10 + hour - FullDay }

// walk covers the first eight hours at once, and each further one in turn.
func (d *TravelDay) walk(r *Roller, camp *Camp) {
	over := d.advance(r, camp, d.Orders.effort(d.Ruleset))
	for hour := FullDay + 1; hour <= d.Orders.Hours && !over && !d.Party.Stuck(); hour++ {
		over = d.advance(r, camp, d.Ruleset.HourAt[d.Orders.Pace])
		camp.Forced++
		for w := range d.alive {
			d.save(r, w, Label{Kind: MarchRoll, Nth: uint16(hour)}, ForcedMarchDC(hour), ForcedMarch)
		}
	}
}

// advance spends an effort, and reports whether the march has reached an end.
// A lost party reaches none.
func (d *TravelDay) advance(r *Roller, camp *Camp, effort Distance) (over bool) {
	if camp.Lost {
		return false
	}
	to := d.reach(d.Party.mobility(), effort)
	if halt := d.NextHalt(d.At); halt != nil && halt.At <= to {
		reached := *halt
		to, camp.Halt = halt.At, &reached
	}
	for _, stop := range d.Stops {
		if !stop.Kind.Halts() && d.At < stop.At && stop.At <= to {
			camp.Obstacles = append(camp.Obstacles, stop)
			d.cross(r, stop, len(camp.Obstacles))
		}
	}
	d.At = to
	return camp.Halt != nil || to >= d.Legs.Length()
}

// cross takes everyone over the day's nth obstacle. A climbing or swimming
// speed makes the check needless. A fall here costs no death saves: whoever it
// leaves at 0 hit points is in peril, and so the GM's to rule on.
func (d *TravelDay) cross(r *Roller, obstacle Stop, nth int) {
	if nth == 1 {
		nth = 0
	}
	for w := range d.alive {
		if obstacle.Kind == Cliff && w.ClimbSpeed > 0 || obstacle.Kind == Crossing && w.SwimSpeed > 0 {
			continue
		}
		if d.passes(r, w.Character, Athletics,
			&Check{Label: Label{Kind: ObstacleRoll, Nth: uint16(nth)}, DC: obstacle.DC}) {
			continue
		}
		if obstacle.Kind == Crossing {
			w.outcome.FailedSwim = true
		} else if fall := FallDice(obstacle.Feet); !fall.IsZero() {
			damage := r.Sum(Label{Kind: FallRoll, Who: w.ID, Nth: uint16(nth)}, fall)
			w.HP = max(0, w.HP-damage)
			w.outcome.Fell += damage
			w.outcome.Down = w.HP == 0
		}
	}
}
