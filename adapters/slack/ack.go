package slack

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Slack wants an acknowledgement within three seconds, and never delivers a command or a tap again. So an input is
// acknowledged once it is stored or, failing that, once Slack has a copy of it under a button that sends it again.

// noticeTimeout is how much longer than [chatkit.AckTimeout] it may take to show the button.
const noticeTimeout = time.Second

const (
	heldWithButton = chatkit.NotDoneYet + "If you hear no more from me, tap Send again. It will not count twice."
	resendTooOld   = "That button is too old. If the command never took effect, please send it anew."

	resendLabel  = "Send again"
	resendPrefix = "resend "
	// resendTTL is well within the time for which the store remembers an input's ID.
	resendTTL      = 12 * time.Hour
	maxButtonValue = 2000
)

// ack is the answer to one delivery from Slack.
type ack struct {
	// send is unset if the delivery is to go unacknowledged.
	send bool
	// notice, if there is one, goes with the acknowledgement of a command.
	notice *slackapi.WebhookMessage
}

// ackUnstored answers a delivery whose input is still only in this process's memory.
func (b *Bot) ackUnstored(ctx context.Context, p payload) ack {
	switch {
	case p.responseURL == "":
		return ack{send: !p.willRedeliver}
	case p.isCommand:
		return ack{send: true, notice: b.ephemeral(heldNotice(p.input))}
	}
	// The acknowledgement of a tap cannot carry a message.
	ctx, cancel := context.WithTimeout(ctx, noticeTimeout)
	defer cancel()
	err := b.respond(ctx, p.responseURL, heldNotice(p.input))
	if err != nil {
		b.warn("could not say that a tap is held", err)
	}
	return ack{send: err == nil}
}

// resendValue is what the Send again button holds. The input keeps its ID, so the store takes it only once.
type resendValue struct {
	ID     string
	Kind   chat.Kind
	SentAt int64 // Unix seconds
	Text   string
}

func heldNotice(in chat.Input) chat.Message {
	encoded, _ := json.Marshal(resendValue{in.ID, in.Kind, in.SentAt.Unix(), in.Text}) // it cannot fail
	value := resendPrefix + string(encoded)
	if len(value) > maxButtonValue {
		return chatkit.PlainMessage(chatkit.HeldNotice)
	}
	notice := chatkit.PlainMessage(heldWithButton)
	notice.Buttons = [][]chat.Button{{{Label: resendLabel, Data: value}}}
	return notice
}

// asResent turns a tap on the Send again button into the input that it holds, and leaves any other tap as it is.
// The sender and the chat remain the tap's own, so a forged button gains nothing.
func asResent(tap payload) payload {
	var held resendValue
	encoded, ok := strings.CutPrefix(tap.input.Text, resendPrefix)
	if err := json.Unmarshal([]byte(encoded), &held); !ok || err != nil {
		return tap
	}
	if !strings.HasPrefix(held.ID, triggerPrefix) || held.Kind != chat.Typed && held.Kind != chat.Tapped {
		return tap
	}
	if tap.input.SentAt.Sub(time.Unix(held.SentAt, 0)) > resendTTL {
		tap.refusal = resendTooOld
	}
	tap.input.ID, tap.input.Kind, tap.input.Text = held.ID, held.Kind, held.Text
	return tap
}
