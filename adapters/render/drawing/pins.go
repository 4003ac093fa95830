package drawing

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// pin is an icon on a hex, or a label with no icon.
type pin struct {
	*icon
	at    hexmap.Coord
	label string
	// unit is half the icon's width, in pixels.
	unit float64
}

// pins lists the marks and the places that are in view, by rank.
func (m *mapLayout) pins() []pin {
	var pins []pin
	nameSites := m.radius >= minExploringRadius || m.radius >= minSymbolRadius && m.sitesInView() <= maxNamedSites
	for _, mark := range m.Marks {
		s := &markIcons[mark.Kind]
		p := pin{s, mark.At, mark.Label, s.size * min(max(.56*m.radius, 20), 34)}
		if s.site {
			p.unit = s.size * min(max(.56*m.radius, min(.8*m.radius, 17)), 34)
		}
		if s.site && !nameSites {
			p.label = ""
		}
		if m.centreOf(mark.At).In(m.panel) && (!s.site || m.radius >= minHexagonRadius) {
			pins = append(pins, p)
		}
	}
	for _, hex := range m.visible {
		s := &settlementIcons[hex.Settlement]
		worthShowing := hex.Settlement == hexmap.Town ||
			m.radius >= minSymbolRadius && (s.draw != nil || hex.Label != "")
		if worthShowing && m.centreOf(hex.At).In(m.panel) {
			pins = append(pins, pin{s, hex.At, hex.Label, s.size * min(max(.56*m.radius, 8), 36)})
		}
	}
	slices.SortStableFunc(pins, func(a, b pin) int { return cmp.Compare(a.rank, b.rank) })
	return pins
}

// maxNamedSites is the most sites that are labelled on a map of small hexes. More labels would hide the land.
const maxNamedSites = 60

func (m *mapLayout) sitesInView() (count int) {
	for _, mark := range m.Marks {
		if markIcons[mark.Kind].site && m.centreOf(mark.At).In(m.panel) {
			count++
		}
	}
	return count
}

// drawIcons draws the pins, spreading out those that share a hex, and returns their labels. Those on the party's hex
// come first, so that they find room.
func (m *mapLayout) drawIcons() []label {
	var atParty, elsewhere []label
	first := len(m.Figures)
	shown, named := map[hexmap.Coord][]pin{}, map[hexmap.Coord][]string{}
	pins := m.pins()
	for _, p := range pins {
		others := shown[p.at]
		if p.draw != nil && !slices.ContainsFunc(others, p.hiddenBy) {
			shown[p.at] = append(others, m.drawIcon(p, m.iconCentre(p.at, pins), others))
		}
		if p.label == "" || slices.Contains(named[p.at], strings.ToLower(p.label)) {
			continue
		}
		named[p.at] = append(named[p.at], strings.ToLower(p.label))
		l := label{pin: p, anchor: m.centreOf(p.at), bare: len(shown[p.at]) == 0}
		if !l.bare {
			l.unit, l.anchor.Y = shown[p.at][0].unit, m.iconCentre(p.at, pins).Y
		}
		if !l.bare && shown[p.at][0].icon == &markIcons[picture.Party] && p.icon != &markIcons[picture.Camp] {
			l.icon = &markIcons[picture.Party]
			atParty = append(atParty, l)
		} else {
			elsewhere = append(elsewhere, l)
		}
	}
	// Paint the most important icons last, so that they are on top.
	slices.Reverse(m.Figures[first:])
	return append(atParty, elsewhere...)
}

// iconCentre is where a hex's first icon goes. In a large hex, the party moves aside to share it with a place.
func (m *mapLayout) iconCentre(hex hexmap.Coord, pins []pin) image.Point {
	at := m.centreOf(hex)
	hasParty := pins[0].at == hex && pins[0].icon == &markIcons[picture.Party]
	if hasParty && m.radius >= minNumberedRadius &&
		slices.ContainsFunc(pins, func(p pin) bool { return p.at == hex && p.place && p.draw != nil }) {
		at = at.Add(image.Pt(int(.32*m.radius), int(.1*m.radius)))
	}
	return at
}

// drawIcon draws a pin at a point, or beside the others that are there. It returns the pin with the unit that it
// takes up.
func (m *mapLayout) drawIcon(p pin, at image.Point, others []pin) pin {
	if len(others) > 0 {
		if p.place {
			p.unit *= .8
		}
		angle, out := float64(len(others))*2.1+1.15, others[0].unit+.55*p.unit
		at = at.Add(image.Pt(int(out*math.Cos(angle)), int(out*math.Sin(angle))))
	}
	m.addSprite(at, SpriteKey{p.name, 0, p.unit}, p.draw)
	m.legend.add(iconGroup, p.name, func(pn pen) { pn.at(0, 0, .85, p.draw) })
	if p.icon == &markIcons[picture.Party] && m.radius < minNumberedRadius && !onlyARoute(m.Map) {
		p.unit *= 1.35
		m.addSprite(at, SpriteKey{"party ring", 0, p.unit}, partyRing)
	}
	m.occupied = append(m.occupied, squareAround(at, .9*p.unit))
	return p
}

// hiddenBy reports whether this pin's icon is left out because of another on its hex: a duplicate is, and so are a
// camp, and a landmark that a site stands for.
func (p pin) hiddenBy(other pin) bool {
	return other.name == p.name || p.icon == &markIcons[picture.Camp] ||
		p.icon == &settlementIcons[hexmap.Landmark] && other.site && other.icon != &markIcons[picture.Rumour]
}
