package engine

import (
	"context"

	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/refusal"
)

// suggest offers ways to go on with a command that is being typed. It stores nothing.
func (e *Engine) suggest(ctx context.Context, in chat.Input) (chat.Reply, error) {
	r := &commandRun{engine: e, ctx: ctx, in: in}
	found, err := r.candidates()
	if err != nil {
		return chat.Reply{}, err
	}
	// A line that is only begun may be no command yet, so its campaign is chosen as that of help is.
	c, err := r.choose(command.HelpRequest(in), found.readable)
	if refusal.As(err) != nil {
		c = noCampaign(in.Chat)
	}
	return chat.Reply{Suggestions: command.Suggest(c.campaign.Begin(e.config.Now(), c.parts), in)}, nil
}
