package telegram

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

// A tap that is still waiting after tapPatience is answered before its button gives up.
const (
	tapPatience = 10 * time.Second
	tapDelayed  = "I have your tap, and will act on it as soon as I can."
)

// inbox holds the updates that a poll has seen and not yet confirmed, and decides which of them may be handled.
type inbox struct {
	bot     *Bot
	handler chat.Handler
	ctx     context.Context
	work    *sync.WaitGroup
	// finished is signalled when a job is done.
	finished chan struct{}

	mu sync.Mutex
	// jobs are in the order in which they came. One that is done stays until Telegram has confirmed it.
	jobs []*job
	// backlogSeen is set once a batch has reached the end of Telegram's queue.
	backlogSeen bool
}

type jobState uint8

const (
	// collecting is a paste that more parts may follow.
	collecting jobState = iota
	queued
	running
	done
)

// job is one update on its way through the handler.
type job struct {
	id    int64
	input chat.Input
	state jobState
	// lanes are the chats and the person whose updates it must keep its place among.
	lanes []chat.Address
	// backlog is set if it was waiting when polling began.
	backlog bool
	// paste is set for a command that is long enough to have come in parts.
	paste *paste
	// joinsSupergroup is set for an update that may only be the result of an upgrade.
	joinsSupergroup bool
	// tap is the id of the tap, if it is one.
	tap string
	// result passes the handler's reply to the goroutine that answers the tap.
	result chan chat.Reply
}

// offset confirms all that precedes the first unfinished update. Idle reports that there is none.
func (x *inbox) offset() (next int64, idle bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, j := range x.jobs {
		if j.state != done {
			return max(0, j.id), false
		}
		next = max(next, j.id+1)
	}
	return next, true
}

// awaitProgress returns once a poll would have another offset than the last, or after limit.
func (x *inbox) awaitProgress(last int64, limit time.Duration) {
	soonest, latest := time.Now().Add(shortestGap), time.Now().Add(limit)
	for {
		until := latest
		switch next, idle := x.offset(); {
		case next != last && idle:
			return
		case next != last:
			until = soonest
		}
		select {
		case <-x.finished:
		case <-x.ctx.Done():
			return
		case <-time.After(time.Until(until)):
			return
		}
	}
}

// add takes in a batch, and reports whether any of it was new.
func (x *inbox) add(b batch) (fresh bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	known, shown := map[int64]bool{}, map[int64]bool{}
	for _, j := range x.jobs {
		known[j.id] = true
	}
	for _, u := range b.updates {
		shown[u.ID] = true
		if !known[u.ID] {
			x.admit(u)
			fresh = true
		}
	}
	// No id is kept once it is confirmed, because ids start afresh after a quiet week.
	x.jobs = slices.DeleteFunc(x.jobs, func(j *job) bool { return j.state == done && j.id < b.offset && !shown[j.id] })
	x.backlogSeen = x.backlogSeen || b.reachedEnd
	x.closePastes(b)
	x.dispatch()
	return fresh
}

func (x *inbox) admit(u update) {
	in, wanted := x.bot.input(u)
	j := &job{id: u.ID, input: in, state: queued, lanes: lanesOf(in), backlog: !x.backlogSeen}
	j.joinsSupergroup = u.joinsSupergroup()
	if u.Tap != nil {
		j.tap, j.result = u.Tap.ID, make(chan chat.Reply, 1)
		x.work.Go(func() { x.answerTap(j) })
	}
	joined := u.Message != nil && x.joinPaste(u.Message)
	x.jobs = append(x.jobs, j)
	if joined || !wanted {
		x.finish(j, chat.Reply{})
		return
	}
	j.paste = beginPaste(u, in)
	if j.paste != nil {
		j.state = collecting
	}
}

func lanesOf(in chat.Input) (lanes []chat.Address) {
	for _, id := range []chat.ID{in.Chat.Outer(), in.MovedTo} {
		if id != "" {
			lanes = append(lanes, chat.Shared(id))
		}
	}
	if in.From.ID != "" && !in.Anonymous {
		lanes = append(lanes, chat.Private(in.From.ID))
	}
	return lanes
}

// joinPaste adds m to its sender's paste, and reports whether it did. Any other message of theirs ends the paste.
func (x *inbox) joinPaste(m *message) bool {
	for _, j := range x.jobs {
		if j.state != collecting || !j.paste.sameSender(m) {
			continue
		}
		if !j.paste.continuedBy(m) {
			j.state = queued
			return false
		}
		if complete := j.paste.add(m); complete {
			j.state = queued
		}
		return true
	}
	return false
}

// closePastes stops waiting for the parts that a batch shows are not coming, or can never be seen.
func (x *inbox) closePastes(b batch) {
	for _, j := range x.jobs {
		if j.state != collecting || b.asked.Sub(j.paste.seen) < pasteWait {
			continue
		}
		switch {
		case b.reachedEnd:
			j.state = queued
		case len(b.updates) == batchSize && j.id == b.offset: // Telegram shows no more until this one is confirmed
			j.state, j.paste.doubtful = queued, true
		}
	}
}

// dispatch starts every job whose turn has come, and notes the end of the backlog.
func (x *inbox) dispatch() {
	if x.ctx.Err() != nil {
		return
	}
	taken, caughtUp := map[chat.Address]bool{}, x.backlogSeen
	for _, j := range x.jobs {
		if j.state == done {
			continue
		}
		if j.state == queued && !slices.ContainsFunc(j.lanes, func(lane chat.Address) bool { return taken[lane] }) {
			j.state = running
			x.work.Go(func() { x.run(j) })
		}
		for _, lane := range j.lanes {
			taken[lane] = true
		}
		caughtUp = caughtUp && !j.backlog
	}
	if caughtUp {
		x.bot.markCaughtUp()
	}
}

// run tries a job for as long as an outage lasts.
func (x *inbox) run(j *job) {
	for failures := 1; ; failures++ {
		reply, err := x.process(j)
		if err == nil {
			x.mu.Lock()
			x.finish(j, reply)
			x.dispatch()
			x.mu.Unlock()
			return
		}
		if failures == 1 && x.ctx.Err() == nil {
			x.bot.cfg.Log.Warn("an update failed, and will be tried again", "update", j.input.ID, "error", err)
		}
		if !sleep(x.ctx, backOff(failures)) {
			return
		}
	}
}

func (x *inbox) process(j *job) (chat.Reply, error) {
	switch {
	case j.joinsSupergroup:
		return x.bot.processJoin(x.ctx, x.handler, j.input)
	case j.paste != nil:
		return x.bot.processPaste(x.ctx, x.handler, j.input, j.paste)
	}
	return x.bot.process(x.ctx, x.handler, j.input)
}

func (x *inbox) finish(j *job, reply chat.Reply) {
	j.state = done
	if j.tap != "" {
		j.result <- reply
	}
	select {
	case x.finished <- struct{}{}:
	default:
	}
}

// answerTap answers with the handler's reply, or says that it is delayed. A tap that is unfinished when polling
// ends is left for whoever polls next.
func (x *inbox) answerTap(j *job) {
	reply := chat.Reply{Aside: saying(tapDelayed)}
	select {
	case reply = <-j.result:
	case <-time.After(tapPatience):
	case <-x.ctx.Done():
		if len(j.result) == 0 {
			return
		}
		reply = <-j.result
	}
	x.bot.answerTap(x.ctx, j.tap, j.input, reply)
}
