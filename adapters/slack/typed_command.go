package slack

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"github.com/daymarch/daymarch/adapters/chatkit"
	"github.com/daymarch/daymarch/core/chat"
)

// reference matches what Slack makes of a mention, a channel, a broadcast or a link: <target|label>.
var reference = regexp.MustCompile(`<(@\w+|[#!][^\s<>|]+|[a-z]+:[^\s<>|]+)(?:\|([^<>]*))?>`)

// readTyped turns Slack's markup back into the line that was typed, without the
// command before it. who names a person from their ID and the label that came with it.
func (b *Bot) readTyped(raw string, who func(chat.UserID, string) chat.Person) (string, []chat.Person) {
	var line strings.Builder
	var mentioned []chat.Person
	for rest := b.withoutPrefix(raw); rest != ""; {
		at := reference.FindStringSubmatchIndex(rest)
		if at == nil {
			line.WriteString(unescape(rest))
			break
		}
		target, label := unescape(rest[at[2]:at[3]]), unescape(rest[max(at[4], 0):max(at[5], 0)])
		line.WriteString(unescape(rest[:at[0]]))
		rest = rest[at[1]:]
		switch target[0] {
		case '@':
			person := who(chat.UserID(target[1:]), label)
			mentioned = append(mentioned, person)
			line.WriteString(chatkit.PadWord(line.String(), chatkit.MentionWord(person), rest))
		case '#':
			line.WriteString("#" + cmp.Or(label, target[1:]))
		case '!':
			line.WriteString(cmp.Or(label, "@"+target[1:]))
		default:
			line.WriteString(cmp.Or(label, target))
		}
	}
	return line.String(), mentioned
}

// withoutPrefix drops what may stand before a command: the bot's name, its slash
// command, a bare slash, and the code style that a line copied from the bot keeps.
func (b *Bot) withoutPrefix(raw string) string {
	line := chatkit.TrimCommand(raw)
	first := line[:strings.IndexFunc(line+" ", unicode.IsSpace)]
	if strings.EqualFold("/"+first, b.cfg.Command) || first == "<@"+b.self+">" {
		line = strings.TrimPrefix(strings.TrimSpace(line[len(first):]), "/")
	}
	return strings.TrimSpace(line)
}
