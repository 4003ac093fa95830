// Package console is the chat adapter for a terminal or a script.
package console

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
)

// Chat is the one shared chat, and Admin its only administrator.
const (
	Chat  chat.ID     = "table"
	Admin chat.UserID = "gm"
)

// Shown is a message, or an edit of one, as it appeared.
type Shown struct {
	// Reader is the one person who sees it, or empty if the whole group does.
	Reader chat.UserID
	chat.Message
	// Was is the text before an edit, and nil for a new message.
	Was chat.Text
	// Path is where its file was written.
	Path string

	ref     chat.Ref
	private bool
}

// Console simulates a group chat and its members' private chats. Each line of input may name who is speaking. It
// is not safe for concurrent use.
type Console struct {
	// Out is the folder for files that the bot sends. If empty, a temporary one is made when it is needed.
	Out string

	speaker speaker
	// runID is a random prefix for message refs, so that they differ from those stored by earlier runs.
	runID  string
	serial int
	// posted holds the latest messages, oldest first, so that they can be tapped and edited.
	posted []Shown
	unread []Shown
}

// maxPosted is how many messages can still be tapped or edited.
const maxPosted = 2000

// New returns a console whose speaker is the GM.
func New(out string) *Console {
	return &Console{Out: out, speaker: speaker{name: string(Admin)}, runID: rand.Text()}
}

// Unread returns what has appeared since it was last called.
func (c *Console) Unread() []Shown {
	unread := c.unread
	c.unread = nil
	return unread
}

// Split leaves a message whole: a terminal has no limit.
func (*Console) Split(m chat.Message) []chat.Message { return []chat.Message{m} }

// Limits returns no rate limits.
func (*Console) Limits(chat.Delivery) []chat.Limit { return nil }

// Send shows a message.
func (c *Console) Send(_ context.Context, d chat.Delivery) chat.Result {
	shown := Shown{Message: d.Message}
	if user, private := d.To.User(); private {
		shown.Reader, shown.private = user, true
	}
	if d.File != nil {
		path, err := c.save(d.File)
		if err != nil {
			c.show(Shown{Reader: shown.Reader, Message: Notice("A file could not be saved: %v", err)}, "")
			return chat.Rejected{Cause: err}
		}
		shown.Path = path
	}
	return chat.Sent{Ref: c.show(shown, d.Replaces)}
}

// Ephemeral shows a message to the last speaker alone.
func (c *Console) Ephemeral(m chat.Message) {
	if !m.IsZero() {
		c.show(Shown{Reader: c.speaker.id(), Message: m, private: c.speaker.private}, "")
	}
}

// Notice makes a message of unstyled text.
func Notice(format string, args ...any) chat.Message {
	return chat.Message{Text: chat.Text{{Text: fmt.Sprintf(format, args...)}}}
}

func (c *Console) show(shown Shown, replaces chat.Ref) chat.Ref {
	if i := slices.IndexFunc(c.posted, func(s Shown) bool { return s.ref == replaces }); i >= 0 {
		shown.ref, shown.Was = replaces, c.posted[i].Text
		c.posted[i] = shown
	} else {
		c.serial++
		shown.ref = chat.Ref(c.runID + strconv.Itoa(c.serial))
		c.posted = append(c.posted[max(0, len(c.posted)+1-maxPosted):], shown)
	}
	c.unread = append(c.unread, shown)
	return shown.ref
}

// save writes a file under its own name or, if that is taken, a numbered one.
func (c *Console) save(file *chat.File) (path string, err error) {
	if c.Out == "" {
		c.Out, err = os.MkdirTemp("", "daymarch-")
	} else {
		err = os.MkdirAll(c.Out, 0o700)
	}
	if err != nil {
		return "", err
	}
	stem, ending, _ := strings.Cut(filepath.Base(file.Name), ".")
	path = filepath.Join(c.Out, stem+"."+ending)
	for n := 2; exists(path); n++ {
		path = filepath.Join(c.Out, fmt.Sprintf("%s-%d.%s", stem, n, ending))
	}
	return path, os.WriteFile(path, file.Data, 0o600)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
