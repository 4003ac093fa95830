package slack_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/slack"
	"github.com/daymarch/daymarch/adapters/slack/slacktest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestStylesAreSpeltInMrkdwn(t *testing.T) {
	r := newFixture(t, unlimited)
	r.post(chat.Message{Text: chat.Text{
		{Text: "Day 3 \nHighpass", Style: chat.Bold}, {Text: " America/New_York "}, {Text: "lost", Style: chat.Italic},
		{Text: " "},
		{Text: "Bob", Style: chat.Mention, User: chat.UserID(r.bob.ID)}, {Text: " "},
		{Text: "Ivy", Style: chat.Mention, User: "4711"}, {Text: " "},
		{Text: "vote fast", Style: chat.Command}, {Text: " "}, {Text: "in private", Style: chat.PrivateLink},
		{Text: "\n\n*Kael* rests"},
	}})
	got := r.channel.Messages()[0]
	want := "Day 3 \nHighpass America/New_York lost @Bob Ivy /daymarch vote fast in private\n\n*Kael* rests"
	if got.Text != want {
		t.Errorf("shows as %q", got.Text)
	}
	for _, want := range []string{
		`*Day 3* \n*Highpass*`, "_lost_", "`/daymarch vote fast`", "app_redirect", `"verbatim":true`,
	} {
		if !strings.Contains(got.Blocks, want) {
			t.Errorf("no %s in %s", want, got.Blocks)
		}
	}
}

var hostile = []string{
	"<!channel>", "@here", "*bold*", "_it_", "~gone~", "`code`", "```", "<b>&", "&lt;", "<@U000001>",
	"<https://example.org|x>", "> quote",
}

func TestUsersTextStaysText(t *testing.T) {
	r := newFixture(t, unlimited)
	for _, name := range hostile {
		for _, style := range []chat.Style{
			chat.Plain, chat.Bold, chat.Italic, chat.Command, chat.PrivateLink, chat.Mention,
		} {
			text := chat.Text{{Text: name, Style: style}, {Text: " joins"}}
			r.post(chat.Message{Text: text, Buttons: [][]chat.Button{{{Label: name, Data: "d"}}}})
			r.post(chat.Message{Text: text, File: &chat.File{Name: "map.png", Data: []byte("png")}})
			all := r.channel.Messages()
			post, upload := all[len(all)-2], all[len(all)-1]
			want := strings.Replace(text.String(), "/"+name, "/daymarch "+name, 1)
			if post.Text != want || upload.Text != strings.ReplaceAll(want, "`", "\u02cb") ||
				post.Fallback != upload.Fallback || post.Labels()[0] != name {
				t.Errorf("%q in style %d shows as %q %q, and as the caption %q", name, style, post.Text, post.Labels(),
					upload.Text)
			}
		}
	}
}

func TestAnyMessageSplitsIntoPartsThatSlackTakes(t *testing.T) {
	r := newFixture(t, unlimited)
	words := rapid.SampledFrom(append([]string{"wolf ", "\n", "\n\n", "Ж", "🐺", `"`, "\x01"}, hostile...))
	run := func(most int) *rapid.Generator[string] {
		return rapid.Custom(func(t *rapid.T) string {
			phrase := strings.Join(rapid.SliceOfN(words, 1, 4).Draw(t, "phrase"), "")
			return strings.Repeat(phrase, rapid.IntRange(1, most).Draw(t, "times"))
		})
	}
	span := rapid.Custom(func(t *rapid.T) chat.Span {
		return chat.Span{Text: run(150).Draw(t, "text"), Style: chat.Style(rapid.IntRange(0, 5).Draw(t, "style"))}
	})
	rapid.Check(t, func(t *rapid.T) {
		m := chat.Message{
			Text: append(rapid.SliceOfN(span, 0, 6).Draw(t, "spans"), chat.Span{Text: "end"}), Receipt: "r",
		}
		row := slices.Repeat([]chat.Button{{Label: run(30).Draw(t, "label"), Data: strings.Repeat("d", 64)}},
			rapid.IntRange(1, 30).Draw(t, "wide"))
		m.Buttons = slices.Repeat([][]chat.Button{row}, rapid.IntRange(0, 60/len(row)).Draw(t, "rows"))
		channel, buttons := r.Channel(), 0
		parts := r.bot.Split(m)
		for i, part := range parts {
			sent, ok := r.bot.Send(t.Context(), chat.Delivery{To: shared(channel), Message: part}).(chat.Sent)
			edit := r.bot.Send(t.Context(), chat.Delivery{To: shared(channel), Message: part, Replaces: sent.Ref})
			if !ok || edit != sent || (part.Receipt != "") != (i == len(parts)-1) {
				t.Fatalf("part %d of %d: %v, %v", i+1, len(parts), edit, r.Violations())
			}
			buttons += len(channel.Messages()[i].Buttons)
		}
		if buttons != len(row)*len(m.Buttons) {
			t.Fatalf("%d buttons arrived of %d", buttons, len(row)*len(m.Buttons))
		}
	})
}

func TestAnEditReplacesOrPostsAnew(t *testing.T) {
	r := newFixture(t, unlimited)
	ref := r.post(message("How fast?", "Slow"))
	edit := chat.Delivery{To: shared(r.channel), Message: message("Voted: Ann", "Slow 1"), Replaces: ref}
	expect[chat.Sent](r, edit)
	ballot := r.awaitMessage(r.bob, r.channel, "Voted")
	if ballot.Edits != 1 || ballot.Labels()[0] != "Slow 1" {
		t.Errorf("got %+v", ballot)
	}
	r.channel.Delete(ballot)
	if expect[chat.Sent](r, edit).Ref == ref || len(r.channel.Messages()) != 1 {
		t.Errorf("after a deletion the channel has %+v", r.channel.Messages())
	}
}

func TestPrivateMessagesOpenOneConversation(t *testing.T) {
	r := newFixture(t, unlimited)
	secret := chat.Delivery{To: private(r.ann), Message: message("Orcs follow")}
	expect[chat.Sent](r, secret)
	expect[chat.Sent](r, secret)
	if len(r.ann.Direct.Messages()) != 2 || r.Calls("conversations.open") != 1 {
		t.Errorf("%d openings for %+v", r.Calls("conversations.open"), r.ann.Direct.Messages())
	}
	r.bob.Deactivate()
	expect[chat.Unreachable](r, chat.Delivery{To: private(r.bob), Message: message("Hello")})
}

func TestAFailedCallBecomesAResult(t *testing.T) {
	r := newFixture(t, unlimited)
	hello := chat.Delivery{To: shared(r.channel), Message: message("Hello")}
	for _, fault := range []slacktest.Fault{
		slacktest.BadGateway, slacktest.Cut, slacktest.Refuse("fatal_error"), slacktest.Refuse(""),
	} {
		r.Inject("chat.postMessage", fault)
		expect[chat.Retry](r, hello)
	}
	if n := len(r.channel.Messages()); n != 1 {
		t.Errorf("%d messages, where only the cut call posted", n)
	}
	r.Inject("chat.postMessage", slacktest.Refuse("invalid_blocks"))
	expect[chat.Rejected](r, hello)
	expect[chat.Rejected](r, chat.Delivery{To: hello.To, Message: message(" ")})

	hello.Replaces = r.post(hello.Message)
	r.Inject("chat.update", slacktest.TooFast(7))
	if got := expect[chat.Retry](r, hello); got.After != 7*time.Second || got.Key != r.bot.Limits(hello)[1].Key {
		t.Errorf("got %+v", got)
	}
	for _, shut := range []func(*slacktest.Channel){
		(*slacktest.Channel).Archive, (*slacktest.Channel).RestrictPosting,
	} {
		channel := r.Channel()
		shut(channel)
		expect[chat.Unreachable](r, chat.Delivery{To: shared(channel), Message: hello.Message})
	}
}

func TestTheBotAsksOnceToBeInvited(t *testing.T) {
	inBothModes(t, func(r *fixture) {
		r.serve(nil)
		r.nextInput(r.channel.RemoveBot())
		r.nextInput(r.ann.Command(r.channel, "new Highpass"))
		welcome := chat.Delivery{To: shared(r.channel), Message: message("Welcome")}
		expect[chat.Unreachable](r, welcome)
		r.channel.MakePrivate()
		expect[chat.Unreachable](r, welcome)
		if seen := r.ann.Sees(r.channel); len(seen) != 1 || !strings.Contains(seen[0].Text, "/invite @Daymarch") {
			r.Errorf("Ann sees %+v", seen)
		}
		r.nextInput(r.channel.InviteBot())
		expect[chat.Sent](r, welcome)
	})
}

func TestFilesUploadOrFallBackToText(t *testing.T) {
	r := newFixture(t, unlimited)
	export := chat.Delivery{To: private(r.ann), Message: message("Your campaign")}
	export.File = &chat.File{Name: "highpass.json", Data: []byte("{}")}
	r.Inject(slacktest.UploadBytes, slacktest.Cut)
	expect[chat.Retry](r, export)
	expect[chat.Sent](r, export)
	if got := r.ann.Direct.Messages(); len(got) != 1 || string(got[0].File.Data) != "{}" ||
		got[0].Text != "Your campaign" {
		t.Errorf("got %+v", got)
	}
	r.ForbidUploads("file_uploads_disabled")
	expect[chat.Sent](r, export)
	r.awaitMessage(r.ann, r.ann.Direct, "Your campaign\n\nThis workspace does not let me attach")
	export.Receipt = "end"
	expect[chat.Rejected](r, export)
}

// Each kind of delivery goes as fast as its limits allow, for over two minutes of the fake's clock.
func TestLimitsUseNearlyAllThatSlackAllows(t *testing.T) {
	var elapsed atomic.Int64
	r := newFixture(t, slacktest.Options{Now: func() time.Time { return time.Unix(0, elapsed.Load()) }})
	hello := message("Hello")
	ballot := r.post(hello)
	picture := chat.Message{File: &chat.File{Name: "map.png", Data: []byte("png")}}
	for name, c := range map[string]struct {
		allowed float64
		next    func() chat.Delivery
	}{
		"posts": {60, func() chat.Delivery { return chat.Delivery{To: shared(r.channel), Message: hello} }},
		"edits": {50, func() chat.Delivery {
			return chat.Delivery{
				To: shared(r.channel), Message: hello, Replaces: ballot,
			}
		}},
		"openings": {50, func() chat.Delivery { return chat.Delivery{To: private(r.User("New")), Message: hello} }},
		"uploads":  {100, func() chat.Delivery { return chat.Delivery{To: shared(r.Channel()), Message: picture} }},
	} {
		limits := r.bot.Limits(c.next())
		widest := limits[len(limits)-1]
		if share := float64(time.Minute) / float64(widest.Every) / c.allowed; share < 0.95 {
			t.Errorf("%s reach %.0f%% of the limit", name, 100*share)
		}
		for range int(2.2 * c.allowed) {
			elapsed.Add(int64(widest.Every))
			expect[chat.Sent](r, c.next())
		}
	}
}

func BenchmarkSend(b *testing.B) {
	workspace := slacktest.Start(b, unlimited)
	bot, err := slack.Connect(b.Context(), config(workspace))
	if err != nil {
		b.Fatal(err)
	}
	report := chat.Delivery{
		To: shared(workspace.Channel()), Message: message(strings.Repeat("Kael kept the trail.\n", 20), "Slow", "Fast"),
	}
	for b.Loop() {
		report.Message = bot.Split(report.Message)[0]
		if result, ok := bot.Send(b.Context(), report).(chat.Sent); !ok {
			b.Fatal(result)
		}
	}
}
