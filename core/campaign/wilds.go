package campaign

import (
	"slices"

	"github.com/daymarch/daymarch/core/bestiary"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/names"
	"github.com/daymarch/daymarch/core/rules"
)

// Plant sets the next march's encounter. Nil gives it back to the die.
type Plant struct {
	Encounter *rules.Encounter `json:"encounter,omitempty"`
}

func (p *Plant) apply(w *World) *Refusal {
	w.Planted = p.Encounter
	return nil
}

// Pursue sets pursuers on the party, changes those of that name, or calls them off.
type Pursue struct {
	Pursuer rules.Pursuer `json:"pursuer"`
	Off     bool          `json:"off,omitempty"`
}

func (p *Pursue) apply(w *World) *Refusal {
	pursuer := p.Pursuer
	i := slices.IndexFunc(w.Pursuers, func(old rules.Pursuer) bool { return names.Same(old.Name, pursuer.Name) })
	switch {
	case i < 0 && p.Off:
		return Refuse("Nothing called %s is pursuing the party.", pursuer.Name).Try("gm pursuer")
	case p.Off:
		w.Pursuers = slices.Delete(w.Pursuers, i, i+1)
	case i >= 0:
		pursuer.ID = w.Pursuers[i].ID
		w.Pursuers[i] = pursuer
	case slices.ContainsFunc(w.Pursuers, func(old rules.Pursuer) bool { return names.Alike(old.Name, pursuer.Name) }):
		return Refuse("%s looks too much like the name of other pursuers.", pursuer.Name).Try("gm pursuer")
	case len(w.Pursuers) >= MaxPursuers:
		return Refuse("At most %d groups can pursue the party.", MaxPursuers)
	default:
		pursuer.ID = 1
		for slices.ContainsFunc(w.Pursuers, func(old rules.Pursuer) bool { return old.ID == pursuer.ID }) {
			pursuer.ID++
		}
		w.Pursuers = append(w.Pursuers, pursuer)
	}
	return nil
}

// Hunt sets the party's quarry. Nil ends the hunt.
type Hunt struct {
	Quarry *rules.Quarry `json:"quarry,omitempty"`
}

func (h *Hunt) apply(w *World) *Refusal {
	if h.Quarry == nil && w.Quarry == nil {
		return Refuse("The party is not tracking anything.").Try("gm quarry Stag dc=13")
	}
	w.Quarry = h.Quarry
	return nil
}

// SetSky changes the weather. A spell of one kind leaves random weather to follow it.
type SetSky struct {
	Sky Sky `json:"sky"`
}

func (s *SetSky) apply(w *World) *Refusal {
	random := s.Sky.Random || s.Sky.Weather != rules.NoWeather && w.Sky.Random
	w.Sky = s.Sky
	w.Sky.Random = random
	return nil
}

func builtinTable(name string) *bestiary.Table {
	for _, terrain := range rules.Values[rules.Terrain]() {
		if terrain.String() == name {
			return bestiary.Builtin(terrain)
		}
	}
	return nil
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

// Table returns the table of a name. The GM's own stands in for a built-in one.
func (t *Turn) Table(name string) (*bestiary.Table, error) {
	if slices.Contains(t.Tables, name) {
		return t.Shelf.Table(name)
	}
	if table := builtinTable(name); table != nil {
		return table, nil
	}
	return nil, Refuse("There is no table called %s.", name).Try("gm table").InPrivate()
}

// PutTable adds a table, or replaces the one of its name. Tables are never
// removed, since an undo may bring back a route that names one.
func (t *Turn) PutTable(table *bestiary.Table) error {
	if !slices.Contains(t.Tables, table.Name) {
		if len(t.Tables) >= MaxTables {
			return Refuse("A campaign holds at most %d tables. Replace one that you no longer use.", MaxTables).Try("gm table")
		}
		t.Tables = append(t.Tables, table.Name)
	}
	t.stayOpen()
	t.Shelf.PutTable(table)
	return nil
}

// PutMap makes a map the campaign's own.
func (t *Turn) PutMap(m *hexmap.Map) {
	t.HasMap = true
	t.stayOpen()
	t.Shelf.PutMap(m)
}
