package discord_test

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/discord"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fixture is a bot in a server where Ann and Bob share a channel. No test may let a token reach its log.
type fixture struct {
	*testing.T
	*discordtest.Server
	bot      *discord.Bot
	log      *chattest.Buffer
	ann, bob *discordtest.User
	guild    *discordtest.Guild
	channel  *discordtest.Channel
	inputs   chan chat.Input
	lease    lease
}

var unlimited = discordtest.Options{NoLimits: true}

func newFixture(t *testing.T, opts discordtest.Options, changes ...func(*discord.Config)) *fixture {
	t.Parallel()
	f := &fixture{
		T: t, Server: discordtest.Start(t, opts), log: new(chattest.Buffer), inputs: make(chan chat.Input, 1000),
		lease: lease{lost: make(chan struct{})},
	}
	f.ann, f.bob, f.guild = f.User("Ann Lee"), f.User("Bob"), f.Guild()
	f.channel = f.guild.Channel()
	cfg := discord.Config{
		Token: discordtest.Token, APIURL: f.APIURL(), Commands: command.FullMenu(),
		Log: slog.New(slog.NewTextHandler(f.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	discord.ShortWaits(time.Minute, time.Minute)(&cfg)
	for _, change := range changes {
		change(&cfg)
	}
	var err error
	f.bot, err = discord.Connect(t.Context(), cfg)
	f.ok(err)
	t.Cleanup(func() {
		log := f.log.String()
		if strings.Contains(log, discordtest.Token) || strings.Contains(log, "interaction-token") {
			t.Errorf("a token is in the log:\n%s", log)
		}
	})
	return f
}

// lease is held until lost is closed, and then never again.
type lease struct{ lost chan struct{} }

func (l lease) Hold(ctx context.Context, _ string, work func(context.Context) error) error {
	held, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		select {
		case <-l.lost:
			stop()
		case <-held.Done():
		}
	}()
	err := work(held)
	if held.Err() == nil {
		return err
	}
	<-ctx.Done()
	return nil
}

type handler func(context.Context, chat.Input) (chat.Reply, error)

// listen starts the bot, which records each input in inputs and answers it with handle if that is not nil.
// The function that it returns waits for Listen to end.
func (f *fixture) listen(ctx context.Context, handle handler) (wait func() error) {
	recording := chattest.HandlerFunc(func(ctx context.Context, in chat.Input) (chat.Reply, error) {
		f.inputs <- in
		if handle == nil {
			return chat.Reply{}, nil
		}
		return handle(ctx, in)
	})
	ended := make(chan error, 1)
	go func() { ended <- f.bot.Listen(ctx, f.lease, recording) }()
	wait = sync.OnceValue(func() error { return <-ended })
	f.Cleanup(func() { _ = wait() })
	return wait
}

// serve is listen for as long as the test lasts. It returns once the bot is connected.
func (f *fixture) serve(handle handler) {
	wait := f.listen(f.Context(), handle)
	f.Cleanup(func() { f.ok(wait()) })
	f.eventually("the bot listens", func() bool { return strings.Contains(f.log.String(), "listening") })
}

func answering(m chat.Message) handler {
	return func(context.Context, chat.Input) (chat.Reply, error) { return chat.Reply{Ephemeral: m}, nil }
}

func (f *fixture) ok(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) equal(got, want any) {
	f.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		f.Errorf("-want +got:\n%s", diff)
	}
}

func (f *fixture) contains(text string, words ...string) {
	f.Helper()
	for _, w := range words {
		if !strings.Contains(text, w) {
			f.Errorf("%q is not in %q", w, text)
		}
	}
}

func (f *fixture) eventually(what string, done func() bool) {
	f.Helper()
	for end := time.Now().Add(20 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			f.Fatalf("it never came true that %s; the log is:\n%s", what, f.log)
		}
	}
}

// nextInput takes the error of something that a person did, and returns the input that it became.
func (f *fixture) nextInput(err error) chat.Input {
	f.Helper()
	f.ok(err)
	f.eventually("the handler hears something", func() bool { return len(f.inputs) > 0 })
	return <-f.inputs
}

// sees waits until Ann sees these words in the channel.
func (f *fixture) sees(words string) discordtest.Message {
	f.Helper()
	m, err := f.ann.Wait(f.channel, words)
	f.ok(err)
	return m
}

func idOf(c *discordtest.Channel) chat.ID        { return chat.ID(c.Guild.ID + "/" + c.ID) }
func shared(c *discordtest.Channel) chat.Address { return chat.Shared(idOf(c)) }
func private(u *discordtest.User) chat.Address   { return chat.Private(chat.UserID(u.ID)) }

func message(text string, labels ...string) chat.Message {
	m := chat.Message{Text: chat.Text{{Text: text}}}
	for _, label := range labels {
		m.Buttons = append(m.Buttons, []chat.Button{{Label: label, Data: "tap " + label}})
	}
	return m
}

func texts(messages []discordtest.Message) (all []string) {
	for _, m := range messages {
		all = append(all, m.Text)
	}
	return all
}

// expect makes a delivery, which must end in a result of type R.
func expect[R chat.Result](f *fixture, d chat.Delivery) R {
	f.Helper()
	got := f.bot.Send(f.Context(), d)
	result, ok := got.(R)
	if !ok {
		f.Fatalf("got %T %+v, want %T", got, got, result)
	}
	return result
}

func (f *fixture) delivery(m chat.Message) chat.Delivery {
	return chat.Delivery{To: shared(f.channel), Message: m}
}

// post sends a message to the channel, and returns its parts as they show there.
func (f *fixture) post(m chat.Message) []discordtest.Message {
	f.Helper()
	before := len(f.channel.Messages())
	for _, part := range f.bot.Split(m) {
		expect[chat.Sent](f, f.delivery(part))
	}
	return f.channel.Messages()[before:]
}
