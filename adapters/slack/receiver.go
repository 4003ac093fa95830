package slack

import (
	"context"
	"sync"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	// workTimeout bounds one call of the handler, and the sending of one answer.
	workTimeout = time.Minute
	// maxPending is the most payloads that may be unanswered at once.
	maxPending = 4096
)

// receiver acknowledges payloads, hands them to an inbox in the order of each chat, and answers them.
type receiver struct {
	bot   *Bot
	inbox *chatkit.Inbox
	// answers has a queue for each person, apart from the inbox's, so that a slow answer delays no vote.
	answers chatkit.Queues
	// joining is held while a payload joins both its queues, so that no two payloads can wait for each other.
	joining sync.Mutex
	// pending holds one item for each payload that is not yet answered.
	pending chan struct{}
	work    sync.WaitGroup
}

func (b *Bot) newReceiver(handler chat.Handler) *receiver {
	return &receiver{bot: b, inbox: chatkit.NewInbox(handler, workTimeout), pending: make(chan struct{}, maxPending)}
}

// accept starts work on a payload, and waits only if too many are pending. It calls sendAck once, within Slack's time.
func (r *receiver) accept(ctx context.Context, p payload, sendAck func(ack)) {
	if p.input.ID == "" {
		sendAck(ack{send: true})
		return
	}
	if p.responseURL != "" {
		r.bot.responseURLs.Set(p.channel, p.responseURL)
	}
	r.pending <- struct{}{}
	giveUpAt, ackOnce := time.Now().Add(r.bot.cfg.timing.hold), r.bot.ackByDeadline(ctx, p, sendAck)
	r.joining.Lock()
	inChat, inAnswers := r.inbox.Join(p.input.Origin()), r.answers.Join(chat.Private(p.input.From.ID))
	r.joining.Unlock()

	r.work.Go(func() {
		defer func() { <-r.pending }()
		defer inAnswers.Done()
		answer, err := r.handle(ctx, p, inChat, giveUpAt)
		if err != nil {
			r.bot.cfg.Log.Error("an input failed", "input", p.input.ID, "error", r.bot.secrets.RedactError(err))
		}
		// Without an acknowledgement, Slack delivers an event again, and shows a command or a tap as failed.
		leftToSlack := err != nil && (p.willRedeliver || ctx.Err() != nil)
		inTime := ackOnce(ack{send: !leftToSlack})
		switch {
		case leftToSlack:
			return
		case err != nil:
			answer = chatkit.PlainMessage(chat.Failure)
		case !inTime && p.responseURL != "" && answer.IsZero():
			answer = chatkit.PlainMessage(doneAfterAll)
		}
		inAnswers.Wait()
		r.bot.sendEphemeral(ctx, p, answer)
	})
}

// handle passes a payload's inputs to the handler, once those before it in its chat are stored or given up.
// It returns the answer for the sender.
func (r *receiver) handle(
	ctx context.Context, p payload, inChat *chatkit.Ticket, giveUpAt time.Time,
) (_ chat.Message, err error) {
	defer inChat.Done()
	defer chatkit.RecoverTo(&err)
	if p.refusal != "" {
		return chatkit.PlainMessage(p.refusal), nil
	}
	inputs := r.bot.inputs(ctx, p)
	inChat.Wait()
	warn := func(err error) { r.bot.warn("an input is held, and will be tried again", err) }
	var reply chat.Reply
	for _, input := range inputs {
		err := chatkit.RetryOutage(ctx, giveUpAt, warn, func() (err error) {
			reply, err = r.inbox.Handle(ctx, input)
			return err
		})
		if err != nil {
			return chat.Message{}, err
		}
	}
	return reply.Ephemeral, nil
}

// A receiver is drained once it has been idle for quietFor, so that the last acknowledgements are written.
const (
	quietFor     = 25 * time.Millisecond
	drainTimeout = 3 * time.Second
)

func (r *receiver) drain() {
	for end := time.Now().Add(drainTimeout); time.Now().Before(end); {
		wasIdle := len(r.pending) == 0
		time.Sleep(quietFor)
		if wasIdle && len(r.pending) == 0 {
			return
		}
	}
}
