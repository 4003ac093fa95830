package slack

import "sync"

// queues keeps work that has the same key in order. The zero value is ready for use.
type queues[K comparable] struct {
	mu sync.Mutex
	// last has, for each key in use, a channel that closes when the last to join has left.
	last map[K]chan struct{}
}

// place is a position in a queue.
type place struct {
	// wait returns once all who joined earlier have left.
	wait func()
	// leave waits likewise, and then lets the next go on. It must be called once.
	leave func()
}

func (q *queues[K]) join(key K) place {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.last == nil {
		q.last = map[K]chan struct{}{}
	}
	before, mine := q.last[key], make(chan struct{})
	q.last[key] = mine
	wait := func() {
		if before != nil {
			<-before
		}
	}
	return place{wait: wait, leave: func() {
		wait()
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.last[key] == mine {
			delete(q.last, key)
		}
		close(mine)
	}}
}
