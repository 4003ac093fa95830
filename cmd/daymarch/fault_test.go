//go:build unix

package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// ordeal is the size of a fault test. Each day's faults, like its tables' input, come within spread.
type ordeal struct {
	tables, days int
	spread       time.Duration
}

func sizeOfOrdeal() ordeal {
	if *fullSize {
		return ordeal{tables: 1000, days: 30, spread: 4 * time.Second}
	}
	return ordeal{tables: 40, days: 2, spread: 2 * time.Second}
}

func TestFaultsOnRedis(t *testing.T) {
	t.Parallel()
	size := sizeOfOrdeal()
	newRedisFleet(t, 3, size.tables).endure(size,
		killAny, killPoller, freeze, restartRedis, loseReplies, loseReplies, flushScripts, fillRedis, troubleTelegram, troubleSlack)
}

func TestFaultsOnTheFile(t *testing.T) {
	t.Parallel()
	size := sizeOfOrdeal()
	newFileFleet(t, size.tables).endure(size, killAny, killAny, killAny, troubleTelegram, troubleSlack)
}

// endure has each fault strike once a day, at a moment and a replica that the seed picks.
func (f *fleet) endure(size ordeal, faults ...fault) {
	began, dice := time.Now(), rand.New(rand.NewPCG(*faultSeed, 0))
	s := &saboteur{fleet: f, struck: map[string]int{}}
	f.playDay(0, 0, func() {})
	for day := 1; day <= size.days; day++ {
		f.playDay(day, size.spread, func() {
			var striking sync.WaitGroup
			for _, fault := range faults {
				moment, victim := time.Duration(dice.Int64N(int64(size.spread))), dice.IntN(len(f.replicas))
				striking.Go(func() {
					time.Sleep(moment)
					s.count(fault.name, fault.strike(s, victim))
				})
			}
			striking.Wait()
		})
		f.Logf("day %d is over after %s", day, time.Since(began).Round(time.Second))
	}
	f.retire()
	f.Logf("faults: %v", s.struck)
	if times := slices.Sorted(slices.Values(f.watch.handovers)); len(times) > 0 {
		f.Logf("the poll passed on after %d deaths: median %.1f s, longest %.1f s", len(times), times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
	}
	f.audit(size.days)
}

// fault is one kind of trouble. It returns once the trouble is over.
type fault struct {
	name   string
	strike func(s *saboteur, victim int) error
}

var (
	killAny         = fault{"kill", (*saboteur).kill}
	killPoller      = fault{"kill", (*saboteur).killPoller}
	freeze          = fault{"freeze", (*saboteur).freeze}
	restartRedis    = fault{"redis-restart", (*saboteur).restartRedis}
	loseReplies     = fault{"replies-lost", (*saboteur).loseReplies}
	flushScripts    = fault{"scripts-flushed", (*saboteur).flushScripts}
	fillRedis       = fault{"redis-full", (*saboteur).fillRedis}
	troubleTelegram = fault{"telegram-errors", (*saboteur).troubleTelegram}
	troubleSlack    = fault{"slack-errors", (*saboteur).troubleSlack}
)

const (
	// pastEveryLease is longer than the leases on a step, on a queue and on the poll.
	pastEveryLease = 8 * time.Second
	deafFor        = 300 * time.Millisecond
	fullFor        = 3 * time.Second
)

// saboteur carries out faults, several at once.
type saboteur struct {
	*fleet
	// atProcess, atRedis and atWire keep one fault from undoing another.
	atProcess, atRedis, atWire sync.Mutex

	mu     sync.Mutex
	struck map[string]int
}

func (s *saboteur) count(name string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.struck[name]++; err != nil {
		s.Errorf("the fault %s misfired: %v", name, err)
	}
}

// hit signals the first replica, from victim on, that is alive and not frozen.
func (s *saboteur) hit(victim int, signal syscall.Signal) *replica {
	s.atProcess.Lock()
	defer s.atProcess.Unlock()
	for ; s.Context().Err() == nil; victim++ {
		if r := s.replicas[victim%len(s.replicas)]; !r.frozen.Load() && r.signal(signal) {
			if r.frozen.Store(signal == syscall.SIGSTOP); signal == syscall.SIGKILL {
				s.watch.killed(r)
			}
			time.Sleep(50 * time.Millisecond) // so that the next signal is not spent on the dying
			return r
		}
		time.Sleep(10 * time.Millisecond)
	}
	return s.replicas[0]
}

func (s *saboteur) kill(victim int) error {
	s.hit(victim, syscall.SIGKILL)
	return nil
}

func (s *saboteur) killPoller(victim int) error {
	if poller := slices.Index(s.replicas, s.watch.polling()); poller >= 0 {
		victim = poller
	}
	return s.kill(victim)
}

func (s *saboteur) freeze(victim int) error {
	r := s.hit(victim, syscall.SIGSTOP)
	time.Sleep(pastEveryLease)
	r.signal(syscall.SIGCONT)
	r.frozen.Store(false)
	return nil
}

func (s *saboteur) restartRedis(int) error {
	s.atRedis.Lock()
	defer s.atRedis.Unlock()
	s.redis.Restart()
	return nil
}

// loseReplies lets a replica's commands reach Redis, drops what comes back, and then cuts its connections.
func (s *saboteur) loseReplies(victim int) error {
	s.atWire.Lock()
	defer s.atWire.Unlock()
	toxics := s.wires[s.replicas[victim]].Toxics
	toxic, err := toxics.AddToxicJson(strings.NewReader(`{"type": "timeout", "stream": "downstream"}`))
	if err != nil {
		return err
	}
	time.Sleep(deafFor)
	return toxics.RemoveToxic(s.Context(), toxic.Name)
}

func (s *saboteur) flushScripts(int) error {
	s.atRedis.Lock()
	defer s.atRedis.Unlock()
	return s.admin.ScriptFlush(s.Context()).Err()
}

// fillRedis ends by killing a replica, which by then holds Slack input that it has acknowledged and not stored.
func (s *saboteur) fillRedis(victim int) error {
	s.atRedis.Lock()
	defer s.atRedis.Unlock()
	if err := s.admin.ConfigSet(s.Context(), "maxmemory", "1").Err(); err != nil {
		return err
	}
	time.Sleep(fullFor)
	s.hit(victim, syscall.SIGKILL)
	return s.admin.ConfigSet(s.Context(), "maxmemory", "0").Err()
}

func (s *saboteur) troubleTelegram(int) error {
	for _, method := range []string{"sendMessage", "editMessageText", "answerCallbackQuery"} {
		s.telegram.Inject(method, telegramtest.TooFast, telegramtest.BadGateway, telegramtest.Cut)
	}
	s.telegram.Inject("getUpdates", telegramtest.BadGateway, telegramtest.Cut)
	s.telegram.Inject(telegramtest.Updates, telegramtest.Repeat, telegramtest.Repeat, telegramtest.Repeat)
	return nil
}

func (s *saboteur) troubleSlack(int) error {
	for _, method := range []string{"chat.postMessage", "chat.update", slacktest.ResponseURL} {
		s.slack.Inject(method, slacktest.TooFast(1), slacktest.BadGateway, slacktest.Cut)
	}
	s.slack.Repeat(3)
	s.slack.CutSockets()
	return nil
}
