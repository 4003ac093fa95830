package drawing

import (
	"math"
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

// hexesOf lists the members of a set, in order.
func hexesOf(set map[hexmap.Coord]bool) []hexmap.Coord {
	var hexes []hexmap.Coord
	for at, member := range set {
		if member {
			hexes = append(hexes, at)
		}
	}
	slices.SortFunc(hexes, hexmap.Coord.Compare)
	return hexes
}

// knownAmong returns the set of those hexes that are clear of fog.
func knownAmong(m *picture.Map, hexes []hexmap.Coord) map[hexmap.Coord]bool {
	set := map[hexmap.Coord]bool{}
	for _, at := range hexes {
		if m.Known == nil || m.Known[at] {
			set[at] = true
		}
	}
	return set
}

// onlySeen reports whether a visible hex is drawn pale.
func (m *mapLayout) onlySeen(hex hexmap.Hex) bool { return m.Known != nil && !m.walked[hex.At] }

// beyondEdge reports whether a hex is known not to be on the map.
func (m *mapLayout) beyondEdge(at hexmap.Coord) bool {
	if !m.known(at) {
		return false
	}
	_, onMap := m.Land.Hex(at)
	return !onMap
}

// drawMapEdge hatches the hexes that players know to be beyond the map's edge.
func (m *mapLayout) drawMapEdge() {
	for _, at := range hexesOf(m.Known) {
		if m.shows(at) && m.beyondEdge(at) {
			m.addHexSprite(at, "map's edge", 0, func(p pen) { edgeTile(p, m.aspect()) })
			m.legend.add(knowledgeGroup, "Off the map", func(p pen) { edgeTile(p, sin60) })
		}
	}
}

func edgeTile(p pen, aspect float64) {
	ground, hatching := rgb(0x3a332d), rgb(0x8a7c69)
	p.tile(aspect, ground, ground)
	if p.unit < minSymbolRadius {
		return
	}
	// The stripes run parallel to two of the sides, at a spacing that lines them up from hex to hex.
	for _, x := range []float64{.25, .75} {
		p.line(x-.5, -aspect, x/2-1, x*aspect).line(.5-x, aspect, 1-x/2, -x*aspect)
	}
	p.stroke(hatching, .09)
}

// outlineWalked draws a line around the land that the party has walked, so that it is told by more than its colour.
// With nothing visited, the path alone shows that land.
func (m *mapLayout) outlineWalked() {
	if len(m.Visited) == 0 {
		return
	}
	for _, hex := range m.visible {
		if !m.walked[hex.At] {
			continue
		}
		var sides hexmap.Sides
		for side, next := range hex.At.Neighbours() {
			if !m.walked[next] {
				sides |= 1 << side
			}
		}
		m.addHexSprite(hex.At, "walked", int(sides), func(p pen) { m.drawWalkedOutline(p, m.aspect(), sides) })
	}
}

// drawWalkedOutline adds a dot on a GM's map, where no pale land shows which side of the line was walked.
func (m *mapLayout) drawWalkedOutline(p pen, aspect float64, sides hexmap.Sides) {
	for side := range 6 {
		if sides.Has(side) {
			from, to := sideAngle(side)-math.Pi/6, sideAngle(side)+math.Pi/6
			p.line(math.Cos(from), math.Sin(from)*aspect/sin60, math.Cos(to), math.Sin(to)*aspect/sin60)
		}
	}
	if m.Known == nil {
		p.stroke(rgb(0x5c1018), min(3/p.unit, .3))
		p.circles(0, 0, .13).outlined(crimson, offWhite, .06)
		return
	}
	p.stroke(rgb(0x54402c), min(3.5/p.unit, .12))
}

// listKnowledge adds walked, seen and unknown hexes to the legend, each if it is in view and is drawn apart.
func (m *mapLayout) listKnowledge() {
	const allSides = 1<<6 - 1
	sample := &terrainStyles[rules.Forest]
	seen := slices.ContainsFunc(m.visible, m.onlySeen)
	walked := slices.ContainsFunc(m.visible, func(hex hexmap.Hex) bool { return m.walked[hex.At] })
	var states legend
	if walked && len(m.Visited) > 0 {
		states.add(knowledgeGroup, "Walked hex", func(p pen) {
			sample.draw(p, sin60, legendTile)
			m.drawWalkedOutline(p, sin60, allSides)
		})
	}
	if seen {
		states.add(knowledgeGroup, "Seen hex", func(p pen) {
			p.pale = true
			sample.draw(p, sin60, legendTile)
		})
	}
	if m.Known != nil && m.showsFog() {
		states.add(knowledgeGroup, "Unknown", func(p pen) {
			p.tile(sin60, deepFog, deepFog)
			p.at(0, 0, .68, func(p pen) { cloud(p, 0) })
		})
	}
	m.legend = append(states, m.legend...)
}

func (m *mapLayout) showsFog() bool {
	if m.radius < minSymbolRadius {
		return true
	}
	for at := range m.bounds().All() {
		if !m.known(at) && m.shows(at) {
			return true
		}
	}
	return false
}
