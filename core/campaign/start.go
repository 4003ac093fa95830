package campaign

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// SetFounder makes someone the only person in a new campaign, as its GM, and the turn's actor.
func (t *Turn) SetFounder(who Identity) {
	t.Campaign.People = []Person{{Identity: who, GM: true}}
	t.Campaign.Founder, t.Actor = 1, 1
}

// Found begins a new campaign.
func (t *Turn) Found(name string, ruleset *rules.Ruleset, zone string) {
	t.Campaign.Name, t.game.Ruleset, t.game.Schedule.Zone = name, ruleset, zone
}

// Import makes a new campaign into an exported one, paused. It keeps its own ID, chat and founder.
func (t *Turn) Import(exported *Campaign) {
	c, imported := t.Campaign, exported.Portable()
	imported.ID, imported.Chat, imported.People, imported.Founder = c.ID, c.Chat, c.People, c.Founder
	*c = *imported
	t.game.Pause = Pause{Why: Imported}
	c.Board.Ballot = t.game.DayNumber() + 1
	t.before.Phase = t.game.Phase()
}

// BeginEnding pauses the campaign, which is to be deleted once its last export has been delivered.
func (t *Turn) BeginEnding() { t.Campaign.Ending, t.game.Pause = true, Pause{Why: ByGM} }

// cancelEnding keeps a campaign that has changed since its last export was made.
func (t *Turn) cancelEnding() { t.Campaign.Ending = false }

// Start sets off on a route or, given none, offers those that the GM has prepared.
func (t *Turn) Start(route *journey.Route) error {
	w := &t.game.World
	out := &journey.SetOut{Afresh: w.Remaining() == 0}
	routes := w.RoutesThatAre(journey.Prepared)
	switch {
	case route != nil:
		routes = []*journey.Route{route}
	case !out.Afresh && t.game.Paused():
		return refusal.New("The party has already set off, and the clock is paused.").Try(action.Resume)
	case !out.Afresh || t.game.UnderWay():
		return refusal.New("The party has already set off. To turn aside, name another route, or say back.").
			Try(action.Status)
	case len(routes) == 0:
		return refusal.New("There is no new route to set off on.").Try(action.RouteExample(t.game.Ruleset))
	}
	for _, r := range routes {
		out.Routes = append(out.Routes, r.Name)
	}
	return t.setOff(out)
}

// StartBack turns the party round.
func (t *Turn) StartBack() error { return t.setOff(&journey.TurnBack{}) }

func (t *Turn) setOff(change journey.Change) error {
	if t.game.World.Party.Size() == 0 {
		return nobodyInPlay()
	}
	t.checkpointCommand(ClockEntry)
	if err := t.record(journey.Edit{Change: change}); err != nil {
		return err
	}
	t.game.Pause, t.Campaign.Clock.MarchAt = Pause{}, 0
	t.repostBallot()
	t.emit(Listener.Started)
	return t.campIfOverdue()
}
