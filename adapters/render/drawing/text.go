package drawing

import (
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomediumitalic"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// typeface is a font that is parsed when it is first used.
type typeface struct{ parsed func() *opentype.Font }

func newTypeface(ttf []byte) *typeface {
	return &typeface{sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(ttf)) })}
}

// must is for the fonts that are compiled in, which cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type style struct {
	typeface *typeface
	size     int
}

var (
	medium = newTypeface(gomedium.TTF)
	bold   = newTypeface(gobold.TTF)
	italic = newTypeface(gomediumitalic.TTF)

	titleStyle    = style{bold, 54}
	subtitleStyle = style{italic, 31}
	plainStyle    = style{medium, 28}
	strongStyle   = style{bold, 28}
	placeStyle    = style{italic, 24}
	rulerStyle    = style{medium, 23}
)

// faces caches font faces. Each layout has its own, because a face is not safe for concurrent use.
type faces map[style]*cachedFace

func (f faces) of(s style) *cachedFace {
	if f[s] == nil {
		options := &opentype.FaceOptions{Size: float64(s.size), DPI: 72}
		f[s] = newCachedFace(must(opentype.NewFace(s.typeface.parsed(), options)))
	}
	return f[s]
}

// textLine is a measured line of text.
type textLine struct {
	face  *cachedFace
	text  string
	width int
}

// fitText measures a text, and shortens it with an ellipsis if it is wider than width.
func (f faces) fitText(s style, text string, width int) textLine {
	face := f.of(s)
	text = supportedText(face, text)
	if whole := font.MeasureString(face, text).Ceil(); whole <= width {
		return textLine{face, text, whole}
	}
	used := font.MeasureString(face, "…")
	for i, r := range text {
		advance, _ := face.GlyphAdvance(r)
		if used+advance > fixed.I(width) {
			text = text[:i]
			break
		}
		used += advance
	}
	return textLine{face, text + "…", used.Ceil()}
}

// supportedText keeps what the font can draw. A letter that the font lacks loses its accents or, failing that, is
// left out rather than shown as a box.
func supportedText(face font.Face, text string) string {
	kept := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		for _, form := range []rune{r, []rune(norm.NFD.String(string(r)))[0]} {
			if _, ok := face.GlyphAdvance(form); ok && unicode.IsGraphic(form) {
				return form
			}
		}
		return -1
	}, norm.NFC.String(text))
	return strings.Join(strings.Fields(kept), " ")
}

// write draws a line of text on a baseline. An anchor of 0 puts its start at x, and 1 its end.
func (l *Layout) write(line textLine, x, baseline int, anchor float64, c color.NRGBA) {
	l.writeIn(line.face, line, x, baseline, anchor, c)
}

// writeHaloed writes dark text with a light edge, which can be read over any land without hiding much of it.
func (l *Layout) writeHaloed(line textLine, x, baseline int, anchor float64, c color.NRGBA) {
	l.writeIn(haloFace{line.face}, line, x, baseline, anchor, offWhite)
	l.write(line, x, baseline, anchor, c)
}

func (l *Layout) writeIn(face font.Face, line textLine, x, baseline int, anchor float64, c color.NRGBA) {
	l.add(func(p pen) {
		d := font.Drawer{Dst: p.canvas(), Src: image.NewUniform(c), Face: face}
		d.Dot = fixed.P(x-int(anchor*float64(line.width)), baseline)
		d.DrawString(line.text)
	})
}
