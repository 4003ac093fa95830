package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/chat"
)

// GroupMenu lists the commands that a platform should offer in a group.
func GroupMenu() []chat.MenuItem {
	return menuOf(func(c *Command) bool { return c.Daily || c.InGroupMenu })
}

// PrivateMenu lists the commands that a platform should offer in a private chat.
func PrivateMenu() []chat.MenuItem {
	return menuOf(func(c *Command) bool { return c.Daily || c.InPrivateMenu })
}

// FullMenu lists every word that can begin a command.
func FullMenu() []chat.MenuItem { return menuOf(func(*Command) bool { return true }) }

func menuOf(includes func(*Command) bool) (items []chat.MenuItem) {
	for _, c := range All() {
		if strings.Contains(c.Name, " ") || !includes(c) {
			continue
		}
		item := chat.MenuItem{
			Command: c.Name, Summary: c.Summary, Usage: c.Usage, NeedsText: c.NeedsText, TakesFile: c.TakesFile,
		}
		if IsGMLine(c.Name) {
			item.Usage, item.TakesFile = "COMMAND, or nothing for the panel", true
		}
		items = append(items, item)
	}
	return items
}
