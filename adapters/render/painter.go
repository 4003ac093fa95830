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
	"sync"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/adapters/render/drawing"
	"github.com/daymarch/daymarch/core/picture"
)

// Painter paints pictures. Its zero value is ready, and any number of goroutines may share it.
type Painter struct{}

// Map returns a map as a PNG.
func (Painter) Map(m picture.Map) ([]byte, error) { return toPNG(drawing.Map(m)) }

// Forecast returns a forecast as a PNG.
func (Painter) Forecast(f picture.Forecast) ([]byte, error) {
	return toPNG(drawing.Forecast(f))
}

// buffers are the megabytes that painting needs. They are reused, because allocating them takes a fifth of its time.
type buffers struct {
	pixels, indexes []byte
	encoder         *png.EncoderBuffer
}

var bufferPool = sync.Pool{New: func() any { return new(buffers) }}

// Get and Put implement [png.EncoderBufferPool].
func (b *buffers) Get() *png.EncoderBuffer { return b.encoder }

func (b *buffers) Put(encoder *png.EncoderBuffer) { b.encoder = encoder }

func toPNG(layout *drawing.Layout) ([]byte, error) {
	b := bufferPool.Get().(*buffers)
	defer bufferPool.Put(b)
	bounds, count := image.Rect(0, 0, layout.Width, layout.Height), layout.Width*layout.Height
	if len(b.indexes) < count {
		b.pixels, b.indexes = make([]byte, 4*count), make([]byte, count)
	}
	canvas := &image.RGBA{Pix: b.pixels[:4*count], Stride: 4 * layout.Width, Rect: bounds}
	clear(canvas.Pix)
	paint(layout, canvas)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: b}
	if err := encoder.Encode(&file, paletted(canvas, b.indexes[:count])); err != nil {
		return nil, fmt.Errorf("encoding a picture: %w", err)
	}
	return file.Bytes(), nil
}

func paint(layout *drawing.Layout, canvas *image.RGBA) {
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
}
