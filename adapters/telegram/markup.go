package telegram

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// Telegram's limits on text, in UTF-16 units once the markup is parsed.
const (
	maxText    = 4096
	maxCaption = 1024
	maxToast   = 200
	// maxMarkup is in bytes, before parsing.
	maxMarkup = 32768
)

// wordJoiner is invisible, and ends what Telegram would take for a mention or a command.
const wordJoiner = "\u2060"

// autoLinkStart finds an @ or a / that could begin a mention or a command, here
// or with the next span. Those inside a word, as in Europe/Berlin, cannot.
var autoLinkStart = regexp.MustCompile(`(\B@|(?:^|[^\w/])/)(\b|$)`)

// Split implements [chat.Sender].
func (b *Bot) Split(m chat.Message) []chat.Message {
	limit := maxText
	if m.File != nil {
		limit = maxCaption
	}
	return chat.Split(m, limit, func(span chat.Span) int {
		const bytesPerUnit = maxMarkup / maxText
		shown := b.visibleText(span, true)
		return max(chatkit.UTF16Len(shown), (len(b.withTags(span, shown))+bytesPerUnit-1)/bytesPerUnit)
	})
}

func (b *Bot) html(text chat.Text, inGroup bool) string {
	var out strings.Builder
	for _, span := range text {
		out.WriteString(b.withTags(span, b.visibleText(span, inGroup)))
	}
	return out.String()
}

// visibleText is a span as its reader sees it.
func (b *Bot) visibleText(span chat.Span, inGroup bool) string {
	text := strings.ToValidUTF8(span.Text, "\uFFFD")
	switch {
	case text == "":
		return ""
	case span.Style != chat.Command:
		return autoLinkStart.ReplaceAllString(text, "${1}"+wordJoiner)
	case !inGroup:
		return "/" + text
	}
	// Under privacy mode, only a command that names the bot is sure to reach it.
	end := strings.IndexFunc(text+" ", unicode.IsSpace)
	return "/" + text[:end] + "@" + b.Username() + text[end:]
}

func (b *Bot) withTags(span chat.Span, shown string) string {
	text := chatkit.EscapeHTML(shown)
	switch span.Style {
	case chat.Bold:
		return "<b>" + text + "</b>"
	case chat.Italic:
		return "<i>" + text + "</i>"
	case chat.Command:
		return "<code>" + text + "</code>"
	case chat.PrivateLink:
		return `<a href="` + b.startLink() + `private">` + text + "</a>"
	case chat.Time:
		// The format asks for the day of the week, then a short date and time.
		return `<tg-time unix="` + decimal(span.At) + `" format="wdt">` + text + "</tg-time>"
	case chat.Mention:
		if id, err := strconv.ParseInt(string(span.User), 10, 64); err == nil {
			return `<a href="tg://user?id=` + decimal(id) + `">` + text + "</a>"
		}
	}
	return text
}

// toast is text as the answer to a tap, which takes no markup.
func (b *Bot) toast(text chat.Text, inGroup bool) string {
	var plain strings.Builder
	for _, span := range text {
		plain.WriteString(b.visibleText(span, inGroup))
	}
	whole := strings.ReplaceAll(plain.String(), wordJoiner, "")
	if chatkit.UTF16Len(whole) <= maxToast {
		return whole
	}
	return chatkit.Clip(whole, maxToast)
}
