package discord_test

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/discord/discordtest"
	"github.com/daymarch/daymarch/core/chat"
)

// The property has a fixed seed unless it is given another.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestEachStyle(t *testing.T) {
	f := newFixture(t, unlimited)
	posted := f.post(chat.Message{Text: chat.Text{
		{Text: " High\npass ", Style: chat.Bold}, {Text: "far_off", Style: chat.Italic},
		{Text: "status", Style: chat.Command}, {Text: "gm route X: 8 plains", Style: chat.Command},
		{Text: "gm table a\n1 wolf", Style: chat.Command}, {Text: "noon", Style: chat.Time, At: 1800000000},
		{Text: "write to me", Style: chat.PrivateLink}, {Text: "*Gone*", Style: chat.Mention},
	}})[0]
	f.equal(posted.Styled, []string{
		"bold:High", "bold:pass", "italic:far_off", "code:/status", "code:/gm text:route X: 8 plains",
		"code:/gm text:table a\n1 wolf", "time:1800000000", "mention:" + discordtest.AppID,
	})
	f.contains(posted.Text, "write to me (@Daymarch)*Gone*")
}

// The fake shows neither emoji nor numbered lists.
func TestEmojiNamesAndListNumbersAreEscaped(t *testing.T) {
	f := newFixture(t, unlimited)
	f.equal(f.post(message("3. At 12:00, see: :red_car:"))[0].Content, `3\. At 12:00, see: \:red\_car\:`)
}

var hostile = []string{
	"*", "**", "_", "__", "~~", "||", "`", "``", "```", `\`, "# ", "-# ", "> ", ">>> ", "- ", "1. ", "[a](https://b.c)",
	"https:", "//a.b/c_d", "<https://a.b>", "@everyone", "@here", "<@1>", "<@&2>", "<#3>", "<t:4:R>", "</a:5>",
	"<:a:6>", ":a:", "wolf", " ", "\n", "\n\n", "\u00a0", "Ж", "🐺",
}

// visible leaves out white space, which is dropped where a message is cut, and the spaces that have no width.
func visible(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "\u200b", "")), "")
}

func TestAnyTextShowsAsItIsAndInItsOwnStyle(t *testing.T) {
	f := newFixture(t, unlimited)
	styles := map[chat.Style]string{chat.Plain: "", chat.Bold: "bold", chat.Italic: "italic", chat.Command: "code"}
	spans := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) chat.Span {
		span := chat.Span{
			Text:  strings.Join(rapid.SliceOfN(rapid.SampledFrom(hostile), 1, 5).Draw(t, "words"), ""),
			Style: chat.Style(rapid.IntRange(int(chat.Plain), int(chat.Command)).Draw(t, "style")),
		}
		if span.Style == chat.Command {
			span.Text = "gm " + span.Text
		} else {
			span.Text = strings.Repeat(span.Text, rapid.SampledFrom([]int{1, 1, 1, 2, 150}).Draw(t, "times"))
		}
		return span
	}), 1, 6)
	rapid.Check(t, func(t *rapid.T) {
		text := slices.Concat(chat.Text{{Text: "Day 1\n"}}, spans.Draw(t, "spans"))
		want, got := map[string]string{}, map[string]string{}
		for _, span := range text {
			shown := span.Text
			if span.Style == chat.Command {
				shown = "/gm text:" + strings.TrimPrefix(shown, "gm ")
			}
			want["all"] += visible(shown)
			if span.Style != chat.Plain && visible(shown) != "" {
				want[styles[span.Style]] += visible(shown)
			}
		}
		f.channel = f.guild.Channel()
		for _, posted := range f.post(chat.Message{Text: text}) {
			got["all"] += visible(posted.Text)
			for _, styled := range posted.Styled {
				style, inner, _ := strings.Cut(styled, ":")
				got[style] += visible(inner)
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
