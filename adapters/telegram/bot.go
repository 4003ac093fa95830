// Package telegram carries [chat.Input] from Telegram's Bot API, by long polling
// or by webhook, and [chat.Message] back to it.
//
// A [chat.ID] is "CHAT" or "CHAT/TOPIC", and a [chat.Ref] is "CHAT:MESSAGE".
// The ref of a paste that came in parts is "CHAT:MESSAGE,MESSAGE".
package telegram

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

// ErrToken means that the token is wrong, so trying again will not help.
var ErrToken = errors.New("TELEGRAM_TOKEN is not a working bot token")

// ErrConfig means that another setting is wrong, so trying again will not help.
var ErrConfig = errors.New("a Telegram setting is wrong")

const tokenRemedy = "Send /mybots to @BotFather, choose the bot, tap API Token, and copy the whole token into TELEGRAM_TOKEN."

var (
	tokenShape  = regexp.MustCompile(`^\d+:[\w-]+$`)
	secretShape = regexp.MustCompile(`^[\w-]{0,256}$`)
)

// Config says which bot to be. Only Token is required.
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

// Bot is one Telegram bot. It is safe for concurrent use.
type Bot struct {
	cfg    Config
	client *http.Client
	api    *tgbotapi.BotAPI

	caughtUp     chan struct{}
	markCaughtUp func()
	upgrades     upgrades
}

var _ chat.Sender = (*Bot)(nil)

// Connect asks Telegram who the bot is, and changes nothing there. Any error
// but [ErrToken] and [ErrConfig] is an outage, and worth trying again.
func Connect(ctx context.Context, cfg Config) (*Bot, error) { return connect(ctx, cfg, newClient()) }

func connect(ctx context.Context, cfg Config, client *http.Client) (*Bot, error) {
	cfg, err := cfg.completed()
	if err != nil {
		return nil, err
	}
	b := &Bot{cfg: cfg, client: client, caughtUp: make(chan struct{})}
	b.markCaughtUp = sync.OnceFunc(func() { close(b.caughtUp) })

	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	endpoint := strings.ReplaceAll(cfg.APIURL, "%", "%%") + "/bot%s/%s"
	b.api, err = tgbotapi.NewBotAPIWithClient(cfg.Token, endpoint, boundClient{ctx, b})
	err = b.explain("getMe", nil, err)
	if refused(err, http.StatusUnauthorized, "") || refused(err, http.StatusNotFound, "") {
		return nil, wrongToken("Telegram does not know it")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach Telegram: %w", err)
	}
	return b, nil
}

func (c Config) completed() (Config, error) {
	c.Token, c.WebhookSecret = strings.TrimSpace(c.Token), strings.TrimSpace(c.WebhookSecret)
	c.APIURL = strings.TrimRight(cmp.Or(c.APIURL, "https://api.telegram.org"), "/")
	c.Log = cmp.Or(c.Log, slog.Default())
	if !tokenShape.MatchString(c.Token) {
		return c, wrongToken("it should be digits, a colon, then letters and digits")
	}
	if base, err := url.Parse(c.APIURL); err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return c, fmt.Errorf("%w: TELEGRAM_API_URL must be an address such as https://api.telegram.org, or unset", ErrConfig)
	}
	if !secretShape.MatchString(c.WebhookSecret) {
		return c, fmt.Errorf("%w: TELEGRAM_WEBHOOK_SECRET must be at most 256 of A-Z, a-z, 0-9, _ and -, or unset", ErrConfig)
	}
	c.WebhookSecret = cmp.Or(c.WebhookSecret, derivedSecret(c.Token))
	return c, nil
}

func wrongToken(why string) error {
	return fmt.Errorf("%w: %s. %s", ErrToken, why, tokenRemedy)
}

// Namespace names this bot's share of a store. It outlasts a change of token.
func (b *Bot) Namespace() string { return "telegram:" + decimal(b.api.Self.ID) }

// Username is the bot's name on Telegram, without its @.
func (b *Bot) Username() string { return b.api.Self.UserName }

// publishMenus only logs a failure, because every command works without a menu.
func (b *Bot) publishMenus(ctx context.Context) {
	for scope, menu := range map[string][]chat.MenuItem{
		"all_group_chats":   b.cfg.GroupMenu,
		"all_private_chats": b.cfg.PrivateMenu,
	} {
		commands := make([]tgbotapi.BotCommand, len(menu))
		for i, item := range menu {
			commands[i] = tgbotapi.BotCommand{Command: item.Command, Description: item.Summary}
		}
		params := tgbotapi.Params{"commands": encode(commands), "scope": encode(tgbotapi.BotCommandScope{Type: scope})}
		if err := b.insist(ctx, "setMyCommands", params, nil); err != nil && ctx.Err() == nil {
			b.cfg.Log.Warn("the command menu was not updated", "scope", scope, "error", err)
		}
	}
}
