package telegramtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// method is a call of the Bot API, with the parameters that it takes.
type method struct {
	run    func(*Server, *call) (any, *apiError)
	params string
}

const (
	sendParams = " chat_id message_thread_id parse_mode reply_markup disable_notification protect_content" +
		" reply_parameters reply_to_message_id allow_sending_without_reply"
	textParams = " text entities link_preview_options disable_web_page_preview"
)

var methods = map[string]method{
	"getMe":                 {(*Server).getMe, ""},
	"getUpdates":            {(*Server).getUpdates, "offset limit timeout allowed_updates"},
	"setWebhook":            {(*Server).setWebhook, "url secret_token allowed_updates max_connections"},
	"deleteWebhook":         {(*Server).deleteWebhook, ""},
	"getWebhookInfo":        {(*Server).getWebhookInfo, ""},
	"setMyCommands":         {(*Server).setMyCommands, "commands scope language_code"},
	"getChatAdministrators": {(*Server).getChatAdministrators, "chat_id"},
	"getFile":               {(*Server).getFile, "file_id"},
	"answerCallbackQuery":   {(*Server).answerCallbackQuery, "callback_query_id text show_alert cache_time"},
	"sendMessage":           {(*Server).send, textParams + sendParams},
	"sendPhoto":             {(*Server).send, "photo caption caption_entities" + sendParams},
	"sendDocument":          {(*Server).send, "document caption caption_entities" + sendParams},
	"editMessageText":       {(*Server).editMessageText, "chat_id message_id parse_mode reply_markup" + textParams},
	"deleteMessage":         {(*Server).deleteMessage, "chat_id message_id"},
}

type call struct {
	ctx    context.Context
	method string
	params map[string]string
	file   *File
}

func (c *call) number(name string) int64 {
	n, _ := strconv.ParseInt(c.params[name], 10, 64)
	return n
}

// apiError is an answer that is not ok.
type apiError struct {
	code        int
	description string
	parameters  object
	violation   bool
}

func newAPIError(code int, why string) *apiError {
	return &apiError{code: code, description: strings.TrimSuffix(http.StatusText(code)+": "+why, ": ")}
}

func badRequest(why string) *apiError { return newAPIError(http.StatusBadRequest, why) }

// asViolation marks an error that a correct bot would never get.
func (r *apiError) asViolation() *apiError {
	r.violation = true
	return r
}

func (s *Server) addViolation(c *call, what string) {
	s.violations = append(s.violations, fmt.Sprintf("%s (chat %q): %s", c.method, c.params["chat_id"], what))
}

func (s *Server) serveCall(w http.ResponseWriter, r *http.Request) {
	c, err := readCall(r)
	if err != nil { // a bot that dies in mid-request has done no wrong
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	time.Sleep(s.opts.Latency / 2)
	result, apiErr, fault := s.runCall(c, r.PathValue("bot"))
	time.Sleep(s.opts.Latency / 2)

	status, answer := http.StatusOK, object{"ok": true, "result": result}
	switch {
	case fault == Cut:
		panic(http.ErrAbortHandler)
	case fault == BadGateway:
		chattest.WriteBadGateway(w)
		return
	case apiErr != nil:
		status, answer = apiErr.code, object{"ok": false, "error_code": apiErr.code, "description": apiErr.description}
		if apiErr.parameters != nil {
			answer["parameters"] = apiErr.parameters
		}
	}
	chattest.WriteJSON(w, status, answer)
}

func readCall(r *http.Request) (*call, error) {
	c := &call{ctx: r.Context(), method: r.PathValue("method"), params: map[string]string{}}
	if err := r.ParseForm(); err != nil {
		return nil, err
	}
	if err := r.ParseMultipartForm(2 * maxDocument); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, err
	}
	for name := range r.Form {
		c.params[name] = r.Form.Get(name)
	}
	for _, field := range []string{"photo", "document"} {
		if part, header, err := r.FormFile(field); err == nil {
			c.params[field], c.file = "", &File{Name: header.Filename, Photo: field == "photo"}
			c.file.Data, err = io.ReadAll(part)
			return c, errors.Join(err, part.Close())
		}
	}
	return c, nil
}

func (s *Server) runCall(c *call, bot string) (result any, apiErr *apiError, fault Fault) {
	defer s.lock()()
	s.calls[c.method]++
	if s.revoked || bot != "bot"+Token {
		return nil, newAPIError(http.StatusUnauthorized, ""), 0
	}
	m, known := methods[c.method]
	if !known {
		s.addViolation(c, "unknown method")
		return nil, newAPIError(http.StatusNotFound, "method not found"), 0
	}
	for name := range c.params {
		if !slices.Contains(strings.Fields(m.params), name) {
			s.addViolation(c, "unknown parameter "+name)
		}
	}
	var sendsTo *room
	if strings.Contains(m.params, "parse_mode") {
		sendsTo = s.rooms[c.number("chat_id")]
	}
	fault = s.nextFault(c.method)
	switch {
	case sendsTo != nil && s.opts.Now().Before(sendsTo.retryAt):
		s.addViolation(c, "sent during retry_after")
		return nil, s.tooManyRequests(nil, sendsTo.retryAt.Sub(s.opts.Now())), 0
	case fault == TooFast:
		return nil, s.tooManyRequests(sendsTo, time.Second), fault
	case fault == BadGateway:
		return nil, nil, fault
	}
	result, apiErr = m.run(s, c)
	if apiErr != nil && apiErr.violation {
		s.addViolation(c, apiErr.description)
	}
	return result, apiErr, fault
}
