package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"

	slackapi "github.com/slack-go/slack"
	"github.com/slack-go/slack/slackevents"

	"github.com/daymarch/daymarch/core/chat"
)

const maxRequest = 1 << 20

// Endpoint receives commands, taps and events at one URL. It refuses whatever
// was not signed with the signing secret in the last five minutes.
type Endpoint struct {
	bot   *Bot
	inbox *inbox
}

// Endpoint returns an endpoint that hands its input to handler.
func (b *Bot) Endpoint(handler chat.Handler) Endpoint { return Endpoint{b, b.newInbox(handler)} }

// Drain waits, a few seconds at most, for the work that outlasts its request:
// answers, and input that had to be acknowledged before it was stored.
func (e Endpoint) Drain() { e.inbox.drain() }

func (e Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := e.verified(w, r)
	if err != nil {
		http.Error(w, "This request does not bear a fresh signature from Slack.", http.StatusUnauthorized)
		return
	}
	var a arrival
	if json.Valid(body) {
		a, err = e.readEvent(w, r, body)
	} else {
		r.Body = io.NopCloser(bytes.NewReader(body))
		a, err = readForm(r)
	}
	if err != nil {
		// It is acknowledged all the same, as it would be no more readable the next time.
		e.bot.warn("ignoring a payload that cannot be read", err)
	}
	settled := make(chan ack, 1)
	e.inbox.take(context.WithoutCancel(r.Context()), a, func(answer ack) { settled <- answer })
	switch answer := <-settled; {
	case !answer.send:
		http.Error(w, "Please deliver this again.", http.StatusInternalServerError)
	case answer.notice != nil:
		w.Header().Set("Content-Type", "application/json")
		if err := json.NewEncoder(w).Encode(answer.notice); err != nil {
			e.bot.warn("an acknowledgement was lost", err)
		}
	}
}

func (e Endpoint) verified(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	verifier, err := slackapi.NewSecretsVerifier(r.Header, e.bot.cfg.SigningSecret)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.TeeReader(http.MaxBytesReader(w, r.Body, maxRequest), &verifier))
	if err != nil {
		return nil, err
	}
	return body, verifier.Ensure()
}

// readEvent also answers the challenge by which Slack proves the URL.
func (e Endpoint) readEvent(w http.ResponseWriter, r *http.Request, body []byte) (arrival, error) {
	var outer struct{ Type, Challenge string }
	if err := json.Unmarshal(body, &outer); err != nil {
		return arrival{}, err
	}
	if outer.Type == slackevents.URLVerification {
		w.Header().Set("Content-Type", "text/plain")
		_, err := io.WriteString(w, outer.Challenge)
		return arrival{}, err
	}
	event, err := slackevents.ParseEvent(body, slackevents.OptionNoVerifyToken())
	if err != nil {
		return arrival{}, err
	}
	retry, _ := strconv.Atoi(r.Header.Get("X-Slack-Retry-Num"))
	return e.bot.eventArrival(event, retry), nil
}

// readForm reads a tap or a command. Slack's ssl_check reads as a command from nobody, and so is just acknowledged.
func readForm(r *http.Request) (arrival, error) {
	if payload := r.PostFormValue("payload"); payload != "" {
		var tap slackapi.InteractionCallback
		if err := json.Unmarshal([]byte(payload), &tap); err != nil {
			return arrival{}, err
		}
		return tapArrival(tap), nil
	}
	command, err := slackapi.SlashCommandParse(r)
	return commandArrival(command), err
}
