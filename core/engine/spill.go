package engine

import (
	"context"
	"errors"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
)

const (
	// roleTimeout is how long a secret stays in view while the store is asked who sent it.
	roleTimeout = 2 * time.Second
	// deleteTimeout bounds one try at deleting a message.
	deleteTimeout = 5 * time.Second
)

// spill is what is known of a message that may hold a secret where the table can read it.
type spill struct {
	secrecy  command.Secrecy
	byGM     bool
	deletion command.Deletion
}

// checkForSecret deletes the input's message if its words show it to be a secret.
// It comes before all else, so that no limit, lock, upload or outage keeps a secret in view.
func (e *errand) checkForSecret() {
	in := e.in
	if in.Kind != chat.Typed || in.Chat == "" || in.Ref == "" {
		return
	}
	if !isBareUpload(in) && command.SecrecyOf(in) == command.NotSecret {
		return
	}
	ctx, cancel := context.WithTimeout(e.ctx, roleTimeout)
	defer cancel()
	// If the campaign cannot be had, the sender's role is unknown, and the command itself will meet the error.
	found, _ := e.find(ctx, chatKey(in.Chat))
	if isBareUpload(in) {
		in.Text, _ = e.awaited(found.readable)
	}
	roleKnown := len(found.readable) > 0 && found.readable[0].Founded() && !in.Anonymous
	e.spill.byGM = len(found.readable) > 0 && found.readable[0].IsGM(e.sender(found.readable[0]))
	secrecy := command.SecrecyOf(in)
	if e.spill.byGM || !roleKnown && command.IsGMLine(in.Text) || secrecy == command.SecretFromAnyone {
		e.spill.secrecy = secrecy
	}
	if e.spill.secrecy >= command.SecretFromGM {
		e.deleteSecret()
	}
}

// deleteSecret deletes the input's message, once however many attempts there are.
func (e *errand) deleteSecret() {
	if e.spill.deletion != command.NotTried {
		return
	}
	e.spill.deletion = command.DeleteFailed
	if e.in.Delete == nil {
		return
	}
	// A store that does not answer may have used up the input's own time.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(e.ctx), deleteTimeout)
	defer cancel()
	switch err := e.in.Delete(ctx); {
	case err == nil:
		e.spill.deletion = command.Deleted
	case errors.Is(err, chat.ErrMayNotDelete):
		e.spill.deletion = command.DeleteForbidden
	default:
		e.Log.Warn("a secret that was typed in a group could not be deleted yet", "error", err)
	}
}
