package drawing

import (
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/core/hexmap"
)

// lineStyle is how a river, a road or a path is drawn.
type lineStyle struct {
	name          string
	fill, outline color.NRGBA
	// width is in radii, and thinnest in pixels.
	width, thinnest float64
	// meander is how far from straight the line is where it crosses between hexes, in radians.
	meander float64
	// A dotted line has dots on a solid outline.
	dotted bool
}

var (
	riverLine = lineStyle{name: "River", fill: rgb(0x80b5d6), outline: rgb(0x4583b0), width: .11, thinnest: 1.2,
		meander: .7}
	roadLine   = lineStyle{name: "Road", fill: rgb(0xf7e7bd), outline: rgb(0x6b4a2a), width: .085, thinnest: 1}
	walkedLine = lineStyle{name: "Walked", fill: crimson, outline: offWhite, width: .17, thinnest: 6}
	aheadLine  = lineStyle{name: "Ahead", fill: gold, outline: darkBrown, width: .14, thinnest: 6, dotted: true}
)

// segment is the part of a line that lies in one hex.
type segment struct {
	at    hexmap.Coord
	sides hexmap.Sides
}

// drawLine draws every outline before any fill, so that segments join without a seam.
func (m *mapLayout) drawLine(style *lineStyle, segments []segment) {
	for layer := range 2 {
		for _, seg := range segments {
			draw := func(p pen) { style.draw(p, layer, curves(seg.sides)) }
			m.addHexSprite(seg.at, style.name, layer<<6|int(seg.sides), draw)
		}
	}
	if len(segments) > 0 {
		m.legend.add(lineGroup, style.name, func(p pen) {
			for layer := range 2 {
				p.at(0, 0, 1.7, func(p pen) { style.draw(p, layer, [][2]gg.Point{{{X: -.5, Y: .15}, {X: .5, Y: .1}}}) })
			}
		})
	}
}

// networkSegments returns the visible parts of a network. A link shows only if both its hexes are known, so the
// picture does not reveal where a road goes under fog.
func (m *mapLayout) networkSegments(network hexmap.Network) []segment {
	var segments []segment
	for _, hex := range m.visible {
		if network[hex.At] == 0 || hex.Water {
			continue
		}
		if sides := network[hex.At] & m.knownSides(hex.At); sides != 0 {
			segments = append(segments, segment{hex.At, sides})
		}
	}
	return segments
}

// pathSegments returns the parts of a path that are in view, each once.
func (m *mapLayout) pathSegments(path []hexmap.Coord) []segment {
	network := hexmap.Network{}
	network.Join(path...)
	var segments []segment
	for _, at := range path {
		if sides := network[at]; sides != 0 && m.shows(at) {
			segments = append(segments, segment{at, sides})
			delete(network, at)
		}
	}
	return segments
}

func sideAngle(side int) float64 { return float64(side*60-150) * math.Pi / 180 }

// curves returns the ends of the curves in a hex. Two sides are joined by one curve; otherwise each side is joined
// to the centre.
func curves(sides hexmap.Sides) [][2]gg.Point {
	var spokes [][2]gg.Point
	for side := range 6 {
		if sides.Has(side) {
			angle := sideAngle(side)
			spokes = append(spokes, [2]gg.Point{{X: sin60 * math.Cos(angle), Y: sin60 * math.Sin(angle)}})
		}
	}
	if len(spokes) == 2 {
		return [][2]gg.Point{{spokes[0][0], spokes[1][0]}}
	}
	return spokes
}

func (s *lineStyle) draw(p pen, layer int, curves [][2]gg.Point) {
	fill := max(s.width, s.thinnest/p.unit)
	colour, width := s.fill, fill
	if fill*p.unit < 1.5 {
		// There is no room for two colours, and the darker shows better.
		colour = s.outline
	} else if layer == 0 {
		colour, width = s.outline, fill+max(.07, 2.4/p.unit)
	}
	for _, ends := range curves {
		from, to := ends[0], ends[1]
		if !s.dotted || layer == 0 {
			a, b := s.control(from), s.control(to)
			p.MoveTo(from.X, from.Y)
			p.CubicTo(a.X, a.Y, b.X, b.Y, to.X, to.Y)
			p.stroke(colour, width)
			continue
		}
		dots := math.Ceil((from.Distance(gg.Point{}) + to.Distance(gg.Point{})) / (2.2 * fill))
		for t := .5 / dots; t < 1; t += 1 / dots {
			dot := from.Interpolate(to, t)
			if to != (gg.Point{}) {
				dot = from.Interpolate(gg.Point{}, t).Interpolate(gg.Point{}.Interpolate(to, t), t)
			}
			p.circles(dot.X, dot.Y, width/2).fill(colour)
		}
	}
}

// control returns the Bézier control point for a curve's end. The next hex uses the same angle, so the two curves
// meet smoothly.
func (s *lineStyle) control(end gg.Point) gg.Point {
	x, y := gg.Rotate(s.meander).TransformVector(end.X, end.Y)
	return gg.Point{X: end.X - x*2/3, Y: end.Y - y*2/3}
}
