package campaign

import (
	"fmt"

	"github.com/daymarch/daymarch/core/rules"
)

// Refusal is an error that a person made, in words that are safe to show them.
type Refusal struct {
	Reason string
	// Line is a command that would work, without its slash.
	Line string
	// Choices are commands to offer as buttons.
	Choices []Choice
	// Secret marks a reason that only a GM may read.
	Secret bool
	// Unknown marks a line that is no command at all.
	Unknown bool

	// Typo is a word that was typed, and Meant what it was a slip for.
	Typo, Meant string

	// about is the character whose name belongs before the reason.
	about rules.ID
}

// Choice is a command under a label.
type Choice struct{ Label, Line string }

// Refuse returns a refusal whose reason is one or more whole sentences.
func Refuse(format string, args ...any) *Refusal {
	return &Refusal{Reason: fmt.Sprintf(format, args...)}
}

// refuseFor returns a refusal whose reason goes on from a character's name.
func refuseFor(who rules.ID, format string, args ...any) *Refusal {
	return &Refusal{Reason: fmt.Sprintf(format, args...), about: who}
}

// Try adds a line that would work.
func (r *Refusal) Try(line string) *Refusal {
	r.Line = line
	return r
}

// Offer adds a button.
func (r *Refusal) Offer(label, line string) *Refusal {
	r.Choices = append(r.Choices, Choice{label, line})
	return r
}

// InPrivate keeps the refusal from the table.
func (r *Refusal) InPrivate() *Refusal {
	r.Secret = true
	return r
}

func (r *Refusal) Error() string { return r.Reason }

// named puts the character's name before a reason that wants it.
func (c *Campaign) named(r *Refusal) *Refusal {
	if r.about != 0 {
		r.Reason, r.about = c.NameOf(r.about)+" "+r.Reason, 0
	}
	return r
}
