package calendar

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// TimeOfDay is a time on the wall clock, in minutes after midnight.
type TimeOfDay uint16

const minutesInDay = 24 * 60

// Hour is from 0 to 23.
func (t TimeOfDay) Hour() int { return int(t) / 60 }

// Minute is from 0 to 59.
func (t TimeOfDay) Minute() int { return int(t) % 60 }

func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t.Hour(), t.Minute()) }

var (
	asciiDashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-")
	clockTime   = regexp.MustCompile(`^(\d{1,2})(?:[:.h]?(\d\d)(?::00)?|h)? ?(?:([ap])\.?(?:m\.?)?)?$`)
)

// normalize lower-cases a text, collapses its white space, and replaces typographic dashes with hyphens.
func normalize(text string) string {
	return strings.Join(strings.Fields(asciiDashes.Replace(strings.ToLower(text))), " ")
}

// atoiOrZero converts the digits of an optional group in a pattern. An empty group gives 0.
func atoiOrZero(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// ParseTime reads a time of day: 20:00, 20.00, 8pm, 8:30 PM, noon or midnight.
func ParseTime(text string) (TimeOfDay, error) {
	typed := normalize(text)
	switch typed {
	case "noon", "midday":
		return 12 * 60, nil
	case "midnight", "24:00":
		return 0, nil
	}
	m := clockTime.FindStringSubmatch(typed)
	if m == nil {
		return 0, fmt.Errorf("“%.40s” is not a time of day. Write it like 20:00 or 8pm.", typed)
	}
	hour, minute, meridiem := atoiOrZero(m[1]), atoiOrZero(m[2]), m[3]
	switch {
	case hour > 23 || minute > 59 || meridiem != "" && (hour < 1 || hour > 12):
		return 0, fmt.Errorf("No clock shows %s. Write it like 20:00 or 8pm.", typed)
	case typed == strconv.Itoa(hour) && 1 <= hour && hour <= 12:
		return 0, fmt.Errorf("%[1]d could be morning or evening. Write %[1]dam or %[1]dpm.", hour)
	case meridiem == "a":
		hour %= 12
	case meridiem == "p":
		hour = hour%12 + 12
	}
	return TimeOfDay(hour*60 + minute), nil
}
