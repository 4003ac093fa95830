package telegram

import (
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	longPoll = 25 * time.Second
	// batchSize is the most that Telegram shows beyond the oldest unconfirmed update.
	batchSize = 100
	// While an update is unconfirmed, polls return at once. They are at least shortestGap apart.
	shortestGap = 20 * time.Millisecond
	// A poll that repeats the offset of the last one within repeatGap is given only one update.
	repeatGap = 500 * time.Millisecond
)

// CaughtUp is closed once [Bot.Poll] has dealt with the updates that were
// waiting when it began. It stays open on a replica that never polls.
func (b *Bot) CaughtUp() <-chan struct{} { return b.caughtUp }

// Poll hands updates to h: those of one chat or one person in order, others concurrently. Telegram keeps each until
// h has taken it. Poll keeps trying through outages. It returns nil once ctx ends, or a [chatkit.TokenError] if the
// token is revoked. It may be called again, but only one process should be in it at a time.
func (b *Bot) Poll(ctx context.Context, h chat.Handler) error {
	ctx, cancel := context.WithCancel(ctx)
	p := &poller{bot: b, inbox: chatkit.NewInbox(h, handleTimeout), finished: make(chan struct{}, 1)}
	defer p.work.Wait()
	defer cancel()

	p.work.Go(func() { b.publishMenus(ctx) })
	b.deleteWebhook(ctx)
	p.lastAnswer = time.Now() // another process may have polled just now
	retry := chatkit.Retry{
		If:         func(err error) bool { return !isUnauthorized(err) },
		RetryAfter: retryAfter,
		BeforeWait: func(err error, _ time.Duration) { b.pollFailed(ctx, err) },
	}
	for ctx.Err() == nil {
		err := retry.Do(ctx, func() error { return p.pollOnce(ctx) })
		if isUnauthorized(err) {
			return wrongToken("it has been revoked")
		}
	}
	return nil
}

// poller is the state of one call of [Bot.Poll].
type poller struct {
	bot   *Bot
	inbox *chatkit.Inbox
	work  sync.WaitGroup
	// finished is signalled when an update is done.
	finished chan struct{}
	// lastAnswer is when the last poll returned.
	lastAnswer time.Time

	mu sync.Mutex
	// pending is in the order in which the updates came.
	pending []*pendingUpdate
	// backlogSeen is set once a batch has reached the end of Telegram's queue.
	backlogSeen bool
}

// batch is Telegram's answer to one poll.
type batch struct {
	updates []update
	offset  int64
	asked   time.Time
	// reachedEnd is set if Telegram certainly had nothing more.
	reachedEnd bool
}

// pollOnce confirms the updates that are done, starts those that follow, and waits until another poll is worth making.
func (p *poller) pollOnce(ctx context.Context) error {
	offset, _ := p.offset()
	params := tgbotapi.Params{"allowed_updates": allowedUpdates, "limit": strconv.Itoa(batchSize)}
	params.AddNonZero64("offset", offset)
	if p.backlogSeen { // until then an empty answer is wanted at once, since it marks the backlog's end
		params.AddNonZero("timeout", int(longPoll.Seconds()))
	}
	b := batch{offset: offset, asked: time.Now()}
	mayBeCutToOne := b.asked.Sub(p.lastAnswer) < repeatGap
	err := p.bot.call(ctx, "getUpdates", params, &b.updates)
	p.lastAnswer = time.Now()
	if err != nil {
		return err
	}
	b.reachedEnd = len(b.updates) < batchSize && (len(b.updates) != 1 || !mayBeCutToOne)
	anyNew := p.add(ctx, b)
	if len(b.updates) == 0 || anyNew && p.lastAnswer.Sub(b.asked) > repeatGap {
		// The next poll can show something new, even with the same offset.
		p.awaitProgress(ctx, offset, shortestGap)
	} else {
		p.awaitProgress(ctx, offset, repeatGap)
	}
	return nil
}

// offset returns the offset that confirms everything before the first unfinished update, and whether all are done.
func (p *poller) offset() (next int64, allDone bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, u := range p.pending {
		if !u.done {
			return max(0, u.ID), false
		}
		next = max(next, u.ID+1)
	}
	return next, true
}

// awaitProgress returns once a poll would have another offset than the last, or after limit.
func (p *poller) awaitProgress(ctx context.Context, last int64, limit time.Duration) {
	soonest, latest := time.Now().Add(shortestGap), time.Now().Add(limit)
	for {
		until := latest
		switch next, allDone := p.offset(); {
		case next != last && allDone:
			return
		case next != last:
			until = soonest
		}
		select {
		case <-p.finished:
		case <-ctx.Done():
			return
		case <-time.After(time.Until(until)):
			return
		}
	}
}

// pollFailed logs a failed poll, and removes a webhook that caused it.
func (b *Bot) pollFailed(ctx context.Context, err error) {
	switch {
	case isAPIError(err, http.StatusConflict, "webhook"):
		b.cfg.Log.Warn("removing a webhook that another program set for this bot")
		b.deleteWebhook(ctx)
	case isAPIError(err, http.StatusConflict):
		b.cfg.Log.Warn("another program is polling with this bot's token; stop it, or give it a bot of its own")
	default:
		b.cfg.Log.Warn("polling Telegram failed, and will be tried again", "error", err)
	}
}

// deleteWebhook need not succeed: a webhook that remains fails the next poll, which calls it again.
func (b *Bot) deleteWebhook(ctx context.Context) { _ = b.call(ctx, "deleteWebhook", nil, nil) }
