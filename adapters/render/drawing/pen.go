package drawing

import (
	"image"
	"image/color"

	"github.com/fogleman/gg"
)

var (
	cream      = rgb(0xf6eeda)
	tan        = rgb(0xe9ddc0)
	offWhite   = rgb(0xfffcf2)
	darkBrown  = rgb(0x33271e)
	lightBrown = rgb(0x6b5a48)
	crimson    = rgb(0xb8202e)
	gold       = rgb(0xf5c242)
)

func rgb(n uint32) color.NRGBA { return color.NRGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 0xff} }

// mix returns a colour that is some share of the way from a to b.
func mix(a, b color.NRGBA, share float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 0xff}
}

// pen is a gg context with its current scale in pixels. gg scales points but not line widths, so pen scales those.
type pen struct {
	*gg.Context
	unit float64
	// pale is set to draw land that has only been seen.
	pale bool
}

// at calls draw with the origin moved to x, y and the scale multiplied by size.
func (p pen) at(x, y, size float64, draw func(pen)) {
	p.Push()
	p.Translate(x, y)
	p.Scale(size, size)
	draw(pen{p.Context, p.unit * size, p.pale})
	p.Pop()
}

// line adds a run of straight lines to the path, through x, y, x, y…
func (p pen) line(points ...float64) pen {
	p.NewSubPath()
	for i := 0; i < len(points); i += 2 {
		p.LineTo(points[i], points[i+1])
	}
	return p
}

// polygon adds a closed line to the path.
func (p pen) polygon(points ...float64) pen {
	p.line(points...).ClosePath()
	return p
}

// curve adds a start, then pairs of a control point and an end.
func (p pen) curve(points ...float64) pen {
	p.MoveTo(points[0], points[1])
	for i := 2; i < len(points); i += 4 {
		p.QuadraticTo(points[i], points[i+1], points[i+2], points[i+3])
	}
	return p
}

// circles adds circles, as x, y, radius…
func (p pen) circles(values ...float64) pen {
	for i := 0; i < len(values); i += 3 {
		p.DrawCircle(values[i], values[i+1], values[i+2])
	}
	return p
}

func (p pen) setColour(c color.NRGBA) {
	if p.pale {
		grey := color.GrayModel.Convert(c).(color.Gray).Y
		c = mix(mix(c, color.NRGBA{grey, grey, grey, 0xff}, .08), rgb(0xfdf8e8), .46)
	}
	p.SetColor(c)
}

func (p pen) fill(c color.NRGBA) {
	p.setColour(c)
	p.Fill()
}

func (p pen) stroke(c color.NRGBA, width float64) {
	p.setColour(c)
	p.SetLineWidth(width * p.unit)
	p.Stroke()
}

// outlined fills the path, with an outline around the whole of it.
func (p pen) outlined(fill, outline color.NRGBA, width float64) {
	p.setColour(outline)
	p.SetLineWidth(2 * width * p.unit)
	p.StrokePreserve()
	p.fill(fill)
}

func (p pen) canvas() *image.RGBA { return p.Image().(*image.RGBA) }
