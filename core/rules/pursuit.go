package rules

// PursuitDC is what pursuers must roll to keep the trail, unless the GM says otherwise.
const PursuitDC = 15

// Pursuer is something that follows the party.
type Pursuer struct {
	ID       ID       `json:"id"`
	Name     string   `json:"name"`
	Gap      Distance `json:"gap"`
	Survival int      `json:"survival,omitzero"`
	Pace     Pace     `json:"pace"`
	DC       int      `json:"dc"`
}

// CaughtUp reports whether the pursuers are the next march's encounter.
func (p *Pursuer) CaughtUp() bool { return p.Gap <= 0 }

// Encounter is the pursuers as a march meets them.
func (p *Pursuer) Encounter() Encounter {
	return Encounter{Text: p.Name, Monsters: true, FromBehind: true}
}

func (d *TravelDay) pursue(r *Roller, camp *Camp) {
	for i := range d.Pursuers {
		p := &d.Pursuers[i]
		if p.CaughtUp() {
			continue
		}
		check := Check{Label: Label{Kind: PursuitRoll, Who: p.ID}, Bonus: p.Survival, DC: p.DC}
		switch d.Orders.Pace {
		case Fast:
			check.AddMode(Advantage, FastPace)
		case Slow:
			check.hinder(SlowPace)
		}
		at := camp.From - p.Gap
		if r.Check(&check) {
			at = d.cover(at, OrdersAt(p.Pace).hours(d.Ruleset, 0), 0)
		}
		p.Gap = max(0, camp.To-at)
	}
}
