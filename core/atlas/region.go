package atlas

import (
	"github.com/daymarch/daymarch/core/hexmap"
)

// A region is a square of 8 columns and 8 rows.
const (
	regionShift = 3
	regionSide  = 1 << regionShift
	regionHexes = regionSide * regionSide
)

// RegionID is a region's place among the regions.
type RegionID = hexmap.Coord

// Region is a part of the map as it is stored. Each array has a byte for each hex, column by column.
type Region struct {
	// Present has a bit for each hex that the map has.
	Present uint64                       `json:"present"`
	Ground  [regionHexes]byte            `json:"ground"`
	Roads   [regionHexes]byte            `json:"roads,omitzero"`
	Rivers  [regionHexes]byte            `json:"rivers,omitzero"`
	Labels  map[hexmap.Coord]string      `json:"labels,omitempty"`
	Sites   map[hexmap.Coord]hexmap.Site `json:"sites,omitempty"`
	// Known has the [Knowledge] of each hex.
	Known [regionHexes]byte `json:"known,omitzero"`
}

func regionOf(at hexmap.Coord) RegionID {
	return RegionID{Col: at.Col >> regionShift, Row: at.Row >> regionShift}
}

// indexOf is a hex's place in the arrays of its region.
func indexOf(at hexmap.Coord) int {
	return int(at.Col&(regionSide-1))<<regionShift | int(at.Row&(regionSide-1))
}

func coordOf(id RegionID, index int) hexmap.Coord {
	return hexmap.Coord{
		Col: id.Col<<regionShift | int16(index>>regionShift), Row: id.Row<<regionShift | int16(index&(regionSide-1)),
	}
}

// ground returns a hex without its label or its site.
func (r *Region) ground(at hexmap.Coord) Hex {
	i := indexOf(at)
	return Hex{
		Hex: hexmap.HexOf(at, r.Ground[i]), OnMap: r.Present&(1<<i) != 0,
		Roads: hexmap.Sides(r.Roads[i]), Rivers: hexmap.Sides(r.Rivers[i]), Known: Knowledge(r.Known[i]),
	}
}

func (r *Region) hex(at hexmap.Coord) Hex {
	hex := r.ground(at)
	hex.Label, hex.Site = r.Labels[at], r.Sites[at]
	return hex
}

// mayHaveName is a quick test that leaves out most hexes.
func (r *Region) mayHaveName(at hexmap.Coord) bool {
	_, keyed := r.Sites[at]
	return keyed || r.Labels[at] != "" || hexmap.HexOf(at, r.Ground[indexOf(at)]).Settlement == hexmap.Town
}

func (r *Region) put(m *hexmap.Map, hex hexmap.Hex) {
	i := indexOf(hex.At)
	r.Present |= 1 << i
	r.Ground[i], r.Roads[i], r.Rivers[i] = hex.Ground(), byte(m.Roads[hex.At]), byte(m.Rivers[hex.At])
	if hex.Label != "" {
		r.Labels = with(r.Labels, hex.At, hex.Label)
	}
	if site, keyed := m.Sites[hex.At]; keyed {
		r.Sites = with(r.Sites, hex.At, site)
	}
}

// with adds to a map that may be nil.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	if m == nil {
		m = map[K]V{}
	}
	m[key] = value
	return m
}
