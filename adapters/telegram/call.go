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
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// callTimeout leaves room for a long poll.
	callTimeout   = longPoll + 10*time.Second
	uploadTimeout = 2 * time.Minute
	// insistTries bounds the calls that no outbox stands behind.
	insistTries = 5
	// An HTTP/2 connection that is silent for pingAfter is pinged, and closed if pingTimeout passes with no answer.
	// Otherwise calls would keep using a dead connection until the kernel gave it up.
	pingAfter, pingTimeout = 10 * time.Second, 10 * time.Second
)

func newClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: batchSize,
			IdleConnTimeout:     time.Minute,
			TLSHandshakeTimeout: callTimeout,
			HTTP2:               &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout},
		},
		// A redirect would hand the token on as the Referer.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// boundClient gives a context to the library, whose calls take none.
type boundClient struct {
	ctx context.Context
	bot *Bot
}

// Do keeps the URL, and so the token, out of its errors.
func (c boundClient) Do(req *http.Request) (*http.Response, error) {
	resp, err := c.bot.client.Do(req.WithContext(c.ctx))
	if err == nil {
		return resp, nil
	}
	if c.ctx.Err() != nil {
		return nil, c.ctx.Err()
	}
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err
	}
	return nil, errors.New(c.bot.redact(err.Error()))
}

func (b *Bot) redact(s string) string {
	_, key, _ := strings.Cut(b.cfg.Token, ":")
	return strings.NewReplacer(key, "[token]", b.cfg.WebhookSecret, "[secret]").Replace(s)
}

// call makes one request and decodes its result into result, unless that is nil.
// After any error but a [*tgbotapi.Error], the outcome is unknown.
func (b *Bot) call(ctx context.Context, method string, params tgbotapi.Params, result any, files ...tgbotapi.RequestFile) error {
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
	api.Client = boundClient{ctx, b}
	resp, err := request(method, params)
	if err == nil && result != nil {
		err = json.Unmarshal(resp.Result, result)
	}
	return b.explain(method, resp, err)
}

// explain makes the library's error complete, and fit for a log.
func (b *Bot) explain(method string, resp *tgbotapi.APIResponse, err error) error {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
		refusal.Message = cmp.Or(b.redact(refusal.Message), "refused, with no reason given")
		if resp != nil {
			refusal.Code = resp.ErrorCode // the library leaves it out for uploads
		}
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%s: the answer is not from the Bot API: %w", method, err)
	}
	return fmt.Errorf("%s: %w", method, err)
}

// refused reports whether Telegram answered with that code and, in any case, those words.
func refused(err error, code int, words string) bool {
	refusal, ok := errors.AsType[*tgbotapi.Error](err)
	return ok && refusal.Code == code && strings.Contains(strings.ToLower(refusal.Message), words)
}

// retryAfter is the wait that Telegram asked for, if it did.
func retryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
		return time.Duration(refusal.RetryAfter) * time.Second
	}
	return 0
}

// insist repeats a call through brief trouble.
func (b *Bot) insist(ctx context.Context, method string, params tgbotapi.Params, result any) error {
	for tries := 1; ; tries++ {
		err := b.call(ctx, method, params, result)
		if err == nil || tries == insistTries {
			return err
		}
		if retry, ok := failure(err).(chat.Retry); !ok || !sleep(ctx, max(retry.After, backOff(tries))) {
			return err
		}
	}
}

// attachment fetches a document only when it is opened. Its reader gives one
// byte more than [chat.MaxUpload], so that a caller can tell a file that is too big.
func (b *Bot) attachment(doc *tgbotapi.Document) *chat.Attachment {
	open := func(ctx context.Context) (io.ReadCloser, error) {
		var file tgbotapi.File
		if err := b.insist(ctx, "getFile", tgbotapi.Params{"file_id": doc.FileID}, &file); err != nil {
			return nil, err
		}
		path := url.URL{Path: "/file/bot" + b.cfg.Token + "/" + file.FilePath}
		req, err := http.NewRequest(http.MethodGet, b.cfg.APIURL+path.EscapedPath(), nil)
		if err != nil {
			return nil, errors.New("downloading a file: its address is malformed")
		}
		resp, err := boundClient{ctx, b}.Do(req)
		if err != nil {
			return nil, fmt.Errorf("downloading a file: %w", err)
		}
		if resp.StatusCode != http.StatusOK {
			resp.Body.Close()
			return nil, fmt.Errorf("downloading a file: Telegram answered %d", resp.StatusCode)
		}
		return http.MaxBytesReader(nil, resp.Body, chat.MaxUpload+1), nil
	}
	return &chat.Attachment{Name: doc.FileName, Size: int64(doc.FileSize), Open: open}
}

// backOff is the wait after that many failures in a row: 50 ms, doubling to 3.2 s.
func backOff(failures int) time.Duration {
	return 25 * time.Millisecond << min(failures, 7)
}

// sleep reports whether it slept for all of d.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// encode writes a parameter as JSON, which cannot fail for the plain structs that it is given.
func encode[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func decimal(n int64) string { return strconv.FormatInt(n, 10) }
