package rules

// ForcedMarchDC is the DC of the save after an hour past the eighth.
func ForcedMarchDC(hour int) int { return 10 + hour - FullDay }

// walk covers any gallop, then the rest of the first eight hours at once, and each further one in turn.
func (d *TravelDay) walk(r *Roller, camp *Camp) {
	over := d.Orders.Gallop > 0 && d.advance(r, camp, d.Orders.bursts(d.Ruleset))
	over = over || d.advance(r, camp, d.Orders.hours(d.Ruleset, d.Party.HoursGained))
	for hour := FullDay + 1; hour <= d.Orders.Hours && !over && !d.Party.Stuck(); hour++ {
		over = d.advance(r, camp, d.Orders.forced(d.Ruleset, 1))
		camp.Forced++
		for w := range d.alive {
			d.save(r, w, Label{Kind: MarchRoll, Nth: uint16(hour)}, ForcedMarchDC(hour), ForcedMarch)
		}
	}
}

// advance walks a stretch, and reports whether the march has reached an end.
// A lost party reaches none.
func (d *TravelDay) advance(r *Roller, camp *Camp, s stretch) (over bool) {
	if camp.Lost {
		return false
	}
	to := d.reach(d.At, s, d.Party.mobility(), camp.Drifted)
	if halt := d.NextHalt(d.At); halt != nil && halt.At <= to {
		reached := *halt
		to, camp.Halt = halt.At, &reached
	}
	for _, stop := range d.Stops {
		if !stop.Kind.Halts() && d.At < stop.At && stop.At <= to {
			camp.Obstacles = append(camp.Obstacles, stop)
			d.cross(r, stop, afterFirst(len(camp.Obstacles)))
		}
	}
	d.At = to
	return camp.Halt != nil || to >= d.Legs.Length()
}

// cross takes everyone over the day's nth obstacle. A climbing or swimming
// speed makes the check needless. A fall here costs no death saves: whoever it
// leaves at 0 hit points is in peril, and so the GM's to rule on.
func (d *TravelDay) cross(r *Roller, obstacle Stop, nth uint16) {
	for w := range d.alive {
		if obstacle.Kind == Cliff && w.ClimbSpeed > 0 || obstacle.Kind == Crossing && w.SwimSpeed > 0 {
			continue
		}
		if d.passes(r, w.Character, Athletics,
			&Check{Label: Label{Kind: ObstacleRoll, Nth: nth}, DC: obstacle.DC}) {
			continue
		}
		if obstacle.Kind == Crossing {
			w.outcome.FailedSwim = true
		} else if fall := FallDice(obstacle.Feet); !fall.IsZero() {
			damage := r.Sum(Label{Kind: FallRoll, Who: w.ID, Nth: nth}, fall)
			w.HP = max(0, w.HP-damage)
			w.outcome.Fell += damage
			w.outcome.Down = w.HP == 0
		}
	}
}
