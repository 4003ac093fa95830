package rules

import "github.com/daymarch/daymarch/core/dice"

// driftDie sends a drifting party left on a 1, and right on a 2.
var driftDie = dice.MustParse("1d2")

// Wayfinding returns the check that decides whether the party keeps its way, and who
// makes it: nobody, on a day that needs none.
func (d *TravelDay) Wayfinding(plan Plan) (Check, *Character) {
	switch {
	case !d.Marches():
	case d.Quarry != nil && d.Quarry.Follow:
		tracker := d.Party.leader(Tracker, Survival)
		check := d.tracking(tracker, plan)
		check.Inspired = tracker.Inspired
		return check, tracker
	case plan.HardestNav != nil:
		guide := d.Guide()
		check := Check{Label: Label{Kind: NavRoll}, DC: plan.HardestNav.NavDC, Inspired: guide.Inspired}
		d.prepareSightCheck(&check, guide, d.Ruleset.NavSkill, plan.HardestNav)
		switch d.Ruleset.NavPace {
		case NavPaceAdvantage:
			check.AddMode(d.Orders.Pace.carefulMode())
		case NavPaceFive:
			check.Bonus += 5 * (int(Normal) - int(d.Orders.Pace))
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

func (d *TravelDay) findWay(r *Roller, camp *Camp, plan Plan) {
	if d.Forfeit {
		camp.Lost = true
	} else if check, guide := d.Wayfinding(plan); guide != nil {
		failed := !r.checkFor(guide, &check, guide.ID)
		camp.Guide, camp.Lost, camp.Drifted = guide.ID, failed && !d.Ruleset.Drift, failed && d.Ruleset.Drift
	}
	if camp.Drifted && d.Astray != nil {
		d.Astray(d, r.Sum(Label{Kind: DriftRoll}, driftDie) == 2)
		camp.From = d.At
	}
	if d.Quarry == nil || d.Quarry.Follow {
		return
	}
	if tracker := d.Party.Holder(Tracker, Survival); tracker != nil {
		check := d.tracking(tracker, plan)
		r.check(&check, tracker.ID)
	}
}
