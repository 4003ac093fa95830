// Package command turns what people type and tap into changes to a campaign.
//
// [All] has one row for each command. Help, the platforms' menus and the
// manual's reference all come from it.
package command

import (
	"regexp"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Access is who may use a command, and where.
type Access uint8

// The kinds of access.
const (
	// Anyone in a campaign's chat, and its people in private.
	Anyone Access = iota
	// Member is a GM or somebody with a character.
	Member
	GM
	// Founding commands begin a campaign, in a chat that has none.
	Founding
	// Anywhere commands need no campaign.
	Anywhere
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
	// Secret commands, and their answers, are for the GMs' eyes only.
	Secret bool
	// Daily commands are those that help leads with and, but for the GM's, that a menu offers.
	Daily bool
	// InPrivateMenu adds a command to the menu of a private chat.
	InPrivateMenu bool
	// Pasted commands take the lines after the first as a file.
	Pasted bool
	// TakesFile commands read an upload, which people try to give as a link.
	TakesFile bool

	run func(*Call) error
}

// Request is an input that has been recognised as a command.
type Request struct {
	*Command
	// Campaign is the one that a button was drawn for.
	Campaign string
	guard    Guard
	tapped   bool
	// rest is what follows the command's name, and pasted any lines that go with it.
	rest, pasted string
}

// link matches the start of a web address.
var link = regexp.MustCompile(`(?i)\bhttps?://|\bwww\.\w|\w\.[a-z]{2,4}/\w`)

// maxLine is the longest command, in bytes, apart from what is pasted under it.
const maxLine = 64 << 10

// Recognise finds the command in something typed or tapped.
// Whether the sender is a GM bears only on what a refusal suggests.
func Recognise(in chat.Input, gm bool) (Request, error) {
	request := Request{tapped: in.Kind == chat.Tapped}
	text := in.Text
	if request.tapped {
		var ok bool
		if request.Campaign, request.guard, text, ok = parseButton(text); !ok {
			return request, campaign.Refuse("That button no longer works.").Try("status")
		}
	}
	command, rest, err := lookUp(text, gm)
	if err != nil {
		return request, err
	}
	if command.Pasted {
		rest, request.pasted, _ = strings.Cut(rest, "\n")
	}
	if len(rest) > maxLine {
		return request, campaign.Refuse("A command is at most 64 KB long.")
	}
	request.Command, request.rest = command, plain(rest)
	return request, nil
}

// Readers turn GMs' files into the game's own terms. The strings name whatever
// was left out or guessed, and an error is a sentence for the GM.
type Readers struct {
	Table func(data []byte, column string) (bestiary.Table, []string, error)
	Sheet func(data []byte) (name string, sheet rules.Sheet, notes []string, err error)
	Map   func(data []byte) (*hexmap.Map, []string, error)
}

// Outside is what a command may ask of the world beyond its campaign.
type Outside struct {
	Readers
	// Upload fetches the input's file. It is nil when there is none.
	Upload  func() ([]byte, error)
	IsAdmin func() (bool, error)
	// Reached are all the campaigns that the sender's private chat reaches.
	Reached []*campaign.Campaign
}

// Call is a request being obeyed.
type Call struct {
	*campaign.Turn
	Request Request
	Input   chat.Input
	// Answer is what the sender asked to see, beyond what the turn's events tell.
	Answer Answer
	// Deletion is what became of the input's message, if it held a secret.
	Deletion Deletion

	outside Outside
	// pending is what the sender's last command left unfinished, if anything.
	pending campaign.Pending
	args
}

// Run obeys a request within a turn. If it fails, the turn must be thrown away.
func Run(turn *campaign.Turn, request Request, in chat.Input, outside Outside) (*Call, error) {
	c := &Call{Turn: turn, Request: request, Input: in, outside: outside, args: parseArgs(request.rest)}
	turn.Line, turn.Private = Clip(oneLine(request.Name+" "+request.rest), 80), in.Chat == ""
	// In a public group anyone can tap a button, so only typing shows that someone has come back.
	if id := turn.Find(string(in.From.ID)); request.tapped && id != campaign.Nobody && turn.Person(id).Gone {
		return c, campaign.Refuse("You left this chat. If you are back, type any command first.").Try("join")
	}
	c.pending = turn.Greet(c.sender(), in.Reachable)
	if err := c.permit(); err != nil {
		return c, err
	}
	turn.Secret = request.Secret
	if (request.TakesFile || request.Pasted) && link.MatchString(request.rest) {
		return c, c.complete(campaign.Refuse("I can't open links. Download the file, and send it with this command as its caption."))
	}
	if err := request.run(c); err != nil {
		return c, c.complete(err)
	}
	turn.End()
	turn.Heard()
	return c, nil
}

func (c *Call) seenDay() int {
	if c.By == campaign.Nobody {
		return max(0, c.DaysPosted()-catchUpDays)
	}
	return min(c.Person(c.By).SeenDay, c.DaysPosted())
}

// Spilled reports whether a secret was typed where the table could read it.
func (c *Call) Spilled() bool {
	said := strings.TrimSpace(c.Request.rest+c.Request.pasted) != "" || c.Input.File != nil
	return c.Secret && said && c.Input.Ref != "" && !c.Private
}

func (c *Call) sender() campaign.Identity { return identity(c.Input.From) }

func identity(p chat.Person) campaign.Identity {
	return campaign.Identity{Account: string(p.ID), Name: Clip(oneLine(p.Name), campaign.MaxNameLength), Handle: Clip(oneLine(p.Handle), campaign.MaxNameLength)}
}

func (c *Call) permit() error {
	switch access := c.Request.Access; {
	case (access == GM || c.Request.guard.countsSecrets()) && !c.IsGM(c.By):
		return campaign.Refuse("Only a GM can do that.").Try("help")
	case access == Member && !c.Reaches(c.By):
		return needsCharacter()
	}
	return c.Request.guard.check(c.Turn)
}

func needsCharacter() *campaign.Refusal {
	return campaign.Refuse("You have no character in this campaign.").Try("join Kael").Offer("Join", "join")
}

// answer finishes a command that only shows something.
func (c *Call) answer(a Answer) error {
	c.Answer = a
	return c.done()
}

// make finishes a command that makes one change at once.
func (c *Call) make(change campaign.Change) error {
	if err := c.done(); err != nil {
		return err
	}
	return c.Make(change)
}

// request finishes a command whose change, from a player, counts from the next day.
func (c *Call) request(change campaign.Change) error {
	if err := c.done(); err != nil {
		return err
	}
	return c.MakeLate(change)
}

// simple makes a command of something that takes no arguments.
func simple(do func(*campaign.Turn) error) func(*Call) error {
	return func(c *Call) error {
		if err := c.done(); err != nil {
			return err
		}
		return do(c.Turn)
	}
}

// showing makes a command of an answer that takes no arguments.
func showing(a Answer) func(*Call) error {
	return func(c *Call) error { return c.answer(a) }
}

// confirmed reports whether the sender has just been asked about this very
// command. If not, it asks the question.
func (c *Call) confirmed(question Page) bool {
	if c.pending.Line == c.Request.Name {
		return true
	}
	c.Person(c.By).Pending, c.Answer = &campaign.Pending{Line: c.Request.Name, Until: c.Now.Add(time.Hour)}, question
	return false
}
