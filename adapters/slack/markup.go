package slack

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// formatter renders spans for one workspace.
//
// Slack's markup has escapes for & < > but none for * _ ~ `. So a paragraph in
// which those could act is sent as plain text, without its styles; and where
// Slack offers no plain text, they are surrounded by invisible characters.
type formatter struct {
	command   string
	directURL string // opens the reader's direct messages with the bot
}

var (
	unescape = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">").Replace

	// activeMarks matches text that Slack might format. An underscore inside a word is inert.
	activeMarks = regexp.MustCompile("[*`]|~.*~|\\b_|_\\b|(?m:^>)")
	marks       = regexp.MustCompile(`[*~]|\b_|_\b`)
	broadcasts  = regexp.MustCompile(`(?i)@(here|channel|everyone)`)
	userID      = regexp.MustCompile(`^[UW]\w+$`)
)

// mentions reports whether a span names somebody whom Slack could know.
func mentions(span chat.Span) bool {
	return span.Style == chat.Mention && userID.MatchString(string(span.User))
}

// canStyle reports whether the paragraph's own text would come through mrkdwn unchanged.
func canStyle(paragraph chat.Text) bool {
	var exposed strings.Builder
	for _, span := range paragraph {
		if inCode := span.Style == chat.Command && !strings.Contains(span.Text, "`"); inCode || mentions(span) {
			exposed.WriteByte(' ')
		} else {
			exposed.WriteString(span.Text)
		}
		if span.Style == chat.Italic && strings.Contains(span.Text, "_") {
			return false
		}
	}
	return !activeMarks.MatchString(exposed.String())
}

// mrkdwn renders a span of a paragraph that can be styled.
func (f formatter) mrkdwn(span chat.Span) string {
	text := f.plain(span)
	switch {
	case span.Style == chat.Bold:
		return chatkit.WrapLines(text, "*", "*")
	case span.Style == chat.Italic:
		return chatkit.WrapLines(text, "_", "_")
	case span.Style == chat.Command && strings.Contains(text, "\n"):
		return "```" + text + "```"
	case span.Style == chat.Command:
		return "`" + text + "`"
	case span.Style == chat.PrivateLink:
		return chatkit.WrapLines(text, "<"+chatkit.EscapeHTML(f.directURL)+"|", ">")
	case span.Style == chat.Time:
		return fmt.Sprintf("<!date^%d^{date_long}, {time}|%s>", span.At, text)
	case mentions(span):
		return "<@" + string(span.User) + ">"
	}
	return text
}

// plain renders a span for a plain_text object.
func (f formatter) plain(span chat.Span) string {
	if span.Style == chat.Command {
		return chatkit.EscapeHTML(strings.TrimSpace(f.command + " " + span.Text))
	}
	return chatkit.EscapeHTML(span.Text)
}

// unformatted renders a span for a notification or a caption, which Slack always reads as markup.
func (f formatter) unformatted(span chat.Span) string {
	if mentions(span) {
		return f.mrkdwn(span)
	}
	const softHyphen, zeroWidthSpace = "\u00ad", "\u200b"
	// Invisible characters may not disable a backtick, so it is replaced by a grave accent that looks the same.
	text := strings.ReplaceAll(f.plain(span), "`", "\u02cb")
	text = marks.ReplaceAllString(text, softHyphen+"${0}"+softHyphen)
	return broadcasts.ReplaceAllString(text, "@"+zeroWidthSpace+"$1")
}

func render(text chat.Text, as func(chat.Span) string) string {
	var b strings.Builder
	for _, span := range text {
		b.WriteString(as(span))
	}
	return strings.Trim(b.String(), "\n")
}

func paragraphs(text chat.Text) []chat.Text {
	all := []chat.Text{nil}
	for _, span := range text {
		pieces := []string{span.Text}
		if span.Style != chat.Command {
			pieces = strings.Split(span.Text, "\n\n")
		}
		for i, piece := range pieces {
			if i > 0 {
				all = append(all, nil)
			}
			span.Text = piece
			all[len(all)-1] = append(all[len(all)-1], span)
		}
	}
	return all
}
