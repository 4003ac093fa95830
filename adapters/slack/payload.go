package slack

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	// lastRetry is the number of Slack's final delivery of an event.
	lastRetry = 3
	// triggerPrefix begins the ID of a command or a tap.
	triggerPrefix = "trigger:"
)

// payload is a command, a tap or an event, read as far as it can be without calling Slack.
// The zero payload is one to acknowledge and ignore.
type payload struct {
	// input has its text still in Slack's markup, and only the payload's name for its sender.
	input chat.Input
	files []slackapi.File
	// cells are the lines of any table that was pasted with the text.
	cells string
	// channel and responseURL say where the sender can be answered, if anywhere.
	channel, responseURL string
	// willRedeliver is set if Slack will redeliver it unless it is acknowledged.
	willRedeliver bool
	// isCommand is set for the slash command.
	isCommand bool
	// refusal, if set, is sent as the answer, and the handler is not called.
	refusal string
}

func readCommand(c slackapi.SlashCommand) payload {
	p := newInteraction(c.TriggerID, c.ChannelID, c.ResponseURL, chat.Input{
		Kind: chat.Typed,
		From: chat.Person{ID: chat.UserID(c.UserID), Handle: c.UserName},
		Text: c.Text,
		// A command has no time of its own, but Slack delivers it at once or not at all.
		SentAt: time.Now(),
	})
	p.isCommand = true
	return p
}

func readTap(c slackapi.InteractionCallback) payload {
	if c.Type != slackapi.InteractionTypeBlockActions || len(c.ActionCallback.BlockActions) == 0 {
		return payload{}
	}
	action := c.ActionCallback.BlockActions[0]
	return asResent(newInteraction(c.TriggerID, cmp.Or(c.Container.ChannelID, c.Channel.ID), c.ResponseURL, chat.Input{
		Kind:   chat.Tapped,
		From:   chat.Person{ID: chat.UserID(c.User.ID), Handle: c.User.Name},
		Text:   action.Value,
		SentAt: timeOf(action.ActionTs),
	}))
}

// timeOf reads one of Slack's timestamps, which are seconds and microseconds. Failing that, it gives the present.
func timeOf(ts string) time.Time {
	micros, err := strconv.ParseInt(strings.Replace(ts, ".", "", 1), 10, 64)
	if err != nil || strings.Index(ts, ".") != len(ts)-len(".000000") {
		return time.Now()
	}
	return time.UnixMicro(micros)
}

func newInteraction(trigger, channel, responseURL string, in chat.Input) payload {
	if in.From.ID == "" || channel == "" {
		return payload{}
	}
	in.ID, in.Ephemeral, in.Reachable = triggerPrefix+cmp.Or(trigger, rand.Text()), true, true
	in.EphemeralLookUps = true
	// The bot cannot post in two people's direct messages, so those count as the sender's with it.
	if !strings.HasPrefix(channel, "D") {
		in.Chat = chat.ID(channel)
	}
	return payload{input: in, channel: channel, responseURL: responseURL}
}

func (b *Bot) readEvent(event slackevents.EventsAPIEvent, retry int) payload {
	callback, ok := event.Data.(*slackevents.EventsAPICallbackEvent)
	if !ok {
		return payload{}
	}
	p := b.readInnerEvent(event.InnerEvent)
	if p.input.From.ID == "" && p.input.Chat == "" {
		return payload{}
	}
	p.input.ID, p.willRedeliver = cmp.Or(p.input.ID, "event:"+callback.EventID), retry < lastRetry
	return p
}

func (b *Bot) readInnerEvent(event slackevents.EventsAPIInnerEvent) payload {
	switch e := event.Data.(type) {
	case *slackevents.MessageEvent:
		return b.readDirectMessage(e)
	case *slackevents.AppMentionEvent:
		return b.readMention(e)
	case *slackevents.ChannelIDChangedEvent:
		moved := channelEvent(chat.Migrated, e.OldChannelID, "")
		moved.input.MovedTo = chat.ID(e.NewChannelID)
		return moved
	case *slackevents.MemberJoinedChannelEvent:
		if e.User == b.self {
			b.joinedAt.Set(e.Channel, timeOf(e.EventTimestamp))
			return channelEvent(chat.Added, e.Channel, e.Inviter)
		}
	case *slackevents.MemberLeftChannelEvent:
		if e.User == b.self {
			return channelEvent(chat.Removed, e.Channel, "")
		}
		return channelEvent(chat.Left, e.Channel, e.User)
	case *slackevents.ChannelLeftEvent:
		return channelEvent(chat.Removed, e.Channel, "")
	case *slackevents.GroupLeftEvent:
		return channelEvent(chat.Removed, e.Channel, "")
	case *slackevents.AppUninstalledEvent:
		b.revoke(botToken.wrong("no longer works, as the app was uninstalled"))
	case *slackevents.TokensRevokedEvent:
		if slices.Contains(e.Tokens.Bot, b.self) {
			b.revoke(botToken.wrong("was revoked"))
		}
	}
	return payload{}
}

func channelEvent(kind chat.Kind, channel, user string) payload {
	return payload{input: chat.Input{Kind: kind, Chat: chat.ID(channel), From: chat.Person{ID: chat.UserID(user)}}}
}

// readMention asks for a greeting, whatever else the message says. A mention that led to the bot's
// being invited is passed over, since the invitation is greeted.
func (b *Bot) readMention(e *slackevents.AppMentionEvent) payload {
	sentAt := timeOf(e.TimeStamp)
	joinedAt, _ := b.joinedAt.Get(e.Channel)
	if e.BotID != "" || e.User == "" || e.Edited != nil || sentAt.Before(joinedAt) {
		return payload{}
	}
	p := channelEvent(chat.Typed, e.Channel, e.User)
	p.input.Text, p.input.SentAt, p.channel = "start", sentAt, e.Channel
	return p
}

func (b *Bot) readDirectMessage(e *slackevents.MessageEvent) payload {
	written := e.SubType == "" || e.SubType == slackapi.MsgSubTypeFileShare
	if e.ChannelType != "im" || !written || e.BotID != "" || e.User == b.self || e.User == "" {
		return payload{}
	}
	b.directChannels.Set(chat.UserID(e.User), e.Channel)
	p := payload{
		input:   chat.Input{Kind: chat.Typed, From: chat.Person{ID: chat.UserID(e.User)}, Text: e.Text},
		files:   slices.DeleteFunc(e.Message.Files, func(f slackapi.File) bool { return f.IsExternal }),
		cells:   pastedCells(e.Message),
		channel: e.Channel,
	}
	p.input.SentAt = timeOf(e.TimeStamp)
	if len(p.files) > 0 {
		// One upload can come in two events, so it is identified by its message and file.
		p.input.ID = "upload:" + e.TimeStamp
	}
	return p
}

// inputs completes a payload with what Slack must be asked for. Each file is an input of its own.
func (b *Bot) inputs(ctx context.Context, p payload) []chat.Input {
	if p.refusal != "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, chatkit.LookupTimeout)
	defer cancel()
	who := func(id chat.UserID, handle string) chat.Person { return b.person(ctx, id, handle) }

	in := p.input
	if sender := in.From.ID; sender != "" {
		in.From = who(sender, in.From.Handle)
		in.IsAdmin = func(ctx context.Context) (bool, error) { return b.isAdmin(ctx, sender) }
	}
	if in.Kind == chat.Typed {
		in.Text, in.Mentions = b.readTyped(in.Text, who)
		in.Text += p.cells
		if in.Text == "" && len(p.files) == 0 {
			in.Text = "help"
		}
	}
	if len(p.files) == 0 {
		return []chat.Input{in}
	}
	inputs := make([]chat.Input, len(p.files))
	for i, file := range p.files {
		inputs[i] = in
		inputs[i].ID, inputs[i].File = in.ID+":"+file.ID, b.attachment(ctx, file)
	}
	return inputs
}
