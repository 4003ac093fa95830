package engine

import (
	"context"
	"errors"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/store"
)

// commandRun is what is kept of one command from one attempt to the next.
type commandRun struct {
	engine  *Engine
	ctx     context.Context
	in      chat.Input
	env     command.Env
	verdict verdict
	leak    leakedSecret

	// ran is set once an attempt has got as far as running the command. The latest
	// such attempt says which campaign it was for, and whether its sender is a GM there.
	ran        bool
	campaignID string
	byGM       bool
	reply      chat.Reply
}

// handleCommand runs a command, or tells its sender why not.
func (e *Engine) handleCommand(ctx context.Context, in chat.Input) (chat.Reply, error) {
	r := &commandRun{engine: e, ctx: ctx, in: in}
	r.checkForLeak()
	if why := forAnotherBot(in); why != nil {
		return r.refuse(why, true)
	}
	r.bindEnv()
	r.verdict = e.flood.admit(in, e.config.Now())
	reply, err := r.runOrRefuse()
	if err != nil {
		e.flood.expectRetry(in.ID, r.verdict, e.config.Now())
	}
	return reply, err
}

func (r *commandRun) runOrRefuse() (chat.Reply, error) {
	err := r.run()
	// A line that never ran cannot be shown to be harmless.
	if !r.ran && r.leak.secrecy == command.MaybeSecret {
		r.deleteLeak()
	}
	if unreadable, ok := errors.AsType[*UnreadableError](err); ok {
		r.engine.logUnreadable(unreadable)
		err = refusal.New("I can't read this campaign, so I have left it untouched. Please tell whoever hosts me.")
	}
	if why := refusal.As(err); why != nil {
		return r.refuse(why, r.verdict.admission == ignored && !r.in.Ephemeral)
	}
	return r.reply, err
}

func (r *commandRun) run() error {
	if r.verdict.admission != admitted {
		return tooManyCommands()
	}
	if r.in.Anonymous {
		return refusal.New("I can't tell who you are while you post as the group or a channel. " +
			"Please post as yourself.")
	}
	// An upload may be slow to come, and must not hold up the chat's votes meanwhile.
	if r.in.File == nil {
		unlock := r.engine.chatLocks.lock(r.in.Origin())
		defer unlock()
	}
	return retryOnConflict(r.ctx, func() error {
		commit, err := r.prepareCommit()
		if err != nil {
			return err
		}
		return r.commit(commit)
	})
}

// prepareCommit loads the campaign that the command is for, and decides the command.
func (r *commandRun) prepareCommit() (store.Commit, error) {
	if code := r.engine.access.ownerCodeIn(r.in); code != "" {
		return r.engine.access.claimOwnership(r.ctx, r.in, code)
	}
	request, c, err := r.resolve()
	if err != nil {
		return store.Commit{}, err
	}
	now := r.engine.config.Now()
	output, err := r.decideCommand(c, request, now)
	if err != nil {
		return store.Commit{}, err
	}
	if r.in.Ephemeral {
		r.reply.Ephemeral = output.Ephemeral
	}
	if request.Command.Access != command.Founding && !c.campaign.Founded() {
		return messagesCommit(now, output.Posts...)
	}
	return c.toCommit(now, output.Posts)
}

// commit commits under the input's ID. It reopens the sender's queues, since they have shown they can be reached.
func (r *commandRun) commit(commit store.Commit) error {
	commit.Input, commit.Reopen = r.in.ID, []string{string(r.in.Origin())}
	if r.in.Reachable && r.in.Chat != "" {
		commit.Reopen = append(commit.Reopen, string(chat.Private(r.in.From.ID)))
	}
	return commitOne(r.ctx, r.engine.Store, commit)
}

// refuse tells the sender why not. A silent refusal says nothing, except to a GM who has leaked a secret.
func (r *commandRun) refuse(why *refusal.Error, silent bool) (chat.Reply, error) {
	if silent && !r.leak.found() {
		return chat.Reply{Refused: true}, nil
	}
	output := r.describeRefusal(why, silent)
	reply := chat.Reply{Refused: true, Ephemeral: output.Ephemeral}
	if len(output.Posts) == 0 {
		return reply, nil
	}
	commit, err := messagesCommit(r.engine.config.Now(), output.Posts...)
	if err != nil {
		return reply, err
	}
	return reply, retryOnConflict(r.ctx, func() error { return r.commit(commit) })
}
