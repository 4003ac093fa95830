package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/disgoorg/disgo/rest"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

func wrongToken(how string) error {
	return chatkit.TokenError{
		Problem: "DISCORD_TOKEN " + how,
		Remedy: "Open the application at discord.com/developers/applications and, under Bot, " +
			"choose Reset Token and copy the new one",
	}
}

var errTokenRefused = wrongToken("was refused by Discord")

// apiError is a refusal other than a rate limit. Its code is 0 if it came from a proxy.
type apiError struct {
	status  int
	code    rest.JSONErrorCode
	message string
}

func (e apiError) Error() string {
	if e.code == 0 {
		return fmt.Sprintf("status %d", e.status)
	}
	return fmt.Sprintf("%s (%d)", e.message, e.code)
}

// errorKind is what an error says about trying again.
type errorKind uint8

const (
	temporary  errorKind = iota
	badMessage           // any code not listed, such as that of an interaction which has expired
	chatClosed
	noPermission
	directMessagesClosed
	notEditable
	alreadyAnswered
)

var errorKinds = map[rest.JSONErrorCode]errorKind{
	30046:  temporary,  // too many edits to old messages
	40003:  temporary,  // direct messages opened too fast
	40333:  temporary,  // blocked by Cloudflare
	10003:  chatClosed, // no such channel
	10004:  chatClosed, // no such server
	10013:  chatClosed, // no such user
	50001:  chatClosed, // no access
	160005: chatClosed, // locked thread
	50013:  noPermission,
	50007:  directMessagesClosed, // by a privacy setting or a block
	50278:  directMessagesClosed, // no server in common
	10008:  notEditable,          // no such message
	50083:  notEditable,          // archived thread
	200000: badMessage,           // blocked by AutoMod
	200001: badMessage,           // the same, for a title
	40060:  alreadyAnswered,
}

// kindOf classifies an error that is not nil.
func kindOf(err error) errorKind {
	refusal, _ := errors.AsType[apiError](err)
	kind, listed := errorKinds[refusal.code]
	switch {
	case listed:
		return kind
	case refusal.status == http.StatusRequestEntityTooLarge:
		return badMessage
	case refusal.code == 0 || refusal.status >= http.StatusInternalServerError:
		return temporary
	case refusal.status == http.StatusForbidden:
		return chatClosed
	}
	return badMessage
}

func isTemporary(err error) bool { return kindOf(err) == temporary && !chatkit.IsTokenError(err) }

// rateLimited means that a route, or the whole bot, must wait.
type rateLimited struct {
	wait   time.Duration
	global bool
}

func (r rateLimited) Error() string { return "Discord asks for a wait of " + r.wait.String() }

// readRateLimit reads a 429. One from Discord's proxy has only the headers.
func readRateLimit(refusal rest.Error) rateLimited {
	var body struct {
		RetryAfter json.Number `json:"retry_after"`
		Global     bool        `json:"global"`
	}
	fromProxy := json.Unmarshal(refusal.RsBody, &body) != nil
	header := refusal.Response.Header
	return rateLimited{
		wait:   cmp.Or(seconds(body.RetryAfter.String()), seconds(header.Get("Retry-After")), time.Second),
		global: body.Global || fromProxy || header.Get("X-RateLimit-Global") == "true",
	}
}

// seconds reads a number of seconds, which may have a fraction. It returns 0 for anything else.
func seconds(number string) time.Duration {
	d, _ := time.ParseDuration(number + "s")
	return min(max(d, 0), maxPause)
}

// retryAfter is the wait that Discord asked for, if it did.
func retryAfter(err error) time.Duration {
	limited, _ := errors.AsType[rateLimited](err)
	return limited.wait
}

var (
	// waitOutLimit repeats a call only after a rate limit.
	waitOutLimit = chatkit.Retry{If: func(err error) bool { return retryAfter(err) > 0 }, RetryAfter: retryAfter}
	// untilAnswered repeats a call that no outbox would, until its context ends.
	untilAnswered = chatkit.Retry{If: isTemporary, RetryAfter: retryAfter}
)

const allowDirectMessages = "On Discord, open this server's menu, choose Privacy Settings and turn on " +
	"Direct Messages, then send me any command."

// resultOf turns the error of a send into its result.
func resultOf(err error) chat.Result {
	if limited, ok := errors.AsType[rateLimited](err); ok {
		retry := chat.Retry{After: limited.wait, Cause: err}
		if limited.global {
			retry.Key = botLimit.Key
		}
		return retry
	}
	switch kindOf(err) {
	case temporary: // After a refused token too: messages wait for a new one, and no campaign is paused.
		return chat.Retry{Cause: err}
	case directMessagesClosed:
		return chat.Unreachable{Cause: err, Remedy: allowDirectMessages}
	case chatClosed, noPermission, notEditable: // A post is refused as not editable if it may not reopen its thread.
		return chat.Unreachable{Cause: err}
	default:
		return chat.Rejected{Cause: err}
	}
}
