package telegram

import (
	"regexp"
	"strings"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"github.com/daymarch/daymarch/core/chat"
)

// target is an address in Telegram's terms.
type target struct {
	chat, topic string
	group       bool
}

func targetOf(to chat.Address) target {
	if id, shared := to.Chat(); shared {
		outer, topic, _ := strings.Cut(string(id), "/")
		return target{chat: outer, topic: topic, group: true}
	}
	user, _ := to.User()
	return target{chat: string(user)}
}

// id is the place as an input names it.
func (p target) id() chat.ID {
	switch {
	case !p.group:
		return ""
	case p.topic == "":
		return chat.ID(p.chat)
	}
	return chat.ID(p.chat + "/" + p.topic)
}

// ref includes the chat, because message ids start afresh when a group is upgraded.
func (p target) ref(message int64) chat.Ref { return chat.Ref(p.chat + ":" + decimal(message)) }

func refParams(ref chat.Ref) tgbotapi.Params {
	chatID, message, _ := strings.Cut(string(ref), ":")
	return tgbotapi.Params{"chat_id": chatID, "message_id": message}
}

var topicSuffix = regexp.MustCompile(`§(\d+)$`)

// suffix adds the topic to a button's data where there is room, because a tap
// on an old or deleted message does not say which topic it was in.
func (p target) suffix(data string) string {
	if withTopic := data + "§" + p.topic; p.topic != "" && len(withTopic) <= chat.MaxButtonData {
		return withTopic
	}
	return data
}

// readButtonData undoes [target.suffix] for a tap on m.
func (m *message) readButtonData(data string) (target, string) {
	p, suffix := m.target(), topicSuffix.FindStringSubmatch(data)
	if suffix == nil {
		return p, data
	}
	if m.Date == 0 {
		p.topic = suffix[1]
	}
	if p.topic == suffix[1] {
		data = strings.TrimSuffix(data, suffix[0])
	}
	return p, data
}
