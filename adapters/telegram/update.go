package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// allowedUpdates is sent every time, because Telegram remembers another program's choice.
const allowedUpdates = `["message","callback_query","my_chat_member"]`

// update is decoded here because the library's own knows nothing of topics.
type update struct {
	ID      int64    `json:"update_id"`
	Message *message `json:"message"`
	Tap     *struct {
		ID      string        `json:"id"`
		From    tgbotapi.User `json:"from"`
		Message *message      `json:"message"`
		Data    string        `json:"data"`
	} `json:"callback_query"`
	Membership *tgbotapi.ChatMemberUpdated `json:"my_chat_member"`
}

type message struct {
	ID              int64                    `json:"message_id"`
	Date            int64                    `json:"date"`
	Chat            tgbotapi.Chat            `json:"chat"`
	From            tgbotapi.User            `json:"from"`
	SenderChat      *struct{}                `json:"sender_chat"`
	Thread          int64                    `json:"message_thread_id"`
	InTopic         bool                     `json:"is_topic_message"`
	TopicCreated    *struct{}                `json:"forum_topic_created"`
	ReplyTo         *message                 `json:"reply_to_message"`
	Text            string                   `json:"text"`
	Entities        []tgbotapi.MessageEntity `json:"entities"`
	Caption         string                   `json:"caption"`
	CaptionEntities []tgbotapi.MessageEntity `json:"caption_entities"`
	Document        *tgbotapi.Document       `json:"document"`
	Animation       *struct{}                `json:"animation"`
	Rich            json.RawMessage          `json:"rich_message"`
	Left            *tgbotapi.User           `json:"left_chat_member"`
	MigrateTo       int64                    `json:"migrate_to_chat_id"`
	MigrateFrom     int64                    `json:"migrate_from_chat_id"`
}

func (m *message) target() target {
	p := target{chat: decimal(m.Chat.ID), group: !m.Chat.IsPrivate()}
	if m.InTopic { // a thread alone may be only a chain of replies
		p.topic = decimal(m.Thread)
	}
	return p
}

// readUpdate reads an update, and reports whether the handler should get it.
func (b *Bot) readUpdate(u update) (in chat.Input, ok bool) {
	switch {
	case u.Message != nil:
		in, ok = b.readMessage(u.Message)
	case u.Tap != nil && u.Tap.Message != nil:
		at, data := u.Tap.Message.readButtonData(u.Tap.Data)
		in = chat.Input{Kind: chat.Tapped, Chat: at.id(), From: person(u.Tap.From), Text: data, Ephemeral: true}
		ok = true
	case u.Membership != nil:
		in, ok = readMembership(u.Membership)
	}
	if in.Kind == chat.Migrated {
		b.upgraded.Set(in.MovedTo, struct{}{})
	}
	if in.ID == "" {
		in.ID = "update:" + decimal(u.ID)
	}
	if in.Chat != "" && in.From.ID != "" && !in.Anonymous {
		in.IsAdmin = b.isAdmin(in.Chat, in.From.ID)
	}
	return in, ok
}

func (b *Bot) readMessage(m *message) (chat.Input, bool) {
	switch {
	case m.MigrateTo != 0:
		return migration(m.Chat.ID, m.MigrateTo), true
	case m.MigrateFrom != 0:
		return migration(m.MigrateFrom, m.Chat.ID), true
	case m.Left != nil:
		return chat.Input{Kind: chat.Left, Chat: m.target().id().Outer(), From: person(*m.Left)}, !m.Left.IsBot
	}
	return b.readTyped(m)
}

// migration gives the announcements in the old chat and in the new one the same ID, so that only one is acted on.
func migration(from, to int64) chat.Input {
	return chat.Input{
		ID: "migrated:" + decimal(from), Kind: chat.Migrated, Chat: chat.ID(decimal(from)),
		MovedTo: chat.ID(decimal(to)),
	}
}

func readMembership(change *tgbotapi.ChatMemberUpdated) (chat.Input, bool) {
	in := chat.Input{Chat: (&message{Chat: change.Chat}).target().id(), From: person(change.From)}
	now := change.NewChatMember
	switch {
	case change.Chat.IsChannel():
		return in, false
	case now.HasLeft() || now.WasKicked() || now.Status == "restricted" && !now.IsMember:
		in.Kind = chat.Removed
		return in, true
	}
	// A promotion is ignored, or the chat would be greeted twice.
	in.Kind = chat.Added
	return in, maySpeak(now) && !maySpeak(change.OldChatMember)
}

func maySpeak(m tgbotapi.ChatMember) bool {
	return m.Status == "member" || m.IsAdministrator() || m.Status == "restricted" && m.IsMember && m.CanSendMessages
}

func person(u tgbotapi.User) chat.Person {
	return chat.Person{
		ID: chat.UserID(decimal(u.ID)), Name: strings.TrimSpace(u.FirstName + " " + u.LastName), Handle: u.UserName,
	}
}

// isAdmin reads the whole list, because only an administrator may ask about one member.
func (b *Bot) isAdmin(in chat.ID, who chat.UserID) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		var admins []tgbotapi.ChatMember
		err := b.callWithRetry(ctx, "getChatAdministrators", tgbotapi.Params{"chat_id": string(in.Outer())}, &admins)
		if isTemporary(err) {
			return false, fmt.Errorf("%w: %w", chatkit.ErrPlatformDown, err)
		}
		return slices.ContainsFunc(admins, func(m tgbotapi.ChatMember) bool {
			return m.User != nil && person(*m.User).ID == who && (m.IsCreator() || m.IsAdministrator())
		}), err
	}
}
