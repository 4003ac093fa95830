package rules

// light is how well a leg is lit today, for both sides.
func (d *TravelDay) light(leg *Leg) Light {
	switch {
	case !d.Party.StandingOrders.Has(NoTorches):
		return Bright
	case d.Party.StandingOrders.Has(ByNight) && d.Orders.Pace != Rest:
		return Dark
	}
	return leg.Light
}

// sight is how much is hidden from a creature on a leg. The worst cause counts,
// and darkvision helps against lack of light only.
func (d *TravelDay) sight(leg *Leg, darkvision bool) Obscurity {
	light := d.light(leg)
	if darkvision && light != Bright {
		light--
	}
	gloom := [...]Obscurity{Bright: Unobscured, Dim: LightlyObscured, Dark: HeavilyObscured}[light]
	return max(gloom, d.Weather.obscured(leg))
}

// canHide reports whether anything on a leg gives either side a chance to go unseen.
func (d *TravelDay) canHide(leg *Leg) bool {
	return leg.Cover == Covered || d.sight(leg, false) == HeavilyObscured
}

// applySight puts a check that needs eyes under what the creature can see. Only
// Wisdom checks suffer from poor sight; any fails with none.
func (c *Check) applySight(sight Obscurity, skill Skill) {
	switch {
	case sight == HeavilyObscured:
		c.failUnrolled(NoSight)
	case sight == LightlyObscured && skill.Ability() == Wis:
		c.Hinder(PoorSight)
	}
}

// prepareSightCheck gives a check that depends on sight a character's bonuses, and what they can see on a leg.
func (d *TravelDay) prepareSightCheck(check *Check, c *Character, skill Skill, leg *Leg) {
	c.applyTo(check, skill)
	d.Party.applyBonuses(c, check)
	check.applySight(d.sight(leg, c.Darkvision), skill)
}
