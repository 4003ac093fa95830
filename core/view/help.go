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
}

// GroupHelp is the commands for one of the GM's jobs.
type GroupHelp struct {
	Name     string
	Commands []CommandHelp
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

func summarise(p *page, commands []CommandHelp) {
	for _, c := range commands {
		p.line("").styled(chat.Command, c.Name).add(": " + c.Summary)
	}
}

// GMHelp names the GM's commands, job by job.
func GMHelp(groups []GroupHelp) Answer {
	return func(r *Renderer) {
		p := r.reply().heading("For the GM")
		p.line("").hint(action.Panel).add(" opens your panel, with buttons for what makes sense now. " +
			"Each word below goes after it.").gap()
		var buttons []action.Button
		for _, group := range groups {
			var words phrase.List
			for _, c := range group.Commands {
				words.Add(strings.TrimPrefix(c.Name, "gm "))
			}
			p.heading(group.Name + ":").add(" " + words.Commas())
			buttons = append(buttons, action.HelpOn("gm "+strings.ToLower(group.Name)).Button(group.Name))
		}
		p.gap().line("For more, tap a job, or type ").hint(action.HelpOn("gm route")).rows(3, buttons...)
	}
}

// HelpOnGroup says what each command for a job does.
func HelpOnGroup(group GroupHelp) Answer {
	return func(r *Renderer) {
		p := r.reply().heading(group.Name)
		summarise(p, group.Commands)
		p.gap().line("For more on any: ").hint(action.HelpOn(group.Commands[0].Name))
	}
}

// PlayerHelp explains the commands that a player needs each day, and names the others.
func PlayerHelp(daily []CommandHelp, others []string) Answer {
	return func(r *Renderer) {
		p := r.reply().heading("Daymarch").add(" plays one travel day each real day. Vote, and read the report.")
		if !r.c.Founded() {
			p.line("To begin, in your group: ").hint(action.NewExample(rules.Rulesets[0]))
		}
		p.line("").hint(action.JoinExample).add(": Add a character")
		summarise(p, daily)
		p.gap().linef("Also: %s.", phrase.List(others).Commas()).line("For more on any: ").hint(action.HelpOn("vote"))
		p.row(action.Rules.Button("The rules"), action.GMHelp.Button("For the GM"))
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
