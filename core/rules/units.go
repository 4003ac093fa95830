package rules

// Distance is a length in the ruleset's unit, a hex or a mile, as a whole
// number of very small parts. The rulesets' own figures divide it exactly. Only odd house rules,
// or going that keeps changing under a party, can leave a remainder, and then less than one part is lost.
type Distance int64

// Unit is one hex or one mile. It divides by 3, by 1,000, and 27 times by 2,
// and the longest route still fits a JSON number.
const Unit Distance = 3 * 1000 << 24

// Float is the distance in units, for display.
func (d Distance) Float() float64 { return float64(d) / float64(Unit) }

// Amount is pounds of food, gallons of water or days of hunger, in thousandths.
type Amount int64

// One is a pound, a gallon or a day, and Half is half of one.
const (
	One  Amount = 1000
	Half Amount = One / 2
)

// Float is the amount in whole units, for display.
func (a Amount) Float() float64 { return float64(a) / float64(One) }
