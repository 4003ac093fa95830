package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// takeRoute puts the party at the start of a route, and ends any vote among routes.
func (w *World) takeRoute(route *Route) {
	w.endRouteVote()
	route.Status = Passed
	w.On, w.At, w.Exploring = route.Name, 0, nil
}

// endRouteVote takes any routes that are on offer off the ballot.
func (w *World) endRouteVote() {
	for _, offered := range w.RoutesThatAre(Offered) {
		offered.Status = Passed
	}
	w.Choosing = false
}

// IsAwayFrom reports whether the party is in a hex of the map, and a route begins in another.
func (w *World) IsAwayFrom(route *Route) bool {
	at, onMap := w.Hex()
	return onMap && len(route.Path) > 0 && route.Path[0] != at
}

// SetOut begins one route, or offers several.
type SetOut struct {
	Routes []string `json:"routes"`
	// Afresh begins a new journey. Without it, the party turns aside from where it is.
	Afresh bool `json:"afresh,omitzero"`
}

var setOutKind = register[SetOut]("set-out")

func (*SetOut) kind() changeKind { return setOutKind }

func (s *SetOut) Apply(w *World) error {
	if s.Afresh && w.Remaining() > 0 {
		return refusal.New("The party has not arrived.")
	}
	for _, name := range s.Routes {
		if w.RouteNamed(name) == nil {
			return noSuchRoute(name)
		}
	}
	w.Behind, w.Halted = w.walked(), false
	if s.Afresh || w.IsAwayFrom(w.RouteNamed(s.Routes[0])) {
		w.Journey, w.Behind = w.Journey+1, Course{}
	}
	if s.Afresh && !slices.ContainsFunc(s.Routes, func(name string) bool { return names.Same(name, w.On) }) {
		w.dropRoute(w.On)
	}
	w.takeRoute(w.RouteNamed(s.Routes[0]))
	if len(s.Routes) > 1 {
		w.Choosing = true
		for _, name := range s.Routes {
			w.RouteNamed(name).Status = Offered
		}
	}
	return nil
}

func (*SetOut) Describe(Narrator) string { return "set off on a new route" }

// ChooseRoute closes the vote among routes.
type ChooseRoute struct {
	Name string `json:"name"`
}

var chooseRouteKind = register[ChooseRoute]("choose-route")

func (*ChooseRoute) kind() changeKind { return chooseRouteKind }

func (c *ChooseRoute) Apply(w *World) error {
	route := w.RouteNamed(c.Name)
	if route == nil || !w.Choosing {
		return refusal.New("The party was not choosing a route.")
	}
	w.takeRoute(route)
	return nil
}

func (*ChooseRoute) Describe(Narrator) string { return "set off on a new route" }

// BackRoute is the name of the route that retraces the way walked.
const BackRoute = "The way back"

// TurnBack retraces the way walked, past the same towns and obstacles.
type TurnBack struct{}

var turnBackKind = register[TurnBack]("turn-back")

func (*TurnBack) kind() changeKind { return turnBackKind }

func (*TurnBack) Apply(w *World) error {
	walked := w.walked()
	if len(walked.Legs) == 0 {
		return refusal.New("The party has not walked anywhere yet, so there is no way back.")
	}
	back := Route{Name: BackRoute, Course: Course{Legs: slices.Clone(walked.Legs), Path: slices.Clone(walked.Path)}}
	slices.Reverse(back.Legs)
	slices.Reverse(back.Path)
	for _, stop := range walked.Stops {
		stop.At = walked.Legs.Length() - stop.At
		if stop.At > 0 || stop.Kind == rules.Town {
			back.Stops = withStop(back.Stops, stop)
		}
	}
	w.dropRoute(BackRoute)
	w.Routes = append(w.Routes, back)
	w.Journey, w.Behind, w.Halted = w.Journey+1, Course{}, false
	w.takeRoute(w.RouteNamed(BackRoute))
	return nil
}

func (*TurnBack) Describe(Narrator) string { return "turned back" }

// Move puts the party further along its route, or further back.
type Move struct {
	By rules.Distance `json:"by"`
}

var moveKind = register[Move]("move")

func (*Move) kind() changeKind { return moveKind }

func (m *Move) Apply(w *World) error {
	switch {
	case w.Exploring != nil:
		return refusal.New("An exploring party has no route to move along. Put it on a hex instead.").
			Try(action.MoveTo(w.Exploring.Hex.String()))
	case w.Route() == nil || w.Choosing:
		return refusal.New("The party is not on a route yet.").Try(action.Start)
	case w.At+m.By < 0 || m.By > w.Remaining():
		return refusal.New("That is off the route: the party has %v behind it and %v ahead.",
			w.At.Float(), w.Remaining().Float())
	}
	w.At += m.By
	return nil
}

func (m *Move) Describe(n Narrator) string {
	if m.By < 0 {
		return "moved the party " + phrase.Distance(n.Ruleset, -m.By) + " back"
	}
	return "moved the party " + phrase.Distance(n.Ruleset, m.By) + " on"
}

func (*Move) Result(n Narrator) string {
	return phrase.Position(n.World.At, n.World.Route().Legs.Length())
}

// MoveOn ends the wait at a stop.
type MoveOn struct {
	Forfeit bool `json:"forfeit,omitzero"`
}

var moveOnKind = register[MoveOn]("move-on")

func (*MoveOn) kind() changeKind { return moveOnKind }

func (m *MoveOn) Apply(w *World) error {
	if !w.Halted {
		return refusal.New("The party is not at a stop.")
	}
	w.Halted, w.Forfeit = false, w.Forfeit || m.Forfeit
	return nil
}

func (*MoveOn) Describe(Narrator) string { return "moved on from a stop" }

// ForfeitDay loses the coming day.
type ForfeitDay struct{}

var forfeitDayKind = register[ForfeitDay]("forfeit-day")

func (*ForfeitDay) kind() changeKind { return forfeitDayKind }

func (*ForfeitDay) Apply(w *World) error {
	w.Forfeit = true
	return nil
}

func (*ForfeitDay) Describe(Narrator) string { return "had the party lose a day" }
