package rules

// Resting is the variant of the long rest that a table plays.
type Resting uint8

// The variants.
const (
	// Nightly lets a fed character sleep off tonight a level gained today.
	Nightly Resting = iota
	// Lingering takes a level only from someone who began the day with one.
	Lingering
	// Haven gives a long rest only on a Rest day.
	Haven
)

func (r Resting) String() string { return EnumName(r, "nightly", "lingering", "haven") }

// The hours of a rest that may be logged as downtime.
const (
	ShortRestDowntime = 7 * One
	LongRestDowntime  = One
)

func (d *TravelDay) longRest(camp *Camp) {
	camp.Rested = !d.RestBroken && (d.Resting != Haven || d.Orders.Pace == Rest)
	if !camp.Rested {
		return
	}
	for w := range d.alive {
		if w.Suffocating() {
			continue
		}
		w.Breathe()
		nourished := w.outcome.Food >= FullPortion && w.outcome.Water >= FullPortion
		if (nourished || w.Edition == Edition2024) && (d.Resting != Lingering || w.WokeTired) {
			d.sleepOff(w, camp)
		}
		w.HP = w.MaxHP()
		w.DiceSpent = max(0, w.DiceSpent-(w.Level+1)/2)
		if w.Edition == Edition2024 {
			w.DiceSpent = 0
		}
	}
}

// sleepOff removes a level of exhaustion that is not locked, and any more that features allow.
func (d *TravelDay) sleepOff(w traveller, camp *Camp) {
	if w.Exhaustion == w.Locked.Total() {
		return
	}
	w.Exhaustion--
	w.outcome.SleptOff = true
	for feature := range d.Ruleset.acting(w.Character).All {
		if extra := min(feature.Info().ExtraSleep, w.Exhaustion-w.Locked.Total()); extra > 0 {
			w.Exhaustion -= extra
			camp.Credits = append(camp.Credits, Credit{Who: w.ID, Feature: feature})
		}
	}
}

// SpendHitDice heals by dice that have been rolled for a short rest.
func (c *Character) SpendHitDice(faces []int) {
	least := 0
	if c.Edition == Edition2024 {
		least = 1
	}
	for _, face := range faces {
		c.Heal(max(least, face+c.Modifier(Con)))
	}
	c.DiceSpent += len(faces)
}
