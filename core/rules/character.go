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

// The levels of exhaustion, named for what each adds to those before.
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
	ID         ID `json:"id"`
	Sheet      `json:"sheet"`
	Job        Job    `json:"job,omitzero"`
	Rank       Rank   `json:"rank,omitzero"`
	HP         int    `json:"hp"`
	DiceSpent  int    `json:"dice_spent,omitzero"`
	Exhaustion int    `json:"exhaustion,omitzero"`
	Hunger     Amount `json:"hunger,omitzero"`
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

// InPlay reports whether the character takes part. The dead and the benched do not.
func (c *Character) InPlay() bool { return !c.Dead && !c.Benched }

// MaxHP is the hit point maximum after exhaustion.
func (c *Character) MaxHP() int {
	if c.Exhaustion >= HalfHP {
		return c.FullHP() / 2
	}
	return c.FullHP()
}

// DiceLeft is how many hit dice can still be spent.
func (c *Character) DiceLeft() int { return max(0, c.Level-c.DiceSpent) }

// HungerLimit is how many days the character can go without food.
func (c *Character) HungerLimit() Amount { return Amount(max(1, 3+c.Modifier(Con))) * One }

// Exhaust moves exhaustion by some levels, with all that follows from it.
func (c *Character) Exhaust(levels int) {
	c.Exhaustion = min(max(c.Exhaustion+levels, 0), Death)
	c.HP = min(c.HP, c.MaxHP())
	if c.Exhaustion == Death {
		c.Die()
	}
}

// Die ends the character's life.
func (c *Character) Die() {
	c.Dead, c.HP = true, 0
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

// applyTo gives a check the character's bonus and exhaustion. It changes the
// check in place, because copying checks would be much of a forecast's cost.
func (c *Character) applyTo(check *Check, skill Skill) {
	check.Bonus = c.Bonus(skill)
	hamperedAt := HamperedChecks
	if skill == ConSave {
		hamperedAt = HamperedSaves
	}
	if c.Exhaustion >= hamperedAt {
		check.Hinder(Exhaustion)
	}
}
