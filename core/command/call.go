package command

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/save"
	"github.com/daymarch/daymarch/core/view"
)

// Readers turn GMs' files into the game's own terms. The strings name whatever
// was left out or guessed, and an error is a sentence for the GM.
type Readers struct {
	Table func(data []byte, column string) ([]bestiary.Imported, error)
	Sheet func(data []byte) (name string, sheet rules.Sheet, notes []string, err error)
	Map   func(data []byte) (*hexmap.Map, []string, error)
	Key   func(data []byte) (map[hexmap.Coord]hexmap.Site, []string, error)
}

// Env is what a command may ask of the world beyond its campaign.
type Env struct {
	Readers Readers
	// Upload fetches the input's file. It is nil when there is none.
	Upload  func() ([]byte, error)
	IsAdmin func() (bool, error)
	// Candidates are all the campaigns that the sender's private chat could be for.
	Candidates []*campaign.Campaign
}

// call is a request being obeyed.
type call struct {
	request Request
	args    args
	env     Env

	turn     *campaign.Turn
	campaign *campaign.Campaign
	game     *campaign.Game
	world    *journey.World

	// pending is what the sender's last command left unfinished, if anything.
	pending campaign.Pending
	answer  view.Answer
	// land is the whole map, once it has been read.
	land *hexmap.Map
}

// link matches the start of a web address.
var link = regexp.MustCompile(`(?i)\bhttps?://|\bwww\.\w|\w\.[a-z]{2,4}/\w`)

// Run obeys a request within a turn, and returns what its sender asked to see, if anything.
// If it fails, the turn must be thrown away.
func Run(turn *campaign.Turn, request Request, env Env) (view.Answer, error) {
	game, command := &turn.Campaign.Game, request.Command
	c := &call{
		request: request, args: parseArgs(request.rest), env: env,
		turn: turn, campaign: turn.Campaign, game: game, world: &game.World,
	}
	line := phrase.Clip(oneLine(command.Name+" "+request.rest), 80)
	turn.Origin = campaign.Origin{Line: line, Private: request.input.Chat == ""}
	if err := c.admit(); err != nil {
		return nil, err
	}
	turn.Origin.Secret = command.Secrecy == Secret
	if (command.TakesFile || command.Pasted) && link.MatchString(request.rest) {
		return nil, c.complete(refusal.New("I can't open links. Download the file, " +
			"and send it with this command as its caption."))
	}
	if err := command.run(c); err != nil {
		return nil, c.complete(cmp.Or(c.campaign.Land().Err(), err))
	}
	turn.MarkActive()
	return c.answer, nil
}

// admit makes the sender the turn's actor, and refuses them a command or a button that is not for them.
func (c *call) admit() (err error) {
	in, access, guard := c.request.input, c.request.Command.Access, c.request.guard
	// In a public group anyone can tap a button, so only typing shows that someone has come back.
	if id := c.campaign.Find(string(in.From.ID)); c.request.tapped() && id != campaign.Nobody &&
		c.campaign.Person(id).Gone {
		return refusal.New("You left this chat. If you are back, type any command first.").Try(action.Join)
	}
	c.pending, err = c.turn.SetActor(c.sender(), in.Reachable)
	forGM := access == GM || guard.Kind == action.PromptGuard || guard.Kind == action.StateGuard
	switch {
	case err != nil:
		return err
	case forGM && !c.turn.ByGM():
		return refusal.New("Only a GM can do that.").Try(action.Help)
	case access == Member && !c.campaign.IsMember(c.turn.Actor):
		return needsCharacter()
	}
	return c.turn.CheckGuard(guard)
}

func needsCharacter() *refusal.Error {
	return refusal.New("You have no character in this campaign.").Try(action.JoinExample).Offer("Join", action.Join)
}

func (c *call) sender() campaign.Identity { return identity(c.request.input.From) }

func identity(p chat.Person) campaign.Identity {
	return campaign.Identity{Account: string(p.ID), Name: clipName(p.Name), Handle: clipName(p.Handle)}
}

func clipName(name string) string { return phrase.Clip(oneLine(name), campaign.MaxNameLength) }

// privateGM reports whether a GM gave the command in private, where secrets may be shown.
func (c *call) privateGM() bool { return c.turn.Origin.Private && c.turn.ByGM() }

// show finishes a command that only looks something up.
func (c *call) show(answer view.Answer) error { return c.tell(view.LookUp(answer)) }

// tell finishes a command with an answer that is meant for everyone in the chat.
func (c *call) tell(answer view.Answer) error {
	c.answer = answer
	return c.args.done()
}

// do finishes a command by doing something, unless its arguments held a mistake.
func (c *call) do(act func() error) error {
	if err := c.args.done(); err != nil {
		return err
	}
	return act()
}

// apply finishes a command that makes one change at once.
func (c *call) apply(change journey.Change) error {
	return c.do(func() error { return c.turn.Apply(change) })
}

// applyTomorrow finishes a command whose change, from a player, counts from the next day.
func (c *call) applyTomorrow(change journey.Change) error {
	return c.do(func() error { return c.turn.ApplyTomorrow(change) })
}

// applyLarge is [call.apply] for a change that can add much to the world.
func (c *call) applyLarge(change journey.Change) error {
	if err := c.apply(change); err != nil {
		return err
	}
	return save.CheckWorldSize(c.game)
}

// require refuses something unless the campaign's ruleset has a use for it. Why follows "The hex rules".
func (c *call) require(hasUse bool, why string) {
	if !hasUse {
		c.args.fail("The %s rules %s.", c.game.Ruleset, why)
	}
}

// simple makes a command of something that takes no arguments.
func simple(act func(*campaign.Turn) error) func(*call) error {
	return func(c *call) error { return c.do(func() error { return act(c.turn) }) }
}

// showing makes a command of an answer that takes no arguments.
func showing(answer view.Answer) func(*call) error {
	return func(c *call) error { return c.show(answer) }
}

// confirmed reports whether the sender has just been asked about this very command, with these particulars.
// If not, it asks the question.
func (c *call) confirmed(question view.Answer, particulars ...string) bool {
	name := strings.Join(append([]string{c.request.Command.Name}, particulars...), " ")
	if c.pending.Line == name {
		return true
	}
	c.turn.SetPending(campaign.Pending{Line: name, Until: c.turn.Now.Add(time.Hour)})
	c.answer = question
	return false
}
