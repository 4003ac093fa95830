package engine

import (
	"context"
	"errors"
	"time"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/view"
)

const (
	// roleTimeout is how long a secret stays in view while the store is asked who sent it.
	roleTimeout = 2 * time.Second
	// deleteTimeout bounds one try at deleting a message.
	deleteTimeout = 5 * time.Second
)

// leakedSecret is what is known of a message in a group that may hold a GM's secret.
type leakedSecret struct {
	secrecy  command.Secrecy
	byGM     bool
	deletion view.Deletion
}

// found reports whether the message has been judged to hold a secret.
func (l leakedSecret) found() bool { return l.deletion != view.NotTried }

// checkForLeak deletes the input's message if its words show it to be a secret.
// It comes before all else, so that no limit, lock, upload or outage keeps a secret in view.
func (r *commandRun) checkForLeak() {
	in := r.in
	if in.Kind != chat.Typed || !r.inGroupMessage() {
		return
	}
	if !isBareUpload(in) && command.SecrecyOf(in) == command.NotSecret {
		return
	}
	ctx, cancel := context.WithTimeout(r.ctx, roleTimeout)
	defer cancel()
	// If the campaign cannot be loaded, the sender's role is unknown, and the command itself will meet the error.
	found, _ := r.engine.find(ctx, chatKey(in.Chat))
	if isBareUpload(in) {
		in.Text, _ = r.pendingUpload(found.readable)
	}
	roleKnown := len(found.readable) > 0 && found.readable[0].founded() && !in.Anonymous
	r.leak.byGM = len(found.readable) > 0 && found.readable[0].hasGM(in.From.ID)
	secrecy := command.SecrecyOf(in)
	if r.leak.byGM || !roleKnown && command.IsGMLine(in.Text) || secrecy == command.SecretFromAnyone {
		r.leak.secrecy = secrecy
	}
	if r.leak.secrecy >= command.Secret {
		r.deleteLeak()
	}
}

// inGroupMessage reports whether the input is a message that the group can read and the bot could delete.
func (r *commandRun) inGroupMessage() bool { return r.in.Chat != "" && r.in.Ref != "" }

// deleteLeak deletes the input's message. It tries once, however often it is called.
func (r *commandRun) deleteLeak() {
	if r.leak.found() {
		return
	}
	r.leak.deletion = view.DeleteFailed
	if r.in.Delete == nil {
		return
	}
	// A store that does not answer may have used up the input's own time.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.ctx), deleteTimeout)
	defer cancel()
	err := r.in.Delete(ctx)
	switch {
	case err == nil:
		r.leak.deletion = view.Deleted
	case errors.Is(err, chat.ErrMayNotDelete):
		r.leak.deletion = view.DeleteForbidden
	default:
		r.engine.config.Log.Warn("a secret that was typed in a group could not be deleted yet", "error", err)
	}
}
