package bolt

import (
	"bytes"

	"github.com/go-json-experiment/json"

	"github.com/daymarch/daymarch/core/store"
)

// queueMeta is what is known of a queue besides its messages.
type queueMeta struct {
	// Head is the sequence number of the first message, or 0 if there is none.
	Head int64 `json:"head,omitzero"`
	// LastUrgent is the sequence number of the latest urgent message.
	LastUrgent int64 `json:"urgent,omitzero"`
	Parked     bool  `json:"parked,omitzero"`
	// Reopens counts the times that the queue was reopened, so that a holder can see one that raced with its send.
	Reopens int    `json:"reopens,omitzero"`
	State   []byte `json:"memo,omitempty"`
}

func (meta *queueMeta) urgent() bool { return meta.LastUrgent >= meta.Head }

func (meta *queueMeta) ready() bool { return meta.Head != 0 && !meta.Parked }

// bucket is where the queue is listed while it is ready.
func (meta *queueMeta) bucket() bucketName {
	if meta.urgent() {
		return urgentBucket
	}
	return routineBucket
}

func (meta *queueMeta) reopen() {
	meta.Parked = false
	meta.Reopens++
}

func (t *namespaceTx) queueMeta(to string) (meta queueMeta) {
	if stored := t.get(queuesBucket, groupKey(to, "")); stored != nil {
		t.fail(json.Unmarshal(stored, &meta))
	}
	return meta
}

// editQueue lets edit change a queue's metadata and messages, and then updates the buckets of ready queues.
func (t *namespaceTx) editQueue(to string, edit func(*queueMeta)) {
	meta := t.queueMeta(to)
	if meta.ready() {
		t.delete(meta.bucket(), sortableInt(meta.Head))
	}
	edit(&meta)
	meta.Head = 0
	for seq := range t.scan(messagesBucket, groupKey(to, "")) {
		meta.Head = readSortableInt(seq)
		break
	}
	if meta.ready() {
		t.put(meta.bucket(), sortableInt(meta.Head), []byte(to))
	}
	if meta.Head == 0 {
		meta = queueMeta{State: meta.State}
		if len(meta.State) == 0 {
			t.delete(queuesBucket, groupKey(to, ""))
			return
		}
	}
	stored, err := json.Marshal(meta)
	t.fail(err)
	t.put(queuesBucket, groupKey(to, ""), stored)
}

func messageKey(to string, seq int64) []byte { return groupKey(to, string(sortableInt(seq))) }

func (t *namespaceTx) enqueue(message store.QueuedMessage) {
	seq, err := t.root.NextSequence()
	t.fail(err)
	t.editQueue(message.To, func(meta *queueMeta) {
		if message.Edit && message.Name != "" {
			t.supersede(message.To, message.Name)
		}
		t.put(messagesBucket, messageKey(message.To, int64(seq)), message.Pack(nil))
		if message.Urgent {
			meta.LastUrgent = int64(seq)
		}
		if meta.Parked {
			t.trim(message.To, store.MaxParked)
		}
	})
}

// supersede removes the latest message of a name, if it is an edit.
func (t *namespaceTx) supersede(to, name string) {
	var stale []byte
	for seq, packed := range t.scan(messagesBucket, groupKey(to, "")) {
		if waiting := store.Unpack(to, packed); waiting.Name == name {
			stale = nil
			if waiting.Edit {
				stale = groupKey(to, string(seq))
			}
		}
	}
	if stale != nil {
		t.delete(messagesBucket, stale)
	}
}

// trim removes all but a queue's latest messages.
func (t *namespaceTx) trim(to string, keep int) {
	seqs := t.names(messagesBucket, groupKey(to, ""))
	for _, seq := range seqs[:max(0, len(seqs)-keep)] {
		t.delete(messagesBucket, groupKey(to, seq))
	}
}

func (t *namespaceTx) purge(to string) {
	t.editQueue(to, func(meta *queueMeta) {
		t.trim(to, 0)
		meta.State = nil
	})
}

func (t *namespaceTx) move(from, to string, state []byte) {
	lastUrgent := t.queueMeta(from).LastUrgent
	moved := map[string][]byte{}
	for seq, packed := range t.scan(messagesBucket, groupKey(from, "")) {
		moved[string(seq)] = bytes.Clone(packed)
	}
	t.purge(from)
	t.editQueue(to, func(meta *queueMeta) {
		for seq, packed := range moved {
			t.put(messagesBucket, groupKey(to, seq), packed)
		}
		meta.reopen()
		meta.LastUrgent = max(meta.LastUrgent, lastUrgent)
		if len(meta.State) == 0 {
			meta.State = state
		}
	})
}
