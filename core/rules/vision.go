package rules

func (d *TravelDay) marchesByNight() bool {
	return d.Party.StandingOrders.Has(ByNight) && d.Orders.Pace != Rest
}

// light is how well a leg is lit for both sides, on the march or at the night's camp.
func (d *TravelDay) light(leg *Leg, atCamp bool) Light {
	switch {
	case !d.Party.StandingOrders.Has(NoTorches):
		return Bright
	case atCamp || d.marchesByNight():
		return Dark
	}
	return leg.Light
}

// sight is how much is hidden from a creature on a leg. The worst cause counts,
// and darkvision helps against lack of light only.
func (d *TravelDay) sight(leg *Leg, atCamp, darkvision bool) Obscurity {
	light := d.light(leg, atCamp)
	if darkvision && light != Bright {
		light--
	}
	gloom := [...]Obscurity{Bright: Unobscured, Dim: LightlyObscured, Dark: HeavilyObscured}[light]
	return max(gloom, d.Weather.obscured(leg))
}

// canHide reports whether anything on a leg gives either side a chance to go unseen.
func (d *TravelDay) canHide(leg *Leg, atCamp bool) bool {
	return leg.Cover == Covered || d.sight(leg, atCamp, false) == HeavilyObscured
}

// applySight puts a check that needs eyes under what a creature can see. Any fails with no sight.
// Poor sight hampers Wisdom checks or, under the 2024 edition, Perception alone.
func (d *TravelDay) applySight(check *Check, skill Skill, leg *Leg, darkvision bool) {
	hampered := skill == Perception || skill.Ability() == Wis && d.Ruleset.Edition == Edition2014
	switch sight := d.sight(leg, check.Night, darkvision); {
	case sight == HeavilyObscured:
		check.failUnrolled(NoSight)
	case sight == LightlyObscured && hampered:
		check.hinder(PoorSight)
	}
}

// prepareSightCheck is [TravelDay.prepareCheck] for a check that depends on what a character can see on a leg.
func (d *TravelDay) prepareSightCheck(check *Check, c *Character, skill Skill, leg *Leg) {
	d.prepareCheck(check, c, skill)
	d.applySight(check, skill, leg, c.Darkvision)
}
