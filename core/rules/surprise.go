package rules

// SurpriseDC is the Perception DC to avoid surprise, where each side makes one check.
const SurpriseDC = 15

// meeting is an encounter whose surprise is being settled.
type meeting struct {
	*Encounter
	leg *Leg
	// watch is the one character who can notice anything at night. It is nil by day.
	watch *Character
}

func (m meeting) label(kind RollKind, who ID) Label {
	return Label{Kind: kind, Who: who, Night: m.watch != nil}
}

// rollSurprise settles who notices whom.
func (d *TravelDay) rollSurprise(r *Roller, m meeting) {
	if d.Ruleset.StealthSurprise {
		d.surpriseByStealth(r, m)
	} else {
		d.surpriseByChecks(r, m)
	}
	m.Unnoticed = len(m.Surprised) == d.Party.Size()
}

func (d *TravelDay) monstersPerception(m meeting) Check {
	check := Check{Label: m.label(SurpriseRoll, Monsters), Bonus: m.Senses.Perception, DC: SurpriseDC}
	d.applySight(&check, Perception, m.leg, m.Senses.Darkvision)
	return check
}

// surpriseByChecks has each side roll Perception once. A side that fails is
// surprised only by one that succeeds.
func (d *TravelDay) surpriseByChecks(r *Roller, m meeting) {
	lookout, ours := m.watch, Check{Label: m.label(SurpriseRoll, 0), DC: SurpriseDC}
	if lookout == nil {
		rank := d.Party.rankMet(m.FromBehind)
		lookout = d.Party.best(Perception, func(c *Character) bool { return c.Rank == rank })
		ours.AddMode(d.Orders.Pace.carefulMode())
	}
	d.prepareSightCheck(&ours, lookout, Perception, m.leg)
	theirs := d.monstersPerception(m)

	partyAlert, monstersAlert := r.check(&ours, lookout.ID).success, r.Check(&theirs)
	m.MonstersSurprised = partyAlert && !monstersAlert
	if monstersAlert && !partyAlert {
		for c := range d.Party.InPlay {
			m.Surprised = append(m.Surprised, c.ID)
		}
	}
}

// PassivePerception is what a character notices on a leg today without rolling.
// It reports false for one who notices nothing.
func (d *TravelDay) PassivePerception(c *Character, leg *Leg) (score int, notices bool) {
	return d.passivePerception(c, meeting{leg: leg})
}

// passivePerception is the score that counts for a character. At night that is the watch's.
func (d *TravelDay) passivePerception(c *Character, m meeting) (score int, notices bool) {
	if m.watch != nil {
		c = m.watch
	}
	check := Check{Label: m.label(SurpriseRoll, 0)}
	d.prepareSightCheck(&check, c, Perception, m.leg)
	score = check.Passive() + c.exhaustionPenalty() + c.PassiveBonus()
	if d.Orders.Pace == Fast && m.watch == nil && d.Ruleset.Edition == Edition2014 {
		score -= 5
	}
	return score, check.AutoFail == 0
}

// surpriseByStealth sets each side's Stealth against the other's passive Perception.
func (d *TravelDay) surpriseByStealth(r *Roller, m meeting) {
	// The DC shown is the one that gets past everybody.
	stalking := Check{Label: m.label(StealthRoll, Monsters), Bonus: m.Senses.Stealth}
	if !d.canHide(m.leg, stalking.Night) {
		return
	}
	for c := range d.Party.InPlay {
		if passive, notices := d.passivePerception(c, m); notices {
			stalking.DC = max(stalking.DC, passive+1)
		}
	}
	stealth := r.check(&stalking, 0)
	for c := range d.Party.InPlay {
		passive, notices := d.passivePerception(c, m)
		if !notices || stealth.verdict == Success || stealth.verdict == AsRolled && passive < stealth.total {
			m.Surprised = append(m.Surprised, c.ID)
		}
	}
	if m.watch == nil && d.Ruleset.MaySneak(d.Orders.Pace) && !d.Party.StandingOrders.Has(NoSneaking) {
		m.MonstersSurprised = d.sneak(r, d.monstersPerception(m))
	}
}

// MaySneak reports whether a party can try to go unseen at a pace.
func (r *Ruleset) MaySneak(pace Pace) bool {
	return r.StealthSurprise && (pace == Slow || pace != Rest && r.Edition == Edition2024)
}

// sneak reports whether everyone gets past the monsters' watch.
func (d *TravelDay) sneak(r *Roller, watch Check) bool {
	unseen, dc := true, watch.Passive()+1
	if watch.AutoFail != 0 {
		dc = 0 // the record must not show a failure against those who notice nothing
	}
	for c := range d.Party.InPlay {
		unseen = d.passes(r, c, Stealth, &Check{Label: Label{Kind: StealthRoll}, DC: dc}) && unseen
	}
	return unseen || watch.AutoFail != 0
}
