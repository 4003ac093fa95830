package command

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/view"
)

func pause(c *call) error {
	a, now := &c.args, c.turn.Now
	a.firstIs("until")
	text, given := a.option("until")
	text = strings.TrimSpace(text + " " + a.text())
	var until campaign.Instant
	if date, ok := calendar.ParseDate(text, now.Time().In(c.game.Schedule.Location())); ok {
		until = campaign.At(date)
	} else if span, err := calendar.ParseSpan(text); err == nil {
		until = now.Add(span)
	} else if given || text != "" {
		a.fail("until takes a date such as 2027-01-10, a day such as monday, or a time such as 14d, not %s.",
			phrase.Quote(text))
	}
	return c.do(func() error { return c.turn.PauseUntil(until) })
}

// halfOfDay matches the space that people put in "8 pm".
var halfOfDay = regexp.MustCompile(`(?i)(\d) +([ap]m)\b`)

func schedule(c *call) error {
	if c.args.empty() {
		return c.show(view.Schedule)
	}
	c.args = parseArgs(halfOfDay.ReplaceAllString(c.request.rest, "$1$2"))
	a, s := &c.args, c.game.Schedule
	march, camp, together := a.hour("march", &s.March), a.hour("camp", &s.Camp), a.hour("at", &s.March)
	if together {
		s.Camp = s.March
	}
	days, someDays := a.option("days")
	if someDays {
		s.Days = parsed(a, calendar.ParseDays, days)
	}
	s.Zone = a.zone(s.Zone)
	switch spec, given := a.option("cron"); {
	case together && (march || camp) || given && (march || camp || together):
		a.fail("Give march and camp, or at, or cron: each says when both steps are played.")
	case given && isNo(spec) && len(a.words) == 0, march, camp, together:
		s.Cron = ""
	case given:
		s.Cron = parsed(a, calendar.ParseCron, strings.TrimSpace(spec+" "+a.text()))
	}
	if someDays && s.Cron != "" {
		a.fail("A cron line names its own days.")
	}
	return c.do(func() error { return c.turn.SetSchedule(s) })
}

// zone takes the option tz, or else returns the usual zone. The line's last word may be the rest of a city's name.
func (a *args) zone(usual string) string {
	text, given := a.option("tz")
	if !given {
		return usual
	}
	if n := len(a.words); n > 0 {
		if zone, err := calendar.ParseZone(text + " " + a.words[n-1].text); err == nil {
			a.last()
			return zone
		}
	}
	return parsed(a, calendar.ParseZone, text)
}

// hour takes an option that is a time of day, and reports whether it was given.
func (a *args) hour(key string, hour *calendar.TimeOfDay) bool {
	text, given := a.option(key)
	if given {
		*hour = parsed(a, calendar.ParseTime, text)
	}
	return given
}

func playDays(c *call) error {
	n := c.args.whole(cmp.Or(c.args.first(), "1"), "the number of days", 1, campaign.MaxDaysAtOnce)
	return c.do(func() error { return c.turn.PlayDays(n) })
}
