package telegramtest

import (
	"context"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"time"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// Message is a message as it stood when it was read.
type Message struct {
	ID int64
	// Text is the text or the caption as a reader sees it, and HTML is as the bot sent it.
	Text, HTML string
	Buttons    [][]Button
	File       *File
	Edits      int
	Deleted    bool
	// Silent is set if it came without a sound, and Quotes is the ID of the message that it replies to, or 0.
	Silent bool
	Quotes int64
	// At is when it was posted, by the server's clock.
	At time.Time

	chat *Chat
	// fields is the message as an update shows it, but for its text and its chat.
	fields   object
	original *Message
}

// Button is a button under a message.
type Button struct {
	Label string `json:"text"`
	Data  string `json:"callback_data"`
}

// File is a document or a photo.
type File struct {
	Name  string
	Data  []byte
	Photo bool
	// Animation marks a GIF, which Telegram also reports as a document.
	Animation bool
}

func (m *Message) byBot() bool { return m.fields["from"].(object)["id"] == BotID }

func (m *Message) json() object {
	out := maps.Clone(m.fields)
	out["chat"] = m.chat.room.json()
	if m.File != nil {
		out["caption"] = m.Text
	} else if m.Text != "" {
		out["text"] = m.Text
	}
	return out
}

// Chat is somewhere to talk: a group, one of its topics, or a private chat.
type Chat struct {
	s             *Server
	room          *room
	topicCreation *Message // the creation of a topic
	closed        bool

	posts []*Message // the bot's
	// unread is the posts and edits that Wait has not yet passed.
	unread  []Message
	changed chattest.Signal
}

// room is a chat as Telegram numbers it, with all its topics.
type room struct {
	id     int64
	kind   string
	forum  bool
	user   *User // in private
	admins []*User
	topics map[int64]*Chat // 0 is the chat itself
	// status is the bot's, and forbidden is why it cannot act here, if it cannot.
	status, forbidden string
	messages          []*Message // by ID, from 1
	// refusals holds the description with which each method is refused, if it is.
	refusals map[string]string
	botSpoke bool
	sends    []time.Time
	retryAt  time.Time
}

func (s *Server) addRoom(r *room) *Chat {
	c := &Chat{s: s, room: r}
	r.topics, s.rooms[r.id] = map[int64]*Chat{0: c}, r
	return c
}

func (r *room) json() object {
	return object{"id": r.id, "type": r.kind, "is_forum": r.forum}
}

func (r *room) find(id int64) *Message {
	if id < 1 || id > int64(len(r.messages)) || r.messages[id-1].Deleted {
		return nil
	}
	return r.messages[id-1]
}

// add puts a message in the chat.
func (c *Chat) add(m *Message, from object) *Message {
	c.room.messages = append(c.room.messages, m)
	m.ID, m.At, m.chat, m.original = int64(len(c.room.messages)), c.s.opts.Now(), c, m
	m.fields = object{"message_id": m.ID, "date": max(1, m.At.Unix()), "from": from}
	if c.topicCreation != nil {
		m.fields["message_thread_id"], m.fields["is_topic_message"] = c.topicCreation.ID, true
		m.fields["reply_to_message"] = c.topicCreation.json()
	}
	if m.File != nil && !m.File.Photo {
		id := fmt.Sprint("file", c.s.nextID())
		c.s.files[id] = m.File
		m.fields["document"] = object{
			"file_id": id, "file_unique_id": id, "file_name": m.File.Name, "file_size": len(m.File.Data),
		}
		if m.File.Animation {
			m.fields["animation"] = m.fields["document"]
		}
	}
	return m
}

func (c *Chat) publish(m *Message) {
	c.room.botSpoke = true
	c.unread = append(c.unread, *m)
	c.changed.Broadcast()
}

// ID is "CHAT", or "CHAT/TOPIC" for a topic. It changes when a group is upgraded.
func (c *Chat) ID() string {
	defer c.s.lock()()
	if c.topicCreation != nil {
		return fmt.Sprintf("%d/%d", c.room.id, c.topicCreation.ID)
	}
	return strconv.FormatInt(c.room.id, 10)
}

// Messages lists what the bot has posted here, oldest first, as it now stands.
func (c *Chat) Messages() []Message {
	defer c.s.lock()()
	all := make([]Message, len(c.posts))
	for i, m := range c.posts {
		all[i] = *m
	}
	return all
}

// Count is how many messages the bot has posted here.
func (c *Chat) Count() int {
	defer c.s.lock()()
	return len(c.posts)
}

// Wait returns the bot's next post or edit that holds text, and passes over
// those before it. Each call goes on from where the last one stopped.
func (c *Chat) Wait(ctx context.Context, text string) (Message, error) {
	defer c.s.lock()()
	var m Message
	err := c.changed.Await(ctx, &c.s.mu, func() bool {
		for len(c.unread) > 0 {
			m, c.unread = c.unread[0], c.unread[1:]
			if strings.Contains(m.Text, text) {
				return true
			}
		}
		return false
	})
	if err != nil {
		return Message{}, fmt.Errorf("no message held %q (the last was %q): %w", text, m.Text, err)
	}
	return m, nil
}

// Reread returns a message, the bot's or a person's, as it now stands.
func (c *Chat) Reread(m Message) Message {
	defer c.s.lock()()
	return *m.original
}

// Delete removes a message. The bot is not told.
func (c *Chat) Delete(m Message) {
	defer c.s.lock()()
	m.original.Deleted = true
}
