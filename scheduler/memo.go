package scheduler

import (
	"slices"

	"github.com/goccy/go-json"

	"github.com/daymarch/daymarch/core/chat"
)

// namesKept is how many of a queue's latest named letters can still be edited.
const namesKept = 36

// memo is what couriers remember of a queue. The store keeps it for them.
type memo struct {
	// Names is oldest first.
	Names []named  `json:"names,omitempty"`
	Head  progress `json:"head"`
}

// named is where a named letter is on the platform.
type named struct {
	Name string `json:"n"`
	// Ref is its last part, and Earlier the number of parts before that.
	Ref     chat.Ref `json:"r"`
	Earlier int      `json:"e,omitempty"`
}

// progress is how far the delivery of one letter has got.
type progress struct {
	Seq uint64 `json:"seq,omitempty"`
	// Part is the next to send.
	Part int `json:"part,omitempty"`
	// Spoilt is set once a part has been rejected.
	Spoilt bool `json:"spoilt,omitempty"`
	// Alone is set once the letter has been rejected while joined to others.
	Alone bool `json:"alone,omitempty"`
	// Failures counts the tries since anything last went well.
	Failures int `json:"failures,omitempty"`
	// Parks counts the times that the letter has proved undeliverable.
	Parks int `json:"parks,omitempty"`
}

// readMemo returns the memo of a queue whose head is seq. A damaged one reads
// as empty, which at worst makes an edit a new message.
func readMemo(stored []byte, seq uint64) (m memo) {
	if json.Unmarshal(stored, &m) != nil {
		m = memo{}
	}
	if m.Head.Seq != seq || m.Head.Part < 0 {
		m.Head = progress{Seq: seq}
	}
	return m
}

// bytes leaves out what goes without saying, so that an idle queue keeps only its names.
func (m memo) bytes() []byte {
	if m.Head == (progress{Seq: m.Head.Seq}) {
		if m.Head.Seq = 0; len(m.Names) == 0 {
			return nil
		}
	}
	stored, _ := json.Marshal(m) // strings and numbers always encode
	return stored
}

func (m *memo) find(name string) named {
	if i := slices.IndexFunc(m.Names, func(n named) bool { return n.Name == name }); i >= 0 {
		return m.Names[i]
	}
	return named{}
}

// record makes latest the letter of its name. Without a Ref, the name is forgotten.
func (m *memo) record(latest named) {
	m.Names = slices.DeleteFunc(m.Names, func(n named) bool { return n.Name == latest.Name })
	if latest.Name != "" && latest.Ref != "" {
		m.Names = append(m.Names, latest)
	}
	m.Names = m.Names[max(0, len(m.Names)-namesKept):]
}
