package telegram

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	// handleTimeout bounds how long one try at an update can hold up those behind it.
	handleTimeout = 20 * time.Second
	// answerTimeout is about as long as Telegram lets a button spin.
	answerTimeout = 15 * time.Second
	// An input that fails by its own fault is skipped after maxFailures tries, or after maxTimeouts timeouts.
	maxFailures, maxTimeouts = 4, 2
)

// processUpdate hands the input of an update to h. The paste is nil unless the update begins one. An error means that
// the store or Telegram is failing, or that ctx has ended, so the update must be kept.
func (b *Bot) processUpdate(
	ctx context.Context, h chat.Handler, u update, in chat.Input, p *paste,
) (chat.Reply, error) {
	switch {
	case u.joinsSupergroup():
		return b.processJoin(ctx, h, in)
	case p != nil:
		return b.processPaste(ctx, h, in, p)
	}
	return b.process(ctx, h, in)
}

// process hands an input to h, and skips it if it keeps failing by its own fault.
func (b *Bot) process(ctx context.Context, h chat.Handler, in chat.Input) (reply chat.Reply, err error) {
	timeouts := 0
	retry := chatkit.Retry{
		MaxTries: maxFailures,
		If:       func(err error) bool { return !chatkit.IsOutage(err) && timeouts < maxTimeouts },
	}
	err = retry.Do(ctx, func() (err error) {
		reply, err = h.Handle(ctx, in)
		if errors.Is(err, context.DeadlineExceeded) {
			timeouts++
		}
		return err
	})
	if err == nil || ctx.Err() != nil || chatkit.IsOutage(err) {
		return reply, err
	}
	b.cfg.Log.Error("skipping an update that always fails", "update", in.ID, "chat", in.Origin(), "error", err)
	failure := chatkit.PlainMessage(chat.Failure)
	if in.Kind == chat.Typed && b.meantForBot(in) {
		b.notify(ctx, in, failure)
	}
	return chat.Reply{Refused: true, Ephemeral: failure}, nil
}

// answerTap stops a button's spinner, even during a shutdown. The tap counts whether or not its answer arrives.
func (b *Bot) answerTap(ctx context.Context, id string, in chat.Input, reply chat.Reply) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), answerTimeout)
	defer cancel()
	params := tgbotapi.Params{"callback_query_id": id}
	params.AddNonEmpty("text", b.toast(reply.Ephemeral.Text, in.Chat != ""))
	params.AddBool("show_alert", reply.Refused && params["text"] != "")
	err := b.callWithRetry(ctx, "answerCallbackQuery", params, nil)
	if err != nil && !isBadRequest(err, "query is too old") {
		b.cfg.Log.Warn("a tap went unanswered", "error", err)
	}
}

// meantForBot reports whether a command names this bot, was sent in private, or is in one of its menus.
func (b *Bot) meantForBot(in chat.Input) bool {
	name := notInAWord.Split(in.Text, 2)[0]
	named := func(item chat.MenuItem) bool { return strings.EqualFold(item.Command, name) }
	return !in.Overheard || slices.ContainsFunc(slices.Concat(b.cfg.GroupMenu, b.cfg.PrivateMenu), named)
}

// notify answers an input that the handler did not take. It sends directly, since only the handler has the outbox.
func (b *Bot) notify(ctx context.Context, in chat.Input, m chat.Message) {
	to := targetOf(in.Origin())
	m.Silent = true
	params := b.withText(newMessageParams(to, chat.Delivery{Message: m}), to, m)
	if err := b.callWithRetry(ctx, "sendMessage", params, nil); err != nil {
		b.cfg.Log.Warn("the sender of a skipped update was not told", "update", in.ID, "error", err)
	}
}
