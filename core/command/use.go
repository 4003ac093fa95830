package command

import (
	"strings"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/campaign"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/view"
)

// IsUse reports whether the request is the one that chooses a private chat's campaign.
func (r Request) IsUse() bool { return r.Command.Name == "use" }

// NamesCampaign reports whether the request itself says which campaign it is for.
func (r Request) NamesCampaign() bool {
	return r.CampaignID != "" || r.IsUse() && strings.TrimSpace(r.rest) != ""
}

// Choose picks, from the campaigns that a private chat could be for, the one that a typed request is for.
func (r Request) Choose(candidates []*campaign.Campaign) (int, error) {
	titles := make([]string, len(candidates))
	latest, chosenAt := 0, campaign.Instant(0)
	for i, c := range candidates {
		titles[i] = c.Name
		if at := c.Person(c.Find(string(r.input.From.ID))).Chosen; at > chosenAt {
			latest, chosenAt = i, at
		}
	}
	switch a := parseArgs(r.rest); {
	case r.IsUse() && !a.empty():
		i, refused := pick(a.text(), "campaign", titles)
		if refused != nil {
			return 0, refused.Try(action.Use)
		}
		return i, nil
	case len(candidates) > 1 && chosenAt == 0 && !r.IsUse() && r.Command.Access != Anywhere:
		return 0, refusal.New("You are in several campaigns: %s. Say which this chat is for.", phrase.Or(titles)).
			Try(action.Use).Offer("Choose", action.Use)
	}
	return latest, nil
}

func use(c *call) error {
	c.args.text() // Request.Choose has read it
	if c.turn.Origin.Private && !c.request.NamesCampaign() && len(c.env.Candidates) > 1 {
		return c.show(view.Campaigns(c.env.Candidates))
	}
	c.turn.ChooseForPrivateChat(c.env.Candidates)
	return c.tell(view.Chosen)
}
