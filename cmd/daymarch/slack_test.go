package main

import (
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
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

func TestASlackVoteOutlastsARestartOfRedis(t *testing.T) {
	t.Parallel()
	h, redis := newHost(t), redistest.Start(t)
	h.env["REDIS_URL"] = redis.URL()
	c := h.onSlack()
	h.serve()
	h.startCampaign(c, "Highpass")
	h.setOff(c)
	redis.Kill()
	c.say("ann", "vote slow")
	h.tells(c, "ann", "will keep trying")
	redis.Restart()
	h.tells(c, "ann", "Your vote for day 1: Slow")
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
