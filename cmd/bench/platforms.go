package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/adapters/discord"
	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/adapters/telegram"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

// testChat is a roster on a platform, with the product's adapter connected to it. The platform has no latency and no
// limits.
type testChat struct {
	roster
	sender chat.Sender
	// say types a line, and returns when the platform has it.
	say func(typedLine) error
	// calls counts the bot's calls that post, change or delete a message.
	calls      func() int
	violations func() []string
}

// platform runs work in a chat with the given number of players, whose input goes to a handler.
type platform struct {
	name     string
	withChat func(ctx context.Context, players int, h chat.Handler, work func(testChat) error) error
}

var platforms = []platform{{"terminal", atTerminal}, {"Telegram", onTelegram}, {"Slack", onSlack},
	{"Discord", onDiscord}}

func atTerminal(ctx context.Context, players int, h chat.Handler, work func(testChat) error) error {
	return withFolder(func(folder string) error {
		c := console.New(folder)
		say := func(l typedLine) error {
			c.Unread()
			text := handleOf(l.who) + ": /" + l.text
			if l.file != nil {
				path := filepath.Join(folder, "upload.txt")
				if err := os.WriteFile(path, l.file, 0o600); err != nil {
					return err
				}
				text = fmt.Sprintf("%s@dm: /%s < %s", handleOf(l.who), l.text, path)
			}
			in, _, err := c.Read(text)
			if err == nil {
				_, err = h.Handle(ctx, in)
			}
			return err
		}
		return work(testChat{roster: newRoster(console.Chat, players, strings.ToLower), sender: c, say: say})
	})
}

// fakeTelegram is the strict fake, with the product's adapter connected.
type fakeTelegram struct {
	*telegramtest.Server
	adapter *telegram.Bot
}

func withTelegram(ctx context.Context, options telegramtest.Options, work func(fakeTelegram) error) error {
	server := telegramtest.New(options)
	defer server.Close()
	adapter, err := telegram.Connect(ctx, telegram.Config{Token: telegramtest.Token, APIURL: server.URL, Log: errorLog})
	if err != nil {
		return err
	}
	return work(fakeTelegram{server, adapter})
}

// newTable opens a group, each of whose people has a private chat with the bot.
func (tg fakeTelegram) newTable(players int) (t roster, group *telegramtest.Chat, users []*telegramtest.User) {
	t = newRoster("", players, func(handle string) string {
		user := tg.User(handle, handle)
		user.Start("")
		users = append(users, user)
		return user.ID()
	})
	group = tg.Group(users[gm])
	t.chat = chat.ID(group.ID())
	return t, group, users
}

// discardUpdates has the bot ignore all that has happened so far.
func (tg fakeTelegram) discardUpdates(ctx context.Context) error {
	defer tg.listen(ctx, chattest.Discard)()
	return tg.Settle(ctx)
}

func (tg fakeTelegram) listen(ctx context.Context, h chat.Handler) (stop func()) {
	return background(ctx, func(ctx context.Context) { _ = tg.adapter.Poll(ctx, h) }) // the token is never revoked
}

func onTelegram(ctx context.Context, players int, h chat.Handler, work func(testChat) error) error {
	return withTelegram(ctx, telegramtest.Options{}, func(tg fakeTelegram) error {
		t, group, users := tg.newTable(players)
		if err := tg.discardUpdates(ctx); err != nil {
			return err
		}
		defer tg.listen(ctx, h)()
		say := func(l typedLine) error {
			word, rest, _ := strings.Cut(l.text, " ")
			if user := users[l.who]; l.file != nil {
				user.Upload(user.Private(), "/"+l.text, "upload.txt", l.file)
			} else {
				user.Say(group, "/"+word+"@"+telegramtest.BotName+" "+rest)
			}
			return nil
		}
		calls := callCounter(tg.Calls, "sendMessage", "editMessageText", "deleteMessage", "sendPhoto", "sendDocument")
		return work(testChat{t, tg.adapter, say, calls, tg.Violations})
	})
}

func onSlack(ctx context.Context, players int, h chat.Handler, work func(testChat) error) error {
	workspace := slacktest.New(slacktest.Options{NoLimits: true})
	defer workspace.Close()
	adapter, err := slack.Connect(ctx, slack.Config{
		BotToken: slacktest.BotToken, AppToken: slacktest.AppToken, APIURL: workspace.APIURL(), Log: errorLog,
	})
	if err != nil {
		return err
	}
	var users []*slacktest.User
	t := newRoster("", players, func(handle string) string {
		users = append(users, workspace.User(handle))
		return users[len(users)-1].ID
	})
	users[gm].MakeAdmin()
	channel := workspace.Channel(users...)
	t.chat = chat.ID(channel.ID)
	defer background(ctx, func(ctx context.Context) { _ = adapter.Listen(ctx, h) })() // the token is never revoked
	say := func(l typedLine) error {
		text := strings.ReplaceAll(l.text, "@"+handleOf(ann), users[ann].Mention())
		if l.file != nil {
			return users[l.who].Upload(slacktest.File{Name: "upload.txt", Data: l.file}, text)
		}
		return users[l.who].Command(channel, text)
	}
	calls := callCounter(workspace.Calls, "chat.postMessage", "chat.update", "chat.delete", "chat.postEphemeral",
		"conversations.open", "files.getUploadURLExternal", "files.completeUploadExternal", slacktest.UploadBytes,
		slacktest.ResponseURL)
	return work(testChat{t, adapter, say, calls, workspace.Violations})
}

// soleReplica holds every lease.
type soleReplica struct{}

func (soleReplica) Hold(ctx context.Context, _ string, work func(context.Context) error) error {
	return work(ctx)
}

func onDiscord(ctx context.Context, players int, h chat.Handler, work func(testChat) error) error {
	fake := discordtest.New(discordtest.Options{NoLimits: true})
	defer fake.Close()
	adapter, err := discord.Connect(ctx, discord.Config{
		Token: discordtest.Token, APIURL: fake.APIURL(), Commands: command.FullMenu(), Log: errorLog,
	})
	if err != nil {
		return err
	}
	var users []*discordtest.User
	channel := fake.Guild().Channel()
	t := newRoster(chat.ID(channel.Guild.ID+"/"+channel.ID), players, func(handle string) string {
		users = append(users, fake.User(handle))
		return users[len(users)-1].ID
	})
	channel.Guild.Grant(users[gm], discordtest.ManageServer)
	defer background(ctx, func(ctx context.Context) { _ = adapter.Listen(ctx, soleReplica{}, h) })()
	if !fake.WaitForSession() {
		return errors.New("the bot never connected to Discord")
	}
	say := func(l typedLine) error {
		text, user := strings.ReplaceAll(l.text, "@"+handleOf(ann), users[ann].Mention()), users[l.who]
		if l.file != nil {
			return user.DM(text, discordtest.File{Name: "upload.txt", Data: l.file})
		}
		if err := user.Command(channel, text); err != nil {
			return err
		}
		_, err := user.Answers()
		return err
	}
	calls := callCounter(fake.Calls, discordtest.Post, discordtest.Edit, discordtest.OpenDM, discordtest.FollowUp)
	return work(testChat{t, adapter, say, calls, fake.Violations})
}

func callCounter[M any](calls func(method M) int, methods ...M) func() int {
	return func() (total int) {
		for _, method := range methods {
			total += calls(method)
		}
		return total
	}
}

// checkViolations returns an error if the bot broke any of the platform's rules.
func (v testChat) checkViolations() error {
	if v.violations != nil && len(v.violations()) > 0 {
		return errors.New(strings.Join(v.violations(), "; "))
	}
	return nil
}
