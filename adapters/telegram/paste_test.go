package telegram_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/daymarch/daymarch/adapters/telegram"
	"github.com/daymarch/daymarch/adapters/telegram/telegramtest"
	"github.com/daymarch/daymarch/core/chat"
)

const askedForFile = "as a file or in shorter commands"

// hexes is that many lines of a map, 17 characters each.
func hexes(n int) (lines string) {
	for i := range n {
		lines += fmt.Sprintf("\n%02d%02d dark forest", 1+i/30, 1+i%30)
	}
	return lines
}

func (r *fixture) expectTexts(want ...string) {
	r.Helper()
	if diff := cmp.Diff(want, r.texts()); diff != "" {
		r.Error(diff)
	}
}

func TestASplitPasteIsJoined(t *testing.T) {
	for name, n := range map[string]int{"one long part": 150, "two parts": 300, "a long last part": 400, "three": 520} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, telegramtest.Options{})
			r.poll()
			r.ann.Say(r.ann.Private(), "/gm map"+hexes(n))
			r.expectTexts("gm map" + hexes(n))
		})
	}
}

func TestAPasteIsJoinedAcrossPollsAndOtherPeoplesMessages(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	groupChat, bo := r.tg.Group(r.ann), r.tg.User("Bo", "")
	groupChat.Promote()
	r.poll()
	r.handled()
	first := r.ann.Say(groupChat, "/gm"+at+" map"+hexes(200))
	polls := r.tg.Calls("getUpdates")
	r.until("the first part is seen", func() bool { return r.tg.Calls("getUpdates") > polls })
	bo.Say(groupChat, "/status")
	second := r.ann.Say(groupChat, hexes(100)[1:])
	got := r.handled()
	if len(got) != 2 || got[0].Text != "gm map"+hexes(200)+hexes(100) || got[1].Text != "status" {
		t.Fatalf("got %+v", got)
	}
	if err := got[0].Delete(r.ctx); err != nil || !groupChat.Reread(first).Deleted ||
		!groupChat.Reread(second).Deleted {
		t.Error("a part is still in the group", err)
	}
}

func TestAMessageAfterALongCommandIsNotPartOfIt(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	for _, line := range []string{"/gm map" + hexes(150), "status", "/gm map" + hexes(151), "/gm map" + hexes(152)} {
		r.ann.Say(r.ann.Private(), line)
	}
	r.poll()
	r.expectTexts("gm map"+hexes(150), "status", "gm map"+hexes(151), "gm map"+hexes(152))
}

func TestAPasteThatMayBeIncompleteIsRefused(t *testing.T) {
	for name, text := range map[string]string{
		"cut inside a line":     "/gm table woods\n" + strings.Repeat("wolves;", 700),
		"the next part is late": "/gm map" + hexes(235),
	} {
		t.Run(name, func(t *testing.T) {
			r := newFixture(t, telegramtest.Options{})
			r.poll()
			r.ann.Say(r.ann.Private(), text)
			r.expectTexts()
			must(r.ann.Private().Wait(r.ctx, askedForFile))
		})
	}
	t.Run("privacy mode hides the rest", func(t *testing.T) {
		r := newFixture(t, telegramtest.Options{})
		groupChat := r.tg.Group(r.ann)
		r.poll()
		r.ann.Say(groupChat, "/gm"+at+" map"+hexes(150))
		r.ann.Say(groupChat, hexes(150))
		r.expectTexts()
		must(groupChat.Wait(r.ctx, askedForFile))
	})
	t.Run("a full batch hides the rest", func(t *testing.T) {
		r := newFixture(t, telegramtest.Options{})
		bo := r.tg.User("Bo", "")
		bo.Say(bo.Private(), "/gm map"+hexes(150))
		want := r.sayNumbers(120)
		r.poll()
		r.expectTexts(want...)
		must(bo.Private().Wait(r.ctx, askedForFile))
	})
}

func TestARefusedPasteIsDeletedUnlessItIsAnotherBots(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.connect(telegram.Config{GroupMenu: []chat.MenuItem{{Command: "gm", Summary: "The GM's commands"}}})
	groupChat := r.tg.Group(r.ann)
	groupChat.Promote()
	ours, theirs := r.ann.Say(groupChat, "/gm map"+hexes(235)), r.ann.Say(groupChat, "/note"+hexes(235))
	r.poll()
	r.handled()
	if !groupChat.Reread(ours).Deleted || groupChat.Reread(theirs).Deleted || groupChat.Count() != 1 {
		t.Errorf("the bot deleted the wrong message, or answered %d times", groupChat.Count())
	}
}

func TestAWebhookTakesALongCommandOnlyIfNothingFollowsIt(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.serveWebhook()
	r.ann.Say(r.ann.Private(), "/gm map"+hexes(150))
	r.expectTexts("gm map" + hexes(150))
	r.ann.Say(r.ann.Private(), "/gm map"+hexes(200))
	r.ann.Say(r.ann.Private(), hexes(100))
	for _, text := range r.texts() {
		if strings.HasPrefix(text, "gm map") {
			t.Error("the first part was taken for the whole")
		}
	}
	must(r.ann.Private().Wait(r.ctx, askedForFile))
}

func TestARichMessageIsReadAsText(t *testing.T) {
	r := newFixture(t, telegramtest.Options{})
	r.poll()
	for _, blocks := range []string{
		`{"type":"paragraph","text":[{"type":"bot_command","text":"/gm","bot_command":"gm"}," table woods"]},
		{"type":"heading","text":"Woods","size":1},
		{"type":"table","cells":[
			[{"text":"d6","is_header":true,"colspan":2},{"text":"Entry"}],
			[{"text":"1"},{},{"text":["2d4 ",{"type":"bold","text":{"type":"italic","text":"wolves"}}]}],
			[{"text":"2"},{"text":"6"},{"text":"An\nowlbear"}]]}`,
		`{"type":"pre","text":"/gm table hills"},{"type":"divider"},{"type":"blockquote","blocks":[
			{"type":"list","items":[{"label":"1.","blocks":[{"type":"paragraph","text":"Orcs"}]},
			{"label":"•","blocks":[{"type":"paragraph","text":"Bears"}]}]}]}`,
		`{"type":"paragraph","text":["/gm add ",{"type":"custom_emoji","alternative_text":"🐺"}," ",
			{"type":"text_mention","text":"Bo Lee","user":{"id":42,"first_name":"Bo","last_name":"Lee"}}," ",
			{"type":"mention","text":"@cat_l","username":"cat_l"}]}`,
		`{"type":"photo","photo":[]},7,null`,
	} {
		r.ann.Post(r.ann.Private(), telegramtest.Post{Rich: `{"blocks":[` + blocks + `]}`})
	}
	ann, mentions := person(r.ann), []chat.Person{{ID: "42", Name: "Bo Lee"}, {Handle: "cat_l"}}
	r.expect(
		chat.Input{From: ann, Text: "gm table woods\n# Woods\nd6\t\tEntry\n1\t\t2d4 wolves\n2\t6\t\"An\nowlbear\""},
		chat.Input{From: ann, Text: "gm table hills\n1. Orcs\nBears"},
		chat.Input{From: ann, Text: "gm add 🐺 @BoLee @cat_l", Mentions: mentions},
	)
}
