package telegram

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Telegram's apps send a long text as several messages, and mark none of them as a part. Lengths are in UTF-16 units.
const (
	// splitAt is the longest part.
	splitAt = 4096
	// shortestPart is the least that a part before the last can hold: an app may cut at a blank line past halfway.
	shortestPart = 2000
	// cutWindow is how far back from splitAt an app looks for the end of a line.
	cutWindow = 300
	// pasteWait is how long the next part is waited for.
	pasteWait = 2 * time.Second
	// partSeconds is the most by which the dates of two parts differ.
	partSeconds = 30
)

const pasteRefused = "Telegram cuts long messages into parts, and I can't be sure that I have all of that one " +
	"as you wrote it, so I have not used it. Please send it to me in private, as a file or in shorter commands."

// paste is a command that is long enough to have been cut, with the parts that have come so far.
type paste struct {
	parts []*message
	// seen is when the latest part came.
	seen time.Time
	// uncertain is set if a part may be missing, or may not begin a new line.
	uncertain bool
	// closed is closed once no more parts are awaited.
	closed chan struct{}
}

// beginPaste returns nil unless u is a command that more parts may follow.
func beginPaste(u update, in chat.Input) *paste {
	if u.Message == nil || in.Kind != chat.Typed || chatkit.UTF16Len(u.Message.Text) < shortestPart {
		return nil
	}
	return &paste{parts: []*message{u.Message}, seen: time.Now(), closed: make(chan struct{})}
}

func (p *paste) close() { close(p.closed) }

// isOpen reports whether there is a paste, and more parts may follow it.
func (p *paste) isOpen() bool {
	if p == nil {
		return false
	}
	select {
	case <-p.closed:
		return false
	default:
		return true
	}
}

func (p *paste) last() *message { return p.parts[len(p.parts)-1] }

// sameSender reports whether m was sent by the same person in the same chat or topic.
func (p *paste) sameSender(m *message) bool {
	return m.From.ID == p.last().From.ID && m.target() == p.last().target()
}

// continuedBy reports whether the sender's next message is the next part.
func (p *paste) continuedBy(m *message) bool {
	return m.Text != "" && m.Date-p.last().Date <= partSeconds && !commandLine.MatchString(m.Text) &&
		chatkit.UTF16Len(p.last().Text)+chatkit.UTF16Len(m.Text) >= 2*shortestPart
}

// add appends a part, and closes the paste if the part is too short for another to follow.
func (p *paste) add(m *message) {
	p.uncertain = p.uncertain || !cutAtLineEnd(p.last().Text, m.Text)
	p.parts, p.seen = append(p.parts, m), time.Now()
	if chatkit.UTF16Len(m.Text) < shortestPart {
		p.close()
	}
}

// cutAtLineEnd reports whether the space that Telegram trimmed between two parts was a line break. Apps also cut
// after a full stop, at a space or inside a word, but then the next word would not have fitted.
func cutAtLineEnd(before, after string) bool {
	nextWord, _, _ := strings.Cut(after, " ")
	lastLine := before[strings.LastIndexByte(before, '\n')+1:]
	return chatkit.UTF16Len(before+" "+nextWord) < splitAt &&
		chatkit.UTF16Len(lastLine) < cutWindow && !strings.HasSuffix(before, ".")
}

// processPaste is like [Bot.process] for a paste, whose first part is the input. It hands over the whole text, or asks
// the sender for a file.
func (b *Bot) processPaste(ctx context.Context, h chat.Handler, in chat.Input, p *paste) (chat.Reply, error) {
	for _, part := range p.parts[1:] {
		text, mentions := part.textAndMentions()
		in.Text, in.Mentions = in.Text+"\n"+text, append(in.Mentions, mentions...)
		b.setRef(&in, in.Ref+chat.Ref(","+decimal(part.ID)))
	}
	if !b.meantForBot(in) {
		return b.process(ctx, h, in)
	}
	whole, err := b.isWhole(ctx, p)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case whole:
		return b.process(ctx, h, in)
	}
	// The commands that take pasted data are secret, and the handler will not see this one.
	if in.Delete != nil {
		if err := in.Delete(ctx); err != nil && !errors.Is(err, chat.ErrMayNotDelete) {
			b.cfg.Log.Warn("a refused paste was not deleted", "update", in.ID, "error", err)
		}
	}
	b.notify(ctx, in, chatkit.PlainMessage(pasteRefused))
	return chat.Reply{Refused: true}, ctx.Err()
}

// isWhole reports whether p can be taken for all that was pasted. It fails only if Telegram is down.
func (b *Bot) isWhole(ctx context.Context, p *paste) (bool, error) {
	at := p.last().target()
	switch {
	case p.uncertain, chatkit.UTF16Len(p.last().Text) > splitAt-cutWindow: // the next part may only be late
		return false, nil
	case !at.group, len(p.parts) > 1, b.api.Self.CanReadAllGroupMessages:
		return true, nil
	}
	// Privacy mode keeps the later parts from a bot that is no administrator.
	admin, err := b.isAdmin(at.id(), person(b.api.Self).ID)(ctx)
	if errors.Is(err, chatkit.ErrPlatformDown) {
		return false, err
	}
	return admin, nil
}
