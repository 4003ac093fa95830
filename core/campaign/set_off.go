package campaign

import (
	"strconv"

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
	case w.Exploring != nil && len(routes) == 0:
		return t.alreadyExploring()
	case !out.Afresh && t.game.Paused():
		return refusal.New("The party has already set off, and the clock is paused.").Try(action.Resume)
	case !out.Afresh || t.game.UnderWay():
		return refusal.New("The party has already set off. To turn aside, name another route, or say back.").
			Try(action.Status)
	case len(routes) == 0:
		return refusal.New("There is no new route to set off on.").Try(t.game.RouteExample())
	}
	for _, r := range routes {
		out.Routes = append(out.Routes, r.Name)
	}
	return t.setOff(out, w.IsAwayFrom(routes[0]))
}

// StartBack turns the party round or, if it is exploring, towards the last town.
func (t *Turn) StartBack() error {
	if t.game.World.Exploring != nil {
		return t.headHome()
	}
	return t.setOff(&journey.TurnBack{}, false)
}

func (t *Turn) setOff(change journey.Change, moved bool) error {
	if t.game.World.Party.Size() == 0 {
		return nobodyInPlay()
	}
	return t.changeCourse(change, func(l Listener) { l.Started(moved) })
}

// changeCourse makes a change to where the party is going, and sets the clock going with a fresh ballot.
func (t *Turn) changeCourse(change journey.Change, event func(Listener)) error {
	t.checkpointCommand(ClockEntry)
	if err := t.record(journey.Edit{Change: change}); err != nil {
		return err
	}
	t.game.Pause, t.game.WayOverride, t.Campaign.Clock.MarchAt = Pause{}, journey.Heading{}, 0
	t.repostBallot()
	t.emit(event)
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

// RouteExample adds a route under a name that none has yet, so that trying it replaces nothing.
func (g *Game) RouteExample() action.Action {
	name := "Highpass"
	for n := 2; g.World.RouteNamed(name) != nil; n++ {
		name = "Road " + strconv.Itoa(n)
	}
	return action.RouteExample(name, g.Ruleset)
}
