package chatkit

import (
	"strings"
	"unicode/utf16"

	"github.com/daymarch/daymarch/core/chat"
)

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
