package rules

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// House is the part of a ruleset that a table may change.
type House struct {
	// DayAt is what eight hours cover at each pace on normal going, and HourAt what a further hour does.
	DayAt, HourAt Speeds
	// Slowdown is how many times longer each [Going] takes than normal going.
	Slowdown [ExtremeGoing + 1]Distance
	// DayChecks and NightChecks are the most encounter checks at the march and at the camp.
	DayChecks, NightChecks int
	// Chance is the die of each check. Without one, it is a d6 against the leg's danger.
	Chance Chance
	// NavSkill is the guide's skill. With NoNav set, nobody gets lost.
	NavSkill Skill
	NoNav    bool
	NavPace  NavPace
	// Drift has a failed navigation cost half of the day's distance, and not all of it.
	Drift bool
	// DailyWater is the gallons that a character needs in mild weather.
	DailyWater Amount
	// CarryFood and CarryWater are the days' worth above which foraging adds nothing, or 0 for no limit.
	CarryFood, CarryWater int
	// Magic lets the spells among the features act.
	Magic bool
}

// Speeds is a distance for each [Pace].
type Speeds [Fast + 1]Distance

// Chance is a die that succeeds at or under a target.
type Chance struct{ Target, Sides int }

// NavPace is how the pace bears on navigation.
type NavPace uint8

// The ways in which Slow helps the guide, and Fast hinders them.
const (
	NavPaceIgnored NavPace = iota
	NavPaceAdvantage
	NavPaceFive
)

func (n NavPace) String() string { return EnumName(n, "none", "advantage", "5") }

// HouseRule is one key of a [House], as it is typed, shown and stored.
type HouseRule struct {
	// Meaning says in a few words what the rule is about.
	Key, Meaning string
	// Takes says what its value may be, to follow "speed takes". Example is a value that works.
	Takes, Example string
	// NeedsStores marks a rule that has no use without [Ruleset.SharedStores].
	NeedsStores bool
	// IsOdds marks a rule whose value is kept from the players when DCs are.
	IsOdds bool
	// Value spells the rule as a house has it, and Set reads such a spelling, reporting whether it could.
	Value func(*House) string
	Set   func(h *House, value string) bool
}

// HouseRules has a row for each key.
var HouseRules = []HouseRule{{
	Key: "speed", Meaning: "a day at Slow, Normal and Fast",
	Example: "6,12,18", Value: speedValue, Set: setSpeed,
	Takes: "the distances of a Slow, a Normal and a Fast day, in rising order, each above 0 and at most 1,000",
}, {
	Key: "rough", Meaning: "what difficult and extreme going divide distance by",
	Example: "2,3", Takes: "two whole numbers from 1 to 4, for difficult and for extreme going",
	Value: func(h *House) string { return pair(int(h.Slowdown[1]), ",", int(h.Slowdown[2])) },
	Set: func(h *House, value string) bool {
		difficult, extreme, ok := readPair(value, 1, 4)
		h.Slowdown = [...]Distance{1, Distance(difficult), Distance(extreme)}
		return ok
	},
}, {
	Key: "checks", Meaning: "encounter checks by day and by night",
	Example: "2+1", Takes: "two numbers from 0 to 6, for the day and for the night",
	Value: func(h *House) string { return pair(h.DayChecks, "+", h.NightChecks) },
	Set: func(h *House, value string) (ok bool) {
		h.DayChecks, h.NightChecks, ok = readPair(value, 0, len(dayTimes))
		return ok
	},
}, {
	Key: "chance", Meaning: "what a check needs to meet something", IsOdds: true,
	Example: "3/20", Takes: "danger, or a number and then the sides of its die, 100 at most",
	Value: func(h *House) string { return pairOr("danger", h.Chance.Target, "/", h.Chance.Sides) },
	Set: func(h *House, value string) (ok bool) {
		h.Chance.Target, h.Chance.Sides, ok = readPair(value, 1, 100)
		return value == "danger" || ok && h.Chance.Target <= h.Chance.Sides
	},
}, {
	Key: "nav", Meaning: "the guide's skill",
	Example: "survival", Takes: "nature, survival or off", Value: navValue, Set: setNav,
}, {
	Key: "navpace", Meaning: "how Slow helps the guide, and Fast hinders",
	Example: "advantage", Takes: "advantage, 5 or none",
	Value: func(h *House) string { return h.NavPace.String() },
	Set:   func(h *House, value string) bool { return ReadName(&h.NavPace, []byte(value)) == nil },
}, eitherWord("lost", "whether getting lost costs the day or drifts", "drift", "day",
	func(h *House) *bool { return &h.Drift }), {
	Key: "water", Meaning: "gallons a day",
	Example: "2", Takes: "the gallons that a character needs in a day, from 1 to 4", NeedsStores: true,
	Value: func(h *House) string { return decimal(h.DailyWater.Float()) },
	Set: func(h *House, value string) bool {
		h.DailyWater = Amount(thousandths(value))
		return One <= h.DailyWater && h.DailyWater <= 4*One
	},
}, {
	Key: "carry", Meaning: "the days of food and water that foragers stop at",
	Example: "10,3", Takes: "off, or days of food and of water, each from 1 to 365", NeedsStores: true,
	Value: func(h *House) string { return pairOr("off", h.CarryFood, ",", h.CarryWater) },
	Set: func(h *House, value string) (ok bool) {
		h.CarryFood, h.CarryWater, ok = readPair(value, 1, 365)
		return ok || value == "off"
	},
}, eitherWord("magic", "whether spells on sheets act", "on", "off", func(h *House) *bool { return &h.Magic })}

// differences spells the rules in which h differs from another house, as in "checks=2+1".
func (h *House) differences(from *House) (pairs []string) {
	if *h == *from {
		return nil
	}
	for _, rule := range HouseRules {
		if value := rule.Value(h); value != rule.Value(from) {
			pairs = append(pairs, rule.Key+"="+value)
		}
	}
	return pairs
}

// read sets the rules that some text spells, as [House.differences] does.
func (h *House) read(text string) error {
	for field := range strings.FieldsSeq(text) {
		key, value, _ := strings.Cut(field, "=")
		i := slices.IndexFunc(HouseRules, func(rule HouseRule) bool { return rule.Key == key })
		if i < 0 || !HouseRules[i].Set(h, value) {
			return fmt.Errorf("%.40q is not a house rule", field)
		}
	}
	return nil
}

func mustReadHouse(text string) (h House) {
	if err := h.read(text); err != nil {
		panic(err)
	}
	return h
}

// eitherWord makes a rule that is switched on by one word and off by another.
func eitherWord(key, meaning, on, off string, field func(*House) *bool) HouseRule {
	words := map[bool]string{true: on, false: off}
	return HouseRule{
		Key: key, Meaning: meaning, Example: on, Takes: on + " or " + off,
		Value: func(h *House) string { return words[*field(h)] },
		Set: func(h *House, value string) bool {
			*field(h) = value == on
			return value == on || value == off
		},
	}
}

// The book's miles in a day and in an hour. Only its Normal day is eight of its hours.
var (
	bookDay  = Speeds{Slow: 18 * Unit, Normal: 24 * Unit, Fast: 30 * Unit}
	bookHour = Speeds{Slow: 2 * Unit, Normal: 3 * Unit, Fast: 4 * Unit}
)

func speedValue(h *House) string {
	return decimal(h.DayAt[Slow].Float()) + "," + decimal(h.DayAt[Normal].Float()) + "," +
		decimal(h.DayAt[Fast].Float())
}

func setSpeed(h *House, value string) bool {
	figures := strings.FieldsFunc(value, isSeparator)
	if len(figures) != 3 {
		return false
	}
	for pace := Slow; pace <= Fast; pace++ {
		day := Distance(thousandths(figures[pace-Slow])) * (Unit / 1000)
		if day <= h.DayAt[pace-1] || day > 1000*Unit {
			return false
		}
		h.DayAt[pace], h.HourAt[pace] = day, day/FullDay
	}
	if h.DayAt == bookDay {
		h.HourAt = bookHour
	}
	return true
}

func navValue(h *House) string {
	if h.NoNav {
		return "off"
	}
	return h.NavSkill.String()
}

func setNav(h *House, value string) bool {
	h.NavSkill, h.NoNav = Survival, value == "off"
	if value == Nature.String() {
		h.NavSkill = Nature
	}
	return value == navValue(h)
}

func isSeparator(r rune) bool { return strings.ContainsRune(",+/ ", r) }

// readPair reads two whole numbers within some bounds. If it cannot, both are 0.
func readPair(text string, least, most int) (a, b int, ok bool) {
	figures := strings.FieldsFunc(text, isSeparator)
	if len(figures) != 2 {
		return 0, 0, false
	}
	a, errA := strconv.Atoi(figures[0])
	b, errB := strconv.Atoi(figures[1])
	if errA != nil || errB != nil || min(a, b) < least || max(a, b) > most {
		return 0, 0, false
	}
	return a, b, true
}

func pair(a int, between string, b int) string { return strconv.Itoa(a) + between + strconv.Itoa(b) }

// pairOr spells two numbers, or gives the word that stands for their being 0.
func pairOr(word string, a int, between string, b int) string {
	if a == 0 {
		return word
	}
	return pair(a, between, b)
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// thousandths reads a positive number of moderate size. It returns 0 for anything else.
func thousandths(text string) int64 {
	x, err := strconv.ParseFloat(text, 64)
	if err == nil && x > 0 && x < 1e5 {
		return int64(math.Round(1000 * x))
	}
	return 0
}
