package rules

import "fmt"

// Ruleset is every figure and choice in which one way to play a day differs from another.
// The code that plays a day asks about these, and never about a ruleset's name.
type Ruleset struct {
	Name string
	// Label is its name on a button, and Summary says in a few words what it is.
	Label, Summary string
	// InMiles is set if distances are miles, and not hexes.
	InMiles bool
	// DayAt is what eight hours cover at each [Pace] on normal going, and HourAt what a further hour does.
	DayAt, HourAt [Fast + 1]Distance
	// Slowdown is how many times longer each [Going] takes than normal going.
	Slowdown [ExtremeGoing + 1]Distance
	// NavSkill is the guide's skill.
	NavSkill Skill
	// PaceAffectsNav gives navigation advantage at Slow and disadvantage at Fast.
	PaceAffectsNav bool
	// StealthSurprise settles surprise by Stealth against passive Perception.
	// Without it, each side makes one Perception check.
	StealthSurprise bool
	// SharedStores has foragers add food and water to the stores, from which everyone is served.
	// Without it, everyone forages a meal of their own or eats a ration, and water is not counted.
	SharedStores bool
	// FastSave and ExposureSave call for a Constitution save after a Fast day, and in a cold or hot camp.
	FastSave, ExposureSave bool
}

// Rulesets are those that a campaign can be started with. The first is the default.
var Rulesets = []*Ruleset{Hex, Miles}

// Hex is a brisk procedure in which each day is a handful of checks.
var Hex = &Ruleset{
	Name: "hex", Label: "Hexes", Summary: "a hex-by-hex day procedure",
	DayAt:    [...]Distance{Slow: 4 * Unit, Normal: 8 * Unit, Fast: 12 * Unit},
	HourAt:   [...]Distance{Slow: Unit / 2, Normal: Unit, Fast: 3 * Unit / 2},
	Slowdown: [...]Distance{1, 2, 4},
	NavSkill: Nature, PaceAffectsNav: true, FastSave: true, ExposureSave: true,
}

// Miles is travel as the fifth edition of 2014 has it.
var Miles = &Ruleset{
	Name: "miles", Label: "Miles", Summary: "travel by the book", InMiles: true,
	DayAt:    [...]Distance{Slow: 18 * Unit, Normal: 24 * Unit, Fast: 30 * Unit},
	HourAt:   [...]Distance{Slow: 2 * Unit, Normal: 3 * Unit, Fast: 4 * Unit},
	Slowdown: [...]Distance{1, 2, 2},
	NavSkill: Survival, StealthSurprise: true, SharedStores: true,
}

func (r *Ruleset) String() string { return r.Name }

// AppendText stores a ruleset as its name.
func (r *Ruleset) AppendText(b []byte) ([]byte, error) { return append(b, r.Name...), nil }

// UnmarshalText reads what AppendText wrote.
func (r *Ruleset) UnmarshalText(text []byte) error {
	for _, known := range Rulesets {
		if known.Name == string(text) {
			*r = *known
			return nil
		}
	}
	return fmt.Errorf("there is no ruleset called %.40q", text)
}

// Makes reports whether the ruleset ever makes a kind of roll in a day.
func (r *Ruleset) Makes(kind RollKind) bool {
	info := kind.Info()
	return info.Step != NoStep && (info.MadeUnder == nil || info.MadeUnder(r))
}
