package campaign

import (
	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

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

// SetHouse changes the table's rules, from the next march on.
func (t *Turn) SetHouse(house rules.House) {
	was := t.game.Ruleset
	if house != was.House {
		t.checkpointCommand(ChangeEntry)
		t.game.Ruleset = was.With(house)
	}
	t.emit(func(l Listener) { l.HouseChanged(&was.House) })
}
