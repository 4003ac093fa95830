package slack_test

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fixture is a bot in a workspace where Ann and Bob share a channel.
type fixture struct {
	*testing.T
	*slacktest.Server
	bot      *slack.Bot
	log      *chattest.Buffer
	ann, bob *slacktest.User
	channel  *slacktest.Channel
	overHTTP bool
	inputs   chan chat.Input
}

func config(s *slacktest.Server) slack.Config {
	return slack.Config{
		BotToken: slacktest.BotToken, AppToken: slacktest.AppToken, SigningSecret: slacktest.SigningSecret,
		APIURL: s.APIURL(),
	}
}

func newFixture(t *testing.T, opts slacktest.Options, changes ...func(*slack.Config)) *fixture {
	r := &fixture{
		T: t, Server: slacktest.Start(t, opts), log: new(chattest.Buffer), inputs: make(chan chat.Input, 1000),
	}
	r.ann, r.bob = r.User("Ann Lee"), r.User("Bob")
	r.channel = r.Channel(r.ann, r.bob)
	cfg := config(r.Server)
	cfg.Log = slog.New(slog.NewTextHandler(r.log, nil))
	for _, change := range changes {
		change(&cfg)
	}
	var err error
	r.bot, err = slack.Connect(t.Context(), cfg)
	r.ok(err)
	return r
}

var unlimited = slacktest.Options{NoLimits: true}

func inBothModes(t *testing.T, test func(*fixture), changes ...func(*slack.Config)) {
	t.Parallel()
	for _, mode := range []string{"socket", "http"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			r := newFixture(t, unlimited, changes...)
			r.overHTTP = mode == "http"
			test(r)
		})
	}
}

// serve records each input in inputs, and answers it with handle if that is not nil.
func (r *fixture) serve(handle func(chat.Input) (chat.Reply, error)) {
	handler := chattest.HandlerFunc(func(_ context.Context, in chat.Input) (chat.Reply, error) {
		r.inputs <- in
		if handle == nil {
			return chat.Reply{}, nil
		}
		return handle(in)
	})
	if r.overHTTP {
		endpoint := httptest.NewServer(r.bot.Endpoint(handler))
		r.Cleanup(endpoint.Close)
		r.DeliverTo(endpoint.URL + "/slack")
		return
	}
	ended := make(chan error)
	go func() { ended <- r.bot.Listen(r.Context(), handler) }()
	r.Cleanup(func() { r.ok(<-ended) })
}

func (r *fixture) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// nextInput takes the error of something that a person did, and returns the input that it became.
func (r *fixture) nextInput(err error) chat.Input {
	r.Helper()
	r.ok(err)
	select {
	case in := <-r.inputs:
		return in
	case <-time.After(20 * time.Second):
		r.Fatal("the handler heard nothing")
		return chat.Input{}
	}
}

func (r *fixture) awaitMessage(u *slacktest.User, in *slacktest.Channel, words string) slacktest.Message {
	r.Helper()
	m, err := u.Wait(in, words)
	r.ok(err)
	return m
}

func shared(c *slacktest.Channel) chat.Address { return chat.Shared(chat.ID(c.ID)) }
func private(u *slacktest.User) chat.Address   { return chat.Private(chat.UserID(u.ID)) }

func message(text string, labels ...string) chat.Message {
	m := chat.Message{Text: chat.Text{{Text: text}}}
	for _, label := range labels {
		m.Buttons = append(m.Buttons, []chat.Button{{Label: label, Data: "tap " + label}})
	}
	return m
}

// expect makes a delivery, which must end in a result of type R.
func expect[R chat.Result](r *fixture, d chat.Delivery) R {
	r.Helper()
	got := r.bot.Send(r.Context(), d)
	result, ok := got.(R)
	if !ok {
		r.Fatalf("got %T %+v, want %T", got, got, result)
	}
	return result
}

func (r *fixture) post(m chat.Message) chat.Ref {
	r.Helper()
	return expect[chat.Sent](r, chat.Delivery{To: shared(r.channel), Message: m}).Ref
}
