package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/phrase"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
)

// SetEncounter sets what the next march meets. Nil leaves that to the die again.
type SetEncounter struct {
	Encounter *rules.Encounter `json:"encounter,omitzero"`
}

var setEncounterKind = register[SetEncounter]("set-encounter")

func (*SetEncounter) kind() changeKind { return setEncounterKind }

func (s *SetEncounter) Apply(w *World) error {
	w.NextEncounter = s.Encounter
	return nil
}

func (s *SetEncounter) Describe(Narrator) string {
	if s.Encounter == nil {
		return "left the next march's encounter to the die"
	}
	return "set the next march's encounter: " + phrase.Bracketed(s.Encounter.Text, phrase.Senses(s.Encounter.Senses))
}

// SetPursuer sets pursuers on the party, changes those of that name, or calls them off.
type SetPursuer struct {
	Pursuer rules.Pursuer `json:"pursuer"`
	Off     bool          `json:"off,omitzero"`
}

var setPursuerKind = register[SetPursuer]("set-pursuer")

func (*SetPursuer) kind() changeKind { return setPursuerKind }

func (s *SetPursuer) Apply(w *World) error {
	pursuer := s.Pursuer
	i := slices.IndexFunc(w.Pursuers, func(old rules.Pursuer) bool { return names.Same(old.Name, pursuer.Name) })
	switch {
	case i < 0 && s.Off:
		return refusal.New("Nothing called %s is pursuing the party.", pursuer.Name).Try(action.Pursuers)
	case s.Off:
		w.Pursuers = slices.Delete(w.Pursuers, i, i+1)
	case i >= 0:
		pursuer.ID = w.Pursuers[i].ID
		w.Pursuers[i] = pursuer
	case slices.ContainsFunc(w.Pursuers, func(old rules.Pursuer) bool { return names.Alike(old.Name, pursuer.Name) }):
		return refusal.New("%s looks too much like the name of other pursuers.", pursuer.Name).Try(action.Pursuers)
	case len(w.Pursuers) >= MaxPursuers:
		return refusal.New("At most %d groups can pursue the party.", MaxPursuers)
	default:
		pursuer.ID = 1
		for slices.ContainsFunc(w.Pursuers, func(old rules.Pursuer) bool { return old.ID == pursuer.ID }) {
			pursuer.ID++
		}
		w.Pursuers = append(w.Pursuers, pursuer)
	}
	return nil
}

func (s *SetPursuer) Describe(n Narrator) string {
	if s.Off {
		return "called off " + s.Pursuer.Name
	}
	return "set pursuers on the party. " + phrase.Pursuer(n.Ruleset, s.Pursuer)
}

// SetQuarry sets what the party is tracking. Nil ends the hunt.
type SetQuarry struct {
	Quarry *rules.Quarry `json:"quarry,omitzero"`
}

var setQuarryKind = register[SetQuarry]("set-quarry")

func (*SetQuarry) kind() changeKind { return setQuarryKind }

func (s *SetQuarry) Apply(w *World) error {
	if s.Quarry == nil && w.Quarry == nil {
		return refusal.New("The party is not tracking anything.").Try(action.QuarryExample)
	}
	if s.Quarry != nil && s.Quarry.Follow && w.Exploring != nil {
		return refusal.New("An exploring party has no route for the trail to be. " +
			"Leave out follow, and show where the trail leads with gm way or gm rumour.").Try(action.QuarryExample)
	}
	w.Quarry = s.Quarry
	return nil
}

func (s *SetQuarry) Describe(n Narrator) string {
	if s.Quarry == nil {
		return "ended the hunt"
	}
	return "set the party to track " + phrase.Quarry(s.Quarry, n.ShowDCs)
}

func (s *SetQuarry) Result(n Narrator) string {
	if s.Quarry != nil && !s.Quarry.Follow && n.World.Party.Holder(rules.Tracker, rules.Survival) == nil {
		return "Nobody has the track job yet."
	}
	return ""
}

// SetWeather changes the weather. If it was random, it is random again once a fixed weather has passed.
type SetWeather struct {
	Plan WeatherPlan `json:"plan"`
}

var setWeatherKind = register[SetWeather]("set-weather")

func (*SetWeather) kind() changeKind { return setWeatherKind }

func (s *SetWeather) Apply(w *World) error {
	random := s.Plan.Random || s.Plan.Fixed != rules.NoWeather && w.Weather.Random
	w.Weather = s.Plan
	w.Weather.Random = random
	return nil
}

func (s *SetWeather) Describe(n Narrator) string {
	switch {
	case s.Plan.Fixed != rules.NoWeather:
		return "set the weather " + phrase.ForDays(s.Plan.Days) + ": " + phrase.Weather(n.Ruleset, s.Plan.Fixed)
	case s.Plan.Random:
		return "made the weather random, by the terrain"
	}
	return "turned the weather off"
}
