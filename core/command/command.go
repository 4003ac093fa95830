// Package command turns what people type and tap into changes to a campaign, and says what to show them.
//
// [All] has one row for each command. Help, the platforms' menus and the manual's reference all come from it.
package command

// Access is who may use a command, and where.
type Access uint8

// The kinds of access.
const (
	// Anyone is anyone in a campaign's chat, and its members in private.
	Anyone Access = iota
	// Member is a GM or somebody with a character.
	Member
	GM
	// Founding commands begin a campaign, in a chat that has none.
	Founding
	// Anywhere commands need no campaign.
	Anywhere
)

// Secrecy says whether the words of a command are for the GMs' eyes only.
type Secrecy uint8

// The degrees of secrecy.
const (
	NotSecret Secrecy = iota
	// MaybeSecret commands are secret or not according to the campaign, so only running them can tell.
	MaybeSecret
	// Secret commands are secret if a GM sends them.
	Secret
	// SecretFromAnyone lines carry a whole campaign.
	SecretFromAnyone
)

// Command is one row of [All].
type Command struct {
	// Name is the words that choose it, and Usage what may follow them.
	Name, Usage string
	Summary     string
	// Details explain what Usage only names.
	Details string
	// Example is a whole line that works.
	Example string
	Access  Access
	Secrecy Secrecy
	// Daily commands are those that help, menus and suggestions lead with.
	Daily bool
	// InGroupMenu and InPrivateMenu add a command to the menu of a group, or of a private chat.
	InGroupMenu, InPrivateMenu bool
	// NeedsText is set if the command, given nothing, can neither act nor offer buttons.
	NeedsText bool
	// TakesFile commands read an upload. Pasted ones do too, or else the lines after the first.
	TakesFile, Pasted bool
	// ReadsAll commands read the whole campaign, which can take much memory.
	ReadsAll bool

	run func(*call) error
}
