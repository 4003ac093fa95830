package command_test

import (
	"strings"
	"testing"

	"github.com/daymarch/daymarch/cmd/daymarch/play/playtest"
)

func TestWorldographerMapKeepsItsNumbersAndItsNeighbours(t *testing.T) {
	column := `<tilerow>\n` + strings.Repeat("0\t1\t0\t0\t0\tZ\\n", 9) + "</tilerow>"
	g := playtest.Begun(t, "hex", `gm@dm: /gm map\n<map hexOrientation="COLUMNS"><terrainmap>Farmland`+"\t"+
		`0</terrainmap><tiles tilesWide="3" tilesHigh="9">`+strings.Repeat(column, 3)+"</tiles></map>",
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
	column := `<tilerow>\n` + strings.Repeat("0\t1\t0\t0\t0\tZ\\n", 12) + "</tilerow>"
	g := playtest.Begun(t, "hexcrawl", `gm@dm: /gm map\n<map hexOrientation="COLUMNS"><terrainmap>Farmland`+"\t"+
		`0</terrainmap><tiles tilesWide="6" tilesHigh="12">`+strings.Repeat(column, 6)+"</tiles></map>",
		"/gm house checks=0+0", "/gm set Kael survival=+30", "/gm fed party always", "/gm config scenes=off idle=off",
		"/gm explore from=0303", "/gm reveal 0309 2", "ann: /go 0309", "gm: /gm day")
	g.At("0304", "0309", "0304")
	g.Say("/gm day")
	g.At("0305", "0309", "0305")
	g.Say("/gm way 0311", "/gm day")
	g.At("0306", "0311", "0306")
}
