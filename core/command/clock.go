package command

import (
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/core/calendar"
	"github.com/daymarch/daymarch/core/campaign"
)

func pause(c *Call) error {
	var until campaign.Instant
	c.firstIs("until")
	if text, given := c.option("until"); given || len(c.words) > 0 {
		text = strings.TrimSpace(text + " " + c.text())
		if date, ok := calendar.ParseDate(text, c.Now.Time().In(c.Schedule.Location())); ok {
			until = campaign.At(date)
		} else if span, err := calendar.ParseSpan(text); err == nil {
			until = c.Now.Add(span)
		} else {
			c.fail("until takes a date such as 2027-01-10, a day such as monday, or a time such as 14d, not %s.", quoted(text))
		}
	}
	if err := c.done(); err != nil {
		return err
	}
	return c.PauseUntil(until)
}

// halfOfDay matches the space that people put in "8 pm".
var halfOfDay = regexp.MustCompile(`(?i)(\d) +([ap]m)\b`)

func schedule(c *Call) error {
	if c.empty() {
		return c.answer(Hours)
	}
	c.args = parseArgs(halfOfDay.ReplaceAllString(c.Request.rest, "$1$2"))
	s := c.Schedule
	march, camp := c.hour("march", &s.March), c.hour("camp", &s.Camp)
	together := c.hour("at", &s.March)
	if together {
		s.Camp = s.March
	}
	days, someDays := c.option("days")
	if someDays {
		s.Days = parsed(&c.args, calendar.ParseDays, days)
	}
	if zone, given := c.option("tz"); given {
		s.Zone = c.zone(zone)
	}
	switch spec, given := c.option("cron"); {
	case together && (march || camp) || given && (march || camp || together):
		c.fail("Give march and camp, or at, or cron: each says when both steps are played.")
	case given && isNo(spec) && len(c.words) == 0, march, camp, together:
		s.Cron = ""
	case given:
		s.Cron = parsed(&c.args, calendar.ParseCron, strings.TrimSpace(spec+" "+c.text()))
	}
	if someDays && s.Cron != "" {
		c.fail("A cron line names its own days.")
	}
	if err := c.done(); err != nil {
		return err
	}
	return c.Reschedule(s)
}

// zone reads a time zone. The last word of the line may be the rest of its city's name.
func (c *Call) zone(text string) string {
	if n := len(c.words); n > 0 {
		if zone, err := calendar.ParseZone(text + " " + c.words[n-1].text); err == nil {
			c.last()
			return zone
		}
	}
	return parsed(&c.args, calendar.ParseZone, text)
}

// hour takes an option that is a time of day.
func (c *Call) hour(key string, hour *calendar.TimeOfDay) bool {
	text, given := c.option(key)
	if given {
		*hour = parsed(&c.args, calendar.ParseTime, text)
	}
	return given
}

func playDays(c *Call) error {
	n := 1
	if text := c.first(); text != "" {
		n = c.whole(text, "the number of days", 1, campaign.MaxDaysAtOnce)
	}
	if err := c.done(); err != nil {
		return err
	}
	return c.PlayDays(n)
}

func resolve(c *Call) error {
	how, tell := campaign.Continue, c.yes("tell")
	if text := strings.ReplaceAll(c.text(), " ", "-"); text != "" {
		how = choose[campaign.Resolution](&c.args, text, "way to resolve it")
	}
	if err := c.done(); err != nil {
		return err
	}
	return c.Resolve(how, tell)
}
