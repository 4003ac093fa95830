// Package drawing lays out maps and charts as figures to be drawn with gg.
//
// It decides how a picture looks. Painting each figure of a [Layout] in order on one context gives the picture.
package drawing

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fogleman/gg"
)

// A picture is about three times as wide as a phone's screen, so text that must be read is at least 24 pixels high.
const (
	pictureWidth = 1200
	margin       = 48
)

// Layout is a picture, as figures in the order in which they are painted. It is not safe for concurrent use.
type Layout struct {
	Width, Height int
	Figures       []Figure

	faces faces
}

// Figure is one thing to draw.
type Figure struct {
	At image.Point
	// Sprite is set for a figure that may recur.
	Sprite SpriteKey

	draw func(pen)
}

// SpriteKey identifies a figure's appearance. Figures with the same key differ only in position.
type SpriteKey struct {
	name    string
	variant int
	unit    float64
}

// Reach is how far from its position a figure with this key may draw, in pixels. It is 0 for the zero key.
func (k SpriteKey) Reach() int {
	if k.name == "" {
		return 0
	}
	return int(1.3*k.unit) + 5
}

// Paint draws the figure on a context of the layout's size.
func (f Figure) Paint(dc *gg.Context) {
	p := pen{Context: dc, unit: 1}
	p.at(float64(f.At.X), float64(f.At.Y), 1, func(p pen) {
		if f.Sprite.name == "" {
			f.draw(p)
			return
		}
		p.at(0, 0, f.Sprite.unit, f.draw)
	})
}

func newLayout() *Layout { return &Layout{Width: pictureWidth, faces: faces{}} }

// add adds a figure that draws in the picture's own coordinates.
func (l *Layout) add(draw func(pen)) { l.Figures = append(l.Figures, Figure{draw: draw}) }

// addSprite adds a figure that may recur. It draws with its position as the origin, in the key's unit.
func (l *Layout) addSprite(at image.Point, sprite SpriteKey, draw func(pen)) {
	l.Figures = append(l.Figures, Figure{at, sprite, draw})
}

// fillRect fills a rectangle of whole pixels.
func (l *Layout) fillRect(r image.Rectangle, c color.NRGBA) {
	l.add(func(p pen) { draw.Draw(p.canvas(), r, image.NewUniform(c), image.Point{}, draw.Src) })
}

// border fills what lies between two rectangles.
func (l *Layout) border(outer, inner image.Rectangle, c color.NRGBA) {
	l.fillRect(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), c)
	l.fillRect(image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), c)
	l.fillRect(image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y), c)
	l.fillRect(image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y), c)
}

// drawHeading writes a title and a subtitle, above headingHeight.
func (l *Layout) drawHeading(title, subtitle string) {
	const rose = 46
	const width = pictureWidth - 2*margin - 2*rose - 20
	l.addSprite(image.Pt(pictureWidth-margin-rose, 78), SpriteKey{"compass", 0, rose}, compassRose)
	l.write(l.faces.fitText(titleStyle, title, width), margin, 78, 0, darkBrown)
	l.write(l.faces.fitText(subtitleStyle, subtitle, width), margin, 122, 0, lightBrown)
}

const headingHeight = 150
