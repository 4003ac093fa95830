package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/refusal"
)

// exampleName is the character in every example. A hint puts one of the party's own in their place.
const exampleName = "Kael"

// maxSuggestion is the longest line of somebody's own that is given back to them corrected.
const maxSuggestion = 300

// complete readies a refusal to be shown: with its character's name, and a hint that its reader may use.
func (c *call) complete(err error) error {
	refused := refusal.As(err)
	if refused == nil {
		return err
	}
	refused.Reason, refused.Hint = refused.Sentence(c.campaign.NameOf), c.hintFor(refused)
	if hinted, _, _ := lookUp(refused.Hint.String(), true); hinted != nil && hinted.Access == GM && !c.turn.ByGM() {
		refused.Hint = action.Help
	}
	refused.Secret = (refused.Secret || c.turn.Origin.Secret) && c.turn.ByGM()
	return refused
}

func (c *call) hintFor(refused *refusal.Error) action.Action {
	command := c.request.Command
	fixed := corrected(strings.TrimSpace(c.request.rest), refused.Typo, refused.Meant)
	switch {
	case fixed != "" && len(fixed) <= maxSuggestion:
		return action.Line(command.Name + " " + strings.ReplaceAll(fixed, "\n", "; "))
	case !refused.Hint.IsZero() || len(refused.Buttons) > 0:
		return c.withPartysName(refused.Hint.String())
	case command.Name == "gm move" && c.world.Exploring != nil:
		return action.MoveTo(c.world.Exploring.Hex.String())
	case c.args.understood:
		// The arguments were valid and the game's state refused them, so an example would not help.
		return action.HelpOn(command.Name)
	}
	return c.withPartysName(command.Example)
}

// withPartysName makes an example work for this party. A new character needs a free name, and any other a member's.
func (c *call) withPartysName(line string) action.Action {
	members, joins, taken := c.world.Party.Members, strings.HasPrefix(line, "join"),
		c.campaign.Called(exampleName) != nil
	switch {
	case joins && taken:
		line = strings.Replace(line, exampleName, "Wren", 1)
	case !joins && !taken && len(members) > 0:
		line = strings.Replace(line, exampleName, action.Word(c.campaign.NameOf(members[0].ID)), 1)
	}
	return action.Line(line)
}

func (c *call) example() action.Action { return action.Line(c.request.Command.Example) }
