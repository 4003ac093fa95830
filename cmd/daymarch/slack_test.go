package main

import (
	"testing"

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
			h.found(c, "Highpass")
			c.say("bob", "join Mira")
			c.whisper("bob", "party")
			h.tells(c, "bob", "Mira")
			h.ok(c.person("bob").Leave(c.chat))
			c.whisper("bob", "party")
			h.tells(c, "bob", "You are in no campaign")
		})
	}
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
	h.found(c, "Highpass")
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
	h.found(c, "Highpass")
	h.ok(c.person("gm").Paste("gm table woods",
		[]string{"d4", "Encounter"}, []string{"1", "2d4 wolves"}, []string{"2-4", "1 owlbear"}))
	h.tells(c, "gm", "woods", "2 entries")
}
