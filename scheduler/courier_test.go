package scheduler_test

import (
	"context"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/storetest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// The tests on the file store run in simulated time, which no load can upset.

func answer(to string) store.OutboxMessage {
	l := letter(to, "answer")
	l.Urgent = true
	return l
}

func (p *platform) checkEachChatsOrder(t *testing.T) {
	t.Helper()
	next := map[chat.Address]int{}
	for _, a := range p.arrivals() {
		if text := a.Text.String(); text != "answer" {
			equal(t, text, strconv.Itoa(next[a.To]))
			next[a.To]++
		}
	}
}

func TestALocalCommitIsDeliveredAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{}
		background(t, p.courier(s).Run)
		synctest.Wait()
		post(t, s, letter("#a", "1"), letter("#a", "2"))
		synctest.Wait()
		equal(t, p.transcript(), []string{"#a 1", "#a 2"})
	})
}

func TestABurstFillsTheAllowanceAndAnswersGoFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const chats, every = 1000, time.Second / 30
		s, p := onFile(t), &platform{limits: eachAndAll(time.Second, every)}
		post(t, s, reports(chats, 2)...)
		for range 2 {
			background(t, p.courier(s).Run)
		}
		time.Sleep(10 * time.Second)
		post(t, s, answer("#new"), answer("#900"))
		time.Sleep(time.Second)
		equal(t, slices.Contains(p.transcript(), "#new answer") && slices.Contains(p.transcript(), "#900 0"), true)

		time.Sleep(2 * time.Minute)
		equal(t, len(p.arrivals()), 2*chats+2)
		equal(t, p.excess(time.Microsecond), 0)
		p.checkEachChatsOrder(t)
		if share := p.share(every); share < 0.95 {
			t.Errorf("only %.3f of the allowance was used", share)
		}
	})
}

func TestNoChatWaitsForAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{
			limits: func(d chat.Delivery) []chat.Limit {
				if d.Text.String() == "0" {
					return []chat.Limit{{Key: "scarce", Every: time.Minute, Burst: 1}}
				}
				return []chat.Limit{{Key: string(d.To), Every: time.Second, Burst: 1}}
			},
			answer: func(ctx context.Context, d chat.Delivery) chat.Result {
				if d.To != "#hung" {
					return nil
				}
				<-ctx.Done()
				return chat.Retry{Cause: ctx.Err()}
			},
		}
		post(t, s, append(reports(300, 1), letter("#hung", "never"), letter("#free", "hello"))...)
		background(t, p.courier(s).Run)
		time.Sleep(3 * time.Second)
		equal(t, p.transcript(), []string{"#0 0", "#free hello"})
	})
}

func TestEveryReplicaObeysARest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{
			limits: eachAndAll(time.Second, time.Second/30),
			answer: once("0", chat.Retry{After: time.Minute, Key: "all"}),
		}
		post(t, s, reports(50, 1)...)
		for range 2 {
			background(t, p.courier(s).Run)
		}
		time.Sleep(time.Minute - time.Millisecond)
		equal(t, p.transcript(), nil)
		time.Sleep(5 * time.Second)
		equal(t, len(p.transcript()), 50)
	})
}

func TestUnknownOutcomesBackOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tries atomic.Int64
		s, p := onFile(t), &platform{answer: func(context.Context, chat.Delivery) chat.Result {
			tries.Add(1)
			return chat.Retry{}
		}}
		post(t, s, letter("#a", "1"))
		background(t, p.courier(s).Run)
		time.Sleep(10 * time.Minute)
		equal(t, tries.Load(), 7+9) // doubling for the first minute, then one a minute
	})
}

func TestASlowSendKeepsItsLeaseAndOutlastsShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{answer: func(ctx context.Context, _ chat.Delivery) chat.Result {
			if time.Sleep(30 * time.Second); ctx.Err() != nil {
				return chat.Retry{}
			}
			return nil
		}}
		post(t, s, letter("#a", "1"))
		stop := background(t, p.courier(s).Run)
		time.Sleep(28 * time.Second)
		stop()
		must(t, p.courier(s).Drain(t.Context()))
		equal(t, p.transcript(), []string{"#a 1"})
	})
}

func TestAReplicaFrozenPastItsLeaseSendsNoStaleEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, awake := onFile(t), &platform{}
		frozen := &platform{limits: func(chat.Delivery) []chat.Limit {
			time.Sleep(time.Minute)
			return nil
		}}
		post(t, s, edit("day", letter("#a", "1 vote")))
		background(t, frozen.courier(s).Run)
		synctest.Wait()
		post(t, s, edit("day", letter("#a", "2 votes")))
		background(t, awake.courier(s).Run)
		time.Sleep(10 * time.Second)
		equal(t, awake.transcript(), []string{"#a 2 votes"})
		time.Sleep(2 * time.Minute)
		equal(t, frozen.transcript(), nil)
	})
}

func TestReplicasOnRedisShareTheOutboxAndItsLimits(t *testing.T) {
	const chats, each, every = 40, 5, 4 * time.Millisecond
	url := redistest.URL(t)
	p := &platform{limits: eachAndAll(20*time.Millisecond, every), answer: once("2", chat.Retry{After: 50 * time.Millisecond, Key: "all"})}
	post(t, onRedis(t, url), reports(chats, each)...)
	began := time.Now()
	for range 3 {
		background(t, p.courier(onRedis(t, url)).Run)
	}
	storetest.Eventually(t, "every letter", func() bool { return len(p.arrivals()) >= chats*each })
	p.checkEachChatsOrder(t)
	// Load can only make a send later, so this bound cannot flake.
	for i, a := range p.arrivals() {
		if a.at.Sub(began) < time.Duration(i-1)*every {
			t.Fatalf("send %d was ahead of the shared limit", i)
		}
	}
}
