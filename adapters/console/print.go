package console

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/daymarch/daymarch/core/chat"
)

// Printer formats messages as text. The zero value uses no colour and does not wrap, which suits a file.
type Printer struct {
	Colour bool
	// Width, if set, is the column at which lines are wrapped.
	Width int
}

// ANSI codes for styles.
const (
	bold  = "1"
	faint = "2"
	cyan  = "36"
	green = "32"
)

func (p Printer) styled(style, text string) string {
	if !p.Colour {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// Faint styles text that is not part of the chat, such as a prompt.
func (p Printer) Faint(text string) string { return p.styled(faint, text) }

func (p Printer) lines(text chat.Text) []string {
	var b strings.Builder
	for _, span := range text {
		switch span.Style {
		case chat.Bold:
			b.WriteString(p.styled(bold, span.Text))
		case chat.Italic:
			b.WriteString(p.styled(faint, span.Text))
		case chat.Command:
			b.WriteString(p.styled(cyan, "/"+span.Text))
		case chat.Mention:
			b.WriteString("@" + span.Text)
		default:
			b.WriteString(span.Text)
		}
	}
	return strings.Split(b.String(), "\n")
}

var colourCode = regexp.MustCompile("\x1b\\[\\d+m")

// wrap breaks a line between words, to fit beside a margin of two columns.
func (p Printer) wrap(line string) []string {
	var parts []string
	width := 0
	for i, word := range strings.Split(line, " ") {
		length := 1 + utf8.RuneCountInString(colourCode.ReplaceAllString(word, ""))
		width += length
		if i == 0 || p.Width > 0 && width > p.Width-2 {
			parts, width = append(parts, word), length
		} else {
			parts[len(parts)-1] += " " + word
		}
	}
	return parts
}

// Print formats a message. For an edit it shows only the lines that are new.
func (p Printer) Print(s Shown) string {
	lines, margin := p.lines(s.Text), "  "
	var notes []string
	if s.Reader != "" {
		notes, margin = append(notes, "to "+string(s.Reader)), p.Faint("│ ")
	}
	if s.Was != nil {
		old := p.lines(s.Was)
		notes = append(notes, "edited")
		lines = slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(old, line) })
		if len(lines) == 0 {
			return ""
		}
	}
	if len(notes) > 0 {
		lines = slices.Insert(lines, 0, p.Faint("("+strings.Join(notes, ", ")+")"))
	}
	for _, row := range s.Buttons {
		var labels []string
		for _, b := range row {
			labels = append(labels, p.styled(green, "["+b.Label+"]"))
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	if s.Path != "" {
		lines = append(lines, "File: "+s.Path)
	}
	var b strings.Builder
	for _, line := range lines {
		for _, part := range p.wrap(line) {
			b.WriteString(strings.TrimRight(margin+part, " ") + "\n")
		}
	}
	return b.String() + "\n"
}
