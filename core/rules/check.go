package rules

// Mode is whether a d20 is rolled twice.
type Mode uint8

// The modes.
const (
	Plain Mode = iota
	Advantage
	Disadvantage
)

func (m Mode) String() string { return EnumName(m, "plain", "advantage", "disadvantage") }

// Reason is why a check has advantage or disadvantage, or fails without a roll.
type Reason uint8

// The reasons.
const (
	SlowPace Reason = iota
	NormalPace
	FastPace
	Exhaustion
	PoorSight
	NoSight
	Granted
	Chosen
	OnSheet
	Surprise
)

func (r Reason) String() string {
	return EnumName(r, "slow", "normal", "fast", "exhaustion", "poor-sight", "no-sight", "bonus", "chosen",
		"sheet", "surprise")
}

// Phrase names the reason within a sentence.
func (r Reason) Phrase() string {
	return EnumName(r, "Slow pace", "Normal pace", "Fast pace", "exhaustion", "poor visibility",
		"nothing can be seen", "the GM's say", "asked for", "the sheet", "surprise")
}

// Circumstances are what bears on a check.
type Circumstances struct {
	For     Set[Reason] `json:"for,omitzero"`
	Against Set[Reason] `json:"against,omitzero"`
	// AutoFail holds the reasons for which the check fails without a roll.
	AutoFail Set[Reason] `json:"auto_fail,omitzero"`
}

// Mode weighs the reasons: they do not stack, and any on one side cancels all on the other.
func (c Circumstances) Mode() Mode {
	switch {
	case c.AutoFail != 0 || (c.For == 0) == (c.Against == 0):
		return Plain
	case c.For != 0:
		return Advantage
	}
	return Disadvantage
}

// hinder adds a source of disadvantage.
func (c *Circumstances) hinder(why Reason) { c.AddMode(Disadvantage, why) }

// AddMode adds a source of advantage or disadvantage.
func (c *Circumstances) AddMode(mode Mode, why Reason) {
	switch mode {
	case Advantage:
		c.For = c.For.With(why)
	case Disadvantage:
		c.Against = c.Against.With(why)
	}
}

func (c *Circumstances) failUnrolled(why Reason) { c.AutoFail = c.AutoFail.With(why) }

// Check is a check or a save that is yet to be rolled.
type Check struct {
	Label
	Circumstances
	Bonus int
	// Extra are the bonuses whose dice are added.
	Extra []*Bonus
	// Features are those of the roller's that act on the d20.
	Features Set[Feature]
	DC       int
	// Inspired has a failure thrown again, once.
	Inspired bool
}

// Passive is the score of the check when nobody rolls it.
func (c *Check) Passive() int {
	return 10 + c.Bonus + [...]int{Plain: 0, Advantage: 5, Disadvantage: -5}[c.Mode()]
}

// Chance is the exact probability that the check succeeds.
func (c *Check) Chance() float64 {
	if c.AutoFail != 0 {
		return 0
	}
	least, odds := c.extraOdds()
	var chance float64
	for above, p := range odds {
		chance += p * c.d20AtLeast(c.DC-c.Bonus-least-above)
	}
	if c.Inspired {
		chance += (1 - chance) * chance
	}
	return min(chance, 1)
}

// extraOdds is the least that the extra dice add, and the chance of each total from there up.
func (c *Check) extraOdds() (least int, odds []float64) {
	odds = []float64{1}
	for _, b := range c.Extra {
		low := min(b.signed(b.Dice.Min()), b.signed(b.Dice.Max()))
		sums, wider := b.Dice.Odds(), make([]float64, len(odds)+b.Dice.Max()-b.Dice.Min())
		for sum := b.Dice.Min(); sum <= b.Dice.Max(); sum++ {
			for above, p := range odds {
				wider[above+b.signed(sum)-low] += p * sums[sum]
			}
		}
		least, odds = least+low, wider
	}
	return least, odds
}

// d20AtLeast is the probability that the d20 which is kept shows what is needed, or more.
func (c *Check) d20AtLeast(needed int) float64 {
	one := float64(min(max(21-needed, 0), 20)) / 20
	if needed <= c.leastFace() {
		one = 1
	} else if c.Features&oneRerollers != 0 {
		one += one / 20
	}
	switch c.Mode() {
	case Advantage:
		return 1 - (1-one)*(1-one)
	case Disadvantage:
		return one * one
	}
	return one
}

// leastFace is what any lower d20 counts as.
func (c *Check) leastFace() int {
	least := 1
	for feature := range (c.Features & leastFaces).All {
		least = max(least, feature.Info().LeastFace)
	}
	return least
}

func (b *Bonus) signed(sum int) int {
	if b.Penalty {
		return -sum
	}
	return sum
}
