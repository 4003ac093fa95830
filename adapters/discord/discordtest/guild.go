package discordtest

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"github.com/daymarch/daymarch/adapters/chatkit/chattest"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that matter to the bot. Invited is what its invite link asks for.
const (
	Administrator Permissions = 1 << 3
	ManageServer  Permissions = 1 << 5
	ViewChannel   Permissions = 1 << 10
	SendMessages  Permissions = 1 << 11
	EmbedLinks    Permissions = 1 << 14
	AttachFiles   Permissions = 1 << 15
	ReadHistory   Permissions = 1 << 16
	SendInThreads Permissions = 1 << 38

	Invited = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads
)

func (p Permissions) String() string { return strconv.FormatUint(uint64(p), 10) }

// Guild is a server. Everybody is a member of each.
type Guild struct {
	ID, Name string

	s                    *Server
	permissions          Permissions
	granted              map[*User]Permissions
	removed, unavailable bool
}

// The types of channel.
const (
	textChannel   = 0
	directChannel = 1
	threadChannel = 11
	forumChannel  = 15
)

// Channel is a text channel, a forum, a thread, or somebody's direct messages with the bot.
type Channel struct {
	ID string
	// Guild is nil for direct messages. Parent is a thread's channel or forum.
	Guild  *Guild
	Parent *Channel

	s                         *Server
	kind                      int
	recipient                 *User
	denied                    Permissions
	archived, locked, deleted bool
	messages                  []*Message
	everShown                 []string
	changed                   chattest.Signal
}

// Guild adds a server, which the bot joins with the permissions of its invite link.
func (s *Server) Guild() *Guild {
	g := &Guild{s: s, permissions: Invited, granted: map[*User]Permissions{}}
	s.locked(func() {
		g.ID, g.Name = s.newID(), "Server "+strconv.Itoa(len(s.guilds)+1)
		s.guilds = append(s.guilds, g)
	})
	g.AddBot()
	return g
}

// AddBot brings the bot back after [Guild.RemoveBot], or the server after [Guild.Outage].
func (g *Guild) AddBot() {
	g.s.locked(func() {
		g.removed, g.unavailable = false, false
		g.s.dispatch(intentGuilds, "GUILD_CREATE", g.json())
	})
}

// RemoveBot kicks the bot.
func (g *Guild) RemoveBot() {
	g.s.locked(func() {
		g.removed = true
		g.s.dispatch(intentGuilds, "GUILD_DELETE", object{"id": g.ID})
	})
}

// Outage tells the bot that the server is unavailable.
func (g *Guild) Outage() {
	g.s.locked(func() {
		g.unavailable = true
		g.s.dispatch(intentGuilds, "GUILD_DELETE", object{"id": g.ID, "unavailable": true})
	})
}

// SetBotPermissions changes what the bot may do throughout the server.
func (g *Guild) SetBotPermissions(p Permissions) { g.s.locked(func() { g.permissions = p }) }

// Grant gives a person permissions, such as [ManageServer].
func (g *Guild) Grant(u *User, p Permissions) { g.s.locked(func() { g.granted[u] |= p }) }

// Channel adds a text channel.
func (g *Guild) Channel() *Channel { return g.s.addChannel(&Channel{Guild: g, kind: textChannel}) }

// ForumPost adds a forum, and returns a post in it.
func (g *Guild) ForumPost() *Channel {
	return g.s.addChannel(&Channel{Guild: g, kind: forumChannel}).Thread()
}

// Thread adds a thread to a channel, or a post to a forum.
func (c *Channel) Thread() *Channel {
	return c.s.addChannel(&Channel{Guild: c.Guild, Parent: c, kind: threadChannel})
}

// addChannel takes the lock.
func (s *Server) addChannel(c *Channel) *Channel {
	s.locked(func() {
		c.ID, c.s = s.newID(), s
		s.channels[c.ID] = c
	})
	return c
}

// Deny takes these permissions, and no others, from the bot in a channel and its threads. [ViewChannel] hides it.
func (c *Channel) Deny(p Permissions) { c.s.locked(func() { c.denied = p }) }

// Archive closes an idle thread. A post reopens it.
func (c *Channel) Archive() { c.s.locked(func() { c.archived = true }) }

// Lock archives a thread, so that only a moderator can reopen it.
func (c *Channel) Lock() { c.s.locked(func() { c.archived, c.locked = true, true }) }

// Reopen undoes [Channel.Archive] and [Channel.Lock].
func (c *Channel) Reopen() { c.s.locked(func() { c.archived, c.locked = false, false }) }

// Delete deletes a channel or a thread. A channel's threads go with it, without events of their own.
func (c *Channel) Delete() {
	c.s.locked(func() {
		c.deleted = true
		if c.kind == threadChannel {
			c.s.dispatch(intentGuilds, "THREAD_DELETE",
				object{"id": c.ID, "guild_id": c.Guild.ID, "parent_id": c.Parent.ID, "type": c.kind})
		} else {
			c.s.dispatch(intentGuilds, "CHANNEL_DELETE", c.json())
		}
	})
}

// DeleteMessage removes a message, as a moderator might.
func (c *Channel) DeleteMessage(m Message) { c.s.locked(func() { c.remove(m.ID) }) }

func (c *Channel) remove(id string) {
	c.messages = slices.DeleteFunc(c.messages, func(m *Message) bool { return m.ID == id })
	c.changed.Broadcast()
}

func (c *Channel) gone() bool { return c.deleted || c.Parent != nil && c.Parent.deleted }

// botPermissions is what Discord sends as app_permissions.
func (c *Channel) botPermissions() Permissions {
	switch {
	case c.Guild == nil:
		return EmbedLinks | AttachFiles
	case c.Guild.removed:
		return 0
	case c.Guild.permissions&Administrator != 0:
		return 1<<50 - 1
	}
	return c.Guild.permissions &^ c.denied &^ cmp.Or(c.Parent, c).denied
}

func (s *Server) visibleChannel(c *call) (*Channel, *apiError) {
	switch channel := s.channels[c.PathValue("channel")]; {
	case s.users[c.PathValue("channel")] != nil:
		return nil, violation(http.StatusNotFound, 10003, "a person's ID was given for a channel's")
	case channel == nil || channel.gone():
		return nil, refusal(http.StatusNotFound, 10003, "Unknown Channel")
	case channel.Guild != nil && channel.botPermissions()&ViewChannel == 0:
		return nil, refusal(http.StatusForbidden, 50001, "Missing Access")
	default:
		return channel, nil
	}
}

// refusePost says why the bot may not post this, if it may not.
func (c *Channel) refusePost(d *draft) *apiError {
	needs := SendMessages
	if c.kind == threadChannel {
		needs = SendInThreads
	}
	if len(d.files) > 0 {
		needs |= AttachFiles
	}
	if d.Embeds != nil && len(*d.Embeds) > 0 {
		needs |= EmbedLinks
	}
	switch {
	case c.Guild == nil && c.recipient.closedDMs:
		return refusal(http.StatusForbidden, 50007, "Cannot send messages to this user")
	case c.Guild == nil:
		return nil
	case c.kind == forumChannel:
		return violation(http.StatusBadRequest, 50008, "Cannot send messages in a non-text channel")
	case c.locked:
		return refusal(http.StatusForbidden, 160005, "Thread is locked")
	case c.botPermissions()&needs != needs:
		return refusal(http.StatusForbidden, 50013, "Missing Permissions")
	case d.Reference != nil && c.botPermissions()&ReadHistory == 0:
		return refusal(http.StatusForbidden, 160002, "Cannot reply without permission to read message history")
	}
	return nil
}

func (g *Guild) json() object {
	channels, threads := []object{}, []object{}
	for _, c := range g.s.channels {
		switch {
		case c.Guild != g || c.gone() || c.archived:
		case c.kind == threadChannel:
			threads = append(threads, c.json())
		default:
			channels = append(channels, c.json())
		}
	}
	return object{"id": g.ID, "name": g.Name, "unavailable": false, "channels": channels, "threads": threads}
}

func (c *Channel) json() object {
	if c.Guild == nil {
		return object{"id": c.ID, "type": c.kind, "recipients": []object{c.recipient.json()}}
	}
	described := object{"id": c.ID, "type": c.kind, "guild_id": c.Guild.ID, "name": "table"}
	if c.kind == threadChannel {
		described["parent_id"] = c.Parent.ID
		described["thread_metadata"] = object{"archived": c.archived, "locked": c.locked, "auto_archive_duration": 4320}
	}
	return described
}
