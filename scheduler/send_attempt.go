package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

const (
	sendTimeout = 2 * time.Minute
	// newerFormatDelay is how long a queue in a later release's format is left for a replica of that release.
	newerFormatDelay = 10 * time.Second
)

// sendAttempt is the work done under one lease of a queue. It makes at most one call to the
// platform, for the next part of the queue's first message.
type sendAttempt struct {
	courier  *Courier
	queue    *store.Queue
	to       chat.Address
	state    queueState
	envelope chat.Envelope
	parts    []chat.Message
	// joined lists the later messages whose text is in parts.
	joined []uint64
	// replaces is what the next part edits, if anything.
	replaces chat.Ref
	// newerFormat is set if a later release stored the state or the message. Both are then left as they are.
	newerFormat error
	// failure is why the queue has to wait, if it has.
	failure error
}

func (c *Courier) newAttempt(q *store.Queue) *sendAttempt {
	a := &sendAttempt{courier: c, queue: q, to: chat.Address(q.Head.To)}
	a.state, a.newerFormat = decodeQueueState(q.State, q.Seq)
	if a.newerFormat != nil {
		return a
	}
	envelope, err := chat.DecodeEnvelope(q.Head.Body)
	if errors.Is(err, chat.ErrNewerFormat) {
		a.newerFormat = err
		return a
	}
	if err != nil {
		a.log().Error("dropping a message that cannot be read", "error", err)
		return a
	}
	a.envelope, a.parts = envelope, c.sender.Split(envelope.Message)

	// An edit replaces the last part. If it has grown by whole parts, they follow as new messages.
	edited := a.state.find(q.Head.Name)
	if q.Head.Edit && edited.Ref != "" && a.state.Head.Part == 0 && len(a.parts) > 0 {
		a.state.Head.Part, a.replaces = min(max(0, edited.EarlierParts), len(a.parts)-1), edited.Ref
	}
	return a
}

func (a *sendAttempt) log() *slog.Logger { return a.courier.opts.Log.With("to", a.to) }

// nextDelivery is the call to make, unless every part has been dealt with.
func (a *sendAttempt) nextDelivery() (chat.Delivery, bool) {
	if a.state.Head.Part >= len(a.parts) {
		return chat.Delivery{}, false
	}
	part := a.state.Head.Part
	// The time tells apart two messages that have one number, as they may after a restore.
	key := fmt.Sprintf("%s/%d/%d/%d", a.to, a.queue.Head.At.UnixMilli(), a.queue.Seq, part)
	delivery := chat.Delivery{To: a.to, Message: a.parts[part], Replaces: a.replaces, Key: key}
	if part == 0 {
		delivery.Quotes = a.envelope.Quotes
	}
	return delivery, true
}

// limits lists the rate limits that the call counts against.
func (a *sendAttempt) limits() []chat.Limit {
	delivery, ok := a.nextDelivery()
	if !ok {
		return nil
	}
	unlimited := func(l chat.Limit) bool { return l.Every <= 0 }
	return slices.DeleteFunc(slices.Clone(a.courier.sender.Limits(delivery)), unlimited)
}

// runNow takes the next step with the first message alone, whatever the rate limits are.
func (a *sendAttempt) runNow(ctx context.Context) error {
	if a.needsRendering() {
		return a.render(ctx, ctx)
	}
	if may, err := a.maySend(ctx); !may {
		return a.withhold(ctx, err)
	}
	return a.send(ctx)
}

// runReserved makes a call whose reserved time has come.
func (a *sendAttempt) runReserved(ctx context.Context, limits []chat.Limit, takenAt time.Time) error {
	a.join(ctx)
	if may, err := a.maySend(ctx); !may {
		return a.withhold(ctx, err)
	}
	if refused, err := a.courier.throttle.confirm(ctx, limits); refused != nil || err != nil {
		return a.requeue(ctx, refused, err)
	}
	// If the process was frozen, another may have the queue by now, and an old edit would undo a newer one.
	if time.Since(takenAt) > lease/2 {
		return a.release(ctx)
	}
	return a.send(ctx)
}

// requeue makes a queue wait, after a rate limit refused its call or could not be checked.
func (a *sendAttempt) requeue(ctx context.Context, refused *limitRefusal, err error) error {
	if err != nil {
		return errors.Join(fmt.Errorf("pacing a message: %w", err), a.settle(ctx, store.Outcome{Wait: storeErrorDelay}))
	}
	urgent := a.queue.Urgent
	return a.settle(ctx, store.Outcome{Wait: a.courier.throttle.retryDelay(refused, urgent), UnlessUrgent: !urgent})
}

// maySend reports whether the message's reader may still have it. It is asked before each part.
func (a *sendAttempt) maySend(ctx context.Context) (bool, error) {
	if a.newerFormat != nil {
		return false, a.newerFormat
	}
	who, private := a.to.User()
	if _, unsent := a.nextDelivery(); !private || !unsent {
		return true, nil
	}
	return a.courier.engine.MayRead(ctx, who, &a.envelope)
}

// withhold drops a message that may not be sent, and reports no delivery.
// If maySend failed with checkErr, the message waits instead.
func (a *sendAttempt) withhold(ctx context.Context, checkErr error) error {
	if a.newerFormat != nil {
		return a.retryLater(ctx, chat.Retry{After: newerFormatDelay, Cause: checkErr})
	}
	if checkErr != nil {
		return a.retryLater(ctx, chat.Retry{Cause: checkErr})
	}
	a.log().Info("dropping a secret whose reader is no longer a GM")
	return a.remove(ctx)
}

// send makes the call, and settles the queue by its result.
func (a *sendAttempt) send(ctx context.Context) error {
	delivery, ok := a.nextDelivery()
	if !ok {
		return a.finish(ctx)
	}
	sendCtx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	sendCtx, stopRenewing := a.keepLease(sendCtx)
	result := a.courier.sender.Send(sendCtx, delivery)
	stopRenewing()

	opts := a.courier.opts
	opts.Observer.Tried(result, max(0, opts.Now().Sub(a.queue.Head.At)))
	return a.handleResult(ctx, result)
}
