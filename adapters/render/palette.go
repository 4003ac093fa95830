package render

import (
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// Colours are counted in bins of five bits a channel.
const binCount = 1 << 15

func binOf(pixel uint32) uint32 { return pixel>>3&0x1f | pixel>>6&0x3e0 | pixel>>9&0x7c00 }

// colourBin counts the pixels in a bin. Its colour is that of the longest run of equal pixels in it.
type colourBin struct {
	count, longest int32
	pixel          uint32
}

func (s colourBin) colour() color.RGBA {
	return color.RGBA{uint8(s.pixel), uint8(s.pixel >> 8), uint8(s.pixel >> 16), 0xff}
}

// paletted reduces an opaque picture to a palette of its own colours. A drawing has a few flat colours and the
// blends at their edges, so the flat ones are kept exactly, and nothing is dithered.
// It overwrites indexes, which has a byte for each pixel.
func paletted(canvas *image.RGBA, indexes []byte) *image.Paletted {
	bins := make([]colourBin, binCount)
	eachRun(canvas.Pix, func(pixel uint32, _, length int) {
		s := &bins[binOf(pixel)]
		s.count += int32(length)
		if int32(length) > s.longest {
			s.longest, s.pixel = int32(length), pixel
		}
	})
	bins = slices.DeleteFunc(bins, func(s colourBin) bool { return s.count == 0 })
	slices.SortStableFunc(bins, func(a, b colourBin) int { return cmp.Compare(b.count, a.count) })
	palette := choosePalette(bins)
	out := &image.Paletted{Pix: indexes, Stride: canvas.Rect.Dx(), Rect: canvas.Rect}
	for _, c := range palette {
		out.Palette = append(out.Palette, c)
	}
	var index [binCount]uint8
	for _, s := range bins {
		i, _ := nearest(palette, s.colour())
		index[binOf(s.pixel)] = uint8(i)
	}
	eachRun(canvas.Pix, func(pixel uint32, start, length int) {
		i, pixels := index[binOf(pixel)], out.Pix[start:start+length]
		for n := range pixels {
			pixels[n] = i
		}
	})
	return out
}

// eachRun visits runs of equal pixels. It compares two pixels at a time, so it may split off the last pixel of a run.
func eachRun(pix []byte, visit func(pixel uint32, start, length int)) {
	for start := 0; len(pix) >= 4; {
		pixel, end := binary.LittleEndian.Uint32(pix), 4
		pair := uint64(pixel)<<32 | uint64(pixel)
		for end+8 <= len(pix) && binary.LittleEndian.Uint64(pix[end:]) == pair {
			end += 8
		}
		visit(pixel, start, end/4)
		start, pix = start+end/4, pix[end:]
	}
}

// choosePalette takes bins from the commonest on, skipping any whose colour is close to one already taken. The
// rarer a colour, the more it must differ.
func choosePalette(bins []colourBin) []color.RGBA {
	const tolerance = 60_000 // the most squared error allowed over all the pixels of a bin
	var palette []color.RGBA
	for _, s := range bins {
		if len(palette) == 256 {
			break
		}
		if _, distance := nearest(palette, s.colour()); distance*int(s.count) > tolerance || distance > 900 {
			palette = append(palette, s.colour())
		}
	}
	return palette
}

// nearest returns the index of the closest colour, and the square of its distance.
func nearest(palette []color.RGBA, c color.RGBA) (index, distance int) {
	distance = 1 << 18
	for i, p := range palette {
		r, g, b := int(p.R)-int(c.R), int(p.G)-int(c.G), int(p.B)-int(c.B)
		if d := r*r + g*g + b*b; d < distance {
			index, distance = i, d
		}
	}
	return index, distance
}
