package telegram

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image/png"
	"net/http"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

// jitter is how much one call may gain on another on its way to Telegram.
const jitter = 46 * time.Millisecond

// Limits implements [chat.Sender].
func (b *Bot) Limits(d chat.Delivery) []chat.Limit {
	to := placeOf(d.To)
	limits := []chat.Limit{chatLimit(to)}
	if to.group && d.Delete == "" {
		// Each further call saved up would cost a busy group a twentieth of its allowance.
		limits = append(limits, within("group:"+to.chat, 20, time.Minute, 2))
	}
	return append(limits, within("bot", 30, time.Second, 1))
}

func chatLimit(to place) chat.Limit { return within("chat:"+to.chat, 1, time.Second, 1) }

// within is the fastest limit with that burst under which no window holds more than calls.
func within(key string, calls int, window time.Duration, burst int) chat.Limit {
	return chat.Limit{Key: key, Every: (window + jitter) / time.Duration(calls+1-burst), Burst: burst}
}

// Send implements [chat.Sender].
func (b *Bot) Send(ctx context.Context, d chat.Delivery) chat.Result {
	to := placeOf(d.To)
	var result chat.Result
	switch {
	case d.Delete != "":
		result = b.remove(ctx, d.Delete)
	case d.File != nil:
		result = b.upload(ctx, to, d.Message)
	case d.Replaces != "" && refParams(d.Replaces)["chat_id"] == to.chat:
		result = b.edit(ctx, to, d)
	default:
		result = b.post(ctx, to, "sendMessage", b.withText(to.params(), to, d.Message))
	}
	if retry, ok := result.(chat.Retry); ok && retry.After > 0 {
		retry.Key = chatLimit(to).Key // a group's topics wait together
		return retry
	}
	return result
}

func (b *Bot) post(ctx context.Context, to place, method string, params tgbotapi.Params, files ...tgbotapi.RequestFile) chat.Result {
	var sent struct {
		ID int64 `json:"message_id"`
	}
	if err := b.call(ctx, method, params, &sent, files...); err != nil {
		return failure(err)
	}
	return chat.Sent{Ref: to.ref(sent.ID)}
}

func (b *Bot) edit(ctx context.Context, to place, d chat.Delivery) chat.Result {
	err := b.call(ctx, "editMessageText", b.withText(refParams(d.Replaces), to, d.Message), nil)
	switch {
	case err == nil, badRequest(err, "not modified"):
		return chat.Sent{Ref: d.Replaces}
	case badRequest(err, "message to edit not found", "no text in the message", "can't be edited", "message_id_invalid"):
		return b.post(ctx, to, "sendMessage", b.withText(to.params(), to, d.Message))
	}
	return failure(err)
}

func (b *Bot) upload(ctx context.Context, to place, m chat.Message) chat.Result {
	method, field := "sendDocument", "document"
	if m.File.Picture && survivesAsPhoto(m.File.Data) {
		method, field = "sendPhoto", "photo"
	}
	params := to.params()
	params["caption"], params["parse_mode"] = b.html(m.Text, to.group), tgbotapi.ModeHTML
	file := tgbotapi.FileBytes{Name: cmp.Or(m.File.Name, field), Bytes: m.File.Data}
	return b.post(ctx, to, method, params, tgbotapi.RequestFile{Name: field, Data: file})
}

// survivesAsPhoto reports whether Telegram would take a picture, and not scale it down.
func survivesAsPhoto(data []byte) bool {
	const maxBytes, maxSide, maxRatio = 10_000_000, 2560, 20
	size, err := png.DecodeConfig(bytes.NewReader(data))
	long, short := max(size.Width, size.Height), min(size.Width, size.Height)
	return err == nil && len(data) <= maxBytes && long <= maxSide && long <= maxRatio*short
}

func (b *Bot) withText(params tgbotapi.Params, to place, m chat.Message) tgbotapi.Params {
	params["text"], params["parse_mode"] = b.html(m.Text, to.group), tgbotapi.ModeHTML
	params["link_preview_options"] = `{"is_disabled":true}`
	rows := [][]tgbotapi.InlineKeyboardButton{} // Telegram refuses null
	for _, buttons := range m.Buttons {
		var row []tgbotapi.InlineKeyboardButton
		for _, button := range buttons {
			row = append(row, tgbotapi.NewInlineKeyboardButtonData(button.Label, to.stamp(button.Data)))
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	params["reply_markup"] = encode(tgbotapi.InlineKeyboardMarkup{InlineKeyboard: rows})
	return params
}

// Words of the refusals that are about the chat, and not about the message. Telegram passes on the codes of its own
// servers, such as CHAT_SEND_PLAIN_FORBIDDEN, with status 400.
var (
	filesForbidden = []string{
		"rights to send photos", "rights to send documents",
		"send_photos_forbidden", "send_docs_forbidden", "send_media_forbidden",
	}
	chatClosed = []string{
		"_forbidden", "not enough rights", "have no rights", "need administrator rights", "chat_admin_required",
		"chat_restricted", "user_banned_in_channel", "payment_required", "deactivated",
		"chat not found", "peer_id_invalid", "channel_invalid", "channel_private", "channel_public_group_na",
		"thread not found", "topic_closed", "topic_deleted",
	}
)

func mentionsAny(refusal *tgbotapi.Error, anyOf []string) bool {
	description := strings.ToLower(refusal.Message)
	return slices.ContainsFunc(anyOf, func(words string) bool { return strings.Contains(description, words) })
}

// failure says what a failed call means for the message that it carried.
func failure(err error) chat.Result {
	refusal, ok := errors.AsType[*tgbotapi.Error](err)
	switch {
	case !ok:
		return chat.Retry{Cause: err}
	case refusal.MigrateToChatID != 0:
		return chat.Moved{To: chat.ID(decimal(refusal.MigrateToChatID))}
	case mentionsAny(refusal, filesForbidden):
		// A group that only forbids files must still get its reports.
		return chat.Rejected{Cause: err}
	case refusal.Code == http.StatusForbidden, badRequest(err, chatClosed...):
		return chat.Unreachable{Cause: err}
	case refusal.Code == http.StatusBadRequest, refusal.Code == http.StatusRequestEntityTooLarge:
		return chat.Rejected{Cause: err}
	}
	// This includes a revoked token: the message waits for a new one.
	return chat.Retry{After: retryAfter(err), Cause: err}
}

func badRequest(err error, anyOf ...string) bool {
	refusal, ok := errors.AsType[*tgbotapi.Error](err)
	return ok && refusal.Code == http.StatusBadRequest && mentionsAny(refusal, anyOf)
}
