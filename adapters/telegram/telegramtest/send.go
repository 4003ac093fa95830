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

// reach finds the chat that a call names, if the bot may act in it.
func (s *Server) reach(c *call) (*room, *refusal) {
	id := c.number("chat_id")
	switch r := s.rooms[id]; {
	case c.params["chat_id"] == "":
		return nil, bad("chat_id is empty").blame()
	case r == nil:
		return nil, bad("chat not found")
	case r.id != id:
		no := bad("group chat was upgraded to a supergroup chat")
		no.parameters = object{"migrate_to_chat_id": r.id}
		return nil, no
	case r.forbidden != "":
		return nil, refuse(http.StatusForbidden, r.forbidden)
	default:
		return r, nil
	}
}

func (s *Server) send(c *call) (any, *refusal) {
	r, no := s.reach(c)
	if no != nil {
		return nil, no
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
		return nil, bad("message thread not found")
	case to.closed:
		return nil, bad("TOPIC_CLOSED")
	case r.refusals[c.method] != "":
		return nil, bad(r.refusals[c.method])
	case r.status == "restricted":
		what := map[string]string{"sendMessage": "text messages", "sendPhoto": "photos", "sendDocument": "documents"}
		return nil, bad("not enough rights to send " + what[c.method] + " to the chat")
	case reply.ID != 0 && !reply.Optional && r.find(reply.ID) == nil:
		return nil, bad("message to be replied not found")
	}
	m, no := s.compose(c)
	if no != nil {
		return nil, no.blame()
	}
	if no := s.spend(r); no != nil {
		return nil, no
	}
	to.add(m, botUser)
	to.posts = append(to.posts, m)
	to.publish(m)
	return m.json(), nil
}

func (s *Server) editMessageText(c *call) (any, *refusal) {
	r, no := s.reach(c)
	if no != nil {
		return nil, no
	}
	m := r.find(c.number("message_id"))
	edit, no := s.compose(c)
	switch {
	case m == nil:
		return nil, bad("message to edit not found")
	case !m.byBot():
		return nil, bad("message can't be edited").blame()
	case m.File != nil:
		return nil, bad("there is no text in the message to edit").blame()
	case no != nil:
		return nil, no.blame()
	case edit.HTML == m.HTML && slices.EqualFunc(edit.Buttons, m.Buttons, slices.Equal):
		return nil, bad("message is not modified: specified new message content and reply markup " +
			"are exactly the same as a current content and reply markup of the message")
	}
	if no := s.spend(r); no != nil {
		return nil, no
	}
	m.Text, m.HTML, m.Buttons = edit.Text, edit.HTML, edit.Buttons
	m.Edits++
	m.chat.publish(m)
	return m.json(), nil
}

func (s *Server) deleteMessage(c *call) (any, *refusal) {
	r, no := s.reach(c)
	if no != nil {
		return nil, no
	}
	m := r.find(c.number("message_id"))
	switch {
	case m == nil:
		return nil, bad("message to delete not found")
	case !m.byBot() && r.user == nil && r.status != "administrator":
		return nil, bad("message can't be deleted")
	}
	m.Deleted = true
	return true, nil
}

// compose checks a call's text, file and buttons.
func (s *Server) compose(c *call) (*Message, *refusal) {
	m := &Message{HTML: cmp.Or(c.params["text"], c.params["caption"]), File: c.file}
	text, live, no := parse(m.HTML, c.params["parse_mode"])
	if no != nil {
		return nil, no
	}
	if live != "" {
		s.violate(c, "the text holds a live mention or command: "+live)
	}
	m.Text = strings.ReplaceAll(text, "\u2060", "")
	switch length := utf8.RuneCountInString(text); {
	case c.method == "sendPhoto" || c.method == "sendDocument":
		no = checkFile(c.file, length)
	case m.HTML == "":
		no = bad("message text is empty")
	case strings.TrimSpace(text) == "":
		no = bad("text must be non-empty")
	case length > 4096 && c.method == "editMessageText":
		no = bad("MESSAGE_TOO_LONG")
	case length > 4096:
		no = bad("message is too long")
	}
	if no == nil {
		m.Buttons, no = keyboard(c.params["reply_markup"])
	}
	return m, no
}

func checkFile(f *File, caption int) *refusal {
	switch {
	case caption > 1024:
		return bad("message caption is too long")
	case f == nil || len(f.Data) == 0:
		return bad("file must be non-empty")
	case len(f.Data) > maxDocument || f.Photo && len(f.Data) > maxPhoto:
		return refuse(http.StatusRequestEntityTooLarge, "")
	case !f.Photo:
		return nil
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(f.Data))
	if w, h := size.Width, size.Height; err != nil || w+h > 10_000 || max(w, h) > 20*min(w, h) {
		return bad("PHOTO_INVALID_DIMENSIONS")
	}
	return nil
}

func keyboard(markup string) ([][]Button, *refusal) {
	if markup == "" {
		return nil, nil
	}
	var parsed struct {
		Rows [][]Button `json:"inline_keyboard"`
	}
	if json.Unmarshal([]byte(markup), &parsed) != nil || parsed.Rows == nil {
		return nil, bad(`field "inline_keyboard" must be of type Array`)
	}
	for _, button := range slices.Concat(parsed.Rows...) {
		if button.Label == "" || button.Data == "" || len(button.Data) > 64 {
			return nil, bad("BUTTON_DATA_INVALID")
		}
	}
	return parsed.Rows, nil
}
