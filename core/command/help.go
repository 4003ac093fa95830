package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/view"
)

func welcome(c *call) error {
	c.args = args{} // a link's payload means nothing: whoever taps it is checked like anyone else
	if c.pending.File {
		c.turn.SetPending(c.pending) // opening the private chat is a step on the way to sending the file
	}
	return c.tell(view.Welcome)
}

func (c *Command) help() view.CommandHelp {
	return view.CommandHelp{Name: c.Name, Usage: c.Usage, Summary: c.Summary, Details: c.Details, Example: c.Example}
}

func (g Group) help() view.GroupHelp {
	group := view.GroupHelp{Name: g.Name}
	for _, command := range g.Commands {
		group.Commands = append(group.Commands, command.help())
	}
	return group
}

// playerHelp leads with the daily commands that are of use now, and only names the rest.
func (c *call) playerHelp() view.Answer {
	var daily []view.CommandHelp
	var others []string
	for _, command := range All() {
		switch name := command.Name; {
		case IsGMLine(name) || name == "help" || name == "join" || name == "start":
		case command.Daily && (name != "go" || c.world.Exploring != nil):
			daily = append(daily, command.help())
		default:
			others = append(others, name)
		}
	}
	return view.PlayerHelp(daily, others)
}

func gmHelp() view.Answer {
	var all []view.GroupHelp
	for _, group := range Groups() {
		all = append(all, group.help())
	}
	return view.GMHelp(all)
}

func help(c *call) error {
	text := names.Fold(c.args.text())
	if text == "" {
		return c.show(c.playerHelp())
	}
	for _, group := range Groups() {
		if names.Same(strings.TrimPrefix(text, "gm "), group.Name) {
			return c.show(view.HelpOnGroup(group.help()))
		}
	}
	command, _, err := lookUp(text, true)
	if gmCommand := Named("gm " + text); err != nil && gmCommand != nil {
		command, err = gmCommand, nil
	}
	switch {
	case err != nil:
		return err
	case command.Name == "gm":
		return c.show(gmHelp())
	}
	return c.show(view.HelpOn(command.help()))
}

func showRules(c *call) error {
	text := c.args.first()
	c.args.text() // only the first word counts
	if text == "" {
		return c.show(view.Rulebook)
	}
	var topicWords []string
	for _, topic := range view.Topics {
		topicWords = append(topicWords, topic.Words)
	}
	if found := matching(text, topicWords); len(found) > 0 {
		return c.show(view.RulesOn(view.Topics[found[0]]))
	}
	return c.show(view.RulesOn(view.Topics[c.args.chooseName(text, "topic", topicNames(c))]))
}
