package engine

import (
	"hash/crc32"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/daymarch/daymarch/core/chat"
)

// The most that one person may send.
const (
	floodCommands = 30
	floodSeconds  = 10
	floodWindow   = floodSeconds * time.Second
)

// A platform lets a group have only some 20 messages a minute, so one player
// may cause only a share of them: a burst, and then one every so often.
const (
	floorBurst = 2 * floodCommands
	floorEvery = 5 * time.Second
	// hammering is how soon after itself a line must come, twice over, for its answers to share one message.
	hammering = 500 * time.Millisecond
)

const (
	// delayJitter is how much the time from sending to arrival varies with no backlog. Telegram dates to the second.
	delayJitter = 2 * time.Second
	// retryMemory is how long an input that failed is expected to be handed in again.
	retryMemory = 10 * time.Minute
)

type admission uint8

const (
	admitted admission = iota
	warned
	// ignored input gets no answer, or a flood of commands would become a flood of refusals.
	ignored
)

// flood remembers when each person's recent commands were sent.
type flood struct {
	mu     sync.Mutex
	recent map[chat.UserID]*sender
	// failed holds what was allowed to each input that then met an error, by the input's ID.
	failed map[string]failedInput
	swept  time.Time
}

type failedInput struct {
	pass
	failedAt time.Time
}

// sender is one person's recent commands. Its times are by the sender's own clock: see [sender.clock].
type sender struct {
	times []time.Time
	// warned is when they were last told of the limit, and over when they were last past it.
	warned, over time.Time
	// line is a fingerprint of their last command, which has come repeats times in a hurry.
	line    uint32
	repeats int
	floor   *rate.Limiter
	// delay is how long their commands have lately taken to arrive, if dated is set.
	delay time.Duration
	dated bool
	// lead is how far their clock is ahead of the host's.
	lead time.Duration
}

// pass is what is allowed to one command.
type pass struct {
	admission
	// sent is when the command was sent, by its sender's clock.
	sent time.Time
	// floor is the sender's share of a group's messages.
	floor *rate.Limiter
	// hammered is set for a line that is being sent faster than its answers can be read.
	hammered bool
}

func outsideWindow(t, now time.Time) bool { return now.Sub(t).Abs() >= floodWindow }

// admit counts a command, unless it was counted before and failed.
func (f *flood) admit(in chat.Input, now time.Time) pass {
	f.mu.Lock()
	defer f.mu.Unlock()
	if earlier, ok := f.failed[in.ID]; ok {
		delete(f.failed, in.ID)
		return earlier.pass
	}
	if outsideWindow(f.swept, now) {
		f.sweep(now)
	}
	s := f.recent[in.From.ID]
	if s == nil {
		s = &sender{floor: rate.NewLimiter(rate.Every(floorEvery), floorBurst)}
		f.recent[in.From.ID] = s
	}
	return s.admit(in.Text, s.clock(in.SentAt, now))
}

// expectAgain keeps what was allowed to an input that failed, so that another try costs its sender nothing.
func (f *flood) expectAgain(id string, p pass, now time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if id != "" && f.failed != nil {
		f.failed[id] = failedInput{p, now}
	}
}

// sweep forgets what no longer limits anyone. It makes new maps, since a map never shrinks.
func (f *flood) sweep(now time.Time) {
	recent, failed := map[chat.UserID]*sender{}, map[string]failedInput{}
	for id, s := range f.recent {
		theirs := now.Add(s.lead)
		if !outsideWindow(s.times[len(s.times)-1], theirs) || s.floor.TokensAt(theirs) < floorBurst {
			recent[id] = s
		}
	}
	maps.Copy(failed, f.failed)
	maps.DeleteFunc(failed, func(_ string, in failedInput) bool { return now.Sub(in.failedAt).Abs() >= retryMemory })
	f.recent, f.failed, f.swept = recent, failed, now
}

// clock returns the time of a command by a clock on which the sender's commands are as far apart
// as they were sent. It is the host's, moved on whenever a backlog arrives faster than it was typed.
// Only changes in the delay count, so the platform's clock need not agree with the host's, and
// taps, which have no date, share one limit with typed commands.
func (s *sender) clock(sentAt, now time.Time) time.Time {
	switch delay := now.Sub(sentAt); {
	case sentAt.IsZero():
	case !s.dated || delay > s.delay:
		s.delay, s.dated = delay, true
	case s.delay-delay > delayJitter:
		s.lead += s.delay - delay
		s.delay = delay
	}
	return now.Add(s.lead)
}

func (s *sender) admit(text string, sent time.Time) pass {
	old := func(t time.Time) bool { return outsideWindow(t, sent) }
	p := pass{sent: sent, floor: s.floor, hammered: s.hammers(text, sent)}
	if !old(s.over) {
		p.floor = rate.NewLimiter(0, 0)
	}
	s.times = slices.DeleteFunc(s.times, old)
	switch {
	case len(s.times) < floodCommands:
		s.times = append(s.times, sent)
	case old(s.warned):
		s.warned, s.over, p.admission = sent, sent, warned
	default:
		s.over, p.admission = sent, ignored
	}
	return p
}

func (s *sender) hammers(text string, sent time.Time) bool {
	line := crc32.ChecksumIEEE([]byte(text))
	s.repeats++
	if len(s.times) == 0 || line != s.line || sent.Sub(s.times[len(s.times)-1]) > hammering {
		s.line, s.repeats = line, 0
	}
	return s.repeats >= 2
}
