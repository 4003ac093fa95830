package chat

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// envelopeFormat is the format that [Envelope.Encode] writes.
const envelopeFormat = 2

// ErrNewerFormat means that something in the outbox was stored by a later release, and must be left for it.
var ErrNewerFormat = errors.New("stored by a newer version of Daymarch")

// Envelope is a message as it waits in the outbox, with what its delivery needs to know.
type Envelope struct {
	Message
	// Quotes is the command that the message answers, if any.
	Quotes Ref `json:"quotes,omitempty"`
	// SecretOf is the ID of a campaign. If it is set, the message is sent only if
	// its reader is still a GM of that campaign.
	SecretOf string `json:"secret_of,omitempty"`
	// SecrecyUnknown marks a message from format 1, which had no SecretOf.
	SecrecyUnknown bool `json:"secrecy_unknown,omitzero"`
	// Job, if set, describes a message that has yet to be rendered. That message
	// takes the place of Message, which is sent only if the rendering fails.
	Job jsontext.Value `json:"job,omitzero"`
}

type storedEnvelope struct {
	Format int `json:"format"`
	Envelope
}

// replaceInvalidUTF8 keeps one bad byte in a person's text from failing a whole message.
var replaceInvalidUTF8 = jsontext.AllowInvalidUTF8(true)

// Encode returns the envelope's stored form.
func (e Envelope) Encode() ([]byte, error) {
	return json.Marshal(&storedEnvelope{envelopeFormat, e}, replaceInvalidUTF8)
}

// DecodeEnvelope reads an envelope of this format or an earlier one. A later one is [ErrNewerFormat].
func DecodeEnvelope(data []byte) (Envelope, error) {
	var stored storedEnvelope
	decodeErr := json.Unmarshal(data, &stored, replaceInvalidUTF8)
	if decodeErr == nil && stored.Format == envelopeFormat {
		return stored.Envelope, nil
	}
	// Another format may have failed to decode before its number was reached.
	var header struct {
		Format int `json:"format"`
	}
	err := json.Unmarshal(data, &header, replaceInvalidUTF8)
	switch {
	case err != nil:
		return Envelope{}, err
	case header.Format > envelopeFormat:
		return Envelope{}, fmt.Errorf("the message is in format %d: %w", header.Format, ErrNewerFormat)
	case header.Format == envelopeFormat:
		return Envelope{}, decodeErr
	}
	return migrateEnvelopeFromFormat1(data)
}

// migrateEnvelopeFromFormat1 reads a bare message, with no format number, whose styles are stored by number.
func migrateEnvelopeFromFormat1(data []byte) (Envelope, error) {
	styles := []Style{Plain, Bold, Italic, Command, Mention, PrivateLink}
	styleByNumber := json.UnmarshalFunc(func(text []byte, style *Style) error {
		var number uint
		if json.Unmarshal(text, &number) != nil || number >= uint(len(styles)) {
			return fmt.Errorf("there is no style %s", text)
		}
		*style = styles[number]
		return nil
	})
	envelope := Envelope{SecrecyUnknown: true}
	err := json.Unmarshal(data, &envelope.Message, replaceInvalidUTF8, json.WithUnmarshalers(styleByNumber))
	return envelope, err
}
