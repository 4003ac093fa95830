package calendar

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// Weekdays is a set of days of the week, with a bit for each [time.Weekday].
type Weekdays uint8

// EveryDay is the whole week.
const EveryDay Weekdays = 1<<7 - 1

const weekend Weekdays = 1<<time.Saturday | 1<<time.Sunday

var (
	namedDays = map[string]Weekdays{
		"daily": EveryDay, "all": EveryDay, "everyday": EveryDay,
		"weekdays": EveryDay &^ weekend, "weekday": EveryDay &^ weekend,
		"weekends": weekend, "weekend": weekend,
	}
	dayWords = strings.NewReplacer("every day", "daily", " to ", "-", " - ", "-", " and ", ",")
)

// Has reports whether a day is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w&(1<<day) != 0 }

// ParseDays reads days of the week: mon-fri, sat,sun, fri-mon, daily or weekdays.
func ParseDays(text string) (Weekdays, error) {
	var days Weekdays
	isSeparator := func(r rune) bool { return strings.ContainsRune(", ;/+&", r) }
	for part := range strings.FieldsFuncSeq(dayWords.Replace(normalize(text)), isSeparator) {
		if named, ok := namedDays[part]; ok {
			days |= named
			continue
		}
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		day, knownFirst := parseWeekday(from)
		last, knownLast := parseWeekday(to)
		if !knownFirst || !knownLast {
			return 0, fmt.Errorf("“%.40s” is not a day of the week. Write days like mon-fri, sat,sun or daily.", part)
		}
		days |= 1 << last
		for ; day != last; day = (day + 1) % 7 {
			days |= 1 << day
		}
	}
	if days == 0 {
		return 0, errors.New("Name at least one day, as in mon-fri, sat,sun or daily.")
	}
	return days, nil
}

// parseWeekday reads the name of a day, which may be shortened to as few as two letters.
func parseWeekday(word string) (time.Weekday, bool) {
	word = strings.TrimSuffix(word, ".")
	for day := range time.Weekday(7) {
		if len(word) >= 2 && strings.HasPrefix(strings.ToLower(day.String())+"s", word) {
			return day, true
		}
	}
	return 0, false
}

// String writes the days as [ParseDays] reads them, from Monday on.
func (w Weekdays) String() string {
	if w == EveryDay {
		return "daily"
	}
	short := func(day time.Weekday) string { return strings.ToLower((day % 7).String()[:3]) }
	var parts []string
	for day := time.Monday; day <= 7; day++ {
		if !w.Has(day % 7) {
			continue
		}
		last := day
		for last < 7 && w.Has((last+1)%7) {
			last++
		}
		if last-day < 2 {
			parts = append(parts, short(day))
			continue
		}
		parts = append(parts, short(day)+"-"+short(last))
		day = last
	}
	return strings.Join(parts, ",")
}

// ParseDate reads 2027-01-10, tomorrow, or a day of the week, which is the next such day after today.
// It returns the start of that date, in today's zone.
func ParseDate(text string, today time.Time) (date time.Time, ok bool) {
	typed, daysAhead := strings.TrimPrefix(normalize(text), "next "), 1
	if day, named := parseWeekday(typed); named {
		daysAhead += int(day-today.Weekday()+6) % 7
	} else if typed != "tomorrow" {
		date, err := time.ParseInLocation("2006-1-2", typed, today.Location())
		return date, err == nil
	}
	year, month, day := today.Date()
	return time.Date(year, month, day+daysAhead, 0, 0, 0, 0, today.Location()), true
}
