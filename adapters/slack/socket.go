package slack

import (
	"context"
	"encoding/json"
	"errors"

	slackapi "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"
	"github.com/slack-go/slack/socketmode"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Listen receives by Socket Mode, and reconnects whenever the socket drops.
// When ctx ends it finishes the pending inputs and returns nil. If Slack
// withdraws either token it returns a [chatkit.TokenError].
func (b *Bot) Listen(ctx context.Context, handler chat.Handler) error {
	if b.cfg.AppToken == "" {
		return appToken.wrong("is not set")
	}
	client := socketmode.New(b.api, socketmode.OptionPingInterval(b.cfg.timing.socketSilence))
	s := session{b, client, b.newReceiver(handler)}
	open, disconnect := context.WithCancel(context.WithoutCancel(ctx))
	defer s.receiver.Wait()
	defer disconnect()

	go func() {
		select {
		case <-ctx.Done():
		case <-b.access.Done():
		case <-open.Done():
		}
		s.receiver.Drain()
		disconnect()
	}()
	for open.Err() == nil {
		if err := s.run(open); err != nil {
			return b.classifyAuthError(appToken, err)
		}
	}
	return context.Cause(b.access)
}

// run receives until ctx ends or Slack refuses a socket for good. It also returns nil when the library's
// wait between tries has grown too long, as only starting it anew keeps that from growing to five minutes.
func (s session) run(ctx context.Context) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	ended := make(chan error, 1)
	go func() { ended <- s.client.RunContext(running) }()
	for {
		select {
		case event := <-s.client.Events:
			s.receive(ctx, event)
			if s.waitsTooLong(event) {
				stop()
			}
		case err := <-ended:
			if running.Err() != nil {
				return nil
			}
			return err
		}
	}
}

func (s session) waitsTooLong(event socketmode.Event) bool {
	failure, ok := event.Data.(*slackapi.ConnectionErrorEvent)
	if !ok {
		return false
	}
	_, toldToWait := errors.AsType[*slackapi.RateLimitedError](failure.ErrorObj)
	return !toldToWait && failure.Backoff > s.bot.cfg.timing.maxRedialWait
}

// session is one call of Listen, over any number of sockets.
type session struct {
	bot      *Bot
	client   *socketmode.Client
	receiver *receiver
}

func (s session) receive(ctx context.Context, event socketmode.Event) {
	var p payload
	request := event.Request
	switch data := event.Data.(type) {
	case slackapi.SlashCommand:
		p = readCommand(data)
	case slackapi.InteractionCallback:
		p = readTap(data)
	case slackevents.EventsAPIEvent:
		p = s.bot.readEvent(data, request.RetryAttempt)
	case *socketmode.ErrorBadMessage:
		s.bot.warn("ignoring a payload that cannot be read", data.Cause)
		_ = json.Unmarshal(data.Message, &request) // without an envelope, there is nothing to acknowledge
	case *slackapi.ConnectionErrorEvent:
		if ctx.Err() == nil {
			s.bot.warn("cannot open a socket, and will try again", data.ErrorObj)
		}
	case *socketmode.ErrorWriteFailed:
		s.bot.warn("an acknowledgement was lost", data.Cause)
	case *socketmode.ConnectedEvent:
		s.bot.cfg.Log.Info("listening by Socket Mode", "workspace", s.bot.team)
	}
	if request == nil || request.EnvelopeID == "" {
		return
	}
	s.receiver.accept(ctx, p, func(answer ack) { s.acknowledge(ctx, request.EnvelopeID, answer) })
}

func (s session) acknowledge(ctx context.Context, envelope string, answer ack) {
	if !answer.send {
		return
	}
	var payload any
	if answer.notice != nil {
		payload = answer.notice
	}
	ctx, cancel := context.WithTimeout(ctx, chatkit.AckTimeout)
	defer cancel()
	if err := s.client.AckCtx(ctx, envelope, payload); err != nil {
		s.bot.warn("an acknowledgement was lost", err)
	}
}
