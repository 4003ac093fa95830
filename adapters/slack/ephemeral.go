package slack

import (
	"context"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	responseURLTTL = 30 * time.Minute
	// responseURLUses is how many answers may go to one response_url. Slack allows five, and one may have
	// gone to say that the input is held.
	responseURLUses = 4
	ephemeralTries  = 3
	ephemeralWait   = 250 * time.Millisecond
)

// sendEphemeral shows a message to the sender of a payload alone. It retries by itself, since such a message
// is in no outbox.
func (b *Bot) sendEphemeral(ctx context.Context, p payload, m chat.Message) {
	if m.IsZero() || p.channel == "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, chatkit.WorkTimeout)
	defer cancel()
	retry := chatkit.Retry{
		FirstWait: ephemeralWait, MaxWait: ephemeralWait, MaxTries: ephemeralTries,
		If: isTemporary, RetryAfter: retryAfter,
	}
	uses := 0
	for _, part := range b.Split(m) {
		err := retry.Do(ctx, func() error {
			// Only a response_url reaches a channel that the bot is not in.
			if p.responseURL != "" && uses < responseURLUses {
				uses++
				return b.respond(ctx, p.responseURL, part)
			}
			_, err := b.api.PostEphemeralContext(ctx, p.channel, string(p.input.From.ID), b.format.content(part))
			return err
		})
		if err != nil {
			b.warn("an answer was not shown", err)
			return
		}
	}
}

func (b *Bot) respond(ctx context.Context, url string, m chat.Message) error {
	return slackapi.PostWebhookCustomHTTPContext(ctx, url, b.http.client, b.ephemeral(m))
}

// ephemeral is an answer that one person sees. It never replaces the message that was tapped, which may be the ballot.
func (b *Bot) ephemeral(m chat.Message) *slackapi.WebhookMessage {
	return &slackapi.WebhookMessage{
		ResponseType:    slackapi.ResponseTypeEphemeral,
		ReplaceOriginal: false,
		Text:            b.format.fallback(m),
		Blocks:          &slackapi.Blocks{BlockSet: b.format.blocks(m)},
	}
}
