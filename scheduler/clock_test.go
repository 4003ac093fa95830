package scheduler_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

const day = 24 * time.Hour

// dailyPlayer plays each record but "stuck", and makes it due a day later.
type dailyPlayer struct {
	store          store.Records
	handed, played atomic.Int64
}

func (p *dailyPlayer) Play(ctx context.Context, due []store.Record, now time.Time) {
	var commits []store.Commit
	for _, r := range due {
		p.handed.Add(1)
		if r.ID != "stuck" {
			commits = append(commits, store.Commit{ID: r.ID, Version: r.Version, Due: now.Add(day)})
		}
	}
	for _, err := range p.store.Commit(ctx, commits...) {
		if err == nil {
			p.played.Add(1)
		}
	}
}

func createRecords(t testing.TB, s store.Records, campaigns int, state []byte) {
	var commits []store.Commit
	for i := range campaigns {
		id := fmt.Sprint("campaign ", i)
		commits = append(commits, store.Commit{ID: store.ID(id), State: state, Due: noon, Own: id})
	}
	must(t, s.Commit(t.Context(), commits...)...)
}

type fakeObserver struct{ lateness, age, tries atomic.Int64 }

func (o *fakeObserver) Claimed(lateness time.Duration) { o.lateness.Store(int64(lateness)) }

func (o *fakeObserver) Tried(_ chat.Result, age time.Duration) {
	o.tries.Add(1)
	o.age.Store(int64(age))
}

func TestSteppingFromOneDueTimeToTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := onFile(t)
		createRecords(t, s, 100, nil)
		must(t, s.Commit(t.Context(), store.Commit{ID: "stuck", Due: noon})...)
		player := &dailyPlayer{store: s}
		clock := scheduler.NewClock(s, player, quiet)
		for days := range 3 {
			next, err := clock.Next(t.Context())
			must(t, err, clock.PlayDue(t.Context(), next.Add(-time.Second)))
			equal(t, next, noon.AddDate(0, 0, days))
			equal(t, player.played.Load(), int64(100*days))
			must(t, clock.PlayDue(t.Context(), next))
		}
		equal(t, player.handed.Load(), 301)
	})
}

func TestAnUnplayedRecordComesRoundAgainAndCountsAsOverdue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, observer := onFile(t), &fakeObserver{}
		player := &dailyPlayer{store: s}
		now := func() time.Time { return noon.Add(time.Hour) }
		clock := scheduler.NewClock(s, player, scheduler.Options{Observer: observer, Now: now})
		overdue, err := clock.Overdue(t.Context())
		must(t, err, s.Commit(t.Context(), store.Commit{ID: "stuck", Due: noon})[0])
		equal(t, overdue, 0)

		background(t, clock.Run)
		time.Sleep(10 * time.Second)
		overdue, err = clock.Overdue(t.Context())
		must(t, err)
		equal(t, player.handed.Load(), 2)
		equal(t, overdue, time.Hour)
		equal(t, time.Duration(observer.lateness.Load()), time.Hour)
	})
}

func TestReplicasAMinuteApartPlayEachRecordOnce(t *testing.T) {
	const campaigns = 500
	url := redistest.URL(t)
	s := onRedis(t, url)
	createRecords(t, s, campaigns, nil)
	player := &dailyPlayer{store: s}
	var days atomic.Int64
	for replica := range time.Duration(3) {
		now := func() time.Time { return noon.Add(time.Duration(days.Load())*2*day + replica*time.Minute) }
		background(t, scheduler.NewClock(onRedis(t, url), player, scheduler.Options{Now: now}).Run)
	}
	storetest.Eventually(t, "the first day", func() bool { return player.played.Load() >= campaigns })
	days.Add(1)
	storetest.Eventually(t, "the jump", func() bool { return player.played.Load() >= 2*campaigns })
	for i := range campaigns {
		record, err := s.Load(t.Context(), store.ID(fmt.Sprint("campaign ", i)))
		must(t, err)
		equal(t, record.Version, 3)
	}
}

// countingQueue counts the calls that a clock makes to its store.
type countingQueue struct {
	store.DueQueue
	calls atomic.Int64
}

func (q *countingQueue) NextDue(ctx context.Context) (store.NextDue, error) {
	q.calls.Add(1)
	return q.DueQueue.NextDue(ctx)
}

func TestAnIdleClockSeldomAsksTheStoreAndStillPlaysOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, observer := onFile(t), &fakeObserver{}
		player, queue := &dailyPlayer{store: s}, &countingQueue{DueQueue: s}
		background(t, scheduler.NewClock(queue, player, scheduler.Options{Observer: observer}).Run)
		time.Sleep(61 * time.Second)
		equal(t, queue.calls.Load(), 11)

		must(t, s.Commit(t.Context(), store.Commit{ID: "soon", Due: time.Now().Add(2 * time.Second)})...)
		time.Sleep(3 * time.Second)
		equal(t, player.played.Load(), 1)
		equal(t, observer.lateness.Load(), 0)
	})
}
