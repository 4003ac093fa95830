package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/telegram"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/engine"
	"github.com/daymarch/daymarch/core/store"
)

// platform is Telegram or Slack, as it is set up.
type platform struct {
	name string
	gate engine.AccessPolicy
	// greetingDelay is the engine's GreetingDelay.
	greetingDelay time.Duration
	// path is where the platform posts its input, or empty if it does not.
	path    string
	connect func(context.Context, *slog.Logger) (*connection, error)
}

// adapter is what the platforms' adapters have in common.
type adapter interface {
	chat.Sender
	Namespace() string
	Check(context.Context) []chat.Finding
}

// connection is a platform that has accepted the bot's tokens.
type connection struct {
	adapter
	// receive fetches input until its context ends, or arranges for it to be posted.
	receive  func(context.Context, store.Leases, chat.Handler) error
	endpoint func(chat.Handler) http.Handler
	// caughtUp may close once the input that was waiting is read. It is nil where none waits.
	caughtUp <-chan struct{}
	// startLink, followed by a code, is a link that sends the bot "start CODE" in private.
	startLink string
}

// wrongToken and misconfigured tell what needs mending from an outage, which passes.
func wrongToken(err error) bool {
	return errors.Is(err, telegram.ErrToken) || errors.Is(err, slack.ErrToken)
}

func misconfigured(err error) bool { return wrongToken(err) || errors.Is(err, telegram.ErrConfig) }

// botSettings is all that serve is told, and so all that doctor checks.
type botSettings struct {
	Store    storeSettings    `embed:"" group:"Store"`
	Telegram telegramSettings `embed:"" group:"Telegram" prefix:"telegram-"`
	Slack    slackSettings    `embed:"" group:"Slack" prefix:"slack-"`

	Listen string `var:"DAYMARCH_LISTEN" default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Serve /healthz, /readyz, /metrics and the webhooks here (default: ${default})."`
	Allow  string `var:"DAYMARCH_ALLOW" placeholder:"IDS" help:"Who may start a campaign: telegram:ID or slack:ID of people or chats, parted by commas, or *. Default: anyone in the Slack workspace; on Telegram, whoever opens the link that serve prints."`
}

var errNoPlatform = errors.New("there is no bot to run: set TELEGRAM_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN. To try Daymarch without either, run daymarch play --demo")

// platforms lists those that are set up, which is at least one.
func (s *botSettings) platforms() ([]platform, error) {
	allowed, err := parseAllowList(s.Allow)
	if err != nil {
		return nil, err
	}
	var all []platform
	if t := s.Telegram; t.Token+t.WebhookURL != "" {
		path, err := t.webhookPath()
		if err != nil {
			return nil, err
		}
		all = append(all, platform{
			name: onTelegram, path: path, connect: t.connect, greetingDelay: upgradeNewsWait,
			gate: engine.AccessPolicy{Platform: onTelegram, Allow: allowed[onTelegram], OwnerOnly: true},
		})
	}
	if k := s.Slack; k.BotToken+k.AppToken+k.SigningSecret != "" {
		all = append(all, platform{
			name: onSlack, path: k.endpointPath(), connect: k.connect,
			gate: engine.AccessPolicy{Platform: onSlack, Allow: allowed[onSlack]},
		})
	}
	if all == nil {
		return nil, errNoPlatform
	}
	return all, nil
}

// upgradeNewsWait is how long Telegram may take to say that a chat which the bot has joined is an upgraded group.
const upgradeNewsWait = 3 * time.Second

type telegramSettings struct {
	Token             string `var:"TELEGRAM_TOKEN" choice:"telegram" placeholder:"TOKEN" help:"The bot's token, from @BotFather."`
	TokenFile         string `var:"TELEGRAM_TOKEN_FILE" choice:"telegram" placeholder:"FILE" help:"Read that from a file."`
	APIURL            string `var:"TELEGRAM_API_URL" name:"api-url" placeholder:"URL" help:"The base of calls and downloads (default: https://api.telegram.org)."`
	WebhookURL        string `var:"TELEGRAM_WEBHOOK_URL" placeholder:"URL" help:"Have Telegram post to this public address, in place of polling."`
	WebhookSecret     string `var:"TELEGRAM_WEBHOOK_SECRET" choice:"webhook" placeholder:"SECRET" help:"What its posts must carry (default: derived from the token)."`
	WebhookSecretFile string `var:"TELEGRAM_WEBHOOK_SECRET_FILE" choice:"webhook" placeholder:"FILE" help:"Read that from a file."`
}

// AfterApply reads the secrets' files.
func (t *telegramSettings) AfterApply() error {
	return errors.Join(
		readSecret("TELEGRAM_TOKEN", &t.Token, t.TokenFile),
		readSecret("TELEGRAM_WEBHOOK_SECRET", &t.WebhookSecret, t.WebhookSecretFile))
}

func (t telegramSettings) webhookPath() (string, error) {
	if t.WebhookURL == "" {
		return "", nil
	}
	u, err := url.Parse(t.WebhookURL)
	if err != nil || u.Host == "" || slices.Contains([]string{healthPath, readyPath, metricsPath, slackPath}, u.Path) {
		return "", errors.New("TELEGRAM_WEBHOOK_URL should be a public address with a path of its own, such as https://bot.example.org/telegram")
	}
	return cmp.Or(u.Path, "/"), nil
}

func (t telegramSettings) connect(ctx context.Context, log *slog.Logger) (*connection, error) {
	bot, err := telegram.Connect(ctx, telegram.Config{
		Token: t.Token, APIURL: t.APIURL, WebhookURL: t.WebhookURL, WebhookSecret: t.WebhookSecret,
		GroupMenu: menu(false), PrivateMenu: menu(true), Log: log,
	})
	if err != nil {
		return nil, err
	}
	receive := func(ctx context.Context, leases store.Leases, handler chat.Handler) error {
		if t.WebhookURL != "" {
			return bot.SetWebhook(ctx)
		}
		return leases.Hold(ctx, "poll", func(ctx context.Context) error {
			log.Info("polling for messages", "bot", "@"+bot.Username())
			return bot.Poll(ctx, handler)
		})
	}
	return &connection{
		adapter: bot, receive: receive, endpoint: bot.Webhook, caughtUp: bot.CaughtUp(),
		startLink: "https://t.me/" + bot.Username() + "?start=",
	}, nil
}

func menu(private bool) (items []chat.MenuItem) {
	for _, c := range command.Menu(private) {
		items = append(items, chat.MenuItem{Command: c.Name, Summary: c.Summary})
	}
	return items
}

type slackSettings struct {
	BotToken          string `var:"SLACK_BOT_TOKEN" choice:"bot" placeholder:"TOKEN" help:"The Bot User OAuth Token, which begins xoxb-."`
	BotTokenFile      string `var:"SLACK_BOT_TOKEN_FILE" choice:"bot" placeholder:"FILE" help:"Read that from a file."`
	AppToken          string `var:"SLACK_APP_TOKEN" choice:"app" placeholder:"TOKEN" help:"The App-Level Token for Socket Mode, which begins xapp-."`
	AppTokenFile      string `var:"SLACK_APP_TOKEN_FILE" choice:"app" placeholder:"FILE" help:"Read that from a file."`
	SigningSecret     string `var:"SLACK_SIGNING_SECRET" choice:"signing" placeholder:"SECRET" help:"Take signed posts at /slack, in place of Socket Mode."`
	SigningSecretFile string `var:"SLACK_SIGNING_SECRET_FILE" choice:"signing" placeholder:"FILE" help:"Read that from a file."`
	APIURL            string `var:"SLACK_API_URL" name:"api-url" placeholder:"URL" help:"The base of calls (default: https://slack.com/api/)."`
	Command           string `var:"SLACK_COMMAND" placeholder:"/NAME" help:"The app's slash command (default: /daymarch)."`
}

// AfterApply reads the secrets' files.
func (s *slackSettings) AfterApply() error {
	return errors.Join(
		readSecret("SLACK_BOT_TOKEN", &s.BotToken, s.BotTokenFile),
		readSecret("SLACK_APP_TOKEN", &s.AppToken, s.AppTokenFile),
		readSecret("SLACK_SIGNING_SECRET", &s.SigningSecret, s.SigningSecretFile))
}

func (s slackSettings) endpointPath() string {
	if s.SigningSecret == "" {
		return ""
	}
	return slackPath
}

func (s slackSettings) connect(ctx context.Context, log *slog.Logger) (*connection, error) {
	bot, err := slack.Connect(ctx, slack.Config{
		BotToken: s.BotToken, AppToken: s.AppToken, SigningSecret: s.SigningSecret, APIURL: s.APIURL, Command: s.Command, Log: log,
	})
	if err != nil {
		return nil, err
	}
	receive := func(ctx context.Context, _ store.Leases, handler chat.Handler) error {
		if s.AppToken == "" {
			return nil
		}
		return bot.Listen(ctx, handler)
	}
	endpoint := func(handler chat.Handler) http.Handler { return bot.Endpoint(handler) }
	return &connection{adapter: bot, receive: receive, endpoint: endpoint}, nil
}
