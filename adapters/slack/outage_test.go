package slack_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

// flakyStore stores each input once, unless it is down.
type flakyStore struct {
	down   atomic.Bool
	mu     sync.Mutex
	inputs []chat.Input
}

func downStore() *flakyStore {
	s := new(flakyStore)
	s.down.Store(true)
	return s
}

func (s *flakyStore) handle(in chat.Input) (chat.Reply, error) {
	if s.down.Load() {
		return chat.Reply{}, chat.ErrUnavailable
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.ContainsFunc(s.inputs, func(other chat.Input) bool { return other.ID == in.ID }) {
		s.inputs = append(s.inputs, in)
	}
	return chat.Reply{}, nil
}

func (s *flakyStore) texts() (texts []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, in := range s.inputs {
		texts = append(texts, in.Text)
	}
	return texts
}

func offersResend(m slacktest.Message) bool { return slices.Contains(m.Labels(), "Send again") }

// resendNotice returns the offer to send a person's latest command or tap again, which must have come before its ack.
func (r *fixture) resendNotice(u *slacktest.User, err error) slacktest.Message {
	r.Helper()
	r.ok(err)
	answers := u.Answers(r.channel)
	if len(answers) == 0 || !offersResend(answers[0]) || answers[0].OnlyFor != u.ID {
		r.Fatalf("an input that is not stored was acknowledged with %+v", answers)
	}
	return answers[0]
}

func TestInputIsHeldInOrderThroughAnOutage(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		store := downStore()
		r.serve(store.handle)
		r.post(message("How fast?", "Fast"))
		r.resendNotice(r.ann, r.ann.Command(r.channel, "first"))
		r.resendNotice(r.bob, r.bob.Tap(r.channel, "Fast"))
		store.down.Store(false)
		r.ok(r.User("Cy").Command(r.channel, "third"))
		r.awaitMessage(r.ann, r.channel, "gone through")
		r.awaitMessage(r.bob, r.channel, "gone through")
		if got := store.texts(); len(got) < 2 || !slices.Equal(got[:2], []string{"first", "tap Fast"}) {
			r.Errorf("stored %q", got)
		}
	})
}

func TestAnInputIsGivenUpAfterTheHold(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(downStore().handle)
		r.ok(r.ann.Command(r.channel, "vote fast"))
		r.awaitMessage(r.ann, r.channel, chat.Failure)
		if len(r.inputs) < 2 {
			r.Errorf("it was tried %d times", len(r.inputs))
		}
	}, slack.HoldFor(200*time.Millisecond))
}

func TestHeldInputOutlivesItsProcessAndCountsOnce(t *testing.T) {
	t.Parallel()
	r, store := newFixture(t, unlimited), downStore()
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	handler := chattest.HandlerFunc(func(_ context.Context, in chat.Input) (chat.Reply,
		error) {
		return store.handle(in)
	})
	go func() { ended <- r.bot.Listen(ctx, handler) }()
	r.post(message("How fast?", "Fast"))
	command := r.resendNotice(r.ann, r.ann.Command(r.channel, "gm add "+r.bob.Mention()))
	tap := r.resendNotice(r.bob, r.bob.Tap(r.channel, "Fast"))
	stop()
	r.ok(<-ended)

	store.down.Store(false)
	r.overHTTP = true
	r.serve(store.handle)
	for range 2 {
		r.ok(errors.Join(r.ann.TapOn(command, "Send again"), r.bob.TapOn(tap, "Send again")))
	}
	if got := store.texts(); !slices.Equal(got, []string{"gm add @Bob", "tap Fast"}) {
		t.Fatalf("stored %q", got)
	}
	if typed, tapped := store.inputs[0], store.inputs[1]; typed.Kind != chat.Typed || tapped.Kind != chat.Tapped {
		t.Errorf("stored %+v", store.inputs)
	}
}

func TestAnOldResendButtonIsRefused(t *testing.T) {
	t.Parallel()
	var ahead atomic.Int64
	now := func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	r, store := newFixture(t, slacktest.Options{NoLimits: true, Now: now}), downStore()
	r.serve(store.handle)
	notice := r.resendNotice(r.ann, r.ann.Command(r.channel, "gm supplies food+=1"))
	store.down.Store(false)
	r.awaitMessage(r.ann, r.channel, "gone through")
	tries := len(r.inputs)
	ahead.Store(int64(24 * time.Hour))
	r.ok(r.ann.TapOn(notice, "Send again"))
	r.awaitMessage(r.ann, r.channel, "too old")
	if len(r.inputs) != tries {
		t.Error("the command was handled again, though the store may have forgotten its ID")
	}
}

func TestACommandTooLongForAButtonIsHeldAllTheSame(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		store := downStore()
		r.serve(store.handle)
		r.ok(r.ann.Command(r.channel, strings.Repeat("long ", 500)))
		r.awaitMessage(r.ann, r.channel, "please send it again")
		store.down.Store(false)
		r.awaitMessage(r.ann, r.channel, "gone through")
	})
}

func TestAnEventIsNotAcknowledgedUntilItIsStored(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		store := downStore()
		r.serve(store.handle)
		recovery := time.AfterFunc(2500*time.Millisecond, func() { store.down.Store(false) })
		defer recovery.Stop()
		r.ok(r.ann.DM("vote fast"))
		if got := store.texts(); len(got) != 1 {
			r.Errorf("stored %q when Slack was told that it need not send it again", got)
		}
	})
}

func TestAFailedAdminCheckIsTriedAgain(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(func(in chat.Input) (chat.Reply, error) {
			_, err := in.IsAdmin(r.Context())
			return chat.Reply{Ephemeral: message("Checked")}, err
		})
		r.Inject("users.info", slacktest.Fault{}, slacktest.BadGateway)
		r.ok(r.ann.Command(r.channel, "gm claim"))
		r.awaitMessage(r.ann, r.channel, "Checked")
	})
}

func TestASilentHTTP2ConnectionIsReplaced(t *testing.T) {
	t.Parallel()
	workspace := slacktest.Start(t, slacktest.Options{HTTP2: true})
	cfg := config(workspace)
	call := slack.AuthTester(cfg, workspace.Trust)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if err := call(ctx); err != nil {
		t.Fatal(err)
	}
	workspace.SilenceConnections()
	_ = call(ctx) // it may go down with the connection
	if err := call(ctx); err != nil {
		t.Errorf("the dead connection is still in use: %v", err)
	}
}

func TestASilentSocketIsReplaced(t *testing.T) {
	t.Parallel()
	r := newFixture(t, slacktest.Options{NoLimits: true, PingEvery: 50 * time.Millisecond},
		slack.ShortenWaits(time.Second))
	r.serve(nil)
	r.nextInput(r.ann.Command(r.channel, "first"))
	opened := r.Calls("apps.connections.open")
	r.SilenceSockets()
	r.nextInput(r.ann.Command(r.channel, "second"))
	if r.Calls("apps.connections.open") == opened {
		t.Error("the socket was not replaced")
	}
}

func TestTheSocketIsBackSoonAfterALongOutage(t *testing.T) {
	t.Parallel()
	r := newFixture(t, slacktest.Options{NoLimits: true, PingEvery: 50 * time.Millisecond},
		slack.ShortenWaits(time.Second))
	// Left to itself, the library would wait minutes after so many failures.
	r.Inject("apps.connections.open", slices.Repeat([]slacktest.Fault{slacktest.BadGateway}, 12)...)
	r.serve(nil)
	r.nextInput(r.ann.Command(r.channel, "status"))
}
