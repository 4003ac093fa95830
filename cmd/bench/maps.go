package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/adapters/files"
	"github.com/daymarch/daymarch/adapters/render/drawing"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// textMap is a Text Mapper file of mixed country, with towns, a road and a river.
func textMap(cols, rows int) []byte {
	var text []byte
	r := rand.New(rand.NewPCG(3, 3))
	for col := 1; col <= cols; col++ {
		for row := 1; row <= rows; row++ {
			text = fmt.Appendf(text, "%02d.%02d %s", col, row, pick(r, terrains))
			if r.IntN(25) == 0 {
				text = fmt.Appendf(text, ` village "%s's Ford"`, pick(r, names))
			}
			text = append(text, '\n')
		}
	}
	return fmt.Appendf(text, "01.03-%02d.07 road\n04.01-12.%02d river\n", cols, rows)
}

// sampleMap is a journey partway across 200 hexes.
func sampleMap() (picture.Map, error) {
	land, _, err := files.ReadMap(textMap(20, 10))
	path, to := []hexmap.Coord{{Col: 1, Row: 2}}, hexmap.Coord{Col: 20, Row: 9}
	for at := path[0]; at != to; path = append(path, at) {
		at = at.Toward(to)
	}
	return picture.Map{
		Title: "Highpass", Subtitle: "Day 3", Scale: "1 hex = 6 miles", Land: land, Walked: path[:8], Ahead: path[7:],
		Marks: []picture.Mark{
			{Kind: picture.Start, At: path[0]}, {Kind: picture.Camp, At: path[4]}, {Kind: picture.Party, At: path[7]},
			{Kind: picture.Destination, At: to},
		},
	}, err
}

// paintPlainly draws every figure afresh, and saves the picture as gg does.
func paintPlainly(m picture.Map) ([]byte, error) {
	sheet := drawing.Map(m)
	dc := gg.NewContext(sheet.Width, sheet.Height)
	for _, figure := range sheet.Figures {
		figure.Paint(dc)
	}
	var file bytes.Buffer
	err := dc.EncodePNG(&file)
	return file.Bytes(), err
}

// timePainting returns a picture, and the milliseconds of processor time that it takes.
func timePainting(m picture.Map, paint func(picture.Map) ([]byte, error)) (file []byte, ms float64, err error) {
	const times = 3
	began := ownCPU()
	for i := 0; i < times && err == nil; i++ {
		file, err = paint(m)
	}
	return file, millis(ownCPU()-began) / times, err
}

// samePicture allows for a palette: no more than one pixel in 200 may differ visibly.
func samePicture(a, b []byte) error {
	one, errA := png.Decode(bytes.NewReader(a))
	other, errB := png.Decode(bytes.NewReader(b))
	if err := errors.Join(errA, errB); err != nil {
		return err
	}
	if size := one.Bounds(); size != other.Bounds() || 200*differingPixels(one, other) > size.Dx()*size.Dy() {
		return errors.New("the work was not done: the two maps differ")
	}
	return nil
}

func differingPixels(a, b image.Image) (count int) {
	const visible = 0xffff / 8
	apart := func(p, q uint32) uint32 { return max(p, q) - min(p, q) }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if max(apart(r1, r2), apart(g1, g2), apart(b1, b2)) > visible {
				count++
			}
		}
	}
	return count
}
