package journey

import (
	"cmp"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// NotExploring refuses something that only an exploring party can do.
func NotExploring() error {
	return refusal.New("The party is not exploring, so it has no way to choose.").Try(action.Status)
}

// Explore sets the party going with no route.
type Explore struct {
	From hexmap.Coord   `json:"from"`
	Step rules.Distance `json:"step"`
	// Home is the last town on the way to From, if there was one.
	Home *hexmap.Coord `json:"home,omitzero"`
	// Rumours are what the party has heard so far.
	Rumours []hexmap.Rumour `json:"rumours,omitempty"`
}

var exploreKind = register[Explore]("explore")

func (*Explore) kind() changeKind { return exploreKind }

func (e *Explore) Apply(w *World) error {
	w.endRouteVote()
	if w.Remaining() == 0 {
		w.dropRoute(w.On)
	}
	w.On, w.At, w.Halted = "", 0, false
	w.Journey, w.Behind = w.Journey+1, Course{}
	w.Exploring = &Exploration{Hex: e.From, Step: e.Step, Pace: rules.Normal}
	if w.Quarry != nil {
		w.Quarry = &rules.Quarry{Name: w.Quarry.Name, DC: w.Quarry.DC}
	}
	w.Home = cmp.Or(e.Home, w.Home)
	for _, rumour := range e.Rumours {
		_ = (&SetRumour{Rumour: rumour}).Apply(w) // at the limit of rumours, this one is dropped
	}
	return nil
}

func (e *Explore) Describe(Narrator) string { return "set the party exploring from " + e.From.String() }

// Steer gives an exploring party its heading, and the pace that stands.
type Steer struct {
	Heading Heading    `json:"heading,omitzero"`
	Pace    rules.Pace `json:"pace"`
}

var steerKind = register[Steer]("steer")

func (*Steer) kind() changeKind { return steerKind }

func (s *Steer) Apply(w *World) error {
	e := w.Exploring
	if e == nil {
		return NotExploring()
	}
	e.Ended = s.Heading.IsZero() && (e.Ended || !e.Heading.IsZero())
	e.Heading, e.Pace = s.Heading, s.Pace
	return nil
}

func (*Steer) Describe(Narrator) string { return "chose the party's way" }

// MoveTo puts an exploring party in a hex.
type MoveTo struct {
	To Place `json:"to"`
	// InTown is set if that is a town.
	InTown bool `json:"in_town,omitzero"`
}

var moveToKind = register[MoveTo]("move-to")

func (*MoveTo) kind() changeKind { return moveToKind }

func (m *MoveTo) Apply(w *World) error {
	e := w.Exploring
	if e == nil {
		return refusal.New("Only an exploring party can be put on a hex. " +
			"On a route, move it on with + or back with -.").
			Try(action.ExploreFrom(m.To.At.String())).AsSecret()
	}
	e.Hex, e.Progress, e.Next, e.Trail = m.To.At, 0, hexmap.Coord{}, nil
	if m.InTown {
		w.Home = &m.To.At
	}
	return nil
}

func (m *MoveTo) Describe(Narrator) string { return "moved the party to " + m.To.String() }

// String gives the place's name with its hex, or else the hex alone.
func (p Place) String() string {
	if p.Name == "" {
		return p.At.String()
	}
	return phrase.Bracketed(p.Name, p.At.String())
}

// Rescale changes the distance across a hex for an exploring party.
type Rescale struct {
	Step rules.Distance `json:"step"`
}

var rescaleKind = register[Rescale]("rescale")

func (*Rescale) kind() changeKind { return rescaleKind }

func (r *Rescale) Apply(w *World) error {
	if e := w.Exploring; e != nil {
		e.Step, e.Progress = r.Step, min(e.Progress, r.Step/2)
	}
	return nil
}

func (*Rescale) Describe(Narrator) string { return "changed the map's scale" }

// SetRumour tells of a hex, or withdraws what was told.
type SetRumour struct {
	Rumour hexmap.Rumour `json:"rumour"`
	Off    bool          `json:"off,omitzero"`
}

var setRumourKind = register[SetRumour]("set-rumour")

func (*SetRumour) kind() changeKind { return setRumourKind }

func (s *SetRumour) Apply(w *World) error {
	switch heard := w.rumourAbout(s.Rumour.At) >= 0; {
	case s.Off && !heard:
		return refusal.New("There is no rumour about %s.", s.Rumour.At).AsSecret()
	case !heard && len(w.Rumours) >= MaxRumours:
		return refusal.New("The party can follow at most %d rumours. Withdraw one first.", MaxRumours)
	}
	w.dropRumour(s.Rumour.At)
	if !s.Off {
		w.Rumours = append(slices.Clip(w.Rumours), s.Rumour)
	}
	return nil
}

func (s *SetRumour) Describe(Narrator) string {
	if s.Off {
		return "withdrew the rumour about " + s.Rumour.At.String()
	}
	return "passes on a rumour about " + s.Rumour.At.String() + ": " + s.Rumour.Text
}

func (w *World) rumourAbout(at hexmap.Coord) int {
	return slices.IndexFunc(w.Rumours, func(r hexmap.Rumour) bool { return r.At == at })
}

// HasRumour reports whether the party has heard a rumour about a hex.
func (w *World) HasRumour(at hexmap.Coord) bool { return w.rumourAbout(at) >= 0 }

func (w *World) dropRumour(at hexmap.Coord) {
	if i := w.rumourAbout(at); i >= 0 {
		w.Rumours = slices.Delete(slices.Clone(w.Rumours), i, i+1)
	}
}

// Restock fills the stores to at least so much.
type Restock struct {
	Food  rules.Amount `json:"food,omitzero"`
	Water rules.Amount `json:"water,omitzero"`
}

var restockKind = register[Restock]("restock")

func (*Restock) kind() changeKind { return restockKind }

func (r *Restock) Apply(w *World) error {
	w.Party.Food, w.Party.Water = max(w.Party.Food, r.Food), max(w.Party.Water, r.Water)
	return nil
}

func (*Restock) Describe(Narrator) string { return "filled the stores in town" }

// LeaveMap takes the party and all its routes off a map that is being replaced.
type LeaveMap struct{}

var leaveMapKind = register[LeaveMap]("leave-map")

func (*LeaveMap) kind() changeKind { return leaveMapKind }

func (*LeaveMap) Apply(w *World) error {
	if w.Exploring != nil {
		w.Exploring, w.At, w.Halted = nil, 0, false
	}
	w.Home, w.Rumours, w.Behind.Path = nil, nil, nil
	for i := range w.Routes {
		w.Routes[i].Path = nil
	}
	w.FollowUps = slices.DeleteFunc(slices.Clone(w.FollowUps), func(f FollowUp) bool { return f.Site != nil })
	return nil
}

func (*LeaveMap) Describe(Narrator) string { return "replaced the map" }
