package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/refusal"
)

// maxLine is the longest command, in bytes, apart from what is pasted under it.
const maxLine = 64 << 10

// Request is an input that has been recognised as a command.
type Request struct {
	Command *Command
	// CampaignID is the campaign that a button was drawn for.
	CampaignID string

	input chat.Input
	guard action.Guard
	// rest is what follows the command's name, and pasted any lines that go with it.
	rest, pasted string
}

// Recognise finds the command in something typed or tapped.
// Whether the sender is a GM bears only on what a refusal suggests.
func Recognise(in chat.Input, gm bool) (Request, error) {
	request, text := Request{input: in}, in.Text
	if request.tapped() {
		campaignID, button, ok := action.ParseButton(text)
		if !ok {
			return request, refusal.New("That button no longer works.").Try(action.Status)
		}
		request.CampaignID, request.guard, text = campaignID, button.Guard, button.Action.String()
	}
	command, rest, err := lookUp(text, gm)
	if err != nil {
		return request, err
	}
	if command.isSuggestedUsage(rest) {
		rest = ""
	}
	if command.Pasted {
		rest, request.pasted, _ = strings.Cut(rest, "\n")
	}
	if len(rest) > maxLine {
		return request, refusal.New("A command is at most 64 KB long.")
	}
	request.Command, request.rest = command, plain(rest)
	return request, nil
}

// HelpRequest is a request for help, from the sender of an input.
func HelpRequest(in chat.Input) Request { return Request{Command: Named("help"), input: in} }

func (r Request) tapped() bool { return r.input.Kind == chat.Tapped }

// HasContent reports whether anything came with the command's name, which is what could be a secret.
func (r Request) HasContent() bool {
	return strings.TrimSpace(r.rest+r.pasted) != "" || r.input.File != nil
}

// SecrecyOf judges a typed line without its campaign. A misspelt secret is as much a secret as one spelt right.
func SecrecyOf(in chat.Input) Secrecy {
	request, err := Recognise(in, true)
	switch refused := refusal.As(err); {
	case refused != nil && refused.Secret:
		return Secret
	case err != nil || !request.HasContent():
		return NotSecret
	case request.Command.Secrecy == Secret && request.Command.Access == Founding:
		return SecretFromAnyone
	}
	return request.Command.Secrecy
}

// IsGMLine reports whether a line begins with the word of the GM's commands, whatever follows it.
func IsGMLine(text string) bool {
	word, _ := firstWord(text)
	return word == "gm"
}

// ReadsWholeCampaign reports whether an input asks for something that can take much memory.
func ReadsWholeCampaign(in chat.Input) bool {
	request, err := Recognise(in, true)
	return (in.Kind == chat.Typed || in.Kind == chat.Tapped) && err == nil && request.Command.ReadsAll
}
