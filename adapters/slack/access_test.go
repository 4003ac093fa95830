package slack_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestAWrongTokenIsNamed(t *testing.T) {
	workspace := slacktest.Start(t, slacktest.Options{})
	for _, c := range []struct{ bot, app, want string }{
		{"xoxb-stale", slacktest.AppToken, "SLACK_BOT_TOKEN was refused"},
		{slacktest.BotToken, "xapp-stale", "SLACK_APP_TOKEN was refused"},
		{slacktest.AppToken, slacktest.BotToken, "are swapped"},
		{slacktest.BotToken, slacktest.BotToken, "SLACK_APP_TOKEN holds a bot token"},
		{slacktest.AppToken, slacktest.AppToken, "SLACK_BOT_TOKEN holds an app-level token"},
		{"xoxb-two\nlines", slacktest.AppToken, "SLACK_BOT_TOKEN holds more than a token"},
		{"", slacktest.AppToken, "SLACK_BOT_TOKEN is not set"},
		{slacktest.BotToken, "", "SLACK_APP_TOKEN is not set"},
	} {
		_, err := slack.Connect(t.Context(), slack.Config{BotToken: c.bot, AppToken: c.app, APIURL: workspace.APIURL()})
		if !chatkit.IsTokenError(err) || !strings.Contains(err.Error(), c.want) ||
			!strings.Contains(err.Error(), "begins x") {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

func TestAnOutageIsNotAWrongToken(t *testing.T) {
	workspace := slacktest.Start(t, slacktest.Options{})
	cfg := config(workspace)
	cfg.BotToken, cfg.APIURL = cfg.BotToken+"\r\n", strings.TrimSuffix(cfg.APIURL, "/")
	workspace.Inject("auth.test", slacktest.BadGateway, slacktest.Refuse(""))
	workspace.Inject("apps.connections.open", slacktest.Refuse("internal_error"))
	for range 3 {
		if _, err := slack.Connect(t.Context(), cfg); err == nil || chatkit.IsTokenError(err) {
			t.Errorf("got %v", err)
		}
	}
	if bot, err := slack.Connect(t.Context(), cfg); err != nil || bot.Namespace() != "slack:"+slacktest.TeamID {
		t.Errorf("after the outage, got %v", err)
	}
}

func TestLosingAccessStopsTheBotAndKeepsItsMessages(t *testing.T) {
	for name, lose := range map[string]func(*fixture){
		"uninstalled": func(r *fixture) { r.ok(r.Event(event{"type": "app_uninstalled"})) },
		"revoked": func(r *fixture) {
			r.ok(r.Event(event{"type": "tokens_revoked", "tokens": event{"bot": []string{slacktest.BotUserID}}}))
		},
		"unannounced": func(r *fixture) {
			r.WaitForSockets(1)
			r.Revoke()
			expect[chat.Retry](r, chat.Delivery{To: shared(r.channel), Message: message("Hello")})
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, unlimited)
			ended := make(chan error, 1)
			go func() { ended <- r.bot.Listen(t.Context(), chattest.Discard) }()
			lose(r)
			if err := <-ended; !chatkit.IsTokenError(err) {
				t.Errorf("Listen returned %v", err)
			}
			before := r.Calls("chat.postMessage")
			expect[chat.Retry](r, chat.Delivery{To: shared(r.channel), Message: message("Hello")})
			if r.Calls("chat.postMessage") != before {
				t.Error("called Slack with a dead token")
			}
		})
	}
}

func problems(findings []chat.Finding) string {
	return fmt.Sprint(slices.DeleteFunc(findings, func(f chat.Finding) bool { return f.Problem == "" }))
}

func TestCheckWantsEachScopeOfTheManifest(t *testing.T) {
	scopes, _ := manifest(t)
	r := newFixture(t, slacktest.Options{Scopes: scopes})
	if got := problems(r.bot.Check(t.Context())); got != "[]" || len(scopes) == 0 {
		t.Errorf("with %q: %s", scopes, got)
	}
	r.Revoke()
	if got := problems(r.bot.Check(t.Context())); !strings.Contains(got, "SLACK_BOT_TOKEN") ||
		!strings.Contains(got, "SLACK_APP_TOKEN") {
		t.Errorf("with dead tokens: %s", got)
	}
	for i, scope := range scopes {
		r := newFixture(t, slacktest.Options{Scopes: slices.Delete(slices.Clone(scopes), i, i+1)})
		if got := problems(r.bot.Check(t.Context())); !strings.Contains(got, "add "+scope+" to") {
			t.Errorf("without %s: %s", scope, got)
		}
	}
}

func TestTheEndpointTakesOnlyFreshSignedRequests(t *testing.T) {
	r := newFixture(t, unlimited)
	endpoint := r.bot.Endpoint(chattest.HandlerFunc(func(_ context.Context, in chat.Input) (chat.Reply, error) {
		t.Errorf("the handler heard %+v", in)
		return chat.Reply{}, nil
	}))
	const command, challenge = "channel_id=C1&user_id=U1&text=gm+end", `{"type":"url_verification","challenge":"echo"}`
	huge, now := command+strings.Repeat("x", 2<<20), time.Now()
	for name, c := range map[string]struct {
		body   string
		header http.Header
		status int
	}{
		"unsigned":  {command, http.Header{}, http.StatusUnauthorized},
		"altered":   {command, slacktest.Sign("text=help", now), http.StatusUnauthorized},
		"stale":     {command, slacktest.Sign(command, now.Add(-10*time.Minute)), http.StatusUnauthorized},
		"huge":      {huge, slacktest.Sign(huge, now), http.StatusUnauthorized},
		"ssl_check": {"ssl_check=1", slacktest.Sign("ssl_check=1", now), http.StatusOK},
		"challenge": {challenge, slacktest.Sign(challenge, now), http.StatusOK},
	} {
		request, answer := httptest.NewRequest(http.MethodPost, "/slack", strings.NewReader(c.body)),
			httptest.NewRecorder()
		request.Header = c.header
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		endpoint.ServeHTTP(answer, request)
		if answer.Code != c.status || (answer.Body.String() == "echo") != (name == "challenge") {
			t.Errorf("%s: got %d %q", name, answer.Code, answer.Body)
		}
	}
}

func TestNoSecretReachesALogOrAnError(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(func(in chat.Input) (chat.Reply, error) {
			return chat.Reply{Ephemeral: message("done " + in.Text)}, nil
		})
		echo := slacktest.Refuse("bad " + slacktest.BotToken + " " + slacktest.AppToken)
		r.Inject("users.info", echo)
		r.Inject(slacktest.ResponseURL, slacktest.Cut, slacktest.Cut, slacktest.Cut)
		r.ok(errors.Join(r.ann.Command(r.channel, "first"), r.ann.Command(r.channel, "second")))
		r.awaitMessage(r.ann, r.channel, "done second")

		said := r.log.String()
		if !strings.Contains(said, "an answer was not shown") || !strings.Contains(said, "could not learn") {
			r.Errorf("the failures are not in the log: %s", said)
		}
		for _, fault := range []slacktest.Fault{echo, slacktest.Cut} {
			r.Inject("chat.postMessage", fault)
			r.Inject("auth.test", fault, fault)
			_, err := slack.Connect(r.Context(), config(r.Server))
			said += fmt.Sprintf("%+v %+v %+v", err, r.bot.Check(r.Context()),
				r.bot.Send(r.Context(), chat.Delivery{To: shared(r.channel), Message: message("Hello")}))
		}
		for _, secret := range []string{
			slacktest.BotToken, slacktest.AppToken, slacktest.SigningSecret, "/hooks/", "ticket",
		} {
			if strings.Contains(said, secret) {
				r.Errorf("%s is in: %s", secret, said)
			}
		}
	})
}
