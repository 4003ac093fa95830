package scheduler

import (
	"context"
	"slices"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

const (
	// maxFollowers and maxFollowerBytes bound what is read in order to join it. They are more than one message holds.
	maxFollowers     = 100
	maxFollowerBytes = 64 << 10
	// maxJoinedStyles is the most styled spans in a joined message. Telegram shows only the first 100.
	maxJoinedStyles = 100
)

// join adds the text of the messages that wait directly behind the first, for as long as it all
// fits one call. A chat that may have few calls a minute then clears a rush of answers in a few.
// A message with buttons can only be the last, so that its buttons stay under its own text.
// The whole quotes what the first one does.
func (a *sendAttempt) join(ctx context.Context) {
	whole := len(a.parts) == 1 && a.state.Head.Part == 0 && !a.state.Head.SendAlone
	if !a.queue.More || !whole || !joinable(a.queue.Head, &a.envelope) || len(a.envelope.Buttons) > 0 {
		return
	}
	followers, err := a.courier.store.Following(ctx, a.queue, maxFollowers, maxFollowerBytes)
	if err != nil {
		a.log().Warn("a message is sent alone, since the store did not give those behind it", "error", err)
		return
	}
	text, silent := a.envelope.Text, a.envelope.Silent
	for _, follower := range followers {
		next, err := chat.DecodeEnvelope(follower.Body)
		// One answer from Engine.MayRead must hold for the whole message.
		if err != nil || !joinable(follower.QueuedMessage, &next) || next.SecretOf != a.envelope.SecretOf {
			return
		}
		text = slices.Concat(text, chat.Text{{Text: "\n\n"}}, next.Text)
		silent = silent && next.Silent
		parts := a.courier.sender.Split(chat.Message{Text: text, Buttons: next.Buttons, Silent: silent})
		if len(parts) != 1 || styledSpans(text) > maxJoinedStyles {
			return
		}
		a.parts, a.joined = parts, append(a.joined, follower.Seq)
		if len(next.Buttons) > 0 {
			return
		}
	}
}

// joinable reports whether a message is text that nothing will refer to later.
// One of format 1 is not, as it does not say whose secret it is.
func joinable(queued store.QueuedMessage, e *chat.Envelope) bool {
	return queued.Name == "" && !e.SecrecyUnknown && len(e.Text) > 0 &&
		e.File == nil && e.Delete == "" && e.Receipt == "" && len(e.Job) == 0
}

func styledSpans(text chat.Text) (n int) {
	for _, span := range text {
		if span.Style != chat.Plain {
			n++
		}
	}
	return n
}
