package drawing

import (
	"image"
	"image/color"
	"slices"
	"strings"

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
	// bare is set if no icon is drawn at the anchor.
	bare bool
}

// strong reports whether a label is written in bold, in a box with a border.
func (l label) strong() bool {
	return l.rank <= markIcons[picture.Start].rank
}

// styleOf gives smaller type to the places of a map whose hexes are small.
func (m *mapLayout) styleOf(l label) style {
	small := l.place && m.radius < minNumberedRadius
	switch {
	case l.strong() && small:
		return style{bold, 22}
	case l.strong():
		return strongStyle
	case l.site && small:
		return style{bold, 18}
	case l.site:
		return style{bold, min(24, int(m.radius/2))}
	}
	return placeStyle
}

// drawLabels writes each label where it covers no icon and no other label, preferably clear of the path and the
// hexes' numbers, and not next to another icon. A label that fits nowhere is left out. It returns the areas
// that the labels cover.
func (m *mapLayout) drawLabels(labels []label, path []segment, numbers []hexNumber) []image.Rectangle {
	var busy []image.Rectangle
	for _, seg := range path {
		// The path counts twice, as it matters more than a number.
		area := squareAround(m.centreOf(seg.at), .4*m.radius)
		busy = append(busy, area, area)
	}
	for _, icon := range m.occupied {
		busy = append(busy, icon.Inset(-12))
	}
	for _, number := range numbers {
		busy = append(busy, number.box)
	}
	icons := len(m.occupied)
	for _, l := range labels[:min(len(labels), maxLabels)] {
		m.placeLabel(l, busy, numbers)
	}
	return m.occupied[icons:]
}

func (m *mapLayout) placeLabel(l label, busy []image.Rectangle, numbers []hexNumber) {
	style := m.styleOf(l)
	lines := m.wrap(style, l.label)
	size := image.Pt(0, len(lines)*(style.size+2)+6)
	for _, line := range lines {
		size.X = max(size.X, line.width)
	}
	if size.X == 0 {
		return
	}
	size.X += 2 * labelMargin
	if m.haloed(l) {
		size = size.Sub(image.Pt(labelMargin, 6))
	}
	// A place's own number is the one that its reader is likeliest to want.
	var own image.Rectangle
	if i := slices.IndexFunc(numbers, func(n hexNumber) bool { return n.at == l.at }); i >= 0 {
		own = numbers[i].box
	}
	free := slices.DeleteFunc(l.candidateBoxes(size), func(box image.Rectangle) bool {
		return !box.In(m.panel.Inset(4)) || slices.ContainsFunc(m.occupied, box.Overlaps)
	})
	cost := func(box image.Rectangle) int {
		if box.Inset(-2).Overlaps(own) {
			return len(busy)
		}
		return l.overlaps(box, busy)
	}
	if len(free) > 0 {
		m.drawLabel(l, slices.MinFunc(free, func(a, b image.Rectangle) int { return cost(a) - cost(b) }), lines)
	}
}

// haloed reports whether a label has a halo instead of a box. Sites are many, and boxes would hide the land.
func (m *mapLayout) haloed(l label) bool { return l.site && !l.strong() && m.known(l.at) }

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
	case l.bare:
		// A label with no icon must stay on its own hex.
		offsets = []image.Point{{0, 0}, {0, size.Y / 2}, {0, -size.Y / 2}, {shift / 2, 0}, {-shift / 2, 0}}
	case l.site && !l.strong():
		offsets = append(offsets, image.Pt(x, size.Y/2), image.Pt(-x, size.Y/2), image.Pt(x, -size.Y/2),
			image.Pt(-x, -size.Y/2))
	case l.strong():
		offsets = append(offsets, image.Pt(x-gap, y), image.Pt(gap-x, y), image.Pt(x-gap, -y), image.Pt(gap-x, -y),
			image.Pt(0, y+gap), image.Pt(0, -y-gap))
	}
	var boxes []image.Rectangle
	for _, offset := range offsets {
		boxes = append(boxes, image.Rectangle{Max: size}.Add(l.anchor.Add(offset).Sub(size.Div(2))))
	}
	return boxes
}

func (m *mapLayout) drawLabel(l label, box image.Rectangle, lines []textLine) {
	s := m.styleOf(l)
	m.occupied = append(m.occupied, box.Inset(-2))
	if m.haloed(l) {
		for i, line := range lines {
			m.writeHaloed(line, centre(box).X, box.Min.Y+(i+1)*(s.size+2)-s.size/4, .5, darkBrown)
		}
		return
	}
	m.add(func(p pen) {
		p.DrawRoundedRectangle(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy()), 7)
		if l.strong() {
			p.outlined(offWhite, darkBrown, 1.5)
			return
		}
		p.fill(color.NRGBA{offWhite.R, offWhite.G, offWhite.B, 0xd8})
	})
	for i, line := range lines {
		m.write(line, centre(box).X, box.Min.Y+(i+1)*(s.size+2)-s.size/8, .5, darkBrown)
	}
}
