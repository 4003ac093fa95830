package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
)

func TestLeavingASlackChannelEndsAccess(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"public", "private"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			c := h.onSlack()
			if kind == "private" {
				c.chat.MakePrivate()
			}
			h.serve()
			h.startCampaign(c, "Highpass")
			c.say("bob", "join Mira")
			c.sayInPrivate("bob", "party")
			h.tells(c, "bob", "Mira")
			h.ok(c.person("bob").Leave(c.chat))
			c.sayInPrivate("bob", "party")
			h.tells(c, "bob", "You are in no campaign")
		})
	}
}

func TestSomeoneWhoLeftASlackChannelWhileTheBotWasOffLosesAccess(t *testing.T) {
	t.Parallel()
	for name, newHost := range map[string]func(*testing.T) *host{"file": newHost, "Redis": newRedisHost} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			c := h.onSlack()
			serve := h.serve()
			h.startCampaign(c, "Highpass")
			c.say("bob", "join Mira")
			h.shows(c, "Mira")
			serve.stop()
			c.chat.SetMemberSilently(c.person("bob"), false)
			h.serve()
			h.expectOnlyBobHasLeft(c)
		})
	}
}

func TestSomeoneWhoLeftBeforeTheSlackAppHadItsScopesLosesAccess(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.checkEvery = 500 * time.Millisecond
	c := h.onSlackWith(slacktest.Options{NoLimits: true, Scopes: slacktest.BasicScopes()})
	c.chat.MakePrivate()
	serve := h.serve()
	h.startCampaign(c, "Highpass")
	c.say("bob", "join Mira")
	h.ok(c.person("bob").Leave(c.chat))
	c.sayInPrivate("bob", "party")
	h.tells(c, "bob", "Mira")
	c.fake.GrantScopes("channels:read", "groups:read")
	h.expectOnlyBobHasLeft(c)
	if strings.Contains(serve.output.String(), "level=ERROR") {
		t.Error("an error was logged")
	}
}

func (h *host) expectOnlyBobHasLeft(c *slackChannel) {
	h.Helper()
	h.shows(c, "Mira", "left")
	c.sayInPrivate("bob", "party")
	h.tells(c, "bob", "You are in no campaign")
	c.sayInPrivate("ann", "party")
	h.tells(c, "ann", "Kael: 8/8 hp", "Mira: benched")
}

func TestDoctorAdvisesASlackAppWithoutTheMemberScopes(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.onSlack()
	h.env["SLACK_API_URL"] = slacktest.Start(t, slacktest.Options{Scopes: slacktest.BasicScopes()}).APIURL()
	h.ends(h.launch("doctor"), 0, "advice", "channels:read, groups:read", "bot_events")
}

func TestCellsPastedOnSlackBecomeATable(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := h.onSlack()
	h.serve()
	h.startCampaign(c, "Highpass")
	h.ok(c.person("gm").Paste("gm table woods",
		[]string{"d4", "Encounter"}, []string{"1", "2d4 wolves"}, []string{"2-4", "1 owlbear"}))
	h.tells(c, "gm", "woods", "2 entries")
}

// slackChannelWithoutTheBot serves a workspace whose channel the bot has yet to be invited to.
func slackChannelWithoutTheBot(t *testing.T) (*host, *slackChannel) {
	h := newHost(t)
	c := h.onSlack()
	h.serve()
	h.ok(c.chat.RemoveBot())
	return h, c
}

func TestNewInAChannelThatTheBotIsNotInGivesOneInstruction(t *testing.T) {
	t.Parallel()
	h, c := slackChannelWithoutTheBot(t)
	c.say("ann", "help")
	h.tells(c, "ann", "For more on any")
	c.say("gm", "new Highpass")
	h.tells(c, "gm", "Type /invite @Daymarch")
	c.say("bob", "status")
	h.tells(c, "bob", "has not set off yet")

	h.ok(c.chat.InviteBot())
	h.shows(c, "Highpass", "[Join]")
	c.say("ann", "join Kael")
	h.setOff(c)
	if findMessage(c.public(), "aused") >= 0 || findMessage(c.private("gm"), "paused") >= 0 {
		t.Error("the campaign was paused")
	}
	if findMessage(c.private("ann"), "/invite") >= 0 {
		t.Error("a look-up was answered with the instruction too")
	}
}

func TestAnInvitationAndAMentionOnSlackAreEachGreetedOnce(t *testing.T) {
	t.Parallel()
	h, c := slackChannelWithoutTheBot(t)
	h.ok(c.person("ann").MentionBot(c.chat, "are you there?"))
	h.shows(c, "[Start a campaign]")
	h.ok(c.person("ann").MentionBot(c.chat, "hello"))
	h.startCampaign(c, "Highpass")
	greetings := 0
	for _, m := range c.public() {
		greetings += strings.Count(m.text, "runs a D&D")
	}
	if greetings != 2 {
		t.Errorf("%d greetings", greetings)
	}
}

func TestSlackShowsLocalTimesAndDescribesPictures(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := h.onSlack()
	h.serve()
	h.startCampaign(c, "Highpass")
	h.setOff(c)
	ballot, err := c.person("ann").Wait(c.chat, "Closes")
	h.ok(err)
	h.contains(ballot.Blocks, fmt.Sprintf("!date^%d^", startTime.Add(12*time.Hour).Unix()))
	c.say("ann", "map")
	picture, err := c.person("ann").WaitFor(c.chat, func(m slacktest.Message) bool { return m.File != nil })
	h.ok(err)
	h.contains(picture.File.AltText, "A hex map: Downs", "the party at")
}
