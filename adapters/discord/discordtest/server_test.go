package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// bot is a client that does whatever a test says, right or wrong.
type bot struct {
	*testing.T
	*Server
	ann   *User
	table *Channel
}

func newBot(t *testing.T, opts Options) *bot {
	t.Parallel()
	s := New(opts)
	t.Cleanup(s.Close)
	return &bot{t, s, s.User("Ann"), s.Guild().Channel()}
}

func (b *bot) ok(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// call fails the test unless the answer has that status and error code, such as "400 50035" or "200 0".
func (b *bot) call(want, method, path, body string) (id string) {
	b.Helper()
	req, err := http.NewRequest(method, b.APIURL()+path, strings.NewReader(body))
	b.ok(err)
	req.Header = http.Header{
		"Authorization": {"Bot " + Token}, "User-Agent": {"DiscordBot (test, 1)"}, "Content-Type": {"application/json"},
	}
	resp, err := b.Client().Do(req)
	b.ok(err)
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	var answer struct {
		ID   string
		Code int
	}
	_ = json.Unmarshal(data, &answer)
	if got := fmt.Sprint(resp.StatusCode, answer.Code); got != want {
		b.Errorf("%s %.80s: got %s %s, want %s", method, body, got, data, want)
	}
	return answer.ID
}

func (b *bot) post(want string, in *Channel, body string) string {
	b.Helper()
	return b.call(want, "POST", "/channels/"+in.ID+"/messages", body)
}

func (b *bot) violated(words ...string) {
	b.Helper()
	got := b.Violations()
	if !slices.EqualFunc(got, words, strings.Contains) {
		b.Errorf("the violations are %q, want %q", got, words)
	}
}

type frame struct {
	Op, S int
	T     string
	D     struct {
		ID, Token, Content string
		Session            string `json:"session_id"`
	}
}

func (b *bot) dial(path, first string) *websocket.Conn {
	conn, resp, err := websocket.DefaultDialer.Dial(b.socketURL(path), nil)
	b.ok(err)
	b.Cleanup(func() { _ = errors.Join(resp.Body.Close(), conn.Close()) })
	b.ok(conn.WriteMessage(websocket.TextMessage, []byte(first)))
	return conn
}

const query = "?v=10&encoding=json"

func identify(token, more string) string {
	return `{"op":2,"d":{"token":"` + token + `","properties":{},` + more + `}}`
}

func (b *bot) next(conn *websocket.Conn, event string) (f frame) {
	b.Helper()
	for f.T != event {
		b.ok(conn.ReadJSON(&f))
	}
	return f
}

func TestMessagesPastALimitAreRefused(t *testing.T) {
	b := newBot(t, Options{NoLimits: true})
	row := func(ids ...string) string {
		for i, id := range ids {
			ids[i] = `{"type":2,"style":2,"label":"x","custom_id":"` + id + `"}`
		}
		return `{"type":1,"components":[` + strings.Join(ids, ",") + `]}`
	}
	bodies := []string{
		`"content":"` + strings.Repeat("é", 2001) + `"`, `"content":"x","nonce":"` + strings.Repeat("n", 26) + `"`,
		`"content":"x","flags":64`, `"content":"x","allowed_mentions":{"parse":["users"],"users":["1"]}`,
		`"components":[` + row() + `]`, `"components":[` + row("a", "a") + `]`,
		`"components":[` + row("a", "b", "c", "d", "e", "f") + `]`,
		`"components":[` + row(strings.Repeat("a", 101)) + `]`,
		`"components":[` + row("a") + "," + row("b") + "," + row("c") + "," + row("d") + "," + row("e") + "," +
			row("f") + `]`,
	}
	for _, body := range bodies {
		b.post("400 50035", b.table, "{"+body+"}")
	}
	b.post("400 50006", b.table, `{"content":" "}`)
	b.post("200 0", b.table, `{"content":"`+strings.Repeat("é", 2000)+`"}`)
	b.violated(append(slices.Repeat([]string{"50035"}, len(bodies)), "50006")...)
}

func TestClosedPlacesRefuseWithoutAViolation(t *testing.T) {
	b := newBot(t, Options{NoLimits: true})
	const hello = `{"content":"hello"}`
	b.ann.AllowDMs(false)
	b.post("403 50007", b.ann.Direct, hello)
	thread := b.table.Thread()
	id := b.post("200 0", thread, hello)
	thread.Archive()
	b.call("400 50083", "PATCH", "/channels/"+thread.ID+"/messages/"+id, hello)
	thread.Lock()
	b.post("403 160005", thread, hello)
	thread.Reopen()
	b.table.Deny(SendInThreads)
	b.post("403 50013", thread, hello)
	b.table.Deny(ViewChannel)
	b.post("403 50001", thread, hello)
	b.table.Delete()
	b.post("404 10003", thread, hello)
	b.Revoke()
	b.call("401 0", "GET", "/users/@me", "")
	b.violated()
}

func TestNoncesPingsAndRateLimits(t *testing.T) {
	now := time.Now()
	b := newBot(t, Options{Now: func() time.Time { return now }})
	body := `{"content":"@everyone ` + b.ann.Mention() + `","nonce":"n","enforce_nonce":true,` +
		`"allowed_mentions":{"parse":[],"users":["` + b.ann.ID + `"]}}`
	id := b.post("200 0", b.table, body)
	for range 4 {
		b.post("200 0", b.table, body)
	}
	seen := b.table.Messages()
	if len(seen) != 1 || seen[0].Text != "@everyone @Ann" || !slices.Equal(seen[0].Pinged, []string{b.ann.ID}) {
		t.Errorf("the channel shows %+v", seen)
	}
	b.violated()
	b.call("200 0", "PATCH", "/channels/"+b.table.ID+"/messages/"+id, `{"content":"\\@everyone"}`)
	b.post("429 0", b.table, body)
	b.locked(func() { now = now.Add(time.Second) })
	b.post("429 0", b.table, body)
	b.violated("pings everyone", "too fast", "during retry_after")
}

func TestMarkdownIsApplied(t *testing.T) {
	for source, want := range map[string]string{
		`**a\*** *b* __c__ ||d||`:      `a* b c d [bold:a* italic:b underline:c spoiler:d]`,
		"# a\n> b\n- c\n\\- d # e":     "a\nb\n• c\n- d # e [heading:a quote:b list:c]",
		"`a\\*` \\`b\\` 2 * 3 * 4 a_b": "a\\* `b` 2 * 3 * 4 a_b [code:a\\*]",
		`[a](https://b.c) <t:60:f>`:    `a 1970-01-01 00:01 UTC [link:a time:60]`,
		`\<@1\> \[a\]\_b\_`:            `<@1> [a]_b_ []`,
	} {
		var r renderer
		text := r.render(source)
		if got := fmt.Sprint(text, " ", r.styled); got != want {
			t.Errorf("%q shows as %q, want %q", source, got, want)
		}
	}
}

func TestCommandsAndTheirAnswers(t *testing.T) {
	b := newBot(t, Options{})
	const commands, text = "/applications/" + AppID + "/commands", `{"type":3,"name":"text","description":"d"}`
	b.call("400 50035", "PUT", commands, `[{"name":"GM","description":"d"}]`)
	b.call("400 50035", "PUT", commands,
		`[{"name":"gm","description":"d","options":[`+text+
			`,{"type":11,"name":"f","description":"d","required":true}]}]`)
	b.call("200 0", "PUT", commands, `[{"name":"gm","description":"d","options":[`+text+`]}]`)
	conn := b.dial(gatewayPath+query, identify(Token, `"intents":4097`))
	outcome := make(chan error, 1)
	ask := func() (callback, webhook string) {
		go func() { outcome <- b.ann.Command(b.table, "gm secret") }()
		d := b.next(conn, "INTERACTION_CREATE").D
		return "/interactions/" + d.ID + "/" + d.Token + "/callback", "/webhooks/" + AppID + "/" + d.Token
	}

	callback, webhook := ask()
	b.call("404 10015", "POST", webhook, `{"content":"early"}`)
	b.call("400 50035", "POST", callback, `{"type":6}`)
	b.call("204 0", "POST", callback, `{"type":5}`)
	b.ok(<-outcome)
	b.call("400 40060", "POST", callback, `{"type":5}`)
	b.call("200 0", "POST", webhook, `{"content":"done","flags":64}`)
	if seen := b.table.Messages(); len(seen) != 1 || seen[0].Text != "Ann used /gm secret\ndone" {
		t.Errorf("after a public deferral, everyone sees %+v", seen)
	}

	callback, _ = ask()
	if err := <-outcome; !errors.Is(err, ErrLost) {
		t.Errorf("an unanswered command gave %v", err)
	}
	b.call("404 10062", "POST", callback, `{"type":5}`)

	callback, _ = ask()
	b.call("204 0", "POST", callback, `{"type":5,"data":{"flags":64}}`)
	b.ok(<-outcome)
	b.Close()
	b.violated("50035", "50035", "10015", "50035", "40060", "never answered", "left thinking")
}

func TestTheGatewayClosesOnABadStart(t *testing.T) {
	b := newBot(t, Options{Heartbeat: time.Millisecond})
	for code, start := range map[int][2]string{
		4003: {query, `{"op":3}`}, 4004: {query, identify("wrong", `"intents":1`)},
		4009: {query, identify(Token, `"intents":1`)}, 4010: {query, identify(Token, `"intents":1,"shard":[1,2]`)},
		4012: {"?v=9&encoding=json", "{}"}, 4013: {query, identify(Token, `"intents":-1`)},
		4014: {query, identify(Token, `"intents":32768`)},
	} {
		conn := b.dial(gatewayPath+start[0], start[1])
		var err error
		for err == nil {
			_, _, err = conn.ReadMessage()
		}
		if !websocket.IsCloseError(err, code) {
			t.Errorf("got %v, want %d", err, code)
		}
	}
}

func TestAResumeReplaysWhatWasMissed(t *testing.T) {
	now := time.Now()
	b := newBot(t, Options{Now: func() time.Time { return now }})
	ready := b.next(b.dial(gatewayPath+query, identify(Token, `"intents":4097`)), "READY")
	b.CutAtNextEvent()
	b.ok(b.ann.DM("missed"))
	resume := fmt.Sprintf(`{"op":6,"d":{"token":%q,"session_id":%q,"seq":%d}}`, Token, ready.D.Session, ready.S)
	for _, refused := range []string{resume, identify(Token, `"intents":1`)} {
		conn := b.dial(gatewayPath+query, refused)
		var hello, answer struct{ Op int }
		b.ok(errors.Join(conn.ReadJSON(&hello), conn.ReadJSON(&answer)))
		if answer.Op != opInvalidSession {
			t.Errorf("%s was answered with op %d", refused, answer.Op)
		}
	}
	conn := b.dial(resumePath+query, resume)
	if got := b.next(conn, "MESSAGE_CREATE").D.Content; got != "missed" {
		t.Errorf("the replay has %q", got)
	}
	b.next(conn, "RESUMED")
	b.violated("wrong address")
}
