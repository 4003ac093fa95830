package calendar

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

const (
	day = 24 * time.Hour
	// MaxSpan is the longest span that can be typed: about ten years.
	MaxSpan = 3660 * day
)

var spanUnits = map[byte]time.Duration{'w': 7 * day, 'd': day, 'h': time.Hour, 'm': time.Minute, 's': time.Second}

var (
	spanPart = regexp.MustCompile(`(\d+(?:\.\d+)?) ?` +
		`(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?) ?`)
	wholeSpan = regexp.MustCompile(`^(?:` + spanPart.String() + `)+$`)
)

// ParseSpan reads a length of time, to the second: 6h, 90m, 1h30m, 14d or 0.
func ParseSpan(text string) (time.Duration, error) {
	typed := normalize(text)
	if typed == "0" {
		return 0, nil
	}
	if !wholeSpan.MatchString(typed) {
		return 0, fmt.Errorf("“%.40s” is not a length of time. Give it a unit, as in 90m, 6h or 14d.", typed)
	}
	var span float64
	for _, m := range spanPart.FindAllStringSubmatch(typed, -1) {
		n, _ := strconv.ParseFloat(m[1], 64) // infinite if too large
		span += n * float64(spanUnits[m[2][0]])
	}
	if span > float64(MaxSpan) {
		return 0, fmt.Errorf("That is too long: the most is %s.", FormatSpan(MaxSpan))
	}
	return time.Duration(span).Round(time.Second), nil
}

// FormatSpan writes a length of time as [ParseSpan] reads it.
func FormatSpan(span time.Duration) string {
	var text string
	for _, letter := range []byte("dhms") {
		if unit := spanUnits[letter]; span >= unit {
			text += fmt.Sprintf("%d%c", span/unit, letter)
			span %= unit
		}
	}
	return cmp.Or(text, "0")
}
