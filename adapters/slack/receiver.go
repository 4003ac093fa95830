package slack

import (
	"context"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// receiver acknowledges payloads, has them handled, and answers them.
type receiver struct {
	*chatkit.Receiver
	bot *Bot
}

func (b *Bot) newReceiver(handler chat.Handler) *receiver {
	return &receiver{chatkit.NewReceiver(handler, b.cfg.timing.hold, b.cfg.Log, b.secrets), b}
}

// accept starts work on a payload, and waits only if too many are pending. It calls sendAck once, within Slack's time.
func (r *receiver) accept(ctx context.Context, p payload, sendAck func(ack)) {
	if p.input.ID == "" {
		sendAck(ack{send: true})
		return
	}
	if p.responseURL != "" {
		r.bot.responseURLs.Set(p.channel, p.responseURL)
	}
	stopTimeout := chatkit.AfterAckTimeout(func() { sendAck(r.bot.ackUnstored(ctx, p)) })
	settle := func(answer chat.Message, err error) chat.Message {
		// Without an acknowledgement, Slack delivers an event again, and shows a command or a tap as failed.
		leftToSlack := err != nil && (p.willRedeliver || ctx.Err() != nil)
		inTime := stopTimeout()
		if inTime {
			sendAck(ack{send: !leftToSlack})
		}
		switch {
		case leftToSlack:
			return chat.Message{}
		case p.refusal != "":
			return chatkit.PlainMessage(p.refusal)
		case !inTime && p.responseURL != "" && answer.IsZero():
			return chatkit.PlainMessage(chatkit.DoneAfterAll)
		}
		return answer
	}
	r.Accept(ctx, chatkit.Request{
		Input:    p.input,
		Complete: func() []chat.Input { return r.bot.inputs(ctx, p) },
		Settle:   settle,
		Show:     func(answer chat.Message) { r.bot.sendEphemeral(ctx, p, answer) },
	})
}
