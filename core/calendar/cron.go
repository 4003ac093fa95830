package calendar

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

const (
	maxCronLength = 200
	cronExample   = `cron="0 12 * * mon-fri"`
)

var (
	cachedCron = cached(compileCron)

	// longStep matches a minute step over 60, such as */90, which the library accepts and runs hourly.
	longStep = regexp.MustCompile(`^\S*/0*(?:6[1-9]|[7-9]\d|[1-9]\d\d)`)
)

// ParseCron checks a cron expression of five fields, or a shorthand such as @daily, and returns it normalized. It
// refuses one that would never fire.
func ParseCron(text string) (string, error) {
	fields := strings.Fields(normalize(text))
	if len(fields) == 5 {
		fields[4] = sundayAsZero(fields[4])
	}
	spec := strings.Join(fields, " ")
	if _, err := compileCron(spec); err != nil {
		return "", err
	}
	return spec, nil
}

// sundayAsZero rewrites 7 as 0 in the weekday field. Most crons accept 7 for Sunday, but the library does not.
func sundayAsZero(weekdays string) string {
	parts := strings.Split(weekdays, ",")
	for i, part := range parts {
		if part == "7" {
			parts[i] = "0"
		} else if from, ok := strings.CutSuffix(part, "-7"); ok {
			parts[i] = from + "-6,0"
		}
	}
	return strings.Join(parts, ",")
}

func compileCron(spec string) (*cron.SpecSchedule, error) {
	switch fields := len(strings.Fields(spec)); {
	case len(spec) > maxCronLength:
		return nil, fmt.Errorf("A cron can be at most %d characters long.", maxCronLength)
	case strings.Contains(spec, "="):
		return nil, errors.New("Leave the zone out of the cron, and give it apart, as in tz=berlin.")
	case strings.HasPrefix(spec, "@every"):
		return nil, errors.New(`@every has no fixed hours. Name them instead: cron="0 */6 * * *" is every six hours.`)
	case fields != 5 && !strings.HasPrefix(spec, "@"):
		return nil, fmt.Errorf("A cron has five fields (minute, hour, day, month, weekday), and that has %d. Try %s.",
			fields, cronExample)
	case longStep.MatchString(spec):
		return nil, errors.New("Minutes start again each hour, so their step cannot pass 60. " +
			`For every two hours, use cron="0 */2 * * *".`)
	}
	parsed, err := cron.ParseStandard("CRON_TZ=UTC " + spec)
	schedule, ok := parsed.(*cron.SpecSchedule)
	if err != nil || !ok {
		return nil, fmt.Errorf("“%.60s” is not a cron. "+
			"Its fields are minute 0-59, hour 0-23, day 1-31, month 1-12 and weekday 0-6, as in %s.", spec, cronExample)
	}
	// Empty fields are checked first, because Next would search five years for them, a minute at a time.
	leapYear := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	if schedule.Minute == 0 || schedule.Hour == 0 || schedule.Next(leapYear).IsZero() {
		return nil, fmt.Errorf("“%.60s” never fires: no date and time fit it. Try %s.", spec, cronExample)
	}
	return schedule, nil
}
