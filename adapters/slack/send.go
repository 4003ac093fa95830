package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// The limits that the whole workspace shares.
var (
	editLimit   = perMinute("edits", 50)
	openLimit   = perMinute("openings", 50)
	uploadLimit = perMinute("uploads", 100)
)

// perMinute stays 4% under the limit, as calls do not arrive as evenly as they leave.
func perMinute(key string, calls time.Duration) chat.Limit {
	return chat.Limit{Key: key, Every: time.Minute / calls * 104 / 100, Burst: 1}
}

// Limits lists the limits that a delivery draws on, narrowest first. Edits
// and uploads draw on their channel's posts too, as either may end as one.
func (b *Bot) Limits(d chat.Delivery) []chat.Limit {
	if d.Delete != "" {
		return nil
	}
	limits := []chat.Limit{perMinute("posts:"+string(d.To), 60)}
	if b.knownChannel(d) == "" {
		limits = append(limits, openLimit)
	}
	switch {
	case d.File != nil:
		limits = append(limits, uploadLimit)
	case d.Replaces != "":
		limits = append(limits, editLimit)
	}
	return limits
}

// Send posts, edits or uploads one part of a message.
func (b *Bot) Send(ctx context.Context, d chat.Delivery) chat.Result {
	switch {
	case b.access.Err() != nil:
		return chat.Retry{After: time.Minute, Cause: context.Cause(b.access)}
	case d.Delete != "":
		return chat.Sent{} // a bot may not delete what people write, and commands are never shown
	}
	channel := b.knownChannel(d)
	if user, private := d.To.User(); private && channel == "" {
		with := &slackapi.OpenConversationParameters{Users: []string{string(user)}}
		direct, _, _, err := b.api.OpenConversationContext(ctx, with)
		if err == nil && direct == nil {
			err = errNoAnswer
		}
		if err != nil {
			return b.resultOf(err, openLimit.Key)
		}
		channel = direct.ID
		b.directChannels.Set(user, channel)
	}
	result := b.deliver(ctx, channel, d)
	if unreachable, ok := result.(chat.Unreachable); ok {
		if user, private := d.To.User(); private {
			b.directChannels.Delete(user)
		} else {
			b.askForInvite(ctx, channel, unreachable.Cause)
		}
	}
	return result
}

// knownChannel is where a delivery goes, or empty if Slack must first be asked.
func (b *Bot) knownChannel(d chat.Delivery) string {
	if id, shared := d.To.Chat(); shared {
		return string(id)
	}
	user, _ := d.To.User()
	direct, _ := b.directChannels.Get(user)
	edited, _ := chatkit.ReadRef(d.Replaces)
	return cmp.Or(direct, edited)
}

func (b *Bot) deliver(ctx context.Context, channel string, d chat.Delivery) chat.Result {
	if d.File != nil {
		return b.upload(ctx, channel, d.Message)
	}
	if len(b.format.blocks(d.Message)) == 0 {
		return chat.Rejected{Cause: errors.New("the message is empty")}
	}
	if in, ts := chatkit.ReadRef(d.Replaces); in == channel {
		_, edited, _, err := b.api.UpdateMessageContext(ctx, channel, ts, b.format.content(d.Message))
		if errorKinds[errorCode(err)] != messageGone {
			return b.postResult(channel, edited, err, editLimit.Key)
		}
	}
	return b.post(ctx, channel, d.Message)
}

func (b *Bot) post(ctx context.Context, channel string, m chat.Message) chat.Result {
	_, ts, err := b.api.PostMessageContext(ctx, channel, b.format.content(m), slackapi.MsgOptionDisableMarkdown(),
		slackapi.MsgOptionDisableLinkUnfurl(), slackapi.MsgOptionDisableMediaUnfurl())
	return b.postResult(channel, ts, err, "")
}

// errNoAnswer stands for a failure that names no error, which the library takes for success.
var errNoAnswer = errors.New("no result in Slack's answer")

func (b *Bot) postResult(channel, ts string, err error, limit string) chat.Result {
	if err == nil && ts == "" {
		err = errNoAnswer
	}
	if err != nil {
		return b.resultOf(err, limit)
	}
	return chat.Sent{Ref: chatkit.MakeRef(channel, ts)}
}

const uploadsForbidden = "\n\nThis workspace does not let me attach the file. " +
	"The GM can ask a workspace admin to allow uploads."

func (b *Bot) upload(ctx context.Context, channel string, m chat.Message) chat.Result {
	if len(m.File.Data) == 0 || m.File.Name == "" {
		return chat.Rejected{Cause: errors.New("the file has no name or no content")}
	}
	_, err := b.api.UploadFileContext(ctx, slackapi.UploadFileParameters{
		Channel:        channel,
		Filename:       m.File.Name,
		Title:          m.File.Name,
		AltTxt:         m.File.AltText,
		FileSize:       len(m.File.Data),
		Reader:         bytes.NewReader(m.File.Data),
		InitialComment: render(m.Text, b.format.unformatted),
	})
	if err == nil {
		return chat.Sent{}
	}
	if code := errorCode(err); errorKinds[code] != noUploads && code != "missing_scope" {
		return b.resultOf(err, uploadLimit.Key)
	}
	b.warn("a file was left out", err)
	result := b.post(ctx, channel, chat.Message{Text: append(slices.Clone(m.Text), chat.Span{Text: uploadsForbidden})})
	return chatkit.WithoutFile(m, result, b.secrets.RedactError(err))
}
