package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/action"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/journey"
	"github.com/daymarch/daymarch/core/refusal"
	"github.com/daymarch/daymarch/core/rules"
	"github.com/daymarch/daymarch/core/scene"
)

// Parts holds what a campaign seldom needs, so that a step costs the same on day 1,000 as on day 1.
// What is put there is stored with the turn or not at all.
type Parts interface {
	Table(name string) (*bestiary.Table, error)
	PutTable(*bestiary.Table)
	// WaitingTables are those of the campaign's [TableOffer]. PutWaitingTables takes nil for none.
	WaitingTables() (*WaitingTables, error)
	PutWaitingTables(*WaitingTables)
	// Atlas returns the campaign's map. A failure to read it fails the turn.
	Atlas() *atlas.Atlas
	// WaitingMap is one that waits for the GM to agree that it replaces the campaign's. PutWaitingMap takes nil
	// for none.
	WaitingMap() (*hexmap.Map, error)
	PutWaitingMap(*hexmap.Map)
	Scenes() ([]scene.Scene, error)
	PutScenes([]scene.Scene)
	// Journal returns the posted days from first to last.
	Journal(first, last int) ([]*journey.Day, error)
	PutDay(*journey.Day)
	// DayStart returns the world that a day began with. It is kept for as long as an undo can reach the day.
	DayStart(day int) (*journey.World, error)
	PutDayStart(day int, start *journey.World)
	Checkpoint(slot int) (*Game, error)
	// PutCheckpoint keeps a game as it is at the call, and CheckpointTurnStart the game as the turn found it.
	PutCheckpoint(slot int, game *Game)
	CheckpointTurnStart(slot int)
}

// TableNames lists the tables that a leg can name: the GM's own, then the built-in ones.
func (c *Campaign) TableNames() []string {
	all := slices.Clone(c.Tables)
	for _, terrain := range rules.Values[rules.Terrain]() {
		if !slices.Contains(all, terrain.String()) {
			all = append(all, terrain.String())
		}
	}
	return all
}

// Table returns the table of a name. The GM's own takes the place of a built-in one.
func (t *Turn) Table(name string) (*bestiary.Table, error) {
	if slices.Contains(t.Campaign.Tables, name) {
		return t.Parts.Table(name)
	}
	var terrain rules.Terrain
	if err := rules.ReadName(&terrain, []byte(name)); err != nil {
		return nil, refusal.New("There is no table called %s.", name).Try(action.Tables).AsSecret()
	}
	return bestiary.Builtin(terrain), nil
}

// PutTable adds a table, or replaces the one of its name. Tables are never
// removed, since an undo may bring back a route that names one.
func (t *Turn) PutTable(table *bestiary.Table) error {
	c := t.Campaign
	if !slices.Contains(c.Tables, table.Name) {
		if len(c.Tables) >= MaxTables {
			return refusal.New("A campaign holds at most %d tables. Replace one that you no longer use.", MaxTables).
				Try(action.Tables)
		}
		c.Tables = append(c.Tables, table.Name)
	}
	t.cancelEnding()
	t.Parts.PutTable(table)
	return nil
}

// marchStart returns the world that a record's march was played from.
func (t *Turn) marchStart(r *journey.Record) (*journey.World, error) {
	if r.IsUnedited() && !r.Day.Scene.ChangedWorld() {
		return &t.game.World, nil // nothing has changed since, so the usual march needs no read
	}
	return t.Parts.DayStart(r.Day.Number)
}

// campStart returns the world that a record's edits and camp are played from.
func (t *Turn) campStart(r *journey.Record) (*journey.World, error) {
	if r.Start != nil {
		return r.Start, nil
	}
	return t.marchStart(r)
}
