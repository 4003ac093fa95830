package campaign

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

func noSuchRoute(name string) *Refusal {
	return Refuse("There is no route called %s.", name).Try("gm route").InPrivate()
}

// PlanRoute adds a route, or replaces the one of its name, keeping the distance
// travelled on it and the stops that still fit.
type PlanRoute struct {
	Route Route `json:"route"`
}

func (p *PlanRoute) apply(w *World) *Refusal {
	route, length := p.Route, p.Route.Legs.Length()
	old := w.Named(route.Name)
	switch {
	case len(route.Legs) > MaxLegs:
		return Refuse("A route has at most %d legs.", MaxLegs)
	case length > MaxLength:
		return Refuse("A route is at most 100,000 long.")
	case old == nil && slices.ContainsFunc(w.Routes, func(r Route) bool { return names.Alike(r.Name, route.Name) }):
		return Refuse("%s looks too much like the name of another route. Choose another name.", route.Name).Try("gm route")
	case old == nil && len(w.Routes) >= MaxRoutes:
		return Refuse("A campaign holds at most %d routes. Withdraw one first.", MaxRoutes).Try("gm route NAME off")
	case old == nil:
		w.Routes = append(w.Routes, route)
		return nil
	case old == w.Route() && length < w.At:
		return Refuse("The party has already travelled %v of %s, which is more than its new length. Give the new route another name.", w.At.Float(), old.Name)
	}
	for _, stop := range old.Stops {
		if stop.At <= length && (len(old.Path) == 0 || stop.Kind != rules.Town) {
			route.Stops = withStop(route.Stops, stop)
		}
	}
	if old == w.Route() || old.Status == Offered {
		route.Status = old.Status
	}
	if old == w.Route() {
		w.On = route.Name
	}
	*old = route
	return nil
}

// DropRoute withdraws a route.
type DropRoute struct {
	Name string `json:"name"`
}

func (d *DropRoute) apply(w *World) *Refusal {
	route := w.Named(d.Name)
	switch {
	case route == nil:
		return noSuchRoute(d.Name)
	case route == w.Route() && !w.Choosing:
		return Refuse("The party is on %s. Start another route before you withdraw it.", route.Name).Try("gm route Detour: 6 hills")
	}
	w.drop(d.Name)
	if offered := w.RoutesThatAre(Offered); w.Choosing {
		w.On = offered[0].Name
		if len(offered) == 1 {
			w.choose(offered[0])
		}
	}
	return nil
}

func (w *World) drop(name string) {
	w.Routes = slices.DeleteFunc(w.Routes, func(r Route) bool { return names.Same(r.Name, name) })
}

// choose puts the party at the start of a route, and ends any vote among routes.
func (w *World) choose(route *Route) {
	for _, offered := range w.RoutesThatAre(Offered) {
		offered.Status = Passed
	}
	route.Status = Passed
	w.On, w.At, w.Choosing = route.Name, 0, false
}

// ChooseRoute closes the ballot among routes.
type ChooseRoute struct {
	Name string `json:"name"`
}

func (c *ChooseRoute) apply(w *World) *Refusal {
	route := w.Named(c.Name)
	if route == nil || !w.Choosing {
		return Refuse("The party was not choosing a route.")
	}
	w.choose(route)
	return nil
}

// walked is the whole way since the journey began, as far as a route can hold it.
func (w *World) walked() Track {
	route := w.Route()
	if route == nil || w.At == 0 {
		return w.Behind
	}
	track := Track{Legs: slices.Concat(w.Behind.Legs, route.Legs.Until(w.At))}
	if len(route.Path) > 0 && (len(w.Behind.Legs) == 0 || len(w.Behind.Path) > 0) {
		track.Path = slices.Compact(slices.Concat(w.Behind.Path, route.Path[:route.HexAt(w.At)+1]))
	}
	track.Stops = w.Behind.Stops
	for _, stop := range route.Stops {
		if stop.At <= w.At && stop.Kind != rules.Site {
			stop.At += w.Behind.Legs.Length()
			track.Stops = withStop(track.Stops, stop)
		}
	}
	track.Stops = track.Stops[max(0, len(track.Stops)-MaxStops):]
	for len(track.Legs) > MaxLegs || track.Legs.Length() > MaxLength {
		track = track.withoutFirstLeg()
	}
	return track
}

// withoutFirstLeg returns the rest of a track, which no longer has a place on the map.
func (t Track) withoutFirstLeg() Track {
	rest := Track{Legs: t.Legs[1:]}
	for _, stop := range t.Stops {
		stop.At -= t.Legs[0].Length
		if stop.At >= 0 {
			rest.Stops = append(rest.Stops, stop)
		}
	}
	return rest
}

// SetOut begins one route, or offers several. Afresh it begins a new journey;
// otherwise the party turns aside from where it is.
type SetOut struct {
	Routes []string `json:"routes"`
	Afresh bool     `json:"afresh,omitempty"`
}

func (s *SetOut) apply(w *World) *Refusal {
	if s.Afresh && w.Remaining() > 0 {
		return Refuse("The party has not arrived.")
	}
	for _, name := range s.Routes {
		if w.Named(name) == nil {
			return noSuchRoute(name)
		}
	}
	w.Behind, w.Halted = w.walked(), false
	if s.Afresh {
		w.Journey, w.Behind = w.Journey+1, Track{}
		if !slices.ContainsFunc(s.Routes, func(name string) bool { return names.Same(name, w.On) }) {
			w.drop(w.On)
		}
	}
	w.choose(w.Named(s.Routes[0]))
	if w.Choosing = len(s.Routes) > 1; w.Choosing {
		for _, name := range s.Routes {
			w.Named(name).Status = Offered
		}
	}
	return nil
}

// BackRoute is the name of the route that retraces the way walked.
const BackRoute = "The way back"

// TurnBack retraces the way walked, past the same towns and obstacles.
type TurnBack struct{}

func (*TurnBack) apply(w *World) *Refusal {
	walked := w.walked()
	if len(walked.Legs) == 0 {
		return Refuse("The party has not walked anywhere yet, so there is no way back.")
	}
	back := Route{Name: BackRoute, Track: Track{Legs: slices.Clone(walked.Legs), Path: slices.Clone(walked.Path)}}
	slices.Reverse(back.Legs)
	slices.Reverse(back.Path)
	for _, stop := range walked.Stops {
		stop.At = walked.Legs.Length() - stop.At
		if stop.At > 0 || stop.Kind == rules.Town {
			back.Stops = withStop(back.Stops, stop)
		}
	}
	w.drop(BackRoute)
	w.Routes = append(w.Routes, back)
	w.Journey, w.Behind, w.Halted = w.Journey+1, Track{}, false
	w.choose(w.Named(BackRoute))
	return nil
}

// Start sets off on a route or, given none, on those that the GM has prepared.
func (t *Turn) Start(route *Route) error {
	out := &SetOut{Afresh: t.World.Remaining() == 0}
	prepared := t.World.RoutesThatAre(Prepared)
	switch {
	case route != nil:
		prepared = []*Route{route}
	case !out.Afresh && t.Paused():
		return Refuse("The party has already set off, and the clock is paused.").Try("gm resume")
	case !out.Afresh || t.UnderWay():
		return Refuse("The party has already set off. To turn aside, name another route, or say back.").Try("status")
	case len(prepared) == 0:
		return Refuse("There is no new route to set off on.").Try(t.ExampleRoute())
	}
	for _, r := range prepared {
		out.Routes = append(out.Routes, r.Name)
	}
	return t.start(out)
}

// StartBack turns the party round.
func (t *Turn) StartBack() error { return t.start(&TurnBack{}) }

func (t *Turn) start(change Change) error {
	if t.World.Party.Size() == 0 {
		return nobodyInPlay()
	}
	t.markAs(ClockMark)
	if refusal := t.enter(Edit{Change: change}); refusal != nil {
		return refusal
	}
	t.Pause, t.Clock.MarchAt = Pause{}, 0
	t.freshBallot()
	t.emit(Started{})
	return nil
}

// Move puts the party further along its route, or further back.
type Move struct {
	By rules.Distance `json:"by"`
}

func (m *Move) apply(w *World) *Refusal {
	switch {
	case w.Route() == nil || w.Choosing:
		return Refuse("The party is not on a route yet.").Try("gm start")
	case w.At+m.By < 0 || m.By > w.Remaining():
		return Refuse("That is off the route: the party has %v behind it and %v ahead.", w.At.Float(), w.Remaining().Float())
	}
	w.At += m.By
	return nil
}

// MoveOn ends the wait at a stop.
type MoveOn struct {
	Forfeit bool `json:"forfeit,omitempty"`
}

func (m *MoveOn) apply(w *World) *Refusal {
	if !w.Halted {
		return Refuse("The party is not at a stop.")
	}
	w.Halted, w.Forfeit = false, m.Forfeit
	return nil
}

// PlaceStop puts a stop on a route, or takes away those at its place.
type PlaceStop struct {
	Route string     `json:"route"`
	Stop  rules.Stop `json:"stop"`
	Off   bool       `json:"off,omitempty"`
}

func (p *PlaceStop) apply(w *World) *Refusal {
	route := w.Named(p.Route)
	there := func(s rules.Stop) bool { return s.At == p.Stop.At }
	switch {
	case route == nil:
		return noSuchRoute(p.Route)
	case p.Off && !slices.ContainsFunc(route.Stops, there):
		return Refuse("%s has no stop at %v.", route.Name, p.Stop.At.Float()).Try("gm stop")
	case p.Off:
		route.Stops = slices.DeleteFunc(slices.Clone(route.Stops), there)
	case p.Stop.At > route.Legs.Length():
		return Refuse("%s is only %v long.", route.Name, route.Legs.Length().Float())
	case p.Stop.At == 0 && p.Stop.Kind != rules.Town:
		return Refuse("The party starts at 0, so it would never reach a stop there.")
	case len(route.Stops) >= MaxStops:
		return Refuse("A route has at most %d stops.", MaxStops)
	default:
		route.Stops = withStop(route.Stops, p.Stop)
	}
	return nil
}

// withStop returns the stops with one more, in order. A place holds one obstacle
// and one stop of each other kind, with the town first.
func withStop(stops []rules.Stop, stop rules.Stop) []rules.Stop {
	stops = slices.DeleteFunc(slices.Clone(stops), func(s rules.Stop) bool {
		return s.At == stop.At && (s.Kind == stop.Kind || !s.Kind.Halts() && !stop.Kind.Halts())
	})
	stops = append(stops, stop)
	slices.SortFunc(stops, func(a, b rules.Stop) int { return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(b.Kind, a.Kind)) })
	return stops
}
