package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// User is a person.
type User struct {
	ID, Name string
	// Direct is their direct messages with the bot.
	Direct *Channel

	s         *Server
	nickname  string
	closedDMs bool
	latest    *interaction
}

// User adds a person with that display name.
func (s *Server) User(name string) *User {
	u := &User{Name: name, s: s}
	u.Direct = s.addChannel(&Channel{kind: directChannel, recipient: u})
	s.locked(func() {
		u.ID = s.newID()
		s.users[u.ID] = u
	})
	return u
}

func (u *User) json() object {
	return object{"id": u.ID, "username": "user" + u.ID, "global_name": u.Name, "discriminator": "0"}
}

func (u *User) permissionsIn(g *Guild) Permissions { return Invited | ReadHistory | g.granted[u] }

// Mention is how a mention of this person stands in a command or a direct message.
func (u *User) Mention() string { return "<@" + u.ID + ">" }

// SetNickname gives them another name in servers.
func (u *User) SetNickname(name string) { u.s.locked(func() { u.nickname = name }) }

// AllowDMs says whether the bot may send them direct messages, as it may at first.
func (u *User) AllowDMs(allow bool) { u.s.locked(func() { u.closedDMs = !allow }) }

// Command runs the registered command that is the line's first word, with the rest as its option "text".
// It waits for the bot to be connected, and returns once the bot has made its callback, or with [ErrLost].
func (u *User) Command(in *Channel, line string) error {
	_, err := u.run(commandInteraction, in, line, nil)
	return err
}

// CommandWithFile is [User.Command] with the option "file" too.
func (u *User) CommandWithFile(in *Channel, line string, file File) error {
	_, err := u.run(commandInteraction, in, line, &file)
	return err
}

// Autocomplete returns what the bot suggests to somebody who has typed this much of a line.
func (u *User) Autocomplete(in *Channel, line string) ([]Choice, error) {
	i, err := u.run(autocompleteInteraction, in, line, nil)
	if err != nil {
		return nil, err
	}
	return i.choices, nil
}

func (u *User) run(kind int, in *Channel, line string, file *File) (*interaction, error) {
	if !u.s.await(&u.s.connected, waitLimit, func() bool { return u.s.commands != nil }) {
		return nil, errors.New("the bot has registered no commands")
	}
	name, text, _ := strings.Cut(line, " ")
	u.s.mu.Lock()
	command, err := u.offered(in, name)
	var data object
	if err == nil {
		data, err = u.s.fillIn(command, kind, text, file)
	}
	u.s.mu.Unlock()
	if err != nil {
		return nil, err
	}
	i := &interaction{kind: kind, from: u, in: in, what: "/" + line}
	return i, u.s.interact(i, object{"data": data})
}

// offered finds a command, if Discord's client would let this person run it here.
func (u *User) offered(in *Channel, name string) (*Command, error) {
	command, context := findCommand(u.s.commands, name), 0
	if in.Guild == nil {
		context = 1
	}
	switch {
	case command == nil:
		return nil, fmt.Errorf("/%s is not registered", name)
	case in.gone() || in.archived || in.Guild != nil && in.Guild.removed:
		return nil, errors.New("the channel is deleted or archived, or the bot is not in its server")
	case command.Contexts != nil && !slices.Contains(command.Contexts, context):
		return nil, fmt.Errorf("/%s is not offered here", name)
	case command.DefaultPermissions != nil && in.Guild != nil:
		bits, _ := strconv.ParseUint(*command.DefaultPermissions, 10, 64)
		needs, has := Permissions(bits), u.permissionsIn(in.Guild)
		if has&Administrator == 0 && (needs == 0 || has&needs != needs) {
			return nil, fmt.Errorf("/%s is hidden from %s", name, u.Name)
		}
	}
	return command, nil
}

// fillIn makes an interaction's data, if the command's options allow this text and this file.
func (s *Server) fillIn(command *Command, kind int, text string, file *File) (object, error) {
	data := object{"id": command.ID, "name": command.Name, "type": 1}
	var options []object
	suggesting := kind == autocompleteInteraction
	hasText := text != "" || suggesting
	if !suggesting {
		text = strings.TrimSpace(text)
	}
	for _, o := range command.Options {
		switch {
		case o.Name == "text" && o.Type == stringOption && hasText && (o.Autocomplete || !suggesting):
			if utf8.RuneCountInString(text) > cmp.Or(o.MaxLength, 6000) {
				return nil, fmt.Errorf("the text is too long for /%s", command.Name)
			}
			option := object{"name": o.Name, "type": o.Type, "value": text}
			if suggesting {
				option["focused"] = true
			}
			options, hasText = append(options, option), false
		case o.Name == "file" && o.Type == attachmentOption && file != nil:
			attachment := s.attach(*file)
			data["resolved"] = object{"attachments": object{attachment["id"].(string): attachment}}
			options, file = append(options, object{"name": o.Name, "type": o.Type, "value": attachment["id"]}), nil
		case o.Required && !suggesting:
			return nil, fmt.Errorf("/%s requires its option %s", command.Name, o.Name)
		}
	}
	if hasText || file != nil {
		return nil, fmt.Errorf("/%s has no option for that", command.Name)
	}
	if options != nil {
		data["options"] = options
	}
	return data, nil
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
	labels := m.Labels()
	if exact := slices.Index(labels, label); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(labels, func(other string) bool { return strings.Contains(other, label) })
}

// TapOn presses a button of a message as it was when it was read, though it may have changed since.
func (u *User) TapOn(m Message, label string) error {
	index := m.button(label)
	if index < 0 || !m.visibleTo(u.ID) {
		return fmt.Errorf("%s sees no [%s] among %q", u.Name, label, m.Labels())
	}
	data := object{"component_type": 2, "custom_id": slices.Concat(m.Rows...)[index].CustomID}
	i := &interaction{kind: tapInteraction, from: u, in: m.in, what: "[" + label + "]", pressed: m.ID}
	return u.s.interact(i, object{"data": data, "message": m.json()})
}

// DM sends the bot a direct message, once it is connected.
func (u *User) DM(text string, files ...File) error {
	sent := u.s.await(&u.s.connected, waitLimit, func() bool {
		if len(u.s.identifiedSockets()) == 0 {
			return false
		}
		attachments := []object{}
		for _, file := range files {
			attachments = append(attachments, u.s.attach(file))
		}
		u.s.dispatch(intentDirectMessages, "MESSAGE_CREATE", object{
			"id": u.s.newID(), "type": 0, "channel_id": u.Direct.ID, "author": u.json(), "content": text,
			"attachments": attachments, "timestamp": u.s.opts.Now().UTC().Format(time.RFC3339),
		})
		return true
	})
	if !sent {
		return ErrLost
	}
	return nil
}

// Sees lists what the bot has said in a channel that this person sees, their ephemeral messages too.
func (u *User) Sees(c *Channel) []Message {
	return c.list(func(m *Message) bool { return m.visibleTo(u.ID) })
}

// AcknowledgedAfter is how long the callback took, for this person's latest command or tap.
func (u *User) AcknowledgedAfter() (d time.Duration) {
	u.s.locked(func() { d = u.latest.answeredAfter })
	return d
}

// Answers lists the answers to this person's latest command or tap, once it no longer shows "thinking".
// A follow-up may come later.
func (u *User) Answers() ([]Message, error) { return u.AnswersWithin(waitLimit) }

// AnswersWithin is [User.Answers] for somebody who waits only so long.
func (u *User) AnswersWithin(limit time.Duration) ([]Message, error) {
	var i *interaction
	u.s.locked(func() { i = u.latest })
	if i == nil {
		return nil, fmt.Errorf("%s has asked nothing", u.Name)
	}
	if !u.s.await(&i.in.changed, limit, func() bool { return !i.thinking() }) {
		return nil, fmt.Errorf("%s still shows that the bot is thinking", i.what)
	}
	return i.in.list(func(m *Message) bool { return m.answers == i }), nil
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
	ok := u.s.await(&c.changed, waitLimit, func() bool {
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
