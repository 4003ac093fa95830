package telegram

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

// isAPIError reports whether Telegram answered with that code and, if any words are given, with some of them in its
// description.
func isAPIError(err error, code int, anyOf ...string) bool {
	apiErr, ok := errors.AsType[*tgbotapi.Error](err)
	return ok && apiErr.Code == code && (len(anyOf) == 0 || containsAny(apiErr, anyOf))
}

func isBadRequest(err error, anyOf ...string) bool {
	return isAPIError(err, http.StatusBadRequest, anyOf...)
}

func isUnauthorized(err error) bool { return isAPIError(err, http.StatusUnauthorized) }

// isTemporary reports whether a call failed in a way that another try may mend.
func isTemporary(err error) bool {
	_, retry := resultOf(err).(chat.Retry)
	return err != nil && retry
}

// retryAfter is the wait that Telegram asked for, if it did.
func retryAfter(err error) time.Duration {
	if apiErr, ok := errors.AsType[*tgbotapi.Error](err); ok {
		return time.Duration(apiErr.RetryAfter) * time.Second
	}
	return 0
}

// Words of the errors that are about the chat, and not about the message. Telegram passes on the codes of its own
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

func containsAny(apiErr *tgbotapi.Error, anyOf []string) bool {
	description := strings.ToLower(apiErr.Message)
	return slices.ContainsFunc(anyOf, func(words string) bool { return strings.Contains(description, words) })
}

// resultOf says what a failed call means for the message that it carried.
func resultOf(err error) chat.Result {
	apiErr, ok := errors.AsType[*tgbotapi.Error](err)
	switch {
	case !ok:
		return chat.Retry{Cause: err}
	case apiErr.MigrateToChatID != 0:
		return chat.Moved{To: chat.ID(decimal(apiErr.MigrateToChatID))}
	case containsAny(apiErr, filesForbidden):
		// A group that only forbids files must still get its reports.
		return chat.Rejected{Cause: err}
	case apiErr.Code == http.StatusForbidden, isBadRequest(err, chatClosed...):
		return chat.Unreachable{Cause: err}
	case apiErr.Code == http.StatusBadRequest, apiErr.Code == http.StatusRequestEntityTooLarge:
		return chat.Rejected{Cause: err}
	}
	// This includes a revoked token: the message waits for a new one.
	return chat.Retry{After: retryAfter(err), Cause: err}
}
