package drawing

import (
	"fmt"
	"image"
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
)

const (
	// A hex smaller than this has no room for its number.
	minNumberedRadius = 42
	// The sizes of a hex's number, in pixels.
	minNumberSize, maxNumberSize = 16, 25
)

// hexNumber is a hex's coordinate, and where it is written.
type hexNumber struct {
	at   hexmap.Coord
	line textLine
	box  image.Rectangle
}

// hexNumbers places the coordinate of each known or marked hex at its top, if there is room. They are shown if the
// picture asks for them, and on a GM's map with no journey.
func (m *mapLayout) hexNumbers() []hexNumber {
	wanted := m.Numbered || m.Known == nil && len(m.Walked)+len(m.Ahead) == 0
	if !wanted || m.radius < minNumberedRadius {
		return nil
	}
	hexes := map[hexmap.Coord]bool{}
	for _, hex := range m.visible {
		hexes[hex.At] = true
	}
	for _, mark := range m.Marks {
		hexes[mark.At] = true
	}
	var numbers []hexNumber
	for _, at := range hexesOf(hexes) {
		text := at.String()
		size := min(maxNumberSize, int(.44*m.radius), int(2.4*m.radius)/len(text))
		if size < minNumberSize {
			continue
		}
		line := m.faces.fitText(style{medium, size}, text, panelWidth)
		corner := m.centreOf(at).Add(image.Pt(-line.width/2, 3-int(m.halfHeight)))
		if !m.known(at) {
			// Pale figures cannot be read over the mark's icon, and the fog has room above it.
			corner.Y = min(corner.Y, m.centreOf(at).Y-int(.56*m.radius)-size)
		}
		box := image.Rectangle{corner, corner.Add(image.Pt(line.width, size*4/5))}
		if box.In(m.panel) {
			numbers = append(numbers, hexNumber{at, line, box})
		}
	}
	return numbers
}

// drawHexNumbers writes the numbers that no label covers.
func (m *mapLayout) drawHexNumbers(numbers []hexNumber, labels []image.Rectangle) {
	for _, n := range numbers {
		switch {
		case slices.ContainsFunc(labels, n.box.Overlaps):
		case m.known(n.at):
			m.writeHaloed(n.line, n.box.Min.X, n.box.Max.Y, 0, mix(darkBrown, lightBrown, .3))
		default:
			m.write(n.line, n.box.Min.X, n.box.Max.Y, 0, offWhite)
		}
	}
}

func (m *mapLayout) hasRulers() bool { return m.Numbered || m.Known == nil && len(m.visible) > 0 }

// drawRulers numbers the columns and rows on all four sides of the panel. Without fog, they end where the land does.
func (m *mapLayout) drawRulers() {
	if !m.hasRulers() {
		return
	}
	b := m.bounds()
	if m.Known == nil {
		var visible []hexmap.Coord
		for _, hex := range m.visible {
			visible = append(visible, hex.At)
		}
		b = hexmap.BoundsOf(visible...)
	}
	number := func(n int) textLine { return m.faces.fitText(rulerStyle, fmt.Sprintf("%.2d", n), panelWidth) }
	added := b.Min.Col - b.Min.Written().Col
	x := func(col int) int { return m.point(float64(col+int(added)), 0).X }
	y := func(row int) int { return m.point(0, 2*float64(row)-.5).Y }
	middle := centre(m.panel)
	cols := between(b.Min.Col-added, b.Max.Col-added, func(col int) bool {
		return image.Pt(x(col), middle.Y).In(m.panel)
	})
	rows := between(b.Min.Row, b.Max.Row, func(row int) bool { return image.Pt(middle.X, y(row)).In(m.panel) })
	if len(cols) == 0 {
		return
	}
	widest := max(number(cols[0]).width, number(cols[len(cols)-1]).width)
	across, down := roundStep(float64(widest+6)/(1.5*m.radius)), roundStep(30/(2*m.halfHeight))
	for _, col := range cols {
		if col%across == 0 {
			m.write(number(col), x(col), m.panel.Min.Y-14, .5, lightBrown)
			m.write(number(col), x(col), m.panel.Max.Y+31, .5, lightBrown)
		}
	}
	for _, row := range rows {
		if row%down == 0 {
			m.drawRowNumber(number(row), y(row)+8)
		}
	}
}

// between lists the columns or rows from first to last that a map can have, and that are in view.
func between(first, last int16, inView func(int) bool) []int {
	var numbers []int
	for n := max(int(first), -hexmap.MaxCoord); n <= min(int(last), hexmap.MaxCoord); n++ {
		if inView(n) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// drawRowNumber writes a number in both margins. One that is too wide for them reaches over the frame.
func (m *mapLayout) drawRowNumber(number textLine, baseline int) {
	const gap, edge = 12, 2
	if number.width+gap+edge > margin {
		m.writeHaloed(number, edge, baseline, 0, darkBrown)
		m.writeHaloed(number, m.Width-edge, baseline, 1, darkBrown)
		return
	}
	m.write(number, m.panel.Min.X-gap, baseline, 1, lightBrown)
	m.write(number, m.panel.Max.X+gap, baseline, 0, lightBrown)
}
