package campaign

import (
	"cmp"

	"github.com/daymarch/daymarch/core/rules"
)

// SetFounder makes someone the only person in a new campaign, as its GM, and the turn's actor.
func (t *Turn) SetFounder(who Identity) {
	t.Campaign.People = []Person{{Identity: who, GM: true}}
	t.Campaign.Founder, t.Actor = 1, 1
}

// Found begins a new campaign. The ruleset is nil if its founder named none.
func (t *Turn) Found(name string, ruleset *rules.Ruleset, zone string) {
	t.Campaign.Name, t.Campaign.DefaultRules = name, ruleset == nil
	t.game.Ruleset, t.game.Schedule.Zone = cmp.Or(ruleset, t.game.Ruleset), zone
}

// Import makes a new campaign into an exported one, paused. It keeps its own ID, chat and founder.
func (t *Turn) Import(exported *Campaign) {
	c, imported := t.Campaign, exported.Portable()
	imported.ID, imported.Chat, imported.People, imported.Founder = c.ID, c.Chat, c.People, c.Founder
	imported.Map, imported.land = c.Map, c.land // the export's map has already been put among the parts
	*c = *imported
	t.game.Pause = Pause{Why: Imported}
	c.Board.Ballot = t.game.DayNumber() + 1
	t.before.Phase = t.game.Phase()
}

// BeginEnding pauses the campaign, which is to be deleted once its last export has been delivered.
func (t *Turn) BeginEnding() { t.Campaign.Ending, t.game.Pause = true, Pause{Why: PausedByGM} }

// cancelEnding keeps a campaign that has changed since its last export was made.
func (t *Turn) cancelEnding() { t.Campaign.Ending = false }
