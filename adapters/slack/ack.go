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
const (
	// storeTimeout is how long an acknowledgement waits for its input to be stored.
	storeTimeout = 1500 * time.Millisecond
	// noticeTimeout is how much longer it may take to show the button.
	noticeTimeout = time.Second
)

const (
	notDoneYet     = "I have not been able to do that yet, and will keep trying for a minute. "
	heldWithButton = notDoneYet + "If you hear no more from me, tap Send again. It will not count twice."
	// heldWithoutButton is for a command that is too long for a button to hold.
	heldWithoutButton = notDoneYet + "If you hear no more from me, please send it again."
	doneAfterAll      = "That has now gone through."
	resendTooOld      = "That button is too old. If the command never took effect, please send it anew."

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

// ackByDeadline acknowledges a payload as unstored once storeTimeout has passed. The function that it returns sends
// another acknowledgement if it is called before then, and reports whether it was.
func (b *Bot) ackByDeadline(ctx context.Context, p payload, sendAck func(ack)) func(ack) (inTime bool) {
	sentLate := make(chan struct{})
	deadline := time.AfterFunc(storeTimeout, func() {
		defer close(sentLate)
		sendAck(b.ackUnstored(ctx, p))
	})
	return func(answer ack) bool {
		inTime := deadline.Stop()
		if inTime {
			sendAck(answer)
		} else {
			<-sentLate
		}
		return inTime
	}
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
		return chatkit.PlainMessage(heldWithoutButton)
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
