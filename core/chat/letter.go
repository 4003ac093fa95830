package chat

import "encoding/json"

// LetterFormat is the format in which a [Letter] is written.
const LetterFormat = 2

// Letter is a message as it waits in the outbox, where it is stored as JSON.
type Letter struct {
	Message
	// Format is 0 in a letter of format 1, which holds only a message.
	Format int `json:"format,omitempty"`
	// SecretOf is the ID of a campaign. If it is set, the letter is sent only if
	// its reader is still a GM of that campaign.
	SecretOf string `json:"secret_of,omitempty"`
	// Job, if set, describes a message that has yet to be rendered. That message
	// takes the place of Message, which is sent only if the rendering fails.
	Job json.RawMessage `json:"job,omitempty"`
}
