package rules

// Side is who decides what happens in an encounter.
type Side uint8

// The sides.
const (
	Neither Side = iota
	TheParty
	TheMonsters
)

func (s Side) String() string { return EnumName(s, "neither", "party", "monsters") }

// Encounter is what a march meets.
type Encounter struct {
	Text     string `json:"text"`
	Monsters bool   `json:"monsters,omitzero"`
	Senses   Senses `json:"senses,omitzero"`
	// FromBehind marks pursuers, who meet the hindmost rank.
	FromBehind bool `json:"from_behind,omitzero"`

	MetFirst          []ID `json:"met_first,omitzero"`
	Surprised         []ID `json:"surprised,omitzero"`
	MonstersSurprised bool `json:"monsters_surprised,omitzero"`
	// Unnoticed is set when every character is surprised.
	Unnoticed bool `json:"unnoticed,omitzero"`
}

// Decides is the side that has noticed the other and gone unnoticed itself.
func (e *Encounter) Decides() Side {
	switch {
	case e.MonstersSurprised == e.Unnoticed:
		return Neither
	case e.Unnoticed:
		return TheMonsters
	}
	return TheParty
}

// SurpriseDC is the Perception DC to avoid surprise, where each side makes one check.
const SurpriseDC = 15

// March plays the day's first step and returns what is met, or nil. What is
// waiting, if anything, takes the place of the die and of the leg's table.
func (d *TravelDay) March(r *Roller, waiting *Encounter, draw func(*Leg) Encounter) *Encounter {
	leg := d.Plan().MostDangerous
	var met Encounter
	switch {
	case waiting != nil:
		met = *waiting
	case d.RollEncounter(r, leg):
		met = draw(leg)
	default:
		return nil
	}
	rank := d.Party.rankMet(met.FromBehind)
	for c := range d.Party.InPlay {
		if c.Rank == rank {
			met.MetFirst = append(met.MetFirst, c.ID)
		}
	}
	if met.Monsters && len(met.MetFirst) > 0 {
		if d.Ruleset.StealthSurprise {
			d.surpriseByStealth(r, &met, leg)
		} else {
			d.surpriseByChecks(r, &met, leg, rank)
		}
		met.Unnoticed = len(met.Surprised) == d.Party.Size()
	}
	return &met
}

// RollEncounter rolls the encounter die against a leg's danger.
func (d *TravelDay) RollEncounter(r *Roller, leg *Leg) bool {
	return !d.RestsInTown() && r.atOrUnder(Label{Kind: EncounterRoll}, leg.Danger)
}

// RestsInTown reports whether this is a day on which no encounter is rolled.
func (d *TravelDay) RestsInTown() bool { return d.Orders.Pace == Rest && d.TownAt(d.At) != nil }

func (d *TravelDay) monstersPerception(met *Encounter, leg *Leg) Check {
	check := Check{Label: Label{Kind: SurpriseRoll, Who: Monsters}, Bonus: met.Senses.Perception, DC: SurpriseDC}
	check.applySight(d.sight(leg, met.Senses.Darkvision), Perception)
	return check
}

// surpriseByChecks has each side roll Perception once. A side that fails is
// surprised only by one that succeeds.
func (d *TravelDay) surpriseByChecks(r *Roller, met *Encounter, leg *Leg, rank Rank) {
	lookout := d.Party.best(Perception, func(c *Character) bool { return c.Rank == rank })
	ours := Check{Label: Label{Kind: SurpriseRoll}, DC: SurpriseDC}
	d.prepareSightCheck(&ours, lookout, Perception, leg)
	ours.AddMode(d.Orders.Pace.carefulMode())
	theirs := d.monstersPerception(met, leg)

	partyAlert, monstersAlert := r.check(&ours, lookout.ID).success, r.Check(&theirs)
	met.MonstersSurprised = partyAlert && !monstersAlert
	if monstersAlert && !partyAlert {
		for c := range d.Party.InPlay {
			met.Surprised = append(met.Surprised, c.ID)
		}
	}
}

// PassivePerception is what a character notices on a leg today without rolling.
// It reports false for one who notices nothing.
func (d *TravelDay) PassivePerception(c *Character, leg *Leg) (score int, notices bool) {
	check := Check{Label: Label{Kind: SurpriseRoll}}
	d.prepareSightCheck(&check, c, Perception, leg)
	score = check.Passive()
	if d.Orders.Pace == Fast {
		score -= 5
	}
	return score, check.AutoFail == 0
}

// surpriseByStealth sets each side's Stealth against the other's passive Perception.
func (d *TravelDay) surpriseByStealth(r *Roller, met *Encounter, leg *Leg) {
	if !d.canHide(leg) {
		return
	}
	// The DC shown is the one that gets past everybody.
	stalking := Check{Label: Label{Kind: StealthRoll, Who: Monsters}, Bonus: met.Senses.Stealth}
	for c := range d.Party.InPlay {
		if passive, notices := d.PassivePerception(c, leg); notices {
			stalking.DC = max(stalking.DC, passive+1)
		}
	}
	stealth := r.check(&stalking, 0)
	for c := range d.Party.InPlay {
		passive, notices := d.PassivePerception(c, leg)
		if !notices || stealth.verdict == Success || stealth.verdict == AsRolled && passive < stealth.total {
			met.Surprised = append(met.Surprised, c.ID)
		}
	}
	if d.Orders.Pace == Slow && !d.Party.StandingOrders.Has(NoSneaking) {
		met.MonstersSurprised = d.sneak(r, d.monstersPerception(met, leg))
	}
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
