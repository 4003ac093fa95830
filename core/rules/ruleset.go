package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Edition is the book that exhaustion, hunger, thirst, rests and the effects of pace come from.
type Edition uint8

// The editions.
const (
	Edition2014 Edition = iota
	Edition2024
)

func (e Edition) String() string { return EnumName(e, "2014", "2024") }

// Ruleset is every figure and choice in which one way to play a day differs from another. The code that plays
// a day asks about these, and never about a ruleset's name. A ruleset is replaced, never changed.
type Ruleset struct {
	Name string
	// Label is its name on a button, and Suits says whom it is for.
	Label, Suits string
	Edition      Edition
	// InMiles is set if distances are miles, and not hexes. MapScale is then the usual miles in a hex.
	InMiles  bool
	MapScale int
	// UsualLegs has the figures of each terrain.
	UsualLegs *[Desert + 1]Leg
	// StealthSurprise settles surprise by Stealth against passive Perception.
	// Without it, each side makes one Perception check.
	StealthSurprise bool
	// SharedStores has foragers add food and water to the stores, from which everyone is served.
	// Without it, everyone forages a meal of their own or eats a ration, and water is not counted.
	SharedStores bool
	// FastSave and ExposureSave call for a Constitution save after a Fast day, and in a cold or hot camp.
	FastSave, ExposureSave bool

	House
}

// Rulesets are those that a campaign can be started with. The first is the default.
var Rulesets = []*Ruleset{Hex, Miles, Revised, Hexcrawl}

// Hex is a brisk procedure in which each day is a handful of checks.
var Hex = &Ruleset{
	Name: "hex", Label: "Hexes", Suits: "a quick start: distances in hexes, and little to keep count of",
	MapScale: 6, UsualLegs: &usualLegs2014, FastSave: true, ExposureSave: true,
	House: mustReadHouse("speed=4,8,12 rough=2,4 checks=1+0 nav=nature navpace=advantage magic=on"),
}

// Miles is travel as the fifth edition of 2014 has it.
var Miles = &Ruleset{
	Name: "miles", Label: "Miles", Suits: "a table with the 2014 books: miles, pounds of food and gallons of water",
	InMiles: true, MapScale: 6, UsualLegs: &usualLegs2014, StealthSurprise: true, SharedStores: true,
	House: mustReadHouse("speed=18,24,30 rough=2,2 checks=1+0 nav=survival water=1 carry=10,3 magic=on"),
}

// Revised is travel as the books of 2024 have it.
var Revised = &Ruleset{
	Name: "2024", Label: "2024", Suits: "a table with the 2024 books: terrain caps the pace, and the new exhaustion",
	Edition: Edition2024, InMiles: true, MapScale: 6, UsualLegs: &usualLegs2024,
	StealthSurprise: true, SharedStores: true, ExposureSave: true,
	House: mustReadHouse("speed=18,24,30 rough=1,1 checks=1+0 nav=survival navpace=advantage lost=drift " +
		"water=1 carry=10,3 magic=on"),
}

// Hexcrawl is [Miles] at one ten-mile hex a day.
var Hexcrawl = &Ruleset{
	Name: "hexcrawl", Label: "Hexcrawl", Suits: "a jungle crawl: one ten-mile hex a day, thirst, and a watch by night",
	InMiles: true, MapScale: 10, UsualLegs: &usualLegs2014, StealthSurprise: true, SharedStores: true,
	House: mustReadHouse("speed=5,10,15 rough=1,1 checks=2+1 chance=5/20 nav=survival navpace=5 lost=drift " +
		"water=2 carry=10,3 magic=on"),
}

func (r *Ruleset) String() string { return r.Name }

// Base is the ruleset without its table's house rules.
func (r *Ruleset) Base() *Ruleset { return rulesetNamed(r.Name) }

func rulesetNamed(name string) *Ruleset {
	if i := slices.IndexFunc(Rulesets, func(r *Ruleset) bool { return r.Name == name }); i >= 0 {
		return Rulesets[i]
	}
	return nil
}

// With returns the ruleset under other house rules.
func (r *Ruleset) With(house House) *Ruleset {
	changed := *r
	changed.House = house
	return &changed
}

// AppendText stores a ruleset as its name and its house rules: "miles checks=2+1 carry=off".
func (r *Ruleset) AppendText(b []byte) ([]byte, error) {
	return append(b, strings.Join(append([]string{r.Name}, r.differences(&r.Base().House)...), " ")...), nil
}

// UnmarshalText reads what AppendText wrote.
func (r *Ruleset) UnmarshalText(text []byte) error {
	name, house, _ := strings.Cut(string(text), " ")
	base := rulesetNamed(name)
	if base == nil {
		return fmt.Errorf("there is no ruleset called %.40q", name)
	}
	*r = *base
	return r.read(house)
}

// Makes reports whether the ruleset ever makes a kind of roll in a day.
func (r *Ruleset) Makes(kind RollKind) bool {
	info := kind.Info()
	return info.Step != NoStep && (info.MadeUnder == nil || info.MadeUnder(r))
}

// WithHouseRulesOf returns the ruleset under the changes that a table has made to another.
func (r *Ruleset) WithHouseRulesOf(other *Ruleset) *Ruleset {
	house := r.House
	_ = house.read(strings.Join(other.differences(&other.Base().House), " ")) // they have been read before
	return r.With(house)
}

// UsualScale is the miles in a hex of a map that does not say.
func (r *Ruleset) UsualScale() Distance { return Distance(r.MapScale) * Unit }
