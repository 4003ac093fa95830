package engine

import (
	"context"
	"errors"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// errand is one command on its way through the engine, over however many attempts.
type errand struct {
	*Engine
	ctx     context.Context
	in      chat.Input
	outside command.Outside
	pass

	// call is the latest attempt's, if it got as far as running.
	call  *command.Call
	reply chat.Reply
	spill spill
}

// obey runs a command, or tells its sender why not.
func (e *Engine) obey(ctx context.Context, in chat.Input) (chat.Reply, error) {
	errand := &errand{Engine: e, ctx: ctx, in: in}
	errand.checkForSecret()
	if refusal := forAnotherBot(in); refusal != nil {
		return errand.refuse(refusal, true)
	}
	errand.lookOutside()
	if !e.Unhurried {
		errand.pass = e.flood.admit(in, e.Now())
	}
	reply, err := errand.answer()
	if err != nil && !e.Unhurried {
		e.flood.expectAgain(in.ID, errand.pass, e.Now())
	}
	return reply, err
}

// forAnotherBot returns the refusal of an unknown command that was not addressed
// to this bot, and nil for any other input.
func forAnotherBot(in chat.Input) *campaign.Refusal {
	if !in.Overheard || in.Chat == "" || isBareUpload(in) {
		return nil
	}
	_, err := command.Recognise(in, true)
	if refusal, ok := errors.AsType[*campaign.Refusal](err); ok && refusal.Unknown {
		refusal.Secret = false
		return refusal
	}
	return nil
}

func (e *errand) answer() (chat.Reply, error) {
	var err error
	switch {
	case e.admission != admitted:
		err = campaign.Refuse("That is more than %d commands in %d seconds. Wait a moment, then try again.",
			floodCommands, floodSeconds)
	case e.in.Anonymous:
		err = campaign.Refuse("I can't tell who you are while you post as the group or a channel. " +
			"Please post as yourself.")
	default:
		err = e.run()
	}
	// A line that never ran cannot be shown to be harmless.
	if e.call == nil && e.spill.secrecy == command.MaybeSecret {
		e.deleteSecret()
	}
	if isUnreadable(err) {
		e.logUnreadable(err)
		err = campaign.Refuse("I can't read this campaign, so I have left it untouched. Please tell whoever hosts me.")
	}
	if refusal, ok := errors.AsType[*campaign.Refusal](err); ok {
		return e.refuse(refusal, e.admission == ignored && !e.in.Aside)
	}
	return e.reply, err
}

func (e *errand) run() error {
	// An upload may be slow to come, and must not hold up the chat's votes meanwhile.
	if e.in.File == nil {
		defer e.turns.lock(e.in.Origin())()
	}
	return retry(e.ctx, e.attempt)
}

func (e *errand) attempt() error {
	if code := e.Gate.offeredCode(e.in); code != "" {
		return e.claimOwnership(code)
	}
	request, open, err := e.address()
	if err != nil {
		return err
	}
	now := e.Now()
	turn, rolls := open.begin(now), open.FreeRolls
	e.call, err = command.Run(turn, request, e.in, e.outside)
	if e.call.Spilled() {
		e.spill.byGM = turn.IsGM(turn.By)
		e.deleteSecret()
	}
	if err != nil {
		return err
	}
	e.call.Deletion = e.spill.deletion
	told := view.Tell(turn, e.call)
	if e.hammered && len(turn.Events) == 0 && turn.FreeRolls == rolls {
		told.Hush(e.in.From.ID)
	}
	if !turn.IsGM(turn.By) && e.tooLoud(told) {
		return campaign.Refuse("The chat has heard a lot from you just now. Wait a few seconds, then try again.")
	}
	var commit store.Commit
	if request.Access == command.Founding || open.Founded() {
		commit, err = open.close(now, told.Posts, true)
	} else {
		commit, err = posting(now, told.Posts, true)
	}
	if err != nil {
		return err
	}
	if e.in.Aside {
		e.reply.Aside = told.Aside
	}
	return e.send(commit)
}

// tooLoud counts a telling against the sender's share of a group, once however many attempts there are.
func (e *errand) tooLoud(told view.Telling) bool {
	if e.floor == nil || !told.Loud() {
		return false
	}
	if !e.floor.AllowN(e.sent, 1) {
		return true
	}
	e.floor = nil
	return false
}

// send commits in the input's name. That its sender spoke shows that their chat can be reached again.
func (e *errand) send(commit store.Commit) error {
	commit.Input, commit.Reopen = e.in.ID, []string{string(e.in.Origin())}
	if e.in.Reachable && e.in.Chat != "" {
		commit.Reopen = append(commit.Reopen, string(chat.Private(e.in.From.ID)))
	}
	return e.commit(e.ctx, commit)
}

// refuse tells the sender why not. A silent refusal says nothing, except to a GM whose secret was in view.
func (e *errand) refuse(refusal *campaign.Refusal, silent bool) (chat.Reply, error) {
	spilled := e.spill.deletion != command.NotTried
	if silent && !spilled {
		return chat.Reply{Refused: true}, nil
	}
	refusal.Secret = refusal.Secret || spilled && e.spill.byGM
	var id string
	if e.call != nil && e.call.Founded() && e.call.Request.Access != command.Founding {
		id = e.call.ID
	}
	told := view.Refusal(refusal, e.in, id, e.spill.deletion)
	if id != "" && e.call.IsGM(e.call.By) {
		told.MarkSecret(id)
	}
	if silent {
		told.KeepFromGroup()
	}
	if e.hammered && e.admission == admitted || e.tooLoud(told) {
		told.Hush(e.in.From.ID)
	}
	reply := chat.Reply{Refused: true, Aside: told.Aside}
	if len(told.Posts) == 0 {
		return reply, nil
	}
	commit, err := posting(e.Now(), told.Posts, true)
	if err != nil {
		return reply, err
	}
	return reply, retry(e.ctx, func() error { return e.send(commit) })
}
