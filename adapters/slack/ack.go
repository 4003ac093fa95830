package slack

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/core/chat"
)

// Slack wants an acknowledgement within three seconds, and never delivers a command or a tap again. So an input is
// acknowledged once it is stored or, failing that, once Slack has a copy of it under a button that sends it again.
const (
	// storeWithin is how long an acknowledgement waits for its input to be stored.
	storeWithin = 1500 * time.Millisecond
	// noticeWithin is how much longer it may take to show the button.
	noticeWithin = time.Second
)

const (
	notDoneYet = "I have not been able to do that yet, and will keep trying for a minute. "
	withButton = notDoneYet + "If you hear no more from me, tap Send again. It will not count twice."
	// withoutButton is for a command that is too long for a button to hold.
	withoutButton = notDoneYet + "If you hear no more from me, please send it again."
	doneAfterAll  = "That has now gone through."
	tooOld        = "That button is too old. If the command never took effect, please send it anew."

	resendLabel  = "Send again"
	resendPrefix = "resend "
	// resendLife is well within the time for which the store remembers an input's ID.
	resendLife     = 12 * time.Hour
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
func (b *Bot) ackUnstored(ctx context.Context, a arrival) ack {
	switch {
	case a.responseURL == "":
		return ack{send: !a.comesAgain}
	case a.isCommand:
		return ack{send: true, notice: b.ephemeral(heldNotice(a.input))}
	}
	// The acknowledgement of a tap cannot carry a message.
	ctx, cancel := context.WithTimeout(ctx, noticeWithin)
	defer cancel()
	err := b.respond(ctx, a.responseURL, heldNotice(a.input))
	if err != nil {
		b.warn("could not say that a tap is held", err)
	}
	return ack{send: err == nil}
}

// resend is what the button holds. The input keeps its ID, so the store takes it only once.
type resend struct {
	ID     string
	Kind   chat.Kind
	SentAt int64 // Unix seconds
	Text   string
}

func heldNotice(in chat.Input) chat.Message {
	encoded, _ := json.Marshal(resend{in.ID, in.Kind, in.SentAt.Unix(), in.Text}) // strings and numbers always encode
	value := resendPrefix + string(encoded)
	if len(value) > maxButtonValue {
		return plainMessage(withoutButton)
	}
	notice := plainMessage(withButton)
	notice.Buttons = [][]chat.Button{{{Label: resendLabel, Data: value}}}
	return notice
}

// asResent turns a tap on that button into the input that it holds, and leaves any other tap as it is.
// The sender and the chat remain the tap's own, so a forged button gains nothing.
func asResent(tap arrival) arrival {
	var held resend
	encoded, ok := strings.CutPrefix(tap.input.Text, resendPrefix)
	if !ok || json.Unmarshal([]byte(encoded), &held) != nil {
		return tap
	}
	if !strings.HasPrefix(held.ID, triggerPrefix) || held.Kind != chat.Typed && held.Kind != chat.Tapped {
		return tap
	}
	if tap.input.SentAt.Sub(time.Unix(held.SentAt, 0)) > resendLife {
		tap.refusal = tooOld
	}
	tap.input.ID, tap.input.Kind, tap.input.Text = held.ID, held.Kind, held.Text
	return tap
}

func plainMessage(text string) chat.Message { return chat.Message{Text: chat.Text{{Text: text}}} }
