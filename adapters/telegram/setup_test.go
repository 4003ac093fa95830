package telegram_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/adapters/telegram"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestConnectTellsMistakesFromOutages(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	connect := func(cfg telegram.Config) error {
		cfg.APIURL = r.tg.URL
		_, err := telegram.Connect(r.ctx, cfg)
		return err
	}
	for _, token := range []string{"", "123:wrong", "bot" + telegramtest.Token, "123:a b%zz"} {
		if err := connect(telegram.Config{Token: token}); !chatkit.IsTokenError(err) ||
			!strings.Contains(err.Error(), "@BotFather") {
			t.Errorf("%q gave %v", token, err)
		}
	}
	badSecret := telegram.Config{Token: telegramtest.Token, WebhookSecret: "a b"}
	if err := connect(badSecret); !errors.Is(err, telegram.ErrConfig) {
		t.Errorf("a bad secret gave %v", err)
	}
	r.tg.Inject("getMe", telegramtest.BadGateway, telegramtest.Cut, telegramtest.TooFast)
	for range 3 {
		if err := connect(telegram.Config{Token: telegramtest.Token}); err == nil || chatkit.IsTokenError(err) {
			t.Errorf("an outage gave %v", err)
		}
	}
	if err := connect(telegram.Config{Token: " " + telegramtest.Token + "\r\n"}); err != nil ||
		r.bot.Namespace() != "telegram:7000000001" {
		t.Error(r.bot.Namespace(), err)
	}
}

func TestReplicasSetTheWebhookAndTheMenus(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.connect(telegram.Config{WebhookURL: "http://bot.invalid/"})
	if err := r.bot.SetWebhook(r.ctx); !errors.Is(err, telegram.ErrConfig) {
		t.Errorf("plain HTTP gave %v", err)
	}
	r.connect(telegram.Config{
		WebhookURL:  r.tg.URL + "/nowhere",
		GroupMenu:   []chat.MenuItem{{Command: "vote", Summary: "Vote"}},
		PrivateMenu: []chat.MenuItem{{Command: "gm", Summary: "The panel"}},
	})
	if err := errors.Join(r.bot.SetWebhook(r.ctx), r.bot.SetWebhook(r.ctx)); err != nil {
		t.Error(err)
	}
	got := slices.Concat(r.tg.Menu("all_group_chats"), r.tg.Menu("all_private_chats"))
	if !slices.Equal(got, []string{"vote", "gm"}) {
		t.Errorf("the menus are %q", got)
	}
}

func postUpdate(hook http.Handler, secret, body string) int {
	req, answer := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(body)), httptest.NewRecorder()
	req.Header.Set("X-Telegram-Bot-Api-Secret-Token", secret)
	hook.ServeHTTP(answer, req)
	return answer.Code
}

const sampleUpdate = `{"update_id":1,"message":{"chat":{"id":1,"type":"private"},"from":{"id":1},"text":"/gm add Bo",
	"entities":[{"type":"text_mention","offset":8,"length":2,"user":{"id":2}}]}}`

func TestTheWebhookIsNeverOpen(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	for _, configured := range []string{"", "sesame"} {
		r.connect(telegram.Config{WebhookSecret: configured})
		for _, secret := range []string{"", "wrong", telegramtest.Token} {
			if code := postUpdate(r.bot.Webhook(r), secret, sampleUpdate); code != http.StatusUnauthorized ||
				len(r.inputs) > 0 {
				t.Errorf("%q for %q got %d", secret, configured, code)
			}
		}
	}
	for body, want := range map[string]int{
		sampleUpdate: 200, `{"update_id":2,"poll":{}}`: 200, "{": 400, strings.Repeat(" ", 2<<20) + "{}": 400,
	} {
		if code := postUpdate(r.bot.Webhook(r), "sesame", body); code != want {
			t.Errorf("%.40q got %d", body, code)
		}
	}
}

func FuzzUpdate(f *testing.F) {
	f.Add(sampleUpdate)
	f.Add(`{"callback_query":{"id":"1","message":{"chat":{"id":-1},"date":0},"data":"x§7"}}`)
	f.Add(`{"my_chat_member":{"new_chat_member":{"status":"member"}}}`)
	tg := telegramtest.New(telegramtest.Options{})
	f.Cleanup(tg.Close)
	r := &fixture{ctx: f.Context(), tg: tg, inputs: make(chan chat.Input, 1)}
	r.connect(telegram.Config{WebhookSecret: "sesame"})
	f.Fuzz(func(t *testing.T, body string) {
		if code := postUpdate(r.bot.Webhook(r), "sesame", body); code != http.StatusOK &&
			code != http.StatusBadRequest {
			t.Errorf("got %d", code)
		}
		if len(r.inputs) > 0 && (<-r.inputs).ID == "" {
			t.Error("an input has no ID")
		}
	})
}

func (r *fixture) problems() (subjects string) {
	for _, f := range r.bot.Check(r.ctx) {
		if f.Problem != "" && f.Remedy != "" {
			subjects += fmt.Sprintf("%s %t;", strings.Fields(f.Subject)[1], f.Advice)
		}
	}
	return subjects
}

func TestCheck(t *testing.T) {
	t.Run("settings", func(t *testing.T) {
		if got := newFixture(t, telegramtest.Options{NoGroups: true}).problems(); got != "groups false;privacy true;" {
			t.Error(got)
		}
	})
	t.Run("webhook and token", func(t *testing.T) {
		r := newFixture(t, telegramtest.Options{PrivacyOff: true})
		expect := func(want string) { r.until(want, func() bool { return r.problems() == want }) }
		expect("")
		r.connect(telegram.Config{WebhookURL: r.tg.URL + "/nowhere"})
		expect("webhook true;")
		if err := r.bot.SetWebhook(r.ctx); err != nil {
			t.Fatal(err)
		}
		expect("")
		r.ann.Start("")
		expect("webhook false;")
		r.tg.Revoke()
		expect("token false;")
	})
}

func TestTheTokenReachesNoLogAndNoError(t *testing.T) {
	for name, failure := range map[string]http.HandlerFunc{
		"cut":      func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"page":     func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.URL.Path, http.StatusBadGateway) },
		"redirect": func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.URL.Path, http.StatusFound) },
		"echo": func(w http.ResponseWriter, r *http.Request) {
			w.WriteHeader(http.StatusBadRequest)
			fmt.Fprintf(w, `{"ok":false,"error_code":400,"description":%q}`, r.URL.Path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, telegramtest.Options{})
			var connected atomic.Bool
			proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
				if connected.Swap(true) && !strings.HasSuffix(req.URL.Path, "/getFile") {
					failure(w, req)
					return
				}
				fmt.Fprint(w, `{"ok":true,"result":{"id":1,"file_path":"a.csv"}}`)
			}))
			defer proxy.Close()
			log := slog.New(slog.NewTextHandler(&r.log, nil))
			cfg := telegram.Config{
				Token: telegramtest.Token, APIURL: proxy.URL, WebhookURL: proxy.URL, WebhookSecret: "sesame", Log: log,
			}
			r.bot = must(telegram.Connect(r.ctx, cfg))
			stop := r.poll()
			postUpdate(r.bot.Webhook(r), "sesame", `{"message":{"chat":{"type":"private"},"document":{}}}`)
			_, download := (<-r.inputs).File.Open(r.ctx)
			_, connect := telegram.Connect(r.ctx, cfg)
			ended, cancel := context.WithCancel(r.ctx)
			cancel()
			upload := chat.Delivery{To: "@1", Message: chat.Message{File: &chat.File{Data: []byte("x")}}}
			fmt.Fprintf(&r.log, "%+v\n", []any{
				download, connect, r.bot.SetWebhook(r.ctx), r.bot.Check(r.ctx), r.bot.Send(r.ctx, upload),
				r.bot.Send(ended, upload),
				r.bot.Send(r.ctx, chat.Delivery{To: "@1", Message: plain("x")}),
			})
			r.until("a poll fails", func() bool { return r.logged("polling Telegram failed") })
			stop()
			if _, key, _ := strings.Cut(telegramtest.Token, ":"); r.logged(key) || download == nil || connect == nil {
				t.Error(r.log.String())
			}
		})
	}
}
