package drawing

import (
	"image/color"
	"math"

	"github.com/daymarch/daymarch/core/hexmap"
)

// Fog is darker than any terrain, and is paler at its edge.
var (
	deepFog = rgb(0x3f4a63)
	thinFog = rgb(0x8793ab)
	fogRim  = rgb(0xe4e8f0)
)

// fogDepths is how many hexes in from its edge the fog reaches its full depth.
const fogDepths = 4

// drawFog covers every hex that is not known. It uses only coordinates, and is drawn after the land so that its
// edge can overlap the known hexes.
func (m *mapLayout) drawFog() {
	if m.Known == nil || m.radius < minSymbolRadius {
		return
	}
	depths := m.fogDepths()
	var hexes []hexmap.Coord
	for at := range m.bounds().All() {
		if !m.Known[at] && m.shows(at) {
			hexes = append(hexes, at)
		}
	}
	for _, at := range hexes {
		shade := fogShade(depths, at)
		m.addHexSprite(at, "fog", int(shade.B), func(p pen) { p.tile(m.aspect(), shade, mix(shade, fogRim, .07)) })
	}
	for _, at := range hexes {
		if depth, near := depths[at]; (!near || depth > 2) && hasCloud(at) {
			kind := int(at.Noise(2) % 4)
			m.addSprite(m.centreOf(at), SpriteKey{"cloud", kind, 1.15 * m.radius}, func(p pen) { cloud(p, kind) })
		}
	}
	for layer, colour := range []color.NRGBA{mix(thinFog, fogRim, .38), mix(thinFog, fogRim, .85)} {
		for _, at := range hexes {
			if sides := m.knownSides(at); sides != 0 {
				m.addHexSprite(at, "edge", layer<<6|int(sides), func(p pen) { drawFogEdge(p, sides, layer, colour) })
			}
		}
	}
}

// fogDepths gives the steps to a known hex, for each hex near enough to one.
func (m *mapLayout) fogDepths() map[hexmap.Coord]int {
	depths := map[hexmap.Coord]int{}
	var edge []hexmap.Coord
	for at := range m.bounds().All() {
		if m.Known[at] {
			depths[at], edge = 0, append(edge, at)
		}
	}
	for ; len(edge) > 0 && depths[edge[0]] < fogDepths-1; edge = edge[1:] {
		for _, next := range edge[0].Neighbours() {
			if _, seen := depths[next]; !seen {
				depths[next], edge = depths[edge[0]]+1, append(edge, next)
			}
		}
	}
	return depths
}

func fogShade(depths map[hexmap.Coord]int, at hexmap.Coord) color.NRGBA {
	if depth, near := depths[at]; near {
		return mix(deepFog, thinFog, [fogDepths]float64{1: 1, 2: .55, 3: .25}[depth])
	}
	return mix(deepFog, thinFog, .04*float64(at.Noise(1)%3))
}

// hasCloud picks hexes at random, but never two that touch.
func hasCloud(at hexmap.Coord) bool {
	for _, next := range at.Neighbours() {
		if next.Noise(3) > at.Noise(3) {
			return false
		}
	}
	return true
}

func cloud(p pen, kind int) {
	side, size := float64(1-2*(kind&1)), 1-.22*float64(kind>>1)
	body := mix(deepFog, thinFog, .62)
	p.at(0, 0, size, func(p pen) {
		puffs := func(drop float64) pen {
			p.DrawRoundedRectangle(-.95, drop, 1.9, .36, .18)
			return p.circles(-.5*side, drop+.04, .28, -.08*side, drop-.12, .42, .42*side, drop+.02, .31)
		}
		puffs(-.05).fill(mix(thinFog, fogRim, .2))
		puffs(0).fill(body)
		p.line(-.3*side, .52, .55*side, .52).line(.75*side, .52, 1.1*side, .52).stroke(body, .07)
	})
}

// drawFogEdge draws circles along the sides of a hex that face known land. Layer 1 has smaller circles than layer
// 0, nearer the land.
func drawFogEdge(p pen, sides hexmap.Sides, layer int, colour color.NRGBA) {
	out, swell := []float64{.62, .84}[layer]*sin60, []float64{1.3, .76}[layer]
	for side := range 6 {
		if !sides.Has(side) {
			continue
		}
		for i, radius := range []float64{.26, .34, .29} {
			turn := float64(i-1) * .5
			angle, reach := sideAngle(side)+turn, out/math.Cos(turn)
			p.circles(reach*math.Cos(angle), reach*math.Sin(angle), swell*radius)
		}
	}
	p.fill(colour)
}

func (m *mapLayout) knownSides(at hexmap.Coord) hexmap.Sides {
	var sides hexmap.Sides
	for side, next := range at.Neighbours() {
		if m.known(next) {
			sides |= 1 << side
		}
	}
	return sides
}
