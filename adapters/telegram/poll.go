package telegram

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"sync"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	longPoll = 25 * time.Second
	// batchSize is the most that Telegram shows beyond the oldest unconfirmed update.
	batchSize = 100
	// While an update is unconfirmed, polls return at once. They are at least shortestGap apart.
	shortestGap = 20 * time.Millisecond
	// repeatGap is how long Telegram answers a poll that repeats its offset with only one update.
	repeatGap = 500 * time.Millisecond
)

// CaughtUp is closed once [Bot.Poll] has dealt with the updates that were
// waiting when it began. It stays open on a replica that never polls.
func (b *Bot) CaughtUp() <-chan struct{} { return b.caughtUp }

// Poll hands updates to h: those of one chat or one person in order, others
// concurrently. Telegram keeps each until h has taken it. Poll rides out
// outages, and returns nil once ctx ends or [ErrToken] if the token is revoked.
// It may be called again, but only one process should be in it at a time.
func (b *Bot) Poll(ctx context.Context, h chat.Handler) error {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	defer work.Wait()
	defer cancel()

	work.Go(func() { b.publishMenus(ctx) })
	b.deleteWebhook(ctx)
	err := b.fill(ctx, &inbox{bot: b, handler: h, ctx: ctx, work: &work, finished: make(chan struct{}, 1)})
	if errors.Is(err, ErrToken) {
		return err
	}
	return nil // nothing else ends it but ctx
}

// batch is Telegram's answer to one poll.
type batch struct {
	updates []update
	offset  int64
	asked   time.Time
	// reachedEnd is set if Telegram certainly had nothing more.
	reachedEnd bool
}

func (b *Bot) fill(ctx context.Context, in *inbox) error {
	// Until the backlog's end is in sight, an empty answer is news worth having at once.
	var wait time.Duration
	// Another process may have polled just now.
	answered := time.Now()
	for failures := 0; ctx.Err() == nil; {
		offset, _ := in.offset()
		asked := time.Now()
		rested := asked.Sub(answered) >= repeatGap
		updates, err := b.fetch(ctx, offset, wait)
		answered = time.Now()
		if err != nil {
			failures++
			if err := b.pollFailed(ctx, err, failures); err != nil {
				return err
			}
			continue
		}
		failures = 0
		reachedEnd := len(updates) < batchSize && (len(updates) != 1 || rested)
		if reachedEnd {
			wait = longPoll
		}
		fresh := in.add(batch{updates: updates, offset: offset, asked: asked, reachedEnd: reachedEnd})
		if len(updates) == 0 || fresh && answered.Sub(asked) > repeatGap {
			// The next poll can show something new, even with the same offset.
			in.awaitProgress(offset, shortestGap)
		} else {
			in.awaitProgress(offset, repeatGap)
		}
	}
	return ctx.Err()
}

// fetch confirms the updates before offset, and asks for those that follow.
func (b *Bot) fetch(ctx context.Context, offset int64, wait time.Duration) (updates []update, err error) {
	params := tgbotapi.Params{"allowed_updates": allowedUpdates, "limit": strconv.Itoa(batchSize)}
	params.AddNonZero64("offset", offset)
	params.AddNonZero("timeout", int(wait.Seconds()))
	err = b.call(ctx, "getUpdates", params, &updates)
	return updates, err
}

// pollFailed logs a failed poll and waits before the next. It returns an error if polling must end.
func (b *Bot) pollFailed(ctx context.Context, err error, failures int) error {
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case refused(err, http.StatusUnauthorized, ""):
		return wrongToken("it has been revoked")
	case refused(err, http.StatusConflict, "webhook"):
		b.cfg.Log.Warn("removing a webhook that another program set for this bot")
		b.deleteWebhook(ctx)
	case refused(err, http.StatusConflict, ""):
		b.cfg.Log.Warn("another program is polling with this bot's token; stop it, or give it a bot of its own")
	default:
		b.cfg.Log.Warn("polling Telegram failed, and will be tried again", "error", err)
	}
	sleep(ctx, max(retryAfter(err), backOff(failures)))
	return nil
}

// deleteWebhook need not succeed: a webhook that remains fails the next poll, which calls it again.
func (b *Bot) deleteWebhook(ctx context.Context) { _ = b.call(ctx, "deleteWebhook", nil, nil) }
