package scheduler_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/bolt"
	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/scheduler"
)

// sampleJSON is 2 KB of JSON, varied enough that compression does not flatter it.
var sampleJSON = func() (text []byte) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func() string { return strconv.FormatUint(random.Uint64N(1<<30), 36) }
	for len(text) < 2048 {
		text = fmt.Appendf(text, `{"label":"%s:%s","dice":[%d,%d],"bonus":%d,"dc":%d,"note":"%s %s %s"},`,
			word(), word(), random.IntN(20), random.IntN(20), random.IntN(9), random.IntN(25), word(), word(), word())
	}
	return text[:2048]
}()

func onEachStore(b *testing.B, run func(*testing.B, func() store.Store)) {
	b.Run("redis", func(b *testing.B) {
		run(b, func() store.Store { return onRedis(b, redistest.Start(b, "auto-aof-rewrite-percentage 0").URL()) })
	})
	b.Run("file", func(b *testing.B) {
		run(b, func() store.Store {
			db, err := bolt.Open(filepath.Join(b.TempDir(), "daymarch.db"))
			return namespace(b, db, err)
		})
	})
}

// typicalPlayer commits a precomputed step of the usual size for each record.
type typicalPlayer struct {
	store store.Records
	left  sync.WaitGroup
}

func (p *typicalPlayer) Play(ctx context.Context, due []store.Record, now time.Time) {
	commits := make([]store.Commit, len(due))
	for i, r := range due {
		commits[i] = store.Commit{
			ID: r.ID, Version: r.Version, State: sampleJSON, Due: now.Add(day), At: now,
			Parts: []store.Part{
				{Name: "journal 21", Data: sampleJSON}, {Name: "undo 21", Data: sampleJSON}, {Name: "undo 1"},
			},
			Messages: []store.OutboxMessage{{To: string(r.ID), Name: "day 21", Body: sampleJSON[:1024]}},
		}
	}
	for _, err := range p.store.Commit(ctx, commits...) {
		if err == nil {
			p.left.Done()
		}
	}
}

// tap is what a vote asks of the store.
func tap(b *testing.B, s store.Records) time.Duration {
	began := time.Now()
	found, err := s.Find(b.Context(), "table")
	must(b, err)
	must(b, s.Commit(b.Context(), store.Commit{
		ID: found[0].ID, Version: found[0].Version, State: sampleJSON, Input: began.String(), At: noon,
		Messages: []store.OutboxMessage{
			{To: "table", Name: "ballot", Edit: true, Urgent: true, Body: sampleJSON[:1024]},
		},
	})...)
	return time.Since(began)
}

func withCampaign(b *testing.B, s store.Store) store.Store {
	must(b, s.Commit(b.Context(), store.Commit{ID: "table", Own: "table", State: sampleJSON})...)
	return s
}

func BenchmarkTap(b *testing.B) {
	onEachStore(b, func(b *testing.B, open func() store.Store) {
		s := withCampaign(b, open())
		for b.Loop() {
			tap(b, s)
		}
	})
}

// BenchmarkBurst plays 20,000 records that fall due at once, while somebody taps.
func BenchmarkBurst(b *testing.B) {
	const campaigns = 20_000
	onEachStore(b, func(b *testing.B, open func() store.Store) {
		var taps []time.Duration
		for range b.N {
			b.StopTimer()
			s := withCampaign(b, open())
			createRecords(b, s, campaigns, sampleJSON)
			player := &typicalPlayer{store: s}
			player.left.Add(campaigns)
			b.StartTimer()

			stopClock := background(b, scheduler.NewClock(s, player, quiet).Run)
			stopTaps := background(b, func(ctx context.Context) {
				for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
					taps = append(taps, tap(b, s))
				}
			})
			player.left.Wait()
			stopTaps()
			stopClock()
		}
		slices.Sort(taps)
		b.ReportMetric(float64(campaigns*b.N)/b.Elapsed().Seconds(), "steps/s")
		b.ReportMetric(taps[len(taps)/2].Seconds()*1000, "tap-p50-ms")
		b.ReportMetric(taps[len(taps)*99/100].Seconds()*1000, "tap-p99-ms")
	})
}

// BenchmarkDelivery has three replicas work for ten seconds on 20,000 waiting
// reports, at 30 calls a second, and then deliver an answer.
func BenchmarkDelivery(b *testing.B) {
	const every = time.Second / 30
	for b.Loop() {
		url, p := redistest.Start(b).URL(), &fakePlatform{limits: perChatAndGlobal(time.Second, every)}
		s := onRedis(b, url)
		post(b, s, reports(20_000, 1)...)
		stops := []func(){background(b, p.courier(s).Run)}
		for range 2 {
			stops = append(stops, background(b, p.courier(onRedis(b, url)).Run))
		}
		time.Sleep(10 * time.Second)
		asked := time.Now()
		post(b, s, answer("#asker"))
		for !slices.Contains(p.transcript(), "#asker answer") {
			time.Sleep(5 * time.Millisecond)
		}
		b.ReportMetric(time.Since(asked).Seconds()*1000, "answer-ms")
		for _, stop := range stops {
			stop()
		}
		b.ReportMetric(p.shareOfLimitUsed(every), "share")
		b.ReportMetric(float64(p.callsOverLimit(every)), "excess")
	}
}

// BenchmarkTakeBehindWaitingQueues is one queue's turn with the outbox, while 20,000 others wait for their limit.
func BenchmarkTakeBehindWaitingQueues(b *testing.B) {
	onEachStore(b, func(b *testing.B, open func() store.Store) {
		s := open()
		turn := func(outcome store.Outcome) {
			q, _, err := s.Take(b.Context(), store.UrgentFirst, time.Minute)
			must(b, err)
			must(b, s.Settle(b.Context(), q, outcome))
		}
		const waiting = 20_000
		post(b, s, reports(waiting+1, 1)...)
		for range waiting {
			turn(store.Outcome{Wait: time.Hour})
		}
		for b.Loop() {
			turn(store.Outcome{})
		}
	})
}

// BenchmarkDrain is the courier's own work on one edit of a board: decoding it, sending it and storing the outcome.
func BenchmarkDrain(b *testing.B) {
	s, p := onFile(b), &fakePlatform{}
	text := slices.Repeat(chat.Text{{Text: "Day 21", Style: chat.Bold}, {Text: " was wet and long.\n"}}, 10)
	board := edit("day", outboxMessage("#a", chat.Envelope{Message: chat.Message{Text: text}}))
	courier := p.courier(s)
	b.ReportAllocs()
	for b.Loop() {
		post(b, s, board)
		must(b, courier.Drain(b.Context()))
	}
}
