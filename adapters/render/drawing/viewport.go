package drawing

import (
	"image"
	"math"

	"github.com/daymarch/daymarch/core/hexmap"
)

// The size of the panel, which is the part of the picture that shows the map.
const (
	panelWidth     = pictureWidth - 2*margin
	panelTop       = headingHeight + 20
	minPanelHeight = 640
	maxPanelHeight = 1400
)

// Radii of a hex, in pixels.
const (
	maxRadius = 84
	// A map that would be drawn smaller than this is cropped to its route.
	minWholeMapRadius = 44
	// A cropped map is drawn no larger than this.
	maxJourneyRadius = 68
	// What an exploring party knows is cropped to the party if it would be drawn smaller than this.
	minExploringRadius = 22
	// A hex smaller than this is drawn as a colour alone.
	minSymbolRadius = 14
)

// viewport converts between hexes and pixels.
type viewport struct {
	panel image.Rectangle
	// radius is the distance from a hex's centre to a corner, and halfHeight to its top side.
	radius, halfHeight float64
	// origin is the centre of hex 0000.
	origin image.Point
}

// fit shows a block of hexes as large as the panel lets it.
func fit(b hexmap.Bounds, largest float64) viewport {
	const padding = 24
	across, down := 1.5*(float64(b.Max.Col)-float64(b.Min.Col))+2, 2*(float64(b.Max.Row)-float64(b.Min.Row))+3
	v := viewport{radius: min(largest, (panelWidth-padding)/across, (maxPanelHeight-padding)/down/sin60)}
	v.halfHeight = v.radius * sin60
	if v.radius >= minHexagonRadius {
		// Hexes that are whole pixels apart can share a sprite.
		v.radius = 2 * math.Floor(v.radius/2)
		v.halfHeight = math.Floor(v.radius * sin60)
	}
	height := max(minPanelHeight, int(down*v.halfHeight)+2*padding)
	v.panel = image.Rect(margin, panelTop, margin+panelWidth, panelTop+height)
	v.origin = centre(v.panel).Sub(centre(v.span(b)))
	return v
}

const (
	sin60            = 0.8660254037844386
	minHexagonRadius = 8
)

// clampedTo moves the view so that it shows as little as possible beyond the land.
func (v viewport) clampedTo(land hexmap.Bounds) viewport {
	span := v.span(land).Inset(-12)
	slide := func(low, high int) int {
		if low > high {
			return (low + high) / 2
		}
		return min(max(0, low), high)
	}
	low, high := v.panel.Max.Sub(span.Max), v.panel.Min.Sub(span.Min)
	v.origin = v.origin.Add(image.Pt(slide(low.X, high.X), slide(low.Y, high.Y)))
	return v
}

func (v viewport) point(col, halfRows float64) image.Point {
	return v.origin.Add(image.Pt(int(math.Round(col*1.5*v.radius)), int(math.Round(halfRows*v.halfHeight))))
}

// centreOf is the centre of a hex.
func (v viewport) centreOf(at hexmap.Coord) image.Point {
	return v.point(float64(at.Col), 2*float64(at.Row)-float64(at.Col&1))
}

// span is the pixels that a block of hexes covers.
func (v viewport) span(b hexmap.Bounds) image.Rectangle {
	return image.Rectangle{
		v.point(float64(b.Min.Col)-2.0/3, 2*float64(b.Min.Row)-2),
		v.point(float64(b.Max.Col)+2.0/3, 2*float64(b.Max.Row)+1),
	}
}

// shows reports whether any of a hex may be in the panel.
func (v viewport) shows(at hexmap.Coord) bool {
	return v.centreOf(at).In(v.panel.Inset(-int(v.radius)))
}

// bounds is a block that holds every hex in the panel.
func (v viewport) bounds() hexmap.Bounds {
	hexAt := func(p image.Point) hexmap.Coord {
		p = p.Sub(v.origin)
		return hexmap.Coord{Col: int16(float64(p.X) / 1.5 / v.radius), Row: int16(float64(p.Y) / 2 / v.halfHeight)}
	}
	return hexmap.BoundsOf(hexAt(v.panel.Min), hexAt(v.panel.Max)).Grown(2)
}

// aspect is halfHeight in radii. It differs from sin60 only by rounding.
func (v viewport) aspect() float64 { return v.halfHeight / v.radius }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func squareAround(at image.Point, reach float64) image.Rectangle {
	return image.Rectangle{at, at}.Inset(-int(reach))
}
