package campaign

import (
	"maps"
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/dice"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/worldgen"
)

// MakeMap makes the next of the maps that the campaign's seed holds. It does not yet make it the campaign's own.
func (t *Turn) MakeMap(plan worldgen.Plan) *hexmap.Map {
	c := t.Campaign
	c.MapsMade++
	for die := range uint16(4) {
		key := dice.Key{Day: c.MapsMade, Roll: uint8(rules.MapRoll), Die: die}
		plan.Seed = plan.Seed<<16 | uint64(c.Seed.Face(key, 1<<16)-1)
	}
	return worldgen.Make(plan)
}

// CheckMayReplaceMap refuses while an exploring party is between its march and its camp.
func (t *Turn) CheckMayReplaceMap() error {
	if t.game.World.Exploring != nil && t.game.UnderWay() {
		return refusal.New("The party is out on the map today. Replace it once the day's camp has been posted.").
			Try(action.NextStep)
	}
	return nil
}

// PutMap makes a map the campaign's own. If that replaces another, the party and its routes are taken off the old one.
// No undo reaches back past that, since it would put them on land that is gone.
func (t *Turn) PutMap(m *hexmap.Map) error {
	c := t.Campaign
	if c.HasMap {
		if err := t.recordOpenly(&journey.LeaveMap{}); err != nil {
			return err
		}
		for _, r := range t.game.Records() {
			r.MapReplaced = r.Day.Posted && len(r.Day.Ground.Hexes) > 0
		}
		t.game.dropWayVotes()
		if open := t.game.Scenes.Open; open != nil && open.Site != nil {
			t.game.withdrawScene()
		}
		c.dropOldestEntries(len(c.History))
	}
	c.HasMap, c.MapMadeUnasked = true, false
	t.cancelEnding()
	t.newState()
	c.land.Replace(m)
	return nil
}

// recordOpenly makes a change that the table knows of at once, even while a camp is in review.
func (t *Turn) recordOpenly(change journey.Change) error {
	if err := t.useKnownWorld(); err != nil {
		return err
	}
	return t.record(journey.Edit{Change: change})
}

// Rescale changes the miles in a hex, for routes that are found from now on, and for exploring.
func (t *Turn) Rescale(scale rules.Distance) error {
	c := t.Campaign
	c.Map.Scale = scale
	t.cancelEnding()
	if t.game.World.Exploring == nil {
		return nil
	}
	return t.recordPermanent(journey.Edit{Change: &journey.Rescale{Step: journey.StepOn(c.land, t.game.Ruleset)}})
}

// KeyedHex is a hex's site, and what the party knew of it.
type KeyedHex struct {
	At    hexmap.Coord    `json:"at"`
	Site  hexmap.Site     `json:"site,omitzero"`
	Known atlas.Knowledge `json:"known,omitzero"`
}

// Key puts a site on a hex or, given one with no name, clears the hex.
func (t *Turn) Key(at hexmap.Coord, site hexmap.Site) {
	t.checkpointCommand(ChangeEntry)
	was := t.Campaign.land.Hex(at)
	t.latestEntry().Keyed = &KeyedHex{at, was.Site, was.Known & (atlas.Entered | atlas.Played)}
	t.KeyAll(map[hexmap.Coord]hexmap.Site{at: site})
}

// KeyAll adds sites to the key. Like any upload, that is not undone.
func (t *Turn) KeyAll(sites map[hexmap.Coord]hexmap.Site) {
	for _, at := range slices.SortedFunc(maps.Keys(sites), hexmap.Coord.Compare) {
		t.Campaign.land.SetSite(at, sites[at])
	}
	t.cancelEnding()
	t.campStale = t.campStale || t.game.UnderWay()
}

// Reveal shows the party a hex, and those within so many steps.
func (t *Turn) Reveal(at hexmap.Coord, steps int) {
	t.checkpointCommand(ChangeEntry)
	t.latestEntry().Revealed = true
	t.Campaign.land.See(at, steps)
}

// Rumour tells the table of a hex, or withdraws what was told.
func (t *Turn) Rumour(change *journey.SetRumour) error {
	if err := t.useKnownWorld(); err != nil {
		return err
	}
	return t.Apply(change)
}

// undoOnMap takes back the hexes walked, the sites entered and the site keyed in what has been undone.
func (t *Turn) undoOnMap(undone *Undone) {
	land := t.Campaign.land
	if keyed := undone.Entry.Keyed; keyed != nil {
		land.SetSite(keyed.At, keyed.Site)
		land.Learn(keyed.At, keyed.Known)
	}
	if undone.Posted == nil || undone.Entry.Keyed != nil {
		return
	}
	undone.Posted.UnmarkOn(land)
	if day := t.game.LastPosted(); day != nil && day.Number == undone.Posted.Number && !t.game.lastPostedIsOffMap() {
		day.MarkOn(land)
	}
}

// lastPostedIsOffMap reports whether the latest posted day was spent on a map that has since been replaced.
func (g *Game) lastPostedIsOffMap() bool {
	return slices.ContainsFunc(g.Records(), func(r *journey.Record) bool { return r.MapReplaced })
}
