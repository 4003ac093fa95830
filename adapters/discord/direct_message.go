package discord

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// readDirectMessage takes a line or files that somebody sent the bot. Each file is an input of its own.
func (l *listener) readDirectMessage(data []byte) error {
	var m discord.Message
	if err := json.Unmarshal(data, &m); err != nil {
		return err
	}
	written := m.Type == discord.MessageTypeDefault || m.Type == discord.MessageTypeReply
	if m.GuildID != nil || m.Author.Bot || m.Author.ID == l.bot.self.ID || !written {
		return nil
	}
	in := chat.Input{
		ID: "message:" + m.ID.String(), Kind: chat.Typed, From: person(m.Author, nil), Text: m.Content,
		SentAt: m.ID.Time(), Reachable: true,
	}
	l.bot.directChannels.Set(in.From.ID, m.ChannelID.String())
	l.receiver.Accept(l.handling, chatkit.Request{
		Input:    in,
		Complete: func() []chat.Input { return l.bot.directInputs(l.handling, in, m) },
		// The handler answers through the outbox, so there is only a failure to show.
		Show: func(failure chat.Message) {
			if !failure.IsZero() {
				l.answer(func(ctx context.Context) error {
					_, err := l.bot.post(ctx, m.ChannelID.String(), in.ID, failure)
					return err
				})
			}
		},
	})
	return nil
}

func (b *Bot) directInputs(ctx context.Context, in chat.Input, m discord.Message) []chat.Input {
	known := discord.ResolvedData{Users: map[snowflake.ID]discord.User{}}
	for _, user := range m.Mentions {
		known.Users[user.ID] = user
	}
	in = b.withMentions(ctx, in, known)
	if len(m.Attachments) == 0 {
		in.Text = cmp.Or(in.Text, "help")
		return []chat.Input{in}
	}
	inputs := make([]chat.Input, len(m.Attachments))
	for i, file := range m.Attachments {
		inputs[i] = in
		inputs[i].ID, inputs[i].File = in.ID+":"+file.ID.String(), b.attachment(file)
	}
	return inputs
}
