package drawing

import (
	"image"
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// mapLayout is a map while it is being laid out.
type mapLayout struct {
	*picture.Map
	*Layout
	viewport

	// visible holds the hexes that are in view and clear of fog. Under fog, no other hex of the map may be read.
	visible []hexmap.Hex
	// walked holds the known hexes that were visited or are on the path walked.
	walked map[hexmap.Coord]bool
	legend legend
	// occupied holds the areas that a label must not cover.
	occupied []image.Rectangle
}

// Map lays out a map, with its heading and its legend.
func Map(source picture.Map) *Layout { return layOutMap(source).Layout }

func layOutMap(source picture.Map) *mapLayout {
	if source.Land == nil {
		source.Land = hexmap.New(nil)
	}
	source.Visited = knownAmong(&source, hexesOf(source.Visited))
	m := &mapLayout{Map: &source, Layout: newLayout(), viewport: chooseViewport(&source)}
	entered := slices.Concat(hexesOf(source.Visited), source.Walked, marked(&source, picture.Party))
	m.walked = knownAmong(&source, entered)
	for _, hex := range source.Land.Hexes {
		if m.shows(hex.At) && m.known(hex.At) {
			m.visible = append(m.visible, hex)
		}
	}
	m.drawLand()
	m.drawMapEdge()
	m.drawLine(&riverLine, m.networkSegments(source.Land.Rivers))
	m.drawLine(&roadLine, m.networkSegments(source.Land.Roads))
	m.drawFog()
	m.outlineWalked()
	m.listKnowledge()
	walked := m.pathSegments(source.Walked)
	ahead := m.pathSegments(slices.Concat(source.Walked[max(len(source.Walked)-1, 0):], source.Ahead))
	m.drawLine(&aheadLine, ahead)
	m.drawLine(&walkedLine, walked)
	numbers := m.hexNumbers()
	labels := m.drawLabels(m.drawIcons(), slices.Concat(walked, ahead), numbers)
	m.drawHexNumbers(numbers, labels)
	m.drawFrame()
	return m
}

func (m *mapLayout) known(at hexmap.Coord) bool { return m.Known == nil || m.Known[at] }

func (m *mapLayout) addHexSprite(at hexmap.Coord, name string, variant int, draw func(pen)) {
	m.addSprite(m.centreOf(at), SpriteKey{name, variant, m.radius}, draw)
}

func (m *mapLayout) drawLand() {
	if m.Known != nil && m.radius < minSymbolRadius {
		m.fillRect(m.panel, deepFog)
	} else {
		m.fillRect(m.panel, tan)
	}
	var present [len(terrainStyles)]bool
	for _, hex := range m.visible {
		terrain, kind := &terrainStyles[styleIndex(hex)], tileKind(hex.At.Noise(0)%2)
		if hex.Settlement != hexmap.Wild {
			kind = clearedTile
		}
		present[styleIndex(hex)] = true
		name, pale := terrain.name, m.onlySeen(hex)
		if pale {
			name += ", seen"
		}
		m.addHexSprite(hex.At, name, int(kind), func(p pen) {
			p.pale = pale
			terrain.draw(p, m.aspect(), kind)
		})
	}
	for i, terrain := range terrainStyles {
		if present[i] {
			m.legend.add(terrainGroup, terrain.name, func(p pen) { terrain.draw(p, sin60, legendTile) })
		}
	}
}

// drawFrame covers whatever was drawn outside the panel, and adds the border, heading, rulers, legend and scale.
func (m *mapLayout) drawFrame() {
	const scaleHeight = 44
	panel := m.panel
	legendTop := panel.Max.Y + 28
	if m.hasRulers() {
		legendTop += rulerStyle.size
	}
	m.Height = legendTop + m.legend.height() + 24
	if m.Scale != "" {
		m.Height += scaleHeight
	}
	m.border(image.Rect(0, 0, m.Width, m.Height), panel, cream)
	m.border(panel.Inset(-8), panel.Inset(-6), lightBrown)
	m.border(panel.Inset(-3), panel, darkBrown)
	m.drawHeading(m.Title, m.Subtitle)
	m.drawRulers()
	m.legend.draw(m.Layout, legendTop)
	m.write(m.faces.fitText(style{italic, 28}, m.Scale, panelWidth), m.Width/2, m.Height-30, .5, lightBrown)
}
