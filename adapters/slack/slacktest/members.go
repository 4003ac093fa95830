package slacktest

import "slices"

// Leave takes a person out of a channel. The app is told if it is in the channel and has the scope for its kind.
func (u *User) Leave(c *Channel) error { return c.setMember(u.ID, false) }

// Join puts a person in a channel, and tells the app likewise.
func (u *User) Join(c *Channel) error { return c.setMember(u.ID, true) }

// InviteBot lets the bot in, and tells the app if it has the scope for that kind of channel.
func (c *Channel) InviteBot() error { return c.setMember(BotUserID, true) }

// RemoveBot puts the bot out, and tells the app likewise.
func (c *Channel) RemoveBot() error { return c.setMember(BotUserID, false) }

func (c *Channel) setMember(user string, member bool) error {
	var event object
	c.s.locked(func() {
		c.members[user] = member
		event = c.membershipEvent(user, member)
	})
	if event == nil {
		return nil
	}
	return c.s.Event(event)
}

func (c *Channel) membershipEvent(user string, member bool) object {
	scope, botLeft := "channels:read", "channel_left"
	if c.private {
		scope, botLeft = "groups:read", "group_left"
	}
	event := object{"type": "member_left_channel", "channel": c.ID, "user": user, "team": TeamID}
	switch {
	case !slices.Contains(c.s.opts.Scopes, scope):
		return nil
	case user == BotUserID && !member:
		return object{"type": botLeft, "channel": c.ID}
	case !c.members[BotUserID]:
		return nil
	case member:
		event["type"] = "member_joined_channel"
	}
	return event
}
