package discord

import (
	"context"
	"log/slog"
	"regexp"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Platform describes Discord to the program.
var Platform = chatkit.Platform{
	Name:              "discord",
	Title:             "Discord",
	NewSettings:       func() chatkit.Settings { return new(Config) },
	RequiredVariables: "DISCORD_TOKEN",
	ParseID:           func(text string) (string, bool) { return text, idShape.MatchString(text) },
	ExampleIDs:        []string{"123456789012345678"},
	InnerIDsAreUnique: true,
	DefaultAllowHelp:  "on Discord, anyone in the bot's servers, or only its owner if it is a Public Bot",
}

// idShape matches a person, a server, or SERVER/CHANNEL.
var idShape = regexp.MustCompile(`^[1-9]\d*(/[1-9]\d*)?$`)

// Config says which Discord application to be. Only Token is required. It implements [chatkit.Settings].
type Config struct {
	Token  string
	APIURL string // default https://discord.com/api/v10
	// Commands are registered by [Bot.Listen].
	Commands []chat.MenuItem
	Log      *slog.Logger

	timing timing
}

// Variables lists Discord's settings.
func (c *Config) Variables() []chatkit.Variable {
	return []chatkit.Variable{{
		Name: "DISCORD_TOKEN", Value: &c.Token, Secret: true, Placeholder: "TOKEN",
		Help: "The bot's token, from the Developer Portal.",
	}, {
		Name: "DISCORD_API_URL", Value: &c.APIURL, Placeholder: "URL",
		Help: "The base of calls (default: " + defaultAPIURL + ").",
	}}
}

// Enabled reports whether the token is set.
func (c Config) Enabled() bool { return c.Token != "" }

// HTTPPath returns no path, since all input comes over the gateway.
func (Config) HTTPPath([]string) (string, error) { return "", nil }

// Connect returns a bot that holds the gateway from one replica at a time.
func (c Config) Connect(ctx context.Context, options chatkit.Options) (*chatkit.Connection, error) {
	c.Commands, c.Log = options.Commands, options.Log
	bot, err := Connect(ctx, c)
	if err != nil {
		return nil, err
	}
	return &chatkit.Connection{Bot: bot, Receive: bot.Listen, Owners: bot.Owners}, nil
}
