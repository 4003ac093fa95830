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
	// A failure of unknown outcome is tried again after minBackoff, then twice as long each time, up to maxBackoff.
	minBackoff = 500 * time.Millisecond
	maxBackoff = time.Minute
	// maxEngineFailures is how often the engine may fail to take an event before the queue goes on regardless.
	maxEngineFailures = 12
	// unreachableEventID takes a message's sequence number, how often it has been parked, and its address.
	// Stores remember such IDs, so the form must not change.
	unreachableEventID = "courier:6:%d:%d:%s"
)

func (a *sendAttempt) handleResult(ctx context.Context, result chat.Result) error {
	switch r := result.(type) {
	case chat.Sent:
		return a.advance(ctx, r.Ref)
	case chat.Rejected:
		if len(a.joined) > 0 {
			a.state.Head.SendAlone = true
			return a.release(ctx)
		}
		a.log().Error("dropping a message that the platform rejects", "error", r.Cause)
		a.state.Head.Rejected = true
		return a.advance(ctx, "")
	case chat.Retry:
		return a.retryLater(ctx, r)
	case chat.Moved:
		return a.move(ctx, r.To)
	case chat.Unreachable:
		return a.park(ctx, r)
	}
	return a.retryLater(ctx, chat.Retry{Cause: errors.New("the sender gave no result")})
}

// advance moves past the part that was just sent as ref, or dropped.
func (a *sendAttempt) advance(ctx context.Context, ref chat.Ref) error {
	head := &a.state.Head
	head.Part++
	head.Failures, a.replaces = 0, ""
	if head.Part < len(a.parts) {
		return a.release(ctx)
	}
	if ref != "" || !a.queue.Head.Edit {
		a.state.remember(sentMessage{Name: a.queue.Head.Name, Ref: ref, EarlierParts: len(a.parts) - 1})
	}
	return a.finish(ctx)
}

// finish gives the engine the message's receipt before it removes the message, so that a crash cannot lose the receipt.
func (a *sendAttempt) finish(ctx context.Context) error {
	if a.envelope.Receipt != "" && !a.state.Head.Rejected {
		if err := a.unlessGivenUp(a.courier.engine.Delivered(ctx, a.envelope.Receipt)); err != nil {
			return a.retryLater(ctx, chat.Retry{Cause: err})
		}
	}
	return a.remove(ctx)
}

// remove takes the first message out of the queue, with any that were joined to it.
func (a *sendAttempt) remove(ctx context.Context) error {
	a.state.Head = progress{}
	return a.settle(ctx, store.Outcome{Done: true, AlsoDone: a.joined})
}

func (a *sendAttempt) retryLater(ctx context.Context, r chat.Retry) error {
	wait := r.After
	if wait <= 0 {
		wait = min(maxBackoff, minBackoff<<min(max(0, a.state.Head.Failures), 16))
		a.state.Head.Failures++
	}
	a.failure = errors.Join(fmt.Errorf("a message to %s must wait", a.to), r.Cause)
	a.log().Warn("a message must wait", "wait", wait, "error", r.Cause)
	var err error
	if r.Key != "" {
		err = a.courier.store.Pause(ctx, r.Key, wait)
	}
	return errors.Join(err, a.settle(ctx, store.Outcome{Wait: wait}))
}

// move moves the queue before it tells the engine, so that nothing the engine then says can overtake it.
// If the engine misses the event, its next message to the old address causes it again.
func (a *sendAttempt) move(ctx context.Context, to chat.ID) error {
	from, shared := a.to.Chat()
	if !shared || to == "" || to == from {
		return a.retryLater(ctx, chat.Retry{Cause: fmt.Errorf("the chat cannot have moved to %q", to)})
	}
	a.state.Sent = nil
	if err := a.settle(ctx, store.Outcome{MoveTo: string(chat.Shared(to))}); err != nil {
		return err
	}
	return a.unlessGivenUp(a.courier.engine.ChatMoved(ctx, from, to))
}

// park tells the engine before it parks the queue, so that a crash cannot lose the event.
func (a *sendAttempt) park(ctx context.Context, r chat.Unreachable) error {
	reopened, err := a.courier.store.Renew(ctx, a.queue, lease)
	if err != nil {
		return err
	}
	if reopened {
		return a.release(ctx)
	}
	eventID := fmt.Sprintf(unreachableEventID, a.queue.Seq, a.state.Head.Parks, a.to)
	if err := a.unlessGivenUp(a.courier.engine.ChatUnreachable(ctx, eventID, a.to, r.Remedy)); err != nil {
		return a.retryLater(ctx, chat.Retry{Cause: err})
	}
	a.log().Info("messages will wait until their chat can be reached", "error", r.Cause)
	a.state.Head.Parks++
	a.state.Head.Failures = 0
	return a.settle(ctx, store.Outcome{Park: true})
}

// unlessGivenUp returns an error of the engine's, or logs it and returns nil once there have been too many.
func (a *sendAttempt) unlessGivenUp(err error) error {
	if err != nil && a.state.Head.Failures >= maxEngineFailures {
		a.log().Error("giving up on reporting a delivery", "error", err)
		return nil
	}
	return err
}
