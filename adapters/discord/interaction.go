package discord

import (
	"context"
	"encoding/json"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Discord wants one callback for an interaction, within three seconds, and never delivers it again. So a command or
// a tap is acknowledged once it is stored or, failing that, with a sign that it is still being worked on.
const callbackTimeout = 3 * time.Second

// interactionTTL is how long an interaction can be answered.
const interactionTTL = 15 * time.Minute

// interaction is what is needed to answer a command, a tap or a request for suggestions.
type interaction struct {
	ID    snowflake.ID `json:"id"`
	Token string       `json:"token"`
	// unanswerable is set once an answer has failed for good. Later ones are dropped, and the change is kept.
	unanswerable bool
}

func (l *listener) readInteraction(data []byte) error {
	to := new(interaction)
	if err := json.Unmarshal(data, to); err != nil {
		return err
	}
	if _, repeated := l.interactions.Get(to.ID); repeated {
		return nil
	}
	l.interactions.Set(to.ID, struct{}{})
	parsed, err := discord.UnmarshalInteraction(data)
	switch i := parsed.(type) {
	case discord.ApplicationCommandInteraction:
		l.acceptCommand(to, i)
	case discord.ComponentInteraction:
		l.acceptTap(to, i)
	case discord.AutocompleteInteraction:
		in := inputOf(i, chat.Typing, i.Data.CommandName+" "+i.Data.String(textOption))
		l.background.Go(func() { l.callback(to, discord.InteractionResponseTypeAutocompleteResult, l.suggest(in)) })
	default:
		failure := l.bot.ephemeral(chatkit.PlainMessage(chat.Failure))
		l.background.Go(func() { l.callback(to, discord.InteractionResponseTypeCreateMessage, failure) })
	}
	return err
}

func inputOf(i discord.Interaction, kind chat.Kind, text string) chat.Input {
	in := chat.Input{
		ID: "interaction:" + i.ID().String(), Kind: kind, From: person(i.User(), nil), Text: text,
		SentAt: i.CreatedAt(), Ephemeral: true, EphemeralLookUps: true, Reachable: true,
	}
	if guild, member := i.GuildID(), i.Member(); guild != nil && member != nil {
		isAdmin := member.Permissions&(discord.PermissionAdministrator|discord.PermissionManageGuild) != 0
		in.Chat, in.From = chatID(*guild, channelOf(i)), person(member.User, member.Nick)
		in.IsAdmin = func(context.Context) (bool, error) { return isAdmin, nil }
	}
	return in
}

func channelOf(i discord.Interaction) snowflake.ID {
	if channel := i.Channel().MessageChannel; channel != nil {
		return channel.ID()
	}
	return i.ChannelID() //nolint:staticcheck // Discord documents the channel as optional.
}

// acceptCommand answers with a deferral that only the sender sees, since a public answer would show everyone the
// command's text. Discord shows the bot as thinking until the deferral is edited or deleted.
func (l *listener) acceptCommand(to *interaction, i discord.ApplicationCommandInteraction) {
	data := i.SlashCommandInteractionData()
	in := inputOf(i, chat.Typed, data.CommandName()+" "+data.String(textOption))
	if file, ok := data.OptAttachment(fileOption); ok {
		in.File = l.bot.attachment(file)
	}
	acknowledge := func() {
		l.callback(to, discord.InteractionResponseTypeDeferredCreateMessage,
			discord.MessageCreate{Flags: discord.MessageFlagEphemeral})
	}
	stopTimeout := chatkit.AfterAckTimeout(acknowledge)
	l.receiver.Accept(l.handling, chatkit.Request{
		Input:    in,
		Complete: func() []chat.Input { return []chat.Input{l.bot.withMentions(l.handling, in, data.Resolved)} },
		Settle: func(answer chat.Message, _ error) chat.Message {
			if inTime := stopTimeout(); inTime {
				acknowledge()
			}
			return withPermissionNotice(answer, i)
		},
		Show: func(answer chat.Message) { l.replaceDeferral(to, answer) },
	})
}

// acceptTap answers with follow-ups, and so leaves the message that was tapped as it is.
func (l *listener) acceptTap(to *interaction, i discord.ComponentInteraction) {
	acknowledge := func() { l.callback(to, discord.InteractionResponseTypeDeferredUpdateMessage, nil) }
	stopTimeout := chatkit.AfterAckTimeout(func() {
		acknowledge()
		l.followUp(to, chatkit.PlainMessage(chatkit.HeldNotice))
	})
	l.receiver.Accept(l.handling, chatkit.Request{
		Input: inputOf(i, chat.Tapped, buttonData(i.Data.CustomID())),
		Settle: func(answer chat.Message, _ error) chat.Message {
			if inTime := stopTimeout(); inTime {
				acknowledge()
			} else if answer.IsZero() {
				answer = chatkit.PlainMessage(chatkit.DoneAfterAll)
			}
			return withPermissionNotice(answer, i)
		},
		Show: func(answer chat.Message) {
			if !answer.IsZero() {
				l.followUp(to, l.bot.Split(answer)...)
			}
		},
	})
}

// suggest asks the handler for suggestions, and gives none if it is slow: this answer cannot be deferred.
func (l *listener) suggest(in chat.Input) discord.AutocompleteResult {
	ctx, cancel := context.WithTimeout(l.handling, chatkit.AckTimeout)
	defer cancel()
	replied := make(chan chat.Reply, 1)
	l.background.Go(func() {
		reply, err := chatkit.NewInbox(l.handler, chatkit.AckTimeout).Handle(ctx, in)
		if err != nil && !chatkit.IsOutage(err) && ctx.Err() == nil {
			l.bot.warn("no suggestions were made", err)
		}
		replied <- reply
	})
	var reply chat.Reply
	select {
	case reply = <-replied:
	case <-ctx.Done():
	}
	choices := []discord.AutocompleteChoice{}
	for _, line := range reply.Suggestions {
		if line != "" && chatkit.UTF16Len(line) <= chat.MaxSuggestionLength && len(choices) < chat.MaxSuggestions {
			choices = append(choices, discord.AutocompleteChoiceString{Name: line, Value: line})
		}
	}
	return discord.AutocompleteResult{Choices: choices}
}

// callback gives an interaction its first answer.
func (l *listener) callback(
	to *interaction, kind discord.InteractionResponseType, data discord.InteractionResponseData,
) {
	ctx, cancel := context.WithTimeout(l.answering, callbackTimeout)
	defer cancel()
	endpoint := rest.CreateInteractionResponse.Compile(nil, to.ID, to.Token)
	err := untilAnswered.Do(ctx, func() error {
		return l.bot.api.call(ctx, endpoint, discord.InteractionResponse{Type: kind, Data: data}, nil)
	})
	// It is answered already if a try arrived whose response was lost.
	if err != nil && kindOf(err) != alreadyAnswered {
		l.bot.warn("an interaction was not acknowledged", err)
		to.unanswerable = kindOf(err) != temporary
	}
}

// replaceDeferral puts an answer where the bot is shown as thinking, or removes that if the answer is empty.
func (l *listener) replaceDeferral(to *interaction, answer chat.Message) {
	if answer.IsZero() {
		l.webhook(to, rest.DeleteInteractionResponse, nil)
		return
	}
	parts := l.bot.Split(answer)
	l.webhook(to, rest.UpdateInteractionResponse, l.bot.format.update(parts[0]))
	l.followUp(to, parts[1:]...)
}

func (l *listener) followUp(to *interaction, parts ...chat.Message) {
	for _, part := range parts {
		l.webhook(to, rest.CreateFollowupMessage, l.bot.ephemeral(part))
	}
}

// webhook makes a call with an interaction's token, unless an earlier one has failed for good.
func (l *listener) webhook(to *interaction, endpoint *rest.Endpoint, body any) {
	if to.unanswerable {
		return
	}
	shown := l.answer(func(ctx context.Context) error {
		return l.bot.api.call(ctx, endpoint.Compile(nil, l.bot.app.ID, to.Token), body, nil)
	})
	to.unanswerable = !shown
}

// answer makes a call that shows an answer, and reports whether it worked. It retries, as an answer is in no outbox.
func (l *listener) answer(call func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(l.answering, chatkit.WorkTimeout)
	defer cancel()
	err := untilAnswered.Do(ctx, func() error { return call(ctx) })
	if err != nil {
		l.bot.warn("an answer was not shown", err)
	}
	return err == nil
}

func (b *Bot) ephemeral(m chat.Message) discord.MessageCreate {
	body := b.format.create(m)
	body.Flags = discord.MessageFlagEphemeral | discord.MessageFlagSuppressEmbeds
	return body
}
