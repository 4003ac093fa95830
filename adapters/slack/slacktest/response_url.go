package slacktest

import (
	"encoding/json"
	"io"
	"net/http"
	"time"
)

// responseURL is a response_url.
type responseURL struct {
	to      *User
	in      *Channel
	tapped  *Message
	trigger string
	expires time.Time
	uses    int
}

// newResponseURL begins a command or a tap, whose ID it leaves as the person's latest.
func (s *Server) newResponseURL(to *User, in *Channel, tapped *Message) string {
	id := s.newID("secret-")
	to.lastTrigger = s.newID("trigger.")
	expires := s.opts.Now().Add(30 * time.Minute)
	s.responseURLs[id] = &responseURL{to: to, in: in, tapped: tapped, trigger: to.lastTrigger, expires: expires}
	return s.URL + "/hooks/" + id
}

func (s *Server) serveResponseURL(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	body, _ := io.ReadAll(r.Body)
	s.serveCall(w, ResponseURL, id, func() (int, object) {
		if r.Header.Get("Authorization") != "" {
			s.addViolation("a token was sent to a response_url")
		}
		h := s.responseURLs[id]
		switch {
		case h == nil || s.opts.Now().After(h.expires):
			return http.StatusNotFound, apiError("expired_url")
		case h.uses == 5:
			return http.StatusNotFound, s.violationError("used_url", "a sixth use")
		}
		h.uses++
		if apiErr := s.respond(h, body); apiErr != nil {
			return http.StatusBadRequest, apiErr
		}
		return http.StatusOK, object{"ok": true}
	})
}

// respond shows an answer to a command or a tap. Unless it says otherwise, one to a tap replaces what was tapped.
func (s *Server) respond(h *responseURL, body []byte) (apiErr object) {
	var answer struct {
		Text    string
		Blocks  json.RawMessage
		Type    string `json:"response_type"`
		Replace *bool  `json:"replace_original"`
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return s.violationError("invalid_payload", err.Error())
	}
	m, apiErr := s.readMessage(answer.Text, string(answer.Blocks))
	if apiErr != nil {
		return apiErr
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
