package scheduler_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// current is a letter in today's format.
func current(to string, l chat.Envelope) store.OutboxMessage {
	body, _ := l.Encode()
	return store.OutboxMessage{To: to, Body: body}
}

func plain(to string, texts ...string) (letters []store.OutboxMessage) {
	for _, text := range texts {
		letters = append(letters, current(to, chat.Envelope{Message: say(text)}))
	}
	return letters
}

func secret(campaign, text string) store.OutboxMessage {
	return current("@gm", chat.Envelope{Message: say(text), SecretOf: campaign})
}

func job(to string) store.OutboxMessage {
	return current(to, chat.Envelope{Message: say("sorry"), Job: []byte(`{}`)})
}

// runFor runs a courier for some simulated time, and lists what has arrived, with "+" between joined texts.
func (p *platform) runFor(t *testing.T, s store.Store, d time.Duration) (lines []string) {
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
	withMessage := func(m chat.Message) store.OutboxMessage { return current("#a", chat.Envelope{Message: m}) }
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
		"format 1": {letter("#a", "x"), apart},
		"too long": {plain("#a", "x|y")[0], []string{"#a 1+2", "#a x", "#a y", "#a 3+4"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, p := onFile(t), &platform{render: func([]byte) (chat.Message, error) { return say("x"), nil }}
				post(t, s, append(append(plain("#a", "1", "2"), c.between), plain("#a", "3", "4")...)...)
				equal(t, p.runFor(t, s, time.Second), c.want)
				if name == "buttons" {
					equal(t, p.arrivals()[0].Buttons, buttons)
				}
			})
		})
	}
}

func TestAJoinedMessageHasAtMostAHundredStyles(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{}
		bold := chat.Span{Text: "b", Style: chat.Bold}
		for range 60 {
			post(t, s, current("#a", chat.Envelope{Message: chat.Message{Text: chat.Text{bold, bold}}}))
		}
		sent := p.runFor(t, s, time.Second)
		equal(t, []int{len(sent), strings.Count(sent[0], "b"), strings.Count(sent[1], "b")}, []int{2, 100, 20})
	})
}

func TestDrainDoesNotJoin(t *testing.T) {
	s, p := onFile(t), &platform{}
	post(t, s, plain("#a", "1", "2")...)
	must(t, p.courier(s).Drain(t.Context()))
	equal(t, p.transcript(), []string{"#a 1", "#a 2"})
}

func TestAJoinedMessageThatFailsLosesNoLetter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{answer: once("1\n\n2", chat.Retry{After: time.Minute})}
		post(t, s, plain("#a", "1", "2")...)
		equal(t, p.runFor(t, s, time.Second), nil)
		post(t, s, plain("#a", "3")...)
		equal(t, p.runFor(t, s, 2*time.Minute), []string{"#a 1+2+3"})
	})
}

func TestARejectedLetterTakesNoOtherWithIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{answer: func(_ context.Context, d chat.Delivery) chat.Result {
			if strings.Contains(d.Text.String(), "bad") {
				return chat.Rejected{}
			}
			return nil
		}}
		post(t, s, plain("#a", "1", "bad", "3", "4")...)
		equal(t, p.runFor(t, s, time.Second), []string{"#a 1", "#a 3+4"})
	})
}

func TestAWithheldSecretIsNotJoinedToOthersAndGivesNoReceipt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{mayRead: func(l *chat.Envelope) (bool, error) { return l.SecretOf != "lost", nil }}
		file := chat.Message{Text: say("x").Text, Receipt: "r"}
		export := current("@gm", chat.Envelope{Message: file, SecretOf: "lost"})
		post(t, s, secret("kept", "1"), secret("lost", "x"), secret("lost", "x"), secret("kept", "2"), export)
		equal(t, p.runFor(t, s, time.Second), []string{"@gm 1", "@gm 2"})
		equal(t, p.eventTexts(), nil)
	})
}

func TestASecretWaitsUntilItsReaderCanBeChecked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := onFile(t), &platform{mayRead: func(*chat.Envelope) (bool, error) { return false, errors.New("down") }}
		post(t, s, secret("a", "1"))
		equal(t, p.runFor(t, s, time.Hour), nil)
		p.mayRead = nil
		equal(t, p.runFor(t, s, 2*time.Minute), []string{"@gm 1"})
	})
}

func TestAJobIsRenderedOnceHoweverOftenItIsSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var renders atomic.Int64
		s, p := onFile(t), &platform{answer: once("map", chat.Retry{}), render: func([]byte) (chat.Message, error) {
			renders.Add(1)
			time.Sleep(time.Minute) // longer than a lease
			return say("map"), nil
		}}
		post(t, s, job("#a"))
		background(t, p.courier(s).Run)
		equal(t, p.runFor(t, s, 5*time.Minute), []string{"#a map"})
		equal(t, renders.Load(), 1)
	})
}

func TestJobsHoldUpNoOtherChatAndOutliveAShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const chats = 300
		s, p := onFile(t), &platform{render: func([]byte) (chat.Message, error) {
			time.Sleep(2 * time.Second)
			return say("map"), nil
		}}
		for i := range chats {
			post(t, s, job("#"+strconv.Itoa(i)))
		}
		post(t, s, plain("#free", "hello")...)
		equal(t, p.runFor(t, s, time.Second), []string{"#free hello"})
		equal(t, strings.Count(strings.Join(p.runFor(t, s, 15*time.Minute), ""), "map"), chats)
	})
}
