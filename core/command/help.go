package command

import (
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
	daily := c.Daily || c.Access == GM && c.InPrivateMenu
	return view.CommandHelp{Name: c.Name, Usage: c.Usage, Summary: c.Summary, Details: c.Details, Example: c.Example,
		Daily: daily}
}

// helpList describes the GM's commands, or everyone's.
func helpList(gms bool) []view.CommandHelp {
	var list []view.CommandHelp
	for _, command := range All() {
		if IsGMLine(command.Name) == gms {
			list = append(list, command.help())
		}
	}
	return list
}

func help(c *call) error {
	text := c.args.text()
	if text == "" {
		return c.show(view.PlayerHelp(helpList(false)))
	}
	command, _, err := lookUp(text, true)
	if gmCommand := Named("gm " + names.Fold(text)); err != nil && gmCommand != nil {
		command, err = gmCommand, nil
	}
	switch {
	case err != nil:
		return err
	case command.Name == "gm":
		return c.show(view.GMHelp(helpList(true)))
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
