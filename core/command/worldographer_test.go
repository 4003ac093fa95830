package command_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

// worldographerMap is the command that imports a map of farmland, whose first hex is 0000.
func worldographerMap(columns, rows int) string {
	column := `<tilerow>\n` + strings.Repeat("0\t1\t0\t0\t0\tZ\\n", rows) + "</tilerow>"
	return `gm@dm: /gm map\n<map hexOrientation="COLUMNS"><terrainmap>Farmland` + "\t0</terrainmap>" +
		fmt.Sprintf(`<tiles tilesWide="%d" tilesHigh="%d">%s</tiles></map>`, columns, rows,
			strings.Repeat(column, columns))
}

func TestWorldographerMapKeepsItsNumbersAndItsNeighbours(t *testing.T) {
	g := playtest.Begun(t, "hex", worldographerMap(3, 9),
		`/gm key\nHex,Name\n0208,Mill`, "/gm key 0208")
	g.Shows("Hex 0208", "Mill")
	g.Say("/gm house checks=0+0", "/gm set Kael nature=+30 survival=+30", "/gm config scenes=off idle=off",
		"/gm explore from=0000", "/gm reveal 0101", "ann: /go 0101")
	g.Say("wait", "wait")
	g.At("0101", "", "0100", "0101") // On Text Mapper's grid, 0000 would touch 0101.
	g.Say("gm@dm: /gm move 0207")
	playtest.Equal(t, "the hex", playtest.JSON(g.State().Hex), `"0207"`)
}

func TestAHeadingOnAWorldographerMapLastsFromDayToDay(t *testing.T) {
	g := playtest.Begun(t, "hexcrawl", worldographerMap(6, 12),
		"/gm house checks=0+0", "/gm set Kael survival=+30", "/gm fed party always", "/gm config scenes=off idle=off",
		"/gm explore from=0303", "/gm reveal 0309 2", "ann: /go 0309", "gm: /gm day")
	g.At("0304", "0309", "0304")
	g.Say("/gm day")
	g.At("0305", "0309", "0305")
	g.Say("/gm way 0311", "/gm day")
	g.At("0306", "0311", "0306")
}

func TestEveryCommandThatTakesAHexUsesAWorldographerMapsGrid(t *testing.T) {
	g := playtest.Begun(t, "hexcrawl", worldographerMap(6, 9), "/gm house checks=0+0", "/gm set Kael survival=+30",
		"/gm fed party always", "/gm config scenes=off idle=off", "/gm key 0000 town Alder",
		`/gm key\nHex,Name\n0404,Tower`, "/gm route Way: 0000 to 0005 via 0002", "/gm stop hex=0004 A well")
	g.Shows("at 40: A well")
	g.Refuses("/gm key 0909", "Hex 0909 is not on the map, whose hexes run from 0000 to 0508")
	g.Say("/gm start", "/gm day", "/gm rumour 0404 a tall tower", "/gm explore", "ann: [Alder, 1 day]")
	g.Shows("head for Alder")
	g.Say("/go 0404", "gm@dm: /gm key 0404 off", "/gm undo", "/gm day", "/gm undo", "/gm export")

	back := playtest.Open(t, t.TempDir(), 1, playtest.FakePainter{})
	back.Say("/gm import < "+g.Seen[0].Path, "gm@dm: /gm key 0404")
	back.Shows("Tower")
	back.Say("/gm next")
	back.At("0101", "0404", "0101")
	back.Say("/gm map")
	if picture := string(back.Seen[0].File.Data); !strings.Contains(picture, "[0001 0101]") {
		t.Errorf("the picture lacks the way walked: %s", picture)
	}
	back.Say("/gm rumour 0404 off", "/gm start back")
	back.Shows("heads for Alder")
}
