package telegram_test

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

func person(u *telegramtest.User) chat.Person {
	return chat.Person{ID: chat.UserID(u.ID()), Name: u.Name, Handle: u.Handle}
}

func (r *fixture) expect(want ...chat.Input) []chat.Input {
	r.Helper()
	got := r.handled()
	ignored := cmpopts.IgnoreFields(chat.Input{}, "ID", "Ref", "Delete", "SentAt", "IsAdmin", "File")
	if diff := cmp.Diff(want, got, ignored); diff != "" {
		r.Fatal(diff)
	}
	return got
}

func TestWhatCountsAsACommand(t *testing.T) {
	r := newFixture(t, telegramtest.Options{PrivacyOff: true})
	groupChat := r.tg.Group(r.ann)
	r.poll()
	for _, line := range []string{
		"/vote fast", "/vote" + strings.ToUpper(at) + " slow", "/gm" + at + "\nroute A: 1 hills\n2 forest",
		"/join K\u2060ael",
		"/vote@other_bot fast", "shall we /vote", "/r/dnd is down", "/",
	} {
		r.ann.Say(groupChat, line)
	}
	r.ann.Edit(r.ann.Say(groupChat, "hello"), "/gm end")
	r.ann.Start("private")
	r.ann.Say(r.ann.Private(), "vote rest")
	want := []string{
		"vote fast", "vote slow", "gm\nroute A: 1 hills\n2 forest", "join Kael", "start private", "vote rest",
	}
	if diff := cmp.Diff(want, r.texts()); diff != "" {
		t.Error(diff)
	}
}

func TestMentionsAndReplies(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	forum, bo := r.tg.Forum(r.ann), r.tg.User("Bo 🐺 O'Hara", "")
	topic := forum.Topic("Travel")
	r.poll()
	r.handled()
	said, report := bo.Say(forum, "hello"), r.say(forum, plain("Day 3"))
	r.ann.Post(forum, telegramtest.Post{Text: "/gm" + at + " 🐺 Bo 🐺 O'Hara @cat_l", Mentions: []*telegramtest.User{bo}})
	r.ann.Post(forum, telegramtest.Post{Text: "/gm" + at + " add", ReplyTo: &said})
	r.ann.Post(forum, telegramtest.Post{Text: "/gm" + at + " kick @cat_l", ReplyTo: &said})
	r.ann.Post(forum, telegramtest.Post{Text: "/why", ReplyTo: &report})
	r.ann.Say(topic, "/status"+at)
	general, ann := chat.ID(forum.ID()), person(r.ann)
	r.expect(
		chat.Input{
			Chat: general, From: ann, Text: "gm 🐺 @BoOHara @cat_l",
			Mentions: []chat.Person{person(bo), {Handle: "cat_l"}},
		},
		chat.Input{Chat: general, From: ann, Text: "gm add", RepliedTo: new(person(bo))},
		chat.Input{
			Chat: general, From: ann, Text: "gm kick @cat_l",
			Mentions: []chat.Person{{Handle: "cat_l"}}, RepliedTo: new(person(bo)),
		},
		chat.Input{Chat: general, From: ann, Text: "why", Overheard: true},
		chat.Input{Chat: chat.ID(topic.ID()), From: ann, Text: "status"},
	)
}

func TestUploads(t *testing.T) {
	r := newFixture(t, telegramtest.Options{PrivacyOff: true})
	groupChat := r.tg.Group(r.ann)
	r.poll()
	r.handled()
	asked := r.say(groupChat, plain("Send the file"))
	shared := r.ann.Upload(groupChat, "look at this", "a.csv", []byte("a"))
	r.ann.Post(groupChat, telegramtest.Post{Text: "/gm table woods", ReplyTo: &shared})
	r.ann.Post(groupChat,
		telegramtest.Post{File: &telegramtest.File{Name: "b.csv", Data: []byte("b")}, ReplyTo: &asked})
	r.ann.Upload(groupChat, "/join"+at+" Kael", "c.csv", []byte("c"))
	r.ann.Upload(r.ann.Private(), "here you are", "d.csv", []byte("d"))
	inputs := r.handled()
	if n := r.tg.Calls("getFile"); n != 0 {
		t.Errorf("%d files were fetched before they were wanted", n)
	}
	var got []string
	for _, in := range inputs {
		file := must(in.File.Open(r.ctx))
		got = append(got, in.Text+"|"+in.File.Name+"|"+string(must(io.ReadAll(file))))
		file.Close()
	}
	want := []string{"gm table woods|a.csv|a", "|b.csv|b", "join Kael|c.csv|c", "|d.csv|d"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	r.ann.Upload(r.ann.Private(), "", "big", make([]byte, chat.MaxUpload+100))
	file := must(r.handled()[0].File.Open(r.ctx))
	defer file.Close()
	if n, err := io.Copy(io.Discard, file); n != chat.MaxUpload+1 || err == nil {
		t.Errorf("read %d bytes of too big a file, with error %v", n, err)
	}
}

func TestAGIFIsNoUpload(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	groupChat := r.tg.Group(r.ann)
	r.poll()
	r.handled()
	report := r.say(groupChat, plain("Day 3"))
	gif := &telegramtest.File{Name: "wolf.gif.mp4", Data: []byte("a"), Animation: true}
	posted := r.ann.Post(groupChat, telegramtest.Post{File: gif, ReplyTo: &report})
	r.ann.Post(r.ann.Private(), telegramtest.Post{File: gif})
	r.ann.Post(groupChat, telegramtest.Post{Text: "/join" + at, ReplyTo: &posted})
	r.ann.Post(groupChat, telegramtest.Post{Text: "/join" + at, File: gif})
	if got := r.handled(); len(got) != 2 || got[0].File != nil || got[1].File != nil {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyABareCommandInAGroupIsOverheard(t *testing.T) {
	r := newFixture(t, telegramtest.Options{PrivacyOff: true})
	groupChat := r.tg.Group(r.ann)
	r.poll()
	r.handled()
	r.ann.Say(groupChat, "/warn")
	r.ann.Say(groupChat, "/warn"+at)
	r.ann.Say(r.ann.Private(), "/warn")
	id, ann := chat.ID(groupChat.ID()), person(r.ann)
	r.expect(
		chat.Input{Chat: id, From: ann, Text: "warn", Overheard: true},
		chat.Input{Chat: id, From: ann, Text: "warn"},
		chat.Input{From: ann, Text: "warn"},
	)
}

func TestACommandSaysWhenItWasSent(t *testing.T) {
	var seconds atomic.Int64
	r := newFixture(t, telegramtest.Options{Now: func() time.Time { return time.Unix(1e9+seconds.Load(), 0) }})
	sent := r.ann.Say(r.ann.Private(), "/status")
	seconds.Add(3600)
	r.poll()
	if got := r.handled()[0].SentAt; !got.Equal(sent.At) {
		t.Errorf("sent at %v, not %v", sent.At, got)
	}
}

func TestAnUpgradeIsNotAnAddition(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		groupChat, forum := r.tg.Group(r.ann), r.tg.Forum(r.ann)
		listen()
		if got := r.handled(); len(got) != 2 || got[1].Kind != chat.Added || got[1].Chat != chat.ID(forum.ID()) {
			r.Errorf("adding the bot to a group and a supergroup gave %+v", got)
		}
		old := chat.ID(groupChat.ID())
		groupChat.Upgrade()
		moved := chat.Input{Kind: chat.Migrated, Chat: old, MovedTo: chat.ID(groupChat.ID())}
		r.expect(moved, moved)
	})
}

func TestComingsAndGoings(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		groupChat, bo := r.tg.Group(r.ann), r.tg.User("Bo", "")
		id, ann := chat.ID(groupChat.ID()), person(r.ann)
		listen()
		added := chat.Input{Kind: chat.Added, Chat: id, From: ann}
		groupChat.Promote()
		groupChat.Mute()
		groupChat.Invite()
		bo.Leave(groupChat)
		groupChat.Kick()
		groupChat.Invite()
		r.expect(added, added, chat.Input{Kind: chat.Left, Chat: id, From: person(bo)},
			chat.Input{Kind: chat.Removed, Chat: id, From: ann}, added)

		r.ann.Block()
		r.ann.Start("")
		r.expect(chat.Input{Kind: chat.Removed, From: ann}, chat.Input{Kind: chat.Added, From: ann},
			chat.Input{From: ann, Text: "start"})

		groupChat.Upgrade()
		moved := chat.Input{Kind: chat.Migrated, Chat: id, MovedTo: chat.ID(groupChat.ID())}
		if got := r.expect(moved, moved); got[0].ID != got[1].ID {
			r.Errorf("one upgrade has the IDs %q and %q", got[0].ID, got[1].ID)
		}
	})
}

func TestWhoIsAnAdministrator(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	bo, cat := r.tg.User("Bo", ""), r.tg.User("Cat", "")
	topic := r.tg.Forum(r.ann, bo).Topic("Travel")
	r.poll()
	r.handled()
	for u, want := range map[*telegramtest.User]bool{r.ann: true, bo: true, cat: false} {
		u.Say(topic, "/gm"+at+" claim")
		if got := must(r.handled()[0].IsAdmin(r.ctx)); got != want {
			t.Errorf("%s administers: %t", u.Name, got)
		}
	}
	r.ann.Post(topic, telegramtest.Post{Text: "/gm" + at, Anonymous: true})
	if in := r.handled()[0]; !in.Anonymous || in.IsAdmin != nil {
		t.Errorf("an anonymous post gave %+v", in)
	}
}

func TestTapsAreAnswered(t *testing.T) {
	byPollAndWebhook(t, func(r *fixture, listen func()) {
		r.decide = func(_ context.Context, in chat.Input) (chat.Reply, error) {
			if in.Text == "vote slow" {
				return chat.Reply{Refused: true, Ephemeral: plain(strings.Repeat("🐺", 300))}, nil
			}
			return chat.Reply{Ephemeral: chat.Message{Text: chat.Text{
				{Text: "<Fast> or "}, {Text: "vote clear", Style: chat.Command},
			}}}, nil
		}
		topic := r.tg.Forum(r.ann).Topic("Travel")
		listen()
		r.handled()
		m := r.say(topic, ballot("Day 4"))
		fast, slow := must(r.ann.Tap(topic, "Fast")), must(r.ann.Tap(topic, "Slow"))
		topic.Delete(m)
		must(r.ann.Press(m, m.Buttons[0][1].Data).Toast(r.ctx))

		want := []telegramtest.Toast{
			{Text: "<Fast> or /vote" + at + " clear"}, {Text: strings.Repeat("🐺", 99) + "…", Alert: true},
		}
		if diff := cmp.Diff(want, []telegramtest.Toast{must(fast.Toast(r.ctx)), must(slow.Toast(r.ctx))}); diff != "" {
			r.Error(diff)
		}
		tapped := func(data string) chat.Input {
			return chat.Input{
				Kind: chat.Tapped, Chat: chat.ID(topic.ID()), From: person(r.ann), Text: data, Ephemeral: true,
			}
		}
		r.expect(tapped("vote fast"), tapped("vote slow"), tapped("vote fast"))
	})
}
