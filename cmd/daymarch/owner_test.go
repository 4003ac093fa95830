package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

var ownerLink = regexp.MustCompile(`(?m)^https://t\.me/` + telegramtest.BotName + `\?start=([\w-]{1,64})$`)

func (h *host) ownerCode(serve *execution) string {
	h.Helper()
	h.until("the owner's link", func() bool { return ownerLink.MatchString(serve.output.String()) })
	return ownerLink.FindStringSubmatch(serve.output.String())[1]
}

func TestOnTelegramOnlyWhoeverOpensTheLinkStartsCampaigns(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g := h.onTelegram()
	delete(h.env, "DAYMARCH_ALLOW")
	first := h.serve()
	code := h.ownerCode(first)
	other := g.in(g.fake.Group(g.person("bob")))
	h.shows(other, "[Start a campaign]")
	other.say("bob", "new Lowpass")
	h.shows(other, "no owner yet")
	first.stop()

	second := h.serve()
	if h.ownerCode(second) != code {
		t.Error("a restart changed the link")
	}
	g.person("gm").Start(code)
	h.tells(g, "gm", "You own this bot")
	g.person("bob").Start(code)
	h.tells(g, "bob", "used already")
	other.say("bob", "new Lowpass")
	h.shows(other, "Only this bot's owner", "telegram:"+g.person("bob").ID(), "telegram:"+other.chat.ID())
	h.startCampaign(g, "Highpass")
	second.stop()

	h.ends(h.launch("purge", "telegram:"+g.person("gm").ID()), 0, "as the bot's owner")
	fresh := h.ownerCode(h.serve())
	if fresh == code {
		t.Error("a spent link came back")
	}
	g.person("bob").Start(fresh)
	h.tells(g, "bob", "You own this bot")
	other.say("bob", "new Lowpass")
	h.shows(other, "Lowpass", "[Join]")
}

func TestEachPlatformKeepsItsDefaultUntilItHasAnAllowedID(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	g, c := h.onTelegram(), h.onSlack()
	h.env["DAYMARCH_ALLOW"] = "Slack:" + strings.ToLower(c.person("gm").ID)
	serve := h.serve()
	h.ownerCode(serve)
	c.say("bob", "new Lowpass")
	h.tells(c, "bob", "DAYMARCH_ALLOW", "slack:"+c.person("bob").ID)
	h.startCampaign(c, "Highpass")
	serve.stop()

	h.env["DAYMARCH_ALLOW"] = "telegram:1,telegram:" + g.chat.ID()
	serve = h.serve()
	g.say("bob", "new Lowpass")
	h.shows(g, "Lowpass", "[Join]")
	c.chat = c.fake.Channel(c.person("bob"))
	c.say("bob", "new Lowpass")
	h.shows(c, "Lowpass", "[Join]")
	if ownerLink.MatchString(serve.output.String()) {
		t.Error("a link was printed, though the list decides")
	}
}
