package command

import (
	"errors"
	"strings"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
)

// Deletion is what became of a message that held a secret where the table could read it.
type Deletion uint8

// The outcomes.
const (
	// NotTried is for a message that is not known to hold a secret.
	NotTried Deletion = iota
	Deleted
	// DeleteForbidden means that the bot lacks the right.
	DeleteForbidden
	// DeleteFailed means that the platform failed for now, so the deletion is left to the outbox.
	DeleteFailed
)

// Secrecy is what a line's words alone say about whether it holds a secret.
type Secrecy uint8

// The degrees of secrecy.
const (
	NotSecret Secrecy = iota
	// MaybeSecret lines are secret or not according to the campaign, so only running them can tell.
	MaybeSecret
	// SecretFromGM lines are secret if a GM sends them.
	SecretFromGM
	// SecretFromAnyone lines carry a whole campaign.
	SecretFromAnyone
)

// SecrecyOf judges a typed line without its campaign. A misspelt secret is as much a secret as one spelt right.
func SecrecyOf(in chat.Input) Secrecy {
	request, err := Recognise(in, true)
	if refusal, ok := errors.AsType[*campaign.Refusal](err); ok && refusal.Secret {
		return SecretFromGM
	}
	switch {
	case err != nil || strings.TrimSpace(request.rest+request.pasted) == "" && in.File == nil:
		return NotSecret
	case request.Name == "gm rule" || request.Name == "gm stop":
		return MaybeSecret
	case !request.Secret:
		return NotSecret
	case request.Access == Founding:
		return SecretFromAnyone
	}
	return SecretFromGM
}

// IsGMLine reports whether a line begins with the word of the GM's commands, whatever follows it.
func IsGMLine(text string) bool {
	word, _ := firstWord(text)
	return word == "gm"
}
