package drawing

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/fogleman/gg"

	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
	"github.com/daymarch/daymarch/core/rules"
)

func at(col, row int16) hexmap.Coord { return hexmap.Coord{Col: col, Row: row} }

// camped is a party that knows its own hex and the six around it.
func camped(party hexmap.Coord, ground hexmap.Hex) picture.Map {
	m := picture.Map{
		Known: map[hexmap.Coord]bool{party: true}, Visited: map[hexmap.Coord]bool{party: true}, Numbered: true,
		Marks: []picture.Mark{{Kind: picture.Party, At: party}},
	}
	for _, next := range party.Neighbours() {
		m.Known[next] = true
	}
	var hexes []hexmap.Hex
	for _, ground.At = range hexesOf(m.Known) {
		hexes = append(hexes, ground)
	}
	m.Land = hexmap.New(hexes)
	return m
}

func legendNames(m picture.Map) []string {
	var names []string
	for _, entry := range layOutMap(m).legend {
		names = append(names, entry.name)
	}
	return names
}

func TestUnknownSeenAndWalkedDifferInGrey(t *testing.T) {
	source := camped(at(5, 5), hexmap.Hex{Terrain: rules.Forest})
	source.Marks, source.Numbered = nil, false
	m := layOutMap(source)
	dc := gg.NewContext(m.Width, m.Height)
	for _, figure := range m.Figures {
		figure.Paint(dc)
	}
	grey := func(hex hexmap.Coord) int {
		area, sum := squareAround(m.centreOf(hex), .6*m.radius), 0
		for i := range area.Dx() * area.Dy() {
			p := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			sum += int(color.GrayModel.Convert(dc.Image().At(p.X, p.Y)).(color.Gray).Y)
		}
		return sum / (area.Dx() * area.Dy())
	}
	if unknown, walked, seen := grey(at(1, 5)), grey(at(5, 5)), grey(at(5, 4)); walked-unknown < 30 || seen-walked < 30 {
		t.Errorf("in grey, unknown is %d, walked %d and seen %d", unknown, walked, seen)
	}
}

func TestTheLegendListsTheStatesInView(t *testing.T) {
	player := camped(at(5, 5), hexmap.Hex{Terrain: rules.Forest})
	gm, atEdge := player, player
	gm.Known, atEdge.Land = nil, hexmap.New([]hexmap.Hex{{At: at(5, 5), Terrain: rules.Forest}})
	for _, c := range []struct {
		m    picture.Map
		want []string
	}{
		{player, []string{"Walked hex", "Seen hex", "Unknown", "Party", "Forest"}},
		{gm, []string{"Walked hex", "Party", "Forest"}},
		{atEdge, []string{"Walked hex", "Unknown", "Off the map", "Party", "Forest"}},
	} {
		if got := legendNames(c.m); !slices.Equal(got, c.want) {
			t.Errorf("the legend is %q, want %q", got, c.want)
		}
	}
}

func TestEveryKnownHexIsNumberedWithinItself(t *testing.T) {
	for _, party := range []hexmap.Coord{at(9, 5), at(100, 4), at(-1, -2), at(-9998, -9998)} {
		source := camped(party, hexmap.Hex{})
		m := layOutMap(source)
		if party.Col < -99 {
			// These numbers are too long for a hex, so only the margins have them.
			if !m.hasRulers() {
				t.Errorf("%v has no rulers", party)
			}
			continue
		}
		numbers := m.hexNumbers()
		if len(numbers) != len(source.Known) {
			t.Errorf("around %v, %d hexes are numbered", party, len(numbers))
		}
		for _, n := range numbers {
			if n.line.text != n.at.String() || float64(n.line.width) > 1.4*m.radius {
				t.Errorf("%v is numbered %q, %d pixels wide", n.at, n.line.text, n.line.width)
			}
		}
	}
}

func TestPlayersSeeWhatTheyKnowOrTheLandAroundThem(t *testing.T) {
	m := camped(at(50, 50), hexmap.Hex{})
	shows := func(hexes ...hexmap.Coord) bool {
		v := chooseViewport(&m)
		outside := func(hex hexmap.Coord) bool { return !v.centreOf(hex).In(v.panel) }
		return v.radius >= minExploringRadius && !slices.ContainsFunc(hexes, outside)
	}
	if !shows(at(46, 47), at(54, 53)) {
		t.Error("the first day's view is smaller than 9 by 7")
	}
	m.Marks = append(m.Marks, picture.Mark{Kind: picture.Rumour, At: at(70, 60)})
	if !shows(at(48, 48), at(71, 61)) {
		t.Error("a rumour is out of view")
	}
	m.Known[at(1, 1)] = true
	if !shows(at(43, 43), at(57, 57)) {
		t.Error("a wide area is not cropped to the party")
	}
	m.Ahead = []hexmap.Coord{at(50, 50), at(65, 50)}
	if !shows(at(43, 43), at(65, 50)) {
		t.Error("the crop leaves out the way ahead")
	}
}

func TestAGMSeesAllOfAMapOfFiftyColumns(t *testing.T) {
	m := camped(at(5, 5), hexmap.Hex{})
	m.Known, m.Land = nil, square(50, hexmap.Hex{})
	if v := chooseViewport(&m); !v.span(hexmap.BoundsOf(at(1, 1), at(50, 50))).In(v.panel) {
		t.Errorf("the map is cropped, as %+v", v)
	}
	m.Land = square(200, hexmap.Hex{})
	if v := chooseViewport(&m); v.radius < minExploringRadius || !v.centreOf(at(5, 5)).In(v.panel) {
		t.Errorf("a huge map is not cropped to the party, but shown as %+v", v)
	}
}

func TestEveryNameOnThePartysHexShowsOnce(t *testing.T) {
	source := camped(at(5, 5), hexmap.Hex{})
	source.Land.Hexes[3].Settlement, source.Land.Hexes[3].Label = hexmap.Landmark, "Crow Fell"
	source.Marks = append(source.Marks,
		picture.Mark{Kind: picture.EnteredSite, At: at(5, 5), Label: "Old Mine"},
		picture.Mark{Kind: picture.Rumour, At: at(5, 5), Label: "old mine"})
	m := layOutMap(source)
	m.occupied = nil
	labels := m.drawIcons()
	if len(labels) != 2 || labels[0].label != "Old Mine" || labels[1].label != "Crow Fell" {
		t.Fatalf("the labels are %+v", labels)
	}
	if placed := m.drawLabels(labels, nil, m.hexNumbers()); len(placed) != 2 {
		t.Errorf("%d labels were placed", len(placed))
	}
}
