package telegramtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"image"
	_ "image/png" // photos are measured
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxPhoto    = 10 << 20
	maxDocument = 50 << 20
)

// roomOf finds the chat that a call names, if the bot may act in it.
func (s *Server) roomOf(c *call) (*room, *apiError) {
	id := c.number("chat_id")
	switch r := s.rooms[id]; {
	case c.params["chat_id"] == "":
		return nil, badRequest("chat_id is empty").asViolation()
	case r == nil:
		return nil, badRequest("chat not found")
	case r.id != id:
		apiErr := badRequest("group chat was upgraded to a supergroup chat")
		apiErr.parameters = object{"migrate_to_chat_id": r.id}
		return nil, apiErr
	case r.forbidden != "":
		return nil, newAPIError(http.StatusForbidden, r.forbidden)
	default:
		return r, nil
	}
}

func (s *Server) send(c *call) (any, *apiError) {
	r, apiErr := s.roomOf(c)
	if apiErr != nil {
		return nil, apiErr
	}
	to := r.topics[c.number("message_thread_id")]
	var reply struct {
		ID       int64 `json:"message_id"`
		Optional bool  `json:"allow_sending_without_reply"`
	}
	if json.Unmarshal([]byte(c.params["reply_parameters"]), &reply) != nil {
		reply.ID, reply.Optional = c.number("reply_to_message_id"), c.params["allow_sending_without_reply"] == "true"
	}
	switch {
	case to == nil:
		return nil, badRequest("message thread not found")
	case to.closed:
		return nil, badRequest("TOPIC_CLOSED")
	case r.refusals[c.method] != "":
		return nil, badRequest(r.refusals[c.method])
	case r.status == "restricted":
		what := map[string]string{"sendMessage": "text messages", "sendPhoto": "photos", "sendDocument": "documents"}
		return nil, badRequest("not enough rights to send " + what[c.method] + " to the chat")
	case reply.ID != 0 && !reply.Optional && r.find(reply.ID) == nil:
		return nil, badRequest("message to be replied not found")
	}
	m, apiErr := s.compose(c)
	if apiErr != nil {
		return nil, apiErr.asViolation()
	}
	if apiErr := s.countSend(r); apiErr != nil {
		return nil, apiErr
	}
	m.Silent = c.params["disable_notification"] == "true"
	if r.find(reply.ID) != nil {
		m.Quotes = reply.ID
	}
	to.add(m, botUser)
	to.posts = append(to.posts, m)
	to.publish(m)
	return m.json(), nil
}

func (s *Server) editMessageText(c *call) (any, *apiError) {
	r, apiErr := s.roomOf(c)
	if apiErr != nil {
		return nil, apiErr
	}
	m := r.find(c.number("message_id"))
	edit, apiErr := s.compose(c)
	switch {
	case m == nil:
		return nil, badRequest("message to edit not found")
	case !m.byBot():
		return nil, badRequest("message can't be edited").asViolation()
	case m.File != nil:
		return nil, badRequest("there is no text in the message to edit").asViolation()
	case apiErr != nil:
		return nil, apiErr.asViolation()
	case edit.HTML == m.HTML && slices.EqualFunc(edit.Buttons, m.Buttons, slices.Equal):
		return nil, badRequest("message is not modified: specified new message content and reply markup " +
			"are exactly the same as a current content and reply markup of the message")
	}
	if apiErr := s.countSend(r); apiErr != nil {
		return nil, apiErr
	}
	m.Text, m.HTML, m.Buttons = edit.Text, edit.HTML, edit.Buttons
	m.Edits++
	m.chat.publish(m)
	return m.json(), nil
}

func (s *Server) deleteMessage(c *call) (any, *apiError) {
	r, apiErr := s.roomOf(c)
	if apiErr != nil {
		return nil, apiErr
	}
	m := r.find(c.number("message_id"))
	switch {
	case m == nil:
		return nil, badRequest("message to delete not found")
	case !m.byBot() && r.user == nil && r.status != "administrator":
		return nil, badRequest("message can't be deleted")
	}
	m.Deleted = true
	return true, nil
}

// compose checks a call's text, file and buttons.
func (s *Server) compose(c *call) (*Message, *apiError) {
	m := &Message{HTML: cmp.Or(c.params["text"], c.params["caption"]), File: c.file}
	text, autoLink, apiErr := parseHTML(m.HTML, c.params["parse_mode"])
	if apiErr != nil {
		return nil, apiErr
	}
	if autoLink != "" {
		s.addViolation(c, "the text holds a live mention or command: "+autoLink)
	}
	m.Text = strings.ReplaceAll(text, "\u2060", "")
	switch length := utf8.RuneCountInString(text); {
	case c.method == "sendPhoto" || c.method == "sendDocument":
		apiErr = checkFile(c.file, length)
	case m.HTML == "":
		apiErr = badRequest("message text is empty")
	case strings.TrimSpace(text) == "":
		apiErr = badRequest("text must be non-empty")
	case length > 4096 && c.method == "editMessageText":
		apiErr = badRequest("MESSAGE_TOO_LONG")
	case length > 4096:
		apiErr = badRequest("message is too long")
	}
	if apiErr == nil {
		m.Buttons, apiErr = keyboard(c.params["reply_markup"])
	}
	return m, apiErr
}

func checkFile(f *File, caption int) *apiError {
	switch {
	case caption > 1024:
		return badRequest("message caption is too long")
	case f == nil || len(f.Data) == 0:
		return badRequest("file must be non-empty")
	case len(f.Data) > maxDocument || f.Photo && len(f.Data) > maxPhoto:
		return newAPIError(http.StatusRequestEntityTooLarge, "")
	case !f.Photo:
		return nil
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(f.Data))
	if w, h := size.Width, size.Height; err != nil || w+h > 10_000 || max(w, h) > 20*min(w, h) {
		return badRequest("PHOTO_INVALID_DIMENSIONS")
	}
	return nil
}

func keyboard(markup string) ([][]Button, *apiError) {
	if markup == "" {
		return nil, nil
	}
	var parsed struct {
		Rows [][]Button `json:"inline_keyboard"`
	}
	if json.Unmarshal([]byte(markup), &parsed) != nil || parsed.Rows == nil {
		return nil, badRequest(`field "inline_keyboard" must be of type Array`)
	}
	for _, button := range slices.Concat(parsed.Rows...) {
		if button.Label == "" || button.Data == "" || len(button.Data) > 64 {
			return nil, badRequest("BUTTON_DATA_INVALID")
		}
	}
	return parsed.Rows, nil
}
