package bolt

import (
	"bytes"

	"github.com/goccy/go-json"

	"github.com/daymarch/daymarch/core/store"
)

// box is what is known of a queue besides its letters.
type box struct {
	// Head is the sequence number of the first letter, or 0 if there is none.
	Head int64 `json:"head,omitempty"`
	// LastUrgent is the sequence number of the latest urgent letter.
	LastUrgent int64 `json:"urgent,omitempty"`
	Parked     bool  `json:"parked,omitempty"`
	// Reopens is a count, by which a holder sees a Reopen that raced with its send.
	Reopens int    `json:"reopens,omitempty"`
	State   []byte `json:"memo,omitempty"`
}

func (b *box) urgent() bool { return b.LastUrgent >= b.Head }

func (b *box) ready() bool { return b.Head != 0 && !b.Parked }

func (b *box) lane() table {
	if b.urgent() {
		return urgent
	}
	return routine
}

func (b *box) reopen() {
	b.Parked = false
	b.Reopens++
}

func (t *tables) box(to string) (b box) {
	if stored := t.get(boxes, under(to, "")); stored != nil {
		t.fail(json.Unmarshal(stored, &b))
	}
	return b
}

// editQueue lets edit change a queue's box and letters, then files the queue where it now belongs.
func (t *tables) editQueue(to string, edit func(*box)) {
	b := t.box(to)
	if b.ready() {
		t.delete(b.lane(), number(b.Head))
	}
	edit(&b)
	b.Head = 0
	for seq := range t.scan(letters, under(to, "")) {
		b.Head = readNumber(seq)
		break
	}
	if b.ready() {
		t.put(b.lane(), number(b.Head), []byte(to))
	}
	if b.Head == 0 {
		if b = (box{State: b.State}); len(b.State) == 0 {
			t.delete(boxes, under(to, ""))
			return
		}
	}
	stored, err := json.Marshal(b)
	t.fail(err)
	t.put(boxes, under(to, ""), stored)
}

func letterKey(to string, seq int64) []byte { return under(to, string(number(seq))) }

func (t *tables) post(letter store.QueuedMessage) {
	seq, err := t.root.NextSequence()
	t.fail(err)
	t.editQueue(letter.To, func(b *box) {
		if letter.Edit && letter.Name != "" {
			t.supersede(letter.To, letter.Name)
		}
		t.put(letters, letterKey(letter.To, int64(seq)), letter.Pack(nil))
		if letter.Urgent {
			b.LastUrgent = int64(seq)
		}
		if b.Parked {
			t.trim(letter.To, store.MaxParked)
		}
	})
}

// supersede removes the latest letter of a name, if it is an edit.
func (t *tables) supersede(to, name string) {
	var stale []byte
	for seq, packed := range t.scan(letters, under(to, "")) {
		if waiting := store.Unpack(to, packed); waiting.Name == name {
			if stale = nil; waiting.Edit {
				stale = under(to, string(seq))
			}
		}
	}
	if stale != nil {
		t.delete(letters, stale)
	}
}

// trim removes all but a queue's latest letters.
func (t *tables) trim(to string, keep int) {
	seqs := t.names(letters, under(to, ""))
	for _, seq := range seqs[:max(0, len(seqs)-keep)] {
		t.delete(letters, under(to, seq))
	}
}

func (t *tables) purge(to string) {
	t.editQueue(to, func(b *box) {
		t.trim(to, 0)
		b.State = nil
	})
}

func (t *tables) move(from, to string, memo []byte) {
	lastUrgent := t.box(from).LastUrgent
	moved := map[string][]byte{}
	for seq, packed := range t.scan(letters, under(from, "")) {
		moved[string(seq)] = bytes.Clone(packed)
	}
	t.purge(from)
	t.editQueue(to, func(b *box) {
		for seq, packed := range moved {
			t.put(letters, under(to, seq), packed)
		}
		b.reopen()
		b.LastUrgent = max(b.LastUrgent, lastUrgent)
		if len(b.State) == 0 {
			b.State = memo
		}
	})
}
