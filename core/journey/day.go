package journey

import (
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// Day is how a day turned out, and what the journal keeps of it.
// It is replaced, never changed, so a pointer to one always shows the same day.
type Day struct {
	Number int `json:"number"`
	// Ruleset and Resting are the rules that the day was played under, and that any replay of it uses.
	Ruleset *rules.Ruleset `json:"ruleset"`
	Resting rules.Resting  `json:"resting,omitzero"`
	Orders  rules.Orders   `json:"orders"`
	Weather rules.Weather  `json:"weather,omitzero"`

	// Scene is the ballot's, as it was played. SceneTold is set if the march's message told of it.
	Scene     *PlayedScene `json:"scene,omitzero"`
	SceneTold bool         `json:"scene_told,omitzero"`
	// Said are the GM's own lines in the report.
	Said []string `json:"said,omitempty"`

	Encounter *rules.Encounter `json:"encounter,omitzero"`
	// Hidden is set when the table was not told of the encounter, and NightHidden likewise for the camp's.
	Hidden      bool         `json:"hidden,omitzero"`
	NightHidden bool         `json:"night_hidden,omitzero"`
	Rolls       []rules.Roll `json:"rolls,omitempty"`

	// Camp and Ground are set once the second step has been rolled.
	Camp   *rules.Camp `json:"camp,omitzero"`
	Ground Ground      `json:"ground,omitzero"`
	Quarry string      `json:"quarry,omitzero"`
	// Pursuers are as the camp left them.
	Pursuers []rules.Pursuer `json:"pursuers,omitempty"`
	Posted   bool            `json:"posted,omitzero"`
	// Corrected is set when the day was worked out again after it was posted.
	Corrected bool `json:"corrected,omitzero"`
}

// Ground is where a day was spent.
type Ground struct {
	Route  string         `json:"route,omitzero"`
	Length rules.Distance `json:"length,omitzero"`
	// Start, Camp and Next are the terrain at the day's start, at its end, and beyond.
	Start rules.Terrain `json:"start,omitzero"`
	Camp  rules.Terrain `json:"camp,omitzero"`
	Next  rules.Terrain `json:"next,omitzero"`
	// Journey is the [World.Journey] that the day was part of, and Offset how far into it the route begins.
	Journey int            `json:"journey,omitzero"`
	Offset  rules.Distance `json:"offset,omitzero"`
	// Hexes are those of the GM's map that the day passed, from first to last.
	Hexes []hexmap.Coord `json:"hexes,omitempty"`
	Discoveries
	// Trek is set on a day of exploring. Such a day has no route, and its distances count from no place in particular.
	Trek *Trek `json:"trek,omitzero"`
}

// Roll returns the day's roll of a label, or nil.
func (d *Day) Roll(label rules.Label) *rules.Roll {
	for i := range d.Rolls {
		if label.Covers(d.Rolls[i].Label) {
			return &d.Rolls[i]
		}
	}
	return nil
}

// Night returns what came to the camp, or nil.
func (d *Day) Night() *rules.Encounter {
	if d.Camp == nil {
		return nil
	}
	return d.Camp.Night
}

// EncounterOf returns the encounter that a roll belongs to, or nil.
func (d *Day) EncounterOf(label rules.Label) *rules.Encounter {
	if label.AboutNight() {
		return d.Night()
	}
	return d.Encounter
}

// splitRolls parts the march's rolls from the camp's.
func (d *Day) splitRolls() (march, camp []rules.Roll) {
	n := 0
	for n < len(d.Rolls) && d.Rolls[n].AtMarch() {
		n++
	}
	return slices.Clip(d.Rolls[:n]), d.Rolls[n:]
}
