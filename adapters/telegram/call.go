package telegram

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const (
	// callTimeout leaves room for a long poll.
	callTimeout   = longPoll + 10*time.Second
	uploadTimeout = 2 * time.Minute
	// maxCallTries limits the calls that the adapter repeats itself, because they do not come from the outbox.
	maxCallTries = 5
)

// contextClient gives a context to the library, whose calls take none.
type contextClient struct {
	ctx context.Context
	bot *Bot
}

// Do keeps the URL, and so the token, out of its errors.
func (c contextClient) Do(req *http.Request) (*http.Response, error) {
	resp, err := c.bot.client.Do(req.WithContext(c.ctx))
	if err == nil {
		return resp, nil
	}
	if c.ctx.Err() != nil {
		return nil, c.ctx.Err()
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return nil, c.bot.secrets.RedactError(err)
}

// call makes one request and decodes its result into result, unless that is nil.
// After any error but a [*tgbotapi.Error], the outcome is unknown.
func (b *Bot) call(
	ctx context.Context, method string, params tgbotapi.Params, result any, files ...tgbotapi.RequestFile,
) error {
	api, timeout := *b.api, callTimeout
	request := api.MakeRequest
	if len(files) > 0 {
		timeout = uploadTimeout
		request = func(method string, params tgbotapi.Params) (*tgbotapi.APIResponse, error) {
			return api.UploadFiles(method, params, files)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	api.Client = contextClient{ctx, b}
	resp, err := request(method, params)
	if err == nil && result != nil {
		err = json.Unmarshal(resp.Result, result)
	}
	return b.describeError(method, resp, err)
}

// describeError makes the library's error complete, and fit for a log.
func (b *Bot) describeError(method string, resp *tgbotapi.APIResponse, err error) error {
	if err == nil {
		return nil
	}
	if apiErr, ok := errors.AsType[*tgbotapi.Error](err); ok {
		apiErr.Message = cmp.Or(b.secrets.Redact(apiErr.Message), "refused, with no reason given")
		if resp != nil {
			apiErr.Code = resp.ErrorCode // the library leaves it out for uploads
		}
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%s: the answer is not from the Bot API: %w", method, err)
	}
	return fmt.Errorf("%s: %w", method, err)
}

// callWithRetry repeats a call a few times while it fails for a temporary reason.
func (b *Bot) callWithRetry(ctx context.Context, method string, params tgbotapi.Params, result any) error {
	retry := chatkit.Retry{MaxTries: maxCallTries, If: isTemporary, RetryAfter: retryAfter}
	return retry.Do(ctx, func() error { return b.call(ctx, method, params, result) })
}

// attachment fetches a document only when it is opened.
func (b *Bot) attachment(doc *tgbotapi.Document) *chat.Attachment {
	open := func(ctx context.Context) (io.ReadCloser, error) {
		var file tgbotapi.File
		if err := b.callWithRetry(ctx, "getFile", tgbotapi.Params{"file_id": doc.FileID}, &file); err != nil {
			return nil, err
		}
		path := url.URL{Path: "/file/bot" + b.cfg.Token + "/" + file.FilePath}
		body, err := chatkit.Download(ctx, b.client, b.cfg.APIURL+path.EscapedPath(), nil)
		if err != nil {
			return nil, fmt.Errorf("fetching a file from Telegram: %w", b.secrets.RedactError(err))
		}
		return body, nil
	}
	return &chat.Attachment{Name: doc.FileName, Size: int64(doc.FileSize), Open: open}
}

// toJSON writes a parameter as JSON, which cannot fail for the plain structs that it is given.
func toJSON[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }
