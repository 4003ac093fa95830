package discordtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"
)

// A message's flags.
const (
	flagNoPreviews = 4
	flagEphemeral  = 64
	flagSilent     = 4096
)

// nonceLife is how long a nonce is remembered, which Discord gives as a few minutes.
const nonceLife = 2 * time.Minute

// Message is something that the bot said, as people see it.
type Message struct {
	ID string
	// Text is what shows, without markup. A mention reads "@Name", and a time "2006-01-02 15:04 UTC".
	// A public answer to a command begins with a line that shows the command and its arguments.
	Text string
	// Content is the text as it was sent.
	Content string
	// Styled lists what markup applies to, in order, such as "bold:Highpass", "code:/join" or "time:1800000000".
	Styled []string
	// Pinged is the IDs of the people whom it notified.
	Pinged []string
	// Rows are its buttons.
	Rows               [][]Button
	File               *File
	Silent, NoPreviews bool
	Nonce              string
	Edits              int
	// OnlyFor is the ID of the one person who sees an ephemeral message.
	OnlyFor string

	in       *Channel
	posted   time.Time
	embeds   []embed
	answers  *interaction
	thinking bool
}

// Button is something to tap. It has a CustomID, or else a URL.
type Button struct {
	Type     int    `json:"type"`
	Style    int    `json:"style"`
	Label    string `json:"label"`
	CustomID string `json:"custom_id,omitempty"`
	URL      string `json:"url,omitempty"`
}

// File is an upload.
type File struct {
	Name string
	Data []byte
	// AltText is what a screen reader says of a picture.
	AltText string
}

// Labels lists the message's buttons.
func (m Message) Labels() (labels []string) {
	for _, button := range slices.Concat(m.Rows...) {
		labels = append(labels, button.Label)
	}
	return labels
}

// Messages lists what the bot has said for everyone to see, oldest first.
func (c *Channel) Messages() []Message {
	return c.list(func(m *Message) bool { return m.visibleTo("") })
}

// EverShown lists every text that everyone could see at some time, though it was since edited or deleted.
func (c *Channel) EverShown() (texts []string) {
	c.s.locked(func() { texts = slices.Clone(c.everShown) })
	return texts
}

// list takes the lock.
func (c *Channel) list(match func(*Message) bool) (found []Message) {
	c.s.locked(func() {
		for _, m := range c.messages {
			if match(m) {
				found = append(found, *m)
			}
		}
	})
	return found
}

// visibleTo leaves out an ephemeral "thinking", which has nothing to read.
func (m *Message) visibleTo(user string) bool {
	return m.OnlyFor == "" || m.OnlyFor == user && !m.thinking
}

func (c *Channel) find(id string) *Message {
	for _, m := range slices.Backward(c.messages) {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (s *Server) post(c *call) (any, *apiError) {
	channel, hidden := s.visibleChannel(c)
	d, bad := readDraft(c.payload, c.files)
	if refused := cmp.Or(bad, hidden); refused != nil {
		return nil, refused
	}
	if d.flags()&flagEphemeral != 0 {
		return nil, invalid("a post in a channel cannot be ephemeral, and everyone would have seen it")
	}
	if refused := channel.refusePost(d); refused != nil {
		return nil, refused
	}
	first := s.nonces[d.Nonce]
	if d.EnforceNonce && first != nil && s.opts.Now().Sub(first.posted) < nonceLife {
		return first.json(), nil
	}
	m := &Message{Nonce: d.Nonce}
	if refused := channel.add(m, d); refused != nil {
		return nil, refused
	}
	channel.archived = false
	if d.Nonce != "" {
		s.nonces[d.Nonce] = m
	}
	return m.json(), nil
}

func (s *Server) edit(c *call) (any, *apiError) {
	channel, hidden := s.visibleChannel(c)
	d, bad := readDraft(c.payload, c.files)
	if refused := cmp.Or(bad, hidden); refused != nil {
		return nil, refused
	}
	switch m := channel.find(c.PathValue("message")); {
	case m == nil || m.OnlyFor != "":
		return nil, errNoMessage
	case channel.archived:
		return nil, refusal(http.StatusBadRequest, 50083, "Thread is archived")
	case len(d.files) > 0 && channel.botPermissions()&AttachFiles == 0:
		return nil, refusal(http.StatusForbidden, 50013, "Missing Permissions")
	default:
		return m.edit(d)
	}
}

var errNoMessage = refusal(http.StatusNotFound, 10008, "Unknown Message")

// add posts a message. The gateway tells the bot of its own direct messages too.
func (c *Channel) add(m *Message, d *draft) *apiError {
	m.ID, m.in, m.posted, m.Silent = c.s.newID(), c, c.s.opts.Now(), d.flags()&flagSilent != 0
	if refused := m.apply(d); refused != nil {
		return refused
	}
	m.Pinged = d.pingedPeople(m.Content)
	c.messages = append(c.messages, m)
	if c.Guild == nil && m.OnlyFor == "" {
		c.s.dispatch(intentDirectMessages, "MESSAGE_CREATE", m.json())
	}
	return nil
}

func (m *Message) edit(d *draft) (any, *apiError) {
	edited := *m
	edited.thinking = false
	if refused := edited.apply(d); refused != nil {
		return nil, refused
	}
	if !m.thinking {
		edited.Edits++
	}
	*m = edited
	return m.json(), nil
}

// apply writes a draft into a message, which keeps what the draft omits.
func (m *Message) apply(d *draft) *apiError {
	if d.Content != nil {
		m.Content = strings.TrimSpace(*d.Content)
	}
	if d.Embeds != nil {
		m.embeds = *d.Embeds
	}
	if d.Flags != nil {
		m.NoPreviews = d.flags()&flagNoPreviews != 0
	}
	if d.Components != nil {
		m.Rows = nil
		for _, row := range *d.Components {
			m.Rows = append(m.Rows, row.Components)
		}
	}
	if len(d.files) > 0 {
		m.File = &d.files[0]
	} else if d.Attachments != nil && len(*d.Attachments) == 0 {
		m.File = nil
	}
	if !m.thinking && m.Content == "" && len(m.embeds) == 0 && m.File == nil && m.Rows == nil {
		return violation(http.StatusBadRequest, 50006, "Cannot send an empty message")
	}
	if d.pingsCrowd(m.Content) {
		m.in.s.addViolation("a message pings everyone or a role: %q", m.Content)
	}
	m.render()
	if m.OnlyFor == "" {
		m.in.everShown = append(m.in.everShown, m.Text)
	}
	m.in.changed.Broadcast()
	return nil
}

func (m *Message) render() {
	source := m.Content
	for _, e := range m.embeds {
		source += "\n" + e.Title + "\n" + e.Description
	}
	r := renderer{users: m.in.s.users}
	m.Text = r.render(strings.TrimSpace(source))
	m.Styled = r.styled
	if i := m.answers; i != nil && i.kind == commandInteraction && m.OnlyFor == "" {
		m.Text = i.from.Name + " used " + i.what + "\n" + m.Text
	}
}

func (m *Message) json() json.RawMessage {
	rows, flags := []actionRow{}, 0
	for _, buttons := range m.Rows {
		rows = append(rows, actionRow{Type: 1, Components: buttons})
	}
	for flag, set := range map[int]bool{
		flagEphemeral: m.OnlyFor != "", flagSilent: m.Silent, flagNoPreviews: m.NoPreviews,
	} {
		if set {
			flags |= flag
		}
	}
	described := object{
		"id": m.ID, "type": 0, "channel_id": m.in.ID, "author": botJSON(), "content": m.Content, "flags": flags,
		"components": rows, "timestamp": m.posted.UTC().Format(time.RFC3339), "attachments": []object{},
	}
	if m.Nonce != "" {
		described["nonce"] = m.Nonce
	}
	return encode(described)
}

func encode(o object) json.RawMessage {
	data, _ := json.Marshal(o) // the fake's own values always encode
	return data
}
