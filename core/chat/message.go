package chat

import (
	"fmt"
	"slices"
	"strings"
)

// Style says how a [Span] is shown.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Bold
	Italic
	// Command is a line to type, without its prefix: "vote fast". The adapter
	// spells it as its platform wants it typed, in a way that is easy to copy.
	Command
	// Mention calls the attention of Span.User, whose name is the text.
	Mention
	// PrivateLink is words that open a private chat with the bot.
	PrivateLink
	// Time is the moment Span.At, shown in each reader's own zone where the platform can do that.
	// The text is the same moment in the campaign's zone.
	Time
)

// styleNames are the names under which the styles are stored.
var styleNames = []string{
	Plain: "plain", Bold: "bold", Italic: "italic", Command: "command", Mention: "mention", PrivateLink: "private_link",
	Time: "time",
}

// AppendText appends the style's name.
func (s Style) AppendText(b []byte) ([]byte, error) {
	if int(s) >= len(styleNames) {
		return b, fmt.Errorf("style %d has no name", s)
	}
	return append(b, styleNames[s]...), nil
}

// UnmarshalText reads a style's name.
func (s *Style) UnmarshalText(name []byte) error {
	i := slices.Index(styleNames, string(name))
	if i < 0 {
		return fmt.Errorf("there is no style %q", name)
	}
	*s = Style(i)
	return nil
}

// Span is a run of text in one style. The text is never markup: an adapter
// escapes all of it. It may hold line breaks.
type Span struct {
	Text  string `json:"t"`
	Style Style  `json:"s,omitzero"`
	User  UserID `json:"u,omitempty"`
	// At is in Unix seconds.
	At int64 `json:"at,omitzero"`
}

// Text is what a message says. A blank line parts its paragraphs.
type Text []Span

// String is the text without styles, with commands spelled "/vote fast".
func (t Text) String() string {
	var b strings.Builder
	for _, span := range t {
		if span.Style == Command {
			b.WriteByte('/')
		}
		b.WriteString(span.Text)
	}
	return b.String()
}

// MaxButtonData is the most bytes that a button may carry.
const MaxButtonData = 64

// Button is something to tap. Data comes back as the text of a [Tapped] input.
type Button struct {
	Label string `json:"l"`
	Data  string `json:"d"`
}

// File is a picture or a document to send.
type File struct {
	Name    string `json:"name"`
	Picture bool   `json:"picture,omitzero"` // a PNG, to be shown in the chat
	Data    []byte `json:"data"`
	// AltText describes a picture to someone who cannot see it.
	AltText string `json:"alt,omitempty"`
}

// Message is something for people to read. One with a file has no buttons,
// is never edited, and its text is a caption of at most 900 characters.
type Message struct {
	Text    Text       `json:"text,omitempty"`
	Buttons [][]Button `json:"buttons,omitempty"` // in rows
	File    *File      `json:"file,omitempty"`
	// Silent asks that it arrive without a sound.
	Silent bool `json:"silent,omitzero"`
	// Delete asks for that message to be removed, in place of sending anything.
	// A platform that does not allow it reports [Sent] all the same.
	Delete Ref `json:"delete,omitempty"`
	// Receipt, if set, is handed back to the engine once the message is sent.
	Receipt string `json:"receipt,omitempty"`
}

// IsZero reports whether there is nothing to send.
func (m Message) IsZero() bool {
	return len(m.Text) == 0 && m.File == nil && m.Delete == ""
}
