package command

import (
	"github.com/daymarch/daymarch/core/campaign"
)

// Choose picks, from the campaigns that a private chat reaches, the one that a
// request is for, or returns a refusal. A button names its own, and so does /use.
func (r Request) Choose(reached []*campaign.Campaign, account string) (int, error) {
	names := make([]string, len(reached))
	latest, chosen := 0, campaign.Instant(0)
	for i, c := range reached {
		names[i] = c.Name
		if at := c.Person(c.Find(account)).Chosen; at > chosen {
			latest, chosen = i, at
		}
	}
	a := parseArgs(r.rest)
	switch {
	case r.Name == "use" && !a.empty():
		i, refusal := pick(a.text(), "campaign", names)
		if refusal != nil {
			return 0, refusal.Try("use")
		}
		return i, nil
	case len(reached) > 1 && chosen == 0 && r.Name != "use" && r.Access != Anywhere:
		return 0, campaign.Refuse("You are in several campaigns: %s. Say which this chat is for.", orList(names)).Try("use").Offer("Choose", "use")
	}
	return latest, nil
}

func use(c *Call) error {
	if !c.Private {
		c.text()
	} else if c.text() == "" && c.Request.Campaign == "" && len(c.outside.Reached) > 1 {
		return c.answer(Campaigns{All: c.outside.Reached})
	}
	me := c.Person(c.By)
	me.Chosen = c.Now
	for _, other := range c.outside.Reached {
		me.Chosen = max(me.Chosen, other.Person(other.Find(me.Account)).Chosen+1)
	}
	return c.answer(Chosen)
}

// NamesCampaign reports whether the request itself says which campaign it is for.
func (r Request) NamesCampaign() bool {
	a := parseArgs(r.rest)
	return r.Campaign != "" || r.Name == "use" && !a.empty()
}
