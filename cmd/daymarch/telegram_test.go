package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// groupOnTheRoad serves a Telegram group whose first ballot is open.
func groupOnTheRoad(t *testing.T) (*host, *telegramGroup) {
	h := newRedisHost(t)
	g := h.onTelegram()
	h.serve()
	h.startCampaign(g, "Highpass")
	h.setOff(g)
	return h, g
}

func TestACampaignFollowsItsGroupsUpgrade(t *testing.T) {
	t.Parallel()
	h, g := groupOnTheRoad(t)
	g.chat.Upgrade()
	g.say("ann", "vote fast")
	h.shows(g, "Day 1", "[Fast 1]")
	g.advanceClock(12 * time.Hour)
	h.shows(g, "Day 1", "Fast pace", "0 of 12")
	if findMessage(g.public(), "[Start a campaign]") >= 0 {
		t.Error("the table was greeted anew")
	}
}

func TestEachTopicOfAForumHasItsOwnCampaign(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g := h.onTelegram()
	h.serve()
	forum := g.fake.Forum(g.person("gm"))
	topics := map[string]*telegramGroup{"Slow": g.in(forum.Topic("North")), "Fast": g.in(forum.Topic("South"))}
	for pace, topic := range topics {
		h.startCampaign(topic, pace+"pass")
		h.setOff(topic)
		topic.tap("ann", pace)
	}
	g.advanceClock(12 * time.Hour)
	for pace, topic := range topics {
		h.shows(topic, "Day 1", pace+" pace", "0 of 12")
	}
	if findMessage(topics["Slow"].public(), "Fastpass") >= 0 || findMessage(g.in(forum).public(), "Day 1") >= 0 {
		t.Error("a campaign spoke outside its topic")
	}
}

func TestRemovingTheBotPausesItsCampaign(t *testing.T) {
	t.Parallel()
	h, g := groupOnTheRoad(t)
	g.chat.Remove()
	h.ok(g.fake.Settle(t.Context()))
	g.advanceClock(72 * time.Hour)

	g.chat.Invite()
	g.say("ann", "status")
	h.shows(g, "0 of 12", "aused")
	g.say("gm", "gm resume")
	g.say("gm", "gm pace fast")
	h.ok(g.fake.Settle(t.Context()))
	g.advanceClock(12 * time.Hour)
	h.shows(g, "Day 1", "Fast pace", "0 of 12")
}

func TestASecretTypedInAGroupIsDeletedIfTheBotMay(t *testing.T) {
	t.Parallel()
	h, g := groupOnTheRoad(t)
	earlier := g.fake.Calls("deleteMessage")
	g.say("gm", "gm pursuer Orcs gap=60")
	h.tells(g, "gm", "Orcs", "please delete it yourself")
	g.chat.Promote()
	g.say("gm", "gm pursuer Trolls gap=60")
	h.tells(g, "gm", "Trolls", "I have deleted it")
	if tries := g.fake.Calls("deleteMessage") - earlier; tries != 2 {
		t.Errorf("%d tries at deleting", tries)
	}
}

// awaitAnswer returns the bot's message that quotes a command.
func (h *host) awaitAnswer(in *telegramtest.Chat, command telegramtest.Message) (answer telegramtest.Message) {
	h.Helper()
	h.until("the answer to "+command.Text, func() bool {
		for _, answer = range in.Messages() {
			if answer.Quotes == command.ID {
				return true
			}
		}
		return false
	})
	return answer
}

func TestAnAnswerOnTelegramQuotesItsCommandButNeverASecret(t *testing.T) {
	t.Parallel()
	h, g := groupOnTheRoad(t)
	ann, gm, suffix := g.person("ann"), g.person("gm"), "@"+telegramtest.BotName
	secret := gm.Say(g.chat, "/gm"+suffix+" pursuer Orcs gap=60")
	h.shows(g, "That answer is for the GM")
	for line, want := range map[string]string{
		"/party": "Kael", "/map": "Downs", "/climb": "Try", "/privacy": "/forget",
	} {
		h.contains(h.awaitAnswer(g.chat, ann.Say(g.chat, line+suffix)).Text, want)
	}
	h.contains(h.awaitAnswer(ann.Private(), ann.Say(ann.Private(), "/privacy")).Text, "What I keep")
	if slices.ContainsFunc(g.chat.Messages(), func(m telegramtest.Message) bool { return m.Quotes == secret.ID }) {
		t.Error("the secret was quoted")
	}
}

func TestOnTelegramOnlyAReportAndWhatNeedsTheGMMakeASound(t *testing.T) {
	t.Parallel()
	h, g := groupOnTheRoad(t)
	g.advanceClock(12 * time.Hour)
	h.shows(g, "Day 1", "0 of 12")
	g.say("ann", "map")
	g.sayInPrivate("gm", "gm encounter 2 wolves")
	h.tells(g, "gm", "wolves")
	g.advanceClock(24 * time.Hour)
	h.tells(g, "gm", "[Continue]")
	for in, want := range map[*telegramtest.Chat]string{g.chat: "0 of 12", g.person("gm").Private(): "Play it out"} {
		loud := slices.DeleteFunc(in.Messages(), func(m telegramtest.Message) bool { return m.Silent })
		if len(loud) != 1 || !strings.Contains(loud[0].Text, want) {
			t.Errorf("these made a sound, and not only %q: %v", want, loud)
		}
	}
}

func TestTelegramHasAMenuAndShowsLocalTimes(t *testing.T) {
	t.Parallel()
	h, g := groupOnTheRoad(t)
	h.until("the menu", func() bool { return len(g.fake.Menu("all_group_chats")) > 0 })
	h.contains(strings.Join(g.fake.Menu("all_group_chats"), " "), "vote", "join", "new")
	ballot, err := g.chat.Wait(t.Context(), "Closes")
	h.ok(err)
	h.contains(ballot.HTML, fmt.Sprintf(`<tg-time unix="%d"`, startTime.Add(12*time.Hour).Unix()))
}
