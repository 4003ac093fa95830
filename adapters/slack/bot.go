// Package slack is the adapter for Slack. Commands, taps and direct messages come in by Socket Mode or signed HTTP,
// and messages go out as Block Kit.
package slack

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// timing holds the waits that tests shorten.
type timing struct {
	// hold is how long an input is tried again through an outage.
	hold time.Duration
	// socketSilence is how long the socket may go without a ping, which Slack sends every ten seconds.
	socketSilence time.Duration
	// maxRedialWait is the longest wait between tries to open a socket, unless Slack asks for more.
	maxRedialWait time.Duration
}

var defaultTiming = timing{
	hold:          time.Minute,
	socketSilence: 20 * time.Second,
	maxRedialWait: 15 * time.Second,
}

// withDefaults fills in defaults, trims spaces, and adds any slash that is missing.
func (c Config) withDefaults() Config {
	for _, field := range []*string{&c.BotToken, &c.AppToken, &c.SigningSecret, &c.APIURL, &c.Command} {
		*field = strings.TrimSpace(*field)
	}
	c.APIURL = strings.TrimRight(cmp.Or(c.APIURL, slackapi.APIURL), "/") + "/"
	c.Command = "/" + cmp.Or(strings.TrimLeft(c.Command, "/"), "daymarch")
	c.Log = cmp.Or(c.Log, slog.Default())
	c.timing = cmp.Or(c.timing, defaultTiming)
	return c
}

// Bot is the app in one workspace. It is a [chat.Sender].
type Bot struct {
	cfg     Config
	secrets chatkit.Secrets
	http    *httpClient
	api     *slackapi.Client
	// team and self are the workspace and the bot's own user in it.
	team, self string
	format     formatter

	people         chatkit.Cache[chat.UserID, cachedPerson]
	directChannels chatkit.Cache[chat.UserID, string] // each person's channel with the bot
	responseURLs   chatkit.Cache[string, string]      // the latest from each channel
	joinedAt       chatkit.Cache[string, time.Time]   // when the bot was lately invited to a channel

	// access ends, with its cause, when Slack withdraws the bot token.
	access context.Context
	revoke context.CancelCauseFunc
}

// lookupTTL is how long a person's name and direct channel are kept.
const lookupTTL = 30 * 24 * time.Hour

// Connect checks the tokens with Slack. Any error but a [chatkit.TokenError] is worth another try.
func Connect(ctx context.Context, cfg Config) (*Bot, error) {
	cfg = cfg.withDefaults()
	if err := cfg.checkTokenKinds(); err != nil {
		return nil, err
	}
	b := &Bot{
		cfg:            cfg,
		http:           newHTTPClient(cfg),
		secrets:        chatkit.Secrets{cfg.BotToken, cfg.AppToken, cfg.SigningSecret},
		people:         chatkit.NewCache[chat.UserID, cachedPerson](lookupTTL),
		directChannels: chatkit.NewCache[chat.UserID, string](lookupTTL),
		responseURLs:   chatkit.NewCache[string, string](responseURLTTL),
		joinedAt:       chatkit.NewCache[string, time.Time](time.Hour),
	}
	b.access, b.revoke = context.WithCancelCause(context.Background())
	b.api = slackapi.New(cfg.BotToken, slackapi.OptionAppLevelToken(cfg.AppToken),
		slackapi.OptionAPIURL(cfg.APIURL), slackapi.OptionHTTPClient(b.http))

	identity, err := b.authTest(ctx)
	if err != nil {
		return nil, err
	}
	if err := b.tryAppToken(ctx); err != nil {
		return nil, err
	}
	b.team, b.self = identity.TeamID, identity.UserID
	b.format = formatter{
		command:   cfg.Command,
		directURL: "https://slack.com/app_redirect?team=" + b.team + "&channel=" + b.self,
	}
	return b, nil
}

// Namespace names this workspace's keys in the store.
func (b *Bot) Namespace() string { return Platform.Name + ":" + b.team }

func (b *Bot) authTest(ctx context.Context) (*slackapi.AuthTestResponse, error) {
	identity, err := b.api.AuthTestContext(ctx)
	if err == nil && identity.TeamID == "" {
		err = errors.New("the answer names no workspace")
	}
	if err != nil {
		return nil, b.classifyAuthError(botToken, err)
	}
	return identity, nil
}

// tryAppToken asks for a socket and leaves it unused, as no other call takes this token.
func (b *Bot) tryAppToken(ctx context.Context) error {
	if b.cfg.AppToken == "" {
		return nil
	}
	if _, _, err := b.api.StartSocketModeContext(ctx); err != nil {
		return b.classifyAuthError(appToken, err)
	}
	return nil
}

// warn logs an error that does not stop the bot.
func (b *Bot) warn(what string, err error) {
	b.cfg.Log.Warn(what, "error", b.secrets.RedactError(err))
}
