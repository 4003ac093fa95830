// Package chat is the language that platform adapters speak: an [Input] comes
// in, a [Message] goes out. It knows nothing of the game or of any platform.
package chat

import (
	"context"
	"errors"
	"io"
	"time"
)

// ID names a shared chat within one bot: a group, a forum topic or a channel.
// A chat inside another is named "OUTER/INNER".
type ID string

// UserID names a person within one bot.
type UserID string

// Person is somebody as their platform shows them. Name and Handle are their
// own text, and never markup.
type Person struct {
	ID     UserID
	Name   string
	Handle string // the username without its @, where there is one
}

// Kind says what an [Input] reports.
type Kind uint8

// The kinds of input.
const (
	// Typed is a command or an upload. Text is the line without the platform's
	// own prefix ("vote fast"), and is empty for a file that came with no command.
	Typed Kind = iota
	// Tapped is a button press. Text is the button's data.
	Tapped
	// Added means that the bot was let into Chat, or unblocked by From.
	Added
	// Removed means that the bot was put out of Chat and every chat inside it.
	Removed
	// Left means that From is no longer in Chat or any chat inside it.
	Left
	// Migrated means that Chat is now known as MovedTo.
	Migrated
	// Typing is a command that is still being typed, as far as it has got. It asks for [Reply.Suggestions],
	// changes nothing, and need not keep its place among other inputs.
	Typing
)

// Input is one thing that happened on a platform.
type Input struct {
	// ID is the same for every delivery of one event. A repeat of one that
	// stored anything is dropped.
	ID   string
	Kind Kind
	// Chat is where it happened, and is empty for From's private chat.
	Chat ID
	From Person
	Text string
	// Mentions are the people whom the platform identified in Text, in order.
	// Each stands in Text as one word that begins with @.
	Mentions []Person
	// RepliedTo is the person whose message this one answers, if any.
	RepliedTo *Person
	// SentAt is when the person sent it, where the platform says. After an outage it may be long ago.
	SentAt time.Time
	// Overheard marks a command in a shared chat that does not name this bot, and so may be meant for another.
	Overheard bool
	File      *Attachment
	MovedTo   ID
	// Ref is the typed message itself, where it stays in the chat.
	Ref Ref
	// Delete removes that message at once. It is set with Ref in a shared chat. It returns
	// nil if the message is gone, and [ErrMayNotDelete] if the bot lacks the right.
	Delete func(context.Context) error
	// Anonymous marks a post made in the name of a group or a channel.
	Anonymous bool
	// Ephemeral is set when the adapter can show a [Reply] to From alone, at once.
	// Without it, refusals go through the outbox like any other message.
	Ephemeral bool
	// EphemeralLookUps is set if that reply can be a whole message with buttons, and not only a line.
	// What From looks up in a shared chat is then shown to them alone.
	EphemeralLookUps bool
	// Reachable is set where the bot may write to From in private without being spoken to first.
	Reachable bool
	// IsAdmin asks the platform whether From administers Chat. Nil means no.
	IsAdmin func(context.Context) (bool, error)
}

// ErrMayNotDelete means that the bot is not allowed to delete a message.
var ErrMayNotDelete = errors.New("the bot may not delete messages in this chat")

// Origin is where the input came from, and so where its answer belongs.
func (in Input) Origin() Address {
	if in.Chat == "" {
		return Private(in.From.ID)
	}
	return Shared(in.Chat)
}

// Attachment is an upload that is fetched only if a command wants it.
type Attachment struct {
	Name string
	Size int64 // 0 when the platform does not say
	Open func(context.Context) (io.ReadCloser, error)
}

// MaxUpload is the largest file that is read, in bytes.
const MaxUpload = 10 << 20

// UploadTooLarge is what the sender of a larger file is told.
const UploadTooLarge = "That file is over the limit of 10 MB."

// Reply is what the sender of an [Input] is told directly.
type Reply struct {
	// Refused is set when the input changed nothing because it was mistaken.
	Refused bool
	// Ephemeral is a receipt, a refusal or a look-up, for the sender's eyes only. It is empty
	// unless [Input.Ephemeral] was set.
	Ephemeral Message
	// Suggestions are ways to go on with a [Typing] input, best first. Each is all that
	// would follow the line's first word, and can be sent as it is.
	Suggestions []string
}

// There are at most MaxSuggestions suggestions, each of at most MaxSuggestionLength characters.
const (
	MaxSuggestions      = 25
	MaxSuggestionLength = 100
)

// Handler acts on input. It is safe for concurrent use.
type Handler interface {
	// Handle returns once the input's effects are stored. After an error the
	// input may be handed in again: its ID makes that harmless.
	Handle(context.Context, Input) (Reply, error)
}

// Failure is what a person is told when [Handler.Handle] returns an error and
// the platform will not deliver the input again.
const Failure = "Something went wrong on my side, and nothing changed. Please try again."

// MenuItem is one line of a platform's command menu.
type MenuItem struct {
	Command string
	Summary string
	// Usage is what may follow the command, or is empty if nothing may.
	Usage string
	// NeedsText is set if the command means nothing alone, and TakesFile if a file may come with it.
	NeedsText, TakesFile bool
}
