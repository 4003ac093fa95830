package scheduler

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

const (
	// A failure of unknown outcome is tried again after firstBackOff, then twice
	// as long each time, up to lastBackOff.
	firstBackOff = 500 * time.Millisecond
	lastBackOff  = time.Minute
	// handlerTries is how often the handler may fail to take a courier's news
	// before the queue goes on without it.
	handlerTries = 12
)

// errand is one turn with a leased queue: at most one call to the platform,
// for the next part of its first letter.
type errand struct {
	*Courier
	queue  *store.Queue
	to     chat.Address
	memo   memo
	letter chat.Envelope
	parts  []chat.Message
	// joined lists the later letters whose text is in parts.
	joined []uint64
	// replaces is what the next part edits, if anything.
	replaces chat.Ref
	// failure is why the queue has to wait, if it has.
	failure error
	newer   error
}

func (c *Courier) newErrand(q *store.Queue) *errand {
	e := &errand{Courier: c, queue: q, to: chat.Address(q.Head.To), memo: readMemo(q.State, q.Seq)}
	letter, err := chat.DecodeEnvelope(q.Head.Body)
	if errors.Is(err, chat.ErrNewerFormat) {
		e.newer = err
		return e
	}
	if err != nil {
		e.opts.Log.Error("dropping a letter that cannot be read", "to", e.to, "error", err)
		return e
	}
	e.letter = letter
	e.parts = c.sender.Split(e.letter.Message)

	// An edit replaces the last part. If it has grown by whole parts, they follow as new messages.
	if was := e.memo.find(q.Head.Name); q.Head.Edit && was.Ref != "" && e.memo.Head.Part == 0 && len(e.parts) > 0 {
		e.memo.Head.Part, e.replaces = min(max(0, was.Earlier), len(e.parts)-1), was.Ref
	}
	return e
}

// delivery is the call to make, unless every part has been dealt with.
func (e *errand) delivery() (chat.Delivery, bool) {
	if e.memo.Head.Part >= len(e.parts) {
		return chat.Delivery{}, false
	}
	return chat.Delivery{To: e.to, Message: e.parts[e.memo.Head.Part], Replaces: e.replaces}, true
}

// maySend reports whether the letter's reader may still have it. It is asked before each part.
func (e *errand) maySend(ctx context.Context) (bool, error) {
	if e.newer != nil {
		return false, e.newer
	}
	who, private := e.to.User()
	if _, unsent := e.delivery(); !private || !unsent {
		return true, nil
	}
	return e.engine.MayRead(ctx, who, &e.letter)
}

// withhold drops a letter that may not be sent, and hands in no receipt for it.
// If the question could not be answered, the letter waits instead.
func (e *errand) withhold(ctx context.Context, unanswered error) error {
	if unanswered != nil {
		return e.retry(ctx, chat.Retry{Cause: unanswered})
	}
	e.opts.Log.Info("dropping a secret whose reader is no longer a GM", "to", e.to)
	e.memo.Head = progress{}
	return e.settle(ctx, store.Outcome{Done: true, AlsoDone: e.joined})
}

// run makes the call, and settles the queue by its result.
func (e *errand) run(ctx context.Context) error {
	delivery, ok := e.delivery()
	if !ok {
		return e.finish(ctx)
	}
	result := e.send(ctx, delivery)
	e.opts.Observer.Tried(result, max(0, e.opts.Now().Sub(e.queue.Head.At)))
	switch r := result.(type) {
	case chat.Sent:
		return e.advance(ctx, r.Ref)
	case chat.Rejected:
		if len(e.joined) > 0 {
			e.memo.Head.Alone = true
			return e.settle(ctx, store.Outcome{})
		}
		e.opts.Log.Error("dropping a message that the platform rejects", "to", e.to, "error", r.Cause)
		e.memo.Head.Spoilt = true
		return e.advance(ctx, "")
	case chat.Retry:
		return e.retry(ctx, r)
	case chat.Moved:
		return e.move(ctx, r.To)
	case chat.Unreachable:
		return e.park(ctx, r.Cause)
	}
	return e.retry(ctx, chat.Retry{Cause: errors.New("the sender gave no result")})
}

// advance moves past the part that was just sent as ref, or dropped.
func (e *errand) advance(ctx context.Context, ref chat.Ref) error {
	head := &e.memo.Head
	head.Part++
	head.Failures, e.replaces = 0, ""
	if head.Part < len(e.parts) {
		return e.settle(ctx, store.Outcome{})
	}
	if letter := e.queue.Head; ref != "" || !letter.Edit {
		e.memo.record(named{Name: letter.Name, Ref: ref, Earlier: len(e.parts) - 1})
	}
	return e.finish(ctx)
}

// finish hands in the letter's receipt, and only then removes the letter, so
// that a crash cannot lose the receipt.
func (e *errand) finish(ctx context.Context) error {
	if e.letter.Receipt != "" && !e.memo.Head.Spoilt {
		if err := e.tell(e.engine.Delivered(ctx, e.letter.Receipt)); err != nil {
			return e.retry(ctx, chat.Retry{Cause: err})
		}
	}
	e.memo.Head = progress{}
	return e.settle(ctx, store.Outcome{Done: true, AlsoDone: e.joined})
}

func (e *errand) retry(ctx context.Context, r chat.Retry) error {
	wait := r.After
	if wait <= 0 {
		wait = min(lastBackOff, firstBackOff<<min(max(0, e.memo.Head.Failures), 16))
		e.memo.Head.Failures++
	}
	e.failure = errors.Join(fmt.Errorf("a message to %s must wait", e.to), r.Cause)
	e.opts.Log.Warn("a message must wait", "to", e.to, "wait", wait, "error", r.Cause)
	var err error
	if r.Key != "" {
		err = e.store.Pause(ctx, r.Key, wait)
	}
	return errors.Join(err, e.settle(ctx, store.Outcome{Wait: wait}))
}

// move sends the queue after its chat before the handler hears of it, so that
// nothing the handler then says can overtake it. If the handler misses the
// news, its next letter to the old address brings it again.
func (e *errand) move(ctx context.Context, to chat.ID) error {
	if _, shared := e.to.Chat(); !shared || to == "" || chat.Shared(to) == e.to {
		return e.retry(ctx, chat.Retry{Cause: fmt.Errorf("the chat cannot have moved to %q", to)})
	}
	from, _ := e.to.Chat()
	e.memo.Names = nil
	if err := e.settle(ctx, store.Outcome{MoveTo: string(chat.Shared(to))}); err != nil {
		return err
	}
	return e.tell(e.engine.ChatMoved(ctx, from, to))
}

// park tells the handler before it parks the queue, so that a crash cannot lose the news.
func (e *errand) park(ctx context.Context, cause error) error {
	reopened, err := e.store.Renew(ctx, e.queue, lease)
	if err != nil {
		return err
	}
	if reopened {
		return e.settle(ctx, store.Outcome{})
	}
	eventID := fmt.Sprintf("courier:6:%d:%d:%s", e.queue.Seq, e.memo.Head.Parks, e.to)
	if err := e.tell(e.engine.ChatUnreachable(ctx, eventID, e.to)); err != nil {
		return e.retry(ctx, chat.Retry{Cause: err})
	}
	e.opts.Log.Info("messages will wait until their chat can be reached", "to", e.to, "error", cause)
	e.memo.Head.Parks++
	e.memo.Head.Failures = 0
	return e.settle(ctx, store.Outcome{Park: true})
}

// tell returns an error if the news is worth handing in again.
func (e *errand) tell(err error) error {
	if err != nil && e.memo.Head.Failures >= handlerTries {
		e.opts.Log.Error("giving up on reporting a delivery", "to", e.to, "error", err)
		return nil
	}
	return err
}

// settle keeps trying for as long as the lease may last, because an outcome
// that goes unrecorded is a message sent twice.
func (e *errand) settle(ctx context.Context, outcome store.Outcome) error {
	m := e.memo
	if e.replaces != "" {
		m.Head.Part = 0 // the edit has not begun
	}
	outcome.State = m.bytes()
	ctx, cancel := context.WithTimeout(ctx, lease)
	defer cancel()
	for {
		err := e.store.Settle(ctx, e.queue, outcome)
		if err == nil || errors.Is(err, store.ErrLeaseLost) || !sleep(ctx, pollEvery) {
			return err
		}
	}
}

// send makes the call, and gives it up if the lease is lost.
func (e *errand) send(ctx context.Context, delivery chat.Delivery) chat.Result {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	ctx, stop := e.keepLease(ctx)
	defer stop()
	return e.sender.Send(ctx, delivery)
}

// keepLease renews the queue's lease until stop is called. The context that it returns ends if the lease is lost.
func (e *errand) keepLease(ctx context.Context) (leased context.Context, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	renewing := make(chan struct{})
	go func() {
		defer close(renewing)
		for sleep(ctx, lease/4) {
			if _, err := e.store.Renew(ctx, e.queue, lease); errors.Is(err, store.ErrLeaseLost) {
				cancel()
			}
		}
	}()
	return ctx, func() {
		cancel()
		<-renewing
	}
}
