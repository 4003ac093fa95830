package slack

import (
	"context"
	"log/slog"
	"net/http"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Platform describes Slack to the program.
var Platform = chatkit.Platform{
	Name:              "slack",
	Title:             "Slack",
	NewSettings:       func() chatkit.Settings { return new(Config) },
	RequiredVariables: "SLACK_BOT_TOKEN and SLACK_APP_TOKEN",
	ParseID:           func(text string) (string, bool) { return strings.ToUpper(text), idShape.MatchString(text) },
	ExampleIDs:        []string{"U012AB3CD"},
	HasWorkspaces:     true,
	DefaultAllowHelp:  "anyone in the Slack workspace",
}

var idShape = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]+$`)

// Config says which Slack app to be. It implements [chatkit.Settings].
type Config struct {
	BotToken      string
	AppToken      string // for [Bot.Listen]
	SigningSecret string // for [Bot.Endpoint]
	APIURL        string // default https://slack.com/api/
	Command       string // default /daymarch
	Log           *slog.Logger

	timing timing
}

// Variables lists Slack's settings.
func (c *Config) Variables() []chatkit.Variable {
	return []chatkit.Variable{{
		Name: "SLACK_BOT_TOKEN", Value: &c.BotToken, Secret: true, Placeholder: "TOKEN",
		Help: "The Bot User OAuth Token, which begins xoxb-.",
	}, {
		Name: "SLACK_APP_TOKEN", Value: &c.AppToken, Secret: true, Placeholder: "TOKEN",
		Help: "The App-Level Token for Socket Mode, which begins xapp-.",
	}, {
		Name: "SLACK_SIGNING_SECRET", Value: &c.SigningSecret, Secret: true, Placeholder: "SECRET",
		Help: "Take signed posts at /slack, in place of Socket Mode.",
	}, {
		Name: "SLACK_API_URL", Value: &c.APIURL, Placeholder: "URL",
		Help: "The base of calls (default: https://slack.com/api/).",
	}, {
		Name: "SLACK_COMMAND", Value: &c.Command, Placeholder: "/NAME",
		Help: "The app's slash command (default: /daymarch).",
	}}
}

// Enabled reports whether a token or the signing secret is set.
func (c Config) Enabled() bool { return c.BotToken != "" || c.AppToken != "" || c.SigningSecret != "" }

// HTTPPath returns the path of the endpoint, if there is a signing secret.
func (c Config) HTTPPath([]string) (string, error) {
	if c.SigningSecret == "" {
		return "", nil
	}
	return "/slack", nil
}

// Connect returns a bot that receives by Socket Mode if there is an app token.
func (c Config) Connect(ctx context.Context, options chatkit.Options) (*chatkit.Connection, error) {
	c.Log = options.Log
	bot, err := Connect(ctx, c)
	if err != nil {
		return nil, err
	}
	receive := func(ctx context.Context, _ chatkit.Leases, handler chat.Handler) error {
		if c.AppToken == "" {
			return nil
		}
		return bot.Listen(ctx, handler)
	}
	endpoint := func(handler chat.Handler) http.Handler { return bot.Endpoint(handler) }
	return &chatkit.Connection{Bot: bot, Receive: receive, Endpoint: endpoint, Membership: bot}, nil
}
