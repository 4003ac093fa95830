package telegramtest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// User is a person on Telegram.
type User struct {
	Name, Handle string

	id      int64
	s       *Server
	private *Chat
}

// User makes a person. The handle is their username without its @, or empty.
func (s *Server) User(name, handle string) *User {
	defer s.lock()()
	u := &User{Name: name, Handle: handle, id: 5_000_000_000 + s.nextID(), s: s}
	u.private = s.addRoom(&room{
		id: u.id, kind: "private", user: u, admins: []*User{u},
		status: "member", forbidden: neverStarted,
	})
	return u
}

const neverStarted = "bot can't initiate conversation with a user"

// ID is the person's number.
func (u *User) ID() string { return strconv.FormatInt(u.id, 10) }

// Private is their chat with the bot, which may write there once they have.
func (u *User) Private() *Chat { return u.private }

func (u *User) json() object {
	out := object{"id": u.id, "is_bot": false, "first_name": u.Name}
	if u.Handle != "" {
		out["username"] = u.Handle
	}
	return out
}

// Start opens the private chat, by a link with that payload unless it is empty.
func (u *User) Start(payload string) { u.Say(u.private, strings.TrimSpace("/start "+payload)) }

// Block blocks the bot, until the person next writes to it.
func (u *User) Block() {
	defer u.s.lock()()
	u.private.setStatus("kicked", "bot was blocked by the user")
}

// Deactivate deletes the person's account. The bot is not told.
func (u *User) Deactivate() {
	defer u.s.lock()()
	u.private.room.forbidden = "user is deactivated"
}

// Leave leaves a group.
func (u *User) Leave(c *Chat) {
	defer u.s.lock()()
	c.room.topics[0].announce(u, "left_chat_member", u.json())
}

// Post is a message with more to it than text.
type Post struct {
	// Text is the caption, if there is a file.
	Text    string
	File    *File
	ReplyTo *Message
	// Mentions are people picked from the list, whose names stand in Text.
	Mentions []*User
	// Anonymous posts in the name of the group.
	Anonymous bool
	// Rich is a rich_message in JSON, which comes in place of Text.
	Rich string
}

// maxText is the longest message that an app sends, in UTF-16 units.
const maxText = 4096

// Say posts text. In a group, privacy mode may keep it from the bot. Text that is too long for one message is cut
// as Telegram's apps cut it, at the end of a line where there is one, and the first part is returned.
func (u *User) Say(c *Chat, text string) Message {
	units := utf16.Encode([]rune(text))
	if len(units) <= maxText {
		return u.Post(c, Post{Text: text})
	}
	part := string(utf16.Decode(units[:maxText]))
	if end := strings.LastIndexByte(part, '\n'); end > len(part)/2 {
		part = part[:end]
	}
	if !strings.HasPrefix(text, part) { // the cut fell inside a character
		part = string(utf16.Decode(units[:maxText-1]))
	}
	first := u.Post(c, Post{Text: strings.TrimSpace(part)})
	if rest := strings.TrimSpace(text[len(part):]); rest != "" {
		u.Say(c, rest)
	}
	return first
}

// Upload posts a document, with a caption unless that is empty.
func (u *User) Upload(c *Chat, caption, name string, data []byte) Message {
	return u.Post(c, Post{Text: caption, File: &File{Name: name, Data: data}})
}

// Post posts a message.
func (u *User) Post(c *Chat, p Post) Message {
	defer u.s.lock()()
	r := c.room
	if r.user != nil && r.status == "kicked" {
		c.setStatus("member", "")
	} else if r.forbidden == neverStarted {
		r.forbidden = ""
	}
	m := c.add(&Message{Text: p.Text, File: p.File}, u.json())
	if p.File != nil {
		m.fields["caption_entities"] = p.entities()
	} else {
		m.fields["entities"] = p.entities()
	}
	if p.Rich != "" {
		m.fields["rich_message"] = json.RawMessage(p.Rich)
	}
	if p.Anonymous {
		m.fields["from"] = object{
			"id": 1087968824, "is_bot": true, "first_name": "Group", "username": "GroupAnonymousBot",
		}
		m.fields["sender_chat"] = r.json()
	}
	if p.ReplyTo != nil {
		quoted := p.ReplyTo.original.json()
		delete(quoted, "reply_to_message")
		m.fields["reply_to_message"] = quoted
		if r.kind == "supergroup" && c.topicCreation == nil {
			m.fields["message_thread_id"] = p.ReplyTo.ID
		}
	}
	if u.s.botReceives(r, p) {
		u.s.enqueue("message", r.id, m.json())
	}
	return *m
}

// Edit changes the text of the person's own message.
func (u *User) Edit(m Message, text string) {
	defer u.s.lock()()
	m.original.Text = text
	edited := m.original.json()
	maps.Copy(edited, object{"edit_date": u.s.opts.Now().Unix(), "entities": Post{Text: text}.entities()})
	u.s.enqueue("edited_message", m.chat.room.id, edited)
}

// botReceives applies privacy mode. The bot is taken to be the only one in the group.
func (s *Server) botReceives(r *room, p Post) bool {
	switch {
	case r.forbidden != "":
		return false
	case r.user != nil, s.opts.PrivacyOff, r.status == "administrator", p.ReplyTo != nil && p.ReplyTo.byBot():
		return true
	case !strings.HasPrefix(p.Text, "/"):
		return false
	}
	_, bot, named := strings.Cut(strings.Fields(p.Text)[0], "@")
	return strings.EqualFold(bot, BotName) || !named && r.botSpoke
}

func (p Post) entities() []object {
	found := []object{}
	mark := func(kind string, from, to int) object {
		units := func(s string) int { return len(utf16.Encode([]rune(s))) }
		e := object{"type": kind, "offset": units(p.Text[:from]), "length": units(p.Text[from:to])}
		found = append(found, e)
		return e
	}
	for _, at := range command.FindAllStringSubmatchIndex(p.Text, -1) {
		mark("bot_command", at[2], at[3])
	}
	for _, at := range mention.FindAllStringSubmatchIndex(p.Text, -1) {
		mark("mention", at[2], at[3])
	}
	for _, u := range p.Mentions {
		if at := strings.Index(p.Text, u.Name); at >= 0 {
			mark("text_mention", at, at+len(u.Name))["user"] = u.json()
		}
	}
	slices.SortFunc(found, func(a, b object) int { return cmp.Compare(a["offset"].(int), b["offset"].(int)) })
	return found
}
