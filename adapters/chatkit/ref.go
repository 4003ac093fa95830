package chatkit

import (
	"strings"

	"github.com/daymarch/daymarch/core/chat"
)

// MakeRef names a message by its channel and its ID there. Refs are stored, so their form must not change.
func MakeRef(channel, message string) chat.Ref { return chat.Ref(channel + "/" + message) }

// ReadRef undoes [MakeRef].
func ReadRef(ref chat.Ref) (channel, message string) {
	channel, message, _ = strings.Cut(string(ref), "/")
	return channel, message
}
