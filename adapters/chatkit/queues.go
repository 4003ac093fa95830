package chatkit

import (
	"sync"

	"github.com/daymarch/daymarch/core/chat"
)

// Queues keeps work in order: there is one queue for each chat or person. The zero value is ready for use.
type Queues struct {
	mu sync.Mutex
	// last has the newest ticket of each queue that is not empty.
	last map[chat.Address]*Ticket
}

// Ticket is the place of one piece of work in one or more queues.
type Ticket struct {
	queues    *Queues
	addresses []chat.Address
	// ahead has the done channel of the ticket before this one in each queue.
	ahead []chan struct{}
	done  chan struct{}
}

// Join takes a place at the end of the queue of each address. The caller must call [Ticket.Done] once.
func (q *Queues) Join(addresses ...chat.Address) *Ticket {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.last == nil {
		q.last = map[chat.Address]*Ticket{}
	}
	t := &Ticket{queues: q, addresses: addresses, done: make(chan struct{})}
	for _, address := range addresses {
		if before := q.last[address]; before != nil && before != t {
			t.ahead = append(t.ahead, before.done)
		}
		q.last[address] = t
	}
	return t
}

// Wait returns once all who joined any of the ticket's queues before it are done.
func (t *Ticket) Wait() {
	for _, done := range t.ahead {
		<-done
	}
}

// Done waits for the ticket's turn, if that has not come, and then lets the next in each queue go on.
func (t *Ticket) Done() {
	t.Wait()
	t.queues.mu.Lock()
	defer t.queues.mu.Unlock()
	for _, address := range t.addresses {
		if t.queues.last[address] == t {
			delete(t.queues.last, address)
		}
	}
	close(t.done)
}
