package scheduler_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// outboxMessage is a message in today's format.
func outboxMessage(to string, l chat.Envelope) store.OutboxMessage {
	body, _ := l.Encode()
	return store.OutboxMessage{To: to, Body: body}
}

func plain(to string, texts ...string) (messages []store.OutboxMessage) {
	for _, text := range texts {
		messages = append(messages, outboxMessage(to, chat.Envelope{Message: say(text)}))
	}
	return messages
}

func secret(campaign, text string) store.OutboxMessage {
	return outboxMessage("@gm", chat.Envelope{Message: say(text), SecretOf: campaign})
}

func job(to string) store.OutboxMessage {
	return outboxMessage(to, chat.Envelope{Message: say("sorry"), Job: []byte(`{}`)})
}

// runFor runs a courier for some simulated time, and lists what has arrived, with "+" between joined texts.
func (p *fakePlatform) runFor(t *testing.T, s store.Store, d time.Duration) (lines []string) {
	stop := background(t, p.courier(s).Run)
	time.Sleep(d)
	stop()
	for _, line := range p.transcript() {
		lines = append(lines, strings.ReplaceAll(line, "\n\n", "+"))
	}
	return lines
}

func TestOnlyPlainNeighboursAreJoined(t *testing.T) {
	text := chat.Text{{Text: "x"}}
	buttons := [][]chat.Button{{{Label: "Yes", Data: "yes"}}}
	withMessage := func(m chat.Message) store.OutboxMessage { return outboxMessage("#a", chat.Envelope{Message: m}) }
	report := plain("#a", "x")[0]
	report.Name = "day/1"
	apart := []string{"#a 1+2", "#a x", "#a 3+4"}
	for name, c := range map[string]struct {
		between store.OutboxMessage
		want    []string
	}{
		"plain":    {plain("#a", "x")[0], []string{"#a 1+2+x+3+4"}},
		"buttons":  {withMessage(chat.Message{Text: text, Buttons: buttons}), []string{"#a 1+2+x", "#a 3+4"}},
		"named":    {report, apart},
		"file":     {withMessage(chat.Message{Text: text, File: &chat.File{Name: "f"}}), apart},
		"receipt":  {withMessage(chat.Message{Text: text, Receipt: "r"}), apart},
		"deletion": {withMessage(chat.Message{Text: text, Delete: "7"}), apart},
		"job":      {job("#a"), []string{"#a 1+2", "#a x+3+4"}},
		"format 1": {message("#a", "x"), apart},
		"too long": {plain("#a", "x|y")[0], []string{"#a 1+2", "#a x", "#a y", "#a 3+4"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, p := onFile(t), &fakePlatform{}
				p.render = func([]byte) (chat.Message, error) { return say("x"), nil }
				post(t, s, append(append(plain("#a", "1", "2"), c.between), plain("#a", "3", "4")...)...)
				equal(t, p.runFor(t, s, time.Second), c.want)
				if name == "buttons" {
					equal(t, p.calls()[0].Buttons, buttons)
				}
			})
		})
	}
}

func TestAJoinedMessageHasAtMostAHundredStyles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{}
		bold := chat.Span{Text: "b", Style: chat.Bold}
		for range 60 {
			post(t, s, outboxMessage("#a", chat.Envelope{Message: chat.Message{Text: chat.Text{bold, bold}}}))
		}
		sent := p.runFor(t, s, time.Second)
		equal(t, []int{len(sent), strings.Count(sent[0], "b"), strings.Count(sent[1], "b")}, []int{2, 100, 20})
	})
}

func TestDrainDoesNotJoin(t *testing.T) {
	s, p := onFile(t), &fakePlatform{}
	post(t, s, plain("#a", "1", "2")...)
	must(t, p.courier(s).Drain(t.Context()))
	equal(t, p.transcript(), []string{"#a 1", "#a 2"})
}

func TestAJoinedMessageThatFailsLosesNoText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{answer: resultOnce("1\n\n2", chat.Retry{After: time.Minute})}
		post(t, s, plain("#a", "1", "2")...)
		equal(t, p.runFor(t, s, time.Second), nil)
		post(t, s, plain("#a", "3")...)
		equal(t, p.runFor(t, s, 2*time.Minute), []string{"#a 1+2+3"})
	})
}

func TestARejectedMessageTakesNoOtherWithIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &fakePlatform{answer: func(_ context.Context, d chat.Delivery) chat.Result {
			if strings.Contains(d.Text.String(), "bad") {
				return chat.Rejected{}
			}
			return nil
		}}
		post(t, s, plain("#a", "1", "bad", "3", "4")...)
		equal(t, p.runFor(t, s, time.Second), []string{"#a 1", "#a 3+4"})
	})
}
