package drawing

import (
	"cmp"
	"image"
	"slices"
)

// legendGroup decides the order of a legend's entries.
type legendGroup int

const (
	knowledgeGroup legendGroup = iota
	iconGroup
	lineGroup
	terrainGroup
)

type legendEntry struct {
	group legendGroup
	name  string
	draw  func(pen)
}

// legend has an entry for each kind of thing that the map shows.
type legend []legendEntry

func (l *legend) add(group legendGroup, name string, draw func(pen)) {
	if !slices.ContainsFunc(*l, func(e legendEntry) bool { return e.name == name }) {
		*l = append(*l, legendEntry{group, name, draw})
	}
}

const (
	legendColumns = 5
	legendRow     = 60
)

// rows sorts the entries into rows. In a long legend, the icons and the terrains each begin a row, unless that would
// leave one mostly empty.
func (l legend) rows() []legend {
	const long = 3 * legendColumns
	slices.SortStableFunc(l, func(a, b legendEntry) int { return cmp.Compare(a.group, b.group) })
	var rows []legend
	for i, e := range l {
		filled := legendColumns
		if i > 0 {
			filled = len(rows[len(rows)-1])
		}
		if filled == legendColumns ||
			len(l) > long && filled > legendColumns/2 && e.group != l[i-1].group && e.group != lineGroup {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], e)
	}
	return rows
}

func (l legend) height() int { return len(l.rows()) * legendRow }

func (l legend) draw(layout *Layout, top int) {
	const unit, column = 26, panelWidth / legendColumns
	for y, row := range l.rows() {
		for x, e := range row {
			at := image.Pt(margin+unit+x*column, top+legendRow/2+y*legendRow)
			layout.addSprite(at, SpriteKey{"key to " + e.name, 0, unit}, e.draw)
			layout.write(layout.faces.fitText(style{medium, 24}, e.name, column), at.X+unit+9, at.Y+9, 0,
				darkBrown)
		}
	}
}
