package slacktest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

// block is the part of Block Kit that the fake knows. It refuses the rest.
type block struct {
	Type     string
	ID       string `json:"block_id"`
	Text     *textObject
	Fields   []textObject
	Elements []json.RawMessage
	Expand   bool
}

type textObject struct {
	Type, Text      string
	Emoji, Verbatim *bool
}

type buttonElement struct {
	Type, Value, Style string
	ID                 string `json:"action_id"`
	Text               textObject
}

func decodeStrictly[T any](encoded string) (value T, err error) {
	decoder := json.NewDecoder(strings.NewReader(encoded))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&value)
	return value, err
}

// readMessage checks a message, and works out how it looks.
func (s *Server) readMessage(text, blocks string) (Message, object) {
	m := Message{Fallback: text, Blocks: blocks, Text: s.visibleText(textObject{Type: "mrkdwn", Text: text})}
	noBlocks := blocks == "" || blocks == "[]" || blocks == "null"
	switch {
	case noBlocks && strings.TrimSpace(text) == "":
		return m, s.violationError("no_text", "neither text nor blocks")
	case noBlocks:
		return m, nil
	case !json.Valid([]byte(blocks)):
		return m, s.violationError("invalid_blocks_format", blocks)
	case utf8.RuneCountInString(blocks) > 8000:
		return m, s.violationError("msg_blocks_too_long", "over 8,000 characters")
	case text == "":
		s.addViolation("blocks came without a fallback text")
	}
	page := layout{s: s, blockIDs: map[string]bool{}}
	if err := page.addAll(blocks); err != nil {
		return m, s.violationError("invalid_blocks", err.Error())
	}
	m.Text, m.Buttons = strings.Join(page.paragraphs, "\n\n"), page.buttons
	return m, nil
}

// layout is a message being read, block by block.
type layout struct {
	s          *Server
	blockIDs   map[string]bool
	paragraphs []string
	buttons    []Button
}

func checkRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s: %d is not from %d to %d", what, n, least, most)
	}
	return nil
}

func (l *layout) addAll(encoded string) error {
	blocks, err := decodeStrictly[[]block](encoded)
	err = errors.Join(err, checkRange("blocks", len(blocks), 1, 50))
	for i, b := range blocks {
		b.ID = cmp.Or(b.ID, fmt.Sprint("auto", i))
		if l.blockIDs[b.ID] {
			return fmt.Errorf("block_id %q is repeated", b.ID)
		}
		l.blockIDs[b.ID] = true
		err = errors.Join(err, checkRange("block_id", len(b.ID), 1, 255), l.add(b))
	}
	return err
}

func (l *layout) add(b block) (err error) {
	switch {
	case b.Type == "section" && (b.Text != nil || b.Fields != nil):
		err = checkRange("fields", len(b.Fields), 0, 10)
		if b.Text != nil {
			err = errors.Join(err, l.write(*b.Text, 3000))
		}
		for _, field := range b.Fields {
			err = errors.Join(err, l.write(field, 2000))
		}
	case b.Type == "header" && b.Text != nil && b.Text.Type == "plain_text":
		err = l.write(*b.Text, 150)
	case b.Type == "context":
		err = checkRange("context elements", len(b.Elements), 1, 10)
		for _, element := range b.Elements {
			text, malformed := decodeStrictly[textObject](string(element))
			err = errors.Join(err, malformed, l.write(text, 3000))
		}
	case b.Type == "actions":
		err = errors.Join(checkRange("buttons", len(b.Elements), 1, 25), l.addButtons(b))
	case b.Type != "divider":
		err = fmt.Errorf("a %q block is unknown or incomplete", b.Type)
	}
	return err
}

func (l *layout) write(text textObject, most int) error {
	l.paragraphs = append(l.paragraphs, l.s.visibleText(text))
	return text.check(most)
}

func (t textObject) check(most int) error {
	if valid := t.Type == "mrkdwn" && t.Emoji == nil || t.Type == "plain_text" && t.Verbatim == nil; !valid {
		return fmt.Errorf("a %q text object is unknown or has another's field", t.Type)
	}
	return checkRange("text", utf8.RuneCountInString(t.Text), 1, most)
}

func (l *layout) addButtons(b block) error {
	actionIDs := map[string]bool{}
	for _, element := range b.Elements {
		button, err := decodeStrictly[buttonElement](string(element))
		err = errors.Join(err, button.Text.check(75),
			checkRange("value", utf8.RuneCountInString(button.Value), 0, 2000),
			checkRange("action_id", len(button.ID), 1, 255))
		switch {
		case err != nil:
			return err
		case button.Type != "button" || button.Text.Type != "plain_text":
			return errors.New("an action must be a button with a plain_text label")
		case actionIDs[button.ID]:
			return fmt.Errorf("action_id %q is repeated", button.ID)
		}
		actionIDs[button.ID] = true
		l.buttons = append(l.buttons,
			Button{Label: l.s.visibleText(button.Text), Value: button.Value, blockID: b.ID, actionID: button.ID})
	}
	return nil
}

var (
	broadcast     = regexp.MustCompile(`<!(channel|here|everyone|subteam)`)
	bareBroadcast = regexp.MustCompile(`@(channel|here|everyone)\b`)
	// markup matches one thing that Slack formats, and captures what is inside it.
	markup = regexp.MustCompile("(?s:```(.+?)```)|`([^`\n]+)`|<(@\\w+)>|<[^<>|]+\\|([^<>]+)>|" +
		`\B\*([^\s\x{ad}*][^*\n]*)\*\B|\b_([^\s\x{ad}_][^_\n]*)_\b|\B~([^\s\x{ad}~][^~\n]*)~\B`)
	unescape = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "\u00ad", "", "\u200b", "").Replace
)

// visibleText is text as a reader sees it. Notifying a whole channel is a violation.
func (s *Server) visibleText(t textObject) string {
	parsed := t.Type == "mrkdwn" && (t.Verbatim == nil || !*t.Verbatim)
	if broadcast.MatchString(t.Text) || parsed && bareBroadcast.MatchString(t.Text) {
		s.addViolation("this would notify everyone: %q", t.Text)
	}
	if t.Type != "mrkdwn" || !strings.ContainsAny(t.Text, "`<*_~") {
		return unescape(t.Text)
	}
	return unescape(markup.ReplaceAllStringFunc(t.Text, func(found string) string {
		inner := strings.Join(markup.FindStringSubmatch(found)[1:], "")
		if found == "<@"+BotUserID+">" {
			return "@Daymarch"
		}
		if strings.HasPrefix(found, "<@") && s.users[inner[1:]] != nil {
			return "@" + chatkit.EscapeHTML(s.users[inner[1:]].Name)
		}
		return inner
	}))
}
