// Package render paints maps and forecasts as PNG, and chronicles as HTML.
//
// Package [drawing] decides how a picture looks. This package makes it fast and small: a figure that recurs is
// drawn once as a sprite and then copied, and the PNG uses a palette.
package render

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/adapters/render/drawing"
	"github.com/daymarch/daymarch/core/picture"
)

// Painter paints pictures. It keeps nothing between them, so its zero value is
// ready and any number of goroutines may share it.
type Painter struct{}

// Map returns a map as a PNG.
func (Painter) Map(m picture.Map) ([]byte, error) { return encode(paint(drawing.Map(m))) }

// Forecast returns a forecast as a PNG.
func (Painter) Forecast(f picture.Forecast) ([]byte, error) {
	return encode(paint(drawing.Forecast(f)))
}

func paint(layout *drawing.Layout) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, layout.Width, layout.Height))
	dc := gg.NewContextForRGBA(canvas)
	sprites := map[drawing.SpriteKey]sprite{}
	for _, figure := range layout.Figures {
		if figure.Sprite.Reach() == 0 {
			figure.Paint(dc)
			continue
		}
		s, ok := sprites[figure.Sprite]
		if !ok {
			s = newSprite(figure)
			sprites[figure.Sprite] = s
		}
		s.drawOn(canvas, figure.At)
	}
	return canvas
}

func encode(canvas *image.RGBA) ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, paletted(canvas)); err != nil {
		return nil, fmt.Errorf("encoding a picture: %w", err)
	}
	return file.Bytes(), nil
}
