package telegramtest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// answerWithin is how long a button spins.
const answerWithin = 15 * time.Second

// Tap is one press of a button.
type Tap struct {
	s                   *Server
	data                string
	at                  time.Time
	delivered, answered bool
	toast               *Toast // nil if the answer came too late
	changed             chattest.Signal
}

// Toast is the answer to a tap, which only the person who tapped sees.
type Toast struct {
	Text  string
	Alert bool
}

// Tap presses a button of the newest message in the chat that has one whose
// label holds that text. Within a message, an exact label comes first.
func (u *User) Tap(c *Chat, label string) (*Tap, error) {
	defer u.s.lock()()
	for _, m := range slices.Backward(c.posts) {
		buttons := slices.Concat(m.Buttons...)
		i := slices.IndexFunc(buttons, func(b Button) bool { return b.Label == label })
		if i < 0 {
			i = slices.IndexFunc(buttons, func(b Button) bool { return strings.Contains(b.Label, label) })
		}
		if i >= 0 && !m.Deleted {
			return u.press(m, buttons[i].Data), nil
		}
	}
	return nil, fmt.Errorf("no button holds %q", label)
}

// Press sends any data as a tap on a message. If that has been deleted, the bot
// learns only its chat and number.
func (u *User) Press(m Message, data string) *Tap {
	defer u.s.lock()()
	return u.press(m.original, data)
}

func (u *User) press(m *Message, data string) *Tap {
	s, on := u.s, m.json()
	if m.Deleted {
		on = object{"chat": on["chat"], "message_id": m.ID, "date": 0}
	}
	id, tap := strconv.FormatInt(s.nextID(), 10), &Tap{s: s, data: data, at: s.opts.Now()}
	s.taps[id] = tap
	// Taps queue by person, apart from any chat's messages.
	s.push(&update{kind: "callback_query", queueKey: "tap" + u.ID(), tap: tap},
		object{"id": id, "from": u.json(), "message": on, "chat_instance": "1", "data": data})
	return tap
}

// Toast waits for the bot's answer.
func (t *Tap) Toast(ctx context.Context) (Toast, error) {
	defer t.s.lock()()
	if err := t.changed.Await(ctx, &t.s.mu, func() bool { return t.answered }); err != nil {
		return Toast{}, fmt.Errorf("the tap on %q was not answered: %w", t.data, err)
	}
	if t.toast == nil {
		return Toast{}, errors.New("the answer came too late to be shown")
	}
	return *t.toast, nil
}

func (s *Server) answerCallbackQuery(c *call) (any, *apiError) {
	tooOld := badRequest("query is too old and response timeout expired or query ID is invalid")
	tap := s.taps[c.params["callback_query_id"]]
	switch {
	case tap == nil:
		return nil, tooOld.asViolation()
	case utf8.RuneCountInString(c.params["text"]) > 200:
		return nil, badRequest("MESSAGE_TOO_LONG").asViolation()
	case tap.answered:
		return nil, tooOld
	}
	tap.answered = true
	tap.changed.Broadcast()
	if s.opts.Now().Sub(tap.at) > answerWithin {
		return nil, tooOld
	}
	tap.toast = &Toast{Text: c.params["text"], Alert: c.params["show_alert"] == "true"}
	return true, nil
}
