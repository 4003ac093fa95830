package telegram

import (
	"bytes"
	"cmp"
	"context"
	"image/png"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

// jitter is how much one call may gain on another on its way to Telegram.
const jitter = 46 * time.Millisecond

// Limits implements [chat.Sender].
func (b *Bot) Limits(d chat.Delivery) []chat.Limit {
	to := targetOf(d.To)
	limits := []chat.Limit{chatLimit(to)}
	if to.group && d.Delete == "" {
		// Each further call saved up would cost a busy group a twentieth of its allowance.
		limits = append(limits, limitPerWindow("group:"+to.chat, 20, time.Minute, 2))
	}
	return append(limits, limitPerWindow("bot", 30, time.Second, 1))
}

func chatLimit(to target) chat.Limit { return limitPerWindow("chat:"+to.chat, 1, time.Second, 1) }

// limitPerWindow is the fastest limit with that burst under which no window holds more than calls.
func limitPerWindow(key string, calls int, window time.Duration, burst int) chat.Limit {
	return chat.Limit{Key: key, Every: (window + jitter) / time.Duration(calls+1-burst), Burst: burst}
}

// Send implements [chat.Sender].
func (b *Bot) Send(ctx context.Context, d chat.Delivery) chat.Result {
	to := targetOf(d.To)
	var result chat.Result
	switch {
	case d.Delete != "":
		result = b.deliverDelete(ctx, d.Delete)
	case d.File != nil:
		result = b.upload(ctx, to, d)
	case d.Replaces != "" && refParams(d.Replaces)["chat_id"] == to.chat:
		result = b.edit(ctx, to, d)
	default:
		result = b.post(ctx, to, "sendMessage", b.withText(newMessageParams(to, d), to, d.Message))
	}
	if retry, ok := result.(chat.Retry); ok && retry.After > 0 {
		retry.Key = chatLimit(to).Key // a group's topics wait together
		return retry
	}
	return result
}

// newMessageParams says where a new message goes, whether it makes a sound, and what it quotes.
func newMessageParams(to target, d chat.Delivery) tgbotapi.Params {
	params := tgbotapi.Params{"chat_id": to.chat}
	params.AddNonEmpty("message_thread_id", to.topic)
	params.AddBool("disable_notification", d.Silent)
	// A group that has been upgraded since has other messages under the same numbers.
	if quoted := refParams(d.Quotes); quoted["chat_id"] == to.chat {
		firstPart, _, _ := strings.Cut(quoted["message_id"], ",")
		params["reply_parameters"] = `{"message_id":` + firstPart + `,"allow_sending_without_reply":true}`
	}
	return params
}

func (b *Bot) post(
	ctx context.Context, to target, method string, params tgbotapi.Params, files ...tgbotapi.RequestFile,
) chat.Result {
	var sent struct {
		ID int64 `json:"message_id"`
	}
	if err := b.call(ctx, method, params, &sent, files...); err != nil {
		return resultOf(err)
	}
	return chat.Sent{Ref: to.ref(sent.ID)}
}

func (b *Bot) edit(ctx context.Context, to target, d chat.Delivery) chat.Result {
	err := b.call(ctx, "editMessageText", b.withText(refParams(d.Replaces), to, d.Message), nil)
	switch {
	case err == nil, isBadRequest(err, "not modified"):
		return chat.Sent{Ref: d.Replaces}
	case isBadRequest(err, "message to edit not found", "no text in the message", "can't be edited",
		"message_id_invalid"):
		return b.post(ctx, to, "sendMessage", b.withText(newMessageParams(to, d), to, d.Message))
	}
	return resultOf(err)
}

func (b *Bot) upload(ctx context.Context, to target, d chat.Delivery) chat.Result {
	method, field := "sendDocument", "document"
	if d.File.Picture && fitsAsPhoto(d.File.Data) {
		method, field = "sendPhoto", "photo"
	}
	params := newMessageParams(to, d)
	params["caption"], params["parse_mode"] = b.html(d.Text, to.group), tgbotapi.ModeHTML
	file := tgbotapi.FileBytes{Name: cmp.Or(d.File.Name, field), Bytes: d.File.Data}
	return b.post(ctx, to, method, params, tgbotapi.RequestFile{Name: field, Data: file})
}

// fitsAsPhoto reports whether Telegram would take a picture, and not scale it down.
func fitsAsPhoto(data []byte) bool {
	const maxBytes, maxSide, maxRatio = 10_000_000, 2560, 20
	size, err := png.DecodeConfig(bytes.NewReader(data))
	long, short := max(size.Width, size.Height), min(size.Width, size.Height)
	return err == nil && len(data) <= maxBytes && long <= maxSide && long <= maxRatio*short
}

func (b *Bot) withText(params tgbotapi.Params, to target, m chat.Message) tgbotapi.Params {
	params["text"], params["parse_mode"] = b.html(m.Text, to.group), tgbotapi.ModeHTML
	params["link_preview_options"] = `{"is_disabled":true}`
	rows := [][]tgbotapi.InlineKeyboardButton{} // Telegram refuses null
	for _, buttons := range m.Buttons {
		var row []tgbotapi.InlineKeyboardButton
		for _, button := range buttons {
			row = append(row, tgbotapi.NewInlineKeyboardButtonData(button.Label, to.suffix(button.Data)))
		}
		if row != nil {
			rows = append(rows, row)
		}
	}
	params["reply_markup"] = toJSON(tgbotapi.InlineKeyboardMarkup{InlineKeyboard: rows})
	return params
}
