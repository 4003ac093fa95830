package playtest

import (
	"fmt"

	"github.com/daymarch/daymarch/core/picture"
)

// FakePainter paints pictures as the data that a painter is given, less the land under fog.
type FakePainter struct{}

//revive:disable:exported The methods are those of view.Painter.

func (FakePainter) Map(m picture.Map) ([]byte, error) {
	var seen []string
	for _, hex := range m.Land.Hexes {
		if m.Known == nil || m.Known[hex.At] {
			seen = append(seen, fmt.Sprint(hex))
		}
	}
	return fmt.Append(nil, m.Title, m.Subtitle, m.Scale, m.Walked, m.Ahead, m.Marks, seen, m.Known, m.Visited), nil
}

func (FakePainter) Forecast(f picture.Forecast) ([]byte, error) { return fmt.Append(nil, f), nil }

func (s FakePainter) Chronicle(c picture.Chronicle) (page []byte, err error) {
	if c.Map != nil {
		page, err = s.Map(*c.Map)
	}
	return fmt.Append(page, c.Title, c.Party, c.Days), err
}
