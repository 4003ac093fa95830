package chatkit

import (
	"cmp"
	"strings"
	"unicode/utf16"

	"github.com/daymarch/daymarch/core/chat"
)

// MoreChoices is the text of a message that holds the buttons for which the one before it had no room.
const MoreChoices = "More choices:"

// PlainMessage is a message of unstyled text.
func PlainMessage(text string) chat.Message { return chat.Message{Text: chat.Text{{Text: text}}} }

// EscapeHTML escapes &, < and >, and nothing else.
var EscapeHTML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace

// UTF16Len is the length of s as platforms count it.
func UTF16Len(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

// Clip trims text, and shortens it with an ellipsis to at most limit UTF-16 units. The result is never empty.
func Clip(text string, limit int) string {
	return ClipEscaped(text, limit, func(s string) string { return s })
}

// ClipEscaped is [Clip] for text that must be escaped. It never cuts an escape.
func ClipEscaped(text string, limit int, escape func(string) string) string {
	const ellipsis = "…"
	var shown strings.Builder
	length, cut := 0, 0
	for _, r := range strings.TrimSpace(text) {
		escaped := escape(string(r))
		length += UTF16Len(escaped)
		if length > limit {
			return shown.String()[:cut] + ellipsis
		}
		shown.WriteString(escaped)
		if length < limit {
			cut = shown.Len()
		}
	}
	return cmp.Or(shown.String(), ellipsis)
}

// WrapLines puts marks around what each line of text holds. White space stays outside them, where markup needs it.
func WrapLines(text, opening, closing string) string {
	var wrapped strings.Builder
	for line := range strings.Lines(text) {
		if content := strings.TrimSpace(line); content != "" {
			line = strings.Replace(line, content, opening+content+closing, 1)
		}
		wrapped.WriteString(line)
	}
	return wrapped.String()
}
