// Package chattest is what the platforms' fakes, and the tests that use them, share.
//
// Each fake has a function New, whose server the caller must close, and a function Start, which ties it to a test.
package chattest

import (
	"bytes"
	"context"
	"sync"
	"testing"

	"github.com/daymarch/daymarch/core/chat"
)

// Fake is a platform's strict fake.
type Fake interface {
	Close()
	// Violations lists what the bot has done that a correct bot would not.
	Violations() []string
}

// CloseWithTest closes a fake when the test ends, and fails the test for each violation.
func CloseWithTest(tb testing.TB, platform string, fake Fake) {
	tb.Cleanup(func() {
		fake.Close()
		for _, violation := range fake.Violations() {
			tb.Error(platform, "violation:", violation)
		}
	})
}

// HandlerFunc is a function as a [chat.Handler].
type HandlerFunc func(context.Context, chat.Input) (chat.Reply, error)

// Handle calls f.
func (f HandlerFunc) Handle(ctx context.Context, in chat.Input) (chat.Reply, error) {
	return f(ctx, in)
}

// Discard is a handler that accepts every input and does nothing.
var Discard = HandlerFunc(func(context.Context, chat.Input) (chat.Reply, error) { return chat.Reply{}, nil })

// Buffer collects output that one goroutine writes while another reads it.
type Buffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *Buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *Buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
