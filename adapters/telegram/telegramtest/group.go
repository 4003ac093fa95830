package telegramtest

const supergroupIDs = -1_002_000_000_000

// Group makes a basic group, to which its owner adds the bot. Anyone may talk in it.
func (s *Server) Group(owner *User, admins ...*User) *Chat {
	defer s.lock()()
	return s.createGroup(&room{id: -4_000_000_000 - s.nextID(), kind: "group"}, owner, admins)
}

// Forum is like [Server.Group], but makes a supergroup with topics. It is its own General topic.
func (s *Server) Forum(owner *User, admins ...*User) *Chat {
	defer s.lock()()
	return s.createGroup(&room{id: supergroupIDs - s.nextID(), kind: "supergroup", forum: true}, owner, admins)
}

func (s *Server) createGroup(r *room, owner *User, admins []*User) *Chat {
	r.admins, r.status = append([]*User{owner}, admins...), "left"
	c := s.addRoom(r)
	c.add(&Message{}, owner.json()) // the group's creation, so that no topic is number 1
	c.setStatus("member", "")
	return c
}

// Topic opens a topic in a forum.
func (c *Chat) Topic(name string) *Chat {
	defer c.s.lock()()
	topic := &Chat{s: c.s, room: c.room}
	opener := topic.add(&Message{}, c.room.admins[0].json())
	opener.fields["message_thread_id"], opener.fields["is_topic_message"] = opener.ID, true
	opener.fields["forum_topic_created"] = object{"name": name}
	topic.topicCreation, c.room.topics[opener.ID] = opener, topic
	c.s.enqueue("message", c.room.id, opener.json())
	return topic
}

// SetClosed closes a topic, or opens it again.
func (c *Chat) SetClosed(closed bool) {
	defer c.s.lock()()
	c.closed = closed
}

// Upgrade turns a basic group into a supergroup, with a new ID and new message numbers.
// The bot is first told that it has joined the new chat.
func (c *Chat) Upgrade() {
	defer c.s.lock()()
	r, old, id := c.room, c.room.id, supergroupIDs-c.s.nextID()
	lastInOldChat := c.add(&Message{}, r.admins[0].json()).json()
	lastInOldChat["migrate_to_chat_id"] = id
	r.id, r.kind, r.messages, c.s.rooms[id] = id, "supergroup", nil, r
	c.reportStatus("left", r.status)
	c.s.enqueue("message", old, lastInOldChat)
	c.announce(r.admins[0], "migrate_from_chat_id", old)
}

// announce sends a service message, which privacy mode lets through.
func (c *Chat) announce(by *User, field string, value any) {
	m := c.add(&Message{}, by.json())
	m.fields[field] = value
	c.s.enqueue("message", c.room.id, m.json())
}

// Kick bans the bot from the group.
func (c *Chat) Kick() {
	defer c.s.lock()()
	c.setStatus("kicked", "bot was kicked from the "+c.room.kind+" chat")
}

// Remove takes the bot out of the group, without a ban.
func (c *Chat) Remove() {
	defer c.s.lock()()
	c.setStatus("left", "bot is not a member of the "+c.room.kind+" chat")
}

// Disband deletes the group. The bot is not told.
func (c *Chat) Disband() {
	defer c.s.lock()()
	c.room.forbidden = "the group chat was deleted"
}

// Invite makes the bot an ordinary member again.
func (c *Chat) Invite() {
	defer c.s.lock()()
	c.setStatus("member", "")
}

// Promote makes the bot an administrator, who hears everything and may delete messages.
func (c *Chat) Promote() {
	defer c.s.lock()()
	c.setStatus("administrator", "")
}

// Mute forbids the bot to send anything, until [Chat.Invite].
func (c *Chat) Mute() {
	defer c.s.lock()()
	c.setStatus("restricted", "")
}

// Refuse has a method such as "sendMessage" fail here with status 400 and a code of Telegram's own servers,
// such as CHAT_SEND_PLAIN_FORBIDDEN. An empty code ends that.
func (c *Chat) Refuse(method, code string) {
	defer c.s.lock()()
	if c.room.refusals == nil {
		c.room.refusals = map[string]string{}
	}
	c.room.refusals[method] = code
}

func (c *Chat) setStatus(status, forbidden string) {
	r := c.room
	c.reportStatus(r.status, status)
	r.status, r.forbidden = status, forbidden
}

func (c *Chat) reportStatus(was, now string) {
	r := c.room
	member := func(status string) object {
		return object{"user": botUser, "status": status, "is_member": status == "restricted"}
	}
	c.s.enqueue("my_chat_member", r.id, object{
		"chat": r.json(), "from": r.admins[0].json(), "date": c.s.opts.Now().Unix(),
		"old_chat_member": member(was), "new_chat_member": member(now),
	})
}
