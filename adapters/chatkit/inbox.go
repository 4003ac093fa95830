package chatkit

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

// MaxConcurrent is the most inputs that an inbox has in its handler at once.
const MaxConcurrent = 100

// Inbox stands between a platform and a handler. An adapter gives each input a place with [Queues.Join] as it
// arrives, waits for its turn, and then calls [Inbox.Handle] inside [RetryOutage].
type Inbox struct {
	Queues
	handler chat.Handler
	timeout time.Duration
	slots   chan struct{}
}

// NewInbox returns an inbox that allows timeout for each call of the handler.
func NewInbox(handler chat.Handler, timeout time.Duration) *Inbox {
	return &Inbox{handler: handler, timeout: timeout, slots: make(chan struct{}, MaxConcurrent)}
}

// Handle calls the handler once. A panic becomes an error, or an input that is delivered again would crash
// every restart.
func (in *Inbox) Handle(ctx context.Context, input chat.Input) (reply chat.Reply, err error) {
	defer RecoverTo(&err)
	in.slots <- struct{}{}
	defer func() { <-in.slots }()
	ctx, cancel := context.WithTimeout(ctx, in.timeout)
	defer cancel()
	return in.handler.Handle(ctx, input)
}

// RetryOutage calls try for as long as it fails with an error that [IsOutage], and tells warn of the first such error.
// If giveUpAt is not zero, the last try is the first that begins after that time.
func RetryOutage(ctx context.Context, giveUpAt time.Time, warn func(error), try func() error) error {
	var lastTry, warned bool
	retry := Retry{
		If: func(err error) bool { return !lastTry && IsOutage(err) },
		BeforeWait: func(err error, _ time.Duration) {
			if !warned {
				warn(err)
			}
			warned = true
		},
	}
	return retry.Do(ctx, func() error {
		lastTry = !giveUpAt.IsZero() && time.Now().After(giveUpAt)
		return try()
	})
}

// RecoverTo turns a panic into an error. It must be deferred.
func RecoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
