package drawing

import (
	"image/color"
	"math"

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
	// place is set for what belongs to the land, whose icon and label shrink with the hexes.
	place bool
	// site is set for the places that a map may have dozens of.
	site bool
}

var markIcons = [...]icon{
	picture.Party:       {name: "Party", draw: partyIcon, size: 1.2, rank: 0},
	picture.Destination: {name: "Destination", draw: flagIcon, size: 1.1, rank: 1},
	picture.Pursuer:     {name: "Pursuers", draw: swordsIcon, size: .95, rank: 2},
	picture.Town:        {name: "Town", draw: townIcon, size: 1.1, rank: 3, place: true},
	picture.Stop:        {name: "Stop", draw: stopIcon, size: .9, rank: 4},
	picture.Obstacle:    {name: "Obstacle", draw: warningIcon, size: .9, rank: 5},
	picture.Start:       {name: "Start", draw: startIcon, size: .7, rank: 6},
	picture.Site:        {name: "Site", draw: siteIcon, size: .85, rank: 7, place: true, site: true},
	picture.HiddenSite:  {name: "Hidden site", draw: hiddenSiteIcon, size: .85, rank: 8, place: true, site: true},
	picture.EnteredSite: {name: "Entered site", draw: enteredSiteIcon, size: .8, rank: 9, place: true, site: true},
	picture.Rumour:      {name: "Rumour", draw: rumourIcon, size: .95, rank: 10, place: true, site: true},
	picture.Camp:        {name: "Camp", draw: tentIcon, size: .72, rank: 14},
}

var settlementIcons = [...]icon{
	hexmap.Town:     markIcons[picture.Town],
	hexmap.Village:  {name: "Village", draw: villageIcon, size: .85, rank: 11, place: true},
	hexmap.Landmark: {name: "Landmark", draw: towerIcon, size: .8, rank: 12, place: true},
	hexmap.Wild:     {rank: 13, place: true},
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

var violet = rgb(0x6a3494)

// siteIcon is a tower on a square.
func siteIcon(p pen) {
	p.DrawRoundedRectangle(-.85, -.85, 1.7, 1.7, .3)
	p.badge(violet)
	p.polygon(-.44, .62, -.33, -.16, -.5, -.28, -.5, -.62, -.27, -.62, -.27, -.43, -.12, -.43, -.12, -.62, .12, -.62,
		.12, -.43, .27, -.43, .27, -.62, .5, -.62, .5, -.28, .33, -.16, .44, .62).fill(offWhite)
	p.line(0, .3, 0, .62).stroke(violet, .24)
}

func enteredSiteIcon(p pen) {
	p.DrawRoundedRectangle(-.85, -.85, 1.7, 1.7, .3)
	p.badge(rgb(0xeee4f5))
	p.line(-.46, .04, -.12, .4, .48, -.38).stroke(violet, .27)
}

// hiddenSiteIcon is a keyhole in a dotted ring.
func hiddenSiteIcon(p pen) {
	p.circles(0, 0, 1).fill(rgb(0x2b2433))
	for i := range 10 {
		angle := float64(i) * math.Pi / 5
		p.circles(.8*math.Sin(angle), .8*math.Cos(angle), .1)
	}
	p.fill(rgb(0xd9c2ee))
	p.circles(0, -.2, .27).fill(offWhite)
	p.polygon(0, -.3, .25, .48, -.25, .48).fill(offWhite)
}

// rumourIcon is a question mark in a speech bubble.
func rumourIcon(p pen) {
	p.DrawArc(0, -.05, .85, .84*math.Pi, 2.62*math.Pi)
	p.LineTo(-.88, .9)
	p.ClosePath()
	p.badge(rgb(0xffe9a3))
	p.curve(-.29, -.28, -.26, -.58, .02, -.58, .32, -.56, .31, -.29, .3, -.14, .13, -.05, 0, .02, 0, .14).
		stroke(darkBrown, .19)
	p.circles(0, .47, .125).fill(darkBrown)
}

// partyRing goes behind the party, to make it stand out among many icons.
func partyRing(p pen) {
	p.circles(0, 0, 1).outlined(gold, darkBrown, .06)
	p.circles(0, 0, .86).fill(offWhite)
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
