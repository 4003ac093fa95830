package engine

import (
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/chat"
	"github.com/daymarch/daymarch/core/command"
	"github.com/daymarch/daymarch/core/refusal"
)

// forAnotherBot returns the refusal of an unknown command that was not addressed
// to this bot, and nil for any other input.
func forAnotherBot(in chat.Input) *refusal.Error {
	if !in.Overheard || in.Chat == "" || isBareUpload(in) {
		return nil
	}
	_, err := command.Recognise(in, true)
	if why := refusal.As(err); why != nil && why.Unknown {
		why.Secret = false
		return why
	}
	return nil
}

func isBareUpload(in chat.Input) bool { return in.File != nil && strings.TrimSpace(in.Text) == "" }

// resolve works out which command an input is, and which campaign it is for.
func (r *commandRun) resolve() (command.Request, *loaded, error) {
	found, err := r.candidates()
	if err != nil {
		return command.Request{}, nil, err
	}
	in, candidates := r.in, found.readable
	if isBareUpload(in) {
		in.Text, candidates = r.pendingUpload(candidates)
	}
	isGM := func(c *loaded) bool { return c.hasGM(r.in.From.ID) }
	request, err := command.Recognise(in, slices.ContainsFunc(candidates, isGM))
	if why := refusal.As(err); why != nil {
		why.Secret = why.Secret && len(candidates) > 0 && isGM(candidates[0])
	}
	if err != nil {
		return request, nil, err
	}
	if request.Command.Access == command.Founding {
		c, err := r.newCampaignSlot(candidates)
		return request, c, err
	}
	candidates = slices.DeleteFunc(candidates, func(c *loaded) bool { return !c.founded() })
	for _, unreadable := range found.unreadable {
		if len(candidates) == 0 || string(unreadable.ID) == request.CampaignID {
			return request, nil, unreadable
		}
	}
	c, err := r.choose(request, candidates)
	if err != nil {
		return request, nil, err
	}
	return request, c, r.confirmChoice(request, c, found.unreadable)
}

// candidates loads the chat's campaign or, in private, all those of which the sender is a member.
func (r *commandRun) candidates() (matches, error) {
	key := chatKey(r.in.Chat)
	if r.in.Chat == "" {
		key = personKey(r.in.From.ID)
	}
	found, err := r.engine.find(r.ctx, key)
	if err != nil {
		return found, err
	}
	if r.in.Chat == "" {
		isOutsider := func(c *loaded) bool { return !c.campaign.IsMember(c.personOf(r.in.From.ID)) }
		found.readable = slices.DeleteFunc(found.readable, isOutsider)
	}
	return found, found.errIfNoneReadable()
}

// pendingUpload returns the command that asked the sender for a file, and its campaign.
// A file that nothing asked for is taken for a character sheet.
func (r *commandRun) pendingUpload(candidates []*loaded) (line string, among []*loaded) {
	for _, c := range candidates {
		sender := c.personOf(r.in.From.ID)
		if sender == campaign.Nobody {
			continue
		}
		if pending := c.campaign.Person(sender).Waiting(campaign.At(r.engine.config.Now())); pending.File {
			return pending.Line, []*loaded{c}
		}
	}
	return "sheet", candidates
}

func (r *commandRun) choose(request command.Request, candidates []*loaded) (*loaded, error) {
	r.env.Candidates = nil
	for _, c := range candidates {
		r.env.Candidates = append(r.env.Candidates, c.campaign)
	}
	ofButton := slices.IndexFunc(candidates, func(c *loaded) bool { return c.campaign.ID == request.CampaignID })
	switch {
	case ofButton >= 0:
		return candidates[ofButton], nil
	case len(candidates) == 0 && request.Command.Access == command.Anywhere:
		return noCampaign(r.in.Chat), nil
	case request.CampaignID != "" && request.Command.Access != command.Anywhere:
		return nil, refusal.New("That button belongs to a campaign that has ended, or that you are no longer in.").
			Try(action.Status)
	case len(candidates) == 0 && r.in.Chat == "":
		return nil, refusal.New("You are in no campaign yet. Start one, or join one, in your group's chat.").
			Try(action.Help)
	case len(candidates) == 0:
		return nil, refusal.New("There is no campaign in this chat yet.").
			Try(action.NewNamed).Offer("Start a campaign", action.New)
	case r.in.Chat != "":
		return candidates[0], nil
	}
	i, err := request.Choose(r.env.Candidates)
	return candidates[i], err
}

// newCampaignSlot returns the campaign that a founding command may fill: a new one, or
// the placeholder that a chat has while it waits for an import.
func (r *commandRun) newCampaignSlot(candidates []*loaded) (*loaded, error) {
	placeholder := slices.IndexFunc(candidates, func(c *loaded) bool { return !c.founded() })
	switch {
	case r.in.Chat == "" && (placeholder < 0 || r.in.File == nil):
		return nil, refusal.New("A campaign lives in a group's chat. Add me to one, and send that command there.")
	case r.in.Chat == "":
		return candidates[placeholder], nil
	case len(candidates) > 0 && placeholder < 0:
		return nil, refusal.New("This chat already has a campaign, %s.", candidates[0].campaign.Name).
			Try(action.Status)
	}
	if err := r.engine.access.checkMayStart(r.ctx, r.in); err != nil {
		return nil, err
	}
	if placeholder >= 0 {
		return candidates[placeholder], nil
	}
	return r.engine.newCampaign(r.ctx, r.in.Chat)
}
