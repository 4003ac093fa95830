package slack_test

import (
	"bytes"
	"context"
	"log/slog"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type handlerFunc func(context.Context, chat.Input) (chat.Reply, error)

func (f handlerFunc) Handle(ctx context.Context, in chat.Input) (chat.Reply, error) {
	return f(ctx, in)
}

type logbook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logbook) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logbook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// rig is a bot in a workspace where Ann and Bob share a channel.
type rig struct {
	*testing.T
	*slacktest.Server
	bot      *slack.Bot
	log      *logbook
	ann, bob *slacktest.User
	table    *slacktest.Channel
	overHTTP bool
	heard    chan chat.Input
}

func config(s *slacktest.Server) slack.Config {
	return slack.Config{
		BotToken: slacktest.BotToken, AppToken: slacktest.AppToken, SigningSecret: slacktest.SigningSecret, APIURL: s.APIURL(),
	}
}

func newRig(t *testing.T, opts slacktest.Options, changes ...func(*slack.Config)) *rig {
	r := &rig{T: t, Server: slacktest.Start(t, opts), log: &logbook{}, heard: make(chan chat.Input, 1000)}
	r.ann, r.bob = r.User("Ann Lee"), r.User("Bob")
	r.table = r.Channel(r.ann, r.bob)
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

func inBothModes(t *testing.T, test func(*rig), changes ...func(*slack.Config)) {
	t.Parallel()
	for _, mode := range []string{"socket", "http"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, unlimited, changes...)
			r.overHTTP = mode == "http"
			test(r)
		})
	}
}

// serve notes each input in heard, and answers it with handle if that is not nil.
func (r *rig) serve(handle func(chat.Input) (chat.Reply, error)) {
	handler := handlerFunc(func(_ context.Context, in chat.Input) (chat.Reply, error) {
		r.heard <- in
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

func (r *rig) ok(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// hear takes the error of something that a person did, and returns the input that it became.
func (r *rig) hear(err error) chat.Input {
	r.Helper()
	r.ok(err)
	select {
	case in := <-r.heard:
		return in
	case <-time.After(20 * time.Second):
		r.Fatal("the handler heard nothing")
		return chat.Input{}
	}
}

func (r *rig) see(u *slacktest.User, in *slacktest.Channel, words string) slacktest.Message {
	r.Helper()
	m, err := u.Wait(in, words)
	r.ok(err)
	return m
}

func shared(c *slacktest.Channel) chat.Address { return chat.Shared(chat.ID(c.ID)) }
func private(u *slacktest.User) chat.Address   { return chat.Private(chat.UserID(u.ID)) }

func says(text string, labels ...string) chat.Message {
	m := chat.Message{Text: chat.Text{{Text: text}}}
	for _, label := range labels {
		m.Buttons = append(m.Buttons, []chat.Button{{Label: label, Data: "tap " + label}})
	}
	return m
}

// expect makes a delivery, which must end in a result of type R.
func expect[R chat.Result](r *rig, d chat.Delivery) R {
	r.Helper()
	got := r.bot.Send(r.Context(), d)
	result, ok := got.(R)
	if !ok {
		r.Fatalf("got %T %+v, want %T", got, got, result)
	}
	return result
}

func (r *rig) post(m chat.Message) chat.Ref {
	r.Helper()
	return expect[chat.Sent](r, chat.Delivery{To: shared(r.table), Message: m}).Ref
}
