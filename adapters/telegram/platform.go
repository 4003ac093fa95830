package telegram

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Platform describes Telegram to the program.
var Platform = chatkit.Platform{
	Name:              "telegram",
	Title:             "Telegram",
	NewSettings:       func() chatkit.Settings { return new(Config) },
	RequiredVariables: "TELEGRAM_TOKEN",
	ParseID:           func(text string) (string, bool) { return text, idShape.MatchString(text) },
	ExampleIDs:        []string{"123456789", "-1001234567890"},
	OwnerOnly:         true,
	DefaultAllowHelp:  "on Telegram, whoever opens the link that serve prints",
	// When a group is upgraded, Telegram first says that the bot has joined the new supergroup.
	GreetingDelay: 3 * time.Second,
}

var idShape = regexp.MustCompile(`^-?[1-9]\d*(/[1-9]\d*)?$`)

// Config says which bot to be. Only Token is required. It implements [chatkit.Settings].
type Config struct {
	Token string
	// APIURL is the base of calls and downloads; the default is Telegram's own.
	APIURL     string
	WebhookURL string
	// WebhookSecret is derived from the token when it is empty.
	WebhookSecret string
	// The menus are published by [Bot.Poll] and [Bot.SetWebhook].
	GroupMenu, PrivateMenu []chat.MenuItem
	Log                    *slog.Logger
}

// Variables lists Telegram's settings.
func (c *Config) Variables() []chatkit.Variable {
	return []chatkit.Variable{{
		Name: "TELEGRAM_TOKEN", Value: &c.Token, Secret: true, Placeholder: "TOKEN",
		Help: "The bot's token, from @BotFather.",
	}, {
		Name: "TELEGRAM_API_URL", Value: &c.APIURL, Placeholder: "URL",
		Help: "The base of calls and downloads (default: https://api.telegram.org).",
	}, {
		Name: "TELEGRAM_WEBHOOK_URL", Value: &c.WebhookURL, Placeholder: "URL",
		Help: "Have Telegram post to this public address, in place of polling.",
	}, {
		Name: "TELEGRAM_WEBHOOK_SECRET", Value: &c.WebhookSecret, Secret: true, Placeholder: "SECRET",
		Help: "What its posts must carry (default: derived from the token).",
	}}
}

// Enabled reports whether a token or a webhook is set.
func (c Config) Enabled() bool { return c.Token != "" || c.WebhookURL != "" }

// HTTPPath returns the path of the webhook, if there is one.
func (c Config) HTTPPath(reserved []string) (string, error) {
	if c.WebhookURL == "" {
		return "", nil
	}
	u, err := url.Parse(c.WebhookURL)
	if err != nil || u.Host == "" || slices.Contains(reserved, u.Path) {
		return "", errors.New("TELEGRAM_WEBHOOK_URL should be a public address with a path of its own, " +
			"such as https://bot.example.org/telegram")
	}
	return cmp.Or(u.Path, "/"), nil
}

// Connect returns a bot that receives by webhook if one is set, and otherwise polls from one replica at a time.
func (c Config) Connect(ctx context.Context, options chatkit.Options) (*chatkit.Connection, error) {
	c.GroupMenu, c.PrivateMenu, c.Log = options.GroupMenu, options.PrivateMenu, options.Log
	bot, err := Connect(ctx, c)
	if err != nil {
		return nil, err
	}
	receive := func(ctx context.Context, leases chatkit.Leases, handler chat.Handler) error {
		if c.WebhookURL != "" {
			return bot.SetWebhook(ctx)
		}
		return leases.Hold(ctx, "poll", func(ctx context.Context) error {
			c.Log.Info("polling for messages", "bot", "@"+bot.Username())
			return bot.Poll(ctx, handler)
		})
	}
	return &chatkit.Connection{
		Bot: bot, Receive: receive, Endpoint: bot.Webhook, CaughtUp: bot.CaughtUp(), StartLink: bot.startLink(),
	}, nil
}
