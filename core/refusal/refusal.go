// Package refusal is the error that says what a person did wrong, in words that are safe to show them.
// Any other error is logged, and the person is told only that nothing changed.
package refusal

import (
	"errors"
	"fmt"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/rules"
)

// Error is a refusal.
type Error struct {
	// Reason is one or more whole sentences.
	Reason string
	// Hint is something that would work.
	Hint    action.Action
	Buttons []action.Button
	// Secret is set if the reason touches on something that only a GM may know.
	Secret bool
	// Unknown is set if the line was no command at all.
	Unknown bool
	// Typo is a word that was typed, and Meant what it was a slip for.
	Typo, Meant string

	// about is the character whose name the reason still lacks.
	about rules.ID
}

// New returns a refusal.
func New(format string, args ...any) *Error { return &Error{Reason: fmt.Sprintf(format, args...)} }

// About returns a refusal in whose reason {name} stands for a character's name, which [Error.Sentence] fills in.
func About(who rules.ID, format string, args ...any) *Error {
	return &Error{Reason: fmt.Sprintf(format, args...), about: who}
}

// As returns the refusal that an error is, or nil.
func As(err error) *Error {
	refused, _ := errors.AsType[*Error](err)
	return refused
}

func (e *Error) Error() string { return e.Reason }

// Try adds a hint.
func (e *Error) Try(hint action.Action) *Error {
	e.Hint = hint
	return e
}

// Offer adds a button.
func (e *Error) Offer(label string, a action.Action) *Error {
	e.Buttons = append(e.Buttons, a.Button(label))
	return e
}

// AsSecret marks the reason as one that only a GM may know.
func (e *Error) AsSecret() *Error {
	e.Secret = true
	return e
}

// Sentence returns the reason, with the name filled in if it is about a character.
func (e *Error) Sentence(nameOf func(rules.ID) string) string {
	if e.about == 0 {
		return e.Reason
	}
	return strings.Replace(e.Reason, "{name}", nameOf(e.about), 1)
}
