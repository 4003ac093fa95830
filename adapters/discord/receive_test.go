package discord_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/discord"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

func TestEveryCommandIsRegisteredForEveryone(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	options := map[string]string{}
	for _, c := range f.Commands() {
		f.equal([]any{c.Contexts, c.IntegrationTypes, c.DefaultPermissions == nil}, []any{[]int{0, 1}, []int{0}, true})
		options[c.Name] = ""
		for _, o := range c.Options {
			options[c.Name] += fmt.Sprintf("%s required=%t suggests=%t; ", o.Name, o.Required, o.Autocomplete)
		}
	}
	f.equal(len(options), len(command.FullMenu()))
	f.equal(options["status"], "")
	f.equal(options["roll"], "text required=true suggests=true; ")
	for _, name := range []string{"gm", "join", "sheet"} {
		f.equal(options[name], "text required=false suggests=true; file required=false suggests=false; ")
	}
}

func TestACommandIsAnsweredToItsSenderAlone(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(answering(message("Noted, @everyone.")))
	f.ann.SetNickname("The GM")
	in := f.nextInput(f.ann.Command(f.channel, "gm say a secret\nin two lines"))
	f.equal([]any{in.Kind, in.Chat, in.Text}, []any{chat.Typed, idOf(f.channel), "gm say a secret\nin two lines"})
	f.equal(in.From, chat.Person{ID: chat.UserID(f.ann.ID), Name: "The GM", Handle: "user" + f.ann.ID})
	f.equal(in.Ephemeral && in.EphemeralLookUps && in.Reachable && !in.SentAt.IsZero(), true)
	f.sees("Noted, @everyone.")
	f.equal(f.channel.EverShown(), []string(nil))

	f.equal(f.nextInput(f.ann.Command(f.ann.Direct, "status")).Chat, chat.ID(""))
	post := f.guild.ForumPost()
	f.equal(f.nextInput(f.ann.Command(post, "status")).Chat, idOf(post))
}

func TestAnEmptyAnswerLeavesNothingBehind(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	f.ok(f.ann.Command(f.channel, "status"))
	answers, err := f.ann.Answers()
	f.ok(err)
	f.equal(len(answers), 0)
}

func TestALongAnswerComesInPartsWhoseButtonsWork(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(answering(message(strings.Repeat("A long look-up. ", 300), "More")))
	f.nextInput(f.ann.Command(f.channel, "rules"))
	in := f.nextInput(f.ann.Tap(f.channel, "More"))
	f.equal([]any{in.Kind, in.Text, in.Chat}, []any{chat.Tapped, "tap More", idOf(f.channel)})
	f.eventually("both answers show", func() bool { return len(f.ann.Sees(f.channel)) == 6 })
	f.equal(f.channel.EverShown(), []string(nil))
}

func TestFiftyTapsAtOnceAreAllAnsweredAndLeaveTheBallotAlone(t *testing.T) {
	f := newFixture(t, discordtest.Options{})
	f.serve(answering(message("Counted.")))
	ballot := f.post(message("How fast?", "Slow"))[0]
	var tapping sync.WaitGroup
	for i := range 50 {
		tapping.Go(func() {
			u := f.User(fmt.Sprint("Player ", i))
			tapErr := u.TapOn(ballot, "Slow")
			if _, err := u.Wait(f.channel, "Counted."); errors.Join(tapErr, err) != nil {
				t.Error(tapErr, err)
			}
		})
	}
	tapping.Wait()
	f.equal(len(f.inputs), 50)
	f.equal(f.channel.EverShown(), []string{"How fast?"})
}

func TestAdminsAreThoseWhoManageTheServer(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	for _, granted := range []discordtest.Permissions{0, discordtest.ManageServer, discordtest.Administrator} {
		u := f.User("Cy")
		f.guild.Grant(u, granted)
		isAdmin, err := f.nextInput(u.Command(f.channel, "status")).IsAdmin(t.Context())
		f.ok(err)
		f.equal(isAdmin, granted != 0)
	}
}

func TestMentionsAreNamed(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	in := f.nextInput(f.bob.Command(f.channel, "gm add "+f.ann.Mention()+"<@42>"))
	f.equal(in.Text, "gm add @AnnLee @42")
	f.equal(in.Mentions, []chat.Person{
		{ID: chat.UserID(f.ann.ID), Name: "Ann Lee", Handle: "user" + f.ann.ID}, {ID: "42", Name: "42"},
	})
}

func (f *fixture) read(file *chat.Attachment) (string, error) {
	body, err := file.Open(f.Context())
	if err != nil {
		return "", err
	}
	defer body.Close()
	data, err := io.ReadAll(body)
	return string(data), err
}

func TestFilesComeWithACommandOrByDirectMessage(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	woods := discordtest.File{Name: "woods.csv", Data: []byte("1,wolf")}
	huge := discordtest.File{Name: "huge.txt", Data: make([]byte, chat.MaxUpload+100)}
	withCommand := f.nextInput(f.ann.CommandWithFile(f.channel, "gm table woods", woods))
	first, second := f.nextInput(f.ann.DM("/gm table woods", woods, huge)), f.nextInput(nil)
	for _, in := range []chat.Input{withCommand, first} {
		data, err := f.read(in.File)
		f.ok(err)
		f.equal([]any{in.Text, in.File.Name, in.File.Size, data},
			[]any{"gm table woods", "woods.csv", int64(6), "1,wolf"})
	}
	f.equal(first.ID != second.ID, true)
	data, err := f.read(second.File)
	if _, cut := errors.AsType[*http.MaxBytesError](err); !cut || len(data) != chat.MaxUpload+1 {
		t.Errorf("a file that is too large gave %d bytes and %v", len(data), err)
	}
	f.Inject(discordtest.Download, discordtest.BadGateway, discordtest.CutBefore, discordtest.CutBefore)
	for range 2 {
		if _, err := f.read(first.File); err == nil || strings.Contains(err.Error(), "signature") {
			t.Errorf("a failed download gave %v", err)
		}
	}
}

func TestDirectMessagesAreCommandsButTheBotsOwnAreNot(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	in := f.nextInput(f.ann.DM("`/gm text:pause`"))
	f.equal([]any{in.Text, in.Origin(), in.Ephemeral}, []any{"gm pause", private(f.ann), false})
	expect[chat.Sent](f, chat.Delivery{To: private(f.ann), Message: message("status")})
	f.equal(f.Calls(discordtest.OpenDM), 0)
	f.equal(f.nextInput(f.ann.DM("")).Text, "help")
}

func TestAutocomplete(t *testing.T) {
	f := newFixture(t, unlimited)
	stuck := make(chan struct{})
	defer close(stuck)
	f.serve(func(_ context.Context, in chat.Input) (chat.Reply, error) {
		switch in.Text {
		case "gm ro":
			return chat.Reply{Suggestions: []string{"route", "", strings.Repeat("🐺", 51)}}, nil
		case "gm panic":
			panic("a bug")
		}
		<-stuck
		return chat.Reply{}, nil
	})
	// A command that waits for the store holds up no suggestion.
	f.nextInput(f.ann.Command(f.channel, "status"))
	for line, want := range map[string][]discordtest.Choice{
		"gm ro": {{Name: "route", Value: "route"}}, "gm ": {}, "gm panic": {},
	} {
		choices, err := f.ann.Autocomplete(f.channel, line)
		in := f.nextInput(err)
		f.equal([]any{in.Kind, in.Text, in.Chat, choices}, []any{chat.Typing, line, idOf(f.channel), want})
	}
}

func TestMissingPermissionsAreNamed(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(answering(message("Done.")))
	f.channel.Deny(discordtest.SendMessages | discordtest.AttachFiles)
	f.ok(f.ann.Command(f.channel, "status"))
	f.sees("Done.\n\nI lack permissions that I need in this channel: Send Messages, Attach Files.")

	f.channel = f.channel.Thread()
	f.channel.Parent.Deny(discordtest.SendMessages | discordtest.SendInThreads)
	f.ok(f.ann.Command(f.channel, "status"))
	f.sees("this channel: Send Messages in Threads.")
}

// outage fails every input until it ends.
type outage struct{ ended atomic.Bool }

func (o *outage) handle(context.Context, chat.Input) (chat.Reply, error) {
	if o.ended.Load() {
		return chat.Reply{}, nil
	}
	return chat.Reply{}, chat.ErrUnavailable
}

func TestInputsAreHeldInOrderThroughAnOutageThatEndsTheLease(t *testing.T) {
	f := newFixture(t, unlimited)
	var store outage
	f.serve(store.handle)
	ballot := f.post(message("How fast?", "Slow"))[0]
	f.ok(f.bob.Command(f.channel, "vote fast"))
	f.ok(f.ann.TapOn(ballot, "Slow"))
	f.sees(chatkit.HeldNotice)
	close(f.lease.lost)
	f.eventually("the gateway is closed", func() bool { return f.Gateway().Connected == 0 })
	store.ended.Store(true)
	f.sees(chatkit.DoneAfterAll)
	var lines []string
	for len(f.inputs) > 0 {
		lines = append(lines, (<-f.inputs).Text)
	}
	f.equal(slices.Compact(lines), []string{"vote fast", "tap Slow"})
}

func TestAnInputThatIsGivenUpIsSaidToBe(t *testing.T) {
	f := newFixture(t, unlimited, discord.ShortWaits(time.Millisecond, time.Minute))
	f.serve(new(outage).handle)
	ballot := f.post(message("How fast?", "Slow"))[0]
	f.ok(f.ann.Command(f.channel, "status"))
	f.sees(chat.Failure)
	f.ok(errors.Join(f.bob.TapOn(ballot, "Slow"), f.bob.DM("status")))
	for _, c := range []*discordtest.Channel{f.channel, f.bob.Direct} {
		_, err := f.bob.Wait(c, chat.Failure)
		f.ok(err)
	}
}

func TestAnInputThatIsHeldAtShutdownIsSaidToBeGivenUp(t *testing.T) {
	f := newFixture(t, unlimited)
	ctx, stop := context.WithCancel(t.Context())
	wait := f.listen(ctx, new(outage).handle)
	f.ok(f.ann.Command(f.channel, "status"))
	stop()
	f.ok(wait())
	f.equal(texts(f.ann.Sees(f.channel)), []string{chat.Failure})
}

func TestAnAnswerGetsThroughFaults(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(answering(message("Done.")))
	// A wait of the whole bot does not bind answers.
	f.Inject(discordtest.Post, discordtest.TooFastGlobally(time.Hour))
	expect[chat.Retry](f, f.delivery(message("Day 1")))
	f.Inject(discordtest.Callback, discordtest.BadGateway, discordtest.Cut)
	f.Inject(discordtest.EditAnswer, discordtest.CutBefore, discordtest.TooFast(time.Second), discordtest.BadGateway)
	f.ok(f.ann.Command(f.channel, "status"))
	f.sees("Done.")
	f.equal(len(f.inputs), 1)
}

func TestADeadInteractionLosesItsAnswerAndKeepsItsChange(t *testing.T) {
	for _, c := range []struct {
		route               discordtest.Route
		status, code, edits int
	}{
		{discordtest.Callback, 404, 10062, 0}, {discordtest.EditAnswer, 404, 10015, 1},
		{discordtest.EditAnswer, 401, 50027, 1},
	} {
		t.Run(fmt.Sprint(c.code), func(t *testing.T) {
			f := newFixture(t, unlimited)
			ctx, stop := context.WithCancel(t.Context())
			wait := f.listen(ctx, answering(message(strings.Repeat("Two parts. ", 300))))
			f.Inject(c.route, discordtest.Refuse(c.status, c.code))
			_ = f.ann.Command(f.channel, "status") // It is lost if its callback is refused.
			f.nextInput(nil)
			stop()
			f.ok(wait())
			f.equal([]int{f.Calls(discordtest.EditAnswer), f.Calls(discordtest.FollowUp)}, []int{c.edits, 0})
		})
	}
}

func TestARepeatedInteractionKeepsItsFirstAnswer(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(answering(message("Done.")))
	f.Repeat(1)
	f.nextInput(f.ann.Command(f.channel, "status"))
	f.equal(f.nextInput(f.ann.Command(f.channel, "party")).Text, "party")
	f.equal(f.Calls(discordtest.Callback), 2)
}

func TestAnInteractionsTokenIsNotLoggedWithAFailedCall(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	f.Inject(discordtest.Callback, slices.Repeat([]discordtest.Fault{discordtest.CutBefore}, 50)...)
	_ = f.ann.Command(f.channel, "status")
	f.eventually("it is logged", func() bool { return strings.Contains(f.log.String(), "was not acknowledged") })
	f.contains(f.log.String(), f.URL) // The error quotes the address, and the fixture looks for the token.
}
