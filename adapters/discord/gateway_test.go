package discord_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	disgo "github.com/disgoorg/disgo/discord"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/discord"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
)

type fake = *discordtest.Server

func closing(code int) func(fake) { return func(s fake) { s.CloseSockets(code) } }

func TestASessionIsResumedOrReplaced(t *testing.T) {
	for name, c := range map[string]struct {
		disturb             func(fake)
		identifies, resumes int
	}{
		"a cut":            {fake.CutSockets, 1, 1},
		"op 7":             {fake.Reconnect, 1, 1},
		"silence":          {fake.SilenceSockets, 1, 1},
		"a missed ack":     {fake.WithholdAcks, 1, 1},
		"op 9, resumable":  {func(s fake) { s.InvalidateSessions(true) }, 1, 1},
		"op 9":             {func(s fake) { s.InvalidateSessions(false) }, 2, 0},
		"1001":             {closing(1001), 1, 1},
		"4000":             {closing(4000), 1, 1},
		"4008":             {closing(4008), 1, 1},
		"4003, no session": {closing(4003), 2, 0},
		"4007":             {closing(4007), 2, 0},
		"4009":             {closing(4009), 2, 0},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, discordtest.Options{NoLimits: true, Heartbeat: 500 * time.Millisecond})
			f.serve(nil)
			c.disturb(f.Server)
			f.eventually("the bot is back", func() bool { return f.Gateway().Identifies+f.Gateway().Resumes >= 2 })
			f.equal(f.nextInput(f.ann.DM("status")).Text, "status")
			f.equal([]int{f.Gateway().Identifies, min(f.Gateway().Resumes, 1)}, []int{c.identifies, c.resumes})
		})
	}
}

func TestAResumeBringsOnlyWhatWasMissed(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	f.nextInput(f.ann.DM("one"))
	f.CutAtNextEvent()
	f.equal(f.nextInput(f.ann.DM("two")).Text, "two")
	f.equal(f.nextInput(f.ann.DM("three")).Text, "three")
}

func TestASessionThatWasLostTooLongAgoIsReplaced(t *testing.T) {
	f := newFixture(t, unlimited, discord.ShortWaits(time.Minute, 0))
	f.serve(nil)
	f.CutSockets()
	f.eventually("there is a new session", func() bool { return f.Gateway().Identifies == 2 })
}

func TestAHeartbeatIsSentWhenAskedFor(t *testing.T) {
	f := newFixture(t, discordtest.Options{Heartbeat: 15 * time.Minute})
	f.serve(nil)
	f.AskForHeartbeat()
	time.Sleep(2500 * time.Millisecond) // The fake closes a socket that has sent none in two seconds.
	f.equal(f.Gateway(), discordtest.GatewayCounts{Identifies: 1, Connected: 1, MostConnected: 1})
}

func TestNewSessionsAreFiveSecondsApart(t *testing.T) {
	f := newFixture(t, discordtest.Options{}, discord.RealWaits)
	f.serve(nil)
	f.CloseSockets(4009)
	f.eventually("there is a new session", func() bool { return f.Gateway().Identifies == 2 })
	f.equal(f.Calls(discordtest.GetGatewayBot), 2) // So the fake refused none as too early.
}

func TestAProgramThatKeepsCrashingNeverUsesUpTheDaysSessions(t *testing.T) {
	const day = 24 * time.Hour
	remaining := 1000
	for now := time.Duration(0); ; now += time.Second {
		now += discord.IdentifyWait(disgo.SessionStartLimit{
			Total: 1000, Remaining: remaining, ResetAfter: int((day - now).Milliseconds()),
		})
		if now >= day {
			break
		}
		remaining--
	}
	if remaining < 10 || remaining > 20 {
		t.Errorf("%d sessions are left at the end of the day", remaining)
	}
}

func TestTheLastSessionsOfADayAreNotUsed(t *testing.T) {
	f := newFixture(t, discordtest.Options{SessionsStarted: 999})
	ctx, stop := context.WithCancel(t.Context())
	wait := f.listen(ctx, nil)
	f.eventually("the bot waits", func() bool { return strings.Contains(f.log.String(), "wait=4h0m0s") })
	stop()
	f.ok(wait())
	f.equal(f.Gateway().Identifies, 0)
}

func TestFatalCloseCodesStopTheBot(t *testing.T) {
	for _, code := range []int{4004, 4010, 4011, 4012, 4013, 4014} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			f := newFixture(t, unlimited)
			wait := f.listen(t.Context(), nil)
			f.WaitForSession()
			f.CloseSockets(code)
			if err := wait(); !chatkit.IsMisconfigured(err) || chatkit.IsTokenError(err) != (code == 4004) {
				t.Errorf("Listen returned %v", err)
			}
			f.equal(f.Gateway().Identifies, 1)
		})
	}
}

func TestATokenThatASendFindsRefusedStopsTheBot(t *testing.T) {
	f := newFixture(t, unlimited)
	wait := f.listen(t.Context(), nil)
	f.WaitForSession()
	f.Inject(discordtest.Post, discordtest.Refuse(401, 0))
	expect[chat.Retry](f, f.delivery(message("one")))
	expect[chat.Retry](f, f.delivery(message("two")))
	f.equal(chatkit.IsTokenError(wait()), true)
	f.equal(f.Calls(discordtest.Post), 1)
}

func TestTheGatewayOpensThroughFailedCalls(t *testing.T) {
	f := newFixture(t, unlimited)
	f.Inject(discordtest.GetGatewayBot, discordtest.BadGateway, discordtest.TooFast(time.Second))
	f.Inject(discordtest.SetCommands, discordtest.TooFast(2*time.Second), discordtest.BadGateway)
	f.serve(nil)
	f.equal(f.nextInput(f.ann.Command(f.channel, "status")).Text, "status")
}

func TestJoiningAndLeavingServers(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	expectEvent := func(kind chat.Kind, id chat.ID) {
		t.Helper()
		in := f.nextInput(nil)
		f.equal([]any{in.Kind, in.Chat, in.ID != ""}, []any{kind, id, true})
	}
	// Neither connecting nor a server's outage is reported.
	f.guild.Outage()
	f.guild.AddBot()
	thread := f.channel.Thread()
	thread.Delete()
	expectEvent(chat.Removed, idOf(thread))
	f.channel.Delete()
	expectEvent(chat.Removed, idOf(f.channel))
	f.guild.RemoveBot()
	expectEvent(chat.Removed, chat.ID(f.guild.ID))
	f.guild.AddBot()
	expectEvent(chat.Added, chat.ID(f.guild.ID))
	f.Event("GUILD_CREATE", map[string]any{"id": "77", "system_channel_id": "78"})
	expectEvent(chat.Added, "77/78")

	// The greeting to a server without a system channel goes nowhere.
	expect[chat.Sent](f, chat.Delivery{To: chat.Shared(chat.ID(f.guild.ID)), Message: message("Hello")})
	f.equal(f.Calls(discordtest.Post), 0)
}

func TestEventsThatCannotBeReadAreSkipped(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	for _, name := range []string{"MESSAGE_CREATE", "GUILD_CREATE", "INTERACTION_CREATE", "TYPING_START"} {
		f.Event(name, map[string]any{"id": true})
	}
	// The library panics at a command from nobody.
	f.Event("INTERACTION_CREATE", map[string]any{"id": "1", "type": 2, "data": map[string]any{"type": 1}})
	f.equal(f.nextInput(f.ann.DM("status")).Text, "status")
}
