package scheduler

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/daymarch/daymarch/core/chat"
)

const (
	// queueStateFormat is the format that [queueState.encode] writes.
	queueStateFormat = 2
	// maxEditable is how many of a queue's latest named messages can still be edited.
	maxEditable = 36
)

// queueState is what couriers store with a queue, from one attempt to the next.
type queueState struct {
	Format int `json:"format"`
	// Sent lists the named messages that can be edited, oldest first.
	Sent []sentMessage `json:"names,omitempty"`
	Head progress      `json:"head,omitzero"`
}

// sentMessage is where a named message is on the platform.
type sentMessage struct {
	Name string `json:"n"`
	// Ref is its last part, and EarlierParts the number of parts before that.
	Ref          chat.Ref `json:"r"`
	EarlierParts int      `json:"e,omitzero"`
}

// progress is how far the delivery of one message has got.
type progress struct {
	Seq uint64 `json:"seq,omitzero"`
	// Part is the next to send.
	Part int `json:"part,omitzero"`
	// Rejected is set once the platform has rejected a part.
	Rejected bool `json:"rejected,omitzero"`
	// SendAlone is set once the message has been rejected while joined to others.
	SendAlone bool `json:"alone,omitzero"`
	// Failures counts the tries since the last success.
	Failures int `json:"failures,omitzero"`
	// Parks counts the times that the message's chat has proved unreachable.
	Parks int `json:"parks,omitzero"`
}

var replaceInvalidUTF8 = jsontext.AllowInvalidUTF8(true)

// decodeQueueState returns the state of a queue whose first message is seq. Its only error is
// [chat.ErrNewerFormat]. A damaged state reads as empty, which at worst makes an edit a new message.
func decodeQueueState(data []byte, seq uint64) (queueState, error) {
	var state queueState
	if len(data) > 0 && json.Unmarshal(data, &state, replaceInvalidUTF8) != nil {
		// A later format may have failed to decode before its number was reached.
		var header struct {
			Format int `json:"format"`
		}
		_ = json.Unmarshal(data, &header, replaceInvalidUTF8)
		state = queueState{Format: max(header.Format, queueStateFormat)}
	}
	if state.Format > queueStateFormat {
		return queueState{}, fmt.Errorf("the queue's state is in format %d: %w", state.Format, chat.ErrNewerFormat)
	}
	if len(data) > 0 && state.Format < queueStateFormat {
		migrateQueueStateFromFormat1(data, &state)
	}
	if state.Head.Seq != seq || state.Head.Part < 0 {
		state.Head = progress{Seq: seq}
	}
	return state, nil
}

// migrateQueueStateFromFormat1 completes a state that has no format number. Only one of its keys was different.
func migrateQueueStateFromFormat1(data []byte, state *queueState) {
	var old struct {
		Head struct {
			Rejected bool `json:"spoilt"`
		} `json:"head"`
	}
	state.Head.Rejected = json.Unmarshal(data, &old, replaceInvalidUTF8) == nil && old.Head.Rejected
}

// encode returns the stored form, which is nil if there is nothing to remember.
func (s queueState) encode() []byte {
	if s.Head == (progress{Seq: s.Head.Seq}) {
		s.Head = progress{}
	}
	if len(s.Sent) == 0 && s.Head == (progress{}) {
		return nil
	}
	s.Format = queueStateFormat
	data, _ := json.Marshal(s, replaceInvalidUTF8) // strings and numbers always encode
	return data
}

func (s *queueState) find(name string) sentMessage {
	if i := slices.IndexFunc(s.Sent, func(m sentMessage) bool { return m.Name == name }); i >= 0 {
		return s.Sent[i]
	}
	return sentMessage{}
}

// remember replaces any earlier message of the same name. Without a Ref, it only forgets the name.
func (s *queueState) remember(latest sentMessage) {
	s.Sent = slices.DeleteFunc(s.Sent, func(m sentMessage) bool { return m.Name == latest.Name })
	if latest.Name != "" && latest.Ref != "" {
		s.Sent = append(s.Sent, latest)
	}
	s.Sent = s.Sent[max(0, len(s.Sent)-maxEditable):]
}
