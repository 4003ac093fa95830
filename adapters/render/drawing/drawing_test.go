package drawing

import (
	"slices"
	"testing"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

func square(side int16, hex hexmap.Hex) *hexmap.Map {
	var hexes []hexmap.Hex
	for hex.At = range hexmap.BoundsOf(hexmap.Coord{Col: 1, Row: 1}, hexmap.Coord{Col: side, Row: side}).All() {
		hexes = append(hexes, hex)
	}
	return hexmap.New(hexes)
}

func TestEveryTerrainAndMarkCanBeDrawn(t *testing.T) {
	if len(rules.Values[rules.Terrain]()) != int(water) || len(rules.Values[picture.MarkKind]()) != len(markIcons) {
		t.Error("a terrain or a kind of mark cannot be drawn")
	}
}

func TestALargeMapIsCroppedToItsJourney(t *testing.T) {
	m := picture.Map{Land: square(200, hexmap.Hex{})}
	v := chooseViewport(&m)
	if slices.ContainsFunc(m.Land.Hexes, func(h hexmap.Hex) bool { return !v.centreOf(h.At).In(v.panel) }) {
		t.Error("a map with no journey is not shown whole")
	}
	m.Marks = []picture.Mark{
		{Kind: picture.Party, At: hexmap.Coord{Col: 190, Row: 1}},
		{Kind: picture.Destination, At: hexmap.Coord{Col: 200, Row: 9}},
	}
	v = chooseViewport(&m)
	inPanel := func(mark int) bool { return v.centreOf(m.Marks[mark].At).In(v.panel) }
	if v.radius < minWholeMapRadius || !inPanel(0) || !inPanel(1) {
		t.Errorf("a short journey is shown as %+v", v)
	}
	m.Marks[1].At = hexmap.Coord{Col: 1, Row: 200}
	v = chooseViewport(&m)
	if v.radius < minSymbolRadius || !inPanel(0) {
		t.Errorf("a long journey is shown as %+v", v)
	}
}

func TestLabelsOverlapNothing(t *testing.T) {
	m := picture.Map{Land: square(12, hexmap.Hex{Label: "The Long Barrow"})}
	m.Marks = []picture.Mark{{Kind: picture.Party, At: hexmap.Coord{Col: 5, Row: 5}, Label: "Us"}}
	c := &mapLayout{Map: &m, Layout: newLayout(), viewport: chooseViewport(&m), visible: m.Land.Hexes}
	c.drawLabels(c.drawIcons(), nil, nil)
	if len(c.occupied) < 40 {
		t.Errorf("only %d labels were placed", len(c.occupied))
	}
	for i, box := range c.occupied {
		if slices.ContainsFunc(c.occupied[:i], box.Inset(2).Overlaps) || !box.In(c.panel) {
			t.Errorf("the label at %v covers something, or leaves the panel", box)
		}
	}
}

func TestLettersThatTheFontLacksAreNeverBoxes(t *testing.T) {
	for text, want := range map[string]string{
		"Kastan-u\u0308r\nМост": "Kastan-ür Мост", "Hạ Long": "Ha Long", "山 Pass 🏔": "Pass",
	} {
		if got := (faces{}).fitText(plainStyle, text, panelWidth).text; got != want {
			t.Errorf("%q is written as %q, want %q", text, got, want)
		}
	}
}

func TestAHopelessPaceDoesNotStretchTheForecast(t *testing.T) {
	arrivingBy := func(days int) picture.PaceOutlook {
		pace := picture.PaceOutlook{Median: days / 2, NineInTen: days * 9 / 10}
		for day := range days {
			pace.Arrived = append(pace.Arrived, float64(day+1)/float64(days))
		}
		return pace
	}
	alone := daysWorthShowing([]picture.PaceOutlook{arrivingBy(10)})
	if got := daysWorthShowing([]picture.PaceOutlook{arrivingBy(10), arrivingBy(200)}); got != alone {
		t.Errorf("the chart is %d days long with a hopeless pace, and %d without", got, alone)
	}
	if got := daysWorthShowing([]picture.PaceOutlook{arrivingBy(10), arrivingBy(16)}); got <= alone {
		t.Errorf("a pace that is a little slower is cut off at %d days", got)
	}
}
