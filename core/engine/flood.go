package engine

import (
	"hash/crc32"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
)

const (
	// One person may send at most floodCommands in any floodSeconds.
	floodCommands = 30
	floodSeconds  = 10
	floodWindow   = floodSeconds * time.Second

	// A platform lets a group have only some 20 messages a minute, so one player
	// may cause only a share of them: a burst, and then one every so often.
	groupQuotaBurst = 2 * floodCommands
	groupQuotaEvery = 5 * time.Second

	// A line counts as repeated when it comes a third time with no gap longer than repeatGap.
	repeatGap = 500 * time.Millisecond
	// delayJitter is how much the time from sending to arrival varies with no backlog. Telegram dates to the second.
	delayJitter = 2 * time.Second
	// retryWindow is how long an input that failed is expected to be handed in again.
	retryWindow = 10 * time.Minute
)

func tooManyCommands() error {
	return refusal.New("That is more than %d commands in %d seconds. Wait a moment, then try again.",
		floodCommands, floodSeconds)
}

func overGroupQuota() error {
	return refusal.New("The chat has heard a lot from you just now. Wait a few seconds, then try again.")
}

type admission uint8

const (
	admitted admission = iota
	warned
	// ignored input gets no answer, or a flood of commands would become a flood of refusals.
	ignored
)

// verdict is what flood control allows to one command. The zero value allows everything.
type verdict struct {
	admission admission
	// sentAt is when the command was sent, by [senderHistory.clock].
	sentAt time.Time
	// groupQuota is the sender's share of a group's messages. It is nil once this command has drawn on it.
	groupQuota *rate.Limiter
	// repeated is set for a line that is being sent faster than its answers can be read.
	repeated bool
}

// takeGroupQuota reports whether the command may post to a group. It counts a command once, however often it is asked.
func (v *verdict) takeGroupQuota() bool {
	if v.groupQuota != nil && !v.groupQuota.AllowN(v.sentAt, 1) {
		return false
	}
	v.groupQuota = nil
	return true
}

// floodControl limits how fast each person may send commands.
type floodControl struct {
	disabled bool

	mu      sync.Mutex
	senders map[chat.UserID]*senderHistory
	// failed holds the verdict on each input that then met an error, by the input's ID.
	failed  map[string]failedInput
	sweptAt time.Time
}

type failedInput struct {
	verdict  verdict
	failedAt time.Time
}

// senderHistory is one person's recent commands. Its times are by [senderHistory.clock].
type senderHistory struct {
	times []time.Time
	// warnedAt is when they were last told of the limit, and exceededAt when they were last past it.
	warnedAt, exceededAt time.Time
	// lastLine is a checksum of their last command, and repeats is how often it has come again at once.
	lastLine   uint32
	repeats    int
	groupQuota *rate.Limiter
	// delay is how long their commands have lately taken to arrive, if hasDelay is set.
	delay    time.Duration
	hasDelay bool
	// clockOffset is how far their clock is ahead of the host's.
	clockOffset time.Duration
}

func outsideWindow(t, now time.Time) bool { return now.Sub(t).Abs() >= floodWindow }

// admit counts a command, unless it was counted before and failed.
func (f *floodControl) admit(in chat.Input, now time.Time) verdict {
	if f.disabled {
		return verdict{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if earlier, ok := f.failed[in.ID]; ok {
		delete(f.failed, in.ID)
		return earlier.verdict
	}
	if outsideWindow(f.sweptAt, now) {
		f.sweep(now)
	}
	s := f.senders[in.From.ID]
	if s == nil {
		s = &senderHistory{groupQuota: rate.NewLimiter(rate.Every(groupQuotaEvery), groupQuotaBurst)}
		f.senders[in.From.ID] = s
	}
	return s.admit(in.Text, s.clock(in.SentAt, now))
}

// expectRetry keeps the verdict on an input that failed, so that another try costs its sender nothing.
func (f *floodControl) expectRetry(inputID string, v verdict, now time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if inputID != "" && f.failed != nil {
		f.failed[inputID] = failedInput{v, now}
	}
}

// sweep forgets what no longer limits anyone. It makes new maps, since a map never shrinks.
func (f *floodControl) sweep(now time.Time) {
	senders, failed := map[chat.UserID]*senderHistory{}, map[string]failedInput{}
	for id, s := range f.senders {
		theirNow := now.Add(s.clockOffset)
		if !outsideWindow(s.times[len(s.times)-1], theirNow) || s.groupQuota.TokensAt(theirNow) < groupQuotaBurst {
			senders[id] = s
		}
	}
	maps.Copy(failed, f.failed)
	maps.DeleteFunc(failed, func(_ string, in failedInput) bool { return now.Sub(in.failedAt).Abs() >= retryWindow })
	f.senders, f.failed, f.sweptAt = senders, failed, now
}

// clock returns the time of a command by a clock on which the sender's commands are as far apart
// as they were sent. It is the host's, moved on whenever a backlog arrives faster than it was typed.
// Only changes in the delay count, so the platform's clock need not agree with the host's, and
// taps, which have no date, share one limit with typed commands.
func (s *senderHistory) clock(sentAt, now time.Time) time.Time {
	delay := now.Sub(sentAt)
	switch {
	case sentAt.IsZero():
	case !s.hasDelay || delay > s.delay:
		s.delay, s.hasDelay = delay, true
	case s.delay-delay > delayJitter:
		s.clockOffset += s.delay - delay
		s.delay = delay
	}
	return now.Add(s.clockOffset)
}

func (s *senderHistory) admit(text string, sentAt time.Time) verdict {
	old := func(t time.Time) bool { return outsideWindow(t, sentAt) }
	s.countRepeat(text, sentAt)
	v := verdict{sentAt: sentAt, groupQuota: s.groupQuota, repeated: s.repeats >= 2}
	if !old(s.exceededAt) {
		v.groupQuota = rate.NewLimiter(0, 0)
	}
	s.times = slices.DeleteFunc(s.times, old)
	switch {
	case len(s.times) < floodCommands:
		s.times = append(s.times, sentAt)
	case old(s.warnedAt):
		s.warnedAt, s.exceededAt, v.admission = sentAt, sentAt, warned
	default:
		s.exceededAt, v.admission = sentAt, ignored
	}
	return v
}

func (s *senderHistory) countRepeat(text string, sentAt time.Time) {
	line := crc32.ChecksumIEEE([]byte(text))
	s.repeats++
	if len(s.times) == 0 || line != s.lastLine || sentAt.Sub(s.times[len(s.times)-1]) > repeatGap {
		s.lastLine, s.repeats = line, 0
	}
}
