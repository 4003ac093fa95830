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

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Endpoint receives commands, taps and events at one URL. It refuses whatever
// was not signed with the signing secret in the last five minutes.
type Endpoint struct {
	bot      *Bot
	receiver *receiver
}

// Endpoint returns an endpoint that hands its input to handler.
func (b *Bot) Endpoint(handler chat.Handler) Endpoint { return Endpoint{b, b.newReceiver(handler)} }

// Drain waits, a few seconds at most, for the work that outlasts its request:
// answers, and input that had to be acknowledged before it was stored.
func (e Endpoint) Drain() { e.receiver.Drain() }

func (e Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := e.verified(w, r)
	if err != nil {
		http.Error(w, "This request does not bear a fresh signature from Slack.", http.StatusUnauthorized)
		return
	}
	var p payload
	if json.Valid(body) {
		p, err = e.readEvent(w, r, body)
	} else {
		r.Body = io.NopCloser(bytes.NewReader(body))
		p, err = readForm(r)
	}
	if err != nil {
		// It is acknowledged all the same, as it would be no more readable the next time.
		e.bot.warn("ignoring a payload that cannot be read", err)
	}
	acks := make(chan ack, 1)
	e.receiver.accept(context.WithoutCancel(r.Context()), p, func(answer ack) { acks <- answer })
	switch answer := <-acks; {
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
	body, err := io.ReadAll(io.TeeReader(http.MaxBytesReader(w, r.Body, chatkit.MaxRequestBytes), &verifier))
	if err != nil {
		return nil, err
	}
	return body, verifier.Ensure()
}

// readEvent also answers the challenge by which Slack proves the URL.
func (e Endpoint) readEvent(w http.ResponseWriter, r *http.Request, body []byte) (payload, error) {
	var outer struct{ Type, Challenge string }
	if err := json.Unmarshal(body, &outer); err != nil {
		return payload{}, err
	}
	if outer.Type == slackevents.URLVerification {
		w.Header().Set("Content-Type", "text/plain")
		_, err := io.WriteString(w, outer.Challenge)
		return payload{}, err
	}
	event, err := slackevents.ParseEvent(body, slackevents.OptionNoVerifyToken())
	if err != nil {
		return payload{}, err
	}
	retry, _ := strconv.Atoi(r.Header.Get("X-Slack-Retry-Num"))
	return e.bot.readEvent(event, retry), nil
}

// readForm reads a tap or a command. Slack's ssl_check reads as a command from nobody, and so is just acknowledged.
func readForm(r *http.Request) (payload, error) {
	if encoded := r.PostFormValue("payload"); encoded != "" {
		var tap slackapi.InteractionCallback
		if err := json.Unmarshal([]byte(encoded), &tap); err != nil {
			return payload{}, err
		}
		return readTap(tap), nil
	}
	command, err := slackapi.SlashCommandParse(r)
	return readCommand(command), err
}
