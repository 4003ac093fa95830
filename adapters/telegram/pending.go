package telegram

import (
	"context"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// A tap that is still not handled after tapWait is answered with tapDelayed, before its button stops spinning.
const (
	tapWait    = 10 * time.Second
	tapDelayed = "I have your tap, and will act on it as soon as I can."
)

// pendingUpdate is an update that a poll has returned, and that Telegram has not yet been told to forget.
type pendingUpdate struct {
	update
	input chat.Input
	done  bool
	// inBacklog is set if it was waiting when polling began.
	inBacklog bool
	// paste is set for a command that is long enough to have come in parts.
	paste *paste
	// reply passes the handler's reply to the goroutine that answers a tap.
	reply chan chat.Reply
}

// add starts work on the updates of a batch that are new, and reports whether there were any.
func (p *poller) add(ctx context.Context, b batch) (anyNew bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	known, inBatch := map[int64]bool{}, map[int64]bool{}
	for _, u := range p.pending {
		known[u.ID] = true
	}
	for _, u := range b.updates {
		inBatch[u.ID] = true
		if !known[u.ID] {
			p.start(ctx, u)
			anyNew = true
		}
	}
	// No id is kept once it is confirmed, because Telegram numbers updates afresh after a week without any.
	p.pending = slices.DeleteFunc(p.pending, func(u *pendingUpdate) bool {
		return u.done && u.ID < b.offset && !inBatch[u.ID]
	})
	p.backlogSeen = p.backlogSeen || b.reachedEnd
	p.closePastes(b)
	p.checkCaughtUp()
	return anyNew
}

// start puts a new update in the queues of its chat and its sender.
func (p *poller) start(ctx context.Context, received update) {
	in, wanted := p.bot.readUpdate(received)
	u := &pendingUpdate{update: received, input: in, inBacklog: !p.backlogSeen, reply: make(chan chat.Reply, 1)}
	if u.Tap != nil {
		p.work.Go(func() { p.answerTap(ctx, u) })
	}
	joined := u.Message != nil && p.joinPaste(u.Message)
	p.pending = append(p.pending, u)
	if joined || !wanted {
		p.finish(u, chat.Reply{})
		return
	}
	u.paste = beginPaste(received, in)
	ticket := p.inbox.Join(queuesOf(in)...)
	p.work.Go(func() { p.run(ctx, u, ticket) })
}

// queuesOf lists the chats and the person among whose updates an input must keep its order.
func queuesOf(in chat.Input) (queues []chat.Address) {
	for _, id := range []chat.ID{in.Chat.Outer(), in.MovedTo} {
		if id != "" {
			queues = append(queues, chat.Shared(id))
		}
	}
	if in.From.ID != "" && !in.Anonymous {
		queues = append(queues, chat.Private(in.From.ID))
	}
	return queues
}

// joinPaste adds m to its sender's paste, and reports whether it did. Any other message of theirs ends the paste.
func (p *poller) joinPaste(m *message) bool {
	for _, u := range p.pending {
		if !u.paste.isOpen() || !u.paste.sameSender(m) {
			continue
		}
		if !u.paste.continuedBy(m) {
			u.paste.close()
			return false
		}
		u.paste.add(m)
		return true
	}
	return false
}

// closePastes stops waiting for the parts that a batch shows are not coming, or can never be seen.
func (p *poller) closePastes(b batch) {
	for _, u := range p.pending {
		if !u.paste.isOpen() || b.asked.Sub(u.paste.seen) < pasteWait {
			continue
		}
		switch {
		case b.reachedEnd:
			u.paste.close()
		case len(b.updates) == batchSize && u.ID == b.offset: // Telegram shows no more until this one is confirmed
			u.paste.uncertain = true
			u.paste.close()
		}
	}
}

// run handles an update when its turn comes, and tries it for as long as an outage lasts.
func (p *poller) run(ctx context.Context, u *pendingUpdate, ticket *chatkit.Ticket) {
	defer ticket.Done()
	if u.paste != nil {
		select {
		case <-u.paste.closed:
		case <-ctx.Done():
		}
	}
	ticket.Wait()
	if ctx.Err() != nil {
		return
	}
	warn := func(err error) {
		p.bot.cfg.Log.Warn("an update failed, and will be tried again", "update", u.input.ID, "error", err)
	}
	var reply chat.Reply
	err := chatkit.RetryOutage(ctx, time.Time{}, warn, func() (err error) {
		reply, err = p.bot.processUpdate(ctx, p.inbox, u.update, u.input, u.paste)
		return err
	})
	if err != nil {
		return // polling has ended, and Telegram keeps the update for whoever polls next
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finish(u, reply)
	p.checkCaughtUp()
}

func (p *poller) finish(u *pendingUpdate, reply chat.Reply) {
	u.done = true
	u.reply <- reply
	select {
	case p.finished <- struct{}{}:
	default:
	}
}

func (p *poller) checkCaughtUp() {
	unfinished := func(u *pendingUpdate) bool { return u.inBacklog && !u.done }
	if p.backlogSeen && !slices.ContainsFunc(p.pending, unfinished) {
		p.bot.markCaughtUp()
	}
}

// answerTap answers with the handler's reply, or says that it is delayed. A tap that is unfinished when polling
// ends is left for whoever polls next.
func (p *poller) answerTap(ctx context.Context, u *pendingUpdate) {
	reply := chat.Reply{Ephemeral: chatkit.PlainMessage(tapDelayed)}
	select {
	case reply = <-u.reply:
	case <-time.After(tapWait):
	case <-ctx.Done():
		if len(u.reply) == 0 {
			return
		}
		reply = <-u.reply
	}
	p.bot.answerTap(ctx, u.Tap.ID, u.input, reply)
}
