package atlas

import (
	"maps"

	"github.com/daymarch/daymarch/core/hexmap"
)

// Excerpt is a copy of the map, or of a part of it, with what the party knows.
type Excerpt struct {
	Map *hexmap.Map
	// Known has each hex that has been seen. Some may be beyond the map's edge.
	Known map[hexmap.Coord]Knowledge
}

// Whole returns all of the map.
func (a *Atlas) Whole() Excerpt {
	index := a.Index()
	whole := a.excerpt(index.Regions)
	whole.Map.Opening = index.Opening
	return whole
}

// Around returns a part of the map that has every hex within so many steps of one.
func (a *Atlas) Around(at hexmap.Coord, steps int) Excerpt {
	return a.excerpt(a.regionsNear(at, steps))
}

func (a *Atlas) excerpt(ids []RegionID) Excerpt {
	a.load(ids)
	m, known := hexmap.New(nil), map[hexmap.Coord]Knowledge{}
	for _, id := range ids {
		if region := a.regions[id]; region != nil {
			region.copyTo(id, m, known)
		}
	}
	m.Hexes, m.Scale = hexmap.New(m.Hexes).Hexes, a.Scale
	return Excerpt{m, known}
}

func (r *Region) copyTo(id RegionID, m *hexmap.Map, known map[hexmap.Coord]Knowledge) {
	maps.Copy(m.Sites, r.Sites)
	for i := range regionHexes {
		at := coordOf(id, i)
		if hex := r.hex(at); hex.OnMap {
			m.Hexes = append(m.Hexes, hex.Hex)
		}
		if r.Roads[i] != 0 {
			m.Roads[at] = hexmap.Sides(r.Roads[i])
		}
		if r.Rivers[i] != 0 {
			m.Rivers[at] = hexmap.Sides(r.Rivers[i])
		}
		if r.Known[i] != 0 {
			known[at] = Knowledge(r.Known[i])
		}
	}
}

// Only returns the land in some hexes, without its sites. A road or a river is kept only between two of them.
func (e Excerpt) Only(shown map[hexmap.Coord]bool) *hexmap.Map {
	m := hexmap.New(nil)
	m.Scale = e.Map.Scale
	for _, hex := range e.Map.Hexes {
		if !shown[hex.At] {
			continue
		}
		m.Hexes = append(m.Hexes, hex)
		for side, next := range hex.At.Neighbours() {
			if shown[next] && e.Map.Roads[hex.At].Has(side) {
				m.Roads.Lead(hex.At, next)
			}
			if shown[next] && e.Map.Rivers[hex.At].Has(side) {
				m.Rivers.Lead(hex.At, next)
			}
		}
	}
	return m
}

// KnownRegion is what the party knows of a region, as an export holds it.
type KnownRegion struct {
	ID    RegionID          `json:"region"`
	Known [regionHexes]byte `json:"known"`
}

// ExportKnown returns all that the party knows.
func (a *Atlas) ExportKnown() []KnownRegion {
	ids, all := a.Index().Regions, []KnownRegion{}
	a.load(ids)
	for _, id := range ids {
		if region := a.regions[id]; region != nil && region.Known != noRegion.Known {
			all = append(all, KnownRegion{id, region.Known})
		}
	}
	return all
}

// ImportKnown has the party know what [Atlas.ExportKnown] returned.
func (a *Atlas) ImportKnown(all []KnownRegion) {
	for _, region := range all {
		a.change(coordOf(region.ID, 0)).Known = region.Known
	}
}
