package engine

import (
	"sync"

	"github.com/daymarch/daymarch/core/chat"
)

// keyedLock is a lock for each key that is in use.
type keyedLock struct {
	mu   sync.Mutex
	held map[chat.Address]*sharedLock
}

type sharedLock struct {
	sync.Mutex
	users int
}

func (k *keyedLock) lock(key chat.Address) (unlock func()) {
	k.mu.Lock()
	if k.held == nil {
		k.held = map[chat.Address]*sharedLock{}
	}
	l := k.held[key]
	if l == nil {
		l = new(sharedLock)
		k.held[key] = l
	}
	l.users++
	k.mu.Unlock()

	l.Lock()
	return func() {
		l.Unlock()
		k.mu.Lock()
		defer k.mu.Unlock()
		l.users--
		if l.users == 0 {
			delete(k.held, key)
		}
	}
}
