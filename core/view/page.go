package view

import (
	"fmt"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/phrase"
)

// page is a message being written. Styles come only from its methods, so nothing
// that people wrote can become markup.
type page struct {
	campaignID string
	spans      []chat.Span
	// plain is the text since the last styled span.
	plain   []byte
	buttons [][]chat.Button
	file    *chat.File
	receipt string
	// sounds is set for a day's report and for what needs a GM. Any other message arrives silently.
	sounds bool
}

// usualLength is room for most paragraphs, so that writing one allocates once.
const usualLength = 384

func (p *page) empty() bool { return len(p.spans)+len(p.plain) == 0 }

// add goes on with the current line.
func (p *page) add(text string) *page {
	if p.plain == nil {
		p.plain = make([]byte, 0, usualLength)
	}
	p.plain = append(p.plain, text...)
	return p
}

func (p *page) addf(format string, args ...any) *page {
	p.plain = fmt.Appendf(p.plain, format, args...)
	return p
}

// line begins a new line.
func (p *page) line(text string) *page {
	if !p.empty() {
		p.add("\n")
	}
	return p.add(text)
}

func (p *page) linef(format string, args ...any) *page { return p.line("").addf(format, args...) }

// sentences puts those that are not empty on one new line.
func (p *page) sentences(sentences ...string) *page {
	if text := phrase.Join(" ", sentences...); text != "" {
		p.line(text)
	}
	return p
}

// gap leaves a blank line before the next, unless there is nothing above but the campaign's name.
func (p *page) gap() *page {
	onlyName := len(p.spans) == 1 && p.spans[0].Style == chat.Italic
	if n := len(p.plain); n == 0 && !onlyName || n > 0 && p.plain[n-1] != '\n' {
		p.line("")
	}
	return p
}

func (p *page) flush() {
	if len(p.plain) > 0 {
		p.spans = append(p.spans, chat.Span{Text: string(p.plain)})
		p.plain = p.plain[:0]
	}
}

func (p *page) styled(style chat.Style, text string) *page {
	return p.span(chat.Span{Text: text, Style: style})
}

// heading begins a line in bold.
func (p *page) heading(text string) *page { return p.line("").styled(chat.Bold, text) }

// hint adds a line to type.
func (p *page) hint(a action.Action) *page { return p.styled(chat.Command, a.String()) }

func (p *page) privateLink(text string) *page { return p.styled(chat.PrivateLink, text) }

func (p *page) mention(who *campaign.Person) *page {
	return p.span(chat.Span{Text: who.Name, Style: chat.Mention, User: chat.UserID(who.Account)})
}

// span adds a span that was made elsewhere.
func (p *page) span(span chat.Span) *page {
	p.flush()
	p.spans = append(p.spans, span)
	return p
}

func (p *page) withSound() *page {
	p.sounds = true
	return p
}

// row adds a row of buttons. One whose action is too long to carry is left out.
func (p *page) row(buttons ...action.Button) *page {
	row := make([]chat.Button, 0, len(buttons))
	for _, b := range buttons {
		if data := b.Data(p.campaignID); len(data) <= chat.MaxButtonData {
			row = append(row, chat.Button{Label: b.Label, Data: data})
		}
	}
	if len(row) > 0 {
		p.buttons = append(p.buttons, row)
	}
	return p
}

// rows adds buttons, so many to a row.
func (p *page) rows(width int, buttons ...action.Button) *page {
	for row := range slices.Chunk(buttons, width) {
		p.row(row...)
	}
	return p
}

func (p *page) message() chat.Message {
	p.flush()
	return chat.Message{Text: p.spans, Buttons: p.buttons, File: p.file, Receipt: p.receipt, Silent: !p.sounds}
}

// The buttons that several pages have.
var (
	joinButton     = action.Join.Button("Join")
	mapButton      = action.Map.Button("Map")
	setOffButton   = action.Start.Button("Set off")
	resumeButton   = action.Resume.Button("Resume")
	overruleButton = action.Rulings.Button("Overrule a roll")
)
