// Package telegram carries [chat.Input] from Telegram's Bot API, by long polling
// or by webhook, and [chat.Message] back to it.
//
// A [chat.ID] is "CHAT" or "CHAT/TOPIC", and a [chat.Ref] is "CHAT:MESSAGE".
// The ref of a paste that came in parts is "CHAT:MESSAGE,MESSAGE".
package telegram

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// ErrConfig begins the error for any wrong setting but the token.
const ErrConfig = chatkit.SettingError("a Telegram setting is wrong")

const tokenRemedy = "Send /mybots to @BotFather, choose the bot, tap API Token, " +
	"and copy the whole token into TELEGRAM_TOKEN."

var (
	tokenShape  = regexp.MustCompile(`^\d+:[\w-]+$`)
	secretShape = regexp.MustCompile(`^[\w-]{0,256}$`)
)

// Bot is one Telegram bot. It is safe for concurrent use.
type Bot struct {
	cfg     Config
	client  *http.Client
	api     *tgbotapi.BotAPI
	secrets chatkit.Secrets

	caughtUp     chan struct{}
	markCaughtUp func()
	// upgraded has the supergroups that have just been made from groups.
	upgraded chatkit.Cache[chat.ID, struct{}]
}

// Connect asks Telegram who the bot is, and changes nothing there.
func Connect(ctx context.Context, cfg Config) (*Bot, error) {
	return connect(ctx, cfg, chatkit.NewHTTPClient())
}

func connect(ctx context.Context, cfg Config, client *http.Client) (*Bot, error) {
	cfg, err := cfg.withDefaults()
	if err != nil {
		return nil, err
	}
	// A redirect would pass the token on as the Referer.
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	_, tokenKey, _ := strings.Cut(cfg.Token, ":")
	b := &Bot{
		cfg: cfg, client: client, secrets: chatkit.Secrets{tokenKey, cfg.WebhookSecret},
		caughtUp: make(chan struct{}), upgraded: chatkit.NewCache[chat.ID, struct{}](upgradeTTL),
	}
	b.markCaughtUp = sync.OnceFunc(func() { close(b.caughtUp) })

	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	endpoint := strings.ReplaceAll(cfg.APIURL, "%", "%%") + "/bot%s/%s"
	b.api, err = tgbotapi.NewBotAPIWithClient(cfg.Token, endpoint, contextClient{ctx, b})
	err = b.describeError("getMe", nil, err)
	if isUnauthorized(err) || isAPIError(err, http.StatusNotFound) {
		return nil, wrongToken("Telegram does not know it")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach Telegram: %w", err)
	}
	return b, nil
}

func (c Config) withDefaults() (Config, error) {
	c.Token, c.WebhookSecret = strings.TrimSpace(c.Token), strings.TrimSpace(c.WebhookSecret)
	c.APIURL = strings.TrimRight(cmp.Or(c.APIURL, "https://api.telegram.org"), "/")
	c.Log = cmp.Or(c.Log, slog.Default())
	if !tokenShape.MatchString(c.Token) {
		return c, wrongToken("it should be digits, a colon, then letters and digits")
	}
	base, err := url.Parse(c.APIURL)
	if err != nil || base.Host == "" || base.Scheme != "https" && base.Scheme != "http" {
		return c, fmt.Errorf("%w: TELEGRAM_API_URL must be an address such as https://api.telegram.org, or unset",
			ErrConfig)
	}
	if !secretShape.MatchString(c.WebhookSecret) {
		return c, fmt.Errorf("%w: TELEGRAM_WEBHOOK_SECRET must be at most 256 of A-Z, a-z, 0-9, _ and -, or unset",
			ErrConfig)
	}
	c.WebhookSecret = cmp.Or(c.WebhookSecret, derivedSecret(c.Token))
	return c, nil
}

func wrongToken(why string) error {
	return chatkit.TokenError{Problem: "TELEGRAM_TOKEN is not a working bot token: " + why, Remedy: tokenRemedy}
}

// Namespace names this bot's share of a store. It outlasts a change of token.
func (b *Bot) Namespace() string { return Platform.Name + ":" + decimal(b.api.Self.ID) }

// Username is the bot's name on Telegram, without its @.
func (b *Bot) Username() string { return b.api.Self.UserName }

// startLink, followed by a word, opens a private chat with the bot and sends it "/start WORD".
func (b *Bot) startLink() string { return "https://t.me/" + b.Username() + "?start=" }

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
		params := tgbotapi.Params{"commands": toJSON(commands), "scope": toJSON(tgbotapi.BotCommandScope{Type: scope})}
		if err := b.callWithRetry(ctx, "setMyCommands", params, nil); err != nil && ctx.Err() == nil {
			b.cfg.Log.Warn("the command menu was not updated", "scope", scope, "error", err)
		}
	}
}
