package telegram

import (
	"context"
	"fmt"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

const networkRemedy = "Check this computer's connection, and TELEGRAM_API_URL if it is set."

// Check reports on the token, the bot's settings and the webhook. It changes nothing.
func (b *Bot) Check(ctx context.Context) []chat.Finding {
	token := chat.Finding{Subject: "Telegram token (@" + b.Username() + ")"}
	var me tgbotapi.User
	if err := b.call(ctx, "getMe", nil, &me); err != nil {
		token.Problem, token.Remedy = fmt.Sprintf("Telegram cannot be reached (%v).", err), networkRemedy
		if isUnauthorized(err) {
			token.Problem, token.Remedy = "Telegram no longer accepts the token.", tokenRemedy
		}
		return []chat.Finding{token}
	}
	groups := chat.Finding{Subject: "Telegram groups"}
	if !me.CanJoinGroups {
		groups.Problem = "The bot cannot be added to groups."
		groups.Remedy = "Send /setjoingroups to @BotFather, choose the bot, and tap Enable."
	}
	privacy := chat.Finding{Subject: "Telegram privacy mode"}
	if !me.CanReadAllGroupMessages {
		privacy.Advice = true
		privacy.Problem = "Privacy mode is on, so in a group the bot may miss a plain /vote. " +
			"Buttons and /vote@" + b.Username() + " always work."
		privacy.Remedy = "Make the bot an administrator of the group. " +
			"Or send /setprivacy to @BotFather, tap Disable, then remove the bot and add it again."
	}
	return []chat.Finding{token, groups, privacy, b.checkWebhook(ctx)}
}

// checkWebhook never quotes a URL, because other programs put the token in theirs.
func (b *Bot) checkWebhook(ctx context.Context) chat.Finding {
	f := chat.Finding{Subject: "Telegram webhook"}
	switch info, err := b.webhookInfo(ctx); {
	case err != nil:
		f.Problem, f.Remedy = fmt.Sprintf("Its state cannot be read (%v).", err), networkRemedy
	case info.URL != b.cfg.WebhookURL && info.IsSet():
		f.Advice = true
		f.Problem = "Telegram sends this bot's messages to a webhook that is not TELEGRAM_WEBHOOK_URL."
		f.Remedy = "daymarch serve takes them over when it starts. " +
			"If another program uses this bot, make a new bot for Daymarch."
	case info.URL != b.cfg.WebhookURL:
		f.Advice = true
		f.Problem, f.Remedy = "Telegram has not been told of TELEGRAM_WEBHOOK_URL yet.",
			"Start daymarch serve, which tells it."
	case info.IsSet() && info.PendingUpdateCount > 0 && info.LastErrorMessage != "":
		f.Problem = fmt.Sprintf("Telegram cannot deliver to it (%s). Messages waiting: %d.",
			b.secrets.Redact(info.LastErrorMessage), info.PendingUpdateCount)
		f.Remedy = "Check that daymarch serve is running, " +
			"and that TELEGRAM_WEBHOOK_URL leads to DAYMARCH_LISTEN with a valid certificate."
	}
	return f
}
