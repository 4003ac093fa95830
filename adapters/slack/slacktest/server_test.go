package slacktest_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack"

	"github.com/daymarch/daymarch/adapters/slack/slacktest"
)

func client(s *slacktest.Server, token string) *slack.Client {
	return slack.New(token, slack.OptionAPIURL(s.APIURL()), slack.OptionAppLevelToken(slacktest.AppToken))
}

func text(words string) slack.MsgOption { return slack.MsgOptionText(words, false) }

func sections(n, length int) slack.MsgOption {
	var blocks []slack.Block
	for range n {
		blocks = append(blocks,
			slack.NewSectionBlock(&slack.TextBlockObject{Type: "mrkdwn", Text: strings.Repeat("a", length)}, nil, nil))
	}
	return slack.MsgOptionCompose(text("a"), slack.MsgOptionBlocks(blocks...))
}

func TestTheFakeRefusesBadPosts(t *testing.T) {
	s := slacktest.New(slacktest.Options{NoLimits: true})
	defer s.Close()
	ann, table := s.User("Ann"), s.Channel()
	button := slack.NewButtonBlockElement("same", "v", &slack.TextBlockObject{Type: "plain_text", Text: "Go"})
	twins := slack.MsgOptionCompose(text("a"), slack.MsgOptionBlocks(slack.NewActionBlock("", button, button)))
	for _, c := range []struct {
		token, channel string
		content        slack.MsgOption
		code           string
		violation      bool
	}{
		{"", table.ID, text("a"), "not_authed", true},
		{"xoxb-other", table.ID, text("a"), "invalid_auth", false},
		{slacktest.AppToken, table.ID, text("a"), "not_allowed_token_type", false},
		{slacktest.BotToken, "C404", text("a"), "channel_not_found", false},
		{slacktest.BotToken, ann.ID, text("a"), "channel_not_found", true},
		{slacktest.BotToken, table.ID, text(""), "no_text", true},
		{slacktest.BotToken, table.ID, sections(1, 3001), "invalid_blocks", true},
		{slacktest.BotToken, table.ID, sections(51, 1), "invalid_blocks", true},
		{slacktest.BotToken, table.ID, twins, "invalid_blocks", true},
		{slacktest.BotToken, table.ID, sections(3, 3000), "msg_blocks_too_long", true},
		{
			slacktest.BotToken, table.ID, slack.MsgOptionCompose(slack.MsgOptionUpdate("1.1"), text("a")),
			"message_not_found", false,
		},
		{slacktest.BotToken, table.ID, slack.MsgOptionCompose(slack.MsgOptionUpdate("1.1"),
			text(strings.Repeat("é", 2001))), "msg_too_long", true},
		{
			slacktest.BotToken, table.ID, slack.MsgOptionCompose(slack.MsgOptionPostEphemeral(ann.ID), text("a")),
			"user_not_in_channel", false,
		},
		{slacktest.BotToken, table.ID, slack.MsgOptionDelete("1.1"), "unknown_method", true},
		{slacktest.BotToken, table.ID, text("<!here>"), "", true},
	} {
		before := len(s.Violations())
		_, _, err := client(s, c.token).PostMessage(c.channel, c.content)
		refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
		if added := s.Violations()[before:]; refusal.Err != c.code || (len(added) > 0) != c.violation {
			t.Errorf("want %q, got %v with violations %q", c.code, err, added)
		}
	}
}

func TestTheFakeHoldsAnAppToItsLimits(t *testing.T) {
	var seconds atomic.Int64
	s := slacktest.New(slacktest.Options{Now: func() time.Time { return time.Unix(seconds.Load(), 0) }})
	defer s.Close()
	table := s.Channel()
	post := func(at int64, allowed bool, violations int) {
		t.Helper()
		seconds.Store(at)
		_, _, err := client(s, slacktest.BotToken).PostMessage(table.ID, text("a"))
		if _, limited := errors.AsType[*slack.RateLimitedError](err); limited == allowed ||
			len(s.Violations()) != violations {
			t.Errorf("at %d s: %v, with violations %q", at, err, s.Violations())
		}
	}
	post(0, true, 0)
	post(0, false, 1)
	post(1, true, 1)
	s.Inject("chat.postMessage", slacktest.TooFast(5))
	post(2, false, 1)
	post(4, false, 2)
	post(7, true, 2)
}

func TestAResponseURLHasFiveUsesAndAnAckIsRequired(t *testing.T) {
	s := slacktest.New(slacktest.Options{})
	defer s.Close()
	var answered atomic.Int32
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for range 6 {
			if slack.PostWebhook(r.FormValue("response_url"), &slack.WebhookMessage{Text: "a"}) == nil {
				answered.Add(1)
			}
		}
		w.WriteHeader(http.StatusInternalServerError)
	}))
	defer app.Close()
	s.DeliverTo(app.URL)
	if err := s.User("Ann").Command(s.Channel(), "help"); err == nil || answered.Load() != 5 ||
		len(s.Violations()) != 2 {
		t.Errorf("got %v after %d answers, with violations %q", err, answered.Load(), s.Violations())
	}
}

func TestTheEleventhSocketIsTurnedAway(t *testing.T) {
	s := slacktest.Start(t, slacktest.Options{})
	for n := 1; n <= 11; n++ {
		_, url, err := client(s, slacktest.BotToken).StartSocketModeContext(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		conn, resp, err := websocket.DefaultDialer.Dial(url, nil)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
		_ = resp.Body.Close()
		var first struct{ Reason string }
		if err := conn.ReadJSON(&first); err != nil || (first.Reason == "too_many_websockets") != (n == 11) {
			t.Errorf("socket %d: %+v, %v", n, first, err)
		}
	}
}

func TestADownloadNeedsTheToken(t *testing.T) {
	s := slacktest.Start(t, slacktest.Options{})
	link := strings.TrimSuffix(s.APIURL(), "api/") + "files-pri/F1"
	if err := client(s, "xoxb-other").GetFile(link, &strings.Builder{}); err == nil ||
		!strings.Contains(err.Error(), "sign-in") {
		t.Errorf("got %v", err)
	}
}
