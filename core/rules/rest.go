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
		nourished := w.outcome.Food >= FullPortion && w.outcome.Water >= FullPortion
		if nourished && w.Exhaustion > 0 && (d.Resting != Lingering || w.WokeTired) {
			w.Exhaustion--
			w.outcome.SleptOff = true
		}
		w.Breathe()
		w.HP = w.MaxHP()
		w.DiceSpent = max(0, w.DiceSpent-(w.Level+1)/2)
	}
}

// SpendHitDice heals by dice that have been rolled for a short rest.
func (c *Character) SpendHitDice(faces []int) {
	for _, face := range faces {
		c.Heal(max(0, face+c.Modifier(Con)))
	}
	c.DiceSpent += len(faces)
}
