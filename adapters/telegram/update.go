package telegram

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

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

func (m *message) place() place {
	p := place{chat: decimal(m.Chat.ID), group: !m.Chat.IsPrivate()}
	if m.InTopic { // a thread alone may be a mere chain of replies
		p.topic = decimal(m.Thread)
	}
	return p
}

// input reads an update, and reports whether it is any of the bot's business.
func (b *Bot) input(u update) (in chat.Input, ok bool) {
	switch {
	case u.Message != nil:
		in, ok = b.posted(u.Message)
	case u.Tap != nil && u.Tap.Message != nil:
		at, data := u.Tap.Message.unstamp(u.Tap.Data)
		in, ok = chat.Input{Kind: chat.Tapped, Chat: at.id(), From: person(u.Tap.From), Text: data, Aside: true}, true
	case u.Membership != nil:
		in, ok = membership(u.Membership)
	}
	if in.Kind == chat.Migrated {
		b.upgrades.note(in.MovedTo)
	}
	if in.ID == "" {
		in.ID = "update:" + decimal(u.ID)
	}
	if in.Chat != "" && in.From.ID != "" && !in.Anonymous {
		in.IsAdmin = b.isAdmin(in.Chat, in.From.ID)
	}
	return in, ok
}

func (b *Bot) posted(m *message) (chat.Input, bool) {
	switch {
	case m.MigrateTo != 0:
		return migration(m.Chat.ID, m.MigrateTo), true
	case m.MigrateFrom != 0:
		return migration(m.MigrateFrom, m.Chat.ID), true
	case m.Left != nil:
		return chat.Input{Kind: chat.Left, Chat: m.place().id().Outer(), From: person(*m.Left)}, !m.Left.IsBot
	}
	return b.typed(m)
}

// migration has one ID for the news in the old chat and in the new, so it is acted on once.
func migration(from, to int64) chat.Input {
	return chat.Input{ID: "migrated:" + decimal(from), Kind: chat.Migrated, Chat: chat.ID(decimal(from)), MovedTo: chat.ID(decimal(to))}
}

func membership(change *tgbotapi.ChatMemberUpdated) (chat.Input, bool) {
	in := chat.Input{Chat: (&message{Chat: change.Chat}).place().id(), From: person(change.From)}
	now := change.NewChatMember
	switch {
	case change.Chat.IsChannel():
		return in, false
	case now.HasLeft() || now.WasKicked() || now.Status == "restricted" && !now.IsMember:
		in.Kind = chat.Removed
		return in, true
	}
	// A promotion is no news, and would earn a second greeting.
	in.Kind = chat.Added
	return in, maySpeak(now) && !maySpeak(change.OldChatMember)
}

func maySpeak(m tgbotapi.ChatMember) bool {
	return m.Status == "member" || m.IsAdministrator() || m.Status == "restricted" && m.IsMember && m.CanSendMessages
}

func person(u tgbotapi.User) chat.Person {
	return chat.Person{ID: chat.UserID(decimal(u.ID)), Name: strings.TrimSpace(u.FirstName + " " + u.LastName), Handle: u.UserName}
}

// isAdmin reads the whole list, because only an administrator may ask about one member.
func (b *Bot) isAdmin(in chat.ID, who chat.UserID) func(context.Context) (bool, error) {
	return func(ctx context.Context) (bool, error) {
		var admins []tgbotapi.ChatMember
		err := b.insist(ctx, "getChatAdministrators", tgbotapi.Params{"chat_id": string(in.Outer())}, &admins)
		if _, temporary := failure(err).(chat.Retry); err != nil && temporary {
			return false, fmt.Errorf("%w: %w", errTelegramDown, err)
		}
		return slices.ContainsFunc(admins, func(m tgbotapi.ChatMember) bool {
			return m.User != nil && person(*m.User).ID == who && (m.IsCreator() || m.IsAdministrator())
		}), err
	}
}
