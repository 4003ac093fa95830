package view

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/rules"
)

// CommandHelp is what help says of one command.
type CommandHelp struct {
	// Name is the words that choose it, and Usage what may follow them.
	Name, Usage string
	Summary     string
	// Details explain what Usage only names.
	Details string
	// Example is a whole line that works.
	Example string
	// Daily commands are those that help leads with.
	Daily bool
}

// HelpOn explains one command.
func HelpOn(c CommandHelp) Answer {
	return func(r *Renderer) {
		p := r.reply().line("").styled(chat.Command, phrase.Join(" ", c.Name, c.Usage))
		p.line(c.Summary + ".").sentences(c.Details)
		if c.Example != c.Name {
			p.line("For example: ").styled(chat.Command, c.Example)
		}
	}
}

// listDaily gives each daily command a line, and returns the names of the others, less any "gm".
func listDaily(p *page, commands []CommandHelp) (others phrase.List) {
	for _, c := range commands {
		if c.Daily {
			p.line("").styled(chat.Command, c.Name).add(": " + c.Summary)
		} else {
			others.Add(strings.TrimPrefix(c.Name, "gm "))
		}
	}
	return others
}

// GMHelp lists the GM's commands.
func GMHelp(commands []CommandHelp) Answer {
	return func(r *Renderer) {
		p := r.reply().heading("For the GM")
		others := listDaily(p, commands)
		p.gap().linef("Also, after gm: %s.", others.Commas()).line("For more on any: ").hint(action.HelpOn("gm route"))
	}
}

// PlayerHelp lists everyone's commands.
func PlayerHelp(commands []CommandHelp) Answer {
	return func(r *Renderer) {
		p := r.reply().heading("Daymarch").
			add(" plays one travel day each real day. Vote on the pace, and read the report.")
		p.line("").hint(action.JoinExample).add(": Add a character")
		others := listDaily(p, commands)
		p.gap().linef("Also: %s.", others.Commas()).line("For more on any: ").hint(action.HelpOn("vote"))
		p.row(action.Rules.Button("The rules"), action.GMHelp.Button("For the GM"))
		if !r.c.Founded() {
			p.line("To begin, in your group: ").hint(action.NewExample(rules.Rulesets[0]))
		}
	}
}

// Privacy says what is stored about a person, and how they can have it removed.
func Privacy(r *Renderer) {
	p := r.reply().heading("What I keep")
	p.line("For each person who plays, I store their name, username and ID on this platform. I also store the " +
		"chat's ID and the game itself: characters, votes, rolls, and what was read from imported files.")
	p.line("I do not store ordinary conversation, and I send nothing to any other service. " +
		"Whoever hosts me can read what is stored, and a GM can export their campaign.")
	p.gap().line("To remove your name and account from a campaign: ").hint(action.Forget)
	p.line("To have everything about you deleted, ask whoever hosts me.")
}
