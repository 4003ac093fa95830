package slack

import (
	"context"
	"errors"
	"net/http"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	responseURLLife = 30 * time.Minute
	// asideTries stays well within the five uses of a response_url.
	asideTries = 3
	asidePause = 250 * time.Millisecond
)

// tell shows a message to the sender of an arrival alone.
func (b *Bot) tell(ctx context.Context, a arrival, m chat.Message) {
	if m.IsZero() || a.channel == "" {
		return
	}
	for _, part := range b.Split(m) {
		err := persist(ctx, func() error {
			if a.responseURL != "" {
				return b.respond(ctx, a.responseURL, part)
			}
			_, err := b.api.PostEphemeralContext(ctx, a.channel, string(a.input.From.ID), b.style.content(part))
			return err
		})
		if err != nil {
			b.warn("an answer was not shown", err)
			return
		}
	}
}

func (b *Bot) respond(ctx context.Context, url string, m chat.Message) error {
	return slackapi.PostWebhookCustomHTTPContext(ctx, url, b.wire.client, b.ephemeral(m))
}

// ephemeral is an answer that one person sees. It never replaces the message that was tapped, which may be the ballot.
func (b *Bot) ephemeral(m chat.Message) *slackapi.WebhookMessage {
	return &slackapi.WebhookMessage{
		ResponseType:    slackapi.ResponseTypeEphemeral,
		ReplaceOriginal: false,
		Text:            b.style.fallback(m),
		Blocks:          &slackapi.Blocks{BlockSet: b.style.blocks(m)},
	}
}

// persist repeats a call through passing trouble. An aside is in no outbox, so nobody else will.
func persist(ctx context.Context, call func() error) error {
	for try := 1; ; try++ {
		err := call()
		if err == nil || try == asideTries || lasting(err) {
			return err
		}
		pause := asidePause
		if tooFast, ok := errors.AsType[*slackapi.RateLimitedError](err); ok {
			pause = tooFast.RetryAfter
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return err
		}
	}
}

func lasting(err error) bool {
	if status, ok := errors.AsType[slackapi.StatusCodeError](err); ok {
		return status.Code < http.StatusInternalServerError && status.Code != http.StatusTooManyRequests
	}
	code := errorCode(err)
	return code != "" && meanings[code] != passing
}
