package main

import (
	"slices"
	"testing"
	"time"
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
	h.until("the menu", func() bool { return slices.Contains(g.fake.Menu("all_group_chats"), "vote") })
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
