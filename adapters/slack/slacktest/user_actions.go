package slacktest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

// object is a piece of JSON.
type object = map[string]any

var (
	escapedMention = regexp.MustCompile(`&lt;(@U\d+\|u\d+)&gt;`)
	address        = regexp.MustCompile(`https?://[^\s<>]+`)
)

// markUp does to typed text what Slack does: it escapes it, links its URLs, and keeps each [User.Mention].
func markUp(typed string) string {
	return escapedMention.ReplaceAllString(address.ReplaceAllString(chatkit.EscapeHTML(typed), "<$0>"), "<$1>")
}

// Command types the slash command and then text. Like all that people do, it
// waits for the app to be connected and returns once the app has acknowledged;
// an answer may come a moment later.
func (u *User) Command(in *Channel, text string) error {
	u.s.mu.Lock()
	link := u.s.newResponseURL(u, in, nil)
	payload := object{
		"team_id": TeamID, "channel_id": in.ID, "user_id": u.ID, "user_name": u.handle(),
		"command": Command, "text": markUp(text),
		"trigger_id": u.lastTrigger, "response_url": link,
	}
	u.s.mu.Unlock()
	return u.s.deliver(delivery{kind: slashCommand, payload: payload, from: u, in: in})
}

// Tap presses the newest button that this person sees in a channel whose label holds that text, once there is one.
func (u *User) Tap(in *Channel, label string) error {
	m, err := u.WaitFor(in, func(m Message) bool { return m.button(label) >= 0 })
	if err != nil {
		return fmt.Errorf("looking for [%s]: %w", label, err)
	}
	return u.TapOn(m, label)
}

func (m Message) button(label string) int {
	if exact := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Label == label }); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(m.Buttons, func(b Button) bool { return strings.Contains(b.Label, label) })
}

// TapOn presses a button of a message as it was when it was read, though it may have changed since.
func (u *User) TapOn(m Message, label string) error {
	i := m.button(label)
	if i < 0 {
		return fmt.Errorf("no [%s] among %q", label, m.Labels())
	}
	button := m.Buttons[i]
	u.s.mu.Lock()
	link := u.s.newResponseURL(u, m.in, m.in.byTS[m.TS])
	payload := object{
		"type": "block_actions", "team": object{"id": TeamID}, "channel": object{"id": m.in.ID},
		"user": object{"id": u.ID, "username": u.handle(), "name": u.handle(), "team_id": TeamID},
		"container": object{
			"type": "message", "channel_id": m.in.ID, "message_ts": m.TS, "is_ephemeral": m.OnlyFor != "",
		},
		"actions": []object{{
			"type": "button", "block_id": button.blockID, "action_id": button.actionID, "value": button.Value,
			"action_ts": u.s.newTS(),
		}},
		"trigger_id": u.lastTrigger, "response_url": link,
	}
	u.s.mu.Unlock()
	return u.s.deliver(delivery{kind: interactive, payload: payload})
}

// MentionBot names the bot in a channel. If it is not there, they accept Slack's offer to invite it.
func (u *User) MentionBot(in *Channel, text string) error {
	event := object{"type": "app_mention", "channel": in.ID, "user": u.ID, "text": "<@" + BotUserID + "> " + text}
	var isMember, hasScope bool
	u.s.locked(func() {
		event["ts"] = u.s.newTS()
		isMember, hasScope = in.members[BotUserID], slices.Contains(u.s.opts.Scopes, "app_mentions:read")
	})
	if !isMember {
		if err := in.InviteBot(); err != nil {
			return err
		}
	}
	if !hasScope {
		return nil
	}
	return u.s.Event(event)
}

// DM sends the bot a direct message.
func (u *User) DM(text string) error { return u.s.Event(u.message(text)) }

// Paste sends the bot a direct message with cells from a spreadsheet, which Slack moves out of the text into a table.
func (u *User) Paste(text string, rows ...[]string) error {
	table := make([][]object, len(rows))
	for i, row := range rows {
		for _, content := range row {
			table[i] = append(table[i], pastedCell(content, i == 0))
		}
	}
	event := u.message(text)
	event["attachments"] = []object{{
		"id": 1, "fallback": "[no preview available]", "blocks": []object{{"type": "table", "rows": table}},
	}}
	return u.s.Event(event)
}

// pastedCell is null if it is empty, and bold in the heading.
func pastedCell(content string, heading bool) object {
	number, err := strconv.ParseFloat(content, 64)
	switch {
	case content == "":
		return nil
	case heading:
		bold := object{"type": "text", "text": content, "style": object{"bold": true}}
		section := object{"type": "rich_text_section", "elements": []object{bold}}
		return object{"type": "rich_text", "elements": []object{section}}
	case err == nil:
		return object{"type": "raw_number", "value": number}
	}
	return object{"type": "raw_text", "text": content}
}

// Upload sends the bot a file in a direct message.
func (u *User) Upload(file File, comment string) error { return u.share(file, comment, false) }

// UploadStub is [User.Upload] as from another organisation: the event has only the file's ID.
func (u *User) UploadStub(file File, comment string) error { return u.share(file, comment, true) }

func (u *User) share(file File, comment string, stub bool) error {
	var described object
	u.s.locked(func() {
		id := u.s.newID("F")
		u.s.files[id] = &storedFile{File: file, shared: true}
		described = u.s.fileJSON(id)
		if stub {
			described = object{"id": id, "mode": "file_access", "file_access": "check_file_info"}
		}
	})
	event := u.message(comment)
	event["subtype"], event["files"] = "file_share", []object{described}
	return u.s.Event(event)
}

func (u *User) message(text string) object {
	u.s.mu.Lock()
	defer u.s.mu.Unlock()
	ts := u.Direct.add(Message{byPerson: true}).TS
	return object{
		"type": "message", "channel_type": "im", "channel": u.Direct.ID, "user": u.ID, "ts": ts, "text": markUp(text),
	}
}

// Event delivers any event, such as {"type": "app_uninstalled"}. Unacknowledged, it is retried three times.
func (s *Server) Event(event map[string]any) error {
	payload := object{"type": "event_callback", "team_id": TeamID, "event": event}
	s.locked(func() { payload["event_id"] = s.newID("Ev") })
	return s.deliver(delivery{kind: eventsAPI, payload: payload})
}
