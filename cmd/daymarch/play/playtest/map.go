package playtest

import (
	"fmt"
	"strings"
	"testing"
)

var mapLetters = map[rune]string{
	'.': "plain", 'f': "forest", 'h': "hill", 'm': "mountain", 's': "swamp", 'j': "jungle", 'd': "desert", '~': "ocean",
	'T': "plain town",
}

// MapLine is the command that imports a map drawn as rows of letters, from 0101 at the top left: . is plains,
// f forest, h hills, m mountains, s swamp, j jungle, d desert, ~ water and T a town. A space is no hex.
// A row that holds a digit is a line of Text Mapper, and is kept as it is.
func MapLine(rows ...string) string {
	lines := []string{"gm@dm: /gm map"}
	for row, letters := range rows {
		if strings.ContainsAny(letters, "0123456789") {
			lines = append(lines, letters)
			continue
		}
		for column, letter := range letters {
			switch hex := fmt.Sprintf("%02d%02d", column+1, row+1); letter {
			case ' ':
			case 'T':
				lines = append(lines, fmt.Sprintf(`%s %s "Town%s"`, hex, mapLetters[letter], hex))
			default:
				lines = append(lines, hex+" "+mapLetters[letter])
			}
		}
	}
	return strings.Join(lines, `\n`)
}

// Exploring returns a well-fed party of Kael, Mira and Borin that explores a map from a hex, under a ruleset.
// It meets nothing, draws no scenes, and never loses its way. The GM speaks next, in private.
func Exploring(t *testing.T, ruleset, from string, rows ...string) *Group {
	return Begun(t, ruleset, "cat: /join Borin", MapLine(rows...), "/gm house checks=0+0",
		"/gm set Kael nature=+30 survival=+30", "/gm fed party always", "/gm config scenes=off idle=off",
		"/gm set party consave=+30", "/gm explore from="+from)
}

// At checks the party's hex, its heading, which is "" for none, and the hexes that it entered on the latest day.
func (g *Group) At(hex, heading string, walked ...string) {
	g.T.Helper()
	s := g.State()
	got := fmt.Sprint(s.Hex, " ", strings.Trim(strings.TrimPrefix(JSON(s.Heading), "null"), `"`), " ", s.Walked)
	if want := fmt.Sprint(hex, " ", heading, " ", walked); got != want {
		g.T.Fatalf("the hex, the heading and the hexes walked are %s, want %s", got, want)
	}
}

// Labels are those of the buttons that the last line showed to the table.
func (g *Group) Labels() string {
	var labels []string
	for _, button := range g.Buttons("") {
		labels = append(labels, "["+button.Label+"]")
	}
	return strings.Join(labels, " ")
}

// Hides checks that the last line showed none of some words to anyone but the GM.
func (g *Group) Hides(words ...string) {
	g.T.Helper()
	public := strings.Join(g.Public(), "\n")
	for _, word := range words {
		if strings.Contains(public, word) {
			g.T.Fatalf("the table was shown %q:\n%s", word, public)
		}
	}
}
