package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/daymarch/daymarch/adapters/redis/redistest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// oldChats is what the release of format 1 had posted on Telegram when it stopped.
type oldChats struct {
	Stopped time.Time
	Chats   map[string][]oldMessage
}

type oldMessage struct {
	ID      int64
	Text    string
	Buttons [][]telegramtest.Button
}

// redisWithClient starts a Redis that does not wait for the disk.
func redisWithClient(t *testing.T) (string, *goredis.Client) {
	server := redistest.Start(t, "appendfsync everysec")
	return server.URL(), server.Client()
}

func TestFormat1LettersAreDeliveredAndOldButtonsWork(t *testing.T) {
	t.Parallel()
	t.Run("file", func(t *testing.T) {
		t.Parallel()
		h := newHost(t)
		h.ok(os.WriteFile(h.env["DAYMARCH_DATA"], fixture(t, "telegram/data.db.gz"), 0o600))
		carriesOnInTelegram(h, "telegram/file-chats.json")
	})
	t.Run("redis", func(t *testing.T) {
		t.Parallel()
		h := newHost(t)
		address, client := redisWithClient(t)
		h.env["REDIS_URL"] = address
		var commands [][][]byte
		h.ok(json.Unmarshal(fixture(t, "telegram/redis-keys.json.gz"), &commands))
		for _, words := range commands {
			var command []any
			for _, word := range words {
				command = append(command, string(word))
			}
			h.ok(client.Do(t.Context(), command...).Err())
		}
		carriesOnInTelegram(h, "telegram/redis-chats.json")
	})
	t.Run("file moved to redis", func(t *testing.T) {
		t.Parallel()
		h := newHost(t)
		h.env["REDIS_URL"], _ = redisWithClient(t)
		data, backup := h.env["DAYMARCH_DATA"], filepath.Join(t.TempDir(), "backup.gz")
		h.ok(os.WriteFile(data, fixture(t, "telegram/data.db.gz"), 0o600))
		runQuietly(h, []string{"backup", backup, "--data", data}, io.Discard, new(bytes.Buffer))
		runQuietly(h, []string{"restore", backup, "--redis", h.env["REDIS_URL"]}, io.Discard, new(bytes.Buffer))
		carriesOnInTelegram(h, "telegram/file-chats.json")
	})
}

// carriesOnInTelegram serves the host's store to the two groups that the release left.
func carriesOnInTelegram(h *host, chats string) {
	var old oldChats
	h.ok(json.Unmarshal(fixture(h.T, chats), &old))
	h.skip(old.Stopped.Sub(h.now()))
	// The fake numbers people and chats in the order in which they are made.
	vale := h.onTelegram()
	marsh := vale.in(vale.fake.Group(vale.person("gm")))
	vale.person("ann")
	repost(vale, old.Chats[vale.chat.ID()])
	repost(marsh, old.Chats[marsh.chat.ID()])
	h.serve()
	h.ok(vale.fake.Settle(h.Context()))
	vale.fake.Renumber(1000) // past the updates that the store remembers

	marsh.say("ann", "status")
	h.shows(marsh, "Day 1 · Fen")
	h.shows(marsh, "1d20+100")
	h.shows(marsh, "paused")

	vale.openPrivateChat("gm")
	h.tells(vale, "gm", "Orcs")
	h.tells(vale, "gm", "The whole campaign")
	secrets := vale.private("gm")
	if export := secrets[findMessage(secrets, "The whole campaign")].file; !bytes.Contains(export, []byte(`"Orcs"`)) {
		h.Errorf("the export that was waiting came as %q", export)
	}

	board := findMessage(vale.public(), "Day 2: how fast?", "[Slow 1]")
	vale.tap("bob", "Join")
	vale.tap("ann", "Fast")
	h.until("the old board to be edited", func() bool {
		return strings.Contains(vale.public()[board].text, "[Fast 1]")
	})
	h.shows(vale, "bob joins the party")

	// The panel that was waiting is not the newest, and its first button is March now.
	gm := vale.person("gm")
	h.tells(vale, "gm", "As it stands: Slow pace")
	for _, m := range gm.Private().Messages() {
		if strings.Contains(m.Text, "As it stands: Slow pace") {
			gm.Press(m, m.Buttons[0][0].Data)
		}
	}
	h.shows(vale, "Day 2: the party sets out at Fast pace")

	third := vale.in(vale.fake.Group(vale.person("gm")))
	third.say("gm", "new Crag")
	h.shows(third, "Crag begins")
}

// repost puts the release's messages back in a chat under their old IDs, with fillers for people's own between them.
func repost(g *telegramGroup, messages []oldMessage) {
	if len(messages) == 0 {
		g.Fatal("the fixture has no chat", g.chat.ID())
	}
	for next := int64(0); next <= messages[len(messages)-1].ID; {
		form := url.Values{"chat_id": {g.chat.ID()}, "text": {"filler"}}
		if i := slices.IndexFunc(messages, func(m oldMessage) bool { return m.ID == next }); i >= 0 {
			form.Set("text", strings.ReplaceAll(messages[i].Text, "/", "")) // the fake objects to live commands
			if buttons := messages[i].Buttons; buttons != nil {
				markup, err := json.Marshal(map[string]any{"inline_keyboard": buttons})
				g.ok(err)
				form.Set("reply_markup", string(markup))
			}
		}
		client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
		response, err := client.PostForm(g.fake.URL+"/bot"+telegramtest.Token+"/sendMessage", form)
		g.ok(err)
		g.ok(response.Body.Close())
		if response.StatusCode != http.StatusOK {
			g.Fatal("the fake refused", form)
		}
		posted := g.chat.Messages()
		next = posted[len(posted)-1].ID + 1
	}
}
