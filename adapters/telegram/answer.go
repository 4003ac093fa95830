package telegram

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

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

// errTelegramDown marks a handler's error that came from asking Telegram something during an outage.
var errTelegramDown = errors.New("the Bot API is not answering")

// process hands an input to h, and skips it if it keeps failing by its own fault. An error means that the store or
// Telegram is failing, or that ctx has ended: the input is not dealt with, and must be kept.
func (b *Bot) process(ctx context.Context, h chat.Handler, in chat.Input) (chat.Reply, error) {
	for failures, timeouts := 1, 0; ; failures++ {
		reply, err := handle(ctx, h, in)
		if errors.Is(err, context.DeadlineExceeded) {
			timeouts++
		}
		switch {
		case err == nil, ctx.Err() != nil, errors.Is(err, chat.ErrUnavailable), errors.Is(err, errTelegramDown):
			return reply, err
		case failures == maxFailures, timeouts == maxTimeouts:
			b.giveUp(ctx, in, err)
			return failed, nil
		}
		sleep(ctx, backOff(failures))
	}
}

// handle makes one try. A panic is only a failure, or the update would come
// back to crash every restart.
func handle(ctx context.Context, h chat.Handler, in chat.Input) (reply chat.Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, handleTimeout)
	defer cancel()
	return h.Handle(ctx, in)
}

// answerTap stops a button's spinner, even during a shutdown. The tap counts
// whether or not its answer arrives.
func (b *Bot) answerTap(ctx context.Context, id string, in chat.Input, reply chat.Reply) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), answerTimeout)
	defer cancel()
	params := tgbotapi.Params{"callback_query_id": id}
	params.AddNonEmpty("text", b.toast(reply.Aside.Text, in.Chat != ""))
	params.AddBool("show_alert", reply.Refused && params["text"] != "")
	if err := b.insist(ctx, "answerCallbackQuery", params, nil); err != nil && !badRequest(err, "query is too old") {
		b.cfg.Log.Warn("a tap went unanswered", "error", err)
	}
}

func saying(words string) chat.Message { return chat.Message{Text: chat.Text{{Text: words}}} }

// failed answers a tap that was given up.
var failed = chat.Reply{Refused: true, Aside: saying(chat.Failure)}

// giveUp tells whoever typed a command that it was skipped.
func (b *Bot) giveUp(ctx context.Context, in chat.Input, cause error) {
	b.cfg.Log.Error("skipping an update that always fails", "update", in.ID, "chat", in.Origin(), "error", cause)
	if in.Kind == chat.Typed && b.meantForBot(in) {
		b.notify(ctx, in, failed.Aside)
	}
}

// meantForBot reports whether a command names this bot, was sent in private, or is in one of its menus.
func (b *Bot) meantForBot(in chat.Input) bool {
	name := notInAWord.Split(in.Text, 2)[0]
	named := func(item chat.MenuItem) bool { return strings.EqualFold(item.Command, name) }
	return !in.Overheard || slices.ContainsFunc(slices.Concat(b.cfg.GroupMenu, b.cfg.PrivateMenu), named)
}

// notify answers an input that the handler did not take. The outbox is reached only through the handler.
func (b *Bot) notify(ctx context.Context, in chat.Input, m chat.Message) {
	to := placeOf(in.Origin())
	if err := b.insist(ctx, "sendMessage", b.withText(to.params(), to, m), nil); err != nil {
		b.cfg.Log.Warn("the sender of a skipped update was not told", "update", in.ID, "error", err)
	}
}
