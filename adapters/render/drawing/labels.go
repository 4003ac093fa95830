package drawing

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

const (
	// maxLabels is more than a panel has room for.
	maxLabels   = 400
	labelWidth  = 300
	labelMargin = 7
)

// label is a pin's text, and the position of its icon.
type label struct {
	pin
	anchor image.Point
}

func (l label) style() style {
	if l.rank <= markIcons[picture.Start].rank {
		return strongStyle
	}
	return placeStyle
}

// drawLabels writes each label where it covers no icon and no other label, preferably clear of the path and not
// next to another icon. A label that fits nowhere is left out.
func (m *mapLayout) drawLabels(labels []label, path []segment) {
	var busy []image.Rectangle
	for _, seg := range path {
		busy = append(busy, squareAround(m.centreOf(seg.at), .4*m.radius))
	}
	for _, icon := range m.occupied {
		busy = append(busy, icon.Inset(-12))
	}
	for _, l := range labels[:min(len(labels), maxLabels)] {
		style := l.style()
		lines := m.wrap(style, l.label)
		size := image.Pt(0, len(lines)*(style.size+2)+6)
		for _, line := range lines {
			size.X = max(size.X, line.width)
		}
		if size.X == 0 {
			continue
		}
		size.X += 2 * labelMargin
		free := slices.DeleteFunc(l.candidateBoxes(size), func(box image.Rectangle) bool {
			return !box.In(m.panel.Inset(4)) || slices.ContainsFunc(m.occupied, box.Overlaps)
		})
		if len(free) > 0 {
			byOverlaps := func(a, b image.Rectangle) int { return l.overlaps(a, busy) - l.overlaps(b, busy) }
			m.drawLabel(slices.MinFunc(free, byOverlaps), style, lines)
		}
	}
}

// overlaps counts the busy areas that a box touches, other than those at the label's own icon.
func (l label) overlaps(box image.Rectangle, busy []image.Rectangle) int {
	touched := 0
	for _, area := range busy {
		if area.Overlaps(box) && !l.anchor.In(area) {
			touched++
		}
	}
	return touched
}

// wrap breaks a label that is wider than a hex or two at the space nearest its middle.
func (m *mapLayout) wrap(s style, text string) []textLine {
	whole := m.faces.fitText(s, text, 2*labelWidth)
	text = whole.text
	cut := strings.LastIndex(text[:len(text)/2], " ")
	if next := strings.Index(text[len(text)/2:], " "); next >= 0 && (cut < 0 || next < len(text)/2-cut) {
		cut = len(text)/2 + next
	}
	if cut < 0 || whole.width < 9*s.size/2 {
		return []textLine{m.faces.fitText(s, text, labelWidth)}
	}
	return []textLine{m.faces.fitText(s, text[:cut], labelWidth), m.faces.fitText(s, text[cut:], labelWidth)}
}

// candidateBoxes lists where a label of the given size could go, best first.
func (l label) candidateBoxes(size image.Point) []image.Rectangle {
	gap := int(l.unit) + 3
	x, y := size.X/2+gap, size.Y/2+gap
	shift := size.X / 4
	offsets := []image.Point{{0, y}, {0, -y}, {x, 0}, {-x, 0}, {shift, y}, {-shift, y}, {shift, -y}, {-shift, -y}}
	switch {
	case l.draw == nil:
		// A label with no icon must stay on its own hex.
		offsets = []image.Point{{0, 0}, {0, size.Y / 2}, {0, -size.Y / 2}, {shift / 2, 0}, {-shift / 2, 0}}
	case l.style() == strongStyle:
		offsets = append(offsets, image.Pt(x-gap, y), image.Pt(gap-x, y), image.Pt(x-gap, -y), image.Pt(gap-x, -y),
			image.Pt(0, y+gap), image.Pt(0, -y-gap))
	}
	var boxes []image.Rectangle
	for _, offset := range offsets {
		boxes = append(boxes, image.Rectangle{Max: size}.Add(l.anchor.Add(offset).Sub(size.Div(2))))
	}
	return boxes
}

func (m *mapLayout) drawLabel(box image.Rectangle, s style, lines []textLine) {
	m.occupied = append(m.occupied, box.Inset(-2))
	m.add(func(p pen) {
		p.DrawRoundedRectangle(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy()), 7)
		if s == strongStyle {
			p.outlined(offWhite, darkBrown, 1.5)
			return
		}
		p.fill(color.NRGBA{offWhite.R, offWhite.G, offWhite.B, 0xd8})
	})
	for i, line := range lines {
		m.write(line, centre(box).X, box.Min.Y+(i+1)*(s.size+2)-s.size/8, .5, darkBrown)
	}
}

// drawRulers numbers the columns and rows of a map with no fog, so that a GM can name a hex.
func (m *mapLayout) drawRulers() {
	if m.Known != nil || len(m.visible) == 0 {
		return
	}
	var visible []hexmap.Coord
	for _, hex := range m.visible {
		visible = append(visible, hex.At)
	}
	b := hexmap.BoundsOf(visible...)
	for col, every := int(b.Min.Col), roundStep(44/(1.5*m.radius)); col <= int(b.Max.Col); col++ {
		if at := m.point(float64(col), 0); col%every == 0 && at.X > m.panel.Min.X && at.X < m.panel.Max.X {
			number := m.faces.fitText(numberStyle, fmt.Sprintf("%.2d", col), 2*margin)
			m.write(number, at.X, m.panel.Min.Y-14, .5, lightBrown)
		}
	}
	for row, every := int(b.Min.Row), roundStep(30/(2*m.halfHeight)); row <= int(b.Max.Row); row++ {
		if at := m.point(0, 2*float64(row)-.5); row%every == 0 && at.Y > m.panel.Min.Y && at.Y < m.panel.Max.Y {
			number := m.faces.fitText(numberStyle, fmt.Sprintf("%.2d", row), margin)
			m.write(number, m.panel.Min.X-11, at.Y+6, 1, lightBrown)
		}
	}
}

// drawHexNumbers writes each hex's coordinate in it, if the map has no fog and no journey, and there is room.
func (m *mapLayout) drawHexNumbers() {
	if m.Known != nil || len(m.Walked)+len(m.Ahead) > 0 || m.radius < minWholeMapRadius {
		return
	}
	for _, hex := range m.visible {
		at := m.centreOf(hex.At)
		m.write(m.faces.fitText(numberStyle, hex.At.String(), 2*margin), at.X, at.Y+int(m.halfHeight)-4, .5, darkBrown)
	}
}
