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
	l := message(to, "answer")
	l.Urgent = true
	return l
}

func (p *fakePlatform) checkEachChatsOrder(t *testing.T) {
	t.Helper()
	next := map[chat.Address]int{}
	for _, a := range p.calls() {
		if text := a.Text.String(); text != "answer" {
			equal(t, text, strconv.Itoa(next[a.To]))
			next[a.To]++
		}
	}
}

func TestALocalCommitIsDeliveredAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{}
		background(t, p.courier(s).Run)
		synctest.Wait()
		post(t, s, message("#a", "1"), message("#a", "2"))
		synctest.Wait()
		equal(t, p.transcript(), []string{"#a 1", "#a 2"})
	})
}

func TestABurstFillsTheRateLimitAndAnswersGoFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const chats, every = 1000, time.Second / 30
		s, p := onFile(t), &fakePlatform{limits: perChatAndGlobal(time.Second, every)}
		post(t, s, reports(chats, 2)...)
		for range 2 {
			background(t, p.courier(s).Run)
		}
		time.Sleep(10 * time.Second)
		post(t, s, answer("#new"), answer("#900"))
		time.Sleep(time.Second)
		equal(t, slices.Contains(p.transcript(), "#new answer") && slices.Contains(p.transcript(), "#900 0"), true)

		time.Sleep(2 * time.Minute)
		equal(t, len(p.calls()), 2*chats+2)
		equal(t, p.callsOverLimit(time.Microsecond), 0)
		p.checkEachChatsOrder(t)
		if shareOfLimitUsed := p.shareOfLimitUsed(every); shareOfLimitUsed < 0.95 {
			t.Errorf("only %.3f of the rate limit was used", shareOfLimitUsed)
		}
	})
}

func TestNoChatWaitsForAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{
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
		post(t, s, append(reports(300, 1), message("#hung", "never"), message("#free", "hello"))...)
		background(t, p.courier(s).Run)
		time.Sleep(3 * time.Second)
		equal(t, p.transcript(), []string{"#0 0", "#free hello"})
	})
}

func TestEveryReplicaObeysAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{
			limits: perChatAndGlobal(time.Second, time.Second/30),
			answer: resultOnce("0", chat.Retry{After: time.Minute, Key: "all"}),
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
		s, p := onFile(t), &fakePlatform{answer: func(context.Context, chat.Delivery) chat.Result {
			tries.Add(1)
			return chat.Retry{}
		}}
		post(t, s, message("#a", "1"))
		background(t, p.courier(s).Run)
		time.Sleep(10 * time.Minute)
		equal(t, tries.Load(), 7+9) // doubling for the first minute, then one a minute
	})
}

func TestASlowSendKeepsItsLeaseAndOutlastsShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{answer: func(ctx context.Context, _ chat.Delivery) chat.Result {
			time.Sleep(30 * time.Second)
			if ctx.Err() != nil {
				return chat.Retry{}
			}
			return nil
		}}
		post(t, s, message("#a", "1"))
		stop := background(t, p.courier(s).Run)
		time.Sleep(28 * time.Second)
		stop()
		must(t, p.courier(s).Drain(t.Context()))
		equal(t, p.transcript(), []string{"#a 1"})
	})
}

func TestAReplicaFrozenPastItsLeaseSendsNoStaleEdit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, awake := onFile(t), &fakePlatform{}
		frozen := &fakePlatform{limits: func(chat.Delivery) []chat.Limit {
			time.Sleep(time.Minute)
			return nil
		}}
		post(t, s, edit("day", message("#a", "1 vote")))
		background(t, frozen.courier(s).Run)
		synctest.Wait()
		post(t, s, edit("day", message("#a", "2 votes")))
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
	p := &fakePlatform{
		limits: perChatAndGlobal(20*time.Millisecond, every),
		answer: resultOnce("2", chat.Retry{After: 50 * time.Millisecond, Key: "all"}),
	}
	post(t, onRedis(t, url), reports(chats, each)...)
	began := time.Now()
	for range 3 {
		background(t, p.courier(onRedis(t, url)).Run)
	}
	storetest.Eventually(t, "every message", func() bool { return len(p.calls()) >= chats*each })
	p.checkEachChatsOrder(t)
	// Load can only make a send later, so this bound cannot flake.
	for i, a := range p.calls() {
		if a.at.Sub(began) < time.Duration(i-1)*every {
			t.Fatalf("send %d was ahead of the shared limit", i)
		}
	}
}
