package command

import (
	"slices"
	"strings"
)

func welcome(c *Call) error {
	c.args = args{} // a link's payload means nothing: whoever taps it is checked like anyone else
	if c.pending.File {
		c.Person(c.By).Pending = &c.pending // opening the private chat is a step on the way to sending it
	}
	return c.answer(Welcome)
}

func help(c *Call) error {
	text := c.text()
	if text == "" {
		return c.answer(Help{})
	}
	command, _, err := lookUp(text, true)
	if other := Named("gm " + fold(text)); err != nil && other != nil {
		command, err = other, nil
	}
	if err != nil {
		return err
	}
	return c.answer(Help{Command: command})
}

// Menu lists the commands that a platform's menu should offer, in a group or in private.
func Menu(private bool) []*Command {
	return slices.DeleteFunc(slices.Clone(All()), func(c *Command) bool {
		return strings.Contains(c.Name, " ") || !c.Daily && (!private || !c.InPrivateMenu)
	})
}
