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

// join adds the text of the letters that wait directly behind the first, for as long as it all
// fits one call. A chat that may have few calls a minute then clears a rush of answers in a few.
// A letter with buttons can only be the last, so that its buttons stay under its own text.
func (e *errand) join(ctx context.Context) {
	fresh := len(e.parts) == 1 && e.memo.Head.Part == 0 && !e.memo.Head.Alone
	if !e.queue.More || !fresh || !joinable(e.queue.Head, &e.letter) || len(e.letter.Buttons) > 0 {
		return
	}
	followers, err := e.store.Following(ctx, e.queue, maxFollowers, maxFollowerBytes)
	if err != nil {
		e.opts.Log.Warn("a message is sent alone, since those behind it cannot be read", "to", e.to, "error", err)
		return
	}
	text := e.letter.Text
	for _, follower := range followers {
		next, err := chat.DecodeEnvelope(follower.Body)
		// One answer from Engine.MayRead must hold for the whole message.
		if err != nil || !joinable(follower.QueuedMessage, &next) || next.SecretOf != e.letter.SecretOf {
			return
		}
		text = slices.Concat(text, chat.Text{{Text: "\n\n"}}, next.Text)
		parts := e.sender.Split(chat.Message{Text: text, Buttons: next.Buttons})
		if len(parts) != 1 || styledSpans(text) > maxJoinedStyles {
			return
		}
		e.parts, e.joined = parts, append(e.joined, follower.Seq)
		if len(next.Buttons) > 0 {
			return
		}
	}
}

// joinable reports whether a letter is text that nothing will refer to later.
// One of format 1 is not, as it does not say whose secret it is.
func joinable(posted store.QueuedMessage, letter *chat.Envelope) bool {
	return posted.Name == "" && !letter.SecrecyUnknown && len(letter.Text) > 0 &&
		letter.File == nil && letter.Delete == "" && letter.Receipt == "" && len(letter.Job) == 0
}

func styledSpans(text chat.Text) (n int) {
	for _, span := range text {
		if span.Style != chat.Plain {
			n++
		}
	}
	return n
}
