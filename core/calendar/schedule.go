// Package calendar says when a campaign's steps next fall due, and reads the
// times, zones, days and spans that a GM types. Its errors are sentences for
// that GM.
//
// Schedules are robfig/cron's, but they run on a wall clock with no daylight
// saving and are then mapped to real time. Left to itself the library skips a
// day when the clocks go forward, and doubles one when they go back.
package calendar

import (
	"errors"
	"fmt"
	"time"

	"github.com/robfig/cron/v3"
)

// Schedule is when a campaign marches and camps.
type Schedule struct {
	Zone  string    `json:"zone"`
	March TimeOfDay `json:"march"`
	Camp  TimeOfDay `json:"camp"`
	// Days are the days with a march.
	Days Weekdays `json:"days"`
	// Cron, if set, gives the times of both the march and the camp, in place of March, Camp and Days.
	Cron string `json:"cron,omitempty"`
}

// Default marches at noon and camps at 20:00, UTC, every day.
func Default() Schedule {
	return Schedule{Zone: "UTC", March: 12 * 60, Camp: 20 * 60, Days: EveryDay}
}

// Validate says what is wrong with a schedule, if anything is.
func (s Schedule) Validate() error {
	if _, err := cachedZone(s.Zone); err != nil {
		return err
	}
	if s.March >= minutesInDay || s.Camp >= minutesInDay {
		return errors.New("A time of day runs from 00:00 to 23:59.")
	}
	if s.Cron != "" {
		_, err := cachedCron(s.Cron)
		return err
	}
	if s.Days == 0 || s.Days > EveryDay {
		return errors.New("The party needs at least one day of the week to march on, such as days=mon-fri.")
	}
	return nil
}

// Location is the schedule's zone, or UTC if the zone is not valid.
func (s Schedule) Location() *time.Location {
	if location, err := cachedZone(s.Zone); err == nil {
		return location
	}
	return time.UTC
}

// SameDate reports whether two instants fall on one date in the schedule's zone.
func (s Schedule) SameDate(a, b time.Time) bool {
	location := s.Location()
	a, b = a.In(location), b.In(location)
	return a.Year() == b.Year() && a.YearDay() == b.YearDay()
}

// NextMarch is the first march hour strictly after an instant, in the
// schedule's zone. It is the zero time only for a schedule that is not valid.
func (s Schedule) NextMarch(after time.Time) time.Time { return s.next(s.March, s.Days, after) }

// NextCamp is like [Schedule.NextMarch], but every day has a camp hour, so that
// a march on Friday evening can camp on Saturday morning.
func (s Schedule) NextCamp(after time.Time) time.Time { return s.next(s.Camp, EveryDay, after) }

func (s Schedule) String() string {
	if s.Cron != "" {
		return fmt.Sprintf("cron %q, %s", s.Cron, s.Zone)
	}
	return fmt.Sprintf("march %s, camp %s, %s, %s", s.March, s.Camp, s.Days, s.Zone)
}

func (s Schedule) next(hour TimeOfDay, days Weekdays, after time.Time) time.Time {
	spec := dailySpec(hour, days)
	if s.Cron != "" {
		parsed, err := cachedCron(s.Cron)
		if err != nil {
			return time.Time{}
		}
		spec = *parsed
	}
	location := s.Location()
	_, offset := after.In(location).Zone()
	wall := after.UTC().Add(time.Duration(offset) * time.Second)
	for {
		wall = spec.Next(wall)
		if wall.IsZero() {
			return wall
		}
		if at := firstInstant(wall, location); at.After(after) {
			return at
		}
	}
}

// dailySpec is the cron schedule for one time of day on some days of the week.
func dailySpec(at TimeOfDay, days Weekdays) cron.SpecSchedule {
	const all = ^uint64(0)
	return cron.SpecSchedule{
		Second: 1, Minute: 1 << at.Minute(), Hour: 1 << at.Hour(),
		Dom: all, Month: all, Dow: uint64(days), Location: time.UTC,
	}
}

// firstInstant converts a wall-clock time, given as UTC, to the first instant at which a zone's clocks show it.
// If the clocks skip that time, it returns the instant at which they change, but never one on a later date.
func firstInstant(wall time.Time, location *time.Location) time.Time {
	withOffset := func(offset int) time.Time { return wall.Add(-time.Duration(offset) * time.Second).In(location) }
	_, earlier := wall.Add(-24 * time.Hour).In(location).Zone()
	at := withOffset(earlier)
	_, later := at.Zone()
	if later == earlier {
		return at
	}
	change, _ := at.ZoneBounds()
	at = withOffset(later)
	switch {
	case !at.Before(change):
		return at
	case change.Day() != wall.Day(): // The skipped hour ends at midnight, as in Greenland.
		return change.Add(-time.Second)
	}
	return change
}
