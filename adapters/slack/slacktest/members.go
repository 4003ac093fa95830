package slacktest

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
)

// Leave takes a person out of a channel. The app is told if it is in the channel and has the scope for its kind.
func (u *User) Leave(c *Channel) error { return c.setMember(u.ID, false) }

// Join puts a person in a channel, and tells the app likewise.
func (u *User) Join(c *Channel) error { return c.setMember(u.ID, true) }

// InviteBot lets the bot in, and tells the app if it has the scope for that kind of channel.
func (c *Channel) InviteBot() error { return c.setMember(BotUserID, true) }

// RemoveBot puts the bot out, and tells the app likewise.
func (c *Channel) RemoveBot() error { return c.setMember(BotUserID, false) }

// SetMemberSilently puts a person in the channel or takes them out, and does not tell the app.
func (c *Channel) SetMemberSilently(u *User, member bool) {
	c.s.locked(func() { c.members[u.ID] = member })
}

// readScope is the scope that an app needs to learn who is in a channel.
func readScope(private bool) string {
	if private {
		return "groups:read"
	}
	return "channels:read"
}

func (s *Server) listChannels(args url.Values) object {
	private := args.Get("types") == "private_channel"
	switch {
	case !private && args.Get("types") != "public_channel":
		return s.violationError("invalid_types", "the fake lists one type of channel at a time")
	case !slices.Contains(s.opts.Scopes, readScope(private)):
		return apiError("missing_scope")
	}
	channels := []object{}
	for _, id := range slices.Sorted(maps.Keys(s.channels)) {
		if c := s.channels[id]; id[0] == 'C' && c.private == private && c.members[BotUserID] && !c.archived {
			channels = append(channels, object{"id": id})
		}
	}
	return page(s, args, "channels", channels)
}

func (s *Server) listMembers(args url.Values) object {
	c := s.channels[args.Get("channel")]
	switch {
	case c == nil || c.private && !c.members[BotUserID]:
		return apiError("channel_not_found")
	case !slices.Contains(s.opts.Scopes, readScope(c.private)):
		return apiError("missing_scope")
	}
	absent := func(user string) bool { return !c.members[user] }
	return page(s, args, "members", slices.DeleteFunc(slices.Sorted(maps.Keys(c.members)), absent))
}

// page answers with the part of a list that a call's cursor and limit ask for.
func page[T any](s *Server, args url.Values, field string, all []T) object {
	from, _ := strconv.Atoi(args.Get("cursor"))
	limit, _ := strconv.Atoi(cmp.Or(args.Get("limit"), "100"))
	if limit < 1 || limit > 999 {
		return s.violationError("invalid_limit", args.Get("limit"))
	}
	rest, next := all[min(from, len(all)):], ""
	if len(rest) > limit {
		rest, next = rest[:limit], strconv.Itoa(from+limit)
	}
	return object{"ok": true, field: rest, "response_metadata": object{"next_cursor": next}}
}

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
	botLeft := "channel_left"
	if c.private {
		botLeft = "group_left"
	}
	event := object{"type": "member_left_channel", "channel": c.ID, "user": user, "team": TeamID}
	event["event_ts"] = c.s.newTS()
	switch {
	case !slices.Contains(c.s.opts.Scopes, readScope(c.private)):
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
