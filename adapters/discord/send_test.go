package discord_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
)

func TestAnEditReplacesTextAndButtons(t *testing.T) {
	f := newFixture(t, unlimited)
	ref := expect[chat.Sent](f, f.delivery(message("How fast?", "Slow"))).Ref
	edit := chat.Delivery{To: shared(f.channel), Message: message("Slow, @everyone."), Replaces: ref}
	f.equal(expect[chat.Sent](f, edit).Ref, ref)
	f.equal(texts(f.channel.Messages()), []string{"Slow, @everyone."})
	f.equal(f.channel.Messages()[0].Labels(), []string(nil))
}

func TestAMessageThatCannotBeEditedIsPostedAnewOnce(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*discordtest.Channel)
		want  []string
	}{
		"deleted":  {func(c *discordtest.Channel) { c.DeleteMessage(c.Messages()[0]) }, []string{"new"}},
		"archived": {(*discordtest.Channel).Archive, []string{"old", "new"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, unlimited)
			f.channel = f.guild.ForumPost()
			ref := expect[chat.Sent](f, f.delivery(message("old"))).Ref
			c.spoil(f.channel)
			edit := chat.Delivery{To: shared(f.channel), Message: message("new"), Replaces: ref, Key: "k"}
			f.Inject(discordtest.Post, discordtest.Cut)
			expect[chat.Retry](f, edit)
			expect[chat.Sent](f, edit)
			f.equal(texts(f.channel.Messages()), c.want)
		})
	}
}

func TestATryAfterACutConnectionRepeatsAndLosesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		later   chat.Message
		deleted bool
		edits   int
	}{
		"the same":           {later: message("One.", "Go")},
		"joined to another":  {later: message("One.\n\nTwo.", "Go"), edits: 1},
		"with other buttons": {later: message("One.", "Stay"), edits: 1},
		"deleted meanwhile":  {later: message("One.\n\nTwo.", "Go"), deleted: true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, unlimited)
			f.Inject(discordtest.Post, discordtest.Cut)
			expect[chat.Retry](f, chat.Delivery{To: shared(f.channel), Message: message("One.", "Go"), Key: "k"})
			if c.deleted {
				f.channel.DeleteMessage(f.channel.Messages()[0])
			}
			ref := expect[chat.Sent](f, chat.Delivery{To: shared(f.channel), Message: c.later, Key: "k"}).Ref
			f.equal(texts(f.channel.Messages()), []string{c.later.Text.String()})
			m := f.channel.Messages()[0]
			f.equal([]any{m.Labels()[0], m.Edits, string(ref)},
				[]any{c.later.Buttons[0][0].Label, c.edits, f.channel.ID + "/" + m.ID})

			expect[chat.Sent](f, chat.Delivery{To: shared(f.channel), Message: c.later, Key: "another"})
			f.equal(len(f.channel.Messages()), 2)
		})
	}
}

func TestEachErrorHasItsResult(t *testing.T) {
	f := newFixture(t, unlimited)
	for want, refusals := range map[string][][2]int{
		"chat.Retry": {{500, 0}, {503, 130000}, {403, 0}, {403, 40333}, {400, 30046}, {400, 40003}},
		"chat.Unreachable": {
			{404, 10003}, {403, 50001}, {403, 50013}, {403, 50007}, {403, 50278}, {403, 160005}, {400, 50083},
			{403, 99999},
		},
		"chat.Rejected": {{400, 50035}, {400, 50006}, {413, 40005}, {413, 0}, {400, 200000}, {403, 200000}},
	} {
		for _, r := range refusals {
			f.Inject(discordtest.Post, discordtest.Refuse(r[0], r[1]))
			result := f.bot.Send(t.Context(), f.delivery(message("Hello")))
			closed, _ := result.(chat.Unreachable)
			if fmt.Sprintf("%T", result) != want || (closed.Remedy != "") != (r[1] == 50007 || r[1] == 50278) {
				t.Errorf("%v gave %#v, want a %s", r, result, want)
			}
		}
	}
	expect[chat.Rejected](f, f.delivery(message(" \n")))
	expect[chat.Sent](f, f.delivery(chat.Message{Delete: "1/2"}))
	f.equal(len(f.channel.Messages()), 0)
}

func TestA429PausesItsChannelOrTheWholeBot(t *testing.T) {
	f := newFixture(t, unlimited)
	here, there := f.delivery(message("Hello")), chat.Delivery{To: shared(f.guild.Channel()), Message: message("Hi")}
	f.Inject(discordtest.Post, discordtest.TooFast(90500*time.Millisecond))
	retry := expect[chat.Retry](f, here)
	f.equal([]any{retry.After, retry.Key}, []any{90500 * time.Millisecond, ""})
	expect[chat.Retry](f, here)
	expect[chat.Sent](f, there)
	f.equal(f.Calls(discordtest.Post), 2)

	f.Inject(discordtest.Post, discordtest.TooFastGlobally(time.Hour))
	limits := f.bot.Limits(there)
	f.equal(expect[chat.Retry](f, there).Key, limits[len(limits)-1].Key)
	expect[chat.Retry](f, chat.Delivery{To: private(f.ann), Message: message("Psst")})
	f.equal(f.Calls(discordtest.OpenDM), 0)
}

func TestAnAllowanceThatIsUsedUpIsNotCalledOn(t *testing.T) {
	now := time.Now()
	f := newFixture(t, discordtest.Options{Now: func() time.Time { return now }})
	for range 5 {
		f.post(message("Hello"))
	}
	f.equal(expect[chat.Retry](f, f.delivery(message("Hello"))).After > 0, true)
	f.equal(f.Calls(discordtest.Post), 5)
}

func TestTheLimitsAreWithinDiscords(t *testing.T) {
	f := newFixture(t, unlimited)
	limits := f.bot.Limits(f.delivery(message("Hello")))
	most := func(l chat.Limit, window time.Duration) int { return l.Burst + int(window/l.Every) }
	if most(limits[0], 5*time.Second) > 5 || most(limits[1], time.Second) > 50 {
		t.Errorf("the limits are %+v", limits)
	}
	secret := chat.Delivery{To: private(f.ann), Message: message("Psst")}
	f.equal(len(f.bot.Limits(secret)), 3)
	expect[chat.Sent](f, secret)
	f.equal(len(f.bot.Limits(secret)), 2)
}

func TestASecretWaitsWhileDirectMessagesAreClosed(t *testing.T) {
	f := newFixture(t, unlimited)
	secret := chat.Delivery{To: private(f.ann), Message: message("A dragon.")}
	f.ann.AllowDMs(false)
	f.contains(expect[chat.Unreachable](f, secret).Remedy, "Privacy Settings")
	f.ann.AllowDMs(true)
	expect[chat.Sent](f, secret)
	f.equal(texts(f.ann.Direct.Messages()), []string{"A dragon."})
	f.equal([]any{f.Calls(discordtest.OpenDM), f.channel.EverShown()}, []any{1, []string(nil)})
}

func TestClosedChannelsAreUnreachable(t *testing.T) {
	f := newFixture(t, unlimited)
	locked, hidden, deleted := f.channel.Thread(), f.guild.Channel(), f.guild.Channel()
	ref := expect[chat.Sent](f, chat.Delivery{To: shared(locked), Message: message("old")}).Ref
	locked.Lock()
	hidden.Deny(discordtest.ViewChannel)
	deleted.Delete()
	for _, c := range []*discordtest.Channel{locked, hidden, deleted} {
		expect[chat.Unreachable](f, chat.Delivery{To: shared(c), Message: message("new"), Replaces: ref})
	}
}

func TestUploads(t *testing.T) {
	f := newFixture(t, unlimited)
	m := message("The map")
	m.File = &chat.File{Name: "a\"b\r\n.png", Picture: true, Data: []byte("PNG"), AltText: strings.Repeat("x", 2000)}
	posted := f.post(m)[0]
	f.equal(posted.Text, "The map")
	f.equal(*posted.File,
		discordtest.File{Name: "a_b__.png", Data: []byte("PNG"), AltText: strings.Repeat("x", 1023) + "…"})

	f.channel.Deny(discordtest.AttachFiles)
	f.contains(f.post(m)[0].Text, "The map", "Attach Files")
	// The text that went in a file's place must not later pass for the file.
	m.Receipt = "campaign"
	export := chat.Delivery{To: shared(f.channel), Message: m, Key: "k"}
	expect[chat.Rejected](f, export)
	f.channel.Deny(0)
	expect[chat.Sent](f, export)
	f.equal(f.channel.Messages()[3].File != nil, true)

	f.channel.Deny(discordtest.SendMessages)
	expect[chat.Unreachable](f, export)
}

func TestOnlyAMentionPingsAndSilenceNeverHidesOne(t *testing.T) {
	f := newFixture(t, unlimited)
	m := message("@everyone <@&1> " + f.bob.Mention())
	m.Silent = true
	quiet := f.post(m)[0]
	f.equal([]any{quiet.Silent, quiet.NoPreviews, quiet.Pinged}, []any{true, true, []string(nil)})

	ann := chat.Span{Text: "Ann", Style: chat.Mention, User: chat.UserID(f.ann.ID)}
	m.Text = append(m.Text, ann, ann, chat.Span{Text: "roll " + f.bob.Mention(), Style: chat.Command})
	loud := f.post(m)[0]
	f.equal([]any{loud.Silent, loud.Pinged}, []any{false, []string{f.ann.ID}})
}

func TestRowsAreRepackedAndRunOn(t *testing.T) {
	f := newFixture(t, unlimited)
	for want, sizes := range map[string][]int{
		"[[1 4 2]]":                 {1, 0, 4, 2},
		"[[5 1 2]]":                 {6, 2},
		"[[4 4 4]]":                 {2, 2, 2, 2, 2, 2},
		"[[5 5 5 3]]":               {3, 3, 3, 3, 3, 3},
		"[[5 5 5 5 5] [5 5 5]]":     slices.Repeat([]int{4}, 10),
		"[[5 5 5 5 5] [5 5 5 5 5]]": {50},
	} {
		m, wantLabels := message("Which?"), []string(nil)
		m.Receipt = "receipt"
		for _, size := range sizes {
			var row []chat.Button
			for range size {
				wantLabels = append(wantLabels, fmt.Sprint(len(wantLabels)))
				row = append(row, chat.Button{Label: wantLabels[len(wantLabels)-1], Data: "all alike"})
			}
			m.Buttons = append(m.Buttons, row)
		}
		var shape [][]int
		var labels []string
		parts := f.bot.Split(m)
		for i, posted := range f.post(m) {
			shape, labels = append(shape, nil), append(labels, posted.Labels()...)
			for _, row := range posted.Rows {
				shape[i] = append(shape[i], len(row))
			}
			f.equal(parts[i].Receipt != "", i == len(parts)-1)
		}
		f.equal([]any{fmt.Sprint(shape), labels}, []any{want, wantLabels})
	}
}

func TestLabelsAreClippedButNotEscapedAndDataComesBack(t *testing.T) {
	f := newFixture(t, unlimited)
	f.serve(nil)
	posted := f.post(chat.Message{Text: chat.Text{{Text: "Which?"}}, Buttons: [][]chat.Button{{
		{Label: "*a_b*", Data: "12:34"}, {Label: " "}, {Label: strings.Repeat("🐺", 50)},
	}}})[0]
	f.equal(posted.Labels(), []string{"*a_b*", "…", strings.Repeat("🐺", 39) + "…"})
	f.equal(f.nextInput(f.ann.TapOn(posted, "*a_b*")).Text, "12:34")
}
