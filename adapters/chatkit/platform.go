// Package chatkit is what the platforms' adapters share. It has the [Platform] by which the program knows an
// adapter, and the parts that each one needs: an ordered inbox, retries, redaction, an HTTP client and a cache.
package chatkit

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/daymarch/daymarch/core/chat"
)

// Platform is all that the program knows about a chat platform.
type Platform struct {
	// Name is in lower case, and stands before the colon in namespaces and in IDs such as "telegram:123".
	Name string
	// Title is the name as help shows it.
	Title string
	// NewSettings returns empty settings, for the command line to fill in.
	NewSettings func() Settings
	// RequiredVariables names what must be set to run a bot, as in "A_TOKEN and A_SECRET".
	RequiredVariables string

	// ParseID checks the ID of a person or a chat as someone typed it, and returns it as the adapter spells it.
	ParseID func(text string) (id string, ok bool)
	// ExampleIDs are shown to someone who mistypes an ID.
	ExampleIDs []string
	// HasWorkspaces is set if the ID in a bot's namespace is that of a workspace, which purge can delete whole.
	HasWorkspaces bool
	// InnerIDsAreUnique is set if a chat inside another, OUTER/INNER, can be named by INNER alone.
	InnerIDsAreUnique bool

	// OwnerOnly is set if, by default, only the bot's owner may start a campaign. Otherwise anyone may.
	// A platform that sets it must give a [Connection.StartLink].
	OwnerOnly bool
	// DefaultAllowHelp says in help who may start a campaign by default.
	DefaultAllowHelp string
	// GreetingDelay is how long the platform may take to say that a chat which seems new is an old one that moved.
	GreetingDelay time.Duration
}

// Settings are what whoever hosts the bot tells a platform.
type Settings interface {
	// Variables lists the settings, in the order in which help shows them.
	Variables() []Variable
	// Enabled reports whether the settings ask for a bot on this platform.
	Enabled() bool
	// HTTPPath returns the path to which the platform posts its input, or "" if it posts none. The path
	// "/NAME" is kept for each platform. It returns an error if the settings ask for one of the reserved paths.
	HTTPPath(reserved []string) (string, error)
	// Connect checks the tokens with the platform. It is tried again after any error but one that [IsMisconfigured].
	Connect(context.Context, Options) (*Connection, error)
}

// Variable is one setting. The program also gives it a flag: TELEGRAM_API_URL has --telegram-api-url.
type Variable struct {
	Name string
	// Value is where the program puts what it reads.
	Value *string
	// Secret adds the variable NAME_FILE, and its flag, which name a file that holds the value.
	Secret bool
	// Placeholder stands for the value in help.
	Placeholder, Help string
}

// Options is what the program gives a platform when it connects.
type Options struct {
	// GroupMenu and PrivateMenu list the commands to offer in each kind of chat.
	GroupMenu, PrivateMenu []chat.MenuItem
	// Commands has every word that can begin a command, for a platform on which only listed commands can be sent.
	Commands []chat.MenuItem
	Log      *slog.Logger
}

// Bot is what every adapter can do once it is connected.
type Bot interface {
	chat.Sender
	// Namespace names the bot's share of a store. It is the platform's name, a colon and an ID.
	Namespace() string
	// Check reports on how the bot is set up, and changes nothing.
	Check(context.Context) []chat.Finding
}

// Connection is a bot whose platform has accepted its tokens. Only Bot and Receive are required.
type Connection struct {
	Bot
	// Receive fetches input until its context ends, or returns once it has arranged for input to be posted.
	// It is tried again after any error but one that [IsMisconfigured].
	Receive func(context.Context, Leases, chat.Handler) error
	// Endpoint serves the [Settings.HTTPPath]. If the result has a method Drain(), that is called at shutdown.
	Endpoint func(chat.Handler) http.Handler
	// CaughtUp is closed once the input that was waiting at the start has been handled.
	CaughtUp <-chan struct{}
	// StartLink, followed by a code, is a link that sends the bot "start CODE" in private.
	StartLink string
	// Owners asks the platform who alone may start a campaign by default. If it lists nobody, anyone may.
	Owners func(context.Context) ([]chat.UserID, error)
	// Membership lets the program find the people who left a chat while the bot was not told.
	Membership Membership
}

// Leases runs work on one replica at a time.
type Leases interface {
	Hold(ctx context.Context, name string, work func(context.Context) error) error
}

// Membership says who is in which chat.
type Membership interface {
	// Chats lists the shared chats that the bot is in, and whose members it may read.
	Chats(context.Context) ([]chat.ID, error)
	// Members lists everyone in a chat.
	Members(context.Context, chat.ID) ([]chat.UserID, error)
}
