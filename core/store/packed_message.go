package store

import (
	"encoding/binary"
	"time"
)

// A packed message is a byte of flags, At in Unix milliseconds, the length of
// the name, the name and the body.
const (
	editFlag   = 1
	urgentFlag = 2
	// PackedNameAt is where the name's length begins, for stores that look for a name themselves.
	PackedNameAt = 1 + 8
	nameOffset   = PackedNameAt + 4
)

// Pack appends the message's stored form to b. It leaves out To, which is the queue that holds it.
func (p QueuedMessage) Pack(b []byte) []byte {
	var flags byte
	if p.Edit {
		flags |= editFlag
	}
	if p.Urgent {
		flags |= urgentFlag
	}
	b = binary.BigEndian.AppendUint64(append(b, flags), uint64(p.At.UnixMilli()))
	b = binary.BigEndian.AppendUint32(b, uint32(len(p.Name)))
	return append(append(b, p.Name...), p.Body...)
}

// Unpack reverses [QueuedMessage.Pack], sharing b's memory. A damaged message comes back
// with no body, so that it is dropped in its turn and does not block its queue.
func Unpack(to string, b []byte) QueuedMessage {
	p := QueuedMessage{OutboxMessage: OutboxMessage{To: to}}
	if len(b) < nameOffset {
		return p
	}
	size, rest := binary.BigEndian.Uint32(b[PackedNameAt:]), b[nameOffset:]
	if uint64(size) > uint64(len(rest)) {
		return p
	}
	p.Edit, p.Urgent = b[0]&editFlag != 0, b[0]&urgentFlag != 0
	p.At = time.UnixMilli(int64(binary.BigEndian.Uint64(b[1:]))).UTC()
	p.Name, p.Body = string(rest[:size]), rest[size:]
	return p
}
