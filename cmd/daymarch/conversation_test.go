package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/scene"
)

// modes are the ways in which serve gets its input.
var modes = map[string]func(*host) platformChat{
	"Telegram by polling": func(h *host) platformChat { return h.onTelegram() },
	"Telegram by webhook": func(h *host) platformChat { return h.onTelegramWebhook() },
	"Slack by socket":     func(h *host) platformChat { return h.onSlack() },
	"Slack by HTTP":       func(h *host) platformChat { return h.onSlackHTTP() },
	"Discord":             func(h *host) platformChat { return h.onDiscord() },
}

type platformChat interface {
	testChat
	// injectFaults has the platform fail in each way that it can, and deliver everything twice.
	injectFaults()
}

func inEveryMode(t *testing.T, test func(*host, platformChat)) {
	t.Parallel()
	for name, open := range modes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newRedisHost(t)
			test(h, open(h))
		})
	}
}

func TestAJourneyInTheTerminal(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	h.journey(h.onTerminal())
}

func TestAJourney(t *testing.T) {
	inEveryMode(t, func(h *host, v platformChat) {
		serve := h.serve()
		h.journey(v)
		if log := serve.output.String(); strings.Contains(log, "level=ERROR") {
			h.Error("an error was logged")
		}
		serve.cancel()
		h.ends(serve, 0, "msg=stopped")
	})
}

func TestAJourneyThroughFaults(t *testing.T) {
	inEveryMode(t, func(h *host, v platformChat) {
		v.injectFaults()
		serve := h.serve()
		h.journey(v)
		h.contains(serve.output.String(), "a message must wait")
	})
}

// The characters' names would be markup, if they were not kept as text.
const annsHero, bobsHero = "<!channel>", "<b>&"

// journey plays a campaign from /new to /gm end. Rulings settle every roll that matters.
func (h *host) journey(v testChat) {
	v.say("gm", "new Highpass")
	h.shows(v, "Highpass", "[Join]")
	v.say("ann", "join "+annsHero)
	h.shows(v, annsHero)
	v.say("bob", "join "+bobsHero)
	h.shows(v, bobsHero)

	v.say("gm", "gm pursuer Orcs gap=60")
	if _, ok := v.(*telegramGroup); ok {
		h.shows(v, "gm, ", "private chat") // sent only once the secret has bounced
	}
	v.openPrivateChat("gm")
	h.tells(v, "gm", "Orcs", "60")
	v.upload("gm", "gm table woods", "woods.csv", []byte("d2,Encounter\n1,2 wolves\n2,1d4 goblins\n"))
	h.tells(v, "gm", "woods", "goblins")

	h.setOff(v)
	h.travel(v)
	h.end(v)
	for _, secret := range []string{"Orcs", "goblins"} {
		if seen := slices.Concat(v.public(), v.private("ann"), v.private("bob")); findMessage(seen, secret) >= 0 {
			h.Errorf("the players saw the secret %q", secret)
		}
	}
}

// setOff starts a founded campaign across 12 safe hexes, a day at each noon, with day 1 sure to go astray.
func (h *host) setOff(v testChat) {
	h.Helper()
	for _, line := range []string{
		"route Downs: 12 plains danger=0", "schedule at=12:00", "supplies food=200", "rule next nav failure", "start",
	} {
		v.say("gm", "gm "+line)
	}
	h.shows(v, "Day 1", "[Slow]")
}

func (h *host) travel(v testChat) {
	v.tap("ann", "Slow")
	h.shows(v, "Day 1", "[Slow 1]")
	v.say("bob", "vote slow")
	h.shows(v, "Day 1", "[Slow 2]", annsHero, bobsHero)
	v.advanceClock(12 * time.Hour)
	h.shows(v, "Day 1", "Slow pace", "0 of 12")

	v.say("gm", "gm rule nav success")
	h.shows(v, "Day 1", "Slow pace", "4 of 12")
	v.tap("ann", "Map")
	var picture []byte
	h.until("the map", func() bool {
		for _, p := range v.public() {
			picture = append(picture, p.file...)
		}
		return picture != nil
	})
	_, err := png.Decode(bytes.NewReader(picture))
	h.ok(err)

	v.say("gm", "gm rule next nav success")
	v.say("gm", "gm supplies food=100")
	v.say("gm", "gm supplies food+=11")
	h.shows(v, "111 rations")
	v.sayInPrivate("gm", "status")
	h.tells(v, "gm", "4 of 12", "111 rations") // had a repeat been obeyed, there would be more
	v.advanceClock(24 * time.Hour)
	h.shows(v, "Day 2", "Normal pace", "12 of 12")
}

func (h *host) end(v testChat) {
	exports := func() (n int) {
		for _, p := range v.private("gm") {
			if json.Valid(p.file) && bytes.Contains(p.file, []byte("Orcs")) {
				n++
			}
		}
		return n
	}
	v.sayInPrivate("gm", "gm export")
	h.until("the export", func() bool { return exports() > 0 })
	v.say("gm", "gm end")
	h.until("the question", func() bool { return findMessage(append(v.public(), v.private("gm")...), "[Yes") >= 0 })
	v.tap("gm", "Yes")
	h.shows(v, "Highpass", "ended")
	if exports() < 2 {
		h.Error("the campaign ended without its export")
	}
	v.say("gm", "new Lowpass")
	h.shows(v, "Lowpass", "[Join]")
}

func TestExploringAndAScene(t *testing.T) {
	inEveryMode(t, func(h *host, v platformChat) {
		h.serve()
		h.startCampaign(v, "Wilds")
		v.upload("gm", "gm map", "vale.txt", []byte("0101 plain town \"Ashby\"\n0102 forest\n0103 hill\n"))
		h.tells(v, "gm", "3 hexes")
		v.sayInPrivate("gm", "gm key 0102 scene=the-loose-quarrel <b>Tomb: qqsecret")
		h.tells(v, "gm", "qqsecret")
		for _, line := range []string{"schedule at=12:00", "house checks=0+0 nav=off", "config scenes=off", "explore"} {
			v.say("gm", "gm "+line)
		}
		h.shows(v, "which way?", "[S forest]", "[<b>Tomb, 1 day]")
		v.tap("ann", "Tomb")
		h.shows(v, "Heading for <b>Tomb")
		v.advanceClock(12 * time.Hour)
		h.shows(v, "The party came to <b>Tomb.", "[S hills]")
		choice := scene.Named(scene.Builtin(), "the-loose-quarrel").Choices[0].Label
		v.tap("ann", choice)
		h.shows(v, "Kael ("+choice+")")
		if findMessage(v.public(), "qqsecret") >= 0 {
			h.Error("the players saw the site's text")
		}
	})
}

func TestFiftyTapsAtOnceAreAllCounted(t *testing.T) {
	inEveryMode(t, func(h *host, v platformChat) {
		h.serve()
		h.startCampaign(v, "Highpass")
		people := []string{"ann"}
		for i := 2; i <= 50; i++ {
			people = append(people, fmt.Sprintf("player%02d", i))
			v.say(people[i-1], "join")
		}
		for _, name := range people[1:] {
			h.shows(v, name)
		}
		h.setOff(v)
		var tapping sync.WaitGroup
		for i, name := range people {
			tapping.Go(func() { v.tap(name, []string{"Slow", "Slow", "Fast", "Fast", "Fast"}[i%5]) })
		}
		tapping.Wait()
		h.shows(v, "[Slow 20]", "[Fast 30]")
	})
}

// onSlackAndDiscord runs a test on the platforms that have ephemeral messages, and deliver a command only once.
func onSlackAndDiscord(t *testing.T, test func(*host, testChat)) {
	t.Parallel()
	for _, mode := range []string{"Slack by socket", "Discord"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			test(h, modes[mode](h))
		})
	}
}

func TestLookUpsAreSeenOnlyByWhoeverAsked(t *testing.T) {
	onSlackAndDiscord(t, func(h *host, v testChat) {
		h.serve()
		h.startCampaign(v, "Highpass")
		h.setOff(v)
		v.advanceClock(12 * time.Hour)
		h.shows(v, "Day 1", "0 of 12")
		before := len(v.public())
		for line, answer := range map[string]string{
			"help": "For more on any", "status": "1 in the party", "party": "Kael: 8/8 hp", "rules": "The hex rules",
			"why": "Day 1's dice", "sheet": "Str", "log": "Day 1",
		} {
			v.say("ann", line)
			h.tells(v, "ann", answer)
		}
		v.tap("bob", "Why?")
		h.tells(v, "bob", "Day 1's dice")
		v.tap("ann", "Party")
		v.say("ann", "roll 1d6")
		h.shows(v, "rolls 1d6")
		if now := v.public(); len(now) != before+1 || findMessage(v.private("bob"), "For more on any") >= 0 {
			h.Errorf("others saw %q", now[before:])
		}
	})
}

func TestAVoteOutlastsARestartOfRedis(t *testing.T) {
	onSlackAndDiscord(t, func(h *host, v testChat) {
		redis := redistest.Start(h.T)
		h.env["REDIS_URL"] = redis.URL()
		h.serve()
		h.startCampaign(v, "Highpass")
		h.setOff(v)
		redis.Kill()
		v.tap("ann", "Slow")
		h.tells(v, "ann", "will keep trying")
		redis.Restart()
		h.tells(v, "ann", "Your vote for day 1: Slow")
	})
}

// startCampaign starts a campaign in which ann plays Kael.
func (h *host) startCampaign(v testChat, name string) {
	h.Helper()
	v.openPrivateChat("gm")
	v.say("gm", "new "+name)
	h.shows(v, name, "[Join]")
	v.say("ann", "join Kael")
	h.shows(v, "Kael", "level 1")
}

func (g *telegramGroup) injectFaults() {
	failures := []telegramtest.Fault{telegramtest.TooFast, 0, telegramtest.BadGateway, 0, telegramtest.Cut}
	for _, method := range []string{"sendMessage", "editMessageText", "getUpdates", "answerCallbackQuery"} {
		g.fake.Inject(method, failures...)
	}
	for _, method := range []string{"getMe", "setWebhook", "getFile", "sendDocument"} {
		g.fake.Inject(method, telegramtest.BadGateway)
	}
	g.fake.Inject("sendPhoto", telegramtest.Cut)
	g.fake.Inject(telegramtest.Updates, slices.Repeat([]telegramtest.Fault{telegramtest.Repeat}, 100)...)
}

func (c *slackChannel) injectFaults() {
	failures := []slacktest.Fault{slacktest.TooFast(1), {}, slacktest.BadGateway, {}, slacktest.Cut}
	for _, method := range []string{"chat.postMessage", "chat.update"} {
		c.fake.Inject(method, failures...)
	}
	for _, method := range []string{"auth.test", "conversations.open", slacktest.ResponseURL, slacktest.UploadBytes} {
		c.fake.Inject(method, slacktest.BadGateway)
	}
	c.fake.Inject("files.completeUploadExternal", slacktest.Cut)
	c.fake.Repeat(100)
	c.cutDaily = true
}
