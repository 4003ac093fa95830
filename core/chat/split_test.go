package chat_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/core/chat"
)

// TestMain makes the properties repeatable. Pass -rapid.seed and -rapid.checks to try other cases.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func runeCount(s chat.Span) int { return utf8.RuneCountInString(s.Text) }

func TestSplitCutsAtTheCleanestPlace(t *testing.T) {
	for name, c := range map[string]struct {
		text chat.Text
		want []string
	}{
		"fits":             {chat.Text{{Text: "twelve runes"}}, []string{"twelve runes"}},
		"nothing":          {nil, []string{""}},
		"paragraphs":       {chat.Text{{Text: "one\n\ntwo\nthree"}}, []string{"one", "two\nthree"}},
		"across spans":     {chat.Text{{Text: "one\n"}, {Text: "\ntwo\nthree"}}, []string{"one", "two\nthree"}},
		"lines":            {chat.Text{{Text: "one\ntwo three four"}}, []string{"one", "two three", "four"}},
		"break at the end": {chat.Text{{Text: "twelve runes\n\nmore"}}, []string{"twelve runes", "more"}},
		"runes":            {chat.Text{{Text: strings.Repeat("é", 13)}}, []string{strings.Repeat("é", 12), "é"}},
		"trailing space":   {chat.Text{{Text: "twelve runes\n"}}, []string{"twelve runes"}},
		"whole command": {
			chat.Text{{Text: "Type "}, {Text: "vote fast", Style: chat.Command}}, []string{"Type", "/vote fast"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, part := range chat.Split(chat.Message{Text: c.text}, 12, runeCount) {
				got = append(got, part.Text.String())
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// visibleRunes lists every rune that shows, with its style.
func visibleRunes(text chat.Text) (visible []string) {
	for _, span := range text {
		for _, r := range span.Text {
			if !unicode.IsSpace(r) {
				visible = append(visible, fmt.Sprint(r, span.Style))
			}
		}
	}
	return visible
}

func TestSplitKeepsEverythingWithinTheLimit(t *testing.T) {
	styledSize := func(s chat.Span) int { return len(s.Text) + int(s.Style) }
	spans := rapid.Custom(func(t *rapid.T) chat.Span {
		return chat.Span{
			Text:  rapid.StringOfN(rapid.RuneFrom([]rune("ab \né🐺")), 1, 60, -1).Draw(t, "text"),
			Style: chat.Style(rapid.IntRange(0, int(chat.PrivateLink)).Draw(t, "style")),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		text := chat.Text(rapid.SliceOfN(spans, 0, 8).Draw(t, "spans"))
		limit := rapid.IntRange(10, 50).Draw(t, "limit")
		m := chat.Message{Text: slices.Clone(text), Buttons: [][]chat.Button{{{Label: "Go"}}}, Receipt: "r"}
		parts := chat.Split(m, limit, styledSize)

		var joined chat.Text
		for i, part := range parts {
			size := 0
			for _, span := range part.Text {
				size += styledSize(span)
			}
			last := i == len(parts)-1
			blank := !last && visibleRunes(part.Text) == nil
			if size > limit || last != (part.Receipt != "") || last != (part.Buttons != nil) || blank {
				t.Fatalf("part %d of %d, of size %d, is %+v", i+1, len(parts), size, part)
			}
			joined = append(joined, part.Text...)
		}
		if !slices.Equal(visibleRunes(text), visibleRunes(joined)) || !slices.Equal(text, m.Text) {
			t.Fatalf("%v became %v", text, joined)
		}
	})
}

func TestSplitMeasuresInProportionToTheText(t *testing.T) {
	text, measured := strings.Repeat("a few words ", 100_000), 0
	chat.Split(chat.Message{Text: chat.Text{{Text: text}}}, 1000, func(s chat.Span) int {
		measured += len(s.Text)
		return len(s.Text)
	})
	if measured > 20*len(text) {
		t.Errorf("measured %d bytes to split %d", measured, len(text))
	}
}
