package telegram

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// derivedSecret is the same on every replica, and gives nothing of the token away.
func derivedSecret(token string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte("daymarch webhook"))
	return hex.EncodeToString(mac.Sum(nil))
}

// SetWebhook has Telegram post updates to the configured URL. Every replica may
// call it. Any error but [ErrConfig] is worth trying again.
func (b *Bot) SetWebhook(ctx context.Context) error {
	if b.cfg.WebhookURL == "" {
		return fmt.Errorf("%w: TELEGRAM_WEBHOOK_URL is not set", ErrConfig)
	}
	params := tgbotapi.Params{
		"url": b.cfg.WebhookURL, "secret_token": b.cfg.WebhookSecret, "allowed_updates": allowedUpdates,
	}
	err := b.call(ctx, "setWebhook", params, nil)
	if isAPIError(err, http.StatusTooManyRequests) {
		if info, infoErr := b.webhookInfo(ctx); infoErr == nil && info.URL == b.cfg.WebhookURL {
			err = nil // another replica has just set it
		}
	}
	if err != nil && !isBadRequest(err) && chatkit.Sleep(ctx, retryAfter(err)) {
		err = b.callWithRetry(ctx, "setWebhook", params, nil)
	}
	if isBadRequest(err) {
		return fmt.Errorf("%w: TELEGRAM_WEBHOOK_URL must be a public https address "+
			"on port 443, 80, 88 or 8443 (%w)", ErrConfig, err)
	}
	if err == nil {
		b.publishMenus(ctx)
	}
	return err
}

func (b *Bot) webhookInfo(ctx context.Context) (info tgbotapi.WebhookInfo, err error) {
	err = b.call(ctx, "getWebhookInfo", nil, &info)
	return info, err
}

// Webhook serves Telegram's posts, on any path. It answers 200 only once h has
// taken the update, so that Telegram sends again what failed.
func (b *Bot) Webhook(h chat.Handler) http.Handler {
	return &webhook{bot: b, handler: chatkit.NewInbox(h, handleTimeout)}
}

type webhook struct {
	bot     *Bot
	handler chat.Handler
}

func (k *webhook) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !hmac.Equal([]byte(r.Header.Get("X-Telegram-Bot-Api-Secret-Token")), []byte(k.bot.cfg.WebhookSecret)) {
		http.Error(w, "The secret is wrong or missing.", http.StatusUnauthorized)
		return
	}
	if r.Method != http.MethodPost {
		http.Error(w, "Updates must be posted.", http.StatusMethodNotAllowed)
		return
	}
	var u update
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, chatkit.MaxRequestBytes)).Decode(&u); err != nil {
		http.Error(w, "That is not an update.", http.StatusBadRequest)
		return
	}
	in, wanted := k.bot.readUpdate(u)
	var reply chat.Reply
	var err error
	if wanted {
		reply, err = k.process(r.Context(), u, in)
	}
	if err != nil {
		k.bot.cfg.Log.Warn("an update failed, and Telegram will send it again", "update", in.ID, "error", err)
		http.Error(w, "The update was not stored.", http.StatusServiceUnavailable)
		return
	}
	if u.Tap != nil {
		k.bot.answerTap(r.Context(), u.Tap.ID, in, reply)
	}
}

func (k *webhook) process(ctx context.Context, u update, in chat.Input) (chat.Reply, error) {
	p := beginPaste(u, in)
	if p != nil {
		// A paste cannot be joined here: Telegram posts a chat's next message only once this one is confirmed, and
		// perhaps to another replica. So a long command counts as whole only if nothing else is waiting after a pause.
		chatkit.Sleep(ctx, pasteWait)
		info, err := k.bot.webhookInfo(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		p.uncertain = info.PendingUpdateCount > 1
	}
	return k.bot.processUpdate(ctx, k.handler, u, in, p)
}
