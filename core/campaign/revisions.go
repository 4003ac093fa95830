package campaign

import (
	"cmp"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
)

// Revisions count changes, and never go back, so that a button can tell whether things are as when it was drawn.
type Revisions struct {
	// Prompt changes with what the GM is asked to decide, and State with every step or GM change.
	Prompt int `json:"prompt,omitzero"`
	State  int `json:"state,omitzero"`
	// PromptBy and StateBy are who changed each last. That is nobody for the clock.
	PromptBy PersonID `json:"prompt_by,omitzero"`
	StateBy  PersonID `json:"state_by,omitzero"`
}

func (t *Turn) newPrompt() {
	r := &t.Campaign.Revisions
	r.Prompt, r.PromptBy = t.before.prompt+1, t.Actor
}

func (t *Turn) newState() {
	r := &t.Campaign.Revisions
	r.State, r.StateBy = r.State+1, t.Actor
}

// Guard returns the guard of a kind that holds as things now are.
func (c *Campaign) Guard(kind action.GuardKind) action.Guard {
	switch kind {
	case action.BallotGuard:
		return action.Guard{Kind: kind, Revision: c.Game.DayNumber() + 1}
	case action.CourseGuard:
		return action.Guard{Kind: kind, Revision: c.Game.World.Journey*(journey.MaxRoutes+1) + len(c.Game.World.Routes)}
	case action.StoresGuard:
		return StoresGuard(c.Game.Ruleset.Lacks(&c.Game.World.Party))
	case action.PromptGuard:
		return action.Guard{Kind: kind, Revision: c.Revisions.Prompt}
	case action.StateGuard:
		return action.Guard{Kind: kind, Revision: c.Revisions.State}
	}
	return action.Guard{}
}

// StoresGuard holds while the party lacks food, or water, as it does now.
func StoresGuard(lacksFood, lacksWater bool) action.Guard {
	guard := action.Guard{Kind: action.StoresGuard}
	if lacksFood {
		guard.Revision++
	}
	if lacksWater {
		guard.Revision += 2
	}
	return guard
}

// CheckGuard refuses a button that was drawn for things as they no longer are.
func (t *Turn) CheckGuard(guard action.Guard) error {
	c := t.Campaign
	if now := c.Guard(guard.Kind); now == guard || now.Kind == 0 {
		return nil
	}
	switch guard.Kind {
	case action.BallotGuard:
		return refusal.New("That button was for day %d, whose ballot is not open. Nothing changed.", guard.Revision).
			Try(action.Status)
	case action.StoresGuard:
		return outOfDate("The party's stores have changed")
	case action.CourseGuard:
		return outOfDate("The party's route has changed")
	case action.PromptGuard:
		return outOfDate(t.whoActed(c.Revisions.PromptBy))
	}
	return outOfDate(t.whoActed(c.Revisions.StateBy))
}

func outOfDate(why string) error {
	return refusal.New("%s, so that button is out of date. Nothing changed.", why).
		Offer("Panel", action.Panel).Try(action.Panel)
}

func (t *Turn) whoActed(by PersonID) string {
	switch by {
	case t.Actor:
		return "You have done something since"
	case Nobody:
		return "The clock acted first"
	}
	return cmp.Or(t.Campaign.Person(by).Name, "Someone") + " acted first" // a person who has been forgotten has no name
}
