// Package slack carries Slack's wire to and from package chat: commands, taps
// and direct messages come in by Socket Mode or signed HTTP, and messages go
// out as Block Kit.
package slack

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/core/chat"
)

// Config says which Slack app to be.
type Config struct {
	BotToken      string
	AppToken      string // for [Bot.Listen]
	SigningSecret string // for [Bot.Endpoint]
	APIURL        string // default https://slack.com/api/
	Command       string // default /daymarch
	Log           *slog.Logger

	timing timing
}

// timing holds the waits that tests shorten.
type timing struct {
	// hold is how long an input is tried again through an outage.
	hold time.Duration
	// callSilence is how long an HTTP/2 connection may be silent before it is pinged, and then before it is closed.
	callSilence time.Duration
	// socketSilence is how long the socket may go without a ping, which Slack sends every ten seconds.
	socketSilence time.Duration
	// longestRedial is the longest wait between tries to open a socket, unless Slack asks for more.
	longestRedial time.Duration
}

var defaultTiming = timing{
	hold:          time.Minute,
	callSilence:   10 * time.Second,
	socketSilence: 20 * time.Second,
	longestRedial: 15 * time.Second,
}

// tidied fills in defaults, and forgives what copying and pasting adds or leaves out.
func (c Config) tidied() Config {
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
	cfg  Config
	wire *wire
	api  *slackapi.Client
	// team and self are the workspace and the bot's own user in it.
	team, self string
	style      style

	people       *memory[chat.UserID, chat.Person]
	directs      *memory[chat.UserID, string] // each person's channel with the bot
	responseURLs *memory[string, string]      // the latest from each channel

	// access ends, with its cause, when Slack withdraws the bot token.
	access context.Context
	revoke context.CancelCauseFunc
}

// Connect checks the tokens with Slack. An error that is not [ErrToken] means
// that Slack could not be reached, and is worth another try.
func Connect(ctx context.Context, cfg Config) (*Bot, error) {
	cfg = cfg.tidied()
	if err := cfg.checkTokenKinds(); err != nil {
		return nil, err
	}
	b := &Bot{
		cfg:          cfg,
		wire:         newWire(cfg),
		people:       newMemory[chat.UserID, chat.Person](time.Hour),
		directs:      newMemory[chat.UserID, string](30 * 24 * time.Hour),
		responseURLs: newMemory[string, string](responseURLLife),
	}
	b.access, b.revoke = context.WithCancelCause(context.Background())
	b.api = slackapi.New(cfg.BotToken, slackapi.OptionAppLevelToken(cfg.AppToken),
		slackapi.OptionAPIURL(cfg.APIURL), slackapi.OptionHTTPClient(b.wire))

	identity, err := b.identify(ctx)
	if err != nil {
		return nil, err
	}
	if err := b.tryAppToken(ctx); err != nil {
		return nil, err
	}
	b.team, b.self = identity.TeamID, identity.UserID
	b.style = style{
		command:   cfg.Command,
		directURL: "https://slack.com/app_redirect?team=" + b.team + "&channel=" + b.self,
	}
	return b, nil
}

// Namespace names this workspace's keys in the store.
func (b *Bot) Namespace() string { return "slack:" + b.team }

func (b *Bot) identify(ctx context.Context) (*slackapi.AuthTestResponse, error) {
	identity, err := b.api.AuthTestContext(ctx)
	if err == nil && identity.TeamID == "" {
		err = errors.New("the answer names no workspace")
	}
	if err != nil {
		return nil, b.blame(botToken, err)
	}
	return identity, nil
}

// tryAppToken asks for a socket and leaves it unused, as no other call takes this token.
func (b *Bot) tryAppToken(ctx context.Context) error {
	if b.cfg.AppToken == "" {
		return nil
	}
	if _, _, err := b.api.StartSocketModeContext(ctx); err != nil {
		return b.blame(appToken, err)
	}
	return nil
}

// warn logs trouble that the bot goes on after.
func (b *Bot) warn(what string, err error) {
	b.cfg.Log.Warn(what, "error", b.wire.redact(err))
}
