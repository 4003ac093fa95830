package slack

import (
	"context"
	"errors"
	"net/http"
	"time"

	slackapi "github.com/slack-go/slack"

	"github.com/daymarch/daymarch/core/chat"
)

// errorKind is what one of Slack's error codes says about trying again.
type errorKind uint8

const (
	badMessage errorKind = iota // any code not listed
	temporary
	badToken
	notInvited
	forbidden
	messageGone
	noUploads
)

var errorKinds = byCode(map[errorKind][]string{
	temporary: {
		"fatal_error", "internal_error", "service_unavailable", "request_timeout", "ratelimited", "rate_limited",
		"message_limit_exceeded", "team_added_to_org", "org_login_required", "external_channel_migrating",
		"update_failed", "file_update_failed", "file_not_found",
		// The app's owner can mend these, and nothing should be lost meanwhile.
		"missing_scope", "accesslimited", "messages_tab_disabled",
	},
	badToken: {
		"invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive", "not_allowed_token_type",
	},
	notInvited: {"not_in_channel", "channel_not_found", "invalid_channel"},
	forbidden: {
		"is_archived", "is_inactive", "restricted_action", "restricted_action_read_only_channel",
		"restricted_action_thread_only_channel", "posting_to_channel_denied", "no_permission", "access_denied",
		"ekm_access_denied", "app_access_restricted", "user_not_found", "user_not_visible", "user_disabled",
		"cannot_dm_bot",
	},
	messageGone: {"message_not_found", "cant_update_message", "edit_window_closed"},
	noUploads: {
		"file_uploads_disabled", "file_uploads_except_images_disabled", "file_type_not_allowed",
		"file_upload_size_restricted", "storage_limit_reached", "slack_connect_file_upload_sharing_blocked",
	},
})

func byCode(codes map[errorKind][]string) map[string]errorKind {
	index := map[string]errorKind{}
	for kind, list := range codes {
		for _, code := range list {
			index[code] = kind
		}
	}
	return index
}

// errorCode is Slack's own word for a refusal, or empty if err is not one.
func errorCode(err error) string {
	refusal, _ := errors.AsType[slackapi.SlackErrorResponse](err)
	return refusal.Err
}

// isTemporary reports whether a call that failed is worth another try.
func isTemporary(err error) bool {
	if status, ok := errors.AsType[slackapi.StatusCodeError](err); ok {
		return status.Code >= http.StatusInternalServerError || status.Code == http.StatusTooManyRequests
	}
	code := errorCode(err)
	return code == "" || errorKinds[code] == temporary
}

// retryAfter is the wait that Slack asked for, if it did.
func retryAfter(err error) time.Duration {
	if tooFast, ok := errors.AsType[*slackapi.RateLimitedError](err); ok {
		return tooFast.RetryAfter
	}
	return 0
}

// closedChat is the cause of a [chat.Unreachable]: Slack's code.
type closedChat string

func (c closedChat) Error() string { return string(c) }

// resultOf turns a call's error into a result. A 429 pauses the limit with that key.
func (b *Bot) resultOf(err error, limit string) chat.Result {
	cause, code := b.secrets.RedactError(err), errorCode(err)
	if tooFast, ok := errors.AsType[*slackapi.RateLimitedError](err); ok {
		return chat.Retry{After: tooFast.RetryAfter, Key: limit, Cause: cause}
	}
	switch kind := errorKinds[code]; {
	case code == "" || kind == temporary:
		return chat.Retry{Cause: cause}
	case kind == badToken:
		// It is not the chat's fault, so messages wait for a new token and no campaign is paused.
		b.revoke(b.classifyAuthError(botToken, err))
		return chat.Retry{Cause: context.Cause(b.access)}
	case kind == notInvited || kind == forbidden:
		return chat.Unreachable{Cause: closedChat(code)}
	}
	return chat.Rejected{Cause: cause}
}

// askForInvite tells whoever last used the bot in a channel why it is silent there.
func (b *Bot) askForInvite(ctx context.Context, channel string, cause error) {
	url, ok := b.responseURLs.Get(channel)
	if !ok {
		return
	}
	b.responseURLs.Delete(channel)
	status := chat.Span{Text: "status", Style: chat.Command}
	text := chat.Text{
		{Text: "I am not allowed to post in this channel. Ask a workspace admin to let me, then "}, status,
		{Text: ", and I will carry on."},
	}
	if errorKinds[cause.Error()] == notInvited {
		bot := chat.Span{Text: "the bot", Style: chat.Mention, User: chat.UserID(b.self)}
		text = chat.Text{{Text: "I am not in this channel yet. Type /invite "}, bot, {Text: ", and I will carry on."}}
	}
	if err := b.respond(ctx, url, chat.Message{Text: text}); err != nil {
		b.warn("could not ask to be let into a channel", err)
	}
}
