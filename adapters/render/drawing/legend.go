package drawing

import (
	"cmp"
	"image"
	"slices"
)

// legendGroup decides the order of a legend's entries.
type legendGroup int

const (
	iconGroup legendGroup = iota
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

func (l legend) height() int { return (len(l) + legendColumns - 1) / legendColumns * legendRow }

func (l legend) draw(layout *Layout, top int) {
	const unit, column = 26, panelWidth / legendColumns
	slices.SortStableFunc(l, func(a, b legendEntry) int { return cmp.Compare(a.group, b.group) })
	for i, e := range l {
		at := image.Pt(margin+unit+i%legendColumns*column, top+legendRow/2+i/legendColumns*legendRow)
		layout.addSprite(at, SpriteKey{"key to " + e.name, 0, unit}, e.draw)
		layout.write(layout.faces.fitText(style{medium, 26}, e.name, column), at.X+unit+9, at.Y+9, 0, darkBrown)
	}
}
