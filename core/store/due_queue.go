package store

import (
	"context"
	"time"
)

// DueQueue hands out the records that are due. Due times are game time, kept as
// [DueMilli] gives them. Leases are real time, by the store's own measure, so
// that replicas need not agree on what time it is.
type DueQueue interface {
	// Scheduled is signalled after this process commits a due time. It serves one listener.
	Scheduled() <-chan struct{}
	// Claim leases up to limit records that are due at now, the longest due
	// first. Each comes due again when the lease ends, unless it is committed.
	Claim(ctx context.Context, now time.Time, limit int, lease time.Duration) ([]Due, error)
	// NextDue reports the earliest due times.
	NextDue(ctx context.Context) (NextDue, error)
	// DueAfter lists the records that fall due later than a time, the earliest first.
	DueAfter(ctx context.Context, after time.Time) ([]ID, error)
}

// Due is a claimed record.
type Due struct {
	Record
	Since time.Time
}

// NextDue holds the earliest due times. Each is zero when there is none.
type NextDue struct {
	// Next leaves out the records that are under a lease.
	Next time.Time
	// Oldest counts them too.
	Oldest time.Time
}

// DueMilli is a due time as stores keep it: in Unix milliseconds, rounded up
// so that nothing is claimed early.
func DueMilli(due time.Time) int64 {
	return due.Add(time.Millisecond - 1).UnixMilli()
}
