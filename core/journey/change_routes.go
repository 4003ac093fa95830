package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

func noSuchRoute(name string) error {
	return refusal.New("There is no route called %s.", name).Try(action.Routes).AsSecret()
}

// PlanRoute adds a route, or replaces the one of its name, keeping the distance
// travelled on it and the stops that still fit.
type PlanRoute struct {
	Route Route `json:"route"`
}

var planRouteKind = register[PlanRoute]("plan-route")

func (*PlanRoute) kind() changeKind { return planRouteKind }

func (p *PlanRoute) Apply(w *World) error {
	route, length := p.Route, p.Route.Legs.Length()
	old := w.RouteNamed(route.Name)
	switch {
	case len(route.Legs) > MaxLegs:
		return refusal.New("A route has at most %d legs.", MaxLegs)
	case length > MaxLength:
		return refusal.New("A route is at most 100,000 long.")
	case old == nil:
		return w.addRoute(route)
	case old == w.Route() && length < w.At:
		return refusal.New("The party has already travelled %v of %s, which is more than its new length. "+
			"Give the new route another name.", w.At.Float(), old.Name)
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

func (w *World) addRoute(route Route) error {
	switch {
	case slices.ContainsFunc(w.Routes, func(r Route) bool { return names.Alike(r.Name, route.Name) }):
		return refusal.New("%s looks too much like the name of another route. Choose another name.", route.Name).
			Try(action.Routes)
	case len(w.Routes) >= MaxRoutes:
		return refusal.New("A campaign holds at most %d routes. Withdraw one first.", MaxRoutes).
			Try(action.DropRouteExample)
	}
	w.Routes = append(w.Routes, route)
	return nil
}

func (p *PlanRoute) Describe(n Narrator) string {
	return "planned " + p.Route.Name + ": " + phrase.Distance(n.Ruleset, p.Route.Legs.Length())
}

// DropRoute withdraws a route.
type DropRoute struct {
	Name string `json:"name"`
}

var dropRouteKind = register[DropRoute]("drop-route")

func (*DropRoute) kind() changeKind { return dropRouteKind }

func (d *DropRoute) Apply(w *World) error {
	route := w.RouteNamed(d.Name)
	switch {
	case route == nil:
		return noSuchRoute(d.Name)
	case route == w.Route() && !w.Choosing:
		return refusal.New("The party is on %s. Start another route before you withdraw it.", route.Name).
			Try(action.DetourExample)
	}
	w.dropRoute(d.Name)
	if offered := w.RoutesThatAre(Offered); w.Choosing {
		w.On = offered[0].Name
		if len(offered) == 1 {
			w.takeRoute(offered[0])
		}
	}
	return nil
}

func (w *World) dropRoute(name string) {
	w.Routes = slices.DeleteFunc(w.Routes, func(r Route) bool { return names.Same(r.Name, name) })
}

func (d *DropRoute) Describe(Narrator) string { return "withdrew " + d.Name }

// PlaceStop puts a stop on a route, or takes away those at its place.
type PlaceStop struct {
	Route string     `json:"route"`
	Stop  rules.Stop `json:"stop"`
	Off   bool       `json:"off,omitzero"`
}

var placeStopKind = register[PlaceStop]("place-stop")

func (*PlaceStop) kind() changeKind { return placeStopKind }

func (p *PlaceStop) Apply(w *World) error {
	route := w.RouteNamed(p.Route)
	there := func(s rules.Stop) bool { return s.At == p.Stop.At }
	switch {
	case route == nil:
		return noSuchRoute(p.Route)
	case p.Off && !slices.ContainsFunc(route.Stops, there):
		return refusal.New("%s has no stop at %v.", route.Name, p.Stop.At.Float()).Try(action.Secrets)
	case p.Off:
		route.Stops = slices.DeleteFunc(slices.Clone(route.Stops), there)
	case p.Stop.At > route.Legs.Length():
		return refusal.New("%s is only %v long.", route.Name, route.Legs.Length().Float())
	case p.Stop.At == 0 && p.Stop.Kind != rules.Town:
		return refusal.New("The party starts at 0, so it would never reach a stop there.")
	case len(route.Stops) >= MaxStops:
		return refusal.New("A route has at most %d stops.", MaxStops)
	default:
		route.Stops = withStop(route.Stops, p.Stop)
	}
	return nil
}

func (p *PlaceStop) Describe(Narrator) string {
	if p.Off {
		return "cleared " + p.Route + " at " + phrase.Number(p.Stop.At.Float())
	}
	return "added to " + p.Route + ", " + phrase.Stop(p.Stop)
}
