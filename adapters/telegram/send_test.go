package telegram_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/time/rate"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestStyles(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	m := chat.Message{Text: chat.Text{
		{Text: "<b>&", Style: chat.Bold}, {Text: " @bob /end Europe/Berlin 1/2 "},
		{Text: "vote <fast>", Style: chat.Command},
		{Text: "Ann", Style: chat.Mention, User: "42"}, {Text: "here", Style: chat.PrivateLink},
	}}
	want := "<b>&lt;b&gt;&amp;</b> @\u2060bob /\u2060end Europe/Berlin 1/2 <code>/vote" + at + " &lt;fast&gt;</code>" +
		`<a href="tg://user?id=42">Ann</a><a href="https://t.me/` + telegramtest.BotName + `?start=private">here</a>`
	if diff := cmp.Diff(want, r.say(r.tg.Group(r.ann), m).HTML); diff != "" {
		t.Error(diff)
	}
	r.ann.Start("")
	r.send(chat.Delivery{To: private(r.ann), Message: m})
	must(r.ann.Private().Wait(r.ctx, "1/2 /vote <fast>"))
}

func TestAnyTextArrivesWholeAndStaysText(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	pieces := rapid.SampledFrom([]string{"@", "/", "ann", "<", "</b>", "&amp;", "&", "é", "🐺", " ", "\n", "_", "7"})
	spans := rapid.Custom(func(t *rapid.T) chat.Span {
		text := strings.Join(rapid.SliceOfN(pieces, 1, 6).Draw(t, "text"), "")
		return chat.Span{
			Text: strings.Repeat(text, rapid.SampledFrom([]int{1, 1, 1, 1, 1, 500}).Draw(t, "times")),
			Style: rapid.SampledFrom([]chat.Style{
				chat.Plain, chat.Bold, chat.Italic, chat.Mention, chat.PrivateLink,
			}).Draw(t, "style"),
			User: "42",
		}
	})
	withoutSpace := func(s string) string { return strings.Join(strings.Fields(s), "") }
	rapid.Check(t, func(t *rapid.T) {
		text := append(chat.Text{{Text: "."}}, rapid.SliceOfN(spans, 0, 5).Draw(t, "spans")...)
		groupChat, got := r.tg.Group(r.ann), ""
		for _, part := range r.bot.Split(chat.Message{Text: text}) {
			got += r.say(groupChat, part).Text
		}
		if withoutSpace(got) != withoutSpace(text.String()) || len(r.tg.Violations()) > 0 {
			t.Fatalf("%q arrived as %q, with violations %q", text, got, r.tg.Violations())
		}
	})
}

func TestEditing(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	groupChat := r.tg.Group(r.ann)
	edit := func(ref chat.Ref, m chat.Message) chat.Ref {
		return r.send(chat.Delivery{To: address(groupChat), Message: m, Replaces: ref})
	}
	first := edit("", ballot("Day 4"))
	edit(first, ballot("Voted: Kael"))
	if m := groupChat.Messages()[0]; edit(first, ballot("Voted: Kael")) != first || m.Edits != 1 ||
		len(m.Buttons) != 1 {
		t.Errorf("after an edit and its repeat: %+v", m)
	}
	edit(first, plain("Closed"))
	if m := groupChat.Messages()[0]; len(m.Buttons) != 0 || r.tg.Calls("editMessageText") != 3 ||
		r.tg.Calls("sendMessage") != 1 {
		t.Errorf("after closing: %+v", m)
	}
	groupChat.Delete(groupChat.Messages()[0])
	if edit(first, plain("Again")) == first || groupChat.Count() != 2 {
		t.Error("a deleted message was not posted anew")
	}
	groupChat.Upgrade()
	bystander := r.say(groupChat, plain("Has the number that the ballot had"))
	edit(first, plain("Moved"))
	if groupChat.Reread(bystander).Edits != 0 || groupChat.Count() != 4 {
		t.Error("a message number from before the upgrade was used")
	}
}

func TestDeletingASecret(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	groupChat := r.tg.Group(r.ann)
	r.poll()
	secret := r.ann.Say(groupChat, "/gm"+at+" pursuer Orcs gap=6")
	remove := chat.Delivery{To: address(groupChat), Message: chat.Message{Delete: r.handled()[1].Ref}}
	r.send(remove) // it may not, and that is no failure
	groupChat.Promote()
	r.send(remove)
	if !groupChat.Reread(secret).Deleted {
		t.Error("the message is still there")
	}
}

func TestDeletingAtOnceSaysWhatHappened(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	groupChat := r.tg.Group(r.ann)
	r.poll()
	secret := r.ann.Say(groupChat, "/gm"+at+" pursuer Orcs gap=6")
	remove := r.handled()[1].Delete
	if err := remove(r.ctx); !errors.Is(err, chat.ErrMayNotDelete) {
		t.Errorf("without the right: %v", err)
	}
	groupChat.Promote()
	r.tg.Inject("deleteMessage", slices.Repeat([]telegramtest.Fault{telegramtest.BadGateway}, 5)...)
	if err := remove(r.ctx); err == nil || errors.Is(err, chat.ErrMayNotDelete) || groupChat.Reread(secret).Deleted {
		t.Errorf("in an outage: %v", err)
	}
	r.tg.Inject("deleteMessage", telegramtest.Cut)
	if err := remove(r.ctx); err != nil || !groupChat.Reread(secret).Deleted {
		t.Errorf("when the first answer was lost: %v", err)
	}
	groupChat.Kick()
	if err := remove(r.ctx); !errors.Is(err, chat.ErrMayNotDelete) {
		t.Errorf("after a ban: %v", err)
	}
}

func TestAReportWaitsWhileTheChatForbidsIt(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	groupChat := r.tg.Group(r.ann)
	for _, code := range []string{
		"CHAT_SEND_PLAIN_FORBIDDEN", "CHAT_GUEST_SEND_FORBIDDEN", "CHAT_WRITE_FORBIDDEN", "CHAT_ADMIN_REQUIRED",
		"USER_BANNED_IN_CHANNEL", "CHANNEL_PRIVATE", "ALLOW_PAYMENT_REQUIRED",
	} {
		groupChat.Refuse("sendMessage", code)
		got := r.bot.Send(r.ctx, chat.Delivery{To: address(groupChat), Message: plain("Day 3")})
		if _, waits := got.(chat.Unreachable); !waits {
			t.Errorf("%s gave %T", code, got)
		}
	}
	file := chat.Message{File: &chat.File{Name: "a.json", Data: []byte("{}")}}
	for _, code := range []string{
		"CHAT_SEND_DOCS_FORBIDDEN", "CHAT_SEND_PHOTOS_FORBIDDEN", "CHAT_SEND_MEDIA_FORBIDDEN",
	} {
		groupChat.Refuse("sendDocument", code)
		got := r.bot.Send(r.ctx, chat.Delivery{To: address(groupChat), Message: file})
		if _, skipped := got.(chat.Rejected); !skipped {
			t.Errorf("%s gave %T, which would hold up the reports", code, got)
		}
	}
}

func TestPicturesThatWouldSufferGoAsDocuments(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	topic := r.tg.Forum(r.ann).Topic("Travel")
	for size, photo := range map[image.Point]bool{{800, 600}: true, {2561, 200}: false, {10, 201}: false} {
		var data bytes.Buffer
		if err := png.Encode(&data, image.NewGray(image.Rectangle{Max: size})); err != nil {
			t.Fatal(err)
		}
		m := plain("Map <1>")
		m.File = &chat.File{Name: "map.png", Picture: true, Data: data.Bytes()}
		if got := r.say(topic, m); got.File.Photo != photo || got.Text != "Map <1>" ||
			!bytes.Equal(got.File.Data, data.Bytes()) {
			t.Errorf("%v arrived as a photo: %t, with caption %q", size, got.File.Photo, got.Text)
		}
	}
}

func TestHowASendEnds(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	group := func(change func(*telegramtest.Chat)) chat.Address {
		c := r.tg.Group(r.ann)
		to := address(c)
		change(c)
		return to
	}
	user := func(change func(*telegramtest.User)) chat.Address {
		u := r.tg.User("Bo", "")
		u.Start("")
		change(u)
		return private(u)
	}
	forum, file := r.tg.Forum(r.ann), chat.Message{File: &chat.File{Name: "a.json", Data: []byte("{}")}}
	closed := forum.Topic("Closed")
	closed.SetClosed(true)
	ends := func(to chat.Address, m chat.Message, want chat.Result) chat.Result {
		t.Helper()
		got := r.bot.Send(r.ctx, chat.Delivery{To: to, Message: m})
		if fmt.Sprintf("%T", got) != fmt.Sprintf("%T", want) {
			t.Fatalf("to %s: got %T%+v, want %T", to, got, got, want)
		}
		return got
	}
	for method, m := range map[string]chat.Message{"sendMessage": plain("Day 3"), "sendDocument": file} {
		for _, to := range []chat.Address{
			group((*telegramtest.Chat).Kick), group((*telegramtest.Chat).Remove), group((*telegramtest.Chat).Disband),
			user((*telegramtest.User).Block), user((*telegramtest.User).Deactivate), private(r.ann), "@1",
			address(closed), address(forum) + "/99",
		} {
			ends(to, m, chat.Unreachable{})
		}
		var upgraded *telegramtest.Chat
		old := group(func(c *telegramtest.Chat) { upgraded = c; c.Upgrade() })
		if got := ends(old, m, chat.Moved{}); got != (chat.Moved{To: chat.ID(upgraded.ID())}) {
			t.Errorf("moved to %v", got)
		}
		r.tg.Inject(method, telegramtest.BadGateway, telegramtest.Cut, telegramtest.TooFast)
		topic := address(r.tg.Forum(r.ann).Topic("Travel"))
		ends(topic, m, chat.Retry{})
		ends(topic, m, chat.Retry{})
		if got := ends(topic, m, chat.Retry{}).(chat.Retry); got.After != time.Second ||
			got.Key != r.bot.Limits(chat.Delivery{To: topic})[0].Key {
			t.Errorf("a 429 gave %+v", got)
		}
	}
	ends(group((*telegramtest.Chat).Mute), plain("Day 3"), chat.Unreachable{})
	ends(group((*telegramtest.Chat).Mute), file, chat.Rejected{})
	r.tg.Revoke()
	ends(address(forum), file, chat.Retry{})
}

// sendAtFullRate sends to the addresses in turn, as fast as the limits allow, on the
// fake's clock and with up to 40 ms of jitter. It returns when each was sent.
func sendAtFullRate(t *testing.T, span time.Duration, addresses func(*fixture) []chat.Address) (times []time.Duration) {
	var clock atomic.Int64
	start, dice := time.Unix(1e9, 0), rand.New(rand.NewPCG(1, 2))
	r := newFixture(t, telegramtest.Options{
		Limits: telegramtest.RealLimits, Now: func() time.Time { return start.Add(time.Duration(clock.Load())) },
	})
	to, buckets := addresses(r), map[string]*rate.Limiter{}
	for now := time.Duration(0); ; {
		d := chat.Delivery{To: to[len(times)%len(to)], Message: plain("Day 3")}
		for _, limit := range r.bot.Limits(d) {
			if buckets[limit.Key] == nil {
				buckets[limit.Key] = rate.NewLimiter(rate.Every(limit.Every), limit.Burst)
			}
			now += max(0, time.Duration((1-buckets[limit.Key].TokensAt(start.Add(now)))*float64(limit.Every)))
		}
		if now >= span {
			return times
		}
		for _, limit := range r.bot.Limits(d) {
			buckets[limit.Key].ReserveN(start.Add(now), 1)
		}
		clock.Store(max(clock.Load(), int64(now)+dice.Int64N(int64(40*time.Millisecond))))
		r.send(d)
		times = append(times, now)
	}
}

func TestLimitsUseTheAllowanceAndNeverExceedIt(t *testing.T) {
	for name, c := range map[string]struct {
		span    time.Duration
		allowed int
		to      func(*fixture) []chat.Address
	}{
		"a private chat": {5 * time.Minute, 300, func(r *fixture) []chat.Address {
			r.ann.Start("")
			return []chat.Address{private(r.ann)}
		}},
		"the topics of a group": {30 * time.Minute, 600, func(r *fixture) []chat.Address {
			forum := r.tg.Forum(r.ann)
			return []chat.Address{address(forum), address(forum.Topic("A")), address(forum.Topic("B"))}
		}},
		"many groups": {20 * time.Second, 600, func(r *fixture) (all []chat.Address) {
			for range 200 {
				all = append(all, address(r.tg.Group(r.ann)))
			}
			return all
		}},
	} {
		t.Run(name, func(t *testing.T) {
			times := sendAtFullRate(t, c.span, c.to)
			t.Logf("%d of %d, the first at %v", len(times), c.allowed, times[:4])
			if len(times)*100 < c.allowed*95 || times[1] > 1100*time.Millisecond {
				t.Errorf("sent %d of %d, the second at %v", len(times), c.allowed, times[1])
			}
		})
	}
}
