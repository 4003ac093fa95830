package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// testChat is one chat, and its people's private chats, on any platform. People go
// by name, and lines are written without their prefix.
type testChat interface {
	say(who, line string)
	sayInPrivate(who, line string)
	upload(who, line, name string, data []byte)
	tap(who, label string)
	// openPrivateChat lets the bot write to somebody first, where it needs permission.
	openPrivateChat(who string)
	advanceClock(time.Duration)
	// public is what everybody sees, and private is what one person sees besides.
	public() []seenMessage
	private(who string) []seenMessage
}

// seenMessage is a message as it now stands. Its buttons are at the end of its text, in brackets.
type seenMessage struct {
	text string
	file []byte
}

func newSeenMessage(text string, labels []string, file []byte) seenMessage {
	for _, label := range labels {
		text += " [" + label + "]"
	}
	return seenMessage{text, file}
}

func findMessage(among []seenMessage, words ...string) int {
	return slices.IndexFunc(among, func(p seenMessage) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(p.text, word) })
	})
}

// shows waits for a public message that holds all of these words.
func (h *host) shows(v testChat, words ...string) {
	h.Helper()
	h.awaitMessage(v.public, words)
}

// tells waits for such a message to one person.
func (h *host) tells(v testChat, who string, words ...string) {
	h.Helper()
	h.awaitMessage(func() []seenMessage { return v.private(who) }, words)
}

func (h *host) awaitMessage(read func() []seenMessage, words []string) {
	h.Helper()
	var seen []seenMessage
	found := -1
	defer func() {
		for i := 0; found < 0 && i < len(seen); i++ {
			h.Logf("saw %q", seen[i].text)
		}
	}()
	h.until(fmt.Sprintf("a message with %q", words), func() bool {
		seen = read()
		found = findMessage(seen, words...)
		return found >= 0
	})
}

// telegramGroup is a Telegram group.
type telegramGroup struct {
	*host
	fake   *telegramtest.Server
	chat   *telegramtest.Chat
	people map[string]*telegramtest.User
}

// onTelegram points the host at a new fake, whose first group belongs to gm, who may start campaigns.
func (h *host) onTelegram() *telegramGroup {
	g := &telegramGroup{
		host: h, fake: telegramtest.Start(h.T, telegramtest.Options{}), people: map[string]*telegramtest.User{},
	}
	g.chat = g.fake.Group(g.person("gm"))
	h.env["TELEGRAM_TOKEN"], h.env["TELEGRAM_API_URL"] = telegramtest.Token, g.fake.URL
	h.env["DAYMARCH_ALLOW"] = "telegram:" + g.person("gm").ID()
	return g
}

func (h *host) onTelegramWebhook() *telegramGroup {
	g := h.onTelegram()
	h.env["TELEGRAM_WEBHOOK_URL"] = h.publicURL() + "/hooks/{telegram}"
	return g
}

// in is the same people, in another chat.
func (g *telegramGroup) in(chat *telegramtest.Chat) *telegramGroup {
	return &telegramGroup{g.host, g.fake, chat, g.people}
}

func (g *telegramGroup) person(name string) *telegramtest.User {
	if g.people[name] == nil {
		g.people[name] = g.fake.User(name, "")
	}
	return g.people[name]
}

func (g *telegramGroup) say(who, line string) {
	word, rest, _ := strings.Cut(line, " ")
	g.person(who).Say(g.chat, strings.TrimSpace("/"+word+"@"+telegramtest.BotName+" "+rest))
}

func (g *telegramGroup) sayInPrivate(who, line string) {
	g.person(who).Say(g.person(who).Private(), "/"+line)
}

func (g *telegramGroup) upload(who, line, name string, data []byte) {
	g.person(who).Upload(g.person(who).Private(), "/"+line, name, data)
}

func (g *telegramGroup) tap(who, label string) {
	g.Helper()
	tap, err := g.person(who).Tap(g.chat, label)
	g.ok(err)
	_, err = tap.Toast(g.Context())
	g.ok(err)
}

func (g *telegramGroup) openPrivateChat(who string)   { g.person(who).Start("") }
func (g *telegramGroup) advanceClock(d time.Duration) { g.skip(d) }
func (g *telegramGroup) public() []seenMessage        { return telegramMessages(g.chat) }
func (g *telegramGroup) private(who string) []seenMessage {
	return telegramMessages(g.person(who).Private())
}

func telegramMessages(chat *telegramtest.Chat) (all []seenMessage) {
	for _, m := range chat.Messages() {
		var labels []string
		for _, button := range slices.Concat(m.Buttons...) {
			labels = append(labels, button.Label)
		}
		all = append(all, newSeenMessage(m.Text, labels, cmp.Or(m.File, new(telegramtest.File)).Data))
	}
	return all
}

// slackChannel is a Slack channel.
type slackChannel struct {
	*host
	fake   *slacktest.Server
	chat   *slacktest.Channel
	people map[string]*slacktest.User
	// cutDaily drops the bot's socket whenever time passes.
	cutDaily bool
}

// onSlack points the host at a new fake, by Socket Mode.
func (h *host) onSlack() *slackChannel { return h.onSlackWith(slacktest.Options{NoLimits: true}) }

func (h *host) onSlackWith(options slacktest.Options) *slackChannel {
	c := &slackChannel{host: h, fake: slacktest.Start(h.T, options), people: map[string]*slacktest.User{}}
	c.chat = c.fake.Channel()
	for _, name := range []string{"gm", "ann", "bob"} {
		c.person(name)
	}
	h.env["SLACK_BOT_TOKEN"], h.env["SLACK_APP_TOKEN"], h.env["SLACK_API_URL"] = slacktest.BotToken, slacktest.AppToken,
		c.fake.APIURL()
	return c
}

func (h *host) onSlackHTTP() *slackChannel {
	c := h.onSlack()
	h.env["SLACK_APP_TOKEN"], h.env["SLACK_SIGNING_SECRET"] = "", slacktest.SigningSecret
	c.fake.DeliverTo(h.publicURL() + "/slack")
	return c
}

func (c *slackChannel) person(name string) *slacktest.User {
	if c.people[name] == nil {
		c.people[name] = c.fake.User(name)
		c.chat.SetMemberSilently(c.people[name], true)
	}
	return c.people[name]
}

// do acts again, as a person would, if Slack says that the app was not there.
func (c *slackChannel) do(act func() error) {
	c.Helper()
	err := act()
	if errors.Is(err, slacktest.ErrLost) {
		err = act()
	}
	c.ok(err)
}

func (c *slackChannel) say(who, line string) {
	c.do(func() error { return c.person(who).Command(c.chat, line) })
}

func (c *slackChannel) sayInPrivate(who, line string) {
	c.do(func() error { return c.person(who).DM(line) })
}

func (c *slackChannel) upload(who, line, name string, data []byte) {
	c.do(func() error { return c.person(who).Upload(slacktest.File{Name: name, Data: data}, line) })
}

func (c *slackChannel) tap(who, label string) {
	c.do(func() error { return c.person(who).Tap(c.chat, label) })
}

func (c *slackChannel) advanceClock(d time.Duration) {
	if c.cutDaily {
		c.fake.CutSockets()
	}
	c.skip(d)
}

func (c *slackChannel) openPrivateChat(string) {}
func (c *slackChannel) public() []seenMessage  { return slackMessages(c.chat.Messages()) }

func (c *slackChannel) private(who string) []seenMessage {
	u := c.person(who)
	ephemeral := slices.DeleteFunc(u.Sees(c.chat), func(m slacktest.Message) bool { return m.OnlyFor == "" })
	return slackMessages(append(ephemeral, u.Sees(u.Direct)...))
}

func slackMessages(messages []slacktest.Message) (all []seenMessage) {
	for _, m := range messages {
		all = append(all, newSeenMessage(m.Text, m.Labels(), cmp.Or(m.File, new(slacktest.File)).Data))
	}
	return all
}

// terminal is daymarch play, driven by its JSON.
type terminal struct {
	*host
	lines   io.Writer
	replies *json.Decoder
	// seen is by reader, which is a name or "table".
	seen map[string][]seenMessage
}

func (h *host) onTerminal() *terminal {
	stdin, lines := io.Pipe()
	replies, stdout := io.Pipe()
	args := []string{
		"play", "--json", "--now", startTime.Format(time.RFC3339), "--out", h.TempDir(), "--redis", h.env["REDIS_URL"],
	}
	sys := &system{stdin: stdin, stdout: stdout, stderr: h.Output(), now: h.now}
	sys.getenv = func(name string) string {
		h.Errorf("play read the variable %s", name)
		return ""
	}
	ended := make(chan int, 1)
	go func() {
		ended <- run(h.Context(), args, sys)
		_ = errors.Join(stdin.Close(), stdout.Close())
	}()
	h.Cleanup(func() {
		if err, status := lines.Close(), <-ended; err != nil || status != 0 {
			h.Errorf("play ended with %d, %v", status, err)
		}
	})
	return &terminal{h, lines, json.NewDecoder(replies), map[string][]seenMessage{}}
}

func (t *terminal) enter(format string, args ...any) {
	t.Helper()
	_, err := fmt.Fprintf(t.lines, format+"\n", args...)
	t.ok(err)
	var reply struct {
		Messages []struct {
			To, Text       string
			Buttons, Files []string
		}
	}
	t.ok(t.replies.Decode(&reply))
	for _, m := range reply.Messages {
		var file []byte
		for _, path := range m.Files {
			file, err = os.ReadFile(path)
			t.ok(err)
		}
		t.seen[m.To] = append(t.seen[m.To], newSeenMessage(m.Text, m.Buttons, file))
	}
}

func (t *terminal) upload(who, line, name string, data []byte) {
	path := filepath.Join(t.TempDir(), name)
	t.ok(os.WriteFile(path, data, 0o600))
	t.enter("%s@dm: /%s < %s", who, line, path)
}

func (t *terminal) say(who, line string)             { t.enter("%s: /%s", who, line) }
func (t *terminal) sayInPrivate(who, line string)    { t.enter("%s@dm: /%s", who, line) }
func (t *terminal) tap(who, label string)            { t.enter("%s: [%s]", who, label) }
func (t *terminal) openPrivateChat(string)           {}
func (t *terminal) advanceClock(d time.Duration)     { t.enter("wait %dm", int(d.Minutes())) }
func (t *terminal) public() []seenMessage            { return t.seen["table"] }
func (t *terminal) private(who string) []seenMessage { return t.seen[who] }
