package telegram_test

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/telegram"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const at = "@" + telegramtest.BotName

// fixture is a bot connected to a fake, with a handler that records each input that it accepts.
type fixture struct {
	*testing.T
	ctx    context.Context
	tg     *telegramtest.Server
	bot    *telegram.Bot
	ann    *telegramtest.User
	log    chattest.Buffer
	inputs chan chat.Input
	// decide, if set before the bot listens, answers each input.
	decide func(context.Context, chat.Input) (chat.Reply, error)
}

func newFixture(t *testing.T, opts telegramtest.Options) *fixture {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	r := &fixture{T: t, ctx: ctx, tg: telegramtest.Start(t, opts), inputs: make(chan chat.Input, 2000)}
	r.ann = r.tg.User("Ann", "ann")
	r.connect(telegram.Config{})
	return r
}

func (r *fixture) connect(cfg telegram.Config) {
	cfg.Token, cfg.APIURL, cfg.Log = telegramtest.Token, r.tg.URL+"/", slog.New(slog.NewTextHandler(&r.log, nil))
	r.bot = must(telegram.Connect(r.ctx, cfg))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *fixture) Handle(ctx context.Context, in chat.Input) (reply chat.Reply, err error) {
	if r.decide != nil && in.Kind != chat.Added {
		reply, err = r.decide(ctx, in)
	}
	if err == nil {
		r.inputs <- in
	}
	return reply, err
}

func (r *fixture) poll() (stop func()) {
	ctx, cancel := context.WithCancel(r.ctx)
	ended := make(chan error)
	go func() { ended <- r.bot.Poll(ctx, r) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			r.Error(err)
		}
	})
	r.Cleanup(stop)
	return stop
}

func (r *fixture) serveWebhook() {
	web := httptest.NewUnstartedServer(nil)
	r.connect(telegram.Config{WebhookURL: "http://" + web.Listener.Addr().String()})
	web.Config.Handler = r.bot.Webhook(r)
	web.Start()
	r.Cleanup(web.Close)
	if err := r.bot.SetWebhook(r.ctx); err != nil {
		r.Fatal(err)
	}
}

// byPollAndWebhook runs a test by polling and by webhook.
func byPollAndWebhook(t *testing.T, test func(r *fixture, listen func())) {
	t.Parallel()
	t.Run("poll", func(t *testing.T) {
		r := newFixture(t, telegramtest.Options{})
		test(r, func() { r.poll() })
	})
	t.Run("webhook", func(t *testing.T) {
		r := newFixture(t, telegramtest.Options{})
		test(r, r.serveWebhook)
	})
}

// handled is all that was handled since it was last asked, once nothing is pending.
func (r *fixture) handled() (all []chat.Input) {
	r.Helper()
	if err := r.tg.Settle(r.ctx); err != nil {
		r.Fatalf("%d updates were never confirmed\n%s", r.tg.Pending(), &r.log)
	}
	for len(r.inputs) > 0 {
		all = append(all, <-r.inputs)
	}
	return all
}

func (r *fixture) texts() (all []string) {
	r.Helper()
	for _, in := range r.handled() {
		if in.Kind != chat.Added {
			all = append(all, in.Text)
		}
	}
	return all
}

func (r *fixture) until(what string, holds func() bool) {
	r.Helper()
	for !holds() {
		if r.ctx.Err() != nil {
			r.Fatal("gave up waiting until", what)
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func address(c *telegramtest.Chat) chat.Address { return chat.Shared(chat.ID(c.ID())) }

func private(u *telegramtest.User) chat.Address { return chat.Private(chat.UserID(u.ID())) }

func plain(text string) chat.Message { return chat.Message{Text: chat.Text{{Text: text}}} }

func ballot(text string) chat.Message {
	m := plain(text)
	m.Buttons = [][]chat.Button{{{Label: "Slow", Data: "vote slow"}, {Label: "Fast", Data: "vote fast"}}}
	return m
}

func (r *fixture) send(d chat.Delivery) chat.Ref {
	r.Helper()
	result := r.bot.Send(r.ctx, d)
	sent, ok := result.(chat.Sent)
	if !ok {
		r.Fatalf("got %T%+v", result, result)
	}
	return sent.Ref
}

// say sends a message to a group, and returns it as the group sees it.
func (r *fixture) say(c *telegramtest.Chat, m chat.Message) telegramtest.Message {
	r.Helper()
	r.send(chat.Delivery{To: address(c), Message: m})
	return c.Messages()[c.Count()-1]
}

func (r *fixture) logged(words string) bool { return strings.Contains(r.log.String(), words) }
