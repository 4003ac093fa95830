package slacktest

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const ackWithin = 3 * time.Second

// The kinds of delivery, as Socket Mode names them.
const (
	slashCommand = "slash_commands"
	interactive  = "interactive"
	eventsAPI    = "events_api"
)

// ErrLost means that the app was not there to acknowledge, which is no violation.
var ErrLost = errors.New("the app could not be reached")

var errNoAck = errors.New("no acknowledgement within 3 seconds")

type delivery struct {
	kind    string
	payload object
	retry   int
	// from and in say where an answer in a command's acknowledgement shows.
	from *User
	in   *Channel
}

// DeliverTo sends all that follows to a URL, signed, in place of a socket.
func (s *Server) DeliverTo(endpoint string) {
	s.locked(func() {
		s.endpoint = endpoint
		s.connected.Broadcast()
	})
}

// Repeat has each of the next n commands, taps and events delivered twice.
func (s *Server) Repeat(n int) { s.locked(func() { s.repeats = n }) }

func (s *Server) deliver(d delivery) error {
	err := s.attempt(d)
	// Slack waits minutes between retries. The fake does not.
	for err != nil && d.kind == eventsAPI && d.retry < 3 {
		d.retry++
		err = s.attempt(d)
	}
	repeat := false
	s.locked(func() {
		repeat = err == nil && s.repeats > 0
		if repeat {
			s.repeats--
		}
	})
	if repeat {
		d.retry++
		err = s.attempt(d)
	}
	if errors.Is(err, errNoAck) {
		s.locked(func() { s.addViolation("%s: %v", d.kind, err) })
	}
	return err
}

func (s *Server) attempt(d delivery) error {
	var endpoint string
	var link *socket
	s.await(&s.connected, func() bool {
		endpoint = s.endpoint
		if len(s.sockets) > 0 {
			link = s.sockets[0]
			s.sockets = append(s.sockets[1:], link)
		}
		return endpoint != "" || link != nil
	})
	switch {
	case endpoint != "":
		return s.overHTTP(endpoint, d)
	case link != nil:
		return s.overSocket(link, d)
	}
	return ErrLost
}

func (s *Server) overHTTP(endpoint string, d delivery) error {
	body, contentType := d.encode()
	req, err := http.NewRequest(http.MethodPost, endpoint, strings.NewReader(body))
	if err != nil {
		return err
	}
	req.Header = Sign(body, time.Now())
	req.Header.Set("Content-Type", contentType)
	if d.kind == eventsAPI && d.retry > 0 {
		req.Header.Set("X-Slack-Retry-Num", strconv.Itoa(d.retry))
	}
	resp, err := s.client.Do(req)
	if failure, ok := errors.AsType[*url.Error](err); ok && failure.Timeout() {
		return errNoAck
	} else if err != nil {
		return errors.Join(ErrLost, err)
	}
	defer func() { _ = resp.Body.Close() }()
	answer, err := io.ReadAll(resp.Body)
	if err != nil || resp.StatusCode != http.StatusOK {
		return fmt.Errorf("%w, but %s", errNoAck, resp.Status)
	}
	s.locked(func() { s.showAnswer(d, answer) })
	return nil
}

func (d delivery) encode() (body, contentType string) {
	encoded, _ := json.Marshal(d.payload)
	form := url.Values{}
	switch d.kind {
	case eventsAPI:
		return string(encoded), "application/json"
	case interactive:
		form.Set("payload", string(encoded))
	default:
		for key, value := range d.payload {
			form.Set(key, fmt.Sprint(value))
		}
	}
	return form.Encode(), "application/x-www-form-urlencoded"
}

// showAnswer shows what came with an acknowledgement, if anything did.
func (s *Server) showAnswer(d delivery, answer []byte) {
	if len(answer) == 0 {
		return
	}
	if d.kind != slashCommand {
		s.addViolation("the acknowledgement of %s has a payload", d.kind)
		return
	}
	s.respond(&responseURL{to: d.from, in: d.in, trigger: fmt.Sprint(d.payload["trigger_id"])}, answer)
}

// Sign returns the headers with which Slack would have sent a body at that time.
func Sign(body string, at time.Time) http.Header {
	stamp := strconv.FormatInt(at.Unix(), 10)
	mac := hmac.New(sha256.New, []byte(SigningSecret))
	fmt.Fprintf(mac, "v0:%s:%s", stamp, body)
	return http.Header{"X-Slack-Request-Timestamp": {stamp}, "X-Slack-Signature": {fmt.Sprintf("v0=%x", mac.Sum(nil))}}
}
