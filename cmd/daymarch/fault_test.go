//go:build unix

package main

import (
	"math/rand/v2"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// faultTestSize is the size of a fault test. Each day's faults, like its tables' input, come within spread.
type faultTestSize struct {
	tables, days int
	spread       time.Duration
}

func chosenSize() faultTestSize {
	if *fullSize {
		return faultTestSize{tables: 1000, days: 30, spread: 4 * time.Second}
	}
	return faultTestSize{tables: 40, days: 2, spread: 2 * time.Second}
}

func TestFaultsOnRedis(t *testing.T) {
	t.Parallel()
	size := chosenSize()
	newRedisCluster(t, 3, size.tables).playWithFaults(size,
		killAny, killPoller, killGatewayHolder, freeze, restartRedis, loseReplies, loseReplies, flushScripts, fillRedis,
		failTelegram, failSlack, failDiscord)
}

func TestFaultsOnTheFile(t *testing.T) {
	t.Parallel()
	size := chosenSize()
	newFileCluster(t, size.tables).playWithFaults(size, killAny, killAny, killAny, failTelegram, failSlack,
		failDiscord)
}

// playWithFaults injects each fault once a day, at a moment and a replica that the seed picks.
func (f *cluster) playWithFaults(size faultTestSize, faults ...fault) {
	began, dice := time.Now(), rand.New(rand.NewPCG(*faultSeed, 0))
	s := &faultInjector{cluster: f, injected: map[string]int{}}
	f.playDay(0, 0, func() {})
	for day := 1; day <= size.days; day++ {
		f.playDay(day, size.spread, func() {
			var injecting sync.WaitGroup
			for _, fault := range faults {
				moment, target := time.Duration(dice.Int64N(int64(size.spread))), dice.IntN(len(f.replicas))
				injecting.Go(func() {
					time.Sleep(moment)
					s.count(fault.name, fault.inject(s, target))
				})
			}
			injecting.Wait()
		})
		f.Logf("day %d is over after %s", day, time.Since(began).Round(time.Second))
	}
	f.stopWhenDelivered()
	f.Logf("faults: %v", s.injected)
	for i, proxy := range f.proxies {
		f.Logf("replica %d lost %d bytes of Redis's replies", i, proxy.droppedBytes())
	}
	for i, lease := range f.monitor.leases {
		if times := slices.Sorted(slices.Values(lease.handovers)); len(times) > 0 {
			f.Logf("%q passed on after %d deaths: median %.1f s, longest %.1f s", leaseLines[i], len(times),
				times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
		}
	}
	f.audit(size.days)
}

// fault is one kind of failure. Its inject returns once the failure is over.
type fault struct {
	name   string
	inject func(s *faultInjector, target int) error
}

var (
	killAny           = fault{"kill", (*faultInjector).kill}
	killPoller        = killHolder(pollLease)
	killGatewayHolder = killHolder(gatewayLease)
	freeze            = fault{"freeze", (*faultInjector).freeze}
	restartRedis      = fault{"redis-restart", (*faultInjector).restartRedis}
	loseReplies       = fault{"replies-lost", (*faultInjector).loseReplies}
	flushScripts      = fault{"scripts-flushed", (*faultInjector).flushScripts}
	fillRedis         = fault{"redis-full", (*faultInjector).fillRedis}
	failTelegram      = fault{"telegram-errors", (*faultInjector).failTelegram}
	failSlack         = fault{"slack-errors", (*faultInjector).failSlack}
	failDiscord       = fault{"discord-errors", (*faultInjector).failDiscord}
)

const (
	// pastEveryLease is longer than the leases on a step, on a queue, on the poll and on the gateway.
	pastEveryLease = 8 * time.Second
	dropRepliesFor = 300 * time.Millisecond
	fullFor        = 3 * time.Second
)

// faultInjector carries out faults, several at once.
type faultInjector struct {
	*cluster
	// These keep one fault from undoing another.
	processMu, redisMu, proxyMu sync.Mutex

	mu       sync.Mutex
	injected map[string]int
}

func (s *faultInjector) count(name string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.injected[name]++
	if err != nil {
		s.Errorf("the fault %s was not injected: %v", name, err)
	}
}

// signalReplica signals the first replica, from target on, that is alive and not frozen.
func (s *faultInjector) signalReplica(target int, signal syscall.Signal) *replica {
	s.processMu.Lock()
	defer s.processMu.Unlock()
	for ; s.Context().Err() == nil; target++ {
		r := s.replicas[target%len(s.replicas)]
		signalled := !r.frozen.Load() && r.signal(signal)
		if signalled {
			r.frozen.Store(signal == syscall.SIGSTOP)
			if signal == syscall.SIGKILL {
				s.monitor.killed(r)
			}
			time.Sleep(50 * time.Millisecond) // so that the next signal goes to another process
			return r
		}
		time.Sleep(10 * time.Millisecond)
	}
	return s.replicas[0]
}

func (s *faultInjector) kill(target int) error {
	s.signalReplica(target, syscall.SIGKILL)
	return nil
}

// killHolder aims a kill at the replica that has a lease, if one has.
func killHolder(lease int) fault {
	return fault{"kill", func(s *faultInjector, target int) error {
		if holder := slices.Index(s.replicas, s.monitor.holder(lease)); holder >= 0 {
			target = holder
		}
		return s.kill(target)
	}}
}

func (s *faultInjector) freeze(target int) error {
	r := s.signalReplica(target, syscall.SIGSTOP)
	time.Sleep(pastEveryLease)
	r.signal(syscall.SIGCONT)
	r.frozen.Store(false)
	return nil
}

func (s *faultInjector) restartRedis(int) error {
	s.redisMu.Lock()
	defer s.redisMu.Unlock()
	s.redis.Restart()
	return nil
}

// loseReplies lets a replica's commands reach Redis, drops what comes back, and then cuts its connections.
func (s *faultInjector) loseReplies(target int) error {
	s.proxyMu.Lock()
	defer s.proxyMu.Unlock()
	s.proxies[target].dropReplies(dropRepliesFor)
	return nil
}

func (s *faultInjector) flushScripts(int) error {
	s.redisMu.Lock()
	defer s.redisMu.Unlock()
	return s.admin.ScriptFlush(s.Context()).Err()
}

// fillRedis ends by killing a replica, which by then may hold input that it has acknowledged and not stored.
func (s *faultInjector) fillRedis(target int) error {
	s.redisMu.Lock()
	defer s.redisMu.Unlock()
	if err := s.admin.ConfigSet(s.Context(), "maxmemory", "1").Err(); err != nil {
		return err
	}
	time.Sleep(fullFor)
	s.signalReplica(target, syscall.SIGKILL)
	return s.admin.ConfigSet(s.Context(), "maxmemory", "0").Err()
}

func (s *faultInjector) failTelegram(int) error {
	for _, method := range []string{"sendMessage", "editMessageText", "answerCallbackQuery"} {
		s.telegram.Inject(method, telegramtest.TooFast, telegramtest.BadGateway, telegramtest.Cut)
	}
	s.telegram.Inject("getUpdates", telegramtest.BadGateway, telegramtest.Cut)
	s.telegram.Inject(telegramtest.Updates, telegramtest.Repeat, telegramtest.Repeat, telegramtest.Repeat)
	return nil
}

func (s *faultInjector) failSlack(int) error {
	for _, method := range []string{"chat.postMessage", "chat.update", slacktest.ResponseURL} {
		s.slack.Inject(method, slacktest.TooFast(1), slacktest.BadGateway, slacktest.Cut)
	}
	s.slack.Repeat(3)
	s.slack.CutSockets()
	return nil
}

func (s *faultInjector) failDiscord(int) error {
	for _, route := range []discordtest.Route{
		discordtest.Post, discordtest.Edit, discordtest.Callback, discordtest.DeleteAnswer, discordtest.FollowUp,
	} {
		s.discord.Inject(route, discordtest.TooFast(time.Second), discordtest.BadGateway, discordtest.Cut,
			discordtest.CutBefore)
	}
	s.discord.Repeat(3)
	s.discord.CutAtNextEvent()
	return nil
}
