package drawing

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// cachedFace is a font face that rasterises each glyph once for each half of a pixel at which it may start.
type cachedFace struct {
	font.Face
	glyphs map[glyphKey]*glyph
}

type glyphKey struct {
	letter rune
	offset fixed.Int26_6
}

// glyph has masks whose origin is the pixel that the dot is in.
type glyph struct {
	mask, halo *image.Alpha
	advance    fixed.Int26_6
	ok         bool
}

func newCachedFace(face font.Face) *cachedFace { return &cachedFace{face, map[glyphKey]*glyph{}} }

func (f *cachedFace) glyphAt(dot fixed.Point26_6, letter rune) *glyph {
	const halfPixel = 32
	key := glyphKey{letter, dot.X & halfPixel}
	if f.glyphs[key] == nil {
		bounds, mask, from, advance, ok := f.Face.Glyph(fixed.Point26_6{X: key.offset}, letter)
		f.glyphs[key] = &glyph{mask: image.NewAlpha(bounds), advance: advance, ok: ok}
		if ok {
			draw.Draw(f.glyphs[key].mask, bounds, mask, from, draw.Src)
		}
	}
	return f.glyphs[key]
}

// Glyph implements [font.Face].
func (f *cachedFace) Glyph(
	dot fixed.Point26_6, r rune,
) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	g := f.glyphAt(dot, r)
	return g.mask.Rect.Add(image.Pt(dot.X.Floor(), dot.Y.Floor())), g.mask, g.mask.Rect.Min, g.advance, g.ok
}

// haloFace draws the glyphs of a face thickened on every side.
type haloFace struct{ *cachedFace }

// Glyph implements [font.Face].
func (f haloFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	g := f.glyphAt(dot, r)
	if g.halo == nil {
		g.halo = dilated(dilated(g.mask, true), false)
	}
	return g.halo.Rect.Add(image.Pt(dot.X.Floor(), dot.Y.Floor())), g.halo, g.halo.Rect.Min, g.advance, g.ok
}

// dilated spreads a mask by one pixel to each side and, if asked, diagonally. Once each way gives a round outline.
func dilated(mask *image.Alpha, diagonally bool) *image.Alpha {
	out, size := image.NewAlpha(mask.Rect.Inset(-1)), mask.Rect.Size()
	for shift := range 9 {
		dx, dy := shift%3, shift/3
		if !diagonally && dx != 1 && dy != 1 {
			continue
		}
		for y := range size.Y {
			row := out.Pix[(y+dy)*out.Stride+dx:]
			for x, alpha := range mask.Pix[y*mask.Stride:][:size.X] {
				row[x] = max(row[x], alpha)
			}
		}
	}
	return out
}
