package telegram

import (
	"context"
	"fmt"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

// deleteTimeout leaves the handler most of its time, however Telegram answers.
const deleteTimeout = 5 * time.Second

// deleteNow implements [chat.Input.Delete].
func (b *Bot) deleteNow(ctx context.Context, ref chat.Ref) error {
	ctx, cancel := context.WithTimeout(ctx, deleteTimeout)
	defer cancel()
	err := deleteEach(ref, func(params tgbotapi.Params) error {
		return b.callWithRetry(ctx, "deleteMessage", params, nil)
	})
	if _, unreachable := resultOf(err).(chat.Unreachable); unreachable || isBadRequest(err, "can't be deleted") {
		return fmt.Errorf("%w: %w", chat.ErrMayNotDelete, err)
	}
	return err
}

// deliverDelete delivers a [chat.Message.Delete].
func (b *Bot) deliverDelete(ctx context.Context, ref chat.Ref) chat.Result {
	err := deleteEach(ref, func(params tgbotapi.Params) error { return b.call(ctx, "deleteMessage", params, nil) })
	if isTemporary(err) {
		return resultOf(err)
	}
	return chat.Sent{}
}

// deleteEach makes a call for each message of ref. One that is already gone counts as deleted.
func deleteEach(ref chat.Ref, call func(tgbotapi.Params) error) error {
	params := refParams(ref)
	for id := range strings.SplitSeq(params["message_id"], ",") {
		params["message_id"] = id
		if err := call(params); err != nil && !isBadRequest(err, "message to delete not found") {
			return err
		}
	}
	return nil
}
