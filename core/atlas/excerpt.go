package atlas

import (
	"slices"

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
	index, whole := a.Index(), a.newExcerpt()
	a.load(index.Regions)
	for _, id := range index.Regions {
		for i := range regionHexes {
			whole.add(a.Hex(coordOf(id, i)))
		}
	}
	slices.SortFunc(whole.Map.Hexes, func(a, b hexmap.Hex) int { return a.At.Compare(b.At) })
	whole.Map.Opening = index.Opening
	return whole
}

// Around returns the part of the map that is within so many columns and rows of a hex.
func (a *Atlas) Around(centre hexmap.Coord, steps int) Excerpt {
	a.load(a.regionsNear(centre, steps))
	part := a.newExcerpt()
	part.Map.Hexes = make([]hexmap.Hex, 0, (2*steps+1)*(2*steps+1))
	for at := range hexmap.BoundsOf(centre).Grown(int16(steps)).All() {
		part.add(a.Hex(at))
	}
	return part
}

func (a *Atlas) newExcerpt() Excerpt {
	m := hexmap.New(nil)
	m.Scale = a.Scale
	return Excerpt{m, map[hexmap.Coord]Knowledge{}}
}

func (e Excerpt) add(hex Hex) {
	if hex.OnMap {
		e.Map.Hexes = append(e.Map.Hexes, hex.Hex)
	}
	if hex.HasSite() {
		e.Map.Sites[hex.At] = hex.Site
	}
	if hex.Roads != 0 {
		e.Map.Roads[hex.At] = hex.Roads
	}
	if hex.Rivers != 0 {
		e.Map.Rivers[hex.At] = hex.Rivers
	}
	if hex.Known != 0 {
		e.Known[hex.At] = hex.Known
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
		if region := a.region(coordOf(id, 0)); region.Known != noRegion.Known {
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
