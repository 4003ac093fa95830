// Package discord is the adapter for Discord. Slash commands, taps and direct messages come in over the gateway,
// and messages go out as markdown with buttons.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/disgoorg/disgo/discord"
	"github.com/disgoorg/disgo/rest"
	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	defaultAPIURL = "https://discord.com/api/v10"
	// directChannelTTL is how long the channel for a person's direct messages is kept.
	directChannelTTL = 30 * 24 * time.Hour
)

// timing holds the waits that tests shorten.
type timing struct {
	// hold is how long an input is tried again through an outage.
	hold time.Duration
	// identifyGap is the least time between two new sessions. Discord allows one in five seconds.
	identifyGap time.Duration
	// resumeFor is how long a session is kept while its address does not answer.
	resumeFor time.Duration
}

var defaultTiming = timing{hold: time.Minute, identifyGap: 5500 * time.Millisecond, resumeFor: time.Minute}

func (c Config) withDefaults() Config {
	c.Token = strings.TrimPrefix(strings.TrimSpace(c.Token), "Bot ")
	c.APIURL = strings.TrimRight(cmp.Or(strings.TrimSpace(c.APIURL), defaultAPIURL), "/")
	c.Log = cmp.Or(c.Log, slog.Default())
	c.timing = cmp.Or(c.timing, defaultTiming)
	return c
}

// Bot is one application, in all of its servers. It is a [chat.Sender].
type Bot struct {
	cfg Config
	api *client
	// app is the application as it was on connecting, and self is its user.
	app    discord.Application
	self   discord.User
	format formatter

	directChannels chatkit.Cache[chat.UserID, string]
	// notEditable has the messages whose edit was refused. A post in the place of one reopens its thread,
	// and if that post is tried again, the edit must not then be made as well.
	notEditable chatkit.Cache[chat.Ref, struct{}]
}

// Connect checks the token with Discord. Any error but a [chatkit.TokenError] is worth another try.
func Connect(ctx context.Context, cfg Config) (*Bot, error) {
	cfg = cfg.withDefaults()
	if !chatkit.IsOneToken(cfg.Token) {
		return nil, wrongToken("holds more than a token")
	}
	b := &Bot{
		cfg: cfg, api: newClient(cfg),
		directChannels: chatkit.NewCache[chat.UserID, string](directChannelTTL),
		notEditable:    chatkit.NewCache[chat.Ref, struct{}](time.Hour),
	}
	err := waitOutLimit.Do(ctx, func() (err error) {
		b.app, err = b.application(ctx)
		return err
	})
	if err == nil {
		err = waitOutLimit.Do(ctx, func() error { return b.api.get(ctx, rest.GetCurrentUser.Compile(nil), &b.self) })
	}
	switch {
	case chatkit.IsTokenError(err):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("cannot reach Discord: %w", err)
	}
	b.format = formatter{self: b.self.ID}
	return b, nil
}

// Namespace names this application's keys in the store.
func (b *Bot) Namespace() string { return Platform.Name + ":" + b.app.ID.String() }

func (b *Bot) application(ctx context.Context) (app discord.Application, err error) {
	err = b.api.get(ctx, rest.GetCurrentApplication.Compile(nil), &app)
	if err == nil && app.ID == 0 {
		err = errors.New("the answer names no application")
	}
	return app, err
}

// Owners lists who owns a public application. For a private one, which only they can add to a server, it lists nobody.
func (b *Bot) Owners(ctx context.Context) (owners []chat.UserID, err error) {
	app, err := b.application(ctx)
	switch {
	case err != nil && kindOf(err) == temporary:
		return nil, fmt.Errorf("asking Discord who owns the bot: %w: %w", chatkit.ErrPlatformDown, err)
	case err != nil:
		return nil, fmt.Errorf("asking Discord who owns the bot: %w", err)
	case !app.BotPublic:
		return nil, nil
	case app.Team != nil:
		for _, member := range app.Team.Members {
			if member.MembershipState == discord.MembershipStateAccepted {
				owners = append(owners, userID(member.User.ID))
			}
		}
	case app.Owner != nil:
		owners = append(owners, userID(app.Owner.ID))
	}
	if owners == nil {
		return nil, errors.New("the bot is public, and Discord names no owner of it")
	}
	return owners, nil
}

func userID(id snowflake.ID) chat.UserID { return chat.UserID(id.String()) }

// chatID names a channel, a thread or a forum post. Without one, it names the whole server.
func chatID(guild, channel snowflake.ID) chat.ID {
	if channel == 0 {
		return chat.ID(guild.String())
	}
	return chat.ID(guild.String() + "/" + channel.String())
}

// warn logs an error that does not stop the bot.
func (b *Bot) warn(what string, err error) {
	b.cfg.Log.Warn(what, "error", b.api.secrets.RedactError(err))
}
