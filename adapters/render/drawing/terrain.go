package drawing

import (
	"image/color"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/rules"
)

// terrainStyle is how a terrain is drawn. Each has its own symbol, so that terrains can be told apart without
// colour.
type terrainStyle struct {
	name   string
	colour color.NRGBA
	symbol func(pen)
	// spots are where the symbol is drawn in a hex, from the back: x, y and size.
	spots [][3]float64
}

var (
	scattered = [][3]float64{{-.12, -.38, .24}, {.4, .04, .24}, {-.3, .32, .24}}
	thick     = [][3]float64{{-.24, -.36, .27}, {.26, -.32, .29}, {-.5, .12, .27}, {.52, .16, .26}, {0, .3, .33}}
	grove     = [][3]float64{{.04, -.36, .32}, {-.4, .14, .34}, {.34, .26, .36}}
	paired    = [][3]float64{{.24, -.2, .42}, {-.16, .2, .48}}
	towering  = [][3]float64{{.36, -.04, .42}, {-.14, .02, .6}}
	single    = [][3]float64{{0, 0, .56}}
)

var terrainStyles = [...]terrainStyle{
	rules.Road:        {"Roadside", rgb(0xdfdfa6), signpost, [][3]float64{{.12, -.5, .24}}},
	rules.Coast:       {"Coast", rgb(0xf3e6bf), shell, [][3]float64{{.26, -.26, .25}, {-.24, .26, .28}}},
	rules.Plains:      {"Plains", rgb(0xcfdc92), tuft, scattered},
	rules.Forest:      {"Forest", rgb(0x8fba74), fir, thick},
	rules.Hills:       {"Hills", rgb(0xcdb97f), hill, paired},
	rules.Jungle:      {"Jungle", rgb(0x4a9b78), palm, grove},
	rules.Swamp:       {"Swamp", rgb(0x97a58a), reeds, grove},
	rules.Mountains:   {"Mountains", rgb(0xb3a79e), peak, towering},
	rules.Underground: {"Underground", rgb(0x73677d), cavern, single},
	rules.Arctic:      {"Arctic", rgb(0xcbe6ea), iceberg, paired},
	rules.Snow:        {"Snow", rgb(0xf8fafc), snowflake, scattered},
	rules.Desert:      {"Desert", rgb(0xf2cb7e), dune, paired},
	water:             {"Water", rgb(0x80b5d6), waves, scattered},
}

const water = rules.Desert + 1

func styleIndex(hex hexmap.Hex) rules.Terrain {
	if hex.Water {
		return water
	}
	return hex.Terrain
}

// tileKind is a variant of a terrain's hex. Mirroring some hexes keeps a wide area from looking repetitive.
type tileKind int

const (
	plainTile tileKind = iota
	mirroredTile
	// clearedTile leaves room for a building.
	clearedTile
	// legendTile has one large symbol, for the legend.
	legendTile
)

func (p pen) hexagon(aspect float64) pen {
	return p.polygon(-1, 0, -.5, -aspect, .5, -aspect, 1, 0, .5, aspect, -.5, aspect)
}

// tile draws a filled hex with its grid lines.
func (p pen) tile(aspect float64, fill, grid color.NRGBA) {
	if p.unit < minHexagonRadius {
		// The hex is too small to show its shape, so draw a rectangle that is large enough to leave no gap.
		w, h := .75+.8/p.unit, aspect+.8/p.unit
		p.polygon(-w, -h, w, -h, w, h, -w, h).fill(fill)
		return
	}
	p.hexagon(aspect).fill(fill)
	p.hexagon(aspect).stroke(grid, 2/p.unit)
}

func (s *terrainStyle) draw(p pen, aspect float64, kind tileKind) {
	fill, spots, side := s.colour, s.spots, 1.0
	switch kind {
	case mirroredTile:
		fill, side = mix(fill, darkBrown, .035), -1
	case clearedTile:
		spots = [][3]float64{{-.3, -.5, .22}, {.3, -.5, .22}}
	case legendTile:
		spots = single
	}
	p.tile(aspect, fill, mix(s.colour, darkBrown, min(.2, p.unit/150)))
	if p.unit < minSymbolRadius {
		return
	}
	if p.unit < 2*minSymbolRadius && kind != clearedTile {
		spots = single
	}
	for _, spot := range spots {
		p.at(side*spot[0], spot[1], spot[2], s.symbol)
	}
}

// Each symbol fills the square from −1 to 1.

func signpost(p pen) {
	wood := rgb(0x6b4a2a)
	p.line(0, -1, 0, 1).stroke(wood, .2)
	p.polygon(-.7, -.7, .55, -.7, .95, -.35, .55, 0, -.7, 0).outlined(rgb(0xd9b578), wood, .12)
}

func shell(p pen) {
	edge := rgb(0xa9794d)
	p.curve(0, .8, -1.2, .1, -.85, -.35, 0, -1.2, .85, -.35, 1.2, .1, 0, .8).outlined(rgb(0xfdf1e2), edge, .11)
	p.line(-.5, -.4, 0, .7, .5, -.4).line(0, -.6, 0, .7).line(-.3, .9, .3, .9).stroke(edge, .11)
}

func tuft(p pen) {
	p.curve(0, .6, .05, 0, 0, -.7).curve(-.3, .6, -.35, 0, -.8, -.35).curve(.3, .6, .35, 0, .8, -.35).
		stroke(rgb(0x738a3c), .19)
}

func fir(p pen) {
	dark := rgb(0x24492c)
	p.line(0, .6, 0, 1).stroke(rgb(0x4d3823), .24)
	p.polygon(0, -1.05, .48, -.2, .26, -.2, .72, .64, -.72, .64, -.26, -.2, -.48, -.2).
		outlined(rgb(0x4a8449), dark, .09)
	p.polygon(0, -1.05, .48, -.2, .26, -.2, .72, .64, .06, .64).fill(rgb(0x356a3b))
}

func hill(p pen) {
	edge := rgb(0x76602f)
	p.curve(-1, .45, -.45, -.55, 0, -.55, .45, -.55, 1, .45).fill(rgb(0xe0cf98))
	p.curve(0, -.55, .45, -.55, 1, .45, .7, .45, .35, .45, .45, -.2, 0, -.55).fill(rgb(0xb39b5e))
	p.curve(-1, .45, -.45, -.55, 0, -.55, .45, -.55, 1, .45).stroke(edge, .1)
}

func palm(p pen) {
	p.curve(-.2, 1, -.2, .2, 0, -.4).stroke(rgb(0x3b2f1c), .2)
	for _, tip := range [][2]float64{{-.95, .15}, {.95, .2}, {-.8, -.75}, {.8, -.7}} {
		x, y := tip[0], tip[1]
		p.curve(0, -.4, x*.65, y/2-.8, x, y, x*.5, y/2-.25, 0, -.4).outlined(rgb(0xa6d67f), rgb(0x174b36), .08)
	}
}

func reeds(p pen) {
	dark := rgb(0x37493a)
	p.DrawEllipse(0, .6, .95, .24)
	p.fill(rgb(0x648c8c))
	p.line(0, .55, 0, -.9).curve(-.25, .55, -.3, 0, -.55, -.5).curve(.25, .55, .3, .1, .7, -.2).stroke(dark, .1)
	p.line(0, -.75, 0, -.35).line(-.52, -.45, -.4, -.15).stroke(rgb(0x503620), .26)
}

func peak(p pen) {
	p.polygon(-1, .75, 0, -.95, 1, .75).fill(rgb(0xd2c9c0))
	p.polygon(0, -.95, 1, .75, .25, .75, -.05, .1, .12, -.3).fill(rgb(0x7d716b))
	p.polygon(0, -.95, .35, -.36, .14, -.44, -.02, -.22, -.17, -.44, -.36, -.34).fill(offWhite)
	p.line(-1, .75, 0, -.95, 1, .75).stroke(rgb(0x463c38), .08)
}

func cavern(p pen) {
	p.polygon(-1.05, .7, -.85, -.2, -.4, -.75, .35, -.8, .85, -.25, 1.05, .7).
		outlined(rgb(0xa99db0), rgb(0x2b2433), .07)
	p.polygon(-.62, .74, -.52, -.1, -.32, -.32, -.2, .04, -.05, -.42, .12, -.12, .28, -.36, .52, -.08, .62, .74).
		fill(rgb(0x211b29))
}

func iceberg(p pen) {
	edge := rgb(0x4c86a0)
	p.polygon(-.8, .45, -.6, -.2, -.3, -.1, -.05, -.7, .4, -.45, .8, .45).outlined(rgb(0xffffff), edge, .07)
	p.polygon(-.05, -.7, .4, -.45, .8, .45, .15, .45).fill(rgb(0xa3cfdf))
}

func snowflake(p pen) {
	p.line(0, -1, 0, 1).line(-.87, -.5, .87, .5).line(-.87, .5, .87, -.5).stroke(rgb(0x7394b8), .17)
	p.circles(0, 0, .45).stroke(rgb(0x7394b8), .13)
}

func dune(p pen) {
	p.curve(.05, -.35, .4, .2, 1.05, .4, .5, .45, -.1, .45, .35, .05, .05, -.35).fill(rgb(0xd49c48))
	p.curve(-1.05, .35, -.4, .2, .05, -.35, .4, .2, 1.05, .4).stroke(rgb(0x9a6524), .09)
	p.circles(-.5, .55, .05, -.75, -.25, .05, .7, -.2, .05).fill(rgb(0x9a6524))
}

func waves(p pen) {
	p.curve(-1.1, 0, -.7, .45, -.37, -.2, 0, .5, .37, -.2, .7, .45, 1.1, 0).stroke(rgb(0xe1f0f8), .19)
}
