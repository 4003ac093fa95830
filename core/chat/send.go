package chat

import (
	"context"
	"strings"
	"time"
)

// Address is where a message goes: a shared chat, or one person in private.
type Address string

// Shared is the address of a chat.
func Shared(id ID) Address { return Address("#" + id) }

// Private is the address of a person's private chat with the bot.
func Private(id UserID) Address { return Address("@" + id) }

// Chat returns the shared chat that a names, if it names one.
func (a Address) Chat() (ID, bool) {
	id, ok := strings.CutPrefix(string(a), "#")
	return ID(id), ok
}

// User returns the person that a names, if it names one.
func (a Address) User() (UserID, bool) {
	id, ok := strings.CutPrefix(string(a), "@")
	return UserID(id), ok
}

// Outer is the chat that holds this one, or the chat itself if none does.
func (id ID) Outer() ID {
	outer, _, _ := strings.Cut(string(id), "/")
	return ID(outer)
}

// Ref is an adapter's own handle on a message that is on its platform.
type Ref string

// Delivery is one platform call's worth of sending.
type Delivery struct {
	To Address
	Message
	// Replaces is the message to edit. If it no longer exists, the adapter posts anew.
	Replaces Ref
	// Quotes is the command that this message answers, if any. It may have been deleted since.
	Quotes Ref
	// Key is the same for every try at one part of one message, and differs for every other. A platform that takes
	// such a key never shows a repeat. A later try may hold more or less text, as waiting messages are joined.
	Key string
}

// Limit is an allowance of calls that everything with the same Key shares, on
// every replica. Calls are spaced Every apart, and up to Burst may be saved up.
type Limit struct {
	Key   string
	Every time.Duration
	Burst int
}

// Sender puts messages on a platform. It is safe for concurrent use, and
// neither waits nor retries: its caller paces it by Limits and obeys its Result.
type Sender interface {
	// Split cuts a message into parts that each fit one call. The buttons go on
	// the last part, which is also the one that a later edit replaces.
	Split(Message) []Message
	// Limits lists the allowances that a delivery draws on, narrowest first.
	Limits(Delivery) []Limit
	Send(context.Context, Delivery) Result
}

// Result is how a send ended: [Sent], [Retry], [Moved], [Unreachable] or [Rejected].
type Result interface{ result() }

// Sent means that the message is on the platform.
type Sent struct{ Ref Ref }

// Retry means that the message may not have arrived, and should be sent again.
type Retry struct {
	// After is the wait that the platform asked for, or 0 to back off as usual.
	After time.Duration
	// Key is the [Limit] that must rest for that long, if the wait binds more than this chat.
	Key   string
	Cause error
}

// Moved means that the chat has a new ID, where the message should go.
type Moved struct{ To ID }

// Unreachable means that nothing can be sent to this address until somebody
// there acts: the bot was removed, muted or blocked, or was never spoken to.
type Unreachable struct {
	Cause error
	// Remedy, if set, is a sentence that tells a person how to let the bot write to them in private.
	Remedy string
}

// Rejected means that the platform will never take this message, though it may take others.
type Rejected struct{ Cause error }

func (Sent) result()        {}
func (Retry) result()       {}
func (Moved) result()       {}
func (Unreachable) result() {}
func (Rejected) result()    {}

// Finding is one result of checking how a bot is set up.
type Finding struct {
	Subject string
	// Problem is empty when all is well.
	Problem string
	Remedy  string
	// Advice marks a problem that the bot can run with.
	Advice bool
}
