package telegram_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/telegram"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

var errStore = fmt.Errorf("%w: OOM command not allowed", chat.ErrUnavailable)

// sayNumbers has Ann say the numbers below n in private, and returns them.
func (r *fixture) sayNumbers(n int) (said []string) {
	for i := range n {
		said = append(said, strconv.Itoa(i))
		r.ann.Say(r.ann.Private(), said[i])
	}
	return said
}

func (r *fixture) panicOnPoison() {
	r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
		if in.Text == "poison" {
			panic("poisoned")
		}
		return chat.Reply{}, nil
	}
}

func TestFiftyTapAtOnceThroughFaults(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		groupChat := r.tg.Group(r.ann)
		r.say(groupChat, ballot("Day 4"))
		listen()
		r.handled()
		r.tg.Inject("getUpdates", telegramtest.Cut, telegramtest.BadGateway, telegramtest.TooFast)
		r.tg.Inject("answerCallbackQuery", telegramtest.Cut, telegramtest.BadGateway, telegramtest.TooFast)
		r.tg.Inject(telegramtest.Updates, telegramtest.Repeat, telegramtest.Repeat)
		var taps []*telegramtest.Tap
		for i := range 50 {
			taps = append(taps, must(r.tg.User(fmt.Sprint("Player ", i), "").Tap(groupChat, "Fast")))
		}
		for _, tap := range taps {
			must(tap.Toast(r.ctx))
		}
		voters := map[string]chat.UserID{}
		for _, in := range r.handled() {
			voters[in.ID] = in.From.ID
		}
		if len(voters) != 50 {
			r.Errorf("%d taps were handled", len(voters))
		}
	})
}

func TestASlowUpdateHoldsUpOnlyItsChatAndItsSender(t *testing.T) {
	r := newFixture(t, telegramtest.Options{PrivacyOff: true})
	bo, cat := r.tg.User("Bo", ""), r.tg.User("Cat", "")
	groupChat, other, release := r.tg.Group(r.ann), r.tg.Group(cat), make(chan struct{})
	r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
		if in.Text == "slow" {
			<-release
		}
		return chat.Reply{}, nil
	}
	r.poll()
	r.handled()
	r.ann.Say(groupChat, "/slow")
	bo.Say(groupChat, "/same chat")
	r.ann.Say(r.ann.Private(), "same person")
	for _, line := range []string{"one", "two"} {
		cat.Say(other, "/"+line)
		if in := <-r.inputs; in.Text != line {
			t.Errorf("%q was handled before %q", in.Text, line)
		}
	}
	if n := r.tg.Pending(); n != 5 {
		t.Errorf("%d of 5 updates are unconfirmed", n)
	}
	close(release)
	if got := r.texts(); len(got) != 3 || got[0] != "slow" {
		t.Errorf("then came %q", got)
	}
}

func TestAnOutageLosesNothing(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		var tries atomic.Int32
		r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
			if in.Text == "0" {
				tries.Add(1)
			}
			if tries.Load() <= 5 {
				return chat.Reply{}, errStore
			}
			return chat.Reply{}, nil
		}
		want := r.sayNumbers(150)
		listen()
		if diff := cmp.Diff(want, r.texts()); diff != "" || r.ann.Private().Count() > 0 {
			r.Error("told of a failure", r.ann.Private().Count(), "times", diff)
		}
	})
}

func TestInputIsKeptWhileTheStoreIsFullAndReadsSucceed(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		var tries atomic.Int32
		r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
			if in.Kind == chat.Tapped && tries.Add(1) <= 6 {
				return chat.Reply{}, errStore
			}
			return chat.Reply{}, nil
		}
		groupChat, bo := r.tg.Group(r.ann), r.tg.User("Bo", "")
		r.say(groupChat, ballot("Day 4"))
		listen()
		r.handled()
		tap := must(r.ann.Tap(groupChat, "Fast"))
		voted := false
		r.until("the tap is answered", func() bool {
			bo.Say(bo.Private(), "status")
			for in := range r.inputs {
				voted = voted || in.Kind == chat.Tapped
				if in.Text == "status" {
					break
				}
			}
			time.Sleep(100 * time.Millisecond)
			return r.tg.Calls("answerCallbackQuery") > 0
		})
		voted = voted || slices.Contains(r.texts(), "vote fast")
		if toast := must(tap.Toast(r.ctx)); !voted || toast.Text == chat.Failure {
			r.Errorf("the tap was dropped, and told %q", toast.Text)
		}
	})
}

func TestInputIsKeptWhileTelegramCannotSayWhoAdministers(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.decide = func(ctx context.Context, in chat.Input) (chat.Reply, error) {
		_, err := in.IsAdmin(ctx)
		return chat.Reply{}, err
	}
	r.tg.Inject("getChatAdministrators", slices.Repeat([]telegramtest.Fault{telegramtest.BadGateway}, 20)...)
	r.ann.Say(r.tg.Group(r.ann), "/gm"+at+" claim")
	r.poll()
	r.expectTexts("gm claim")
}

func TestAnUpdateThatAlwaysFailsIsSkipped(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		r.panicOnPoison()
		groupChat := r.tg.Group(r.ann)
		tap := r.tg.User("Cat", "").Press(r.say(groupChat, ballot("Day 4")), "poison")
		r.ann.Say(r.ann.Private(), "poison")
		listen()
		must(r.ann.Private().Wait(r.ctx, chat.Failure))
		if toast := must(tap.Toast(r.ctx)); toast.Text != chat.Failure || !toast.Alert {
			r.Errorf("the tap got %+v", toast)
		}
		r.handled()
	})
}

func TestFailingUpdatesDoNotBlockTheOnlyChat(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.panicOnPoison()
	r.ann.Say(r.ann.Private(), "poison")
	r.ann.Say(r.ann.Private(), "poison")
	want := r.sayNumbers(3)
	r.poll()
	if diff := cmp.Diff(want, r.texts()); diff != "" {
		t.Error(diff)
	}
	must(r.ann.Private().Wait(r.ctx, chat.Failure))
	must(r.ann.Private().Wait(r.ctx, chat.Failure))
}

func TestAFailingUpdateDoesNotHideThoseBeyondItsBatch(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.panicOnPoison()
	bo := r.tg.User("Bo", "")
	bo.Say(bo.Private(), "poison")
	want := r.sayNumbers(150)
	r.poll()
	if diff := cmp.Diff(want, r.texts()); diff != "" {
		t.Error(diff)
	}
	must(bo.Private().Wait(r.ctx, chat.Failure))
}

func TestCaughtUpFollowsTheBacklog(t *testing.T) {
	for _, n := range []int{0, 100, 250} {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			r := newFixture(t, telegramtest.Options{})
			r.sayNumbers(n)
			r.poll()
			<-r.bot.CaughtUp()
			if len(r.inputs) != n {
				t.Errorf("caught up after %d updates", len(r.inputs))
			}
		})
	}
}

func TestAnAnswerOfOneUpdateIsNotTheEndOfTheBacklog(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
		if in.Text == "0" {
			r.until("the bot has polled again", func() bool { return r.tg.Calls("getUpdates") >= 4 })
		}
		return chat.Reply{}, nil
	}
	want := r.sayNumbers(250)
	r.tg.Inject("getUpdates", telegramtest.Cut) // so that the next poll is a quick repeat
	r.poll()
	<-r.bot.CaughtUp()
	if n := len(r.inputs); n != len(want) {
		t.Errorf("caught up after %d updates", n)
	}
	r.expectTexts(want...)
}

func TestAnAnswerOfOneUpdateDoesNotRepeatFinishedOnes(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	bo, release := r.tg.User("Bo", ""), make(chan struct{})
	r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
		if in.Text == "slow" {
			<-release
		}
		return chat.Reply{}, nil
	}
	bo.Say(bo.Private(), "slow")
	want := r.sayNumbers(3)
	r.poll()
	r.until("the others are done", func() bool { return len(r.inputs) >= 3 })
	r.tg.Inject("getUpdates", telegramtest.Cut)
	polls := r.tg.Calls("getUpdates")
	r.until("the bot has polled again", func() bool { return r.tg.Calls("getUpdates") >= polls+4 })
	close(release)
	r.expectTexts(append(want, "slow")...)
}

func TestPollingLeavesAConnectionThatHasGoneSilent(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	tg := telegramtest.Start(t, telegramtest.Options{HTTP2: true})
	r := &fixture{T: t, ctx: ctx, tg: tg, ann: tg.User("Ann", ""), inputs: make(chan chat.Input, 10)}
	cfg := telegram.Config{Token: telegramtest.Token, APIURL: tg.URL, Log: slog.New(slog.NewTextHandler(&r.log, nil))}
	client := chatkit.NewHTTPClient()
	tg.Trust(client)
	r.bot = must(telegram.ConnectWithClient(ctx, cfg, client))
	r.poll()
	<-r.bot.CaughtUp()
	tg.SilenceConnections()
	r.expectTexts(r.sayNumbers(2)...)
	if !r.logged("client connection lost") {
		t.Errorf("no ping found the connection dead:\n%s", &r.log)
	}
}

func TestPollingAgainTakesUpWhatWasUnfinished(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	began := make(chan struct{})
	r.decide = func(ctx context.Context, _ chat.Input) (chat.Reply, error) {
		close(began)
		<-ctx.Done()
		return chat.Reply{}, ctx.Err()
	}
	want := r.sayNumbers(3)
	stop := r.poll()
	<-began
	stop()
	r.decide = nil
	r.poll()
	if diff := cmp.Diff(want, r.texts()); diff != "" {
		t.Error(diff)
	}
	r.tg.Renumber(12)
	if want := r.sayNumbers(2); !slices.Equal(want, r.texts()) {
		t.Error("updates were lost when their ids started afresh")
	}
}

func TestPollingTakesOverFromAWebhookAndOutlastsARival(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.serveWebhook()
	r.poll()
	<-r.bot.CaughtUp()
	stopRival := r.poll()
	r.until("they clash", func() bool { return r.logged("another program is polling") })
	stopRival()
	if want := r.sayNumbers(2); !slices.Equal(want, r.texts()) {
		t.Error("polling did not go on")
	}
}

func TestPollEndsWhenTheTokenIsRevoked(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.tg.Revoke()
	if err := r.bot.Poll(r.ctx, r); !chatkit.IsTokenError(err) {
		t.Error(err)
	}
}

func BenchmarkPoll(b *testing.B) {
	tg := telegramtest.Start(b, telegramtest.Options{})
	r := &fixture{inputs: make(chan chat.Input, b.N), ctx: b.Context(), tg: tg}
	r.connect(telegram.Config{})
	for range b.N {
		u := tg.User("Ann", "")
		u.Say(u.Private(), "/status")
	}
	ctx, cancel := context.WithCancel(b.Context())
	go func() {
		<-r.bot.CaughtUp()
		cancel()
	}()
	b.ResetTimer()
	if err := r.bot.Poll(ctx, r); err != nil || len(r.inputs) != b.N {
		b.Fatal(len(r.inputs), err)
	}
}
