package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
)

// discordCampaign serves a Discord channel in which a campaign has been started.
func discordCampaign(t *testing.T) (*host, *discordChannel) {
	h := newHost(t)
	d := h.onDiscord()
	h.serve()
	h.startCampaign(d, "Highpass")
	return h, d
}

// expectUnseen fails if the channel ever showed one of these words, or if a player sees one anywhere.
func (d *discordChannel) expectUnseen(words ...string) {
	d.Helper()
	seen := d.chat.EverShown()
	for _, m := range append(d.private("ann"), d.private("bob")...) {
		seen = append(seen, m.text)
	}
	for _, text := range seen {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) }) {
			d.Errorf("the players saw %q", text)
		}
	}
}

func TestOnDiscordNobodyElseSeesWhatAGMTypes(t *testing.T) {
	t.Parallel()
	h, d := discordCampaign(t)
	d.say("gm", "gm pursuer Orcs gap=60")
	h.tells(d, "gm", "Orcs", "60")
	d.say("gm", "gm persuer Trolls")
	h.tells(d, "gm", "pursuer")
	d.upload("gm", "gm table woods", "woods.csv", []byte("d2,Encounter\n1,2 wolves\n2,1d4 goblins\n"))
	h.tells(d, "gm", "woods", "goblins")
	ghouls := discordtest.File{Name: "crypt.csv", Data: []byte("d2,Encounter\n1,2 ghouls\n2,1 wight\n")}
	h.ok(d.person("gm").DM("gm table crypt", ghouls))
	h.tells(d, "gm", "crypt", "ghouls")
	h.setOff(d)
	d.expectUnseen("Orcs", "Trolls", "woods", "goblins", "crypt", "danger=0", " used /")
}

func TestNoNameOnDiscordPingsOrFormats(t *testing.T) {
	t.Parallel()
	h, d := discordCampaign(t)
	names := []string{"@everyone", "**x** _y_ ||z||", "<@&1> `q`", "# [a](b)"}
	for i, name := range names {
		d.say(fmt.Sprint("player", i), "join "+name)
		h.shows(d, name)
	}
	for who, nickname := range map[string]string{"bob": "~~@here~~", "cat": d.person("gm").Mention()} {
		d.person(who).SetNickname(nickname)
		d.say(who, "join")
		h.shows(d, nickname+" joins")
	}
	for _, m := range d.chat.Messages() {
		if len(m.Pinged) > 0 {
			t.Errorf("%q pinged %v", m.Text, m.Pinged)
		}
	}
}

func TestASecretWaitsForAGMWhoTakesNoDirectMessages(t *testing.T) {
	t.Parallel()
	h, d := discordCampaign(t)
	h.setOff(d)
	d.say("gm", "gm encounter 2 wolves")
	gm := d.person("gm")
	gm.AllowDMs(false)
	d.advanceClock(12 * time.Hour)
	h.shows(d, "@gm", "Direct Messages")

	gm.AllowDMs(true)
	h.ok(gm.DM("status"))
	secret, err := gm.Wait(gm.Direct, "Play it out")
	h.ok(err)
	h.contains(secret.Text, "wolves")
	d.expectUnseen("Play it out")
}

func TestAChannelAThreadAndAForumPostEachHaveTheirOwnCampaign(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	d := h.onDiscord()
	h.serve()
	thread, post := d.in(d.chat.Thread()), d.in(d.chat.Guild.ForumPost())
	places := map[string]*discordChannel{"Slow": d, "Normal": thread, "Fast": post}
	for pace, place := range places {
		h.startCampaign(place, pace+"pass")
		h.setOff(place)
		place.tap("ann", pace)
		h.shows(place, "["+pace+" 1]")
	}
	post.chat.Archive()
	d.advanceClock(12 * time.Hour)
	for pace, place := range places {
		h.shows(place, "Day 1", pace+" pace", "0 of 12")
	}
	d.expectUnseen("Normalpass", "Fastpass")

	thread.chat.Delete()
	h.tells(d, "gm", "Normalpass", "aused")
	d.advanceClock(24 * time.Hour)
	h.shows(d, "Day 2 · ")
	h.shows(post, "Day 2 · ")
	for _, name := range []string{"Slowpass", "Fastpass"} {
		if findMessage(d.private("gm"), name, "aused") >= 0 {
			t.Error(name, "was paused too")
		}
	}
}

func TestRemovalFromAServerPausesItsCampaignsAndAnOutageDoesNot(t *testing.T) {
	t.Parallel()
	h, d := discordCampaign(t)
	other := d.in(d.fake.Guild().Channel())
	h.startCampaign(other, "Lowpass")
	h.setOff(d)
	h.setOff(other)
	d.chat.Guild.Outage()
	d.chat.Guild.AddBot()
	other.chat.Guild.RemoveBot()
	h.tells(d, "gm", "Lowpass", "aused")
	d.advanceClock(12 * time.Hour)
	h.shows(d, "Day 1", "0 of 12")

	other.chat.Guild.AddBot()
	other.say("ann", "status")
	h.tells(other, "ann", "0 of 12", "aused")
}

func TestWhoMayStartACampaignOnDiscord(t *testing.T) {
	t.Parallel()
	nobody := func(*discordChannel) string { return "" }
	for name, c := range map[string]struct {
		public, team bool
		allow        func(*discordChannel) string
		// may lists who may start one: the owner, ann and bob in the first server, and ann in another.
		may [4]bool
	}{
		"private":          {allow: nobody, may: [4]bool{true, true, true, true}},
		"public":           {public: true, allow: nobody, may: [4]bool{true, false, false, false}},
		"public, its team": {public: true, team: true, allow: nobody, may: [4]bool{true, false, true, false}},
		"a person": {
			allow: func(d *discordChannel) string { return "discord:" + d.person("ann").ID },
			may:   [4]bool{false, true, false, true},
		},
		"a server": {
			public: true, allow: func(d *discordChannel) string { return "discord:" + d.chat.Guild.ID },
			may: [4]bool{true, true, true, false},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			d := h.onDiscordWith(discordtest.Options{Public: c.public})
			if c.team {
				d.fake.GiveToTeam(d.person("bob"))
			}
			h.env["DAYMARCH_ALLOW"] = c.allow(d)
			guilds := []*discordtest.Guild{d.chat.Guild, d.chat.Guild, d.chat.Guild, d.fake.Guild()}
			h.serve()
			for i, who := range []string{"owner", "ann", "bob", "ann"} {
				place := d.in(guilds[i].Channel())
				place.say(who, "new Highpass")
				if c.may[i] {
					h.shows(place, "Highpass", "[Join]")
				} else {
					h.tells(place, who, "DAYMARCH_ALLOW", "discord:"+d.person(who).ID, "discord:"+guilds[i].ID)
				}
			}
		})
	}
}

func TestAutocompleteShowsAPlayerNoSecret(t *testing.T) {
	t.Parallel()
	h, d := discordCampaign(t)
	d.upload("gm", "gm map", "vale.txt", []byte("0101 plain town \"Ashby\"\n0102 forest\n0103 hill\n"))
	for _, line := range []string{
		"key 0102 Old Mill", "key 0103 hidden=30 Old Vault", "route Old Road: 3 plains", "explore",
	} {
		d.say("gm", "gm "+line)
	}
	h.shows(d, "which way?")
	suggested := func(who string) (all string) {
		for _, in := range []*discordtest.Channel{d.chat, d.person(who).Direct} {
			for _, typed := range []string{"go ", "go old", "gm ", "gm move old", "gm start o"} {
				choices, err := d.person(who).Autocomplete(in, typed)
				h.ok(err)
				all += fmt.Sprintln(choices)
			}
		}
		return all
	}
	h.contains(suggested("gm"), "move Old Vault", "start Old Road")
	all := suggested("ann")
	h.contains(all, "Old Mill")
	if strings.Contains(all, "Vault") || strings.Contains(all, "Road") {
		t.Errorf("a player is offered:\n%s", all)
	}
}

func TestDiscordShowsLocalTimesAndDescribesPictures(t *testing.T) {
	t.Parallel()
	h, d := discordCampaign(t)
	h.setOff(d)
	ballot, err := d.person("ann").Wait(d.chat, "Closes")
	h.ok(err)
	h.contains(strings.Join(ballot.Styled, " "), fmt.Sprint("time:", startTime.Add(12*time.Hour).Unix()))
	d.say("ann", "map")
	picture, err := d.person("ann").WaitFor(d.chat, func(m discordtest.Message) bool { return m.File != nil })
	h.ok(err)
	h.contains(picture.File.AltText, "A hex map: Downs", "the party at")
}

func TestDoctorChecksDiscordAndPrintsTheInviteLink(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	d := h.onDiscord()
	invite := "https://discord.com/oauth2/authorize?client_id=" + discordtest.AppID +
		"&scope=bot+applications.commands&permissions=" + discordtest.Invited.String()
	h.ends(h.launch("doctor"), 0, invite, "Ready for daymarch serve")
	if d.fake.Calls(discordtest.SetCommands) > 0 || d.fake.Gateway().Identifies > 0 {
		t.Error("doctor registered commands or opened the gateway")
	}

	d.chat.Guild.SetBotPermissions(discordtest.Invited &^ discordtest.AttachFiles)
	h.ends(h.launch("doctor"), 0, d.chat.Guild.Name, "Attach Files")
	h.onDiscordWith(discordtest.Options{Public: true})
	h.ends(h.launch("doctor"), 0, "Public Bot")
	h.onDiscordWith(discordtest.Options{InteractionsEndpoint: "https://bot.invalid/interactions"})
	h.ends(h.launch("doctor"), 1, "PROBLEM", "Interactions Endpoint URL")
	h.env["DISCORD_TOKEN"], h.secrets = "some-other-token", append(h.secrets, "some-other-token")
	h.ends(h.launch("doctor"), 1, "PROBLEM", "DISCORD_TOKEN")
}

func TestResettingTheDiscordTokenStopsServe(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	d := h.onDiscord()
	serve := h.serve()
	h.startCampaign(d, "Highpass")
	d.fake.Revoke()
	h.ends(serve, 1, "DISCORD_TOKEN")
}

func TestOneReplicaHoldsTheGatewayAndHandsItOver(t *testing.T) {
	t.Parallel()
	h := newRedisHost(t)
	d := h.onDiscord()
	first := h.serve()
	h.startCampaign(d, "Highpass")
	h.serve()
	h.setOff(d)
	if seen := d.fake.Gateway(); seen.Identifies != 1 {
		t.Errorf("with two replicas, the gateway has seen %+v", seen)
	}
	first.stop()
	h.until("the handover", func() bool { return d.fake.Gateway().Identifies+d.fake.Gateway().Resumes > 1 })
	d.tap("ann", "Fast")
	h.shows(d, "[Fast 1]")
	d.advanceClock(12 * time.Hour)
	h.shows(d, "Day 1", "Fast pace", "0 of 12")
	if seen := d.fake.Gateway(); seen.MostConnected != 1 {
		t.Errorf("after the handover, the gateway has seen %+v", seen)
	}
}
