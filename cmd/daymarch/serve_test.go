package main

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/store"
)

func TestAWrongSettingStopsServeAndSaysWhich(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ variable, value, says string }{
		{"TELEGRAM_TOKEN", "7000000001:some-other-token", "@BotFather"},
		{"TELEGRAM_TOKEN", slacktest.BotToken, "@BotFather"},
		{"TELEGRAM_WEBHOOK_URL", "http://bot.invalid/telegram", "https"},
		{"TELEGRAM_WEBHOOK_URL", "https://bot.invalid/metrics", "a path of its own"},
		{"SLACK_BOT_TOKEN", "xoxb-some-other-token", "OAuth & Permissions"},
		{"SLACK_APP_TOKEN", "xapp-some-other-token", "connections:write"},
		{"DISCORD_TOKEN", strings.Split(discordtest.Token, ".")[0] + ".x.some-other-token", "Reset Token"},
		{"DISCORD_TOKEN", slacktest.BotToken, "Reset Token"},
		{"DAYMARCH_ALLOW", "telegram:1, @gandalf", "entry 2"},
		{"DAYMARCH_LISTEN", "127.0.0.1:no-such-port", "a free address"},
	} {
		t.Run(c.variable, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			h.onTelegram()
			h.onSlack()
			h.onDiscord()
			h.env[c.variable], h.secrets = c.value, append(h.secrets, "some-other-token")
			h.ends(h.launch("serve"), 1, c.variable, c.says)
		})
	}
}

func TestServeWithNoTokenPointsToTheDemo(t *testing.T) {
	h := newHost(t)
	h.ends(h.launch("serve"), 1, "TELEGRAM_TOKEN", "SLACK_BOT_TOKEN", "DISCORD_TOKEN", "play --demo")
}

func TestOneServeRunsAllThreePlatforms(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	chats := map[string]testChat{"telegram": h.onTelegram(), "slack": h.onSlack(), "discord": h.onDiscord()}
	paces := map[string]string{"telegram": "Slow", "slack": "Normal", "discord": "Fast"}
	h.serve()
	for platform, v := range chats {
		h.startCampaign(v, platform+"pass")
		h.setOff(v)
		v.tap("ann", paces[platform])
		h.shows(v, "["+paces[platform]+" 1]")
	}
	h.skip(12 * time.Hour)
	for platform, v := range chats {
		h.shows(v, "Day 1", paces[platform]+" pace", "0 of 12")
		h.awaitMetric(`daymarch_bot_up{platform="` + platform + `"} 1`)
		_, page := h.get(metricsPath)
		for _, counter := range []string{
			`daymarch_sends_total{platform="%s",result="sent"} `, `daymarch_inputs_total{platform="%s",result="done"} `,
		} {
			line := fmt.Sprintf(counter, platform)
			if !strings.Contains(page, line) || strings.Contains(page, line+"0\n") {
				t.Errorf("%shas counted nothing", line)
			}
		}
		for other := range chats {
			if other != platform && findMessage(v.public(), other+"pass") >= 0 {
				t.Errorf("%s was told of the campaign on %s", platform, other)
			}
		}
	}
}

func TestAFaultOnOnePlatformLeavesTheOther(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g, c := h.onTelegram(), h.onSlack()
	var telegram atomic.Pointer[url.URL]
	h.env["TELEGRAM_API_URL"] = h.proxy(telegram.Load)
	serve := h.serve()
	h.startCampaign(c, "Slackpass")
	h.awaitMetric(`daymarch_bot_up{platform="telegram"} 0`)

	back, err := url.Parse(g.fake.URL)
	h.ok(err)
	telegram.Store(back)
	h.startCampaign(g, "Telepass")
	h.awaitMetric(`daymarch_bot_up{platform="telegram"} 1`)

	g.fake.Revoke()
	g.say("ann", "status") // which ends the poll that is waiting
	h.awaitLog(serve, "it has been revoked")
	h.awaitMetric(`daymarch_bot_up{platform="telegram"} 0`)
	c.say("bob", "join Mira")
	h.shows(c, "Mira")
	if !h.answers(readyPath, http.StatusOK) || findMessage(g.public(), "Slackpass") >= 0 {
		t.Error("one platform touched the other")
	}

	h.ok(c.fake.Event(map[string]any{"type": "app_uninstalled"}))
	h.ends(serve, 1, "SLACK_BOT_TOKEN")
}

func TestVotesCastDuringAnOutageAreReadBeforeTheMarch(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.backlogWait = time.Hour
	g := h.onTelegram()
	serve := h.serve()
	h.startCampaign(g, "Highpass")
	h.setOff(g)
	serve.stop()

	g.say("ann", "vote slow")
	h.skip(12*time.Hour + 10*time.Minute)
	g.fake.Inject("getUpdates", telegramtest.TooFast)
	h.serve()
	h.shows(g, "Day 1", "Slow pace", "0 of 12")
	h.awaitMetric(`daymarch_step_lateness_seconds_bucket{platform="telegram",le="300"} 0`)
	h.awaitMetric(`daymarch_step_lateness_seconds_bucket{platform="telegram",le="900"} 1`)
}

func TestASecondReplicaTakesOverThePoll(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g := h.onTelegram()
	first := h.serve()
	h.startCampaign(g, "Highpass")
	second := h.serve()
	h.setOff(g)
	if strings.Contains(second.output.String(), "polling") {
		t.Error("both replicas poll")
	}
	first.stop()
	g.tap("ann", "Fast")
	g.advanceClock(12 * time.Hour)
	h.shows(g, "Day 1", "Fast pace", "0 of 12")
}

func TestServeNamesItsRedisAndOutlastsItsRestart(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	g := h.onTelegram()
	server := redistest.Start(t, "user bot on >open-sesame ~* +@all")
	h.env["REDIS_URL"], h.secrets = "redis://bot:open-sesame@"+server.Addr, append(h.secrets, "open-sesame")
	serve := h.serve()
	h.contains(serve.output.String(), "Redis at "+server.Addr)

	server.Kill()
	if status, why := h.get(readyPath); status != http.StatusServiceUnavailable ||
		!h.answers(healthPath, http.StatusOK) {
		t.Errorf("without its store, /readyz says %d %s", status, why)
	}
	h.awaitMetric(`daymarch_overdue_seconds{platform="telegram"} NaN`)
	h.ends(h.launch("serve"), 1, "cannot use Redis at "+server.Addr)
	server.Restart()
	h.startCampaign(g, "Highpass")
	h.until("readiness", func() bool { return h.answers(readyPath, http.StatusOK) })
}

func TestAStuckStepIsNotReadyAndADamagedCampaignIsCounted(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g := h.onTelegram()
	records, due := h.database().Namespace("telegram:7000000001"), startTime.Add(-time.Hour)
	damaged := store.Commit{ID: "damaged", State: []byte("\x01nonsense"), Due: due, At: due}
	h.ok(records.Commit(t.Context(), damaged)[0])
	_, err := records.Claim(t.Context(), due, 1, time.Hour)
	h.ok(err)

	h.listen()
	h.until("a complaint", func() bool {
		status, why := h.get(readyPath)
		return status == http.StatusServiceUnavailable && strings.Contains(why, "overdue")
	})
	damaged.Version = 1
	h.ok(records.Commit(t.Context(), damaged)[0]) // which ends the lease
	h.awaitMetric(`daymarch_campaigns_set_aside_total{platform="telegram"} 1`)
	h.until("readiness", func() bool { return h.answers(readyPath, http.StatusOK) })
	h.shows(g, "[Start a campaign]")
	h.awaitMetric(`daymarch_sends_total{platform="telegram",result="sent"} 1`)
	h.awaitMetric(`daymarch_outbox_age_seconds_count{platform="telegram"} 1`)
}

// database opens the host's store for the rest of the test.
func (h *host) database() store.Database {
	db, err := (&storeSettings{RedisURL: h.env["REDIS_URL"], Data: h.env["DAYMARCH_DATA"]}).open(h.Context())
	h.ok(err)
	h.Cleanup(func() { h.ok(db.Close()) })
	return db
}

func TestWebhooksNeedTheirSecrets(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.onTelegramWebhook()
	h.onSlackHTTP()
	h.serve()
	h.until("both to refuse", func() bool {
		return h.answers("/hooks/{telegram}", http.StatusUnauthorized) && h.answers("/slack", http.StatusUnauthorized)
	})
	if !h.answers("/hooks/other", http.StatusNotFound) {
		t.Error("a webhook answers on another path")
	}
}
