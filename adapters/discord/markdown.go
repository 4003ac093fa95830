package discord

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/disgoorg/snowflake/v2"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

const zeroWidthSpace = "\u200b"

var (
	// A slash at the start could make a link with the end of the span before.
	marks = regexp.MustCompile("[\\\\*_~`<>#\\[\\]|@-]|^/")
	// A colon may begin an emoji's name, or make a link in which backslashes would show.
	activeColon = regexp.MustCompile(`:(/|[\w+\\-]+:)`)
	listNumber  = regexp.MustCompile(`(?m)^( *\d+)\.`)
)

// escape makes text show as it is.
func escape(text string) string {
	text = marks.ReplaceAllString(text, `\$0`)
	text = activeColon.ReplaceAllStringFunc(text, func(s string) string { return strings.ReplaceAll(s, ":", `\:`) })
	return listNumber.ReplaceAllString(text, `$1\.`)
}

// formatter renders text as Discord's markdown.
type formatter struct{ self snowflake.ID }

func (f formatter) render(text chat.Text) string {
	var b strings.Builder
	for _, span := range text {
		next := f.span(span)
		// The marks of two spans must not run together. Where next begins with one, it is no escaped text.
		if strings.IndexAny(next, "*`") == 0 && strings.HasSuffix(b.String(), next[:1]) {
			b.WriteString(zeroWidthSpace)
		}
		b.WriteString(next)
	}
	return strings.TrimSpace(b.String())
}

// size is the most that a span adds to what render returns.
func (f formatter) size(span chat.Span) int {
	size := chatkit.UTF16Len(f.span(span))
	if span.Style != chat.Plain {
		size += chatkit.UTF16Len(zeroWidthSpace)
	}
	return size
}

func (f formatter) span(span chat.Span) string {
	if user, ok := mentioned(span); ok {
		return mention(user)
	}
	switch span.Style {
	case chat.Bold:
		return chatkit.WrapLines(escape(span.Text), "**", "**")
	case chat.Italic:
		return chatkit.WrapLines(escape(span.Text), "*", "*")
	case chat.Command:
		return code(slashCommand(span.Text))
	case chat.PrivateLink:
		return escape(span.Text) + " (" + mention(f.self) + ")"
	case chat.Time:
		return fmt.Sprintf("<t:%d:f>", span.At)
	default:
		return escape(span.Text)
	}
}

func mention(user snowflake.ID) string { return "<@" + user.String() + ">" }

// mentioned returns whom a span mentions, if it is somebody whom Discord could know.
func mentioned(span chat.Span) (snowflake.ID, bool) {
	if span.Style != chat.Mention {
		return 0, false
	}
	user, err := snowflake.Parse(string(span.User))
	return user, err == nil && user != 0
}

// slashCommand spells a line so that, once pasted, its rest is in the command's text option.
func slashCommand(line string) string {
	at := strings.IndexAny(line, " \n")
	if at < 0 {
		return "/" + line
	}
	return "/" + line[:at] + " " + textOption + ":" + strings.TrimPrefix(line[at:], " ")
}

// code sets text in code style. That has no escapes, so each backtick is parted from the next, and cannot end it.
func code(text string) string {
	text = strings.ReplaceAll(text, "`", "`"+zeroWidthSpace)
	switch {
	case strings.Contains(text, "\n"):
		return "```\n" + text + "```"
	case strings.Contains(text, "`"):
		return "``" + text + "``"
	}
	return "`" + text + "`"
}
