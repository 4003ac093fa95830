package main

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
)

// discordChannel is a channel, a thread or a forum post on Discord.
type discordChannel struct {
	*host
	fake   *discordtest.Server
	chat   *discordtest.Channel
	people map[string]*discordtest.User
	// gatewayFaults are used up in order, one before each tap and each passing of time.
	gatewayFaults []func()
}

// onDiscord points the host at a new fake, with a private application.
func (h *host) onDiscord() *discordChannel { return h.onDiscordWith(discordtest.Options{}) }

// onDiscordWith turns the fake's rate limits off, since the host's are a hundred times as fast.
func (h *host) onDiscordWith(options discordtest.Options) *discordChannel {
	options.NoLimits = true
	d := &discordChannel{host: h, fake: discordtest.Start(h.T, options)}
	d.chat, d.people = d.fake.Guild().Channel(), map[string]*discordtest.User{"owner": d.fake.Owner}
	h.env["DISCORD_TOKEN"], h.env["DISCORD_API_URL"] = discordtest.Token, d.fake.APIURL()
	return d
}

// in is the same people, in another channel.
func (d *discordChannel) in(chat *discordtest.Channel) *discordChannel {
	return &discordChannel{host: d.host, fake: d.fake, chat: chat, people: d.people}
}

func (d *discordChannel) person(name string) *discordtest.User {
	if d.people[name] == nil {
		d.people[name] = d.fake.User(name)
	}
	return d.people[name]
}

// do acts again, as a person would, if Discord says that the bot did not respond. It then waits while the bot thinks.
func (d *discordChannel) do(who string, act func(*discordtest.User) error) {
	d.Helper()
	err := act(d.person(who))
	if errors.Is(err, discordtest.ErrLost) {
		err = act(d.person(who))
	}
	d.ok(err)
	_, err = d.person(who).Answers()
	d.ok(err)
}

func (d *discordChannel) say(who, line string) {
	d.Helper()
	d.do(who, func(u *discordtest.User) error { return u.Command(d.chat, line) })
}

func (d *discordChannel) sayInPrivate(who, line string) {
	d.Helper()
	d.do(who, func(u *discordtest.User) error { return u.Command(u.Direct, line) })
}

func (d *discordChannel) upload(who, line, name string, data []byte) {
	d.Helper()
	d.do(who, func(u *discordtest.User) error {
		return u.CommandWithFile(d.chat, line, discordtest.File{Name: name, Data: data})
	})
}

// tap looks in the channel and in the person's direct messages.
func (d *discordChannel) tap(who, label string) {
	d.Helper()
	u := d.person(who)
	var found discordtest.Message
	d.until("the button "+label, func() bool {
		for _, found = range slices.Backward(append(u.Sees(u.Direct), u.Sees(d.chat)...)) {
			if strings.Contains(strings.Join(found.Labels(), "\n"), label) {
				return true
			}
		}
		return false
	})
	d.failGateway()
	d.do(who, func(u *discordtest.User) error { return u.TapOn(found, label) })
}

func (d *discordChannel) advanceClock(by time.Duration) {
	d.failGateway()
	d.skip(by)
}

func (d *discordChannel) failGateway() {
	if len(d.gatewayFaults) > 0 {
		d.fake.WaitForSession()
		d.gatewayFaults[0]()
		d.gatewayFaults = d.gatewayFaults[1:]
	}
}

func (d *discordChannel) injectFaults() {
	tooFast := discordtest.TooFast(300 * time.Millisecond)
	for _, route := range []discordtest.Route{
		discordtest.Post, discordtest.Edit, discordtest.Callback, discordtest.EditAnswer, discordtest.DeleteAnswer,
		discordtest.FollowUp,
	} {
		d.fake.Inject(route, tooFast, discordtest.Fault{}, discordtest.BadGateway, discordtest.Fault{}, discordtest.Cut,
			discordtest.Fault{}, discordtest.CutBefore)
	}
	d.fake.Inject(discordtest.Post, discordtest.TooFastGlobally(time.Second),
		discordtest.Refuse(http.StatusInternalServerError, 0))
	for _, route := range []discordtest.Route{
		discordtest.GetApplication, discordtest.GetGatewayBot, discordtest.SetCommands, discordtest.OpenDM,
	} {
		d.fake.Inject(route, discordtest.BadGateway)
	}
	d.fake.Repeat(100)
	d.gatewayFaults = []func(){
		d.fake.CutAtNextEvent, d.fake.CutSockets, d.fake.Reconnect, func() { d.fake.InvalidateSessions(false) },
	}
}

func (d *discordChannel) openPrivateChat(string) {}
func (d *discordChannel) public() []seenMessage  { return discordMessages(d.chat.Messages()) }

func (d *discordChannel) private(who string) []seenMessage {
	u := d.person(who)
	ephemeral := slices.DeleteFunc(u.Sees(d.chat), func(m discordtest.Message) bool { return m.OnlyFor == "" })
	return discordMessages(append(ephemeral, u.Sees(u.Direct)...))
}

func discordMessages(messages []discordtest.Message) (all []seenMessage) {
	for _, m := range messages {
		all = append(all, newSeenMessage(m.Text, m.Labels(), cmp.Or(m.File, new(discordtest.File)).Data))
	}
	return all
}
