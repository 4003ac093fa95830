package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/store"
)

// storedText is what a store has, as text: campaigns, their keys, and the names of namespaces and queues.
func (h *host) storedText(db store.Database) string {
	h.Helper()
	var all []string
	h.ok(dump(h.Context(), db, func(e backupEntry) error {
		for _, key := range e.Owns {
			eng := newEngine(db.Namespace(e.Namespace), &system{now: h.now}, nil)
			c, err := eng.Campaign(h.Context(), chat.ID(strings.TrimPrefix(key, "chat/")))
			h.ok(err)
			text, err := json.Marshal(c)
			h.ok(err)
			all = append(all, string(text))
		}
		all = slices.Concat(all, e.Links, e.Owns)
		return nil
	}))
	names, err := db.Namespaces(h.Context())
	h.ok(err)
	for _, name := range names {
		queues, err := db.Namespace(name).Queues(h.Context())
		h.ok(err)
		all = append(append(all, name), queues...)
	}
	return strings.Join(all, "\n")
}

func TestPurgeLeavesNothingOfItsSubjectAndAllElse(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	g, c, d := h.onTelegram(), h.onSlack(), h.onDiscord()
	serve := h.serve()
	forum := g.fake.Forum(g.person("gm"))
	north, south := g.in(forum.Topic("North")), g.in(forum.Topic("South"))
	thread, post, elsewhere := d.in(d.chat.Thread()), d.in(d.chat.Thread()), d.in(d.fake.Guild().Channel())
	for name, v := range map[string]testChat{
		"Highpass": g, "Northpass": north, "Southpass": south, "Slackpass": c,
		"Channelpass": d, "Threadpass": thread, "Postpass": post, "Otherpass": elsewhere,
	} {
		h.startCampaign(v, name)
	}
	elsewhere.say("Yolanda", "join Tam")
	h.shows(elsewhere, "Tam")
	g.say("Zebedee", "join Mira")
	h.shows(g, "Mira")
	h.setOff(g)
	g.tap("Zebedee", "Slow")
	g.advanceClock(12 * time.Hour)
	h.shows(g, "Day 1", "0 of 12")
	g.sayInPrivate("Zebedee", "status")
	h.tells(g, "Zebedee", "0 of 12")
	serve.stop()

	db, zebedee := h.database(), g.person("Zebedee").ID()
	for _, step := range []struct {
		id, says   string
		gone, kept []string
	}{
		{
			"telegram:" + zebedee, "from 1 campaign",
			[]string{"Zebedee", `"` + zebedee + `"`, "/" + zebedee + "\n", "@" + zebedee + "\n"}, []string{"Mira"},
		},
		{
			"telegram:" + forum.ID(), "Deleted 2 campaigns", []string{"Northpass", "Southpass", forum.ID()},
			[]string{"Highpass", "Slackpass"},
		},
		{"slack:" + slacktest.TeamID, "workspace", []string{"Slackpass", slacktest.TeamID}, []string{"Highpass"}},
		{
			"discord:" + d.person("Yolanda").ID, "from 1 campaign", []string{"Yolanda", d.person("Yolanda").ID},
			[]string{"Tam"},
		},
		{
			"discord:" + d.chat.Guild.ID + "/" + thread.chat.ID, "Deleted 1 campaign",
			[]string{"Threadpass", thread.chat.ID}, []string{"Channelpass"},
		},
		{"discord:" + post.chat.ID, "Deleted 1 campaign", []string{"Postpass", post.chat.ID}, []string{"Channelpass"}},
		{
			"discord:" + d.chat.Guild.ID, "Deleted 1 campaign", []string{"Channelpass", d.chat.Guild.ID},
			[]string{"Otherpass", "Highpass"},
		},
	} {
		h.contains(h.storedText(db), step.gone[0])
		h.ends(h.launch("purge", step.id), 0, step.says)
		held := h.storedText(db) + "\n"
		for _, word := range step.gone {
			if strings.Contains(held, word) {
				t.Errorf("after purging %s, %q is still held", step.id, word)
			}
		}
		h.contains(held, step.kept...)
		h.ends(h.launch("purge", step.id), 0, "Nothing is held")
	}
	h.ends(h.launch("purge", zebedee), 1, "telegram:123456789")
}

func TestPurgeFailsWhileAnUnreadableCampaignHoldsThePerson(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	records := h.database().Namespace("telegram:1")
	eng := newEngine(records, &system{now: h.now}, nil)
	for _, id := range []chat.ID{"-5", "-6"} {
		ann := chat.Person{ID: "42", Name: "Ann"}
		_, err := eng.Handle(t.Context(), chat.Input{Chat: id, From: ann, Text: "new Highpass"})
		h.ok(err)
	}
	found, err := records.Find(t.Context(), "chat/-5")
	h.ok(err)
	damage := store.Commit{ID: found[0].ID, Version: found[0].Version, State: []byte("damaged"), At: h.now()}
	h.ok(records.Commit(t.Context(), damage)[0])

	h.ends(h.launch("purge", "telegram:42"), 1, "from 1 campaign", "still held in 1 campaign", "the chat telegram:-5")
	if said := h.ends(h.launch("purge", "telegram:42"), 1, "still held"); strings.Contains(said, "Nothing is held") {
		t.Error(said)
	}
	h.ends(h.launch("purge", "telegram:-5"), 0, "Deleted 1 campaign")
	h.ends(h.launch("purge", "telegram:42"), 0)
}
