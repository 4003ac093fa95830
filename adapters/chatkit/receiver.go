package chatkit

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// WorkTimeout bounds one call of the handler, and the sending of one answer.
	WorkTimeout = time.Minute
	// AckTimeout is how long an acknowledgement that is due within three seconds waits for its input to be stored.
	AckTimeout = 1500 * time.Millisecond
	// LookupTimeout is how long an input waits for names before it goes on without them.
	LookupTimeout = time.Second
	// maxPending is the most requests that may be unanswered at once.
	maxPending = 4096
)

// What a person is told of an input that was acknowledged before it was stored.
const (
	NotDoneYet   = "I have not been able to do that yet, and will keep trying for a minute. "
	HeldNotice   = NotDoneYet + "If you hear no more from me, please send it again."
	DoneAfterAll = "That has now gone through."
)

// Receiver is for a platform that pushes input and cannot be made to wait. It hands inputs to a handler in the order
// of each chat, holds them through an outage, and has each person's answers shown in order.
type Receiver struct {
	inbox   *Inbox
	hold    time.Duration
	log     *slog.Logger
	secrets Secrets
	// answers has a queue for each person, apart from the inbox's, so that a slow answer delays no vote.
	answers Queues
	// joining is held while a request joins both its queues, so that no two requests can wait for each other.
	joining sync.Mutex
	// pending holds one item for each request that is not yet answered.
	pending chan struct{}
	work    sync.WaitGroup
}

// NewReceiver returns a receiver that tries an input again for as long as hold.
func NewReceiver(handler chat.Handler, hold time.Duration, log *slog.Logger, secrets Secrets) *Receiver {
	return &Receiver{
		inbox: NewInbox(handler, WorkTimeout), hold: hold, log: log, secrets: secrets,
		pending: make(chan struct{}, maxPending),
	}
}

// Request is one thing that a platform delivered. Its functions are optional, and are called in order.
type Request struct {
	Input chat.Input
	// Complete returns the inputs to handle in Input's place, and may ask the platform for what they lack.
	Complete func() []chat.Input
	// Settle is called as soon as they are stored or given up. It is given the handler's
	// answer, or [chat.Failure] and the error, and returns the answer to show.
	Settle func(answer chat.Message, err error) chat.Message
	// Show is called once the sender's earlier answers have been shown. The answer may be empty.
	Show func(answer chat.Message)
}

// Accept starts work on a request, and waits only if too many are pending.
func (r *Receiver) Accept(ctx context.Context, request Request) {
	r.pending <- struct{}{}
	giveUpAt := time.Now().Add(r.hold)
	r.joining.Lock()
	inChat, inAnswers := r.inbox.Join(request.Input.Origin()), r.answers.Join(chat.Private(request.Input.From.ID))
	r.joining.Unlock()

	r.work.Go(func() {
		defer func() { <-r.pending }()
		defer inAnswers.Done()
		answer, err := r.handle(ctx, request, inChat, giveUpAt)
		if err != nil {
			r.log.Error("an input failed", "input", request.Input.ID, "error", r.secrets.RedactError(err))
			answer = PlainMessage(chat.Failure)
		}
		if request.Settle != nil {
			answer = request.Settle(answer, err)
		}
		if request.Show != nil {
			inAnswers.Wait()
			request.Show(answer)
		}
	})
}

// handle passes a request's inputs to the handler, once those before it in its chat are stored or given up.
// It returns the answer for the sender.
func (r *Receiver) handle(
	ctx context.Context, request Request, inChat *Ticket, giveUpAt time.Time,
) (_ chat.Message, err error) {
	defer inChat.Done()
	defer RecoverTo(&err)
	inputs := []chat.Input{request.Input}
	if request.Complete != nil {
		inputs = request.Complete()
	}
	inChat.Wait()
	warn := func(err error) {
		r.log.Warn("an input is held, and will be tried again", "error", r.secrets.RedactError(err))
	}
	var reply chat.Reply
	for _, input := range inputs {
		err := RetryOutage(ctx, giveUpAt, warn, func() (err error) {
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

// Drain waits a few seconds at most for the pending requests to be answered.
func (r *Receiver) Drain() {
	for end := time.Now().Add(drainTimeout); time.Now().Before(end); {
		wasIdle := len(r.pending) == 0
		time.Sleep(quietFor)
		if wasIdle && len(r.pending) == 0 {
			return
		}
	}
}

// Wait returns once every request that was accepted has been answered.
func (r *Receiver) Wait() { r.work.Wait() }

// AfterAckTimeout calls late once [AckTimeout] has passed, unless stop is called first.
// If it is too late for that, stop waits until late has returned.
func AfterAckTimeout(late func()) (stop func() (inTime bool)) {
	returned := make(chan struct{})
	timer := time.AfterFunc(AckTimeout, func() {
		defer close(returned)
		late()
	})
	return func() bool {
		inTime := timer.Stop()
		if !inTime {
			<-returned
		}
		return inTime
	}
}
