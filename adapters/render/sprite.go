package render

import (
	"image"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/adapters/render/drawing"
)

// sprite is a rasterised figure, as horizontal runs of pixels. Most of a hex is opaque and can be copied directly,
// whereas image/draw would blend every pixel.
type sprite []pixelRun

type pixelRun struct {
	// from is the position of the first pixel, relative to the figure's.
	from   image.Point
	pixels []byte
	opaque bool
}

func newSprite(figure drawing.Figure) sprite {
	reach := figure.Sprite.Reach()
	drawn := image.NewRGBA(image.Rect(0, 0, 2*reach, 2*reach))
	figure.At = image.Pt(reach, reach)
	figure.Paint(gg.NewContextForRGBA(drawn))
	var s sprite
	for y := range 2 * reach {
		row := drawn.Pix[y*drawn.Stride:][:drawn.Stride]
		for start, end := 0, 0; start < len(row); start = end {
			empty, opaque := row[start+3] == 0, row[start+3] == 0xff
			for end < len(row) && (row[end+3] == 0) == empty && (row[end+3] == 0xff) == opaque {
				end += 4
			}
			if !empty {
				s = append(s, pixelRun{image.Pt(start/4, y).Sub(figure.At), row[start:end], opaque})
			}
		}
	}
	return s
}

func (s sprite) drawOn(canvas *image.RGBA, at image.Point) {
	size := canvas.Rect.Max
	for _, r := range s {
		from := r.from.Add(at)
		left, right := max(from.X, 0), min(from.X+len(r.pixels)/4, size.X)
		if from.Y < 0 || from.Y >= size.Y || left >= right {
			continue
		}
		over := r.pixels[4*(left-from.X) : 4*(right-from.X)]
		under := canvas.Pix[from.Y*canvas.Stride+4*left:][:len(over)]
		if r.opaque {
			copy(under, over)
			continue
		}
		for i, part := range over {
			under[i] = part + uint8(uint(under[i])*uint(0xff-over[i|3])/0xff)
		}
	}
}
