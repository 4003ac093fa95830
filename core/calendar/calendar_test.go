package calendar

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestADailyHourFiresOnceOnEveryDateInEveryZone(t *testing.T) {
	// Clocks change in the small hours, and in a few places before midnight.
	hours := []TimeOfDay{0, 30, 90, 120, 150, 180, 12 * 60, 23 * 60, 23*60 + 30}
	for zone := range strings.FieldsSeq(zoneNames) {
		for _, hour := range hours {
			s := Schedule{Zone: zone, March: hour, Days: EveryDay}
			if err := s.Validate(); err != nil {
				t.Fatal(err)
			}
			at := time.Date(2027, 1, 1, 0, 0, 0, 0, s.Location()).Add(-time.Nanosecond)
			for date := 1; date <= 365; date++ {
				at = s.NextMarch(at)
				_, offset := at.Zone()
				_, earlier := at.Add(-3 * time.Hour).Zone()
				_, later := at.Add(time.Second).Zone()
				onTheHour := at.Hour() == hour.Hour() && at.Minute() == hour.Minute()
				if at.YearDay() != date || !onTheHour && offset == earlier && offset == later {
					t.Fatalf("%s: day %d fires at %v", s, date, at)
				}
			}
		}
	}
}

func TestNext(t *testing.T) {
	york := func(march TimeOfDay) Schedule {
		return Schedule{Zone: "America/New_York", March: march, Days: EveryDay}
	}
	working := Schedule{Zone: "UTC+5:30", March: 20 * 60, Camp: 8 * 60, Days: EveryDay &^ weekend}
	hourly := Schedule{Zone: "Europe/Berlin", Cron: "15 * * * *"}
	for _, c := range []struct {
		name        string
		next        func(time.Time) time.Time
		after, want string
	}{
		{"strictly after", Default().NextMarch, "2027-01-04T12:00:00Z", "2027-01-05T12:00:00Z"},
		{"a skipped hour", york(150).NextMarch, "2027-03-14T00:00:00-05:00", "2027-03-14T03:00:00-04:00"},
		{"a repeated hour", york(90).NextMarch, "2027-11-07T00:00:00-04:00", "2027-11-07T01:30:00-04:00"},
		{"not its repeat", york(90).NextMarch, "2027-11-07T01:10:00-05:00", "2027-11-08T01:30:00-05:00"},
		{"no march at the weekend", working.NextMarch, "2027-01-08T20:00:00+05:30", "2027-01-11T20:00:00+05:30"},
		{"but a camp", working.NextCamp, "2027-01-08T20:00:00+05:30", "2027-01-09T08:00:00+05:30"},
		{"cron marches", hourly.NextMarch, "2027-01-08T20:00:00+01:00", "2027-01-08T20:15:00+01:00"},
		{"cron camps", hourly.NextCamp, "2027-01-08T20:15:00+01:00", "2027-01-08T21:15:00+01:00"},
	} {
		after, _ := time.Parse(time.RFC3339, c.after)
		if got := c.next(after).Format(time.RFC3339); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestSameDateIsLocal(t *testing.T) {
	noon := time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)
	later := noon.Add(4 * time.Hour)
	utc, tokyo := Default(), Schedule{Zone: "Asia/Tokyo"}
	if !utc.SameDate(noon, later) || tokyo.SameDate(noon, later) || utc.SameDate(noon, noon.AddDate(1, 0, 0)) {
		t.Error("the dates are not the zone's")
	}
}

func TestValidateRefuses(t *testing.T) {
	for _, s := range []Schedule{
		{Zone: "Local", Days: EveryDay}, {Zone: "Mars/Olympus", Days: EveryDay}, {Zone: "UTC"},
		{Zone: "UTC", Days: EveryDay, Camp: minutesInDay}, {Zone: "UTC", Cron: "TZ=UTC"},
	} {
		if s.Validate() == nil {
			t.Errorf("%s is valid", s)
		}
	}
}

func formatted[V any](parse func(string) (V, error)) func(string) (string, error) {
	return func(text string) (string, error) {
		value, err := parse(text)
		if span, ok := any(value).(time.Duration); ok {
			return FormatSpan(span), err
		}
		return fmt.Sprint(value), err
	}
}

// parsers lists each parser, with texts that it reads and their results, and texts that it refuses and why.
var parsers = []struct {
	parse          func(string) (string, error)
	reads, refuses map[string]string
}{
	{
		formatted(ParseTime),
		map[string]string{
			"20:00": "20:00", "8pm": "20:00", "8:30\u202fPM": "20:30", "20.00": "20:00", "Noon": "12:00",
			"12am": "00:00", "12 p.m.": "12:00", "0730": "07:30", "19h": "19:00",
		},
		map[string]string{
			"8": "8am or 8pm", "25:00": "No clock", "13pm": "No clock", "9:75": "No clock", "dusk": "not a time",
		},
	},
	{
		ParseZone,
		map[string]string{
			"europe/BERLIN": "Europe/Berlin", "berlin": "Europe/Berlin", "new york": "America/New_York",
			"São Paulo": "America/Sao_Paulo", "EST": "America/New_York", "UTC+2": "UTC+2", "utc−3:30": "UTC-3:30",
			"GMT+02:00": "UTC+2", "utc+0": "UTC", "utc": "UTC", "etc/gmt-2": "Etc/GMT-2",
		},
		map[string]string{
			"berlni": "Did you mean Europe/Berlin?", "asia/paris": "Europe/Paris", "waterdeep": "no time zone",
			"utc+15": "Offsets", "local": "no time zone", "": "no time zone",
		},
	},
	{
		formatted(ParseDays),
		map[string]string{
			"Mon–Fri": "mon-fri", "sat, sun": "sat,sun", "fri-mon": "mon,fri-sun", "daily": "daily",
			"weekdays": "mon-fri", "tues and thursdays": "tue,thu",
		},
		map[string]string{"": "at least one", "mon-fry": "mon-fry", "t": "not a day"},
	},
	{
		ParseCron,
		map[string]string{
			" 0  12\t* * MON–FRI": "0 12 * * mon-fri", "@Daily": "@daily", "0 9 * * 5-7": "0 9 * * 5-6,0",
			"0 0 29 2 *": "0 0 29 2 *", "* * * * *": "* * * * *",
		},
		map[string]string{
			"@every 1h": "@every", "CRON_TZ=UTC": "tz=", "0 0 30 2 *": "never", ", * * * *": "never",
			"0 , * * *": "never", "0 0 , * ,": "never", "0 12 * *": "has 4", "61 * * * *": "not a cron",
			"*/90 * * * *": "step",
		},
	},
	{
		formatted(ParseSpan),
		map[string]string{
			"6h": "6h", "90m": "1h30m", "1H 30min": "1h30m", "14d": "14d", "0": "0", "2 weeks": "14d", "1.5h": "1h30m",
		},
		map[string]string{
			"6": "unit", "-1h": "not a length", "3 months": "not a length", "99999999999999999999d": "too long",
		},
	},
}

func TestParsers(t *testing.T) {
	for _, p := range parsers {
		for text, want := range p.reads {
			if got, err := p.parse(text); err != nil || got != want {
				t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
			}
		}
		for text, cause := range p.refuses {
			if _, err := p.parse(text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q: got %v, want %q", text, err, cause)
			}
		}
	}
}

func TestACacheStaysBounded(t *testing.T) {
	loads := map[string]int{}
	get := cached(func(key string) (string, error) {
		loads[key]++
		return key, nil
	})
	for i := range cacheSize + 1 {
		if got, _ := get(fmt.Sprint(i)); got != fmt.Sprint(i) {
			t.Fatalf("got %s for %d", got, i)
		}
	}
	for key, want := range map[string]int{"0": 2, fmt.Sprint(cacheSize): 1} {
		if got, _ := get(key); got != key || loads[key] != want {
			t.Errorf("got %s for %s after %d loads, want %d", got, key, loads[key], want)
		}
	}
}

func FuzzParsers(f *testing.F) {
	for _, p := range parsers {
		for text := range p.reads {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range parsers {
			if first, err := p.parse(text); err == nil {
				if again, err := p.parse(first); err != nil || again != first {
					t.Fatalf("%q reads as %q, and that as %q, %v", text, first, again, err)
				}
			}
		}
	})
}

func BenchmarkNextMarch(b *testing.B) {
	s := Default()
	s.Zone = "Europe/Berlin"
	camp := time.Date(2027, 6, 1, 18, 0, 0, 0, time.UTC)
	for b.Loop() {
		s.NextMarch(camp)
	}
}
