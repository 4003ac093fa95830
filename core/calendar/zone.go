package calendar

import (
	_ "embed" // for the names of the zones
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that a bare container knows every zone
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// zoneNames is the names in Go's lib/time/zoneinfo.zip, which package time can
// load but not list. Of two that share a city, the first is taken.
//
//go:embed zones.txt
var zoneNames string

var (
	cachedZone = cached(loadZone)
	utcOffset  = regexp.MustCompile(`^(?i:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?$`)
)

// zoneAliases are common names for zones with daylight saving. The time zone database either lacks them or defines
// them as fixed offsets, which would be an hour wrong in summer.
var zoneAliases = map[string]string{
	"Europe/London":       "uk bst",
	"Europe/Brussels":     "cest",
	"America/New_York":    "est edt et eastern",
	"America/Chicago":     "cdt ct central",
	"America/Denver":      "mdt mt mountain",
	"America/Los_Angeles": "pst pdt pt pacific",
	"Australia/Sydney":    "aest aedt",
	"Pacific/Auckland":    "nzst nzdt",
	"UTC":                 "utc gmt z",
}

// zonesByKey maps the zoneKey of a zone's name, city or alias to the zone's name.
var zonesByKey = sync.OnceValue(func() map[string]string {
	zones := make(map[string]string)
	add := func(key, name string) {
		if zones[key] == "" {
			zones[key] = name
		}
	}
	for name, keys := range zoneAliases {
		for key := range strings.FieldsSeq(keys) {
			add(key, name)
		}
	}
	for name := range strings.FieldsSeq(zoneNames) {
		add(zoneKey(name), name)
		if !strings.HasPrefix(name, "Etc/") {
			add(zoneKey(path.Base(name)), name)
		}
	}
	return zones
})

// zoneKey drops case, accents and spacing, so that "São Paulo" is Sao_Paulo.
func zoneKey(name string) string {
	spacing := " _-.'’"
	if strings.ContainsAny(name, "0123456789") {
		spacing = " " // the dash in Etc/GMT-2 is a sign
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || strings.ContainsRune(spacing, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strings.ToLower(name)))
}

// ParseZone returns the canonical name of a zone, given its IANA name in any
// case, its city ("new york"), or an offset ("UTC+2", "utc-3:30").
func ParseZone(text string) (string, error) {
	typed := normalize(text)
	if utcOffset.MatchString(typed) {
		location, err := fixedZone(typed)
		if err != nil {
			return "", err
		}
		return location.String(), nil
	}
	if name, ok := zonesByKey()[zoneKey(typed)]; ok {
		return name, nil
	}
	if near := nearestZone(zoneKey(typed)); near != "" {
		return "", fmt.Errorf("There is no time zone called “%.60s”. Did you mean %s?", typed, near)
	}
	return "", unknownZone(typed)
}

func unknownZone(name string) error {
	return fmt.Errorf("There is no time zone called “%.60s”. "+
		"Name a large city in yours, such as berlin or new_york, or an offset such as UTC+2.", name)
}

// nearestZone returns the zone that a mistyped key most likely means, or "" if none is close.
func nearestZone(key string) (nearest string) {
	const longestName = 40
	if len(key) < 4 || len(key) > longestName {
		return ""
	}
	if name, ok := zonesByKey()[path.Base(key)]; ok {
		return name // the right city on the wrong continent
	}
	least := min(3, len(key)/3) + 1
	for known, name := range zonesByKey() {
		if len(known) < 4 || len(known) == 4 && strings.HasSuffix(known, "t") {
			continue // Abbreviations of unrelated zones often differ by one letter, so they are never suggested.
		}
		if d := levenshtein.ComputeDistance(key, known); d < least || d == least && name < nearest {
			least, nearest = d, name
		}
	}
	return nearest
}

func loadZone(name string) (*time.Location, error) {
	if utcOffset.MatchString(name) {
		return fixedZone(name)
	}
	location, err := time.LoadLocation(name)
	if err != nil || name == "Local" {
		return nil, unknownZone(name)
	}
	return location, nil
}

// fixedZone makes a zone of a text that utcOffset matches.
func fixedZone(text string) (*time.Location, error) {
	m := utcOffset.FindStringSubmatch(text)
	sign, hours, minutes := m[1], atoiOrZero(m[2]), atoiOrZero(m[3])
	name, seconds := fmt.Sprintf("UTC%s%d", sign, hours), (hours*60+minutes)*60
	if minutes > 0 {
		name += fmt.Sprintf(":%02d", minutes)
	}
	if sign == "-" {
		seconds = -seconds
	}
	switch {
	case seconds == 0:
		return time.UTC, nil
	case seconds < -12*3600 || seconds > 14*3600:
		return nil, errors.New("Offsets run from UTC-12 to UTC+14.")
	}
	return time.FixedZone(name, seconds), nil
}
