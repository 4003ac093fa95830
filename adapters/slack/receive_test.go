package slack_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestACommandBecomesAnInput(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		in := r.nextInput(r.ann.Command(r.channel, "gm add "+r.bob.Mention()+" <b>& https://example.org/?a&b"))
		if in.Kind != chat.Typed || in.Origin() != shared(r.channel) || !in.Ephemeral || !in.Reachable ||
			in.From.Name != "Ann Lee" ||
			in.Text != "gm add @Bob <b>& https://example.org/?a&b" || len(in.Mentions) != 1 ||
			string(in.Mentions[0].ID) != r.bob.ID {
			r.Errorf("got %+v", in)
		}
		bare := r.nextInput(r.ann.Command(r.ann.Direct, ""))
		if bare.Text != "help" || bare.Chat != "" || bare.ID == in.ID {
			r.Errorf("a bare command in private gave %+v", bare)
		}
		if lookups, answers := r.Calls("users.info"), r.Calls(slacktest.ResponseURL); lookups != 2 || answers != 0 {
			r.Errorf("%d lookups of two people, and %d answers where there was nothing to say", lookups, answers)
		}
		for _, want := range []bool{false, true} {
			if admin, err := in.IsAdmin(r.Context()); admin != want || err != nil {
				r.Errorf("IsAdmin gave %v, %v", admin, err)
			}
			r.ann.MakeAdmin()
		}
	})
}

func TestAnEphemeralReplyIsForOnePersonAndLeavesTheBallot(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(func(in chat.Input) (chat.Reply, error) {
			return chat.Reply{Ephemeral: message("You did "+in.Text, "Undo")}, nil
		})
		r.post(message("How fast?", "Slow", "Fast"))
		r.Inject(slacktest.ResponseURL, slacktest.BadGateway)
		if in := r.nextInput(r.ann.Tap(r.channel, "Fast")); in.Kind != chat.Tapped || in.Text != "tap Fast" {
			r.Errorf("got %+v", in)
		}
		if in := r.nextInput(r.ann.Tap(r.channel, "Undo")); in.Origin() != shared(r.channel) {
			r.Errorf("a tap on the aside gave %+v", in)
		}
		r.awaitMessage(r.ann, r.channel, "You did tap Undo")
		if seen := r.bob.Sees(r.channel); len(seen) != 1 || seen[0].Edits != 0 {
			r.Errorf("Bob sees %+v", seen)
		}
	})
}

func TestDirectMessagesAndUploads(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		if in := r.nextInput(r.ann.DM("/daymarch vote fast")); in.Text != "vote fast" ||
			in.Origin() != private(r.ann) || in.Ephemeral {
			r.Errorf("got %+v", in)
		}
		table := slacktest.File{Name: "woods.csv", Data: []byte("1,wolves")}
		for comment, upload := range map[string]func(slacktest.File, string) error{
			"gm table woods": r.ann.Upload, "": r.ann.UploadStub,
		} {
			in := r.nextInput(upload(table, comment))
			if in.Text != comment || in.File.Name != "woods.csv" || in.File.Size != 8 ||
				r.fetch(in.File) != "1,wolves" {
				r.Errorf("got %+v with %+v", in, in.File)
			}
		}
		huge := r.nextInput(r.ann.Upload(slacktest.File{Name: "huge", Data: make([]byte, chat.MaxUpload+5000)}, ""))
		if n := len(r.fetch(huge.File)); n != chat.MaxUpload+1 {
			r.Errorf("read %d bytes of a file that is too large", n)
		}
		expect[chat.Sent](r, chat.Delivery{To: private(r.ann), Message: message("Got it")})
		if r.Calls("conversations.open") != 0 {
			r.Error("asked for a channel that the messages had named")
		}
	})
}

func (r *fixture) fetch(file *chat.Attachment) string {
	content, err := file.Open(r.Context())
	r.ok(err)
	defer content.Close()
	data, err := io.ReadAll(content)
	r.ok(err)
	return string(data)
}

type event = map[string]any

func TestOtherEvents(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		for _, ignored := range []event{
			{"type": "message", "channel_type": "im", "channel": "D1", "user": slacktest.BotUserID, "text": "help"},
			{"type": "message", "channel_type": "im", "channel": "D1", "user": "U2", "bot_id": "B2", "text": "help"},
			{
				"type": "message", "channel_type": "im", "channel": "D1", "subtype": "message_changed",
				"message": event{"user": r.ann.ID},
			},
			{"type": "message", "channel_type": "channel", "channel": r.channel.ID, "user": r.ann.ID, "text": "help"},
			{"type": "message", "text": 7},
			{"type": "not_yet_invented"},
			{"type": "tokens_revoked", "tokens": event{"oauth": []string{r.ann.ID}}},
		} {
			r.ok(r.Event(ignored))
		}
		moved := r.nextInput(r.Event(event{
			"type": "channel_id_changed", "old_channel_id": "G1", "new_channel_id": "C2",
		}))
		left := r.nextInput(r.Event(event{"type": "member_left_channel", "channel": "C2", "user": r.bob.ID}))
		removed := r.nextInput(r.Event(event{
			"type": "member_left_channel", "channel": "C2", "user": slacktest.BotUserID,
		}))
		added := r.nextInput(r.Event(event{
			"type": "member_joined_channel", "channel": "C2", "user": slacktest.BotUserID,
		}))
		if moved.Kind != chat.Migrated || moved.Chat != "G1" || moved.MovedTo != "C2" ||
			left.Kind != chat.Left || left.From.Name != "Bob" || removed.Kind != chat.Removed ||
			added.Kind != chat.Added {
			r.Errorf("got %+v", []chat.Input{moved, left, removed, added})
		}
		external := r.nextInput(r.Event(event{
			"type": "message", "subtype": "file_share", "channel_type": "im", "channel": r.ann.Direct.ID,
			"user":  r.ann.ID,
			"files": []event{{"id": "F1", "is_external": true, "url_private": "https://example.org/sheet"}},
		}))
		if external.File != nil {
			r.Error("a file that Slack does not hold was offered")
		}
	})
}

func TestARepeatKeepsItsID(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		r.post(message("How fast?", "Fast"))
		r.Repeat(4)
		r.ok(errors.Join(r.ann.Command(r.channel, "status"), r.ann.Tap(r.channel, "Fast"), r.ann.DM("status"),
			r.ann.Upload(slacktest.File{Name: "a", Data: []byte("a")}, "")))
		var ids []string
		for range 8 {
			ids = append(ids, r.nextInput(nil).ID)
		}
		if len(slices.Compact(slices.Clone(ids))) != 4 {
			r.Errorf("four things delivered twice have IDs %q", ids)
		}
	})
}

func TestAFailedLookupKeepsTheInput(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		r.Inject("users.info", slacktest.TooFast(600))
		for _, u := range []*slacktest.User{r.ann, r.bob} {
			if in := r.nextInput(u.Command(r.channel, "status")); string(in.From.ID) != u.ID || in.From.Name == "" {
				r.Errorf("got %+v", in)
			}
		}
		if n := r.Calls("users.info"); n != 1 {
			r.Errorf("%d lookups, though the first was told to wait", n)
		}
	})
}

func TestAFailureIsToldOrRedelivered(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		var tries atomic.Int32
		r.serve(func(in chat.Input) (chat.Reply, error) {
			if in.Text == "panic" {
				panic("a bug")
			}
			if in.Text == "flaky" && tries.Add(1) > 1 {
				return chat.Reply{}, nil
			}
			return chat.Reply{}, errors.New("a bug")
		})
		r.nextInput(r.bob.Command(r.channel, "panic"))
		r.awaitMessage(r.bob, r.channel, chat.Failure)

		first, second := r.nextInput(r.ann.DM("flaky")), r.nextInput(nil)
		if first.ID != second.ID || len(r.ann.Sees(r.ann.Direct)) != 0 {
			r.Errorf("heard %q, then %q, and Ann sees %v", first.ID, second.ID, r.ann.Sees(r.ann.Direct))
		}
		if r.overHTTP { // by socket, each retry takes three seconds
			r.ok(r.ann.DM("hopeless"))
			r.awaitMessage(r.ann, r.ann.Direct, chat.Failure)
		}
	})
}

func TestASlowHandlerIsAcknowledgedAndKeepsOrder(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		release := make(chan struct{})
		r.serve(func(in chat.Input) (chat.Reply, error) {
			if in.Text == "0" {
				<-release
			}
			return chat.Reply{Ephemeral: message("done " + in.Text)}, nil
		})
		r.nextInput(r.ann.Command(r.channel, "0"))
		r.ok(r.ann.Command(r.channel, "1"))
		if in := r.nextInput(r.bob.Command(r.bob.Direct, "other")); in.Text != "other" {
			r.Errorf("Ann's %q overtook her first command", in.Text)
		}
		r.awaitMessage(r.bob, r.bob.Direct, "done other")
		close(release)
		r.awaitMessage(r.ann, r.channel, "done 1")
		for i, m := range slices.DeleteFunc(r.ann.Sees(r.channel), offersResend) {
			if m.Text != "done "+strconv.Itoa(i) {
				r.Errorf("answer %d is %q", i, m.Text)
			}
		}
	})
}

func TestFiftyPeopleTapAtOnce(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		r.post(message("How fast?", "Fast"))
		var taps sync.WaitGroup
		for i := range 50 {
			taps.Go(func() {
				if err := r.User(fmt.Sprint("Player ", i)).Tap(r.channel, "Fast"); err != nil {
					r.Error(err)
				}
			})
		}
		taps.Wait()
		voters := map[chat.UserID]bool{}
		for range 50 {
			voters[r.nextInput(nil).From.ID] = true
		}
		if len(voters) != 50 {
			r.Errorf("%d were counted", len(voters))
		}
	})
}

func TestListenReconnects(t *testing.T) {
	t.Parallel()
	r := newFixture(t, slacktest.Options{})
	r.serve(nil)
	r.nextInput(r.ann.Command(r.channel, "first"))
	for _, drop := range []func(){r.Disconnect, r.CutSockets} {
		r.Inject("apps.connections.open", slacktest.BadGateway)
		drop()
		r.nextInput(r.ann.Command(r.channel, "again"))
	}
	if !strings.Contains(r.log.String(), "cannot open a socket") {
		t.Errorf("the log is %s", r.log)
	}
}

func TestListenFinishesItsPendingInput(t *testing.T) {
	t.Parallel()
	r := newFixture(t, unlimited)
	ctx, stop := context.WithCancel(t.Context())
	typed := make(chan error)
	go func() { typed <- r.ann.Command(r.channel, "vote fast") }()
	r.ok(r.bot.Listen(ctx, chattest.HandlerFunc(func(ctx context.Context, _ chat.Input) (chat.Reply, error) {
		stop()
		return chat.Reply{Ephemeral: message("Counted")}, ctx.Err()
	})))
	r.ok(<-typed)
	r.awaitMessage(r.ann, r.channel, "Counted")
}

func TestADrainedEndpointHasGivenItsAnswers(t *testing.T) {
	t.Parallel()
	r := newFixture(t, slacktest.Options{NoLimits: true, Latency: 100 * time.Millisecond})
	endpoint := r.bot.Endpoint(chattest.HandlerFunc(func(context.Context, chat.Input) (chat.Reply, error) {
		return chat.Reply{Ephemeral: message("Counted")}, nil
	}))
	web := httptest.NewServer(endpoint)
	r.DeliverTo(web.URL)
	r.ok(r.ann.Command(r.channel, "vote fast"))
	web.Close()
	endpoint.Drain()
	if seen := r.ann.Sees(r.channel); len(seen) != 1 {
		t.Errorf("Ann sees %v", seen)
	}
}
