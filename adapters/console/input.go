package console

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/chat"
)

type speaker struct {
	name    string
	private bool
}

func (s speaker) id() chat.UserID { return chat.UserID(strings.ToLower(s.name)) }

func (s speaker) person() chat.Person { return chat.Person{ID: s.id(), Name: s.name, Handle: s.name} }

// Speaker is the current speaker, who speaks any line that names nobody. It ends in "@dm" in a private chat.
func (c *Console) Speaker() string {
	if c.speaker.private {
		return c.speaker.name + "@dm"
	}
	return c.speaker.name
}

var (
	speakerPrefix    = regexp.MustCompile(`^([^\s:/\[][^\s:]*?)(?i:(@dm))? ?:\s*(.*)$`)
	buttonTap        = regexp.MustCompile(`^\[(.+)\]$`)
	attachmentSuffix = regexp.MustCompile(`(?:^|\s)< +([^<\\]+(?:\\[^<]*)?)$`)
	// commandWithBotName matches Telegram's form of a command, such as /status@some_bot.
	commandWithBotName = regexp.MustCompile(`^/(\w+)@\w+`)
	mention            = regexp.MustCompile(`(?:^|\s)@(\S+)`)
)

// Read parses a typed line. It reports false for ordinary talk, which is not for the bot. An error is a sentence
// for whoever typed the line.
func (c *Console) Read(line string) (in chat.Input, forBot bool, err error) {
	if m := speakerPrefix.FindStringSubmatch(line); m != nil {
		c.speaker, line = speaker{name: m[1], private: m[2] != ""}, m[3]
	}
	in.From, in.Reachable = c.speaker.person(), true
	in.IsAdmin = func(context.Context) (bool, error) { return in.From.ID == Admin, nil }
	if !c.speaker.private {
		in.Chat = Chat
	}
	if m := buttonTap.FindStringSubmatch(line); m != nil {
		err = c.tap(&in, m[1])
		return in, true, err
	}
	attachment := attachmentSuffix.FindStringSubmatch(line)
	if attachment != nil && (line[0] == '/' || line[0] == '<') && !strings.Contains(line, `\n`) {
		in.File, err = attach(attachment[1])
		if err != nil {
			return in, false, err
		}
		line = strings.TrimSuffix(line, attachment[0])
	}
	text, isCommand := strings.CutPrefix(commandWithBotName.ReplaceAllString(line, "/$1"), "/")
	in.Text = strings.ReplaceAll(text, `\n`, "\n")
	for _, m := range mention.FindAllStringSubmatch(text, 10) {
		in.Mentions = append(in.Mentions, speaker{name: m[1]}.person())
	}
	return in, isCommand || in.File != nil, nil
}

// tap makes the input a tap on the newest button that the speaker can see whose label contains the text. Within
// one message it prefers an exact match, and then a label that begins with the text.
func (c *Console) tap(in *chat.Input, text string) error {
	wanted := strings.ToLower(text)
	for _, shown := range slices.Backward(c.posted) {
		if shown.Reader != "" && shown.Reader != in.From.ID {
			continue
		}
		buttons := slices.Concat(shown.Buttons...)
		for _, fits := range []func(label, wanted string) bool{strings.EqualFold, strings.HasPrefix, strings.Contains} {
			i := slices.IndexFunc(buttons, func(b chat.Button) bool { return fits(strings.ToLower(b.Label), wanted) })
			if i < 0 {
				continue
			}
			in.Kind, in.Text, in.Ephemeral, in.Chat = chat.Tapped, buttons[i].Data, true, Chat
			if shown.private {
				in.Chat = ""
			}
			return nil
		}
	}
	return fmt.Errorf("no button that %s can see has “%s” on it; /status shows the current ones", in.From.Name, text)
}

func attach(path string) (*chat.Attachment, error) {
	path = strings.Trim(strings.TrimSpace(path), `"'`)
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("there is no file %s to attach", path)
	}
	open := func(context.Context) (io.ReadCloser, error) { return os.Open(path) }
	return &chat.Attachment{Name: filepath.Base(path), Size: info.Size(), Open: open}, nil
}
