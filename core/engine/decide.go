package engine

import (
	"time"

	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/store"
	"github.com/daymarch/daymarch/core/view"
)

// This file holds every place where the engine plays a turn and asks the view what to say of it.

// change is something done to a campaign that no command asked for.
type change func(*campaign.Turn) error

// finish ends a turn and renders it. The campaign remembers what its board then shows.
func finish(turn *campaign.Turn, sender *view.Sender) (*campaign.Result, view.Output, error) {
	result, err := turn.End()
	if err != nil {
		return nil, view.Output{}, err
	}
	output := view.Render(result, sender)
	turn.Campaign.Board.Shown = output.Board
	return result, output, nil
}

func (c *loaded) decideChange(now time.Time, do change) (store.Commit, error) {
	turn := c.campaign.Begin(now, c.parts)
	if err := do(turn); err != nil {
		return store.Commit{}, err
	}
	_, output, err := finish(turn, nil)
	if err != nil {
		return store.Commit{}, err
	}
	return c.toCommit(now, output.Posts)
}

// decideDue plays whatever has fallen due. Its messages are not urgent, since nobody is waiting for them.
func (c *loaded) decideDue(now time.Time) (store.Commit, error) {
	commit, err := c.decideChange(now, (*campaign.Turn).Tick)
	for i := range commit.Messages {
		commit.Messages[i].Urgent = false
	}
	return commit, err
}

// decideCommand runs a command, and returns what is to be said of it.
func (r *commandRun) decideCommand(c *loaded, request command.Request, now time.Time) (view.Output, error) {
	turn, rollsBefore := c.campaign.Begin(now, c.parts), c.campaign.FreeRolls
	answer, err := command.Run(turn, request, r.env)
	r.ran, r.campaignID, r.byGM = true, "", turn.ByGM()
	if c.campaign.Founded() && request.Command.Access != command.Founding {
		r.campaignID = c.campaign.ID
	}
	if turn.Origin.Secret && request.HasContent() && r.inGroupMessage() {
		r.leak.byGM = r.byGM
		r.deleteLeak()
	}
	if err != nil {
		return view.Output{}, err
	}
	result, output, err := finish(turn, &view.Sender{Input: r.in, Answer: answer, Deletion: r.leak.deletion})
	if err != nil {
		return output, err
	}
	if r.verdict.repeated && result.Quiet() && c.campaign.FreeRolls == rollsBefore {
		output.Coalesce(r.in.From.ID)
	}
	if !r.byGM && output.PostsToGroup() && !r.verdict.takeGroupQuota() {
		return view.Output{}, overGroupQuota()
	}
	return output, nil
}

// describeRefusal returns what is to be said of a refusal. With private set, the group is told nothing.
func (r *commandRun) describeRefusal(why *refusal.Error, private bool) view.Output {
	why.Secret = why.Secret || r.leak.found() && r.leak.byGM
	output := view.RenderRefusal(view.Refused{
		Why: why, Input: r.in, Deletion: r.leak.deletion, CampaignID: r.campaignID, ByGM: r.byGM,
	})
	if private {
		output.KeepFromGroup()
	}
	coalesce := r.verdict.repeated && r.verdict.admission == admitted
	if !coalesce && output.PostsToGroup() {
		coalesce = !r.verdict.takeGroupQuota()
	}
	if coalesce {
		output.Coalesce(r.in.From.ID)
	}
	return output
}
