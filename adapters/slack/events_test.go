package slack_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

// manifest returns the scopes and the events that the app asks for.
func manifest(t *testing.T) (scopes, events []string) {
	var app struct {
		OAuth    struct{ Scopes struct{ Bot []string } } `json:"oauth_config"`
		Settings struct {
			Subscriptions struct {
				Bot []string `json:"bot_events"`
			} `json:"event_subscriptions"`
		}
	}
	text, err := os.ReadFile("../../deploy/slack-manifest.json")
	if err := errors.Join(err, json.Unmarshal(text, &app)); err != nil {
		t.Fatal(err)
	}
	return app.OAuth.Scopes.Bot, app.Settings.Subscriptions.Bot
}

func TestTheManifestFollowsWhoLeaves(t *testing.T) {
	t.Parallel()
	scopes, events := manifest(t)
	for _, want := range []string{"member_left_channel", "member_joined_channel", "channel_left", "group_left"} {
		if !slices.Contains(events, want) {
			t.Errorf("the manifest lacks the event %s", want)
		}
	}
	r := newFixture(t, slacktest.Options{NoLimits: true, Scopes: scopes})
	r.serve(nil)
	hidden := r.Channel(r.bob)
	hidden.MakePrivate()
	for _, c := range []*slacktest.Channel{r.channel, hidden} {
		in := r.nextInput(r.bob.Leave(c))
		if in.Kind != chat.Left || string(in.Chat) != c.ID || string(in.From.ID) != r.bob.ID {
			t.Errorf("Bob's leaving gave %+v", in)
		}
		r.ok(r.bob.Join(c))
		if in := r.nextInput(c.RemoveBot()); in.Kind != chat.Removed || string(in.Chat) != c.ID {
			t.Errorf("the bot's removal gave %+v", in)
		}
		if in := r.nextInput(c.InviteBot()); in.Kind != chat.Added || string(in.Chat) != c.ID {
			t.Errorf("the bot's invitation gave %+v", in)
		}
	}
}

func TestAnAppWithoutTheMemberScopesWorksAndIsAdvised(t *testing.T) {
	t.Parallel()
	r := newFixture(t, slacktest.Options{NoLimits: true, Scopes: slacktest.BasicScopes()})
	r.serve(nil)
	r.ok(r.bob.Leave(r.channel))
	if in := r.nextInput(r.ann.Command(r.channel, "status")); in.Text != "status" {
		t.Errorf("got %+v", in)
	}
	r.post(message("Hello"))
	found := slices.DeleteFunc(r.bot.Check(t.Context()), func(f chat.Finding) bool { return f.Problem == "" })
	if len(found) != 1 || !found[0].Advice || !strings.Contains(found[0].Remedy, "channels:read, groups:read") {
		t.Errorf("found %+v", found)
	}
}

func TestMembersAreReadWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	r := newFixture(t, unlimited)
	for range 1200 {
		r.channel.SetMemberSilently(r.User("Guest"), true)
	}
	const method = "conversations.members"
	r.Inject(method, slacktest.Fault{}, slacktest.TooFast(1))
	if members, err := r.bot.Members(t.Context(), chat.ID(r.channel.ID)); len(members) != 1203 || err != nil {
		t.Errorf("got %d members, %v", len(members), err)
	}
	for _, faults := range [][]slacktest.Fault{
		{slacktest.Refuse("")}, {{}, slacktest.Refuse("")}, {{}, slacktest.BadGateway},
	} {
		r.Inject(method, faults...)
		if members, err := r.bot.Members(t.Context(), chat.ID(r.channel.ID)); err == nil {
			t.Errorf("a failed call gave %d members", len(members))
		}
	}
}

func TestChatsAreThoseWhoseMembersTheBotMayRead(t *testing.T) {
	t.Parallel()
	r := newFixture(t, slacktest.Options{Scopes: append(slacktest.BasicScopes(), "channels:read")})
	r.Channel(r.bob).MakePrivate()
	if chats, err := r.bot.Chats(t.Context()); !slices.Equal(chats, []chat.ID{chat.ID(r.channel.ID)}) || err != nil {
		t.Errorf("got %v, %v", chats, err)
	}
}

func TestPastedCellsAreLinesOfTheCommand(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		in := r.nextInput(r.ann.Paste("gm table woods",
			[]string{"d6", "Encounter", "Note"},
			[]string{"1", "2d4 wolves", ""},
			[]string{"2-6", "", "<@U1> &amp;\na\tbear"}))
		want := "gm table woods\nd6\tEncounter\tNote\n1\t2d4 wolves\t\n2-6\t\t<@U1> &amp; a bear"
		if in.Text != want || len(in.Mentions) != 0 {
			r.Errorf("got %q, with mentions %v", in.Text, in.Mentions)
		}
	})
}

func TestAnInputSaysWhenItWasSent(t *testing.T) {
	t.Parallel()
	sent := time.Date(2020, 5, 1, 12, 0, 0, 250e6, time.UTC)
	r := newFixture(t, slacktest.Options{NoLimits: true, Now: func() time.Time { return sent }})
	r.serve(nil)
	r.post(message("How fast?", "Fast"))
	for _, in := range []chat.Input{r.nextInput(r.ann.DM("status")), r.nextInput(r.ann.Tap(r.channel, "Fast"))} {
		if !in.SentAt.Truncate(time.Millisecond).Equal(sent) {
			t.Errorf("%q was sent at %s", in.Text, in.SentAt)
		}
	}
	if in := r.nextInput(r.ann.Command(r.channel, "status")); in.SentAt.IsZero() {
		t.Error("a command has no time")
	}
}
