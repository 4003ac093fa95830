package slacktest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// User is a person in the workspace.
type User struct {
	ID, Name string
	// Direct is their direct messages with the bot.
	Direct *Channel

	s                  *Server
	admin, deactivated bool
	lastTrigger        string
}

// Channel is a public or private channel, or somebody's direct messages with the bot.
type Channel struct {
	ID string

	s                             *Server
	members                       map[string]bool
	private, archived, restricted bool
	messages                      []*Message
	byTS                          map[string]*Message
	changed                       chattest.Signal
}

// Message is something that the bot said, as people see it.
type Message struct {
	TS string
	At time.Time // of its posting or its latest edit
	// Text is what shows, without markup. A mention reads "@Name".
	Text string
	// Fallback and Blocks are the text and the JSON as they were sent.
	Fallback, Blocks string
	Buttons          []Button
	File             *File
	Edits            int
	// OnlyFor is the ID of the one person who sees an ephemeral message.
	OnlyFor string
	// Trigger is the ID of the command or the tap that it answers, if any.
	Trigger string

	in       *Channel
	byPerson bool
}

// Button is something to tap.
type Button struct {
	Label, Value      string
	blockID, actionID string
}

// File is an upload.
type File struct {
	Name string
	Data []byte
	// AltText is what a screen reader says of a picture.
	AltText string
}

// Labels lists the message's buttons.
func (m Message) Labels() []string {
	var labels []string
	for _, button := range m.Buttons {
		labels = append(labels, button.Label)
	}
	return labels
}

// User adds a person with that display name.
func (s *Server) User(name string) *User {
	s.mu.Lock()
	defer s.mu.Unlock()
	u := &User{ID: s.newID("U"), Name: name, s: s}
	u.Direct = s.newChannel("D", u)
	s.users[u.ID] = u
	return u
}

// Channel adds a public channel with the bot and these people in it.
func (s *Server) Channel(members ...*User) *Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newChannel("C", members...)
}

func (s *Server) newChannel(prefix string, members ...*User) *Channel {
	c := &Channel{ID: s.newID(prefix), s: s, members: map[string]bool{BotUserID: true}, byTS: map[string]*Message{}}
	for _, member := range members {
		c.members[member.ID] = true
	}
	s.channels[c.ID] = c
	return c
}

// Mention is how a mention of this person stands in a command or a direct message.
func (u *User) Mention() string { return "<@" + u.ID + "|" + u.handle() + ">" }

func (u *User) handle() string { return strings.ToLower(u.ID) }

// MakeAdmin makes them an admin of the workspace.
func (u *User) MakeAdmin() { u.s.locked(func() { u.admin = true }) }

// Deactivate closes their account.
func (u *User) Deactivate() { u.s.locked(func() { u.deactivated = true }) }

// MakePrivate hides the channel from a bot that is not in it.
func (c *Channel) MakePrivate() { c.s.locked(func() { c.private = true }) }

// Archive closes the channel.
func (c *Channel) Archive() { c.s.locked(func() { c.archived = true }) }

// RestrictPosting lets only admins post.
func (c *Channel) RestrictPosting() { c.s.locked(func() { c.restricted = true }) }

// Delete removes a message, as an admin might.
func (c *Channel) Delete(m Message) {
	c.s.locked(func() {
		delete(c.byTS, m.TS)
		c.messages = slices.DeleteFunc(c.messages, func(other *Message) bool { return other.TS == m.TS })
	})
}

// Messages lists what the bot has said for everyone to see, oldest first.
func (c *Channel) Messages() []Message { return c.seenBy("") }

// Sees lists what the bot has said in a channel that this person sees, their ephemeral messages too.
func (u *User) Sees(c *Channel) []Message { return c.seenBy(u.ID) }

func (c *Channel) seenBy(user string) []Message {
	c.s.mu.Lock()
	defer c.s.mu.Unlock()
	var seen []Message
	for _, m := range c.messages {
		if m.visibleTo(user) {
			seen = append(seen, *m)
		}
	}
	return seen
}

func (m *Message) visibleTo(user string) bool { return m.OnlyFor == "" || m.OnlyFor == user }

// Answers lists what the bot has said in answer to this person's latest command or tap, which was in that channel.
func (u *User) Answers(c *Channel) []Message {
	var trigger string
	u.s.locked(func() { trigger = u.lastTrigger })
	return slices.DeleteFunc(u.Sees(c), func(m Message) bool { return m.Trigger != trigger })
}

// Wait returns the newest message that this person sees in a channel with these words in it, once there is one.
func (u *User) Wait(c *Channel, words string) (Message, error) {
	m, err := u.WaitFor(c, func(m Message) bool { return strings.Contains(m.Text, words) })
	if err != nil {
		err = fmt.Errorf("waiting for %q: %w", words, err)
	}
	return m, err
}

// WaitFor is [User.Wait] for any test of a message. match must not call the fake.
func (u *User) WaitFor(c *Channel, match func(Message) bool) (Message, error) {
	var found Message
	ok := u.s.await(&c.changed, func() bool {
		for _, m := range slices.Backward(c.messages) {
			if m.visibleTo(u.ID) && match(*m) {
				found = *m
				return true
			}
		}
		return false
	})
	if ok {
		return found, nil
	}
	var latest []string
	seen := u.Sees(c)
	for _, m := range seen[max(0, len(seen)-3):] {
		latest = append(latest, fmt.Sprint(m.Text, " ", m.Labels()))
	}
	return found, fmt.Errorf("no such message came; the latest that %s sees are %q", u.Name, latest)
}

func (c *Channel) add(m Message) *Message {
	m.TS, m.At, m.in = c.s.newTS(), c.s.opts.Now(), c
	if !m.byPerson {
		c.messages = append(c.messages, &m)
	}
	if m.OnlyFor == "" {
		c.byTS[m.TS] = &m
	}
	c.changed.Broadcast()
	return &m
}

func (m *Message) replace(with Message) {
	m.Text, m.Fallback, m.Blocks, m.Buttons = with.Text, with.Fallback, with.Blocks, with.Buttons
	m.At = m.in.s.opts.Now()
	m.Edits++
	m.in.changed.Broadcast()
}
