package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// MaxEdits bounds the edits that are kept for replaying, on each side of a camp.
const MaxEdits = 2000

// Resolution is how the GM ends a hold.
type Resolution uint8

// The resolutions.
const (
	Continue Resolution = iota
	LoseDay
	NoRest
)

func (r Resolution) String() string { return rules.EnumName(r, "continue", "lose-day", "no-rest") }

// Record is a day with what is needed to play it again. The world that the day
// began with is seldom needed, and so is stored apart and passed to the methods that want it.
type Record struct {
	Day *Day `json:"day,omitzero"`
	// Ordered is what the ballot asked for. The day's own orders are what the party could do of that.
	Ordered rules.Orders `json:"ordered"`
	// Scene is what the ballot chose, if it had one.
	Scene *SceneChoice `json:"scene,omitzero"`
	// Waiting is what the march met in place of the die. If that was pursuers, MetPursuer is their ID.
	Waiting    *rules.Encounter `json:"waiting,omitzero"`
	MetPursuer rules.ID         `json:"met_pursuer,omitzero"`
	// Drawn is the row that the wandering table gave, so that replacing the table changes no day.
	Drawn        *bestiary.Table `json:"drawn,omitzero"`
	DrawnAtNight *bestiary.Table `json:"drawn_at_night,omitzero"`
	// Planned are the ways to a place that the day has worked out, and Sites those in the hexes that it passed.
	Planned []PlannedPath                `json:"planned,omitempty"`
	Sites   map[hexmap.Coord]hexmap.Site `json:"sites,omitempty"`
	// MapReplaced is set once the day's map is gone, after which the day cannot be played again.
	MapReplaced bool `json:"map_replaced,omitzero"`
	// Start is set if a ruling on the day before has changed the world that this day began with.
	// The camp is then played from it, and the march still from the original.
	Start   *World         `json:"start,omitzero"`
	Rulings []rules.Ruling `json:"rulings,omitempty"`
	// Held is set while the encounter waits for its Resolution.
	Held       bool       `json:"held,omitzero"`
	Resolution Resolution `json:"resolution,omitzero"`
	// NightHeld is set while monsters that came to the posted camp wait for the GM.
	NightHeld bool `json:"night_held,omitzero"`
	// Before are the edits made while the day was under way, and After those made since its camp.
	Before []Edit `json:"before,omitempty"`
	After  []Edit `json:"after,omitempty"`
	// TooManyEdits is set once the edits have been dropped, after which the day cannot be played again.
	TooManyEdits bool `json:"too_many_edits,omitzero"`
}

// Begin readies a world for the record's day, and takes from it whatever was
// waiting to be met: the GM's own encounter, or else the scene's, or else pursuers who have caught up.
//
// It rolls the scene only to learn whether that brings monsters, since pursuers must otherwise leave the world before
// it is stored as the day's start. [Record.PlayMarch] rolls the same faces, and keeps them.
func (r *Record) Begin(in Inputs, w *World) {
	r.Waiting = w.NextEncounter
	if text := r.playScene(r.roller(in, nil), w).Encounter(); r.Waiting == nil && text != "" {
		r.Waiting = sceneEncounter(text)
	}
	i := slices.IndexFunc(w.Pursuers, func(p rules.Pursuer) bool { return p.CaughtUp() })
	if r.Waiting == nil && i >= 0 {
		r.Waiting, r.MetPursuer = new(w.Pursuers[i].Encounter()), w.Pursuers[i].ID
	}
	r.ready(w)
}

// BeginAgain has the day begin with another world, because the day before has changed. What the march met stands.
func (r *Record) BeginAgain(w World) {
	r.ready(&w)
	r.Start = &w
}

func (r *Record) ready(w *World) {
	w.Party.Wake()
	w.NextEncounter = nil
	if r.Scene != nil {
		w.dropFollowUp(r.Scene.Name)
	}
	w.Pursuers = slices.DeleteFunc(w.Pursuers, func(p rules.Pursuer) bool { return p.ID == r.MetPursuer })
}

// Revise gives the record a fresh copy of its day to change.
func (r *Record) Revise() *Day {
	r.Day = new(*r.Day)
	return r.Day
}

// DropCamp takes back a camp that has been rolled and not posted.
func (r *Record) DropCamp() {
	day := r.Revise()
	day.Rolls, _ = day.splitRolls()
	day.Camp, day.NightHidden = nil, false
}

// Keep files an edit on the right side of the camp.
func (r *Record) Keep(edit Edit) {
	switch {
	case r.TooManyEdits:
	case !r.Day.Posted:
		r.Before = append(r.Before, edit)
	case len(r.After) < MaxEdits:
		r.After = append(r.After, edit)
	default:
		r.TooManyEdits, r.Before, r.After = true, nil, nil
	}
}

// HasSecretEdits reports whether there are changes that the table is yet to see.
func (r *Record) HasSecretEdits() bool {
	return !r.Day.Posted && slices.ContainsFunc(r.Before, isSecret)
}

func isSecret(e Edit) bool { return e.Secret }

func isLate(e Edit) bool { return e.Late }

// BeforeCamp returns the world as the camp finds it, and the edits that no longer apply.
func (r *Record) BeforeCamp(start *World) (World, []Skipped) {
	w := start.Clone()
	r.ApplyScene(&w)
	skipped := w.replay(r.Before)
	return w, skipped
}

// KnownWorld returns the world as the table knows it while the day is under way.
func (r *Record) KnownWorld(start *World) World { return r.without(isSecret, start) }

func (r *Record) without(leftOut func(Edit) bool, start *World) World {
	w := start.Clone()
	r.ApplyScene(&w)
	w.replay(slices.DeleteFunc(slices.Clone(r.Before), leftOut))
	return w
}
