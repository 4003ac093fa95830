package drawing

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// icon is the symbol for a mark or a settlement. Each has its own shape, drawn in the square from −1 to 1.
type icon struct {
	name string
	draw func(pen)
	size float64
	// rank is lower for a more important icon. The lowest on a hex is drawn at its centre, and labels are placed
	// in order of rank.
	rank int
}

var markIcons = [...]icon{
	picture.Party:       {"Party", partyIcon, 1.2, 0},
	picture.Destination: {"Destination", flagIcon, 1.1, 1},
	picture.Pursuer:     {"Pursuers", swordsIcon, .95, 2},
	picture.Town:        {"Town", townIcon, 1.1, 3},
	picture.Stop:        {"Stop", stopIcon, .9, 4},
	picture.Obstacle:    {"Obstacle", warningIcon, .9, 5},
	picture.Site:        {"Site", stopIcon, .9, 4},
	picture.EnteredSite: {"Site, entered", stopIcon, .9, 4},
	picture.HiddenSite:  {"Hidden site", stopIcon, .9, 4},
	picture.Rumour:      {"Rumour", warningIcon, .9, 5},
	picture.Start:       {"Start", startIcon, .7, 6},
	picture.Camp:        {"Camp", tentIcon, .72, 10},
}

var settlementIcons = [...]icon{
	hexmap.Town:     markIcons[picture.Town],
	hexmap.Village:  {"Village", villageIcon, .85, 7},
	hexmap.Landmark: {"Landmark", towerIcon, .8, 8},
	hexmap.Wild:     {rank: 9},
}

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
	for _, mark := range m.Marks {
		if s := &markIcons[mark.Kind]; m.centreOf(mark.At).In(m.panel) {
			pins = append(pins, pin{s, mark.At, mark.Label, s.size * min(max(.56*m.radius, 20), 34)})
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

// drawIcons draws the pins, spreading out those that share a hex, and returns their labels.
func (m *mapLayout) drawIcons() []label {
	var labels []label
	first := len(m.Figures)
	shown := map[hexmap.Coord][]pin{}
	for _, p := range m.pins() {
		others := shown[p.at]
		if slices.ContainsFunc(others, func(o pin) bool { return o.label == p.label }) {
			p.label = ""
		}
		at := m.centreOf(p.at)
		if p.draw != nil && !slices.ContainsFunc(others, p.hiddenBy) {
			if len(others) > 0 {
				angle, out := float64(len(others))*2.1+1.5, others[0].unit+.6*p.unit
				at = at.Add(image.Pt(int(out*math.Cos(angle)), int(out*math.Sin(angle))))
			}
			shown[p.at] = append(others, p)
			m.addSprite(at, SpriteKey{p.name, 0, p.unit}, p.draw)
			m.legend.add(iconGroup, p.name, func(pn pen) { pn.at(0, 0, .85, p.draw) })
			m.occupied = append(m.occupied, squareAround(at, .9*p.unit))
		} else if len(others) > 0 {
			p.unit = others[0].unit
		}
		if p.label != "" {
			labels = append(labels, label{p, at})
		}
	}
	// Paint the most important icons last, so that they are on top.
	slices.Reverse(m.Figures[first:])
	return labels
}

// hiddenBy reports whether this pin's icon is left out because of another on its hex: a duplicate is, and so is a
// camp.
func (p pin) hiddenBy(other pin) bool {
	return other.name == p.name || p.icon == &markIcons[picture.Camp]
}

// badge fills the path, with a dark edge and a light one, so that it shows on land and on fog.
func (p pen) badge(fill color.NRGBA) {
	p.SetColor(offWhite)
	p.SetLineWidth(.4 * p.unit)
	p.StrokePreserve()
	p.outlined(fill, darkBrown, .09)
}

func partyIcon(p pen) {
	p.curve(0, -.95, .4, -.7, .82, -.72, .95, .55, 0, 1, -.95, .55, -.82, -.72, -.4, -.7, 0, -.95).badge(crimson)
	for i := range 10 {
		angle, out := float64(i)*math.Pi/5, .56-.32*float64(i%2)
		p.LineTo(out*math.Sin(angle), -out*math.Cos(angle))
	}
	p.fill(gold)
}

func flagIcon(p pen) {
	p.circles(0, 0, .9).badge(gold)
	p.line(-.32, .58, -.32, -.56).stroke(darkBrown, .14)
	p.polygon(-.32, -.58, .6, -.5, .34, -.22, .6, .08, -.32, .08).fill(darkBrown)
}

func swordsIcon(p pen) {
	p.circles(0, 0, .9).badge(rgb(0x201a24))
	for _, side := range []float64{-1, 1} {
		p.line(.5*side, -.5, -.5*side, .5).line(-.5*side, .14, -.14*side, .5).stroke(offWhite, .15)
	}
}

func stopIcon(p pen) {
	p.polygon(0, -1, 1, 0, 0, 1, -1, 0).badge(rgb(0x1f62ad))
	p.line(0, -.48, 0, .08).stroke(offWhite, .24)
	p.circles(0, .44, .14).fill(offWhite)
}

func warningIcon(p pen) {
	p.polygon(0, -.95, 1, .8, -1, .8).badge(rgb(0xf08c1e))
	p.line(-.28, -.04, .28, .52).line(.28, -.04, -.28, .52).stroke(darkBrown, .18)
}

func startIcon(p pen) {
	p.circles(0, 0, .85).badge(offWhite)
	p.circles(0, 0, .45).fill(crimson)
}

func tentIcon(p pen) {
	p.polygon(0, -.85, 1, .7, -1, .7).badge(rgb(0xfbe9b7))
	p.polygon(0, -.15, .36, .72, -.36, .72).fill(darkBrown)
	p.line(-.2, -1.12, 0, -.85, .2, -1.12).stroke(darkBrown, .12)
}

var roofTiles = rgb(0xa8482e)

func house(p pen) {
	p.polygon(-.7, .8, -.7, -.1, .7, -.1, .7, .8).outlined(offWhite, darkBrown, .13)
	p.polygon(-.95, -.05, 0, -.9, .95, -.05).outlined(roofTiles, darkBrown, .13)
	p.polygon(-.18, .8, -.18, .3, .18, .3, .18, .8).fill(darkBrown)
}

func villageIcon(p pen) {
	p.at(.42, -.05, .52, house)
	p.at(-.35, .25, .6, house)
}

func townIcon(p pen) {
	p.polygon(-.7, .75, -.7, .05, .7, .05, .7, .75).outlined(rgb(0xe6dcc8), darkBrown, .07)
	for _, tower := range [][2]float64{{-.68, -.15}, {.68, -.15}, {0, -.42}} {
		x, top := tower[0], tower[1]
		p.polygon(x-.22, .75, x-.22, top, x+.22, top, x+.22, .75).outlined(offWhite, darkBrown, .07)
		p.polygon(x-.3, top, x, top-.52, x+.3, top).outlined(roofTiles, darkBrown, .07)
	}
	p.polygon(-.13, .78, -.13, .36, 0, .24, .13, .36, .13, .78).fill(darkBrown)
}

func towerIcon(p pen) {
	p.polygon(-.5, .9, -.38, -.3, -.56, -.4, -.56, -.85, -.3, -.85, -.3, -.62, -.12, -.62, -.12, -.85, .12, -.85,
		.12, -.62, .3, -.62, .3, -.85, .56, -.85, .56, -.4, .38, -.3, .5, .9).outlined(rgb(0xe9e4dc), darkBrown, .09)
	p.line(0, -.15, 0, .08).line(0, .62, 0, .84).stroke(darkBrown, .2)
}

func compassRose(p pen) {
	p.circles(0, 0, .62).outlined(offWhite, darkBrown, .04)
	for quarter := range 4 {
		p.polygon(0, -1, .2, -.2, 0, 0, -.2, -.2).outlined(offWhite, darkBrown, .03)
		shade := darkBrown
		if quarter == 0 {
			shade = crimson
			p.polygon(0, -1, -.2, -.2, 0, 0).fill(crimson)
		}
		p.polygon(0, -1, .2, -.2, 0, 0).fill(shade)
		p.Rotate(math.Pi / 2)
	}
}
