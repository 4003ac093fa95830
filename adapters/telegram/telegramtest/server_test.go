package telegramtest_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
)

// ask makes a call whose parameters are written "name=value|name=value", and returns its result or its refusal.
func ask(t *testing.T, tg *telegramtest.Server, method, params string) string {
	t.Helper()
	form := url.Values{}
	for pair := range strings.SplitSeq(params, "|") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			form.Set(name, value)
		}
	}
	resp, err := http.PostForm(tg.URL+"/bot"+telegramtest.Token+"/"+method, form)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	var answer struct {
		Description string
		Result      json.RawMessage
	}
	if err := json.NewDecoder(resp.Body).Decode(&answer); err != nil {
		t.Fatal(err)
	}
	return answer.Description + string(answer.Result)
}

func TestMistakesAreViolations(t *testing.T) {
	tg := telegramtest.New(telegramtest.Options{})
	defer tg.Close()
	to := "chat_id=" + tg.Group(tg.User("Ann", "")).ID() + "|parse_mode=HTML|"
	for i, c := range []struct{ method, params, want string }{
		{"sendPigeon", "", "unknown method"},
		{"sendMessage", "text=a", "chat_id is empty"},
		{"sendMessage", to, "message text is empty"},
		{"sendMessage", to + "text=<b> </b>", "text must be non-empty"},
		{"sendMessage", to + "text=" + strings.Repeat("🐺", 4097), "message is too long"},
		{"sendMessage", to + "text=one<br>", `Unsupported start tag "br" at byte offset 3`},
		{"sendMessage", to + "text=1 < 2", "Unsupported start tag"},
		{"sendMessage", to + "text=one</b>", "Unexpected end tag at byte offset 3"},
		{"sendMessage", to + "text=<b>one", `Can't find end tag corresponding to start tag "b"`},
		{"sendMessage", to + `text=a|reply_markup={"inline_keyboard":null}`, "must be of type Array"},
		{
			"sendMessage", to + `text=a|reply_markup={"inline_keyboard":[[{"text":"a","callback_data":"` +
				strings.Repeat("é", 33) + `"}]]}`, "BUTTON_DATA_INVALID",
		},
		{"sendMessage", to + "text=a|colour=red", "unknown parameter colour"},
		{"sendMessage", to + "text=hi @<b>bob</b>", "live mention"},
		{"sendDocument", to, "file must be non-empty"},
		{"sendPhoto", to + "caption=" + strings.Repeat("a", 1025), "caption is too long"},
		{"answerCallbackQuery", "callback_query_id=9", "query ID is invalid"},
		{"getFile", "file_id=9", "invalid file_id"},
		{"getUpdates", "offset=-1", "out of range"},
		{"setMyCommands", `commands=[{"command":"Vote","description":"a"}]`, "BOT_COMMAND_INVALID"},
	} {
		ask(t, tg, c.method, c.params)
		if got := tg.Violations(); len(got) != i+1 || !strings.Contains(got[i], c.want) {
			t.Fatalf("want %q, got %q", c.want, got[i:])
		}
	}
}

func TestTheClockRulesLimitsAndTaps(t *testing.T) {
	var seconds atomic.Int64
	tg := telegramtest.New(telegramtest.Options{
		Limits: telegramtest.RealLimits, Now: func() time.Time { return time.Unix(seconds.Load(), 0) },
	})
	defer tg.Close()
	ann := tg.User("Ann", "")
	table := tg.Group(ann)
	send := func() string { return ask(t, tg, "sendMessage", "text=a|chat_id="+table.ID()) }
	for range 20 {
		send()
		seconds.Add(1)
	}
	if got := send(); got != "Too Many Requests: retry after 40" {
		t.Errorf("the 21st message got %s", got)
	}
	send()
	ann.Press(table.Messages()[0], "late")
	ask(t, tg, "getUpdates", "")
	if got := strings.Join(tg.Violations(), "\n"); !strings.Contains(got, "during retry_after") ||
		!strings.Contains(got, "never answered") {
		t.Error(got)
	}
	seconds.Add(151)
	if got := ask(t, tg, "getUpdates", ""); strings.Contains(got, "late") || !strings.Contains(got, "my_chat_member") {
		t.Errorf("after 151 s the queue is %s", got)
	}
}

func TestPrivacyMode(t *testing.T) {
	tg := telegramtest.Start(t, telegramtest.Options{})
	ann := tg.User("Ann", "")
	table := tg.Group(ann)
	for line, heard := range map[string]int{
		"hello": 0, "/vote": 0, "/vote@other_bot": 0, "/vote@" + telegramtest.BotName: 1,
	} {
		before := tg.Pending()
		ann.Say(table, line)
		if tg.Pending()-before != heard {
			t.Errorf("%q was heard %d times", line, tg.Pending()-before)
		}
	}
}
