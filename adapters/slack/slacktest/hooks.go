package slacktest

import (
	"encoding/json"
	"io"
	"net/http"
	"time"
)

// hook is a response_url.
type hook struct {
	to      *User
	in      *Channel
	tapped  *Message
	trigger string
	expires time.Time
	uses    int
}

// newHook begins a command or a tap, whose ID it leaves as the person's latest.
func (s *Server) newHook(to *User, in *Channel, tapped *Message) string {
	id := s.newID("secret-")
	to.lastTrigger = s.newID("trigger.")
	expires := s.opts.Now().Add(30 * time.Minute)
	s.hooks[id] = &hook{to: to, in: in, tapped: tapped, trigger: to.lastTrigger, expires: expires}
	return s.http.URL + "/hooks/" + id
}

func (s *Server) serveHook(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	body, _ := io.ReadAll(r.Body)
	s.answer(w, ResponseURL, id, func() (int, object) {
		if r.Header.Get("Authorization") != "" {
			s.violate("a token was sent to a response_url")
		}
		h := s.hooks[id]
		switch {
		case h == nil || s.opts.Now().After(h.expires):
			return http.StatusNotFound, refusal("expired_url")
		case h.uses == 5:
			return http.StatusNotFound, s.blunder("used_url", "a sixth use")
		}
		h.uses++
		if refused := s.respond(h, body); refused != nil {
			return http.StatusBadRequest, refused
		}
		return http.StatusOK, object{"ok": true}
	})
}

// respond shows an answer to a command or a tap. Unless it says otherwise, one to a tap replaces what was tapped.
func (s *Server) respond(h *hook, body []byte) (refused object) {
	var answer struct {
		Text    string
		Blocks  json.RawMessage
		Type    string `json:"response_type"`
		Replace *bool  `json:"replace_original"`
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return s.blunder("invalid_payload", err.Error())
	}
	m, refused := s.read(answer.Text, string(answer.Blocks))
	if refused != nil {
		return refused
	}
	if h.tapped != nil && (answer.Replace == nil || *answer.Replace) {
		h.tapped.replace(m)
		return nil
	}
	if answer.Type != "in_channel" {
		m.OnlyFor = h.to.ID
	}
	m.Trigger = h.trigger
	h.in.add(m)
	return nil
}
