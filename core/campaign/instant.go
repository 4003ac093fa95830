package campaign

import "time"

// Instant is a moment to the second, counted from 1970. Zero is never.
type Instant int64

const aDay = 24 * time.Hour

// At returns the instant of a time, or zero for the zero time.
func At(t time.Time) Instant {
	if t.IsZero() {
		return 0
	}
	return Instant(t.Unix())
}

// Time returns the instant in UTC, or the zero time for never.
func (i Instant) Time() time.Time {
	if i == 0 {
		return time.Time{}
	}
	return time.Unix(int64(i), 0).UTC()
}

// Add returns a later instant.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d/time.Second) }
