package telegram

import (
	"cmp"
	"context"
	"regexp"
	"strings"
	"time"
	"unicode/utf16"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

var (
	// commandLine does not rely on Telegram's own marking of commands, which a
	// line pasted from the bot's help can lack.
	commandLine = regexp.MustCompile(`(?s)^\s*/([\pL\pN_]+)(?:@(\w+))?([\s\pZ].*)?$`)
	notInAWord  = regexp.MustCompile(`[^\pL\pM\pN_]+`)
)

// readTyped reads a command or an upload, and ignores a group's ordinary talk.
func (b *Bot) readTyped(m *message) (chat.Input, bool) {
	at, repliedTo := m.target(), m.repliedTo()
	in := chat.Input{Kind: chat.Typed, Chat: at.id(), From: person(m.From), Anonymous: m.SenderChat != nil}
	if m.Date != 0 {
		in.SentAt = time.Unix(m.Date, 0)
	}
	b.setRef(&in, at.ref(m.ID))
	in.Text, in.Mentions = m.textAndMentions()
	document := m.file()

	switch command := commandLine.FindStringSubmatch(in.Text); {
	case command != nil:
		if name := command[2]; name != "" && !strings.EqualFold(name, b.Username()) {
			return in, false
		}
		in.Text, in.Overheard = command[1]+command[3], at.group && command[2] == ""
		document = cmp.Or(document, repliedTo.file())
		if author := repliedTo.From; author.ID != 0 && !author.IsBot && repliedTo.SenderChat == nil {
			in.RepliedTo = new(person(author))
		}
	case document != nil && (!at.group || repliedTo.From.ID == b.api.Self.ID):
		in.Text, in.Mentions = "", nil
	case at.group || in.Text == "":
		return in, false
	}
	if document != nil {
		in.File = b.attachment(document)
	}
	return in, true
}

// setRef names the message that in came as, and lets the handler delete it from a group.
func (b *Bot) setRef(in *chat.Input, ref chat.Ref) {
	in.Ref = ref
	if in.Chat != "" {
		in.Delete = func(ctx context.Context) error { return b.deleteNow(ctx, ref) }
	}
}

// file is the uploaded document, if any. Telegram also reports a GIF as a document, but no other kind of media.
func (m *message) file() *tgbotapi.Document {
	if m.Animation != nil {
		return nil
	}
	return m.Document
}

// repliedTo is empty if m is no reply. In a topic, Telegram makes every other
// message a reply to the topic's creation.
func (m *message) repliedTo() message {
	if m.ReplyTo == nil || m.ReplyTo.TopicCreated != nil {
		return message{}
	}
	return *m.ReplyTo
}

// textAndMentions is the text or the caption, with each person mentioned in it as one @word.
func (m *message) textAndMentions() (string, []chat.Person) {
	text, entities := m.Text, m.Entities
	switch {
	case len(m.Rich) > 0 && text == "":
		text, entities = flattenRich(m.Rich)
	case text == "":
		text, entities = m.Caption, m.CaptionEntities
	}
	var (
		out    strings.Builder
		people []chat.Person
		source = utf16.Encode([]rune(text))
		copied int
	)
	between := func(from, to int) string { return string(utf16.Decode(source[from:to])) }
	for _, e := range entities {
		if e.Offset < copied || e.Length <= 0 || e.Length > len(source)-e.Offset {
			continue
		}
		end := e.Offset + e.Length
		switch marked := between(e.Offset, end); {
		case e.IsMention():
			people = append(people, chat.Person{Handle: strings.TrimPrefix(marked, "@")})
		case e.Type == "text_mention" && e.User != nil:
			people = append(people, person(*e.User))
			out.WriteString(between(copied, e.Offset))
			out.WriteString("@" + cmp.Or(notInAWord.ReplaceAllString(marked, ""), decimal(e.User.ID)))
			if strings.HasSuffix(marked, " ") {
				out.WriteString(" ")
			}
			copied = end
		}
	}
	out.WriteString(between(copied, len(source)))
	// A name copied from one of the bot's messages must match the name as it was typed.
	return strings.ReplaceAll(out.String(), wordJoiner, ""), people
}
