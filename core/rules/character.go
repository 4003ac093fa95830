package rules

// ID is a character's permanent number. Dice are keyed by it, not by name.
type ID uint16

// Job is what a character does on the march.
type Job uint8

// The jobs.
const (
	Forager Job = iota
	Navigator
	Mapper
	Tracker
)

func (j Job) String() string { return EnumName(j, "forage", "navigate", "map", "track") }

// Rank is a place in the marching order.
type Rank uint8

// The ranks, from the front.
const (
	Front Rank = iota
	Middle
	Back
)

func (r Rank) String() string { return EnumName(r, "front", "middle", "back") }

// The levels of exhaustion, named for what each adds to those before under the 2014 edition.
const (
	HamperedChecks = 1 + iota
	HalfSpeed
	HamperedSaves
	HalfHP
	NoSpeed
	Death
)

// Character is a sheet and the state that the journey has left it in.
type Character struct {
	ID    ID `json:"id"`
	Sheet `json:"sheet"`
	// Edition is that of the campaign's ruleset, and says what exhaustion does to the character.
	Edition    Edition `json:"edition,omitzero"`
	Job        Job     `json:"job,omitzero"`
	Rank       Rank    `json:"rank,omitzero"`
	HP         int     `json:"hp"`
	DiceSpent  int     `json:"dice_spent,omitzero"`
	Exhaustion int     `json:"exhaustion,omitzero"`
	Locked     Locked  `json:"locked,omitzero"`
	Hunger     Amount  `json:"hunger,omitzero"`
	// Inspired has the next failed scene check, navigation check or save thrown again.
	Inspired bool `json:"inspired,omitzero"`
	// WokeTired is set for someone who began the day with a level of exhaustion.
	WokeTired bool `json:"woke_tired,omitzero"`
	// Airless counts rounds without air, and FailedSaves the death saves failed in them.
	Airless     int `json:"airless,omitzero"`
	FailedSaves int `json:"failed_saves,omitzero"`
	// Downtime is what has been logged since the last march, in hours.
	Downtime Amount `json:"downtime,omitzero"`
	Dead     bool   `json:"dead,omitzero"`
	Benched  bool   `json:"benched,omitzero"`
}

// Locked counts the levels of exhaustion that no rest removes until their cause is gone.
// Only the 2024 edition has any.
type Locked struct {
	Hunger int `json:"hunger,omitzero"`
	Thirst int `json:"thirst,omitzero"`
	Air    int `json:"air,omitzero"`
}

// Total is all the levels that are locked.
func (l Locked) Total() int { return l.Hunger + l.Thirst + l.Air }

// InPlay reports whether the character takes part. The dead and the benched do not.
func (c *Character) InPlay() bool { return !c.Dead && !c.Benched }

// MaxHP is the hit point maximum after exhaustion.
func (c *Character) MaxHP() int {
	if c.Exhaustion >= HalfHP && c.Edition == Edition2014 {
		return c.FullHP() / 2
	}
	return c.FullHP()
}

// DiceLeft is how many hit dice can still be spent.
func (c *Character) DiceLeft() int { return max(0, c.Level-c.DiceSpent) }

// HungerLimit is how many days the character can go without food.
func (c *Character) HungerLimit() Amount {
	if c.Edition == Edition2024 {
		return 4 * One
	}
	return Amount(max(1, 3+c.Modifier(Con))) * One
}

// exhaustionPenalty is what exhaustion takes from each d20 roll.
func (c *Character) exhaustionPenalty() int {
	if c.Edition == Edition2024 {
		return 2 * c.Exhaustion
	}
	return 0
}

// afterExhaustion is what is left of one of the character's speeds.
func (c *Character) afterExhaustion(speed int) int {
	switch {
	case c.Edition == Edition2024:
		return max(0, speed-5*c.Exhaustion)
	case c.Exhaustion >= NoSpeed:
		return 0
	case c.Exhaustion >= HalfSpeed:
		return speed / 2
	}
	return speed
}

// Stuck reports whether exhaustion keeps the character from walking.
func (c *Character) Stuck() bool {
	if c.Edition == Edition2024 {
		return c.afterExhaustion(c.Speed) == 0
	}
	return c.Exhaustion >= NoSpeed
}

// Slowed reports whether exhaustion has taken half of the character's speed, or more.
func (c *Character) Slowed() bool {
	if c.Edition == Edition2024 {
		return 2*c.afterExhaustion(c.Speed) <= c.Speed
	}
	return c.Exhaustion >= HalfSpeed
}

// Exhaust moves exhaustion by some levels, with all that follows from it.
func (c *Character) Exhaust(levels int) {
	c.Exhaustion = min(max(c.Exhaustion+levels, 0), Death)
	c.HP = min(c.HP, c.MaxHP())
	c.Locked.Air = min(c.Locked.Air, c.Exhaustion)
	c.Locked.Thirst = min(c.Locked.Thirst, c.Exhaustion-c.Locked.Air)
	c.Locked.Hunger = min(c.Locked.Hunger, c.Exhaustion-c.Locked.Air-c.Locked.Thirst)
	if c.Exhaustion == Death {
		c.Die()
	}
}

// Die ends the character's life.
func (c *Character) Die() {
	c.Dead, c.HP, c.Locked = true, 0, Locked{}
	c.Breathe()
}

// Raise brings the character back with one hit point and a level less of exhaustion.
func (c *Character) Raise() {
	c.Exhaust(-1)
	c.Dead, c.HP = false, min(1, c.MaxHP())
}

// Check is the character's own check or save in a skill, before any circumstance.
func (c *Character) Check(label Label, skill Skill, dc int) Check {
	check := Check{Label: label, DC: dc}
	c.applyTo(&check, skill)
	return check
}

// BareCheck is a d20 roll that uses no skill: an ability check with its modifier, or a death save with none.
func (c *Character) BareCheck(label Label, modifier int, save bool) Check {
	check := Check{Label: label}
	c.applyBonusTo(&check, modifier, save)
	return check
}

// applyTo gives a check all that the character brings to a skill. It changes the
// check in place, because copying checks would be much of a forecast's cost.
func (c *Character) applyTo(check *Check, skill Skill) {
	c.applyBonusTo(check, c.Bonus(skill), skill.IsSave())
	if c.Advantage.Has(skill) {
		check.AddMode(Advantage, OnSheet)
	}
	if skill.IsSkill() && (c.Proficient | c.Expertise).Has(skill) {
		check.Features |= c.Features & leastFaces
	}
}

func (c *Character) applyBonusTo(check *Check, bonus int, save bool) {
	check.Bonus, check.Features = bonus-c.exhaustionPenalty(), c.Features&oneRerollers
	hamperedAt := HamperedChecks
	if save {
		hamperedAt = HamperedSaves
	}
	if c.Exhaustion >= hamperedAt && c.Edition == Edition2014 {
		check.hinder(Exhaustion)
	}
}
