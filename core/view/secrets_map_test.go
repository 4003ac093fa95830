package view_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/daymarch/daymarch/adapters/console"
	"github.com/daymarch/daymarch/adapters/render"
	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
	"github.com/daymarch/daymarch/core/atlas"
	"github.com/daymarch/daymarch/core/hexmap"
	"github.com/daymarch/daymarch/core/picture"
)

// mapPainter draws real maps, and describes all else.
type mapPainter struct{ playtest.FakePainter }

func (mapPainter) Map(m picture.Map) ([]byte, error) { return render.Painter{}.Map(m) }

// drawnHex is the lines that put one hex on a map, and its site in the key.
type drawnHex struct{ land, site string }

var (
	startHex  = hexmap.Coord{Col: 8, Row: 8}
	mapBounds = hexmap.BoundsOf(startHex).Grown(6)
)

func drawHex(t *rapid.T, at hexmap.Coord) (hex drawnHex) {
	ground := rapid.SampledFrom([]string{
		"", "ocean", "plain", "plain", "plain", "forest", "forest", "hill", "swamp", "mountain", "snow", "plain town",
	}).Draw(t, "ground")
	if at == startHex {
		ground = "plain town"
	}
	if ground == "" {
		return hex
	}
	hex.land = at.String() + " " + ground
	switch extra := rapid.IntRange(0, 15).Draw(t, "extra"); {
	case ground == "ocean" || at == startHex:
	case extra < 2:
		hex.land += fmt.Sprintf(` "Label%s"`, at)
	case extra < 5:
		hex.site = fmt.Sprintf("%s,Site%s,%s,", at, at, rapid.SampledFrom([]string{"", "12", "30"}).Draw(t, "DC"))
	}
	return hex
}

func exploreDrawn(t *rapid.T, out, ruleset string, seed int64, hexes map[hexmap.Coord]drawnHex) *playtest.Group {
	land, key := []string{"gm@dm: /gm map"},
		[]string{"/gm key", "Hex,Name,Hidden,Text", startHex.String() + ",Well,30,"}
	for at := range mapBounds.All() {
		land, key = append(land, hexes[at].land), append(key, hexes[at].site)
	}
	g := playtest.Open(t, out, seed, mapPainter{})
	g.Say("/new Test rules="+ruleset, "ann: /join Kael", "bob: /join Mira",
		strings.Join(append(land, "0808-0814 road", "0202-1414 road", "0214-1402 river"), `\n`),
		strings.Join(key, `\n`),
		"/gm supplies food=99", "/gm config encounters=auto idle=off", "/gm weather random",
		"/gm explore from="+startHex.String(), "/gm rumour 0808 Home.")
	return g
}

// The second campaign plays the first one's game again, on a map that is drawn afresh
// wherever the first party never saw, and without the hidden sites that it never found.
func TestCampaignsThatDifferOnlyInWhatIsUnknownLookTheSame(t *testing.T) {
	playtest.Check(t, func(t *rapid.T, out string) {
		ruleset, seed := playtest.DrawLine(t, []string{"{hex|miles|2024|hexcrawl}"}),
			rapid.Int64Range(1, 999).Draw(t, "seed")
		hexes := map[hexmap.Coord]drawnHex{}
		for at := range mapBounds.All() {
			hexes[at] = drawHex(t, at)
		}
		first := exploreDrawn(t, out, ruleset, seed, hexes)
		var lines []string
		var shown [][]string
		for range 30 {
			line := playtest.DrawLine(t, []string{
				"{ann|bob}: /go {n|ne|se|s|sw|nw}", "ann: /go {0{2..9}|1{0..4}}{0{2..9}|1{0..4}}",
				"ann: /go {site|label|town|home|site0{5..9}0{5..9}}", "bob: /{vote {slow|fast|rest|pace|1}|job map}",
				"ann: /{status|why|log|forecast|catchup|rules navigation}",
				"gm@dm: /gm {day|day|resolve|undo|rule nav failure}",
				"gm@dm: /gm {day|resolve|chronicle}",
			})
			first.Try(line)
			lines, shown = append(lines, line), append(shown, first.Public())
		}
		first.Try("ann: /map")
		lines, shown = append(lines, "ann: /map"), append(shown, first.Public())

		turn, err := first.Engine.Inspect(t.Context(), console.Chat)
		if err != nil {
			t.Fatal(err)
		}
		everShown := fmt.Sprint(slices.Concat(shown...))
		for at := range mapBounds.All() {
			switch hex := turn.Campaign.Land().Hex(at); {
			case !hex.Known.Has(atlas.Seen):
				hexes[at] = drawHex(t, at)
			case hex.Hides() && !strings.Contains(everShown, "hidden place: "+hex.Site.Name):
				hexes[at] = drawnHex{land: hexes[at].land}
			}
		}
		second := exploreDrawn(t, out, ruleset, seed, hexes)
		for i, line := range lines {
			second.Try(line)
			if diff := cmp.Diff(shown[i], second.Public()); diff != "" {
				t.Fatalf("%s, after %q, tells them apart: %.2000s", line, lines[:i], diff)
			}
		}
	})
}
