package slack

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// workWithin bounds one call of the handler, and the sending of one answer.
	workWithin    = time.Minute
	handledAtOnce = 64
	heldAtOnce    = 4096
	// The pause between tries of an input doubles from firstPause to longestPause.
	firstPause   = 100 * time.Millisecond
	longestPause = 2500 * time.Millisecond
)

// inbox hands arrivals to a handler: different chats' side by side, and each chat's in order.
// While the store is unavailable, it holds them and tries again.
type inbox struct {
	bot     *Bot
	handler chat.Handler
	// held and handling have a place taken for each arrival not yet answered, and each in the handler.
	held, handling chan struct{}
	work           sync.WaitGroup

	// Answers have their own order, by person, so that a slow one delays no vote.
	mu      sync.Mutex
	chats   queues[chat.Address]
	answers queues[chat.UserID]
}

func (b *Bot) newInbox(handler chat.Handler) *inbox {
	return &inbox{
		bot:      b,
		handler:  handler,
		held:     make(chan struct{}, heldAtOnce),
		handling: make(chan struct{}, handledAtOnce),
	}
}

// take starts work on an arrival, and waits only if the inbox is full. It calls settle once, within Slack's time.
func (in *inbox) take(ctx context.Context, a arrival, settle func(ack)) {
	if a.input.ID == "" {
		settle(ack{send: true})
		return
	}
	if a.responseURL != "" {
		in.bot.responseURLs.keep(a.channel, a.responseURL)
	}
	in.held <- struct{}{}
	giveUpAt := time.Now().Add(in.bot.cfg.timing.hold)
	settledLate := make(chan struct{})
	deadline := time.AfterFunc(storeWithin, func() {
		defer close(settledLate)
		settle(in.bot.ackUnstored(ctx, a))
	})
	inChat, inAnswers := in.enqueue(a.input)
	in.work.Go(func() {
		defer func() { <-in.held }()
		defer inAnswers.leave()
		aside, err := in.handle(ctx, a, inChat, giveUpAt)
		if err != nil {
			in.bot.cfg.Log.Error("an input failed", "input", a.input.ID, "error", in.bot.wire.redact(err))
		}
		// Without an acknowledgement, Slack delivers an event again, and shows a command or a tap as failed.
		leftToSlack := err != nil && (a.comesAgain || ctx.Err() != nil)
		inTime := deadline.Stop()
		if inTime {
			settle(ack{send: !leftToSlack})
		} else {
			<-settledLate
		}
		switch {
		case leftToSlack:
			aside = chat.Message{}
		case err != nil:
			aside = plainMessage(chat.Failure)
		case !inTime && a.responseURL != "" && aside.IsZero():
			aside = plainMessage(doneAfterAll)
		}
		inAnswers.wait()
		ctx, cancel := context.WithTimeout(ctx, workWithin)
		defer cancel()
		in.bot.tell(ctx, a, aside)
	})
}

// enqueue takes both places at once, so that no two arrivals can wait for each other.
func (in *inbox) enqueue(input chat.Input) (inChat, inAnswers place) {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.chats.join(input.Origin()), in.answers.join(input.From.ID)
}

// handle passes an arrival's inputs to the handler, once those before it in its chat are stored or given up.
func (in *inbox) handle(ctx context.Context, a arrival, inChat place, giveUpAt time.Time) (chat.Message, error) {
	defer inChat.leave()
	if a.refusal != "" {
		return plainMessage(a.refusal), nil
	}
	var inputs []chat.Input
	err := contained(func() error {
		inputs = in.bot.inputs(ctx, a)
		return nil
	})
	inChat.wait()
	var reply chat.Reply
	for i := 0; err == nil && i < len(inputs); i++ {
		reply, err = in.tryUntil(ctx, inputs[i], giveUpAt)
	}
	return reply.Aside, err
}

// tryUntil repeats an input through an outage. Its last try begins after giveUpAt, so it outlasts any shorter outage.
func (in *inbox) tryUntil(ctx context.Context, input chat.Input, giveUpAt time.Time) (chat.Reply, error) {
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		last := time.Now().After(giveUpAt)
		reply, err := in.try(ctx, input)
		if last || !errors.Is(err, chat.ErrUnavailable) && !errors.Is(err, errSlackUnavailable) {
			return reply, err
		}
		if pause == firstPause {
			in.bot.warn("an input is held, and will be tried again", err)
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return reply, err
		}
	}
}

func (in *inbox) try(ctx context.Context, input chat.Input) (reply chat.Reply, err error) {
	in.handling <- struct{}{}
	defer func() { <-in.handling }()
	ctx, cancel := context.WithTimeout(ctx, workWithin)
	defer cancel()
	err = contained(func() (err error) {
		reply, err = in.handler.Handle(ctx, input)
		return err
	})
	return reply, err
}

// contained turns a panic into an error.
func contained(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

func (in *inbox) idle() bool { return len(in.held) == 0 }

// An inbox is drained once it has been empty for quietFor, so that the last
// acknowledgements are written, or after drainWithin.
const (
	quietFor    = 25 * time.Millisecond
	drainWithin = 3 * time.Second
)

func (in *inbox) drain() {
	for end := time.Now().Add(drainWithin); time.Now().Before(end); {
		wasIdle := in.idle()
		time.Sleep(quietFor)
		if wasIdle && in.idle() {
			return
		}
	}
}
