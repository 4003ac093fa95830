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

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// lastRetry is the number of Slack's final delivery of an event.
	lastRetry = 3
	// lookUpWithin is how long an input waits for names before it goes on without them.
	lookUpWithin = time.Second
	// triggerPrefix begins the ID of a command or a tap.
	triggerPrefix = "trigger:"
)

// arrival is a payload from Slack, read as far as it can be without calling Slack.
// The zero arrival is one to acknowledge and ignore.
type arrival struct {
	// input has its text still in Slack's markup, and only the payload's name for its sender.
	input chat.Input
	files []slackapi.File
	// cells are the lines of any table that was pasted with the text.
	cells string
	// channel and responseURL are the ways back to the sender, where there are any.
	channel, responseURL string
	// comesAgain is set if Slack will redeliver it for want of an acknowledgement.
	comesAgain bool
	// isCommand is set for the slash command.
	isCommand bool
	// refusal, if set, is all the answer that it gets: the handler is not called.
	refusal string
}

func commandArrival(c slackapi.SlashCommand) arrival {
	a := interaction(c.TriggerID, c.ChannelID, c.ResponseURL, chat.Input{
		Kind: chat.Typed,
		From: chat.Person{ID: chat.UserID(c.UserID), Handle: c.UserName},
		Text: c.Text,
		// A command has no time of its own, but Slack delivers it at once or not at all.
		SentAt: time.Now(),
	})
	a.isCommand = true
	return a
}

func tapArrival(c slackapi.InteractionCallback) arrival {
	if c.Type != slackapi.InteractionTypeBlockActions || len(c.ActionCallback.BlockActions) == 0 {
		return arrival{}
	}
	action := c.ActionCallback.BlockActions[0]
	return asResent(interaction(c.TriggerID, cmp.Or(c.Container.ChannelID, c.Channel.ID), c.ResponseURL, chat.Input{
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

func interaction(trigger, channel, responseURL string, in chat.Input) arrival {
	if in.From.ID == "" || channel == "" {
		return arrival{}
	}
	in.ID, in.Aside, in.Reachable = triggerPrefix+cmp.Or(trigger, rand.Text()), true, true
	// The bot cannot post in two people's direct messages, so those count as the sender's with it.
	if !strings.HasPrefix(channel, "D") {
		in.Chat = chat.ID(channel)
	}
	return arrival{input: in, channel: channel, responseURL: responseURL}
}

func (b *Bot) eventArrival(event slackevents.EventsAPIEvent, retry int) arrival {
	callback, ok := event.Data.(*slackevents.EventsAPICallbackEvent)
	if !ok {
		return arrival{}
	}
	a := b.readEvent(event.InnerEvent)
	if a.input.From.ID == "" && a.input.Chat == "" {
		return arrival{}
	}
	a.input.ID, a.comesAgain = cmp.Or(a.input.ID, "event:"+callback.EventID), retry < lastRetry
	return a
}

func (b *Bot) readEvent(event slackevents.EventsAPIInnerEvent) arrival {
	switch e := event.Data.(type) {
	case *slackevents.MessageEvent:
		return b.readDirectMessage(e)
	case *slackevents.ChannelIDChangedEvent:
		return arrival{input: chat.Input{Kind: chat.Migrated, Chat: chat.ID(e.OldChannelID), MovedTo: chat.ID(e.NewChannelID)}}
	case *slackevents.MemberJoinedChannelEvent:
		if e.User == b.self {
			return arrival{input: chat.Input{Kind: chat.Added, Chat: chat.ID(e.Channel), From: chat.Person{ID: chat.UserID(e.Inviter)}}}
		}
	case *slackevents.MemberLeftChannelEvent:
		if e.User == b.self {
			return arrival{input: chat.Input{Kind: chat.Removed, Chat: chat.ID(e.Channel)}}
		}
		return arrival{input: chat.Input{Kind: chat.Left, Chat: chat.ID(e.Channel), From: chat.Person{ID: chat.UserID(e.User)}}}
	case *slackevents.ChannelLeftEvent:
		return arrival{input: chat.Input{Kind: chat.Removed, Chat: chat.ID(e.Channel)}}
	case *slackevents.GroupLeftEvent:
		return arrival{input: chat.Input{Kind: chat.Removed, Chat: chat.ID(e.Channel)}}
	case *slackevents.AppUninstalledEvent:
		b.revoke(botToken.wrong("no longer works, as the app was uninstalled"))
	case *slackevents.TokensRevokedEvent:
		if slices.Contains(e.Tokens.Bot, b.self) {
			b.revoke(botToken.wrong("was revoked"))
		}
	}
	return arrival{}
}

func (b *Bot) readDirectMessage(e *slackevents.MessageEvent) arrival {
	written := e.SubType == "" || e.SubType == slackapi.MsgSubTypeFileShare
	if e.ChannelType != "im" || !written || e.BotID != "" || e.User == b.self || e.User == "" {
		return arrival{}
	}
	b.directs.keep(chat.UserID(e.User), e.Channel)
	a := arrival{
		input:   chat.Input{Kind: chat.Typed, From: chat.Person{ID: chat.UserID(e.User)}, Text: e.Text},
		files:   slices.DeleteFunc(e.Message.Files, func(f slackapi.File) bool { return f.IsExternal }),
		cells:   pastedCells(e.Message),
		channel: e.Channel,
	}
	a.input.SentAt = timeOf(e.TimeStamp)
	if len(a.files) > 0 {
		// One upload can be told by two events, so it is known by its message and file.
		a.input.ID = "upload:" + e.TimeStamp
	}
	return a
}

// inputs completes an arrival with what Slack must be asked for. Each file is an input of its own.
func (b *Bot) inputs(ctx context.Context, a arrival) []chat.Input {
	ctx, cancel := context.WithTimeout(ctx, lookUpWithin)
	defer cancel()
	who := func(id chat.UserID, handle string) chat.Person { return b.person(ctx, id, handle) }

	in := a.input
	if sender := in.From.ID; sender != "" {
		in.From = who(sender, in.From.Handle)
		in.IsAdmin = func(ctx context.Context) (bool, error) { return b.isAdmin(ctx, sender) }
	}
	if in.Kind == chat.Typed {
		in.Text, in.Mentions = b.readTyped(in.Text, who)
		in.Text += a.cells
		if in.Text == "" && len(a.files) == 0 {
			in.Text = "help"
		}
	}
	if len(a.files) == 0 {
		return []chat.Input{in}
	}
	inputs := make([]chat.Input, len(a.files))
	for i, file := range a.files {
		inputs[i] = in
		inputs[i].ID, inputs[i].File = in.ID+":"+file.ID, b.attachment(ctx, file)
	}
	return inputs
}
