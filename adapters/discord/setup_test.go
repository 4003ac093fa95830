package discord_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/discord"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
)

const inviteLink = "https://discord.com/oauth2/authorize?client_id=" + discordtest.AppID +
	"&scope=bot+applications.commands&permissions=274877959168"

func TestConnect(t *testing.T) {
	f := newFixture(t, unlimited)
	f.equal(f.bot.Namespace(), "discord:"+discordtest.AppID)
	connect := func(token string) error {
		_, err := discord.Connect(t.Context(), discord.Config{Token: token, APIURL: f.APIURL() + "/"})
		return err
	}
	f.Inject(discordtest.GetApplication, discordtest.TooFast(time.Second))
	f.ok(connect(" Bot " + discordtest.Token + "\n"))
	for _, token := range []string{"mistaken.token", "mistaken\ntoken", "“mistaken”"} {
		if err := connect(token); !chatkit.IsTokenError(err) || strings.Contains(err.Error(), "mistaken") {
			t.Errorf("%q gave %v", token, err)
		}
	}
	f.Inject(discordtest.GetApplication, discordtest.BadGateway)
	if err := connect(discordtest.Token); err == nil || chatkit.IsMisconfigured(err) {
		t.Errorf("an outage gave %v", err)
	}
}

func (f *fixture) owners() []chat.UserID {
	owners, err := f.bot.Owners(f.Context())
	f.ok(err)
	return owners
}

func TestAPrivateBotListsNoOwner(t *testing.T) {
	f := newFixture(t, unlimited)
	f.equal(f.owners(), []chat.UserID(nil))
}

func TestAPublicBotListsItsOwnerOrItsTeam(t *testing.T) {
	f := newFixture(t, discordtest.Options{Public: true})
	f.equal(f.owners(), []chat.UserID{chat.UserID(f.Owner.ID)})
	f.GiveToTeam(f.ann)
	f.equal(f.owners(), []chat.UserID{chat.UserID(f.Owner.ID), chat.UserID(f.ann.ID)})
	f.Inject(discordtest.GetApplication, discordtest.BadGateway)
	_, err := f.bot.Owners(t.Context())
	f.equal(chatkit.IsOutage(err), true)
}

// check returns the doctor's findings as lines that begin "ok", "advice" or "problem".
func (f *fixture) check() (report string) {
	for _, finding := range f.bot.Check(f.Context()) {
		mark := "problem"
		if finding.Problem == "" {
			mark = "ok"
		} else if finding.Advice {
			mark = "advice"
		}
		report += fmt.Sprintln(mark, finding.Subject, finding.Problem, finding.Remedy)
	}
	return report
}

func TestDoctorPrintsTheLinkOfAHealthyBot(t *testing.T) {
	f := newFixture(t, unlimited)
	f.Guild().SetBotPermissions(discordtest.Administrator)
	report := f.check()
	f.contains(report, inviteLink, "discord:"+f.guild.ID)
	f.equal(strings.Count("\n"+report, "\nok "), strings.Count(report, "\n"))
	f.equal([]int{f.Calls(discordtest.SetCommands), f.Gateway().Identifies}, []int{0, 0})

	f.Revoke()
	f.contains(f.check(), "problem Discord token", "Reset Token")
}

func TestDoctorFindsEachMistake(t *testing.T) {
	f := newFixture(t, discordtest.Options{Public: true, InteractionsEndpoint: "https://example.org/secret"})
	for range 200 {
		f.guild = f.Guild()
	}
	f.guild.SetBotPermissions(discordtest.ViewChannel | discordtest.SendMessages)
	report := f.check()
	f.contains(report, "advice Discord Public Bot", "problem Discord interactions endpoint", inviteLink,
		f.guild.ID+") The bot lacks these permissions there: Send Messages in Threads, Attach Files.")
	f.equal(strings.Contains(report, "secret"), false)
	f.serve(nil)
	f.contains(f.log.String(), "Interactions Endpoint URL")
}

func TestABotInNoServerShowsItsInviteLink(t *testing.T) {
	f := newFixture(t, unlimited)
	f.guild.RemoveBot()
	f.contains(f.check(), "advice Discord servers", inviteLink)
	f.serve(nil)
	f.eventually("the link is logged", func() bool { return strings.Contains(f.log.String(), inviteLink) })
}
