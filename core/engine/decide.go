package engine

import (
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// This file holds every place where the engine plays a turn and asks the view what to say of it.

// decideDue plays whatever has fallen due. Its messages are not urgent, since nobody is waiting for them.
func (c *loaded) decideDue(now time.Time) (store.Commit, error) {
	turn := c.Begin(now, c.parts)
	if err := turn.Tick(); err != nil {
		return store.Commit{}, err
	}
	turn.End()
	commit, err := c.toCommit(now, view.Tell(turn, nil).Posts)
	for i := range commit.Messages {
		commit.Messages[i].Urgent = false
	}
	return commit, err
}

// decideChange makes a change that no command asked for.
func (c *loaded) decideChange(now time.Time, change func(*campaign.Turn)) (store.Commit, error) {
	turn := c.Begin(now, c.parts)
	change(turn)
	turn.End()
	return c.toCommit(now, view.Tell(turn, nil).Posts)
}

// decideCommand runs a command, and returns what is to be said of it.
func (r *commandRun) decideCommand(c *loaded, request command.Request, now time.Time) (view.Telling, error) {
	turn, rollsBefore := c.Begin(now, c.parts), c.FreeRolls
	call, err := command.Run(turn, request, r.in, r.env)
	r.call = call
	byGM := turn.IsGM(turn.By)
	if call.Spilled() {
		r.leak.byGM = byGM
		r.deleteLeak()
	}
	if err != nil {
		return view.Telling{}, err
	}
	call.Deletion = r.leak.deletion
	output := view.Tell(turn, call)
	if r.verdict.repeated && len(turn.Events) == 0 && turn.FreeRolls == rollsBefore {
		output.Hush(r.in.From.ID)
	}
	if !byGM && output.Loud() && !r.verdict.takeGroupQuota() {
		return view.Telling{}, overGroupQuota()
	}
	return output, nil
}

// describeRefusal returns what is to be said of a refusal. With private set, the group is told nothing.
func (r *commandRun) describeRefusal(refusal *campaign.Refusal, private bool) view.Telling {
	refusal.Secret = refusal.Secret || r.leak.found() && r.leak.byGM
	var id string
	if r.call != nil && r.call.Founded() && r.call.Request.Access != command.Founding {
		id = r.call.ID
	}
	output := view.Refusal(refusal, r.in, id, r.leak.deletion)
	if id != "" && r.call.IsGM(r.call.By) {
		output.MarkSecret(id)
	}
	if private {
		output.KeepFromGroup()
	}
	coalesce := r.verdict.repeated && r.verdict.admission == admitted
	if !coalesce && output.Loud() {
		coalesce = !r.verdict.takeGroupQuota()
	}
	if coalesce {
		output.Hush(r.in.From.ID)
	}
	return output
}
